//! Every route that is not in the table of `requests`. Handlers read the store and hand the rest to `game` and `pages`.

mod accepted;
mod assets;
mod hosting;
mod leaderboards;
mod localize;
mod mazes;
mod mines;
mod openapi;
mod players;
mod public_url;
mod requests;
mod room_choices;
mod rooms;
mod rounds;
mod runs;
mod seats;
mod site;
mod sockets;
#[cfg(test)]
mod tests;
mod visitor;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{get, post},
};
use tower_http::compression::{
    CompressionLayer, DefaultPredicate, Predicate, predicate::NotForContentType,
};
use treadlight_game::{Failure, Mode, puzzles};

use crate::{app::Shared, error::Error, guards};

pub fn router(app: Shared) -> Router {
    let play =
        |mode: Option<Mode>| get(move |app, page, visitor| mines::play(app, page, visitor, mode));
    Router::new()
        .route("/", get(site::home))
        .route("/about", get(site::about))
        .route("/help", get(site::help))
        .route("/me", get(site::profile))
        .route("/leaderboards", get(leaderboards::page))
        .route("/mines", play(None))
        .route("/mines/campaign", play(Some(Mode::Campaign)))
        .route("/mines/survival", play(Some(Mode::Survival)))
        .route("/mines/daily", play(Some(Mode::Daily { date: None })))
        .route("/mines/tutorial", play(Some(Mode::Tutorial)))
        .route("/mines/challenges", get(site::challenges))
        .route("/mines/challenges/{map}", get(mines::challenge))
        .route("/mines/practice", get(site::practice_form))
        .route("/mines/practice/play", get(mines::practice))
        .route("/mines/journey", get(site::journey))
        .route("/mines/journey/play", get(mines::journey))
        .route("/mines/puzzles", play(Some(Mode::PUZZLES)))
        .route("/mines/daily/past", get(mines::past_daily))
        .route("/mines/editor", get(mines::editor))
        .route("/daily", get(site::past_days))
        .route("/rooms", get(rounds::entrance))
        .route("/r/{code}", get(rounds::lobby))
        .route("/r/{code}/play", get(rounds::play))
        .route("/r/{code}/replay", get(rounds::replay))
        .route("/replays/{id}", get(runs::replay_page))
        .route("/maze", get(mazes::maker))
        .route("/maze/daily", get(mazes::daily))
        .route("/maze/print", get(mazes::print))
        .route("/embed/maze", get(mazes::maker))
        .route("/embed/mines", get(mines::embedded))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/service-worker.js", get(assets::offline))
        .route("/offline/{*path}", get(assets::offline))
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/api/openapi.json", get(openapi::describe))
        .route("/api/leaderboards/{table}", get(leaderboards::list))
        .merge(requests::router())
        .route("/api/player", get(players::show).post(players::save))
        .route("/api/player", axum::routing::delete(players::delete))
        .route("/api/player/sign-out", post(players::sign_out))
        .route("/api/player/code", post(players::make_code))
        .route("/api/player/transfer", post(players::redeem_code))
        .route(
            "/api/player/achievements",
            post(players::merge_achievements).layer(DefaultBodyLimit::max(puzzles::MAX_BYTES)),
        )
        .route("/api/rooms", get(rooms::list).post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::show))
        .route("/api/rooms/{code}/join", post(seats::join))
        .route("/api/rooms/{code}/start", post(rooms::start))
        .route("/api/rooms/{code}/rematch", post(rooms::rematch))
        .route("/api/rooms/{code}/end", post(rooms::end))
        .route("/api/rooms/{code}/settings", post(rooms::settings))
        .route(
            "/api/rooms/{code}/players/{seat}",
            post(seats::rename).delete(seats::remove),
        )
        .route("/api/rooms/{code}/players/{seat}/leave", post(seats::leave))
        .route(
            "/api/rooms/{code}/players/{seat}/restore",
            post(seats::restore),
        )
        .route("/api/rooms/{code}/results.csv", get(rooms::results))
        .route("/api/rooms/{code}/socket", get(rooms::watch))
        .route("/api/rooms/{code}/rounds/{round}/maze", get(rounds::sheet))
        .route("/api/rooms/{code}/rounds/{round}/walk", post(rounds::walk))
        .route(
            "/api/rooms/{code}/rounds/{round}/answer",
            get(rounds::answer),
        )
        .route("/api/socket", get(mines::connect))
        .route("/api/mines/picture", get(mines::picture))
        .route("/api/runs/{id}", get(runs::summary))
        .route("/api/runs/{id}/stages/{stage}", get(runs::replay))
        .route("/api/runs/{id}/stages/{stage}/review", get(runs::review))
        .route("/healthz", get(hosting::health))
        .route("/metrics", get(hosting::metrics))
        .fallback(async || Error(Failure::not_found()))
        .layer(middleware::from_fn_with_state(
            app.guards.clone(),
            guards::screen,
        ))
        .layer(middleware::from_fn_with_state(
            app.clone(),
            localize::localize,
        ))
        .layer(
            CompressionLayer::new().compress_when(
                DefaultPredicate::new().and(NotForContentType::const_new(assets::PACK)),
            ),
        )
        .with_state(app)
}
