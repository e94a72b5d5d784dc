//! Finding a player a seat: a run that they have under way, or a new one.

use axum::http::StatusCode;
use treadlight_mines::run::{Action, Entry, Run};
use treadlight_store::{self as store, Error};

use super::{
    Plan, log,
    seat::{self, Seat},
};
use crate::{app::App, calendar, daily, failure::Failure, guards::Address, secrets};

/// The run named, if it is the player's, or else theirs under way in the plan's mode.
pub async fn resume(
    app: &App,
    player: &str,
    plan: &Plan,
    run: Option<&str>,
) -> Result<Option<Seat>, Failure> {
    let named = match run {
        Some(id) => app
            .store
            .run(id)
            .await?
            .filter(|record| record.player == player),
        None => None,
    };
    let record = match named {
        Some(record) => Some(record),
        None => in_slot(app, player, plan)
            .await?
            .filter(|record| continues(record, plan)),
    };
    match record {
        Some(record) => Ok(Some(take(app, &record.id).await?)),
        None => Ok(None),
    }
}

/// A run of the same mode that is still alive is resumed, so that a double click loses nothing.
pub async fn start(app: &App, player: &str, plan: Plan, address: Address) -> Result<Seat, Failure> {
    let mut replaced = None;
    if let Some(record) = in_slot(app, player, &plan).await? {
        let mut seat = take(app, &record.id).await?;
        seat.catch_up(app, seat.now(app)).await?;
        if continues(&record, &plan) && !seat.is_over() {
            return Ok(seat);
        }
        replaced = Some(seat);
    }
    app.guards.admit_run(address)?;
    let deal = plan.deal(app, 1).await?;
    if let Some(seat) = replaced {
        close(app, seat).await?;
    }

    let first = Entry::deal(deal, app.clock.now());
    let run = Run::begin(&first).expect("a fresh deal begins a run");
    let entries = [log::write(&first)];
    let fresh_id = || secrets::id_from(secrets::fresh());
    let mut record = store::Run {
        id: (plan.day).map_or_else(fresh_id, |day| daily::first_attempt_id(app, player, day)),
        player: player.into(),
        slot: plan.slot(),
        mode: serde_json::to_string(&plan.mode).expect("a mode is plain data"),
        table: plan.mode.table(),
        started_at: calendar::now(),
        deadline: seat::deadline(&run),
        epoch: 0,
        outcome: None,
    };
    let mut created = app.store.create_run(&record, &entries).await;
    if matches!(created, Err(Error::IdTaken)) {
        (record.id, record.table) = (fresh_id(), None);
        created = app.store.create_run(&record, &entries).await;
    }
    match created {
        Ok(()) => {
            app.metrics.runs_started.inc();
            Ok(Seat::new(app, record, plan, run, entries.len()))
        }
        // Another tab started at the same moment.
        Err(Error::SlotTaken) => (resume(app, player, &plan, None).await?)
            .ok_or_else(|| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "busy")),
        Err(Error::NotFound(_)) => Err(Failure::new(StatusCode::UNAUTHORIZED, "no_player")),
        Err(error) => Err(error.into()),
    }
}

/// Becomes the writer of a run, or only a reader if it has ended.
pub async fn take(app: &App, id: &str) -> Result<Seat, Failure> {
    let (record, lines) = match app.store.claim(id, calendar::now()).await {
        Err(Error::Superseded) => {
            let record = app.store.run(id).await?.ok_or_else(Failure::not_found)?;
            (record, app.store.log(id).await?)
        }
        claimed => claimed?,
    };
    let (plan, stored) = (Plan::stored(&record)?, lines.len());
    let run = app.workers.run_game(move || log::restore(&lines)).await??;
    Ok(Seat::new(app, record, plan, run, stored))
}

/// Ends a run that its player has left, with the score that it has.
pub async fn close(app: &App, mut seat: Seat) -> Result<(), Failure> {
    let now = seat.now(app);
    seat.catch_up(app, now).await?;
    if !seat.is_over() {
        seat.act(Action::GiveUp, 0, now);
    }
    seat.save(app).await
}

async fn in_slot(app: &App, player: &str, plan: &Plan) -> Result<Option<store::Run>, Failure> {
    let slot = plan.slot();
    let under_way = app.store.runs_under_way(player).await?;
    Ok(under_way.into_iter().find(|record| record.slot == slot))
}

/// Whether a run in the plan's slot is what the plan asks for. Yesterday's daily still is.
fn continues(record: &store::Run, plan: &Plan) -> bool {
    Plan::stored(record).is_ok_and(|stored| stored.mode.path() == plan.mode.path())
}
