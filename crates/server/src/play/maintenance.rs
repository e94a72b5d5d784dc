//! The periodic tasks that every node runs.

use std::{collections::HashSet, time::Duration};

use futures_util::future::join_all;
use tokio::{
    sync::Mutex,
    time::{Instant, MissedTickBehavior, interval, sleep},
};
use treadlight_game::{Millis, room::LONGEST_LIFE};

use super::runs;
use crate::{
    app::App,
    error::{Error, Result},
    room_watch::GROUPS,
    rooms,
};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
/// Progress is stored in one poll and read on another node in the next, all within a second.
const ROOM_POLL: Duration = Duration::from_millis(350);

/// A connected player's own node ends their run on time. Others leave it this long to do so.
const GRACE: Millis = 2_000;
/// How long the store must have taken writes before a run is closed. After an outage, that lets
/// every node store the waits that it forgave.
const RECOVERY: Duration = Duration::from_secs(4);
const CLOSED_AT_ONCE: usize = 500;
/// Covers a slow poll, and nodes whose clocks differ a little.
const CLAIM_MEMORY: Millis = 10_000;

/// Runs until its future is dropped.
pub async fn run(app: &App) {
    let unreadable = Mutex::default();
    tokio::join!(
        every(SECOND, || close_overdue(app, &unreadable)),
        every(SECOND, || tell_old_writers(app)),
        every(SECOND, || app.pulse.beat(&*app.store, &app.clock)),
        every(MINUTE, || async {
            app.guards.forget_idle();
            Ok(())
        }),
        every(HOUR, || prune(app)),
        join_all((0..GROUPS).map(|group| async move {
            sleep(ROOM_POLL * group as u32 / GROUPS as u32).await;
            every(ROOM_POLL, || rooms::poll(app, group)).await;
        })),
    );
}

/// A task that fails has logged why, and is tried again next time.
async fn every<Done: Future<Output = Result<()>>>(period: Duration, task: impl Fn() -> Done) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        task().await.ok();
    }
}

async fn close_overdue(app: &App, unreadable: &Mutex<HashSet<String>>) -> Result<()> {
    let mut unreadable = unreadable.lock().await;
    let (before, limit) = (app.clock.now() - GRACE, CLOSED_AT_ONCE + unreadable.len());
    let mut overdue = app.store.overdue_runs(before, limit as u32).await?;
    overdue.retain(|run| !app.writers.has(&run.id) && !unreadable.contains(&run.id));
    if overdue.is_empty() {
        return Ok(());
    }
    wait_for_steady_store(app).await?;
    // Side by side, so that they share commits.
    let closed = join_all(overdue.iter().map(|run| runs::close(app, &run.id, before))).await;
    for (run, closed) in overdue.into_iter().zip(closed) {
        if closed.is_err_and(|Error(failure)| failure.code == "unreadable_run") {
            tracing::error!(
                run = run.id,
                "cannot close a run; `treadlight remove run` drops it"
            );
            unreadable.insert(run.id);
        }
    }
    Ok(())
}

/// Returns once the store has taken writes for a while with no new delay, or fails.
async fn wait_for_steady_store(app: &App) -> Result<()> {
    let (mut since, mut slowest) = (Instant::now(), Duration::ZERO);
    // Where writes are slow, so are those of the other nodes.
    while since.elapsed() < RECOVERY + 2 * slowest {
        let asked = Instant::now();
        app.store.ping_writes().await?;
        if asked.elapsed() > slowest + SECOND {
            (since, slowest) = (Instant::now(), asked.elapsed());
        }
        sleep(SECOND).await;
    }
    Ok(())
}

async fn tell_old_writers(app: &App) -> Result<()> {
    for (run, epoch) in app
        .store
        .claims_since(app.clock.read().wall - CLAIM_MEMORY)
        .await?
    {
        app.writers.claimed(&run, epoch);
    }
    Ok(())
}

async fn prune(app: &App) -> Result<()> {
    app.store.prune_rooms(app.clock.read().wall).await?;
    while app.store.prune(app.clock.now() - LONGEST_LIFE).await? > 0 {}
    Ok(())
}
