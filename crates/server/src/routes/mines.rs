//! The page that plays Avoid Mines in every mode, and its socket.

use axum::{
    Extension,
    extract::{Path, RawQuery, State, WebSocketUpgrade},
    http::header::CONTENT_TYPE,
    response::{Html, IntoResponse, Redirect, Response},
};
use treadlight_game::{Failure, Mode, Ruleset, daily};
use treadlight_pages::{
    Language, Page,
    board_file::BoardFile,
    mines::{self, Progress},
};
use treadlight_words::query;

use super::{sockets::upgrade_to, visitor::Visitor};
use crate::{
    achievements::streak,
    app::Shared,
    error::{Refusal, Result},
    guards::Caller,
    play::{self, Player},
    random::entropy,
    workers::Lane,
};

pub async fn journey(
    app: State<Shared>,
    page: Extension<Page>,
    visitor: Visitor,
) -> Result<Response> {
    let number = query::list_fields(&page.query)
        .text("number")
        .and_then(|text| text.parse().ok());
    play(
        app,
        page,
        visitor,
        Some(Mode::Journey {
            number: number.unwrap_or(0),
        }),
    )
    .await
}

pub async fn past_daily(
    app: State<Shared>,
    page: Extension<Page>,
    visitor: Visitor,
) -> Result<Response> {
    let date = query::list_fields(&page.query)
        .text("date")
        .unwrap_or_default()
        .into();
    play(app, page, visitor, Some(Mode::PastDaily { date })).await
}

pub async fn challenge(
    app: State<Shared>,
    page: Extension<Page>,
    visitor: Visitor,
    Path(map): Path<String>,
) -> Result<Response> {
    play(app, page, visitor, Some(Mode::Challenge { map })).await
}

/// The address always ends up holding the seed, so that it gives a friend the same board.
pub async fn practice(
    app: State<Shared>,
    page: Extension<Page>,
    visitor: Visitor,
) -> Result<Response> {
    let link = query::pairs_without(&page.query, "lang").join("&");
    let asked = Mode::Practice { link };
    let ruleset = Ruleset::asked(asked.clone(), app.today(), app.env.fresh_seed())?;
    if ruleset.mode != asked {
        return Ok(Redirect::to(&format!("{}{}", app.hosting.root, ruleset.path)).into_response());
    }
    play(app, page, visitor, Some(asked)).await
}

pub async fn embedded(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
) -> Result<Html<String>> {
    let link = page.query.clone();
    let ruleset = Ruleset::asked(Mode::Practice { link }, app.today(), app.env.fresh_seed())?;
    Ok(Html(mines::play(
        page,
        &ruleset,
        &Progress::default(),
        entropy(),
    )))
}

/// With no mode asked for, plays the latest run under way, or else the campaign.
pub async fn play(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
    Visitor(player): Visitor,
    asked: Option<Mode>,
) -> Result<Response> {
    // A run that the browser keeps has nothing to do with the player's on the server.
    let player = player.filter(|_| !mines::is_asked_locally(&page));
    let mut under_way = Vec::new();
    if let Some(player) = &player {
        let runs = app.store.runs_under_way(&player.id).await?;
        under_way.extend(runs.iter().flat_map(|run| Ruleset::stored(&run.mode)));
    }
    let latest = under_way
        .iter()
        .find(|ruleset| ruleset.is_resumed_by_default);
    let mode = asked.or(latest.map(|ruleset| ruleset.mode.clone()));
    let ruleset = Ruleset::asked(mode.unwrap_or(Mode::Campaign), app.today(), 0)?;

    ruleset.check_open(&app.env, app.clock.read().wall)?;
    let mut progress = Progress {
        resuming: under_way.iter().any(|run| run.path == ruleset.path),
        nickname: player.as_ref().map(|player| player.nickname.clone()),
        ..Progress::default()
    };
    // Whoever has played today's board comes back to that result, to share it or to play again.
    if let Some((day, player)) = ruleset.day.zip(player).filter(|_| !progress.resuming) {
        let attempt = daily::first_attempt_id(&app.env, &player.id, day);
        progress.played = app.store.run(&attempt).await?.map(|run| run.id);
        progress.streak = streak(&app, &player.id, day).await?;
    }
    Ok(Html(mines::play(page, &ruleset, &progress, entropy())).into_response())
}

/// A practice link's board as its player first sees it.
#[utoipa::path(get, path = "/api/mines/picture", tag = "runs", operation_id = "board_picture", responses(
    (status = 200, description = "The picture; the query is that of a practice link", content_type = "image/png"),
    (status = 400, description = "The link is not valid", body = Refusal),
))]
pub async fn picture(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
) -> Result<Response> {
    let ruleset = Ruleset::asked(
        Mode::Practice { link: page.query },
        app.today(),
        app.env.fresh_seed(),
    )?;
    let board = app
        .work(ruleset.deal(1, &app.env))
        .await?
        .into_board()
        .ok_or_else(Failure::not_found)?;
    let draw = move || {
        BoardFile {
            board: &board,
            is_solved: false,
            language: page.language,
        }
        .png()
    };
    let png = app.workers.run(Lane::Maze, draw).await?;
    Ok(([(CONTENT_TYPE, "image/png")], png).into_response())
}

/// The game socket. Its messages are described in docs/protocol.md.
#[utoipa::path(get, path = "/api/socket", tag = "runs", responses(
    (status = 101, description = "A WebSocket of JSON messages"),
    (status = 403, description = "Asked for by another site's page", body = Refusal),
    (status = 429, description = "Too many sockets from this address", body = Refusal),
))]
pub async fn connect(
    State(app): State<Shared>,
    Extension(caller): Extension<Caller>,
    Extension(language): Extension<Language>,
    Visitor(player): Visitor,
    RawQuery(query): RawQuery,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let player = match (query.as_deref(), player) {
        (Some("guest"), _) => Player::Guest,
        (_, Some(player)) => Player::Known(player.id),
        (_, None) => Player::Unknown,
    };
    upgrade_to(app, caller, upgrade, move |app, socket| async move {
        play::serve(&app, socket, player, caller, language).await
    })
}

pub async fn editor(Extension(page): Extension<Page>) -> Html<String> {
    Html(treadlight_pages::mines::editor(page))
}
