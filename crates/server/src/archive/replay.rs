//! A stage as its player saw it.

use serde::Serialize;
use treadlight_mines::run::{Entry, Sight};

use crate::{
    play::{
        Plan,
        log::{self, Unreadable},
    },
    wire::{Frame, StageInfo},
};

#[derive(Serialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    stage: StageInfo,
    /// The first is whole and the rest are changes. `status.elapsed_ms` times them.
    frames: Vec<Frame>,
}

impl Replay {
    /// `None` if the run never reached the stage.
    pub fn of(lines: &[String], stage: u32, plan: &Plan) -> Result<Option<Self>, Unreadable> {
        let (mut frames, mut shown) = (Vec::new(), None::<Sight>);
        log::replay(lines, |entry, events, run| {
            if run.terms().number != stage || matches!(entry, Entry::Stall(_)) {
                return;
            }
            let sight = run.sight(run.time());
            if shown.as_ref() != Some(&sight) {
                frames.push(Frame::between(shown.as_ref(), &sight, events, plan));
                shown = Some(sight);
            }
        })?;
        Ok(shown.map(|sight| Self {
            stage: StageInfo::of(&sight, plan),
            frames,
        }))
    }
}
