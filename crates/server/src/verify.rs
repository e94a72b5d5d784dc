//! Replaying stored runs to check what is listed for them.

use treadlight_game::log;
use treadlight_mines::run::{Ending, Phase};
use treadlight_store::{Outcome, Result, Store};

const RUNS_AT_ONCE: u32 = 500;

/// A run whose log does not bear out its record.
#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    pub run: String,
    pub problem: String,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub ended: u64,
    pub under_way: u64,
    pub faulty: u64,
}

/// Replays every run, and reports each finding as it is made. Safe while the server runs.
pub async fn verify(store: &dyn Store, mut report: impl FnMut(Finding)) -> Result<Verified> {
    let (mut verified, mut after) = (Verified::default(), String::new());
    loop {
        let runs = store.runs_after(&after, RUNS_AT_ONCE).await?;
        let Some(last) = runs.last() else {
            return Ok(verified);
        };
        after.clone_from(&last.id);
        for run in runs {
            *match run.outcome {
                Some(_) => &mut verified.ended,
                None => &mut verified.under_way,
            } += 1;
            if let Err(problem) = check(store.log(&run.id).await?, run.outcome.as_ref())
                && store.run(&run.id).await?.is_some()
            {
                verified.faulty += 1;
                report(Finding {
                    run: run.id,
                    problem,
                });
            }
        }
    }
}

fn check(lines: Vec<String>, outcome: Option<&Outcome>) -> std::result::Result<(), String> {
    let (run, timer) = log::restore(lines.into()).map_err(|error| error.to_string())?;
    let Some(listed) = outcome else {
        return Ok(());
    };
    let Phase::Over(ending) = run.phase() else {
        return Err(format!(
            "stored with score {}, but its log does not end",
            listed.score
        ));
    };
    let describe = |score, stage, won| {
        format!(
            "score {score} at stage {stage}, {}",
            if won { "won" } else { "not won" }
        )
    };
    let stored = describe(listed.score, listed.stage, listed.won);
    let replayed = describe(run.score(), run.reached(), ending == Ending::Won);
    if stored != replayed {
        return Err(format!("stored as {stored}, but replays to {replayed}"));
    }
    match listed.time.zip(timer) {
        Some((stored, timer)) if stored != timer.time => Err(format!(
            "stored with a time or a pace that its log of {} ms does not bear out",
            timer.time.played_ms
        )),
        _ => Ok(()),
    }
}
