//! Measures Treadlight's mazes beside their peers, and prints Markdown tables.
//!
//!     cargo run --release -p maze-bench [-- all | kinds | book | class | design]
//!
//! `all` adds every algorithm, shape and format at two sizes. `kinds` times doors, weaving and
//! hidden pictures instead, and checks `Spec::cost`. `book` times books of 30 and 300 mazes.
//! `design` compares designed mazes with picked ones, and large ones with small.
//! Time is processor time, the best of a few runs.
//! Memory is how far a job raises its process's peak, as Linux's /proc reports it.

mod bare;
mod book;
mod child;
mod class;
mod design;
mod jobs;
mod kinds;

use std::{env, process::Command};

use child::Result;
use treadlight_maze::{Algorithm, Shape};

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/Cargo.toml");

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    bytes: f64,
    cells: f64,
}

impl Cost {
    fn a_cell(self) -> String {
        format!(
            "{:.1} | {:.1}",
            1e9 * self.seconds / self.cells,
            self.bytes / self.cells
        )
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => beside_peers(),
        ["all"] => beside_peers().and_then(|()| every_kind()),
        ["kinds"] => Ok(kinds::new_kinds().and_then(|()| kinds::estimates())?),
        ["book"] => book::report(),
        ["class"] => class::report(),
        ["design"] => design::report(),
        ["job", job, side] => child::report(|side| jobs::run(job, side), side.parse()?),
        _ => Err("the argument is `all`, `kinds`, `book`, `class` or `design`".into()),
    }
}

fn beside_peers() -> Result<()> {
    let carvers = [
        ("treadlight", "Treadlight, with goal and measures"),
        ("bare", "bare backtracker"),
        ("amaze", "amaze"),
        ("knossos", "knossos, growing tree from the newest cell"),
        (
            "knossos recursive",
            "knossos, default, on an enlarged stack",
        ),
    ];
    println!(
        "| Backtracker | Size | ns a cell | Bytes a cell | Time ÷ Treadlight's |\n|---|---|--:|--:|--:|"
    );
    for (side, runs) in [(1000, 5), (4000, 2)] {
        let costs = best_of(runs, &carvers.map(|(job, _)| job), side)?;
        for ((_, name), cost) in carvers.iter().zip(&costs) {
            println!(
                "| {name} | {side}² | {} | {:.2} |",
                cost.a_cell(),
                cost.seconds / costs[0].seconds
            );
        }
    }
    println!(
        "| {} | 10000² | {} | |",
        carvers[0].1,
        measure("treadlight", 10_000)?.a_cell()
    );

    println!(
        "\n| Carve 1000² and save a PNG at 10 px a cell | Seconds | MB | Time ÷ Treadlight's |\n|---|--:|--:|--:|"
    );
    let costs = best_of(3, &["treadlight png", "knossos png"], 1000)?;
    for (name, cost) in ["Treadlight", "knossos"].iter().zip(&costs) {
        println!(
            "| {name} | {:.2} | {:.0} | {:.2} |",
            cost.seconds,
            cost.bytes / 1e6,
            cost.seconds / costs[0].seconds
        );
    }
    Ok(())
}

fn every_kind() -> Result<()> {
    println!(
        "\n| Treadlight | ns a cell, size 1000 | Bytes a cell | ns a cell, size 3000 | Bytes a cell |\n|---|--:|--:|--:|--:|"
    );
    let algorithms = Algorithm::ALL
        .iter()
        .map(|algorithm| format!("algorithm {algorithm}"));
    let shapes = Shape::ALL.iter().map(|shape| format!("shape {shape}"));
    for job in algorithms
        .chain(shapes)
        .chain(["text", "json", "svg", "png"].map(|format| format!("format {format}")))
    {
        println!(
            "| {job} | {} | {} |",
            measure(&job, 1000)?.a_cell(),
            measure(&job, 3000)?.a_cell()
        );
    }
    Ok(())
}

/// The jobs take turns, so that a busy spell on the machine falls on all of them.
fn best_of(runs: usize, jobs: &[&str], side: u32) -> Result<Vec<Cost>> {
    let mut best = jobs
        .iter()
        .map(|job| measure(job, side))
        .collect::<Result<Vec<_>>>()?;
    for _ in 1..runs {
        for (job, best) in jobs.iter().zip(&mut best) {
            best.seconds = best.seconds.min(measure(job, side)?.seconds);
        }
    }
    Ok(best)
}

fn measure(job: &str, side: u32) -> Result<Cost> {
    let mut command = Command::new(env::current_exe()?);
    if job.starts_with("amaze") || job.starts_with("knossos") {
        command = Command::new(env!("CARGO"));
        command.args(["run", "--quiet", "--release", "--manifest-path", PEERS]);
    }
    let child = command.args(["job", job, &side.to_string()]).output()?;
    match String::from_utf8(child.stdout)?
        .split_whitespace()
        .collect::<Vec<_>>()[..]
    {
        [seconds, bytes, cells] => Ok(Cost {
            seconds: seconds.parse()?,
            bytes: bytes.parse()?,
            cells: cells.parse()?,
        }),
        _ => Err(format!(
            "{job} failed at size {side}: {}",
            String::from_utf8_lossy(&child.stderr)
        )
        .into()),
    }
}
