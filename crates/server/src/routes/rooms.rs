//! `/api/rooms`: making a room, joining it, and what its owner may do.

use axum::{
    Extension, Json,
    extract::{FromRequestParts, Path, State, WebSocketUpgrade},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use treadlight_game::{
    Failure, Millis, nickname,
    room::{Game, Head, Member, Puzzle, Room, view::RoomNews},
};
use treadlight_pages::Language;
use treadlight_store::Player;
use utoipa::ToSchema;

use super::{sockets::upgrade_to, visitor::Visitor};
use crate::{
    app::{App, Shared},
    error::{Error, Refusal, Result},
    guards::Address,
    play::{runs, serve_room},
    random::entropy,
    room_store::{self, StoredRoom},
    rooms,
    workers::Lane,
};

/// The room that the path names, for a visitor who may see it.
pub struct Visit {
    pub app: Shared,
    pub stored: StoredRoom,
    pub player: Option<Player>,
    address: Address,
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
        let address = *parts.extensions.get().expect("the guards have run");
        let stored = rooms::visit(
            app,
            &code,
            player.as_ref().map(|player| &*player.id),
            address,
        )
        .await?;
        Ok(Self {
            app: app.clone(),
            stored,
            player,
            address,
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

    async fn change(
        mut self,
        change: impl Fn(&mut Head, Millis) -> std::result::Result<(), Failure>,
    ) -> Result<Self> {
        let now = self.app.clock.read().wall;
        self.stored =
            room_store::change_head(&*self.app.store, self.stored, now, |head| change(head, now))
                .await?;
        Ok(self)
    }

    async fn reloaded(mut self) -> Result<Self> {
        self.stored = rooms::load(&self.app, &self.stored.room.code).await?;
        Ok(self)
    }

    /// The whole room as it is now, which its watchers are told of too.
    pub async fn answer(self) -> Result<Json<RoomNews>> {
        let you = self.stored.room.viewer(self.player_id());
        let snapshot = rooms::settle(&self.app, self.stored).await?;
        Ok(Json(snapshot.view.news(
            None,
            you,
            self.app.clock.read().wall,
        )))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Choices {
    game: Option<Game>,
    /// A practice link or a maze link, or its query. Each round gets a fresh seed.
    link: Option<String>,
    /// A round's time limit, from 1 to 60.
    minutes: Option<u32>,
    /// A locked room lets nobody new in.
    locked: Option<bool>,
}

impl Choices {
    async fn puzzle(&self, app: &App, otherwise: Game) -> Result<Puzzle> {
        let (game, link) = (
            self.game.unwrap_or(otherwise),
            self.link.clone().unwrap_or_default(),
        );
        Ok(app
            .workers
            .run(Lane::Practice, move || Puzzle::new(game, &link, entropy()))
            .await??)
    }

    fn apply(&self, head: &mut Head) -> std::result::Result<(), Failure> {
        head.locked = self.locked.unwrap_or(head.locked);
        self.minutes
            .map_or(Ok(()), |minutes| head.set_minutes(minutes))
    }
}

#[derive(Serialize, ToSchema)]
pub struct NewRoom {
    code: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Renaming {
    nickname: String,
}

/// Make a room, owned by the caller.
#[utoipa::path(post, path = "/api/rooms", tag = "rooms", operation_id = "create_room", request_body = Choices, responses(
    (status = 200, description = "Its code", body = NewRoom),
    (status = 400, description = "The link gives no puzzle", body = Refusal),
))]
pub async fn create(
    State(app): State<Shared>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Json(choices): Json<Choices>,
) -> Result<Json<NewRoom>> {
    let owner = visitor.required()?.id;
    app.guards.admit_run(address)?;
    let mut head = Head::new(choices.puzzle(&app, Game::Mines).await?, entropy());
    choices.apply(&mut head)?;
    let code =
        room_store::create(&*app.store, &owner, head, app.clock.read().wall, entropy).await?;
    Ok(Json(NewRoom { code }))
}

/// The room and its players.
#[utoipa::path(get, path = "/api/rooms/{code}", tag = "rooms", operation_id = "show_room", params(("code" = String, Path)), responses(
    (status = 200, description = "The room", body = RoomNews),
    (status = 404, description = "The code is wrong or has expired", body = Refusal),
))]
pub async fn show(visit: Visit) -> Result<impl IntoResponse> {
    Ok(([(header::CACHE_CONTROL, "no-store")], visit.answer().await?))
}

/// Join the room under the player's nickname.
#[utoipa::path(post, path = "/api/rooms/{code}/join", tag = "rooms", operation_id = "join_room", params(("code" = String, Path)), responses(
    (status = 200, description = "The room", body = RoomNews),
    (status = 403, description = "It is locked, or the player was removed", body = Refusal),
    (status = 409, description = "It is full", body = Refusal),
))]
pub async fn join(mut visit: Visit) -> Result<Json<RoomNews>> {
    let player = visit.player.as_ref().ok_or_else(Failure::no_player)?;
    visit.stored = rooms::join(&visit.app, visit.stored, player).await?;
    visit.answer().await
}

