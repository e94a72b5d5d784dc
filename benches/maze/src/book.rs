//! Books with answers and a cover, from options to PDF on one thread, at two lengths.

use std::io;

use cpu_time::ProcessTime;
use treadlight_print::Fonts;
use treadlight_sheets::{Context, Options, Plan, limits::Reach, options::Version};
use treadlight_words::NoWords;

use crate::Result;

/// Its pages, and the best processor time of a few runs.
pub fn measure(version: Version, paper: &str, count: usize, runs: u64) -> Result<(usize, f64)> {
    let (mut pages, mut best) = (0, f64::INFINITY);
    for seed in 0..runs {
        let clock = ProcessTime::now();
        let options = Options {
            version,
            book: true,
            paper: Some(paper.parse()?),
            count: Some(count),
            ..Options::default()
        };
        let context = Context::new(Reach::Command, NoWords, Fonts::embedded(), seed);
        let planned = Plan::new(options, None, context).and_then(|plan| {
            plan.cover()?.write_pdf(io::sink())?;
            Ok((plan.document()?, plan.mazes(0..count)?))
        });
        let (document, mazes) = planned.map_err(|error| format!("{error:?}"))?;
        document.write_pdf(&mazes, io::sink(), |_, all| pages = all)?;
        best = best.min(clock.elapsed().as_secs_f64());
    }
    Ok((pages, best))
}

pub fn report() -> Result<()> {
    println!("| Book | Pages for 30 mazes | Seconds | Pages for 300 | Seconds | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    for paper in ["6x9", "8.5x11"] {
        let (short, long) = (
            measure(Version::Two, paper, 30, 5)?,
            measure(Version::Two, paper, 300, 2)?,
        );
        println!(
            "| {paper} | {} | {:.2} | {} | {:.2} | {:.1} |",
            short.0,
            short.1,
            long.0,
            long.1,
            long.1 / short.1
        );
    }
    Ok(())
}
