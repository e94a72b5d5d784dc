//! Which run a request to start or resume opens, and which it gives up. Every shell asks here.

use treadlight_mines::run::Millis;
use treadlight_words::{Cause, Failure};

use crate::{clock::Now, ruleset::Ruleset};

pub enum Open {
    /// A careful start gives up no run that is alive.
    Start { careful: bool },
    Resume {
        run: Option<String>,
        reconnect: bool,
    },
}

/// One of the player's runs, as a shell keeps it.
pub struct KeptRun {
    pub id: String,
    /// As JSON.
    pub mode: String,
    pub slot: String,
    pub deadline: Millis,
    pub ended: bool,
}

/// Runs are named by their ids.
#[derive(Debug, PartialEq, Eq)]
pub enum Opening {
    Continue(String),
    Begin { give_up: Option<String> },
    Nothing,
}

impl Open {
    /// The run that is asked for by its id.
    pub fn named(&self) -> Option<&str> {
        match self {
            Self::Start { .. } => None,
            Self::Resume { run, .. } => run.as_deref(),
        }
    }

    /// `kept` holds the run named, or else the one under way in the ruleset's slot, if there is one.
    pub fn choose(
        &self,
        ruleset: &Ruleset,
        kept: &[KeptRun],
        now: Now,
    ) -> Result<Opening, Failure> {
        let named = kept.iter().find(|run| Some(&*run.id) == self.named());
        let in_slot = kept
            .iter()
            .find(|run| !run.ended && run.slot == ruleset.slot);
        // Yesterday's daily run is still at the daily board's path.
        let same = in_slot
            .filter(|run| Ruleset::stored(&run.mode).is_ok_and(|it| it.path == ruleset.path));
        let is_alive = in_slot.is_some_and(|run| !now.is_past(run.deadline));
        Ok(match (self, named.or(same)) {
            // Even if its time is up, so that its player sees the result.
            (Self::Resume { .. }, Some(run)) => Opening::Continue(run.id.clone()),
            (Self::Resume { .. }, None) => Opening::Nothing,
            // So that a double click loses nothing.
            (Self::Start { .. }, Some(run)) if is_alive => Opening::Continue(run.id.clone()),
            (Self::Start { careful: true }, _) if is_alive => {
                return Err(Failure::new(Cause::Conflict, "would_give_up"));
            }
            (Self::Start { .. }, _) => Opening::Begin {
                give_up: in_slot.map(|run| run.id.clone()),
            },
        })
    }
}
