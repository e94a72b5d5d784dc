//! A room's pages, and its rounds: their mazes, walks and answers.

use axum::{
    Extension, Json,
    extract::{Path, Query, State},
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::{Html, IntoResponse, Redirect, Response},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use treadlight_game::{
    Cause, Failure, Mode, Ruleset,
    room::{Game, Round, view::RoomNews},
};
use treadlight_pages::{Language, Page, board_file::BoardFile, maze, mines, rooms as pages};
use treadlight_requests::{CONCEALED_VIEW, FILE};
use treadlight_words::query;
use utoipa::ToSchema;

use super::{rooms::Visit, visitor::Visitor};
use crate::{
    app::Shared,
    error::{Error, Refusal, Result},
    guards::Address,
    random::entropy,
    room_store, rooms,
    workers::Lane,
};

pub async fn entrance(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
    Extension(address): Extension<Address>,
    Visitor(player): Visitor,
) -> Response {
    let mut refusal = None;
    if let Some(typed) = query::list_fields(&page.query).text("code") {
        match rooms::visit(&app, typed, player.as_ref().map(|it| &*it.id), address).await {
            Ok(stored) => {
                return Redirect::to(&format!("{}/r/{}", app.hosting.root, stored.room.code))
                    .into_response();
            }
            Err(Error(failure)) => refusal = Some(failure.message(&page.language)),
        }
    }
    Html(pages::entrance(
        page,
        refusal,
        player.map(|player| player.nickname),
        entropy(),
    ))
    .into_response()
}

pub async fn lobby(visit: Visit, Extension(page): Extension<Page>) -> Html<String> {
    let nickname = visit.player.map(|player| player.nickname);
    Html(pages::lobby(
        page,
        &visit.stored.room.code,
        nickname,
        entropy(),
    ))
}

/// Whoever has nothing to play now is sent to the lobby.
pub async fn play(visit: Visit, Extension(page): Extension<Page>) -> Result<Response> {
    let (app, room) = (&visit.app, &visit.stored.room);
    let member = visit
        .player_id()
        .and_then(|player| room.member(player))
        .filter(|member| !member.removed);
    let is_open = |&(number, _): &(u32, _)| member.is_some_and(|member| !member.is_done(number));
    let Some((number, round)) = room.head.running(app.clock.read().wall).filter(is_open) else {
        return Ok(Redirect::to(&format!("{}/r/{}", app.hosting.root, room.code)).into_response());
    };
    let page = pages::racing(page, &room.code, number);
    Ok(Html(match round.game() {
        Game::Maze => maze::render(page, None, false),
        Game::Mines => {
            let ruleset = Ruleset::asked(
                Mode::Room {
                    code: room.code.clone(),
                    round: Some(number),
                },
                app.today(),
                0,
            )?;
            mines::play(page, &ruleset, &mines::Progress::default(), entropy())
        }
    })
    .into_response())
}

#[derive(Deserialize)]
pub struct Chosen {
    round: Option<u32>,
    seat: Option<u32>,
}

pub async fn replay(
    visit: Visit,
    Query(chosen): Query<Chosen>,
    Extension(page): Extension<Page>,
) -> Result<Html<String>> {
    let (room, number) = (&visit.stored.room, chosen.round.unwrap_or(0));
    ended(&visit, number)?.maze_link()?;
    let member = room
        .present()
        .find(|member| Some(member.seat) == chosen.seat)
        .ok_or_else(Failure::not_found)?;
    Ok(Html(maze::render(
        pages::replaying(page, &room.code, number, member),
        None,
        false,
    )))
}

fn begun(visit: &Visit, number: u32) -> Result<&Round> {
    let round = visit
        .stored
        .room
        .head
        .round(number)
        .ok_or_else(Failure::not_found)?;
    match visit.app.clock.read().wall < round.starts_at.min(round.ends_at) {
        true => Err(Failure::new(Cause::Conflict, "room_counting_down").into()),
        false => Ok(round),
    }
}

fn ended(visit: &Visit, number: u32) -> Result<&Round> {
    visit
        .stored
        .room
        .head
        .check_ended(number, visit.app.clock.read().wall)?;
    begun(visit, number)
}

#[derive(Serialize, ToSchema)]
pub struct RoundMaze {
    /// It has no link and no solution.
    #[schema(value_type = Object)]
    sheet: Box<RawValue>,
    /// The cells after the start.
    walk: Vec<usize>,
}

/// A round's maze, with the caller's walk so far, or after the round with that of any `seat`.
#[utoipa::path(get, path = "/api/rooms/{code}/rounds/{round}/maze", tag = "rooms", operation_id = "round_maze",
    params(("code" = String, Path), ("round" = u32, Path), ("seat" = Option<u32>, Query)), responses(
    (status = 200, description = "The maze", body = RoundMaze),
    (status = 409, description = "The round has not begun", body = Refusal),
))]
pub async fn sheet(
    Path((_, number)): Path<(String, u32)>,
    Query(chosen): Query<Chosen>,
    visit: Visit,
) -> Result<Response> {
    let (app, room) = (&visit.app, &visit.stored.room);
    let round = if chosen.seat.is_some() {
        ended(&visit, number)
    } else {
        begun(&visit, number)
    }?;
    let view = app
        .requests
        .answer(
            &CONCEALED_VIEW,
            round.maze_link()?,
            Vec::new(),
            Language::default(),
        )
        .await?;
    let seat = chosen
        .seat
        .or(room.viewer(visit.player_id()).seat)
        .unwrap_or(0);
    let (walk, _) = room_store::walk(&*app.store, &room.code, number, seat).await?;
    let sheet = serde_json::from_slice(&view.bytes).expect("a sheet is JSON");
    Ok((
        [(CACHE_CONTROL, "no-store")],
        Json(RoundMaze { sheet, walk }),
    )
        .into_response())
}

