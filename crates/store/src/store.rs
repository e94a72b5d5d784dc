//! The contract that every store meets.

use async_trait::async_trait;
use tokio::sync::mpsc::Sender;

use crate::{
    Achievements, Append, BarredName, Claimant, Hash, LeaderboardPage, Log, Millis, Player,
    Ranking, Record, RoomPart, Run, RunTime, Standing, Totals,
};

/// How many devices a player can be known on. One more displaces the oldest.
pub const COOKIES_KEPT: usize = 16;

/// The most runs, and the most players, that one call of [`Store::prune`] removes.
pub const PRUNE_BATCH: u32 = 100;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Worth trying again. A write that fails this way may or may not have been stored.
    #[error("the database is not available: {0}")]
    Unavailable(String),
    /// Not a Treadlight database, one from a newer version, or an address that cannot work.
    #[error("{0}")]
    Unusable(String),
    #[error("there is no such {0}")]
    NotFound(&'static str),
    /// The run has another writer, has ended or was removed.
    #[error("the run was taken over")]
    Superseded,
    #[error("a run with that id exists")]
    IdTaken,
    #[error("the player has a run under way in that slot")]
    SlotTaken,
}

impl Error {
    /// Names the database that would not open.
    pub(crate) fn at(self, location: impl std::fmt::Display) -> Self {
        match self {
            Self::Unavailable(why) => Self::Unavailable(format!("{location}: {why}")),
            other => Self::Unusable(format!("cannot use {location}: {other}")),
        }
    }

    pub(crate) fn missing() -> Self {
        Self::Unusable("there is no database there; name yours with --database".into())
    }

    pub(crate) fn too_new(found: i64, known: i64) -> Self {
        Self::Unusable(format!(
            "it was written by a newer Treadlight (format {found}, and this one reads up to \
             {known}); upgrade the program"
        ))
    }

