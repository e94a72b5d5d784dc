//! `/api/rooms`: making a room, watching it, and what its owner may do.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{FromRequestParts, Path, Query, State, WebSocketUpgrade},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use treadlight_game::{
    Failure,
    room::{
        COUNTDOWN, Pace, Room, RoomClock,
        view::{Listing, RoomNews},
    },
};
use treadlight_pages::Language;
use treadlight_store::Player;
use utoipa::ToSchema;

use super::{room_choices::Choices, sockets::upgrade_to, visitor::Visitor};
use crate::{
    app::Shared,
    error::{Error, Refusal, Result},
    guards::Caller,
    play::serve_room,
    random::entropy,
    room_store::{self, StoredRoom},
    room_watch::Snapshot,
    rooms,
    workers::Lane,
};

/// The room that the path names, for a visitor who may see it.
pub struct Visit {
    pub app: Shared,
    pub stored: StoredRoom,
    pub player: Option<Player>,
    caller: Caller,
}

#[derive(Deserialize)]
struct Named {
    code: String,
}

impl FromRequestParts<Shared> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let Path(Named { code }) = Path::from_request_parts(parts, app)
            .await
            .map_err(|_| Failure::not_found())?;
        let Visitor(player) = Visitor::from_request_parts(parts, app).await?;
        let caller = *parts.extensions.get().expect("the guards have run");
        let stored = rooms::visit(
            app,
            &code,
            player.as_ref().map(|player| &*player.id),
            caller,
        )
        .await?;
        Ok(Self {
            app: app.clone(),
            stored,
            player,
            caller,
        })
    }
}

impl Visit {
    pub fn player_id(&self) -> Option<&str> {
        self.player.as_ref().map(|player| &*player.id)
    }

    fn by_owner(self) -> Result<Self> {
        self.stored
            .room
            .check_owner(self.player_id().ok_or_else(Failure::no_player)?)?;
        Ok(self)
    }

    /// Changes the head, and answers.
    async fn change(
        mut self,
        change: impl Fn(&mut Room, &RoomClock) -> std::result::Result<(), Failure>,
    ) -> Result<Json<RoomNews>> {
        self.stored = rooms::change_head(&self.app, self.stored, change).await?;
        self.answer().await
    }

    pub async fn settled(self) -> Result<Arc<Snapshot>> {
        rooms::settle(&self.app, self.stored).await
    }

    /// The whole room as it is now, which its watchers are told of too.
    pub async fn answer(self) -> Result<Json<RoomNews>> {
        let snapshot = rooms::settle(&self.app, self.stored).await?;
        let player = self.player.as_ref().map(|player| &*player.id);
        Ok(Json(snapshot.news(player, self.app.clock.read().wall)))
    }
}

#[derive(Serialize, ToSchema)]
pub struct NewRoom {
    code: String,
}

/// Make a room, owned by the caller.
#[utoipa::path(post, path = "/api/rooms", tag = "rooms", operation_id = "create_room", request_body = Choices, responses(
    (status = 200, description = "Its code", body = NewRoom),
    (status = 400, description = "The link gives no puzzle", body = Refusal),
))]
pub async fn create(
    State(app): State<Shared>,
    Extension(caller): Extension<Caller>,
    visitor: Visitor,
    Json(choices): Json<Choices>,
) -> Result<Json<NewRoom>> {
    let owner = visitor.required()?.id;
    app.guards.admit_run(caller)?;
    let head = choices.for_new_room(&app).await?;
    let code = room_store::create(&*app.store, &owner, head, entropy).await?;
    Ok(Json(NewRoom { code }))
}

/// The rooms that the caller owns, and the open homework that they have joined, the newest first.
#[utoipa::path(get, path = "/api/rooms", tag = "rooms", operation_id = "list_rooms", responses(
    (status = 200, description = "The rooms", body = Vec<Listing>),
    (status = 401, description = "No such player", body = Refusal),
))]
pub async fn list(State(app): State<Shared>, visitor: Visitor) -> Result<impl IntoResponse> {
    let rooms = rooms::listed(&app, &visitor.required()?.id).await?;
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(rooms)))
}

/// The room and its players.
#[utoipa::path(get, path = "/api/rooms/{code}", tag = "rooms", operation_id = "show_room", params(("code" = String, Path)), responses(
    (status = 200, description = "The room", body = RoomNews),
    (status = 404, description = "The code is wrong or has expired", body = Refusal),
))]
pub async fn show(visit: Visit) -> Result<impl IntoResponse> {
    Ok(([(header::CACHE_CONTROL, "no-store")], visit.answer().await?))
}

