//! The store in MongoDB, shared by any number of nodes. It needs no transactions, so a standalone
//! server will do as well as a replica set.

mod bands;
mod bulk;
mod collection;
mod database;
mod documents;
mod group_commit;
mod journal;
mod leaderboards;
mod logs;
mod players;
mod reconcile;
mod rooms;
mod runs;
mod writers;

use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::join;
use mongodb::bson::doc;
use tokio::{sync::mpsc::Sender, task::JoinHandle};

use self::{database::Database, writers::Writers};
use crate::{
    Achievements, Append, BarredName, Claimant, Error, Hash, LeaderboardPage, Log, Millis, Player,
    Ranking, Record, Result, RoomPart, Run, RunTime, Standing, Store, Totals, lines,
    location::Access,
};

/// After this long a call is `Unavailable`, though it may yet take effect.
const ANSWER_WAIT: Duration = Duration::from_secs(if cfg!(test) { 120 } else { 10 });

pub struct Mongo {
    database: Database,
    writers: Writers,
    sweeper: Option<JoinHandle<((), ())>>,
}

impl Mongo {
    pub async fn open(address: &str, access: Access) -> Result<Self> {
        let address = address.to_owned();
        let database = spawned(async move {
            let database = Database::connect(&address, access).await?;
            if access != Access::Read {
                database.sweep().await?;
            }
            Ok(database)
        })
        .await?;
        Ok(Self {
            writers: Writers::start(database.clone()),
            sweeper: (access != Access::Read).then(|| {
                tokio::spawn(join(
                    database.clone().keep_sweeping(),
                    database.clone().keep_clearing(),
                ))
            }),
            database,
        })
    }
}

impl Drop for Mongo {
    fn drop(&mut self) {
        if let Some(sweeper) = &self.sweeper {
            sweeper.abort();
        }
    }
}

/// The driver's futures must run to their end, even when the caller has gone.
async fn spawned<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    let finished = tokio::spawn(work).await;
    finished.map_err(|error| Error::Unavailable(error.to_string()))?
}

async fn spawned_with_timeout<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    let answered = tokio::time::timeout(ANSWER_WAIT, spawned(Box::pin(work))).await;
    answered.map_err(|_| Error::Unavailable("MongoDB does not answer".into()))?
}

/// Awaits a call on the database apart from the caller, with its own copies of the names in brackets.
macro_rules! call {
    ($store:ident, [$($name:ident),*], |$database:ident| $call:expr) => {{
        let $database = $store.database.clone();
        $(let $name = $name.to_owned();)*
        spawned_with_timeout(async move { $call.await }).await
    }};
}

#[async_trait]
impl Store for Mongo {
    async fn ping(&self) -> Result<()> {
        self.player("").await.map(drop)
    }

    async fn ping_writes(&self) -> Result<()> {
        call!(self, [], |db| db.touch())
    }

    async fn secret(&self, name: &str, fresh: [u8; 32]) -> Result<[u8; 32]> {
        call!(self, [name], |db| db.secret(&name, fresh))
    }

    async fn create_player(&self, player: &Player, cookie: &Hash) -> Result<()> {
        let cookies = [*cookie];
        call!(self, [player], |db| db.add_player(player, &cookies, None)).map(drop)
    }

    async fn player(&self, id: &str) -> Result<Option<Player>> {
        call!(self, [id], |db| db.find_player("_id", &id))
    }

    async fn player_by_cookie(&self, cookie: &Hash) -> Result<Option<Player>> {
        let cookie = hex::encode(cookie);
        call!(self, [], |db| db.find_player("cookies", &cookie))
    }

    async fn rename_player(&self, id: &str, nickname: &str) -> Result<()> {
        let fields = doc! { "nickname": nickname };
        call!(self, [id], |db| db.change_player(&id, fields))
    }

    async fn players_after(&self, after: &str, limit: u32) -> Result<Vec<Player>> {
        call!(self, [after], |db| db.players_after(&after, limit))
    }

    /// With no time limit, since a player may have thousands of runs.
    async fn set_hidden(&self, id: &str, hidden: bool) -> Result<()> {
        let (database, id) = (self.database.clone(), id.to_owned());
        spawned(async move { database.set_hidden(&id, hidden).await }).await
    }

    async fn bar_name(&self, name: &BarredName) -> Result<()> {
        call!(self, [name], |db| db.bar_name(name))
    }

    async fn is_name_barred(&self, fingerprint: &Hash, now: Millis) -> Result<bool> {
        call!(self, [fingerprint], |db| db
            .is_name_barred(fingerprint, now))
    }

    async fn set_transfer_code(&self, id: &str, code: &Hash) -> Result<()> {
        let fields = doc! { "transfer_code": hex::encode(code) };
        call!(self, [id], |db| db.change_player(&id, fields))
    }

    async fn redeem_transfer_code(&self, code: &Hash, cookie: &Hash) -> Result<Option<Player>> {
        call!(self, [code, cookie], |db| db.redeem(code, cookie))
    }

    async fn achievements(&self, player: &str) -> Result<Achievements> {
        call!(self, [player], |db| db.achievements(&player))
    }

    async fn add_achievements(&self, player: &str, added: &Achievements) -> Result<()> {
        call!(self, [player, added], |db| db
            .add_achievements(&player, &added))
        .map(drop)
    }

