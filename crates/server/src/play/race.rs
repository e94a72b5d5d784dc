//! A player's part in a room's round of Avoid Mines: waiting for it, and the run in it.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;
use treadlight_game::{ActiveRun, Failure, Mode, Now, Ruleset};
use treadlight_store::{self as store, Claimant};

use super::runs::{self, Opened};
use crate::{
    app::App,
    error::Result,
    guards::Address,
    room_watch::{Racer, Snapshot, Watcher},
    rooms,
};

/// For the next round that the player can play.
pub struct Waiting {
    watcher: Watcher,
    player: String,
    client: String,
}

impl Waiting {
    /// Joins the room, if the player has not yet.
    pub async fn new(
        app: &App,
        code: &str,
        player: &str,
        client: String,
        address: Address,
    ) -> Result<Self> {
        let stored = rooms::visit(app, code, Some(player), address).await?;
        let known = app
            .store
            .player(player)
            .await?
            .ok_or_else(Failure::no_player)?;
        let snapshot = rooms::settle(app, rooms::join(app, stored, &known).await?).await?;
        Ok(Self {
            watcher: app.rooms.watch(snapshot),
            player: known.id,
            client,
        })
    }

    /// Returns once that round has begun, with its number. Safe to cancel.
    pub async fn begun(&mut self, app: &App) -> Result<(Arc<Snapshot>, u32)> {
        loop {
            let (snapshot, now) = (
                self.watcher.borrow_and_update().clone()?,
                app.clock.read().wall,
            );
            let room = &snapshot.stored.room;
            // This node's copy may not show the newest member yet.
            if room.knows(&self.player) {
                room.check_visitor(Some(&self.player))?;
            }
            let may_play = |&(number, _): &(u32, _)| {
                room.member(&self.player)
                    .is_some_and(|it| !it.removed && !it.is_done(number))
            };
            let wait = match room.head.running(now).filter(may_play) {
                Some((number, round)) if now >= round.starts_at => {
                    return Ok((snapshot.clone(), number));
                }
                Some((_, round)) => Duration::from_millis((round.starts_at - now) as u64),
                None => Duration::from_secs(3600),
            };
            if let Ok(Err(_)) = timeout(wait, self.watcher.changed()).await {
                return Err(Failure::busy().into());
            }
        }
    }

    /// Everybody's clock runs from the round's start, a latecomer's too.
    pub async fn open(self, app: &App, snapshot: &Snapshot, number: u32) -> Result<Opened> {
        let (room, now) = (&snapshot.stored.room, app.clock.read());
        let round = room.head.round(number).ok_or_else(Failure::not_found)?;
        let start = Now {
            monotonic: now.monotonic - (now.wall - round.starts_at),
            wall: round.starts_at,
            ..now
        };
        let ruleset = Ruleset::asked(
            Mode::Room {
                code: room.code.clone(),
                round: Some(number),
            },
            app.today(),
            0,
        )?;
        let mut run = ActiveRun::begin(
            room.head.run_id(number, &self.player),
            ruleset,
            round.deal()?,
            start,
        );
        let first = run.take_commit().expect("a new run has its deal to store");
        let record = runs::record_of(&run, &self.player, &self.client, first.deadline, now.wall);
        match app.store.create_run(&record, &first.entries).await {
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

/// Where a run's progress is reported to, if it is a room's.
pub async fn racer(app: &App, ruleset: &Ruleset, player: &str) -> Option<Racer> {
    let (code, round) = ruleset.room.as_ref()?;
    let seat = rooms::load(app, code).await.ok()?.room.member(player)?.seat;
    Some((code.clone(), (*round)?, seat))
}
