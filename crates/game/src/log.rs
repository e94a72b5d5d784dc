//! A run's log as the store holds it: one JSON entry a line.

use std::{cmp::Ordering, iter::Zip, ops::RangeFrom, vec};

pub use treadlight_log::{Checkpoint, Log, RunTime};
use treadlight_mines::run::{Entry, Event, LogError, Run};

use crate::run_timer::RunTimer;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("its log is empty")]
    Empty,
    #[error("its mode is unknown")]
    Mode,
    #[error("entry {0} cannot be read: {1}")]
    Syntax(usize, serde_json::Error),
    #[error("entry {0} cannot be replayed: {1}")]
    Rules(usize, LogError),
}

pub fn write(entry: &Entry) -> String {
    serde_json::to_string(entry).expect("an entry is plain data")
}

/// `run` is about to be dealt its next stage. The state is its numbers, then a space and its time if that is known.
pub fn checkpoint(run: &Run, time: Option<RunTime>, position: u32) -> Checkpoint {
    let numbers = serde_json::to_string(&run.checkpoint());
    let parts = [numbers]
        .into_iter()
        .chain(time.as_ref().map(serde_json::to_string));
    Checkpoint {
        stage: run.terms().number + 1,
        position,
        state: Vec::from_iter(parts.map(|part| part.expect("a state is plain data"))).join(" "),
    }
}

fn numbers_and_time(state: &str) -> (&str, Option<RunTime>) {
    let (numbers, time) = state.split_once(' ').unwrap_or((state, ""));
    (numbers, serde_json::from_str(time).ok())
}

/// There is no timer if the log begins at a checkpoint that holds no time.
pub fn restore(log: Log) -> Result<(Run, Option<RunTimer>), Unreadable> {
    let mut timer = match &log.state {
        Some(state) => numbers_and_time(state).1.map(RunTimer::after),
        None => Some(RunTimer::default()),
    };
    let mut reader = LogReader::new(log);
    while let Some((entry, events, run)) = reader.advance()? {
        if let Some(timer) = &mut timer {
            timer.note(&entry, &events, run);
        }
    }
    Ok((reader.run.ok_or(Unreadable::Empty)?, timer))
}

/// The time of a whole log.
pub fn time(entries: Vec<String>) -> Result<RunTime, Unreadable> {
    Ok(restore(entries.into())?.1.unwrap_or_default().time)
}

/// Replays a log an entry at a time.
pub struct LogReader {
    lines: Zip<RangeFrom<usize>, vec::IntoIter<String>>,
    state: Option<String>,
    run: Option<Run>,
}

/// An entry, what came of it, and the run just after it.
pub type Applied<'a> = (Entry, Vec<Event>, &'a Run);

impl LogReader {
    pub fn new(
        Log {
            position,
            state,
            entries,
        }: Log,
    ) -> Self {
        Self {
            lines: (position as usize..).zip(entries),
            state,
            run: None,
        }
    }

    pub fn advance(&mut self) -> Result<Option<Applied<'_>>, Unreadable> {
        let Some((index, line)) = self.lines.next() else {
            return Ok(None);
        };
        let garbled = |error| Unreadable::Syntax(index + 1, error);
        let entry = serde_json::from_str(&line).map_err(garbled)?;
        let illegal = |error| Unreadable::Rules(index + 1, error);
        let events = match &mut self.run {
            Some(run) => run.apply(&entry).map_err(illegal)?,
            None => {
                let begun = match &self.state {
                    Some(state) => {
                        let numbers = serde_json::from_str(numbers_and_time(state).0);
                        Run::from_checkpoint(&entry, numbers.map_err(garbled)?)
                    }
                    None => Run::begin(&entry),
                };
                self.run = Some(begun.map_err(illegal)?);
                Vec::new()
            }
        };
        Ok(self.run.as_ref().map(|run| (entry, events, run)))
    }

    /// The next entry of one stage. `None` once the log has passed it.
    pub fn advance_in(&mut self, stage: u32) -> Result<Option<Applied<'_>>, Unreadable> {
        while let Some((entry, events, run)) = self.advance()? {
            match run.terms().number.cmp(&stage) {
                Ordering::Less => {}
                Ordering::Equal => return Ok(self.run.as_ref().map(|run| (entry, events, run))),
                Ordering::Greater => break,
            }
        }
        Ok(None)
    }
}
