//! Rooms between the game and the store: visited, listed, settled and polled.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use futures_util::future::{join_all, try_join_all};
use treadlight_game::{
    Cause, Failure, Millis,
    room::{Attempt, Game, Member, Pace, Room, RoomClock, code, view::Listing},
};

use crate::{
    app::App,
    error::{Error, Result},
    guards::Caller,
    play::runs,
    room_store::{self, StoredRoom, TRIES, WATCHED},
    room_watch::{Racer, Snapshot},
};

/// A node that dies between a finish and its place in the room leaves that undone for this long.
const SETTLE_EVERY: Millis = 5_000;

pub fn clock(app: &App) -> RoomClock {
    app.pulse.clock(app.clock.read().wall)
}

pub async fn load(app: &App, code: &str) -> Result<StoredRoom> {
    room_store::load(&*app.store, code, app.clock.read().wall).await
}

/// The room of a code that somebody typed, if they may see it.
pub async fn visit(
    app: &App,
    typed: &str,
    player: Option<&str>,
    caller: Caller,
) -> Result<StoredRoom> {
    let found = load(app, &code::read(typed)?).await;
    match &found {
        Ok(stored) if player.is_some_and(|player| stored.room.knows(player)) => {}
        Ok(_) => app.guards.admit_code(caller, true)?,
        Err(Error(failure)) if failure.cause == Cause::NotFound => {
            app.guards.admit_code(caller, false)?
        }
        Err(_) => {}
    }
    let stored = found?;
    stored.room.check_visitor(player)?;
    Ok(stored)
}

/// The rooms that a player owns, and their homework that is still open, the newest first.
pub async fn listed(app: &App, player: &str) -> Result<Vec<Listing>> {
    let (store, now) = (&*app.store, app.clock.read().wall);
    let owned = room_store::owned(store, player, now).await?.into_iter();
    let mut joined = room_store::joined(store, player, now).await?;
    joined.retain(|(_, head)| head.pace == Pace::Own && head.is_running() && now < head.closes_at);
    let joined = (joined.into_iter()).map(|(code, head)| Listing::of(code, &head, false));
    let mut rooms = Vec::from_iter(
        owned
            .map(|(code, head)| Listing::of(code, &head, true))
            .chain(joined),
    );
    rooms.sort_by_key(|room| Reverse(room.made_at));
    Ok(rooms)
}

/// Returns the room as it is afterwards. Only what is done to the head is stored.
pub async fn change_head(
    app: &App,
    mut stored: StoredRoom,
    change: impl Fn(&mut Room, &RoomClock) -> std::result::Result<(), Failure>,
) -> Result<StoredRoom> {
    for _ in 0..TRIES {
        let before = stored.room.head.clone();
        change(&mut stored.room, &clock(app))?;
        if stored.room.head == before {
            return Ok(stored);
        }
        let is_done = room_store::put_head(&*app.store, &stored.room, stored.head_version).await?;
        stored = load(app, &stored.room.code).await?;
        if is_done {
            return Ok(stored);
        }
    }
    Err(Failure::busy().into())
}

/// Stores that a member is being sent a round's puzzle, unless they have been before.
pub async fn begin(
    app: &App,
    room: &Room,
    number: u32,
    member: &Member,
    attempt: Attempt,
) -> Result<()> {
    if member.attempt(number).is_some() {
        return Ok(());
    }
    let limit = room.head.round(number).and_then(|round| round.limit);
    if let Some(limit) = limit.filter(|_| room.head.pace == Pace::Own) {
        let until = attempt.began_at + limit;
        app.pulse.keep_until(&*app.store, &app.clock, until).await?;
    }
    room_store::record(&*app.store, room, (number, member.seat), attempt).await
}

pub async fn settled(app: &App, code: &str) -> Result<Arc<Snapshot>> {
    settle(app, load(app, code).await?).await
}

/// Takes ended runs into the room, and stores the results of rounds that are over. Safe to repeat.
pub async fn settle(app: &App, stored: StoredRoom) -> Result<Arc<Snapshot>> {
    let mut stored = take_in_runs(app, stored).await?;
    let due = stored.room.due_to_end(&clock(app));
    if !due.is_empty() {
        // Once a run is closed, no finish can come of it.
        let open = open_runs(&stored.room).into_iter();
        let ids = Vec::from_iter(open.filter(|it| due.contains(&it.1.0)).map(|it| it.0));
        for closed in join_all(ids.iter().map(|id| runs::close(app, id, Millis::MAX))).await {
            // One that cannot be read must not keep the round open.
            closed.or_else(|error| match error.0.cause {
                Cause::Unavailable => Err(error),
                _ => Ok(()),
            })?;
        }
        stored = take_in_runs(app, load(app, &stored.room.code).await?).await?;
        let end = |room: &mut Room, clock: &RoomClock| {
            due.iter().for_each(|&number| room.end_round(number, clock));
            Ok(())
        };
        stored = change_head(app, stored, end).await?;
    }
    Ok(publish(app, stored, app.clock.read().wall))
}