    async fn remove_player(&self, id: &str) -> Result<()> {
        call!(self, [id], |db| db.remove_player(&id))
    }

    async fn create_run(&self, run: &Run, entries: &[String]) -> Result<()> {
        lines::check(entries)?;
        let run = call!(self, [run, entries], |db| db.create_run(run, entries))?;
        self.writers.begin(&run).await;
        Ok(())
    }

    async fn run(&self, id: &str) -> Result<Option<Run>> {
        let filter = runs::not_removed(id);
        Ok(call!(self, [], |db| db.find_run(filter))?.map(Run::from))
    }

    async fn runs(&self, ids: &[String]) -> Result<Vec<Run>> {
        let filter = doc! { "_id": { "$in": ids }, "state": { "$ne": "removed" } };
        call!(self, [], |db| db.list_runs(filter, doc! {}, 0, u32::MAX))
    }

    async fn log(&self, id: &str) -> Result<Vec<String>> {
        call!(self, [id], |db| db.log(&id))
    }

    async fn stage_log(&self, id: &str, stage: u32) -> Result<Log> {
        call!(self, [id], |db| db.stage_log(&id, stage))
    }

    async fn claim(&self, id: &str, by: &Claimant, now: Millis) -> Result<(Run, Log)> {
        let (run, log) = call!(self, [id, by], |db| db.claim(&id, &by, now))?;
        self.writers.begin(&run).await;
        Ok((run.into(), log))
    }

    async fn claims_since(&self, since: Millis) -> Result<Vec<(String, u32)>> {
        call!(self, [], |db| db.claims_since(since))
    }

    async fn append(&self, append: &Append) -> Result<()> {
        lines::check_append(&append.entries)?;
        self.writers.append(append).await?;
        let id = &append.run;
        if append.outcome.is_some() {
            return call!(self, [id], |db| db.reconcile_ended(&id));
        }
        Ok(())
    }

    async fn set_run_time(&self, id: &str, time: RunTime) -> Result<()> {
        call!(self, [id], |db| db.set_run_time(&id, time))
    }

    async fn remove_run(&self, id: &str) -> Result<()> {
        let removed = call!(self, [id], |db| db.remove_run(&id))?;
        removed.then_some(()).ok_or(Error::NotFound("run"))
    }

    async fn runs_under_way(&self, player: &str) -> Result<Vec<Run>> {
        call!(self, [player], |db| db.runs_under_way(&player))
    }

    async fn past_runs(&self, player: &str, offset: u32, limit: u32) -> Result<Vec<Run>> {
        let filter = doc! { "player": player, "state": "ended" };
        let order = doc! { "outcome.finished_at": -1, "_id": -1 };
        call!(self, [], |db| db.list_runs(filter, order, offset, limit))
    }

    async fn totals(&self, player: &str) -> Result<Vec<Totals>> {
        call!(self, [player], |db| db.totals(&player))
    }

    async fn overdue_runs(&self, now: Millis, limit: u32) -> Result<Vec<Run>> {
        call!(self, [], |db| db.overdue_runs(now, limit))
    }

    async fn runs_after(&self, after: &str, limit: u32) -> Result<Vec<Run>> {
        let filter = doc! { "_id": { "$gt": after }, "state": { "$ne": "removed" } };
        let order = doc! { "_id": 1 };
        call!(self, [], |db| db.list_runs(filter, order, 0, limit))
    }

    async fn page(&self, ranking: &Ranking, offset: u32, limit: u32) -> Result<LeaderboardPage> {
        call!(self, [ranking], |db| db.page(&ranking, offset, limit))
    }

    async fn around(
        &self,
        ranking: &Ranking,
        player: &str,
        neighbours: u32,
    ) -> Result<Vec<Standing>> {
        call!(self, [ranking, player], |db| {
            db.around(&ranking, &player, neighbours)
        })
    }

    async fn bests(&self, player: &str, period: &str) -> Result<Vec<(String, u32)>> {
        call!(self, [player, period], |db| db.bests(&player, &period))
    }

    async fn put_room_part(&self, part: &RoomPart) -> Result<()> {
        call!(self, [part], |db| db.put_room_part(&part))
    }

    async fn room_parts(&self, room: &str, prefix: &str) -> Result<Vec<RoomPart>> {
        call!(self, [room, prefix], |db| db.room_parts(&room, &prefix))
    }

    async fn room_parts_of(&self, player: &str, prefix: &str, limit: u32) -> Result<Vec<RoomPart>> {
        call!(self, [player, prefix], |db| db
            .room_parts_of(&player, &prefix, limit))
    }

    async fn room_stamps(&self, rooms: &[String], prefix: &str) -> Result<Vec<(String, [u32; 2])>> {
        call!(self, [rooms, prefix], |db| db.room_stamps(&rooms, &prefix))
    }

    async fn prune_rooms(&self, now: Millis) -> Result<()> {
        call!(self, [], |db| db.prune_rooms(now))
    }

    async fn prune(&self, before: Millis) -> Result<u32> {
        call!(self, [], |db| db.prune(before))
    }

    async fn export(&self, sink: Sender<Record>) -> Result<()> {
        let database = self.database.clone();
        spawned(async move { database.export(sink).await }).await
    }

    async fn import(&self, records: Vec<Record>) -> Result<u32> {
        let database = self.database.clone();
        spawned(async move { database.import(records).await }).await
    }
}
