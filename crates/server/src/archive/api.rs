//! Who may see what of a run.

use axum::{
    Json,
    extract::{Path, State},
};
use serde::Serialize;
use treadlight_store::{Player, Run};

use super::{Ended, replay::Replay, review::Review};
use crate::{
    app::{App, Shared},
    daily,
    failure::{Failure, Refusal},
    i18n::Language,
    play::Plan,
    players::Visitor,
    wire::RunInfo,
};

#[derive(Serialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunSummary {
    run: RunInfo,
    nickname: String,
    score: u32,
    grade: Option<String>,
    /// The stage reached, or survival's section.
    stage: u32,
    won: bool,
    /// Unix milliseconds.
    finished_at: i64,
    /// How many stages have a replay.
    replays: u32,
}

/// A run that has ended.
#[utoipa::path(get, path = "/api/runs/{id}", tag = "runs", params(("id" = String, Path)), responses(
    (status = 200, description = "The run", body = RunSummary),
    (status = 404, description = "No such run has ended", body = Refusal),
))]
pub async fn summary(
    State(app): State<Shared>,
    Path(id): Path<String>,
) -> Result<Json<RunSummary>, Failure> {
    let Ended {
        record,
        outcome,
        nickname,
        plan,
    } = Ended::find(&app, &id).await?;
    Ok(Json(RunSummary {
        run: RunInfo::of(&record, &plan),
        nickname,
        score: outcome.score,
        grade: outcome.grade,
        stage: outcome.stage,
        won: outcome.won,
        finished_at: outcome.finished_at,
        replays: plan.stages().map_or(1, |_| outcome.stage),
    }))
}

/// One stage as its player saw it, frame by frame.
#[utoipa::path(get, path = "/api/runs/{id}/stages/{stage}", tag = "runs",
    params(("id" = String, Path), ("stage" = u32, Path)), responses(
    (status = 200, description = "The replay", body = Replay),
    (status = 403, description = "A daily board that is still in play", body = Refusal),
    (status = 404, description = "No such stage, or another player's run under way", body = Refusal),
))]
pub async fn replay(
    State(app): State<Shared>,
    Path((id, stage)): Path<(String, u32)>,
    Visitor(visitor): Visitor,
) -> Result<Written, Failure> {
    let (plan, lines) = open(&app, &id, visitor).await?;
    app.workers
        .run_study(move || Written::of(Replay::of(&lines, stage, &plan)?))
        .await?
}

/// The whole board of a stage that has ended, and what could have been proved at each blast.
#[utoipa::path(get, path = "/api/runs/{id}/stages/{stage}/review", tag = "runs",
    params(("id" = String, Path), ("stage" = u32, Path)), responses(
    (status = 200, description = "The review", body = Review),
    (status = 403, description = "A daily board that is still in play", body = Refusal),
    (status = 404, description = "No such stage has ended, or another player's run under way", body = Refusal),
))]
pub async fn review(
    State(app): State<Shared>,
    Path((id, stage)): Path<(String, u32)>,
    Visitor(visitor): Visitor,
    language: Language,
) -> Result<Written, Failure> {
    let (plan, lines) = open(&app, &id, visitor).await?;
    app.workers
        .run_study(move || Written::of(Review::of(&lines, stage, &plan, language)?))
        .await?
}

async fn open(
    app: &App,
    id: &str,
    visitor: Option<Player>,
) -> Result<(Plan, Vec<String>), Failure> {
    let visible =
        |run: &Run| run.outcome.is_some() || visitor.is_some_and(|player| player.id == run.player);
    let record = app
        .store
        .run(id)
        .await?
        .filter(visible)
        .ok_or_else(Failure::not_found)?;
    let plan = Plan::stored(&record)?;
    daily::refuse_if_closed(app, plan.day)?;
    Ok((plan, app.store.log(id).await?))
}

/// JSON written out by a worker, as a long replay would hold up an async thread.
pub struct Written(Vec<u8>);

impl Written {
    fn of(found: Option<impl Serialize>) -> Result<Self, Failure> {
        let value = found.ok_or_else(Failure::not_found)?;
        Ok(Self(
            serde_json::to_vec(&value).expect("a reply is plain data"),
        ))
    }
}

impl axum::response::IntoResponse for Written {
    fn into_response(self) -> axum::response::Response {
        (
            [(axum::http::header::CONTENT_TYPE, "application/json")],
            self.0,
        )
            .into_response()
    }
}