    /// Whether an imported run was added. One that conflicts with what is stored is skipped.
    pub(crate) fn was_added(created: Result<()>) -> Result<bool> {
        match created {
            Ok(()) => Ok(true),
            Err(Self::IdTaken | Self::SlotTaken | Self::NotFound(_)) => Ok(false),
            Err(fault) => Err(fault),
        }
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// A write that returns `Ok` is durable. Dropping a call's future never damages the store.
#[async_trait]
pub trait Store: Send + Sync {
    /// Fails if the database cannot be reached.
    async fn ping(&self) -> Result<()>;
    /// Takes as long as a write would, and fails if one would.
    async fn ping_writes(&self) -> Result<()>;

    /// The secret of this name, shared by all nodes. `fresh` becomes it if there is none yet.
    async fn secret(&self, name: &str, fresh: [u8; 32]) -> Result<[u8; 32]>;

    async fn create_player(&self, player: &Player, cookie: &Hash) -> Result<()>;
    async fn player(&self, id: &str) -> Result<Option<Player>>;
    async fn player_by_cookie(&self, cookie: &Hash) -> Result<Option<Player>>;
    async fn rename_player(&self, id: &str, nickname: &str) -> Result<()>;
    /// All players with an id greater than `after`, in order of id.
    async fn players_after(&self, after: &str, limit: u32) -> Result<Vec<Player>>;
    /// Takes the player's runs, later ones too, off every leaderboard, or lists them again.
    async fn set_hidden(&self, id: &str, hidden: bool) -> Result<()>;
    /// Replaces any earlier bar on that name.
    async fn bar_name(&self, name: &BarredName) -> Result<()>;
    async fn is_name_barred(&self, fingerprint: &Hash, now: Millis) -> Result<bool>;
    /// Replaces the code that carries the player to another device.
    async fn set_transfer_code(&self, id: &str, code: &Hash) -> Result<()>;
    /// Lets `cookie` stand for the player whose code this is, beside their newest other cookies.
    async fn redeem_transfer_code(&self, code: &Hash, cookie: &Hash) -> Result<Option<Player>>;
    /// Empty for a player who has none, or does not exist.
    async fn achievements(&self, player: &str) -> Result<Achievements>;

    /// Sets these bits, beside those that are set.
    async fn add_achievements(&self, player: &str, added: &Achievements) -> Result<()>;

    /// Removes the player with all their runs, standings and parts of rooms.
    async fn remove_player(&self, id: &str) -> Result<()>;

    /// Starts a run with the first entries of its log. The caller holds `run.epoch`.
    async fn create_run(&self, run: &Run, entries: &[String]) -> Result<()>;
    async fn run(&self, id: &str) -> Result<Option<Run>>;
    /// Those of the runs that exist, in any order.
    async fn runs(&self, ids: &[String]) -> Result<Vec<Run>>;
    /// `NotFound` if there is no such run.
    async fn log(&self, id: &str) -> Result<Vec<String>>;

    /// The part of the log between the checkpoints on either side of a stage.
    async fn stage_log(&self, id: &str, stage: u32) -> Result<Log>;
    /// Becomes the one writer of a run under way: raises its epoch, and returns it with its log from the
    /// last checkpoint. No earlier writer can append after this. `Superseded` if the run has ended, or
    /// the claimant is refused.
    async fn claim(&self, id: &str, by: &Claimant, now: Millis) -> Result<(Run, Log)>;
    /// The id and epoch of each run claimed at or after `since`, for nodes to tell old writers.
    async fn claims_since(&self, since: Millis) -> Result<Vec<(String, u32)>>;
    /// `Superseded` unless the epoch and the position both match. Repeating the latest append of
    /// the current epoch succeeds with no second effect, even if it ended the run. An epoch's appends come from one
    /// node at a time.
    async fn append(&self, append: &Append) -> Result<()>;
    /// Gives an ended run its time, on the leaderboards too. It does nothing to any other run.
    async fn set_run_time(&self, id: &str, time: RunTime) -> Result<()>;
    /// Removes a run. The player's next best takes its place in each ranking.
    async fn remove_run(&self, id: &str) -> Result<()>;

    /// The player's runs under way, the latest started first.
    async fn runs_under_way(&self, player: &str) -> Result<Vec<Run>>;
    /// The player's ended runs, the latest finished first.
    async fn past_runs(&self, player: &str, offset: u32, limit: u32) -> Result<Vec<Run>>;
    /// In order of slot.
    async fn totals(&self, player: &str) -> Result<Vec<Totals>>;

    /// Runs under way whose deadline is before `now`, the earliest first.
    async fn overdue_runs(&self, now: Millis, limit: u32) -> Result<Vec<Run>>;
    /// All runs with an id greater than `after`, in order of id.
    async fn runs_after(&self, after: &str, limit: u32) -> Result<Vec<Run>>;

    async fn page(&self, ranking: &Ranking, offset: u32, limit: u32) -> Result<LeaderboardPage>;
    /// The player's standing with up to `neighbours` others on each side. Empty if they have none.
    async fn around(
        &self,
        ranking: &Ranking,
        player: &str,
        neighbours: u32,
    ) -> Result<Vec<Standing>>;
    /// The leaderboard and score of the player's best run on each leaderboard, over one period.
    async fn bests(&self, player: &str, period: &str) -> Result<Vec<(String, u32)>>;

    /// Creates a part of version 1, or replaces the player and state of the version before. Otherwise it is `Superseded`.
    async fn put_room_part(&self, part: &RoomPart) -> Result<()>;

    /// Those whose names begin with `prefix`, in order of name.
    async fn room_parts(&self, room: &str, prefix: &str) -> Result<Vec<RoomPart>>;

    /// Such parts of any room that are about a player, the last to expire first.
    async fn room_parts_of(&self, player: &str, prefix: &str, limit: u32) -> Result<Vec<RoomPart>>;

    /// For each of the rooms that has such parts, how many it has and the sum of their versions.
    async fn room_stamps(&self, rooms: &[String], prefix: &str) -> Result<Vec<(String, [u32; 2])>>;

    /// Removes the parts that expired before `now`.
    async fn prune_rooms(&self, now: Millis) -> Result<()>;

    /// Removes a bounded batch of what idle visitors left: unranked runs that ended before
    /// `before`, and players created before it who have no run, room or achievement.
    /// Returns how many went. Bars that ran out before then go too.
    async fn prune(&self, before: Millis) -> Result<u32>;

    /// Sends all records, kind by kind in the order of [`Record`]. Stops early if `sink` is closed.
    async fn export(&self, sink: Sender<Record>) -> Result<()>;
    /// Adds the records that conflict with nothing stored, and returns how many those were. A run's
    /// player must come before it.
    async fn import(&self, records: Vec<Record>) -> Result<u32>;
}