/// Start a round after a countdown, or open homework, unless a round is running. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/start", tag = "rooms", operation_id = "start_round", params(("code" = String, Path)),
    responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn start(visit: Visit) -> Result<Json<RoomNews>> {
    start_round(visit, false).await
}

/// The same, with every total back at 0.
#[utoipa::path(post, path = "/api/rooms/{code}/rematch", tag = "rooms", params(("code" = String, Path)),
    responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn rematch(visit: Visit) -> Result<Json<RoomNews>> {
    start_round(visit, true).await
}

async fn start_round(visit: Visit, is_rematch: bool) -> Result<Json<RoomNews>> {
    let mut visit = visit.by_owner()?;
    let (app, code) = (&visit.app, visit.stored.room.code.clone());
    // A round whose time is up makes way.
    let settled = rooms::settle(app, visit.stored).await?;
    let (head, mut dealt) = (&settled.stored.room.head, Vec::new());
    if !head.is_running() {
        for puzzle in head.next_puzzles() {
            let puzzle = puzzle.clone();
            dealt.push(
                app.workers
                    .run(Lane::Practice, move || puzzle.deal(entropy()))
                    .await??,
            );
        }
        if let Some(limit) = head.limit().filter(|_| head.pace == Pace::Together) {
            let until = app.clock.read().wall + 2 * COUNTDOWN + limit;
            app.pulse.keep_until(&*app.store, &app.clock, until).await?;
        }
    }
    visit.stored = rooms::load(app, &code).await?;
    (visit.change(|room, clock| room.head.start(&dealt, is_rematch, clock.now))).await
}

/// End the running round, or close homework. A round that is still counting down is called off. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/end", tag = "rooms", operation_id = "end_round", params(("code" = String, Path)),
    responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn end(visit: Visit) -> Result<Json<RoomNews>> {
    let (latest, _) = visit.stored.room.head.rounds().last().unzip();
    let end = |room: &mut Room, clock: &RoomClock| {
        room.head.end(latest.unwrap_or(0), clock);
        Ok(())
    };
    visit.by_owner()?.change(end).await
}

/// Lock the room, or change what its next rounds are. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/settings", tag = "rooms", operation_id = "room_settings", params(("code" = String, Path)),
    request_body = Choices, responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn settings(visit: Visit, Json(choices): Json<Choices>) -> Result<Json<RoomNews>> {
    let visit = visit.by_owner()?;
    let game = visit.stored.room.head.next_puzzles()[0].game;
    let settings = choices.for_room(&visit.app, game).await?;
    visit.change(|room, _| settings.apply(&mut room.head)).await
}

#[derive(Deserialize)]
pub struct Match {
    r#match: Option<usize>,
}

/// The results since the last rematch, or those of an earlier `match`, from 1. Only the owner may.
#[utoipa::path(get, path = "/api/rooms/{code}/results.csv", tag = "rooms", operation_id = "room_results",
    params(("code" = String, Path), ("match" = Option<u32>, Query)),
    responses((status = 200, description = "A row for each seat", content_type = "text/csv")))]
pub async fn results(
    visit: Visit,
    Query(Match { r#match: chosen }): Query<Match>,
    Extension(language): Extension<Language>,
) -> Result<Response> {
    let snapshot = visit.by_owner()?.settled().await?;
    let room = &snapshot.stored.room;
    let part = chosen
        .map(|number| format!("-{number}"))
        .unwrap_or_default();
    let head = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (header::CACHE_CONTROL, "no-store".into()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"room-{}{part}.csv\"", room.code),
        ),
    ];
    Ok((head, room.csv(chosen, &language)?).into_response())
}

/// A socket that sends the room, and then each change to it. See docs/rooms.md.
#[utoipa::path(get, path = "/api/rooms/{code}/socket", tag = "rooms", operation_id = "watch_room", params(("code" = String, Path)),
    responses((status = 101, description = "A WebSocket of JSON messages")))]
pub async fn watch(
    visit: Visit,
    Extension(language): Extension<Language>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let Visit {
        app,
        stored,
        player,
        caller,
    } = visit;
    let watcher = app.rooms.watch(rooms::settle(&app, stored).await?);
    upgrade_to(app, caller, upgrade, move |app, socket| async move {
        serve_room(
            &app,
            socket,
            watcher,
            player.as_ref().map(|player| &*player.id),
            language,
        )
        .await
        .ok();
    })
}
