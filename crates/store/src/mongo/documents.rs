//! What the collections hold. Any change but an optional field means a new format.

use std::collections::HashMap;

use mongodb::bson::oid::ObjectId;
use serde::{Deserialize, Serialize};

use crate::{Achievements, Append, Error, Hash, Millis, Outcome, Player, Result, Run, RunTime};

pub const FORMAT: i64 = 3;

#[derive(Serialize, Deserialize)]
pub struct SecretDocument {
    #[serde(rename = "_id")]
    pub name: String,
    pub value: String,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerDocument {
    #[serde(rename = "_id")]
    pub id: String,
    pub nickname: String,
    pub created_at: Millis,
    pub cookies: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transfer_code: Option<String>,
    /// Set while the player may have no run, which makes them a candidate for pruning.
    pub idle: bool,
    /// Gone for readers, but their runs may remain.
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Achievements::is_empty")]
    pub achievements: Achievements,
    /// Kept off the leaderboards by the host.
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Serialize, Deserialize)]
pub struct BarredNameDocument {
    #[serde(rename = "_id")]
    pub fingerprint: String,
    pub until: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Live,
    Ended,
    /// Gone for readers, but its standings and chunks may remain.
    Removed,
}

#[derive(Serialize, Deserialize)]
pub struct RunDocument {
    #[serde(rename = "_id")]
    pub id: String,
    pub player: String,
    pub slot: String,
    pub mode: String,
    #[serde(rename = "table")]
    pub leaderboard: Option<String>,
    pub started_at: Millis,
    pub deadline: Millis,
    pub epoch: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client: Option<String>,
    pub outcome: Option<Outcome>,
    pub state: State,
    /// The standings may not reflect `state` yet.
    pub unsettled: bool,
    /// Names its chunks. Unlike the id, it never comes back after a removal.
    pub log: ObjectId,
    /// The epoch before a claim, until its appends have been moved here from the journal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fenced_epoch: Option<u32>,
    /// Without the entries that are only in the journal.
    pub length: u32,
    /// How many entries lie in chunks. `tail` holds the rest; lists of runs leave it out.
    pub folded: u32,
    #[serde(default)]
    pub tail: Vec<String>,
    /// Lists of runs leave these out too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checkpoints: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ChunkDocument {
    pub log: ObjectId,
    pub start: u32,
    pub count: u32,
    /// One a line.
    pub entries: String,
}

/// The appends of one group commit.
#[derive(Serialize, Deserialize)]
pub struct JournalDocument {
    /// Holds the time of writing.
    #[serde(rename = "_id")]
    pub id: ObjectId,
    /// For the index: the [`journal_key`] of each append.
    #[serde(default)]
    pub keys: Vec<String>,
    /// By [`writer_name`], so that a query picks one out without reading the others.
    pub appends: HashMap<String, JournalAppend>,
}

#[derive(Serialize, Deserialize)]
pub struct JournalAppend {
    pub run: String,
    pub log: ObjectId,
    pub epoch: u32,
    pub position: u32,
    pub entries: Vec<String>,
    pub deadline: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct StandingDocument {
    #[serde(rename = "table")]
    pub leaderboard: String,
    pub period: String,
    pub player: String,
    #[serde(rename = "place")]
    pub sort_key: String,
    pub run: String,
    pub score: u32,
    pub grade: Option<String>,
    pub stage: u32,
    pub finished_at: Millis,
    /// Written even if it is null, so that it replaces that of a beaten run.
    pub time: Option<RunTime>,
    /// The places that it had before, whose bands may not know that it has left.
    #[serde(default, skip_serializing)]
    pub left: Vec<String>,
}

/// The standings of a ranking from the place `start` up to the start of the next band.
#[derive(Default, Deserialize)]
pub struct BandDocument {
    pub start: String,
    /// Raised after each change to its standings.
    pub changes: i64,
    pub count: Option<BandCount>,
}

/// It holds while the band has this end, and has had no further change.
#[derive(Serialize, Deserialize)]
pub struct BandCount {
    pub size: u32,
    pub end: String,
    pub changes: i64,
}

pub fn writer_name(log: ObjectId, epoch: u32) -> String {
    format!("{log}-{epoch}")
}

/// A writer's keys sort by position.
pub fn journal_key(writer_name: &str, position: u32) -> String {
    format!("{writer_name}:{position:08x}")
}

impl JournalDocument {
    /// A writer has one append at a time. Of two, it has given up on the first.
    pub fn of(appends: Vec<JournalAppend>) -> Self {
        let named = |append: JournalAppend| (writer_name(append.log, append.epoch), append);
        let appends = HashMap::from_iter(appends.into_iter().map(named));
        Self {
            id: ObjectId::new(),
            keys: Vec::from_iter(
                appends
                    .iter()
                    .map(|(name, append)| journal_key(name, append.position)),
            ),
            appends,
        }
    }
}

impl JournalAppend {
    pub fn of(append: &Append, log: ObjectId) -> Self {
        Self {
            run: append.run.clone(),
            log,
            epoch: append.epoch,
            position: append.position,
            entries: append.entries.clone(),
            deadline: append.deadline,
        }
    }
}

impl From<PlayerDocument> for Player {
    fn from(stored: PlayerDocument) -> Self {
        Self {
            id: stored.id,
            nickname: stored.nickname,
            created_at: stored.created_at,
            hidden: stored.hidden,
        }
    }
}

impl From<RunDocument> for Run {
    fn from(stored: RunDocument) -> Self {
        Self {
            id: stored.id,
            player: stored.player,
            slot: stored.slot,
            mode: stored.mode,
            table: stored.leaderboard,
            started_at: stored.started_at,
            deadline: stored.deadline,
            epoch: stored.epoch,
            client: stored.client,
            outcome: stored.outcome,
        }
    }
}

impl RunDocument {
    /// With an empty log.
    pub fn new(run: Run) -> Self {
        let ended = run.outcome.is_some();
        Self {
            state: if ended { State::Ended } else { State::Live },
            unsettled: ended,
            id: run.id,
            player: run.player,
            slot: run.slot,
            mode: run.mode,
            leaderboard: run.table,
            started_at: run.started_at,
            deadline: run.deadline,
            epoch: run.epoch,
            client: run.client,
            outcome: run.outcome,
            log: ObjectId::new(),
            fenced_epoch: None,
            length: 0,
            folded: 0,
            tail: Vec::new(),
            checkpoints: Vec::new(),
        }
    }

    /// How it would stand in each ranking that it competes in.
    pub fn standings(&self) -> Vec<StandingDocument> {
        let (Some(leaderboard), Some(outcome)) = (&self.leaderboard, &self.outcome) else {
            return Vec::new();
        };
        let standing = |period: &String| StandingDocument {
            leaderboard: leaderboard.clone(),
            period: period.clone(),
            player: self.player.clone(),
            sort_key: outcome.sort_key(&self.id),
            run: self.id.clone(),
            score: outcome.score,
            grade: outcome.grade.clone(),
            stage: outcome.stage,
            finished_at: outcome.finished_at,
            time: outcome.time,
            left: Vec::new(),
        };
        outcome.periods.iter().map(standing).collect()
    }
}

pub fn from_hex(text: &str) -> Result<Hash> {
    hex::FromHex::from_hex(text)
        .map_err(|error| Error::Unusable(format!("a stored hash is damaged: {error}")))
}
