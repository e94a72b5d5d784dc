//! What the store holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
pub use treadlight_log::{Checkpoint, Log, RunTime};

/// Milliseconds since the Unix epoch.
pub type Millis = i64;

/// SHA-256 of a secret. The secret itself is never stored.
pub type Hash = [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: String,
    pub nickname: String,
    pub created_at: Millis,
    /// The host keeps their runs off the leaderboards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

/// A name that the host has taken away, and that nobody may take for a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BarredName {
    #[serde(with = "hex")]
    pub fingerprint: Hash,
    pub until: Millis,
}

/// Everything about a run but its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Public, once the run has ended.
    pub id: String,
    pub player: String,
    /// A player has at most one run under way in a slot.
    pub slot: String,
    /// The server's description of the mode, as JSON.
    pub mode: String,
    /// The leaderboard that the run is listed on, if any.
    pub table: Option<String>,
    pub started_at: Millis,
    /// When the run is closed unless it is played on. Only a claim, an export and the lists of runs
    /// under way and overdue are sure to give the latest.
    pub deadline: Millis,
    /// Raised by every claim. Only the holder of the latest may append.
    pub epoch: u32,
    /// The page or program that last opened the run. `None` if that is not known.
    #[serde(skip)]
    pub client: Option<String>,
    pub outcome: Option<Outcome>,
}

/// Who asks to write a run.
#[derive(Clone, Debug)]
pub enum Claimant {
    /// A client in which the player opened the run.
    Client(String),
    /// A client that reconnects automatically. Refused if another has opened the run since.
    Reconnecting(String),
    /// The server, to end the run. Refused unless its deadline is before this time.
    Closing(Millis),
}

impl Claimant {
    pub(crate) fn may_claim(&self, run: &Run) -> bool {
        match self {
            Self::Client(_) => true,
            Self::Reconnecting(client) => run.client.as_ref().is_none_or(|last| last == client),
            Self::Closing(before) => run.deadline < *before,
        }
    }

    pub(crate) fn client(&self) -> Option<&str> {
        match self {
            Self::Client(client) | Self::Reconnecting(client) => Some(client),
            Self::Closing(_) => None,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: u32,
    pub grade: Option<String>,
    /// The stage or section reached.
    pub stage: u32,
    /// Whether the last goal was reached.
    pub won: bool,
    pub finished_at: Millis,
    /// `None` for a run from before times were stored, until [`crate::Store::set_run_time`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<RunTime>,
    /// The periods of its leaderboard that the run competes in, such as `all` and `2026-12-25`.
    pub periods: Vec<String>,
}

impl Outcome {
    /// Text that sorts as runs rank: the higher score, then the earlier finish, then the id.
    pub(crate) fn sort_key(&self, run: &str) -> String {
        let shortfall = u32::MAX - self.score;
        let finish = self.finished_at.abs_diff(i64::MIN);
        format!("{shortfall:08x}{finish:016x}{run}")
    }
}

/// Entries for the end of a run's log, stored all together or not at all.
#[derive(Clone, Debug)]
pub struct Append {
    pub run: String,
    pub epoch: u32,
    /// How many entries the log holds before these.
    pub position: u32,
    /// At least one. Each is a JSON value on one line.
    pub entries: Vec<String>,
    /// Those that lie among the entries.
    pub checkpoints: Vec<Checkpoint>,
    pub deadline: Millis,
    /// Ends the run, and lists it if it has a leaderboard.
    pub outcome: Option<Outcome>,
}

/// One leaderboard over one period.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub table: String,
    pub period: String,
}

/// A player's best run in a ranking. Equal scores rank by who finished first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1, with no two alike.
    pub rank: u32,
    pub player: String,
    pub nickname: String,
    pub run: String,
    pub score: u32,
    pub grade: Option<String>,
    pub stage: u32,
    pub finished_at: Millis,
    pub time: Option<RunTime>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub standings: Vec<Standing>,
    /// How many players the whole ranking holds.
    pub total: u32,
}

/// Bits by name. They are only ever set, so copies merge. A name holds no dot and no dollar sign.
pub type Achievements = BTreeMap<String, u32>;

/// A player's ended runs in one slot.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Totals {
    /// That of one of the runs.
    pub mode: String,
    pub runs: u32,
    pub won: u32,
    pub best_score: u32,
    pub farthest_stage: u32,
}

/// One separately written piece of a room. It goes when it expires, or with either of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPart {
    pub room: String,
    pub name: String,
    /// Whose room it is, and whom the part is about. Either may be empty.
    pub owner: String,
    pub player: String,
    /// From 1, and raised by each write.
    pub version: u32,
    pub expires_at: Millis,
    pub state: String,
}

/// One piece of everything that a store holds. Standings follow from the runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Secret {
        name: String,
        value: [u8; 32],
    },
    Player {
        player: Player,
        /// The oldest first.
        cookies: Vec<Hash>,
        transfer_code: Option<Hash>,
    },
    Run {
        run: Run,
        log: Vec<String>,
    },
    Achievements {
        player: String,
        achievements: Achievements,
    },
    RoomPart(RoomPart),
    BarredName(BarredName),
}
