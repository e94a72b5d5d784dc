//! A run's log as the store holds it: one JSON entry a line.

use axum::http::StatusCode;
use treadlight_mines::run::{Entry, Event, LogError, Run};

use crate::failure::Failure;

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

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Self {
        tracing::error!(%error, "a run is unreadable");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "unreadable_run")
    }
}

pub fn write(entry: &Entry) -> String {
    serde_json::to_string(entry).expect("an entry is plain data")
}

pub fn restore(lines: &[String]) -> Result<Run, Unreadable> {
    replay(lines, |_, _, _| {})
}

/// Replays a log. `watch` sees each entry, what came of it, and the run just after it.
pub fn replay(
    lines: &[String],
    mut watch: impl FnMut(&Entry, &[Event], &Run),
) -> Result<Run, Unreadable> {
    let mut run: Option<Run> = None;
    for (line, number) in lines.iter().zip(1..) {
        let entry =
            serde_json::from_str(line).map_err(|error| Unreadable::Syntax(number, error))?;
        let illegal = |error| Unreadable::Rules(number, error);
        let (events, run) = match &mut run {
            Some(run) => (run.apply(&entry).map_err(illegal)?, run),
            None => (Vec::new(), run.insert(Run::begin(&entry).map_err(illegal)?)),
        };
        watch(&entry, &events, run);
    }
    run.ok_or(Unreadable::Empty)
}
