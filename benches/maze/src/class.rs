//! Sheets and their key for a class of 30, from options to PDF on one thread.

use std::io;

use cpu_time::ProcessTime;
use treadlight_print::Fonts;
use treadlight_sheets::{Context, Error, Options, Plan, class_list::Entry, limits::Reach};
use treadlight_words::NoWords;

const NAMES: [&str; 6] = ["Mia", "Christopher", "김민준", "Emma Rose", "Nguyễn", "Leo"];

fn seconds(exercise: Option<&str>, seed: u64) -> Result<f64, Error> {
    let clock = ProcessTime::now();
    let names = NAMES.iter().cycle().zip(1..=30);
    let names = Vec::from_iter(names.map(|(&name, row)| Entry {
        row,
        name: name.into(),
    }));
    let options = Options {
        exercise: exercise.map(String::from),
        solution: true,
        ..Options::default()
    };
    let plan = Plan::new(
        options,
        Some(&names),
        Context::new(Reach::Command, NoWords, Fonts::embedded(), seed),
    )?;
    (plan.document()?).write_pdf(&plan.mazes(0..plan.count())?, io::sink(), |_, _| ())?;
    Ok(clock.elapsed().as_secs_f64())
}

pub fn report() -> crate::Result<()> {
    println!("| A class of 30 | Seconds |\n|---|--:|");
    for exercise in [
        None,
        Some("times:7"),
        Some("add:20"),
        Some("spell:responsibility"),
    ] {
        let best = (0..3).try_fold(f64::INFINITY, |best, seed| {
            seconds(exercise, seed).map(|it| it.min(best))
        });
        println!(
            "| {} | {:.2} |",
            exercise.unwrap_or("name mazes"),
            best.map_err(|error| format!("{error:?}"))?
        );
    }
    Ok(())
}
