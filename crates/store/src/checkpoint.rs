//! Checkpoints as both stores keep them, and the part of a log that they mark off.

use std::ops::Range;

use crate::{Checkpoint, Error, Log, Result};

pub fn write(
    Checkpoint {
        stage,
        position,
        state,
    }: &Checkpoint,
) -> String {
    format!("{stage} {position} {state}")
}

/// The entries between the checkpoints on either side of a stage.
pub struct Span {
    pub positions: Range<u32>,
    state: Option<String>,
}

impl Span {
    pub const WHOLE: Self = Self::onward_from(0);

    pub const fn onward_from(position: u32) -> Self {
        Self {
            positions: position..u32::MAX,
            state: None,
        }
    }

    /// `checkpoints` are a run's, in order.
    pub fn of<'a>(stage: u32, checkpoints: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let read = |text: &'a str| {
            let mut fields = text.splitn(3, ' ');
            Some((
                fields.next()?.parse::<u32>().ok()?,
                fields.next()?.parse().ok()?,
                fields.next()?,
            ))
        };
        let (mut positions, mut state) = (0..u32::MAX, None);
        for text in checkpoints {
            let (begins, position, its_state) =
                read(text).ok_or_else(|| Error::Unusable("a checkpoint is damaged".into()))?;
            if begins > stage {
                positions.end = position;
                break;
            }
            (positions.start, state) = (position, Some(its_state));
        }
        Ok(Self {
            positions,
            state: state.map(Into::into),
        })
    }

    /// Those of the entries, the first of which is at `position`, that lie in the span.
    pub fn pick<'a>(
        &self,
        position: u32,
        entries: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = String> {
        let inside = (position..)
            .zip(entries)
            .filter(|(at, _)| self.positions.contains(at));
        inside.map(|(_, entry)| entry.into())
    }

    pub fn with(self, entries: Vec<String>) -> Log {
        Log {
            position: self.positions.start,
            state: self.state,
            entries,
        }
    }
}
