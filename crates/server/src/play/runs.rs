//! Runs between the game and the store: started, claimed, saved, closed and ranked.

use treadlight_game::{
    ActiveRun, Cause, Failure, Millis, Rank, Ruleset, daily, ids,
    leaderboard::Period,
    log::Log,
    opening::{KeptRun, Open, Opening},
};
use treadlight_store::{self as store, Append, Claimant, Outcome, Ranking};

use super::race;
use crate::{achievements::streak, app::App, error::Result, guards::Caller, rooms, workers::Lane};

pub enum Opened {
    /// With the epoch to write under.
    Claimed(ActiveRun, u32),
    /// It has ended, or is a guest's, so nothing more of it is stored.
    Unclaimed(ActiveRun),
    /// Another client has it.
    Elsewhere,
    Nothing,
}

/// Starts or resumes a player's run.
pub async fn open(
    app: &App,
    player: &str,
    ruleset: Ruleset,
    how: Open,
    client: String,
    caller: Caller,
) -> Result<Opened> {
    match choose(app, player, &ruleset, &how).await? {
        Opening::Continue(id) => match how {
            Open::Resume {
                reconnect: true, ..
            } => claim(app, &id, Claimant::Reconnecting(client)).await,
            _ => claim(app, &id, Claimant::Client(client)).await,
        },
        Opening::Begin { give_up } => begin(app, player, ruleset, give_up, client, caller).await,
        Opening::Nothing => Ok(Opened::Nothing),
    }
}

async fn choose(app: &App, player: &str, ruleset: &Ruleset, how: &Open) -> Result<Opening> {
    let mut named = match how.named() {
        Some(id) => app.store.run(id).await?,
        None => None,
    };
    if let Some(run) = named.as_ref().filter(|run| run.player != player)
        && (ruleset.room.is_none() || !race::has_taken_over(app, run, player).await?)
    {
        named = None;
    }
    let records = match named {
        Some(record) => vec![record],
        None => app.store.runs_under_way(player).await?,
    };
    let kept = Vec::from_iter(records.into_iter().map(|run| KeptRun {
        id: run.id,
        mode: run.mode,
        slot: run.slot,
        deadline: run.deadline,
        ended: run.outcome.is_some(),
    }));
    Ok(how.choose(ruleset, &kept, app.clock.read())?)
}

async fn begin(
    app: &App,
    player: &str,
    ruleset: Ruleset,
    give_up: Option<String>,
    client: String,
    caller: Caller,
) -> Result<Opened> {
    app.guards.admit_run(caller)?;
    let dealt = app.work(ruleset.deal(1, &app.env)).await?;
    if let Some(id) = give_up {
        close(app, &id, Millis::MAX).await?;
    }

    let (fresh_id, now) = (ids::id_from((app.env.entropy)()), app.clock.read());
    let first_attempt = (ruleset.day).map(|day| daily::first_attempt_id(&app.env, player, day));
    let mut run = ActiveRun::begin(
        first_attempt.unwrap_or(fresh_id.clone()),
        ruleset,
        dealt,
        now,
    );
    let first = run.take_commit().expect("a new run has its deal to store");
    let mut record = record_of(&run, player, &client, first.deadline, now.wall);
    let mut created = app.store.create_run(&record, &first.entries).await;
    if matches!(created, Err(store::Error::IdTaken)) {
        (record.id, record.table) = (fresh_id.clone(), None);
        (run.id, run.ranked) = (fresh_id, false);
        created = app.store.create_run(&record, &first.entries).await;
    }
    match created {
        Ok(()) => app.metrics.runs_started.inc(),
        // Another tab started at the same moment.
        Err(store::Error::SlotTaken) => {
            return match choose(app, player, &run.ruleset, &Open::Start { careful: false }).await? {
                Opening::Continue(id) => claim(app, &id, Claimant::Client(client)).await,
                _ => Err(Failure::busy().into()),
            };
        }
        Err(store::Error::NotFound(_)) => return Err(Failure::no_player().into()),
        Err(error) => return Err(error.into()),
    };
    run.committed(first.entries.len());
    run.forgive_wait(now.monotonic, app.clock.read(), &app.env);
    Ok(Opened::Claimed(run, record.epoch))
}

pub(super) fn record_of(
    run: &ActiveRun,
    player: &str,
    client: &str,
    deadline: Millis,
    started_at: Millis,
) -> store::Run {
    store::Run {
        id: run.id.clone(),
        player: player.into(),
        slot: run.ruleset.slot.clone(),
        mode: run.ruleset.mode.to_json(),
        table: run.ruleset.leaderboard.clone(),
        started_at,
        deadline,
        epoch: 0,
        client: Some(client.into()),
        outcome: None,
    }
}

pub async fn start_unstored(app: &App, ruleset: Ruleset, caller: Caller) -> Result<Opened> {
    app.guards.admit_run(caller)?;
    let (id, dealt) = (
        ids::id_from((app.env.entropy)()),
        app.work(ruleset.deal(1, &app.env)).await?,
    );
    Ok(Opened::Unclaimed(ActiveRun::begin(
        id,
        ruleset,
        dealt,
        app.clock.read(),
    )))
}