/// Start a round after a countdown, unless one is running. Only the owner may.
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
    let visit = visit.by_owner()?;
    let (app, room) = (&visit.app, &visit.stored.room);
    // Only the latest round is ever settled.
    rooms::settle(app, rooms::load(app, &room.code).await?).await?;
    let puzzle = room.head.puzzle.clone();
    let dealt = app
        .workers
        .run(Lane::Practice, move || puzzle.deal(entropy()))
        .await??;
    visit
        .reloaded()
        .await?
        .change(|head, now| head.start(dealt.clone(), is_rematch, now))
        .await?
        .answer()
        .await
}

/// End the running round. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/end", tag = "rooms", operation_id = "end_round", params(("code" = String, Path)),
    responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn end(visit: Visit) -> Result<Json<RoomNews>> {
    let number = visit
        .stored
        .room
        .head
        .latest()
        .map_or(0, |(number, _)| number);
    let end = |head: &mut Head, now| {
        head.end(number, now);
        Ok(())
    };
    let visit = visit.by_owner()?.change(end).await?;
    let room = &visit.stored.room;
    try_join_all(
        room.present()
            .map(|member| close_run(&visit.app, room, member)),
    )
    .await?;
    visit.answer().await
}

async fn close_run(app: &App, room: &Room, member: &Member) -> Result<()> {
    match room.head.latest() {
        Some((number, round)) if round.game() == Game::Mines && !member.is_done(number) => {
            runs::close(app, &room.head.run_id(number, &member.player), Millis::MAX).await
        }
        _ => Ok(()),
    }
}

/// Lock the room, or change what its next rounds are. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/settings", tag = "rooms", operation_id = "room_settings", params(("code" = String, Path)),
    request_body = Choices, responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn settings(visit: Visit, Json(choices): Json<Choices>) -> Result<Json<RoomNews>> {
    let visit = visit.by_owner()?;
    let puzzle = match choices.game.is_some() || choices.link.is_some() {
        true => Some(
            choices
                .puzzle(&visit.app, visit.stored.room.head.puzzle.game)
                .await?,
        ),
        false => None,
    };
    let change = |head: &mut Head, _| {
        head.puzzle = puzzle.clone().unwrap_or_else(|| head.puzzle.clone());
        choices.apply(head)
    };
    visit.change(change).await?.answer().await
}

/// Rename a player in this room. Only the owner may.
#[utoipa::path(post, path = "/api/rooms/{code}/players/{seat}", tag = "rooms", operation_id = "rename_member",
    params(("code" = String, Path), ("seat" = u32, Path)), request_body = Renaming,
    responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn rename(
    Path((_, seat)): Path<(String, u32)>,
    visit: Visit,
    Json(renaming): Json<Renaming>,
) -> Result<Json<RoomNews>> {
    let (visit, name) = (visit.by_owner()?, nickname::accept(&renaming.nickname)?);
    room_store::change_member(&*visit.app.store, &visit.stored.room.code, seat, |member| {
        member.nickname.clone_from(&name)
    })
    .await?;
    visit.reloaded().await?.answer().await
}

/// Remove a player from this room for good. Only the owner may.
#[utoipa::path(delete, path = "/api/rooms/{code}/players/{seat}", tag = "rooms", operation_id = "remove_member",
    params(("code" = String, Path), ("seat" = u32, Path)), responses((status = 200, description = "The room", body = RoomNews)))]
pub async fn remove(Path((_, seat)): Path<(String, u32)>, visit: Visit) -> Result<Json<RoomNews>> {
    let visit = visit.by_owner()?;
    let (app, room) = (&visit.app, &visit.stored.room);
    room_store::change_member(&*app.store, &room.code, seat, |member| {
        member.removed = true
    })
    .await?;
    if let Some(member) = room.members.iter().find(|member| member.seat == seat) {
        close_run(app, room, member).await?;
    }
    visit.reloaded().await?.answer().await
}

/// Every round's results. Only the owner may.
#[utoipa::path(get, path = "/api/rooms/{code}/results.csv", tag = "rooms", operation_id = "room_results", params(("code" = String, Path)),
    responses((status = 200, description = "A row for each player", content_type = "text/csv")))]
pub async fn results(visit: Visit, Extension(language): Extension<Language>) -> Result<Response> {
    let Visit { app, stored, .. } = visit.by_owner()?;
    let snapshot = rooms::settle(&app, stored).await?;
    let room = &snapshot.stored.room;
    let head = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (header::CACHE_CONTROL, "no-store".into()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"room-{}.csv\"", room.code),
        ),
    ];
    Ok((head, room.csv(&language)).into_response())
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
        address,
    } = visit;
    let watcher = app.rooms.watch(rooms::settle(&app, stored).await?);
    upgrade_to(app, address, upgrade, move |app, socket| async move {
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
