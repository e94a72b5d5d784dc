//! A room's pages, and its rounds: their mazes, walks and answers.

use std::net::SocketAddr;

use axum::{
    Extension, Json,
    extract::{ConnectInfo, Path, Query, State},
    http::{
        HeaderMap,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{Html, IntoResponse, Redirect, Response},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use treadlight_game::{
    Cause, Failure, Millis, Mode, Ruleset,
    room::{Attempt, Game, Pace, Room, Round, judge_walk, view::RoomNews},
};
use treadlight_pages::{Language, Page, board_file::BoardFile, maze, mines, rooms as pages};
use treadlight_requests::{CONCEALED_VIEW, FILE};
use treadlight_words::query;
use utoipa::ToSchema;

use super::{public_url, rooms::Visit, visitor::Visitor};
use crate::{
    app::{App, Shared},
    error::{Error, Refusal, Result},
    guards::Caller,
    random::entropy,
    room_store, rooms,
    workers::Lane,
};

pub async fn entrance(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
    Extension(caller): Extension<Caller>,
    Visitor(player): Visitor,
) -> Result<Response> {
    let (player, mut refusal) = (player.as_ref().map(|it| &*it.id), None);
    if let Some(typed) = query::list_fields(&page.query).text("code") {
        match rooms::visit(&app, typed, player, caller).await {
            Ok(stored) => return Ok(to_lobby(&app, &stored.room)),
            Err(Error(failure)) => refusal = Some(failure.message(&page.language)),
        }
    }
    let listed = match player {
        Some(player) => rooms::listed(&app, player).await?,
        None => Vec::new(),
    };
    let html = pages::entrance(page, refusal, &listed, entropy());
    Ok(([(CACHE_CONTROL, "no-store")], Html(html)).into_response())
}

fn to_lobby(app: &App, room: &Room) -> Response {
    Redirect::to(&format!("{}/r/{}", app.hosting.root, room.code)).into_response()
}

pub async fn lobby(
    State(app): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    visit: Visit,
    Extension(mut page): Extension<Page>,
) -> Html<String> {
    if let Some(root) = public_url::on_network(&app, peer, &headers) {
        page.hosting.public_url = Some(root);
    }
    let room = &visit.stored.room;
    let is_owner = visit.player_id() == Some(&room.owner);
    Html(pages::lobby(page, room, is_owner, entropy()))
}

#[derive(Deserialize)]
pub struct Chosen {
    round: Option<u32>,
    seat: Option<u32>,
}

/// Whoever has nothing to play now is sent to the lobby.
pub async fn play(
    visit: Visit,
    Query(chosen): Query<Chosen>,
    Extension(page): Extension<Page>,
) -> Result<Response> {
    let (app, room) = (&visit.app, &visit.stored.room);
    let member = visit.player_id().and_then(|player| room.member(player));
    let suits = |number: u32, _: &Round| chosen.round.is_none_or(|it| it == number);
    let turn = member.and_then(|member| room.turn(member, &rooms::clock(app), suits));
    let Some((member, (number, round))) = member.zip(turn) else {
        return Ok(to_lobby(app, room));
    };
    let page = pages::racing(page, &room.code, number);
    Ok(Html(match round.game() {
        Game::Maze => maze::render(page, None, false),
        Game::Mines => {
            let mode = Mode::Room {
                code: room.code.clone(),
                round: Some(number),
                seat: Some(member.seat),
            };
            let ruleset = Ruleset::asked(mode, app.today(), 0)?;
            mines::play(page, &ruleset, &mines::Progress::default(), entropy())
        }
    })
    .into_response())
}

pub async fn replay(
    visit: Visit,
    Query(chosen): Query<Chosen>,
    Extension(page): Extension<Page>,
) -> Result<Html<String>> {
    let (snapshot, number) = (visit.settled().await?, chosen.round.unwrap_or(0));
    let room = &snapshot.stored.room;
    ended(room, number)?.maze_link()?;
    let member = chosen.seat.and_then(|seat| room.seat(seat));
    let page = pages::replaying(page, room, number, member.ok_or_else(Failure::not_found)?);
    Ok(Html(maze::render(page, None, false)))
}

fn begun(room: &Room, number: u32, now: Millis) -> Result<&Round> {
    let round = room.head.round(number).ok_or_else(Failure::not_found)?;
    match now < round.starts_at {
        true => Err(Failure::new(Cause::Conflict, "room_counting_down").into()),
        false => Ok(round),
    }
}

fn ended(room: &Room, number: u32) -> Result<&Round> {
    room.head.check_ended(number)?;
    Ok(room.head.round(number).ok_or_else(Failure::not_found)?)
}

fn no_seat() -> Failure {
    Failure::new(Cause::Forbidden, "room_no_seat")
}

#[derive(Serialize, ToSchema)]
pub struct RoundMaze {
    /// It has no link and no solution.
    #[schema(value_type = Object)]
    sheet: Box<RawValue>,
    /// The cells after the start.
    walk: Vec<usize>,
}

/// A round's maze, with the caller's walk so far, or after the round with that of any `seat`. In homework,
/// asking for it starts the caller's clock.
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
    let (app, room, clock) = (&visit.app, &visit.stored.room, rooms::clock(&visit.app));
    let round = begun(room, number, clock.now)?;
    if chosen.seat.is_some() && round.is_open() {
        ended(&rooms::settled(app, &room.code).await?.stored.room, number)?;
    }
    let view = app
        .requests
        .answer(
            &CONCEALED_VIEW,
            round.maze_link()?,
            Vec::new(),
            Language::default(),
        )
        .await?;
    let member = visit.player_id().and_then(|player| room.member(player));
    // A race shows its maze to all at once. Homework does so only on a seat's clock.
    let is_secret = room.head.pace == Pace::Own && round.is_open() && chosen.seat.is_none();
    match member {
        Some(member) if room.may_play(number, member, &clock) => {
            let attempt = room.attempt_now(number, member, app.clock.read().wall);
            rooms::begin(app, room, number, member, attempt).await?;
        }
        None if is_secret && visit.player_id() != Some(&room.owner) => return Err(no_seat().into()),
        Some(_) | None => {}
    }
    let seat = chosen.seat.or(member.map(|it| it.seat)).unwrap_or(0);
    let (walk, _) = room_store::walk(&*app.store, &room.code, (number, seat)).await?;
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
    /// When the last step was made, on the server's clock. It counts only after an outage.
    at: Option<i64>,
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
    Json(Walk { cells, at }): Json<Walk>,
) -> Result<Json<Option<RoomNews>>> {
    let (app, room, clock) = (&visit.app, &visit.stored.room, rooms::clock(&visit.app));
    let player = visit.player_id().ok_or_else(Failure::no_player)?;
    let member = room.member(player).ok_or_else(no_seat)?;
    let (round, attempt) = (begun(room, number, clock.now)?, member.attempt(number));
    if !attempt.is_some_and(|it| it.is_over) {
        if !room.may_play(number, member, &clock) {
            return Err(Failure::new(Cause::Conflict, "room_round_over").into());
        }
        if attempt.is_none() && room.head.pace == Pace::Own {
            return Err(Failure::new(Cause::Conflict, "room_counting_down").into());
        }
        let maze = (app.round_mazes.of(round, &app.workers, &app.metrics)).await?;
        let judge = move || judge_walk(&maze, &cells).map(|judged| (judged, cells));
        let ((progress, is_over), cells) = app.workers.run(Lane::QuickMaze, judge).await??;
        let (turn, racer) = (
            (number, member.seat),
            (room.code.clone(), number, member.seat),
        );
        let mut attempt = Attempt {
            progress,
            ..room.attempt_now(number, member, clock.now)
        };
        if is_over {
            let at = app
                .rooms
                .first_finish(&racer, clock.believed(at, clock.now));
            attempt = attempt.ended(Some(at), &clock);
        }
        room_store::save_walk(&*app.store, room, turn, player, &cells).await?;
        room_store::record(&*app.store, room, turn, attempt).await?;
        if !is_over {
            return Ok(Json(None));
        }
        app.rooms.finish_stored(&racer);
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
    let (app, snapshot) = (visit.app.clone(), visit.settled().await?);
    let round = ended(&snapshot.stored.room, number)?;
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
