//! Measures one job in a process of its own. The peers' program uses this file too.

use std::fs;

use cpu_time::ProcessTime;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// `run` does the job at a size, and counts its cells. A tiny maze goes first, so that
/// loading the code is not counted as its cost.
pub fn report(run: impl Fn(u32) -> Result<usize>, side: u32) -> Result<()> {
    run(20)?;
    let (before, clock) = (peak_bytes()?, ProcessTime::now());
    let cells = run(side)?;
    println!(
        "{} {} {cells}",
        clock.elapsed().as_secs_f64(),
        peak_bytes()? - before
    );
    Ok(())
}

fn peak_bytes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .ok_or("no peak memory in /proc")?;
    Ok(1024.0 * line.trim_end_matches("kB").trim().parse::<f64>()?)
}
