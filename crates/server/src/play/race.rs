//! A player's part in a room's round of Avoid Mines: waiting for it, and the run in it.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;
use treadlight_game::{
    ActiveRun, Cause, Failure, Millis, Mode, Now, Ruleset,
    room::{Game, Pace, Round, SeatChange},
};
use treadlight_pages::Language;
use treadlight_store::{self as store, Claimant};

use super::runs::{self, Opened};
use crate::{
    app::App,
    error::Result,
    guards::Caller,
    room_seats,
    room_watch::{Racer, Snapshot, Watcher},
    rooms,
};

/// For the next round that the player can play.
pub struct Waiting {
    watcher: Watcher,
    player: String,
    client: String,
    /// The puzzle of homework that was asked for.
    round: Option<u32>,
}

impl Waiting {
    /// Joins the room, if the player never has.
    pub async fn new(
        app: &App,
        (code, round): &(String, Option<u32>),
        player: &str,
        client: String,
        caller: Caller,
        language: Language,
    ) -> Result<Self> {
        let stored = rooms::visit(app, code, Some(player), caller).await?;
        let snapshot = if stored.room.has_seated(player) {
            (stored.room.member(player)).ok_or(Failure::new(Cause::Forbidden, "room_no_seat"))?;
            rooms::settle(app, stored).await?
        } else {
            let known = app.store.player(player).await?;
            let known = known.ok_or_else(Failure::no_player)?;
            let name = room_seats::usual_name(app, &stored.room, &known, language)?;
            room_seats::change(app, &stored.room.code, player, SeatChange::JoinIfOut(name)).await?
        };
        Ok(Self {
            watcher: app.rooms.watch(snapshot),
            player: player.into(),
            client,
            round: *round,
        })
    }

    /// Returns once that round has begun, with its number. Safe to cancel.
    pub async fn begun(&mut self, app: &App) -> Result<(Arc<Snapshot>, u32)> {
        loop {
            let (snapshot, clock) = (self.watcher.borrow_and_update().clone()?, rooms::clock(app));
            let room = &snapshot.stored.room;
            room.check_visitor(Some(&self.player))?;
            let is_homework = room.head.pace == Pace::Own;
            let suits = |number: u32, round: &Round| {
                !is_homework || (self.round).map_or(round.game() == Game::Mines, |it| it == number)
            };
            // This node's copy may not show the newest member yet.
            let turn = (room.member(&self.player)).map(|member| room.turn(member, &clock, suits));
            let wait = match turn {
                Some(Some((number, round))) if clock.now >= round.starts_at => {
                    return Ok((snapshot.clone(), number));
                }
                Some(Some((_, round))) => {
                    Duration::from_millis((round.starts_at - clock.now) as u64)
                }
                Some(None) if is_homework && !room.head.current().is_empty() => {
                    return Err(Failure::new(Cause::Conflict, "room_nothing_left").into());
                }
                Some(None) | None => Duration::from_secs(3600),
            };
            if let Ok(Err(_)) = timeout(wait, self.watcher.changed()).await {
                return Err(Failure::busy().into());
            }
        }
    }

    pub async fn open(self, app: &App, snapshot: &Snapshot, number: u32) -> Result<Opened> {
        let (room, now) = (&snapshot.stored.room, app.clock.read());
        let found = room.head.round(number).zip(room.member(&self.player));
        let (round, member) = found.ok_or_else(Failure::not_found)?;
        let attempt = room.attempt_now(number, member, now.wall);
        let start = Now {
            monotonic: now.monotonic - (now.wall - attempt.began_at),
            wall: attempt.began_at,
            ..now
        };
        let mode = Mode::Room {
            code: room.code.clone(),
            round: Some(number),
            seat: Some(member.seat),
        };
        let (id, ruleset) = (
            room.run_id(number, member),
            Ruleset::asked(mode, app.today(), 0)?,
        );
        let mut run = ActiveRun::begin(id, ruleset, round.deal()?, start);
        let first = run.take_commit().expect("a new run has its deal to store");
        let record = runs::record_of(&run, &self.player, &self.client, first.deadline, now.wall);
        let (noted, created) = tokio::join!(
            rooms::begin(app, room, number, member, attempt),
            app.store.create_run(&record, &first.entries),
        );
        noted?;
        match created {
            Ok(()) => app.metrics.runs_started.inc(),
            Err(store::Error::IdTaken | store::Error::SlotTaken) => {
                return runs::claim(app, &record.id, Claimant::Client(self.client)).await;
            }
            Err(error) => return Err(error.into()),
        };
        run.committed(first.entries.len());
        Ok(Opened::Claimed(run, record.epoch))
    }
}

/// What a connection keeps of a run in a room.
pub struct Racing {
    pub racer: Racer,
    /// The progress last reported.
    pub reported: Option<u8>,
    /// When the page says that it made the latest action.
    pub acted_at: Option<Millis>,
}

impl Racing {
    pub fn of(ruleset: &Ruleset) -> Option<Self> {
        let Mode::Room { code, round, seat } = &ruleset.mode else {
            return None;
        };
        Some(Self {
            racer: (code.clone(), (*round)?, (*seat)?),
            reported: None,
            acted_at: None,
        })
    }
}

/// A room's run is not charged while the room's clock stands still.
pub fn forgive_outages(app: &App, run: &mut ActiveRun) {
    if run.ruleset.room.is_some() {
        run.forgive_outages(&rooms::clock(app).outages, app.clock.read(), &app.env);
    }
}

/// Whether a run that another device began is that of the player's seat now.
pub async fn has_taken_over(app: &App, run: &store::Run, player: &str) -> Result<bool> {
    let Some((code, Some(round))) = Ruleset::stored(&run.mode)?.room else {
        return Ok(false);
    };
    let room = rooms::load(app, &code).await?.room;
    Ok((room.member(player)).is_some_and(|member| room.run_id(round, member) == run.id))
}