/// Before a player's runs are deleted, each room takes its results from them.
pub async fn settle_seats_of(app: &App, player: &str) -> Result<()> {
    for (code, head) in room_store::joined(&*app.store, player, app.clock.read().wall).await? {
        if head.is_running() {
            // A room that fails must not keep anybody from deleting their data.
            settled(app, &code).await.ok();
        }
    }
    Ok(())
}

/// By id, the runs that the room knows no end of, with their round, member and attempt.
fn open_runs(room: &Room) -> HashMap<String, (u32, &Member, Attempt)> {
    let mut runs = HashMap::new();
    let rounds = room.head.rounds();
    for (number, _) in rounds.filter(|(_, it)| it.is_open() && it.game() == Game::Mines) {
        for member in &room.members {
            if let Some(attempt) = member.attempt(number).filter(|it| !it.is_over) {
                runs.insert(room.run_id(number, member), (number, member, attempt));
            }
        }
    }
    runs
}

/// A removed member's run is left as it is, in case the removal is undone.
async fn take_in_runs(app: &App, stored: StoredRoom) -> Result<StoredRoom> {
    let (store, room) = (&*app.store, &stored.room);
    let mut open = open_runs(room);
    open.retain(|_, (_, member, _)| !member.is_removed());
    if open.is_empty() {
        return Ok(stored);
    }
    let runs = store.runs(&Vec::from_iter(open.keys().cloned())).await?;
    let (clock, mut endings) = (clock(app), Vec::new());
    for run in runs {
        if let Some(outcome) = run.outcome {
            let (number, member, attempt) = open[&run.id];
            let attempt = attempt.ended(outcome.won.then_some(outcome.finished_at), &clock);
            endings.push(room_store::record(
                store,
                room,
                (number, member.seat),
                attempt,
            ));
        }
    }
    let ended = try_join_all(endings).await?.len();
    match ended {
        0 => Ok(stored),
        _ => load(app, &room.code).await,
    }
}

fn publish(app: &App, stored: StoredRoom, settled_at: Millis) -> Arc<Snapshot> {
    let view = stored.room.view(&clock(app));
    let snapshot = Arc::new(Snapshot {
        stored,
        view,
        settled_at,
    });
    app.rooms
        .publish(&snapshot.stored.room.code, Ok(snapshot.clone()));
    snapshot
}

/// Stores the progress made on this node, and reads the watched rooms that any node has changed.
pub async fn poll(app: &App, group: usize) -> Result<()> {
    let store = &*app.store;
    let reports = app.rooms.take_reports(group);
    let report = async |((code, round, seat), progress): (Racer, u8)| {
        room_store::record_progress(store, &code, (round, seat), progress).await
    };
    join_all(reports.into_iter().map(report)).await;

    let watched = app.rooms.watched(group);
    if !watched.is_empty() {
        let codes = Vec::from_iter(watched.iter().map(|known| known.stored.room.code.clone()));
        let stamps = HashMap::<_, _>::from_iter(store.room_stamps(&codes, WATCHED).await?);
        join_all(
            watched
                .iter()
                .map(|known| refresh(app, known, stamps.get(&known.stored.room.code).copied())),
        )
        .await;
    }
    Ok(())
}

async fn refresh(app: &App, known: &Snapshot, stamp: Option<[u32; 2]>) {
    let (room, clock) = (&known.stored.room, clock(app));
    let is_due = clock.now - known.settled_at > SETTLE_EVERY || !room.due_to_end(&clock).is_empty();
    let stopped_until = clock.stopped_until().filter(|_| room.head.is_running());
    if is_due || stamp != Some(known.stored.stamp) || stopped_until != known.view.info.stopped_until
    {
        match load(app, &room.code).await {
            Ok(stored) if is_due => drop(settle(app, stored).await),
            Ok(stored) => drop(publish(app, stored, known.settled_at)),
            Err(Error(failure)) if failure.cause == Cause::NotFound => {
                app.rooms.publish(&room.code, Err(failure))
            }
            Err(_) => {}
        }
    }
}
