//! Leaderboards: one listing, served as JSON and as a page.

pub mod page;

use axum::{
    Json,
    extract::{Path, Query, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use serde::{Deserialize, Serialize};
use treadlight_mines::challenge;
use treadlight_store::{Millis, Player, Ranking, Standing};
use utoipa::{IntoParams, ToSchema};

use crate::{
    app::{App, Shared},
    calendar::Period,
    failure::{Failure, Refusal},
    mode::Mode,
    players::Visitor,
};

const USUAL_PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;
const NEIGHBOURS: u32 = 2;

/// Which part of a table is wanted.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Window {
    /// `all` unless the table is `daily`, whose default is `today`.
    #[param(inline)]
    period: Option<Period>,
    /// From 1.
    #[param(minimum = 1)]
    page: Option<u32>,
    /// From 1 to 100; 20 if left out.
    #[param(minimum = 1)]
    per_page: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    entries: Vec<Entry>,
    /// The visitor's entry with two neighbours on each side, or nothing if they have none.
    around: Vec<Entry>,
    /// How many players the table holds for the period.
    total: u32,
    page: u32,
    per_page: u32,
    #[schema(inline)]
    period: Period,
    /// Everybody plays the same board, so it can be scouted under a second name.
    casual: bool,
}

/// A player's best run. Equal scores rank by who finished first.
#[derive(Serialize, ToSchema)]
struct Entry {
    rank: u32,
    nickname: String,
    score: u32,
    grade: Option<String>,
    /// The stage or section reached.
    stage: u32,
    /// Milliseconds since the Unix epoch.
    #[schema(value_type = i64)]
    finished_at: Millis,
    run: String,
    /// The path of the replay's page.
    replay: String,
    /// Whether this is the visitor.
    you: bool,
}

/// The mode whose runs go on `table`.
fn mode_of(table: &str) -> Result<Mode, Failure> {
    let maps = challenge::all().iter().map(|map| Mode::Challenge {
        map: map.id.to_string(),
    });
    let mut modes = [Mode::Campaign, Mode::Survival, Mode::Daily { date: None }]
        .into_iter()
        .chain(maps);
    modes
        .find(|mode| mode.table().as_deref() == Some(table))
        .ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, "unknown_table"))
}

async fn look_up(
    app: &App,
    table: &str,
    window: &Window,
    visitor: Option<&Player>,
) -> Result<Leaderboard, Failure> {
    let casual = matches!(mode_of(table)?, Mode::Daily { .. });
    let usual_period = if casual { Period::Today } else { Period::All };
    let period = window.period.unwrap_or(usual_period);
    let (page, per_page) = (
        window.page.unwrap_or(1),
        window.per_page.unwrap_or(USUAL_PAGE),
    );
    if page == 0 || !(1..=LONGEST_PAGE).contains(&per_page) {
        return Err(Failure::new(StatusCode::BAD_REQUEST, "paging").with("limit", LONGEST_PAGE));
    }
    let ranking = Ranking {
        table: table.into(),
        period: period.key(app.calendar.today()),
    };
    let offset = (page - 1).saturating_mul(per_page);
    let listed = app.store.page(&ranking, offset, per_page).await?;
    let around = match visitor {
        Some(player) => app.store.around(&ranking, &player.id, NEIGHBOURS).await?,
        None => Vec::new(),
    };
    let entry = |standing: Standing| Entry {
        you: visitor.is_some_and(|player| player.id == standing.player),
        rank: standing.rank,
        nickname: standing.nickname,
        score: standing.score,
        grade: standing.grade,
        stage: standing.stage,
        finished_at: standing.finished_at,
        replay: format!("/replays/{}", standing.run),
        run: standing.run,
    };
    Ok(Leaderboard {
        entries: listed.standings.into_iter().map(entry).collect(),
        around: around.into_iter().map(entry).collect(),
        total: listed.total,
        page,
        per_page,
        period,
        casual,
    })
}

/// One page of a leaderboard, with the visitor's own place in it.
#[utoipa::path(get, path = "/api/leaderboards/{table}", tag = "leaderboards", operation_id = "leaderboard",
    params(
        ("table" = String, Path, description = "`campaign`, `survival`, `daily`, or a map such as `beginner-01`"),
        Window,
    ),
    responses(
        (status = 200, description = "The best run of each player, highest first", body = Leaderboard),
        (status = 400, description = "The period or the paging makes no sense", body = Refusal),
        (status = 404, description = "No such table", body = Refusal),
    ),
)]
pub async fn list(
    State(app): State<Shared>,
    Visitor(visitor): Visitor,
    Path(table): Path<String>,
    Query(window): Query<Window>,
) -> Result<impl IntoResponse, Failure> {
    let board = look_up(&app, &table, &window, visitor.as_ref()).await?;
    Ok(([(header::CACHE_CONTROL, "private, no-cache")], Json(board)))
}