#[derive(Deserialize, ToSchema)]
pub struct Walk {
    /// Every cell stepped on since the start, in order.
    cells: Vec<usize>,
}

/// Report the caller's whole walk so far. One that reaches the goal is their finish, and answers with the room.
#[utoipa::path(post, path = "/api/rooms/{code}/rounds/{round}/walk", tag = "rooms", operation_id = "report_walk",
    params(("code" = String, Path), ("round" = u32, Path)), request_body = Walk, responses(
    (status = 200, description = "The room, or null", body = Option<RoomNews>),
    (status = 409, description = "The round is not under way", body = Refusal),
    (status = 422, description = "The walk passes through a wall", body = Refusal),
))]
pub async fn walk(
    Path((_, number)): Path<(String, u32)>,
    mut visit: Visit,
    Json(Walk { cells }): Json<Walk>,
) -> Result<Json<Option<RoomNews>>> {
    let (app, room, now) = (&visit.app, &visit.stored.room, visit.app.clock.read().wall);
    let member = room
        .member(visit.player_id().ok_or_else(Failure::no_player)?)
        .filter(|member| !member.removed);
    let (member, round) = (
        member.ok_or(Failure::new(Cause::Forbidden, "room_no_member"))?,
        begun(&visit, number)?.clone(),
    );
    if !member.is_done(number) {
        if now >= round.ends_at {
            return Err(Failure::new(Cause::Conflict, "room_round_over").into());
        }
        let maze = app
            .round_mazes
            .of(&round, &app.workers, &app.metrics)
            .await?;
        let judge = move || {
            round
                .judge_walk(&maze, &cells, now)
                .map(|attempt| (attempt, cells))
        };
        let (attempt, cells) = app.workers.run(Lane::QuickMaze, judge).await??;
        room_store::save_walk(&*app.store, room, number, member, &cells).await?;
        room_store::change_member(&*app.store, &room.code, member.seat, |member| {
            member.report(number, attempt)
        })
        .await?;
        if !attempt.is_over {
            return Ok(Json(None));
        }
        visit.stored = rooms::load(app, &room.code).await?;
    }
    Ok(Json(Some(visit.answer().await?.0)))
}

/// A round's puzzle, solved, once the round has ended.
#[utoipa::path(get, path = "/api/rooms/{code}/rounds/{round}/answer", tag = "rooms", operation_id = "round_answer",
    params(("code" = String, Path), ("round" = u32, Path)), responses(
    (status = 200, description = "The picture", content_type = "image/svg+xml"),
    (status = 403, description = "The round is running", body = Refusal),
))]
pub async fn answer(
    Path((_, number)): Path<(String, u32)>,
    visit: Visit,
    Extension(language): Extension<Language>,
) -> Result<Response> {
    let (app, round) = (&visit.app, ended(&visit, number)?);
    let svg = match round.game() {
        Game::Maze => {
            let query = format!("{}&solution=true", round.maze_link()?);
            let answer = app
                .requests
                .answer(&FILE, &query, Vec::new(), language)
                .await?;
            answer.bytes.clone()
        }
        Game::Mines => {
            let board = round.board()?;
            app.workers
                .run(Lane::Archive, move || {
                    BoardFile {
                        board: &board,
                        is_solved: true,
                        language,
                    }
                    .svg()
                })
                .await?
                .into()
        }
    };
    Ok(([(CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}
