//! What could have been known at each blast of a stage.

use serde::Serialize;
use treadlight_mines::{
    self as mines,
    explain::{self, narration::narrate},
    run::{Event, Sight},
};
use treadlight_words::Words;
use utoipa::ToSchema;

use crate::{
    log::{Log, LogReader, Unreadable},
    protocol::{Cell, Deduction, Pos, StageInfo},
    ruleset::Ruleset,
};

/// It takes extra lives or undo to have more. The latest are kept.
const BLASTS_EXPLAINED: usize = 20;

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    stage: StageInfo,
    /// The first column of `cells`.
    left: u32,
    /// The whole board, uncovered.
    cells: Vec<Cell>,
    blasts: Vec<BlastReview>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BlastReview {
    at: Pos,
    from: Pos,
    left: u32,
    /// What the player knew just before.
    cells: Vec<Cell>,
    verdict: Verdict,
    proof: Vec<Deduction>,
    step: Option<Pos>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// `proof` shows that `at` is a mine.
    Provable,
    /// `at` could not be told yet, and `proof` shows that `step` is safe.
    OtherStep,
    /// No safe step could be proved.
    ForcedGuess,
    /// The solver reached its limit of work on `at`. If there is a `step`, `proof` shows that it is safe.
    Unsettled,
}

impl Review {
    /// `None` unless the stage has ended.
    pub fn of(
        log: Log,
        stage: u32,
        ruleset: &Ruleset,
        words: &dyn Words,
    ) -> Result<Option<Self>, Unreadable> {
        // A sight is as large as the board, so a first pass finds the few that are needed.
        let (mut reader, mut blasts, mut entries) = (LogReader::new(log.clone()), Vec::new(), 0);
        while let Some((_, events, _)) = reader.advance_in(stage)? {
            if let Some(&Event::Blast(at)) = events.last() {
                blasts.push((entries, at));
            }
            entries += 1;
        }
        let explained = &blasts[blasts.len().saturating_sub(BLASTS_EXPLAINED)..];
        let (mut reader, mut sights, mut next) = (LogReader::new(log), Vec::new(), 1);
        while let Some((_, _, run)) = reader.advance_in(stage)? {
            if let Some(&(_, at)) = explained.iter().find(|(entry, _)| *entry == next) {
                sights.push((run.sight(run.time()), at));
            }
            if next == entries {
                let review = |(sight, at): &(Sight, _)| BlastReview::of(sight, *at, words);
                return Ok(run.uncovered().map(|whole| Self {
                    stage: StageInfo::of(&whole, ruleset),
                    left: whole.left,
                    cells: Cell::changed(None, &whole),
                    blasts: sights.iter().map(review).collect(),
                }));
            }
            next += 1;
        }
        Ok(None)
    }
}

impl BlastReview {
    fn of(sight: &Sight, at: mines::Pos, words: &dyn Words) -> Self {
        let (view, origin) = sight.view();
        let (verdict, proof) = match explain::blast(&view, mines::Pos::new(at.x - origin, at.y)) {
            explain::Verdict::Provable(proof) => (Verdict::Provable, Some(proof)),
            explain::Verdict::Unprovable {
                instead: Some(proof),
            } => (Verdict::OtherStep, Some(proof)),
            explain::Verdict::Unprovable { instead: None } => (Verdict::ForcedGuess, None),
            explain::Verdict::Unsettled { instead } => (Verdict::Unsettled, instead),
        };
        let safe = proof
            .as_ref()
            .filter(|_| !matches!(verdict, Verdict::Provable));
        Self {
            at: at.into(),
            from: sight.position.into(),
            left: sight.left,
            cells: Cell::changed(None, sight),
            step: safe.map(|proof| Pos::shifted(proof.cell, origin)),
            proof: Deduction::all_of(
                &proof
                    .as_ref()
                    .map_or(Vec::new(), |proof| narrate(&view, proof)),
                origin,
                words,
            ),
            verdict,
        }
    }
}
