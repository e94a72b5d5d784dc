//! Players, who are known by a secret cookie and never sign up.

pub mod api;
mod nickname;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use treadlight_store::Player;

pub use self::nickname::{LONGEST as LONGEST_NICKNAME, suggested_nickname};
use crate::{app::Shared, cookies, failure::Failure, secrets};

const COOKIE: &str = "treadlight_player";

/// The player whose cookie came with the request, if any.
pub struct Visitor(pub Option<Player>);

impl Visitor {
    pub fn required(self) -> Result<Player, Failure> {
        self.0
            .ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, "no_player"))
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let Some(secret) = cookies::read(&parts.headers, COOKIE) else {
            return Ok(Self(None));
        };
        let player = app.store.player_by_cookie(&secrets::hash(secret)).await?;
        Ok(Self(player))
    }
}
