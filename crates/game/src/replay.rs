//! Runs that have ended, and each stage as its player saw it.

use jiff::civil::Date;
use serde::Serialize;
use treadlight_mines::run::{Entry, Sight};

use crate::{
    active_run::FinalScore,
    log::{Log, LogReader, Unreadable},
    protocol::{Frame, RunInfo, StageInfo},
    ruleset::Ruleset,
};

const PIECE_BYTES: usize = 64 << 10;

pub struct EndedRun {
    pub id: String,
    pub ranked: bool,
    pub ruleset: Ruleset,
    /// Its `ended_at` is Unix time.
    pub result: FinalScore,
    /// The day of its daily board, or else the day on which it ended.
    pub date: Date,
    /// Whether its board is still in play, so that it has no replay yet.
    pub closed: bool,
}

#[derive(Serialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunSummary {
    run: RunInfo,
    nickname: String,
    score: u32,
    grade: Option<String>,
    /// The stage reached, or survival's section.
    stage: u32,
    won: bool,
    /// Unix milliseconds.
    finished_at: i64,
    /// How many stages have a replay.
    replays: u32,
}

impl RunSummary {
    pub fn of(ended: EndedRun, nickname: String) -> Self {
        Self {
            run: RunInfo::of(&ended.id, ended.ranked, &ended.ruleset),
            nickname,
            score: ended.result.score,
            grade: ended.result.grade,
            stage: ended.result.stage,
            won: ended.result.won,
            finished_at: ended.result.ended_at,
            replays: ended.ruleset.stages().map_or(1, |_| ended.result.stage),
        }
    }
}

#[derive(Serialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    stage: StageInfo,
    /// The first is whole and the rest are changes. `status.elapsed_ms` times them.
    frames: Vec<Frame>,
}

/// Writes the JSON of a [`Replay`] a piece at a time, since a long one is over 100 MB.
pub struct ReplayWriter {
    log: LogReader,
    stage: u32,
    ruleset: Ruleset,
    shown: Option<Sight>,
    finished: bool,
}

impl ReplayWriter {
    pub fn new(log: Log, stage: u32, ruleset: Ruleset) -> Self {
        let log = LogReader::new(log);
        Self {
            log,
            stage,
            ruleset,
            shown: None,
            finished: false,
        }
    }

    /// `None` after the last piece, and at once if the run never reached the stage.
    pub fn next_piece(&mut self) -> Result<Option<Vec<u8>>, Unreadable> {
        const CLOSING: &[u8] = b"]}";
        let mut piece = Vec::new();
        while !self.finished && piece.len() < PIECE_BYTES {
            let Some((entry, events, run)) = self.log.advance_in(self.stage)? else {
                piece.extend(self.shown.as_ref().map_or(&[][..], |_| CLOSING));
                self.finished = true;
                break;
            };
            let sight = run.sight(run.time());
            if matches!(entry, Entry::Stall(_)) || self.shown.as_ref() == Some(&sight) {
                continue;
            }
            if self.shown.is_some() {
                piece.push(b',');
            } else {
                let (stage, frames) = (StageInfo::of(&sight, &self.ruleset), Vec::new());
                write(&mut piece, &Replay { stage, frames });
                piece.truncate(piece.len() - CLOSING.len());
            }
            write(
                &mut piece,
                &Frame::between(self.shown.as_ref(), &sight, &events, &self.ruleset),
            );
            self.shown = Some(sight);
        }
        Ok((!piece.is_empty()).then_some(piece))
    }
}

fn write(piece: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(piece, value).expect("a replay is plain data");
}
