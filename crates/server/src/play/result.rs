//! What a player is told of a run that has ended.

use treadlight_store::{Outcome, Ranking};

use super::seat::Seat;
use crate::{app::App, calendar::Period, daily, wire::RunResult};

/// The score is already stored, so a store that fails now costs only the rank and the streak.
pub async fn result(app: &App, seat: &Seat, outcome: &Outcome) -> RunResult {
    let (record, day) = (&seat.record, seat.plan.day);
    let mut standing = None;
    if let Some(table) = record.table.clone() {
        let period = match day {
            Some(day) => Period::Today.key(day),
            None => Period::All.key(app.calendar.today()),
        };
        let around = app
            .store
            .around(&Ranking { table, period }, &record.player, 0)
            .await;
        standing = around.unwrap_or_default().pop();
    }
    let streak = match day {
        Some(day) => daily::streak(app, &record.player, day).await.ok(),
        None => None,
    };
    RunResult {
        id: record.id.clone(),
        score: outcome.score,
        grade: outcome.grade.clone(),
        stage: outcome.stage,
        won: outcome.won,
        rank: standing.as_ref().map(|standing| standing.rank),
        best: standing.is_some_and(|standing| standing.run == record.id),
        table: record.table.clone(),
        replay: format!("/replays/{}", record.id),
        closed_until: day.and_then(|day| daily::closed_until(app, day)),
        streak,
    }
}
