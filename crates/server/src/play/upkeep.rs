//! The chores that every node does by the clock.

use std::{collections::HashSet, time::Duration};

use futures_util::future::join_all;
use tokio::{
    sync::Mutex,
    time::{MissedTickBehavior, interval},
};
use treadlight_store::Millis;

use super::{seat::IDLE_TIME, seating};
use crate::{app::App, calendar, failure::Failure};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
/// A connected player's own node ends their run on time. Others leave it this long to do so.
const GRACE: Millis = 2_000;
const CLOSED_AT_ONCE: usize = 100;
/// Covers a slow poll, and nodes whose clocks differ a little.
const CLAIM_MEMORY: Millis = 10_000;

/// Runs until its future is dropped.
pub async fn keep_up(app: &App) {
    let unreadable = Mutex::default();
    tokio::join!(
        every(SECOND, || close_overdue(app, &unreadable)),
        every(SECOND, || tell_old_writers(app)),
        every(MINUTE, || async {
            app.guards.forget_idle();
            Ok(())
        }),
        every(HOUR, || prune(app)),
    );
}

/// A chore that fails has logged why, and is tried again next time.
async fn every<Done: Future<Output = Result<(), Failure>>>(
    period: Duration,
    chore: impl Fn() -> Done,
) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        chore().await.ok();
    }
}

async fn close_overdue(app: &App, unreadable: &Mutex<HashSet<String>>) -> Result<(), Failure> {
    let mut unreadable = unreadable.lock().await;
    let (before, limit) = (app.clock.now() - GRACE, CLOSED_AT_ONCE + unreadable.len());
    let mut overdue = app.store.overdue_runs(before, limit as u32).await?;
    overdue.retain(|run| !app.writers.has(&run.id) && !unreadable.contains(&run.id));
    // Side by side, so that they share commits.
    let closed = join_all(overdue.iter().map(|run| close(app, &run.id, before))).await;
    for (run, closed) in overdue.into_iter().zip(closed) {
        if closed.is_err_and(|failure| failure.code == "unreadable_run") {
            tracing::error!(
                run = run.id,
                "cannot close a run; `treadlight remove run` drops it"
            );
            unreadable.insert(run.id);
        }
    }
    Ok(())
}

async fn close(app: &App, id: &str, overdue_before: Millis) -> Result<(), Failure> {
    let seat = seating::take(app, id).await?;
    // Its player may have come back since the list was made.
    if seat.record.deadline < overdue_before {
        seating::close(app, seat).await?;
    }
    Ok(())
}

async fn tell_old_writers(app: &App) -> Result<(), Failure> {
    for (run, epoch) in app
        .store
        .claims_since(calendar::now() - CLAIM_MEMORY)
        .await?
    {
        app.writers.claimed(&run, epoch);
    }
    Ok(())
}

async fn prune(app: &App) -> Result<(), Failure> {
    while app.store.prune(app.clock.now() - IDLE_TIME).await? > 0 {}
    Ok(())
}
