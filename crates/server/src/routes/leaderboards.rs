//! Leaderboards: one listing, served as JSON and as a page.

use axum::{
    Extension, Json,
    extract::{Path, State},
    http::header,
    response::{Html, IntoResponse},
};
use jiff::civil::Date;
use treadlight_game::{
    Cause, Failure, Ruleset, achievements::days_up_to, daily, leaderboard::*, log,
};
use treadlight_pages::{Page, site};
use treadlight_store::{Player, Ranking, RunTime, Standing};
use treadlight_words::query;

use super::visitor::Visitor;
use crate::{
    app::{App, Shared},
    error::{Refusal, Result},
    workers::Lane,
};

const NEIGHBOURS: u32 = 2;
/// A daily run outlasts its day by minutes, or by as far as the wall clock jumped.
const MOST_DAYS_LATE: usize = 30;

pub async fn page(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
    Visitor(visitor): Visitor,
) -> Result<Html<String>> {
    let fields = query::list_fields(&page.query);
    let mut selection = Selection::read(&fields)?;
    let ruleset = Ruleset::of_leaderboard(fields.text("table").unwrap_or("campaign"), app.today())?;
    selection.per_page = USUAL_PAGE;
    let mut board = look_up(&app, &ruleset, &selection, visitor.as_ref()).await?;
    if board.page > board.pages() {
        selection.page = board.pages();
        board = look_up(&app, &ruleset, &selection, visitor.as_ref()).await?;
    }
    let other_day = selection.date.filter(|&date| date != app.today());
    let listed_day = other_day.filter(|_| board.period == Period::Today);
    let play = Ruleset::asked(ruleset.mode.clone(), listed_day.unwrap_or(app.today()), 0)?
        .path_on(app.today());
    Ok(Html(site::leaderboard::render(
        page, &ruleset, &board, other_day, &play,
    )))
}

async fn look_up(
    app: &App,
    ruleset: &Ruleset,
    selection: &Selection,
    visitor: Option<&Player>,
) -> Result<Leaderboard> {
    let Selection { page, per_page, .. } = *selection;
    let (casual, period) = (
        ruleset.day.is_some(),
        selection.period.unwrap_or(Period::usual_for(ruleset)),
    );
    let ranking = Ranking {
        table: ruleset.leaderboard.clone().unwrap_or_default(),
        period: period.key(selection.date.unwrap_or_else(|| app.today())),
    };
    let offset = (page - 1).saturating_mul(per_page);
    let mut listed = app.store.page(&ranking, offset, per_page).await?;
    let mut around = match visitor {
        Some(player) => app.store.around(&ranking, &player.id, NEIGHBOURS).await?,
        None => Vec::new(),
    };
    for standing in listed.standings.iter_mut().chain(&mut around) {
        if standing.time.is_none() {
            standing.time = time_old_run(app, standing.run.clone()).await.ok();
        }
    }
    let entry = |standing: Standing| {
        let day = casual.then(|| board_day(app, &standing)).flatten();
        Entry {
            date: day.unwrap_or_else(|| app.env.calendar.date_at(standing.finished_at)),
            closed_until: app.closed_until(day),
            you: visitor.is_some_and(|player| player.id == standing.player),
            rank: standing.rank,
            nickname: standing.nickname,
            score: standing.score,
            grade: standing.grade,
            stage: standing.stage,
            finished_at: standing.finished_at,
            time_ms: standing.time.map(|time| time.played_ms),
            too_fast: standing.time.is_some_and(|time| time.too_fast),
            replay: format!("/replays/{}", standing.run),
            run: standing.run,
        }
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

/// A run from before times were stored gets its own when it is first shown, since that takes its whole log.
async fn time_old_run(app: &App, run: String) -> Result<RunTime> {
    let entries = app.store.log(&run).await?;
    let _memory = app
        .replay_memory
        .reserve(entries.iter().map(String::len).sum())?;
    let time = app
        .workers
        .run(Lane::Archive, || log::time(entries))
        .await??;
    let store = app.store.clone();
    // Nobody waits for this, and the next reader makes up for a failure.
    tokio::spawn(async move { store.set_run_time(&run, time).await });
    Ok(time)
}

/// The day of a listed daily run. Its id follows from that day, which saves reading the run.
fn board_day(app: &App, standing: &Standing) -> Option<Date> {
    let ended = app.env.calendar.date_at(standing.finished_at);
    days_up_to(ended)
        .take(MOST_DAYS_LATE)
        .find(|&day| daily::first_attempt_id(&app.env, &standing.player, day) == standing.run)
}

/// One page of a leaderboard, with the visitor's own place in it.
#[utoipa::path(get, path = "/api/leaderboards/{table}", tag = "leaderboards", operation_id = "leaderboard",
    params(
        ("table" = String, Path, description = "`campaign`, `survival`, `daily`, or a map such as `beginner-01`"),
        Selection,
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
    Path(id): Path<String>,
    Extension(page): Extension<Page>,
) -> Result<impl IntoResponse> {
    // Programs know two codes: `paging` for a number out of range, and `bad_request` for the rest.
    let selection = Selection::read(&query::list_fields(&page.query)).map_err(|failure| {
        match failure.code {
            "paging" => failure,
            _ => Failure::new(Cause::Invalid, "bad_request")
                .with("reason", failure.message(&page.language)),
        }
    })?;
    let ruleset = Ruleset::of_leaderboard(&id, app.today())?;
    let board = look_up(&app, &ruleset, &selection, visitor.as_ref()).await?;
    Ok(([(header::CACHE_CONTROL, "private, no-cache")], Json(board)))
}
