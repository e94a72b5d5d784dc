//! One socket's conversation: hear, apply, commit, and only then answer.

use std::{future::pending, pin::pin, time::Duration};

use axum::http::StatusCode;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use treadlight_mines::{
    explain,
    run::{Action, Event, Millis, Phase, Sight},
};
use treadlight_store::{Append, Error};

use super::{
    Plan,
    line::{Gone, Heard, Line},
    result::result,
    seat::Seat,
    seating,
};
use crate::{
    app::App,
    failure::Failure,
    guards::Address,
    i18n::Language,
    wire::{Deduction, Frame, Notice, Pos, Reply, Request, RunInfo, StageInfo},
};

/// The most actions that share one commit.
const BATCH: usize = 32;
/// A commit that takes this long is announced as a failure of the store.
const SLOW_COMMIT: Duration = Duration::from_secs(2);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// After this the socket closes, and the player resumes from what was stored.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);

pub struct Session<'a> {
    app: &'a App,
    line: Line,
    player: Option<String>,
    address: Address,
    language: Language,
    seat: Option<Seat>,
    /// What the replies so far, held ones too, have shown of the seat's run.
    shown: Option<Sight>,
    slowed: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        app: &'a App,
        line: Line,
        player: Option<String>,
        address: Address,
        language: Language,
    ) -> Self {
        Self {
            app,
            line,
            player,
            address,
            language,
            seat: None,
            shown: None,
            slowed: false,
        }
    }

    pub async fn serve(mut self) {
        let mut stopping = pin!(self.app.stopping.cancelled());
        let mut alarm = pin!(sleep_until(self.line.quiet_at()));
        loop {
            // An alarm that rings early does no harm, so it is only ever brought forward.
            let due = self
                .seat
                .as_ref()
                .and_then(Seat::due)
                .map(|due| self.app.clock.instant(due));
            let next = due.map_or(self.line.quiet_at(), |due| due.min(self.line.quiet_at()));
            if alarm.is_elapsed() || next < alarm.deadline() {
                alarm.as_mut().reset(next);
            }
            let turn = tokio::select! {
                heard = self.line.hear() => self.answer(heard).await,
                () = &mut alarm => self.wake().await,
                () = ousted(self.seat.as_ref()) => Err(self.leave(Notice::TakenOver).await),
                () = &mut stopping => Err(self.leave(Notice::Restarting).await),
            };
            if turn.is_err() {
                return;
            }
        }
    }

    /// Answers a message, and with it those that have queued up behind it.
    async fn answer(&mut self, first: Result<Heard, Gone>) -> Result<(), Gone> {
        let (mut next, mut count) = (Some(first), 0);
        let mut gone = Ok(());
        while let Some(heard) = next.take() {
            match heard {
                Ok(Heard::Request(request)) => self.handle(request).await?,
                Ok(Heard::Invalid(failure)) => self.refuse(&failure),
                Ok(Heard::Nothing) => {}
                Ok(Heard::Garbled(failure)) => {
                    self.commit().await?;
                    return Err(self.line.close(&self.error(&failure)).await);
                }
                Err(Gone) => gone = Err(Gone),
            }
            count += 1;
            if count < BATCH && gone.is_ok() && self.line.must_wait_until().is_none() {
                next = self.line.hear_waiting();
            }
        }
        self.commit().await.and(gone)?;
        self.keep_pace().await
    }

    async fn handle(&mut self, request: Request) -> Result<(), Gone> {
        let handled = match request {
            Request::Act { n, blasts, action } => self.act(n, blasts, action.into()).await,
            Request::Ping => {
                self.line.hold(&Reply::Pong);
                Ok(())
            }
            // These are rare, and boxing them keeps every idle session small.
            Request::Coach => Box::pin(self.coach()).await,
            Request::Start { mode } => {
                self.commit().await?;
                Box::pin(self.sit(mode, Seating::Start)).await
            }
            Request::Resume { mode, run } => {
                self.commit().await?;
                Box::pin(self.sit(mode, Seating::Resume(run))).await
            }
        };
        if let Err(failure) = handled {
            self.refuse(&failure);
        }
        Ok(())
    }

    async fn sit(&mut self, mode: crate::mode::Mode, how: Seating) -> Result<(), Failure> {
        let (app, plan) = (self.app, Plan::asked(mode, self.app.calendar.today())?);
        (self.seat, self.shown) = (None, None);
        let seat = match (how, &self.player) {
            (Seating::Start, Some(player)) => {
                Some(seating::start(app, player, plan, self.address).await?)
            }
            (Seating::Start, None) => {
                return Err(Failure::new(StatusCode::UNAUTHORIZED, "no_player"));
            }
            (Seating::Resume(run), Some(player)) => {
                seating::resume(app, player, &plan, run.as_deref()).await?
            }
            (Seating::Resume(_), None) => None,
        };
        let Some(mut seat) = seat else {
            self.line.hold(&Reply::Idle);
            return Ok(());
        };
        let now = seat.now(app);
        seat.catch_up(app, now).await?;
        let ended_before = seat.record.outcome.is_some();
        self.seat = Some(seat);
        self.show(&[], now);
        if ended_before {
            self.hold_result().await;
        }
        Ok(())
    }

    async fn act(&mut self, n: u32, blasts_seen: u32, action: Action) -> Result<(), Failure> {
        let now = self.catch_up().await?;
        let seat = self.seat.as_mut().ok_or_else(no_run)?;
        let expected = seat.run.actions() + 1;
        // A repeat has had its effect, and keys may still be on their way when a run ends.
        if n < expected || seat.is_over() {
            return Ok(());
        }
        if n > expected {
            return Err(
                Failure::new(StatusCode::CONFLICT, "out_of_order").with("expected", expected)
            );
        }
        self.app.metrics.actions.inc();
        if action == Action::Next && seat.run.phase() == Phase::Cleared {
            Box::pin(seat.deal_next(self.app)).await?;
            let shown_at = seat.run.time();
            self.shown = None;
            self.show(&[], shown_at);
        } else {
            let events = seat.act(action, blasts_seen, now);
            self.show(&events, now);
        }
        Ok(())
    }

    async fn coach(&mut self) -> Result<(), Failure> {
        let (seat, sight) = self
            .seat
            .as_ref()
            .zip(self.shown.as_ref())
            .ok_or_else(no_run)?;
        if !seat.plan.is_practice() {
            return Err(Failure::new(StatusCode::FORBIDDEN, "no_coach"));
        }
        let (view, origin) = sight.view();
        let advice = self
            .app
            .workers
            .run_study(move || explain::safe_step(&view))
            .await?;
        self.line.hold(&Reply::Advice {
            steps: (advice.iter())
                .flat_map(|proof| Deduction::all_of(proof, origin, self.language))
                .collect(),
            step: advice.map(|proof| Pos::shifted(proof.cell, origin)),
        });
        Ok(())
    }

    async fn wake(&mut self) -> Result<(), Gone> {
        if let Err(failure) = self.catch_up().await {
            return Err(self.line.close(&self.error(&failure)).await);
        }
        self.commit().await?;
        self.line.check_pulse().await
    }

    /// Shows what time has done to the run, and returns the run's time.
    async fn catch_up(&mut self) -> Result<Millis, Failure> {
        let Some(seat) = &mut self.seat else {
            return Ok(self.app.clock.now());
        };
        let now = seat.now(self.app);
        if let Some(events) = seat.catch_up(self.app, now).await? {
            self.show(&events, now);
        }
        Ok(now)
    }

    /// Holds the reply that brings the player's picture up to date.
    fn show(&mut self, events: &[Event], now: Millis) {
        let Some(seat) = &self.seat else { return };
        let sight = seat.run.sight(now);
        let frame = Frame::between(self.shown.as_ref(), &sight, events, &seat.plan);
        self.line.hold(&match self.shown {
            Some(_) => Reply::Update { frame },
            None => Reply::View {
                run: RunInfo::of(&seat.record, &seat.plan),
                stage: StageInfo::of(&sight, &seat.plan),
                frame,
            },
        });
        self.shown = Some(sight);
    }

    /// Stores what the held replies tell of, and then sends them.
    async fn commit(&mut self) -> Result<(), Gone> {
        let app = self.app;
        while let Some(append) = self.seat.as_mut().and_then(|seat| seat.take_unsaved(app)) {
            let started = Instant::now();
            let stalled = match timeout(SLOW_COMMIT, app.store.append(&append)).await {
                Ok(Ok(())) => false,
                Ok(Err(Error::Superseded)) => return Err(self.leave(Notice::TakenOver).await),
                _ => Box::pin(self.outlast_outage(&append))
                    .await
                    .map(|()| true)?,
            };
            app.metrics
                .commit_seconds
                .observe(started.elapsed().as_secs_f64());
            let ends_run = append.outcome.is_some();
            if let Some(seat) = &mut self.seat {
                seat.saved(app, append);
                if stalled {
                    seat.forgive_wait(app);
                }
            }
            if ends_run {
                self.line.release().await?;
                Box::pin(self.hold_result()).await;
            }
        }
        self.line.release().await
    }

    /// Repeats an append until the store takes it. The actions stand, so none can be taken back.
    async fn outlast_outage(&mut self, append: &Append) -> Result<(), Gone> {
        let app = self.app;
        app.metrics.store_failures.inc();
        self.notify(Notice::StoreDown).await?;
        let retries = async {
            loop {
                match app.store.append(append).await {
                    Err(Error::Unavailable(_)) => sleep(RETRY_PAUSE).await,
                    settled => return settled,
                }
            }
        };
        match app
            .stopping
            .run_until_cancelled(timeout(LONGEST_OUTAGE, retries))
            .await
        {
            Some(Ok(Ok(()))) => self.notify(Notice::StoreBack).await,
            Some(Ok(Err(Error::Superseded))) => Err(self.leave(Notice::TakenOver).await),
            Some(Ok(Err(error))) => Err(self.line.close(&self.error(&error.into())).await),
            Some(Err(_)) | None => Err(self.leave(Notice::Restarting).await),
        }
    }

    async fn hold_result(&mut self) {
        if let Some(seat) = &self.seat
            && let Some(outcome) = &seat.record.outcome
        {
            let result = result(self.app, seat, outcome).await;
            self.line.hold(&Reply::Result { result });
        }
    }

    /// Stops reading for a while if the client is too fast, and tells it once a spell.
    async fn keep_pace(&mut self) -> Result<(), Gone> {
        self.slowed &= !self.line.is_rested();
        if let Some(until) = self.line.must_wait_until() {
            if !std::mem::replace(&mut self.slowed, true) {
                self.app.metrics.refused("too_fast");
                self.notify(Notice::TooFast).await?;
            }
            sleep_until(until).await;
        }
        Ok(())
    }

    fn refuse(&mut self, failure: &Failure) {
        self.line.hold(&self.error(failure));
    }

    fn error(&self, failure: &Failure) -> Reply {
        let (code, message) = (failure.code, failure.message(self.language));
        Reply::Error { code, message }
    }

    async fn notify(&mut self, notice: Notice) -> Result<(), Gone> {
        self.line.tell(&Reply::Notice { notice }).await
    }

    async fn leave(&mut self, notice: Notice) -> Gone {
        Box::pin(self.line.close(&Reply::Notice { notice })).await
    }
}

enum Seating {
    Start,
    Resume(Option<String>),
}

async fn ousted(seat: Option<&Seat>) {
    match seat.and_then(|seat| seat.tenure.as_ref()) {
        Some(tenure) => tenure.lost().await,
        None => pending().await,
    }
}

fn no_run() -> Failure {
    Failure::new(StatusCode::CONFLICT, "no_run")
}