pub(super) async fn claim(app: &App, id: &str, by: Claimant) -> Result<Opened> {
    let asked = app.clock.read();
    let (record, log) = match app.store.claim(id, &by, asked.wall).await {
        Err(store::Error::Superseded) => return read_unclaimed(app, id).await,
        claimed => claimed?,
    };
    let (epoch, claimed) = (record.epoch, app.clock.read());
    let mut run = restore(app, record, log).await?;
    run.forgive_wait(asked.monotonic, claimed, &app.env);
    Ok(Opened::Claimed(run, epoch))
}

/// What became of a run that a client may not write.
pub async fn read_unclaimed(app: &App, id: &str) -> Result<Opened> {
    let removed = || Failure::new(Cause::NotFound, "run_removed");
    let record = app.store.run(id).await?.ok_or_else(removed)?;
    Ok(match record.outcome {
        Some(_) => {
            Opened::Unclaimed(restore(app, record, app.store.stage_log(id, u32::MAX).await?).await?)
        }
        None => Opened::Elsewhere,
    })
}

async fn restore(app: &App, record: store::Run, log: Log) -> Result<ActiveRun> {
    let (ruleset, now) = (Ruleset::stored(&record.mode)?, app.clock.read());
    let job = move || ActiveRun::restore(record.id, record.table.is_some(), ruleset, log, now);
    let mut run = app.workers.run(Lane::Game, job).await??;
    race::forgive_outages(app, &mut run);
    // Its stored deadline must move too, or it is closed as overdue.
    run.flush();
    Ok(run)
}

/// Ends a run with the score that it has, if its deadline is still before `overdue_before`.
pub async fn close(app: &App, id: &str, overdue_before: Millis) -> Result<()> {
    let by = Claimant::Closing(overdue_before);
    let (record, log) = match app.store.claim(id, &by, app.clock.read().wall).await {
        Err(store::Error::Superseded | store::Error::NotFound(_)) => return Ok(()),
        claimed => claimed?,
    };
    let epoch = record.epoch;
    let (mut run, now, env) = (
        restore(app, record, log).await?,
        app.clock.read(),
        app.env.clone(),
    );
    let job = move || run.close(overdue_before, now, &env).map(|()| run);
    save(app, &mut app.workers.run(Lane::Game, job).await??, epoch).await?;
    // Only now, so that the old writer finds the run ended, and not merely taken.
    app.writers.claimed(id, epoch);
    Ok(())
}

/// Commits with one try, for when no player is waiting to see it.
pub async fn save(app: &App, run: &mut ActiveRun, epoch: u32) -> Result<()> {
    if let Some(append) = next_append(app, run, epoch) {
        match app.store.append(&append).await {
            Ok(()) => appended(app, run, &append),
            Err(store::Error::Superseded) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

pub fn next_append(app: &App, run: &mut ActiveRun, epoch: u32) -> Option<Append> {
    let commit = run.take_commit()?;
    let outcome = commit.final_score.map(|ended| {
        let finished_at = app.clock.wall_time_of(ended.ended_at);
        // A daily run that ends after midnight still belongs to its own day.
        let date = (run.ruleset.day).unwrap_or_else(|| app.env.calendar.date_at(finished_at));
        Outcome {
            score: ended.score,
            grade: ended.grade,
            stage: ended.stage,
            won: ended.won,
            finished_at,
            time: run.run_time(),
            periods: Period::EVERY.map(|period| period.key(date)).into(),
        }
    });
    Some(Append {
        run: run.id.clone(),
        epoch,
        position: commit.position,
        entries: commit.entries,
        checkpoints: commit.checkpoints,
        deadline: commit.deadline,
        outcome,
    })
}

pub fn appended(app: &App, run: &mut ActiveRun, append: &Append) {
    run.committed(append.entries.len());
    if let Some(outcome) = &append.outcome {
        app.metrics.runs_ended.inc();
        tracing::debug!(run = run.id, score = outcome.score, "run ended");
    }
}

/// The score is already stored, so a store that fails now costs only the rank and the streak. A room
/// catches up by itself.
pub async fn rank(app: &App, run: &ActiveRun, player: &str) -> Rank {
    let mut rank = Rank::default();
    if let Some(table) = run.ruleset.leaderboard.clone().filter(|_| run.ranked) {
        let period =
            Period::usual_for(&run.ruleset).key(run.ruleset.day.unwrap_or_else(|| app.today()));
        let around = app
            .store
            .around(&Ranking { table, period }, player, 0)
            .await;
        if let Some(standing) = around.unwrap_or_default().pop() {
            (rank.rank, rank.best) = (Some(standing.rank), standing.run == run.id);
        }
    }
    if let Some(day) = run.ruleset.day {
        rank.streak = streak(app, player, day).await.ok();
    }
    if let Some((code, Some(number))) = &run.ruleset.room
        && let Ok(snapshot) = rooms::settled(app, code).await
    {
        let round = snapshot.stored.room.head.round(*number);
        rank.closed_until = (round.filter(|it| it.is_open())).map(|it| it.end(&rooms::clock(app)));
    }
    rank
}
