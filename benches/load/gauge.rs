//! What processes use, as Linux's /proc tells it.

use std::{fs, time::Duration};

use anyhow::Context;

/// Of all their threads, in user and system mode.
pub fn cpu_time(processes: &[u32]) -> anyhow::Result<Duration> {
    let mut hundredths = 0;
    for process in processes {
        let stat = read(*process, "stat")?;
        let (_, after_name) = stat.rsplit_once(") ").context("unreadable stat")?;
        for field in after_name.split(' ').skip(11).take(2) {
            hundredths += field.parse::<u64>()?;
        }
    }
    Ok(Duration::from_millis(hundredths * 10))
}

pub fn resident_bytes(processes: &[u32]) -> anyhow::Result<f64> {
    let mut kibibytes = 0.0;
    for process in processes {
        let status = read(*process, "status")?;
        let mut words = status.split_whitespace().skip_while(|&it| it != "VmRSS:");
        kibibytes += words.nth(1).context("the server died")?.parse::<f64>()?;
    }
    Ok(kibibytes * 1024.0)
}

fn read(process: u32, file: &str) -> anyhow::Result<String> {
    let path = format!("/proc/{process}/{file}");
    fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
}
