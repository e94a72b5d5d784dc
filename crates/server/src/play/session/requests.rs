//! What each request does to a session's run, and the replies that it leaves held.

use axum::http::StatusCode;
use treadlight_mines::{
    explain,
    run::{Action, Event, Millis, Phase},
};

use super::Session;
use crate::{
    failure::Failure,
    mode::Mode,
    play::{Plan, line::Gone, seating},
    wire::{Deduction, Frame, Pos, Reply, Request, RunInfo, StageInfo},
};

enum Seating {
    Start,
    Resume(Option<String>),
}

impl Session<'_> {
    pub(super) async fn handle(&mut self, request: Request) -> Result<(), Gone> {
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

    async fn sit(&mut self, mode: Mode, how: Seating) -> Result<(), Failure> {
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
        if (1..expected).contains(&n) || seat.is_over() {
            return Ok(());
        }
        if n != expected {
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
        let playing = sight.phase == Phase::Playing;
        let advise = move || playing.then(|| explain::safe_step(&view)).flatten();
        let advice = self.app.workers.run_study(advise).await?;
        self.line.hold(&Reply::Advice {
            proof: (advice.iter())
                .flat_map(|proof| Deduction::all_of(proof, origin, self.language))
                .collect(),
            step: advice.map(|proof| Pos::shifted(proof.cell, origin)),
        });
        Ok(())
    }

    /// Shows what time has done to the run, and returns the run's time.
    pub(super) async fn catch_up(&mut self) -> Result<Millis, Failure> {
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
}

fn no_run() -> Failure {
    Failure::new(StatusCode::CONFLICT, "no_run")
}
