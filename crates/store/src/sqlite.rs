//! The store in one SQLite file.

mod bulk;
mod chunks;
mod file;
mod journal;
mod leaderboards;
mod players;
mod readers;
mod rooms;
mod runs;
mod sql;
mod wal;
mod writer;

use std::path::{self, Path, PathBuf};

use async_trait::async_trait;
use rusqlite::params;
use tempfile::TempDir;
use tokio::sync::mpsc::Sender;

use self::{journal::Tail, readers::Readers, runs::QueuedAppend, sql::Sql, writer::Writer};
use crate::{
    Achievements, Append, BarredName, Claimant, Error, Hash, LeaderboardPage, Log, Millis, Player,
    Ranking, Record, Result, RoomPart, Run, RunTime, Standing, Store, Totals, checkpoint,
    lines::{self, Lines},
    location::Access,
};

pub struct Sqlite {
    readers: Readers,
    writer: Writer,
    /// Holds the upgraded copy of an older file that may only be read.
    _scratch: Option<TempDir>,
}

impl Sqlite {
    pub async fn open(path: &Path, access: Access) -> Result<Self> {
        let path = absolute(path)?;
        blocking(move || {
            let (writer, (path, scratch)) = match access {
                Access::Read => (Writer::stopped(), file::readable(path)?),
                _ => (
                    Writer::start(file::writer(&path, access)?, file::connect(&path)?)?,
                    (path, None),
                ),
            };
            Ok(Self {
                readers: Readers::new(path),
                writer,
                _scratch: scratch,
            })
        })
        .await
    }
}

pub async fn copy(from: &Path, to: &Path) -> Result<()> {
    let (from, to) = (absolute(from)?, absolute(to)?);
    blocking(move || file::copy(&from, &to)).await
}

pub async fn check_pages(path: &Path) -> Result<()> {
    let path = absolute(path)?;
    blocking(move || file::check_pages(&path).map_err(|error| error.at(path.display()))).await
}

/// An absolute path cannot be taken for one of SQLite's `file:` addresses.
fn absolute(path: &Path) -> Result<PathBuf> {
    path::absolute(path).map_err(|error| Error::Unusable(error.to_string()))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let finished = tokio::task::spawn_blocking(work).await;
    finished.map_err(|error| Error::Unavailable(error.to_string()))?
}

/// Hands the body to a reader or the writer, with its own copies of the names in brackets.
macro_rules! on {
    ($side:expr, $method:ident, [$($name:ident),*], $body:expr) => {{
        $(let $name = $name.to_owned();)*
        $side.$method($body).await
    }};
}
macro_rules! read {
    ($store:ident, $names:tt, $body:expr) => {
        on!($store.readers, read, $names, $body)
    };
}
macro_rules! write {
    ($store:ident, $names:tt, $body:expr) => {
        on!($store.writer, write, $names, $body)
    };
}

#[async_trait]
impl Store for Sqlite {
    async fn ping(&self) -> Result<()> {
        read!(self, [], |db| {
            db.value::<u32>("SELECT count(*) FROM secrets", [])
                .map(drop)
        })
    }

    async fn ping_writes(&self) -> Result<()> {
        write!(self, [], |_, _| Ok(()))
    }

    async fn secret(&self, name: &str, fresh: [u8; 32]) -> Result<[u8; 32]> {
        write!(self, [name], move |db, _| {
            players::add_secret(db, &name, &fresh)?;
            db.value("SELECT value FROM secrets WHERE name = ?", [&name])
        })
    }

    async fn create_player(&self, player: &Player, cookie: &Hash) -> Result<()> {
        write!(self, [player, cookie], move |db, _| {
            players::add(db, &player, &[cookie], None).map(drop)
        })
    }

    async fn player(&self, id: &str) -> Result<Option<Player>> {
        read!(self, [id], move |db| players::find(db, "id = ?", id))
    }

    async fn player_by_cookie(&self, cookie: &Hash) -> Result<Option<Player>> {
        let condition = "id = (SELECT player FROM cookies WHERE hash = ?)";
        read!(self, [cookie], move |db| players::find(
            db, condition, cookie
        ))
    }

    async fn rename_player(&self, id: &str, nickname: &str) -> Result<()> {
        write!(self, [id, nickname], move |db, _| {
            players::set(db, &id, "nickname", &nickname)
        })
    }

    async fn players_after(&self, after: &str, limit: u32) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE id > ? ORDER BY id LIMIT ?";
        read!(self, [after], move |db| {
            db.all(sql, params![after, limit], players::read)
        })
    }

    async fn set_hidden(&self, id: &str, hidden: bool) -> Result<()> {
        write!(self, [id], move |db, _| runs::set_hidden(db, &id, hidden))
    }

    async fn bar_name(&self, name: &BarredName) -> Result<()> {
        let sql = "REPLACE INTO barred_names VALUES (?, ?)";
        write!(self, [name], move |db, _| {
            db.change(sql, params![name.fingerprint, name.until])
                .map(drop)
        })
    }

    async fn is_name_barred(&self, fingerprint: &Hash, now: Millis) -> Result<bool> {
        let sql = "SELECT count(*) FROM barred_names WHERE fingerprint = ? AND until > ?";
        read!(self, [fingerprint], move |db| {
            db.value(sql, params![fingerprint, now])
        })
    }

    async fn set_transfer_code(&self, id: &str, code: &Hash) -> Result<()> {
        write!(self, [id, code], move |db, _| {
            players::set(db, &id, "transfer_code", code)
        })
    }

    async fn redeem_transfer_code(&self, code: &Hash, cookie: &Hash) -> Result<Option<Player>> {
        write!(self, [code, cookie], move |db, _| {
            players::redeem(db, &code, &cookie)
        })
    }

    async fn achievements(&self, player: &str) -> Result<Achievements> {
        read!(self, [player], move |db| players::achievements(db, &player))
    }

    async fn add_achievements(&self, player: &str, added: &Achievements) -> Result<()> {
        write!(self, [player, added], move |db, _| {
            players::add_achievements(db, &player, &added).map(drop)
        })
    }

    async fn remove_player(&self, id: &str) -> Result<()> {
        write!(self, [id], move |db, journal| {
            runs::remove_player(db, journal, &id)
        })
    }

    async fn create_run(&self, run: &Run, entries: &[String]) -> Result<()> {
        let log = Lines::join(entries)?;
        write!(self, [run], move |db, _| runs::create(db, &run, &log))
    }

    async fn run(&self, id: &str) -> Result<Option<Run>> {
        let found = read!(self, [id], move |db| runs::find(db, &id))?;
        Ok(found.map(|stored| stored.run))
    }

    async fn runs(&self, ids: &[String]) -> Result<Vec<Run>> {
        let clauses = "WHERE id IN (SELECT value FROM json_each(?))";
        let ids = serde_json::Value::from(ids).to_string();
        read!(self, [], move |db| runs::select(db, clauses, [ids]))
    }

    async fn log(&self, id: &str) -> Result<Vec<String>> {
        read!(self, [id], move |db| runs::log(db, &id))
    }

    async fn stage_log(&self, id: &str, stage: u32) -> Result<Log> {
        let (log, is_whole) = read!(self, [id], move |db| runs::stage_log(
            db,
            &id,
            stage,
            &Tail::default()
        ))?;
        if is_whole {
            return Ok(log);
        }
        // The writer has the tail at hand, where a reader would search the whole journal.
        let tail = write!(self, [id], move |db, journal| journal
            .tails(db)?
            .copy(db, &id))?;
        Ok(read!(self, [id], move |db| runs::stage_log(db, &id, stage, &tail))?.0)
    }

    async fn claim(&self, id: &str, by: &Claimant, now: Millis) -> Result<(Run, Log)> {
        write!(self, [id, by], move |db, journal| runs::claim(
            db, journal, &id, &by, now
        ))
    }

    async fn claims_since(&self, since: Millis) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT id, epoch FROM runs WHERE claimed_at >= ?";
        read!(self, [], move |db| db
            .all(sql, [since], |row| row.try_into()))
    }

    async fn append(&self, append: &Append) -> Result<()> {
        lines::check_append(&append.entries)?;
        let append = QueuedAppend {
            run: append.run.clone(),
            epoch: append.epoch,
            position: append.position,
            lines: Lines::join(&append.entries)?,
            checkpoints: append
                .checkpoints
                .iter()
                .map(|it| checkpoint::write(it) + "\n")
                .collect(),
            deadline: append.deadline,
            outcome: append.outcome.clone(),
        };
        write!(self, [], move |db, journal| {
            runs::append(db, journal, &append)
        })
    }

    async fn set_run_time(&self, id: &str, time: RunTime) -> Result<()> {
        write!(self, [id], move |db, _| runs::set_time(db, &id, time))
    }

    async fn remove_run(&self, id: &str) -> Result<()> {
        write!(self, [id], move |db, journal| runs::remove(
            db, journal, &id
        ))
    }

    async fn runs_under_way(&self, player: &str) -> Result<Vec<Run>> {
        let clauses = "WHERE player = ? AND finished_at IS NULL ORDER BY started_at DESC, id DESC";
        read!(self, [player], move |db| runs::select(
            db,
            clauses,
            [player]
        ))
    }

    async fn past_runs(&self, player: &str, offset: u32, limit: u32) -> Result<Vec<Run>> {
        let clauses = "WHERE player = ? AND finished_at IS NOT NULL
                       ORDER BY finished_at DESC, id DESC LIMIT ? OFFSET ?";
        read!(self, [player], move |db| {
            runs::select(db, clauses, params![player, limit, offset])
        })
    }

    async fn totals(&self, player: &str) -> Result<Vec<Totals>> {
        read!(self, [player], move |db| runs::totals(db, &player))
    }

    async fn overdue_runs(&self, now: Millis, limit: u32) -> Result<Vec<Run>> {
        let clauses = "WHERE finished_at IS NULL AND deadline < ? ORDER BY deadline, id LIMIT ?";
        read!(self, [], move |db| {
            runs::select(db, clauses, params![now, limit])
        })
    }

    async fn runs_after(&self, after: &str, limit: u32) -> Result<Vec<Run>> {
        let clauses = "WHERE id > ? ORDER BY id LIMIT ?";
        read!(self, [after], move |db| {
            runs::select(db, clauses, params![after, limit])
        })
    }

    async fn page(&self, ranking: &Ranking, offset: u32, limit: u32) -> Result<LeaderboardPage> {
        read!(self, [ranking], move |db| {
            leaderboards::page(db, &ranking, offset, limit)
        })
    }

    async fn around(
        &self,
        ranking: &Ranking,
        player: &str,
        neighbours: u32,
    ) -> Result<Vec<Standing>> {
        read!(self, [ranking, player], move |db| {
            leaderboards::around(db, &ranking, &player, neighbours)
        })
    }

    async fn bests(&self, player: &str, period: &str) -> Result<Vec<(String, u32)>> {
        read!(self, [player, period], move |db| {
            leaderboards::bests(db, &player, &period)
        })
    }

    async fn put_room_part(&self, part: &RoomPart) -> Result<()> {
        write!(self, [part], move |db, _| rooms::put(db, &part))
    }

    async fn room_parts(&self, room: &str, prefix: &str) -> Result<Vec<RoomPart>> {
        read!(self, [room, prefix], move |db| rooms::parts(
            db, &room, &prefix
        ))
    }

    async fn room_parts_of(&self, player: &str, prefix: &str, limit: u32) -> Result<Vec<RoomPart>> {
        read!(self, [player, prefix], move |db| rooms::parts_of(
            db, &player, &prefix, limit
        ))
    }

    async fn room_stamps(&self, rooms: &[String], prefix: &str) -> Result<Vec<(String, [u32; 2])>> {
        let listed = serde_json::Value::from(rooms).to_string();
        read!(self, [prefix], move |db| rooms::stamps(
            db, &listed, &prefix
        ))
    }

    async fn prune_rooms(&self, now: Millis) -> Result<()> {
        let sql = "DELETE FROM room_parts WHERE expires_at < ?";
        write!(self, [], move |db, _| db.change(sql, [now]).map(drop))
    }

    async fn prune(&self, before: Millis) -> Result<u32> {
        write!(self, [], move |db, _| runs::prune(db, before))
    }

    async fn export(&self, sink: Sender<Record>) -> Result<()> {
        read!(self, [], move |db| bulk::export(db, &sink))
    }

    async fn import(&self, records: Vec<Record>) -> Result<u32> {
        write!(self, [], move |db, _| bulk::import(db, &records))
    }
}
