//! `/api/player`: becoming a player, moving to another device, and leaving.

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::IntoResponse,
};
use serde::{Deserialize, Serialize};
use treadlight_game::{Cause, Failure, achievements::Achievements, ids, nickname};
use treadlight_pages::Language;
use treadlight_store::{Hash, Player};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::visitor::Visitor;
use crate::{
    achievements,
    app::{App, Shared},
    cookies,
    error::{Refusal, Result},
    guards::Caller,
    names::{self, NameFilter},
    random::entropy,
    rooms,
};

/// Five bits each: 100 bits cannot be guessed, even from a copy of the database.
const CODE_LENGTH: usize = 20;
const CODE_GROUP: usize = 4;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// Up to 20 characters as people see them, in any script.
    nickname: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Transfer {
    /// Case, spaces and dashes do not matter.
    code: String,
}

/// Who the cookie stands for.
#[utoipa::path(get, path = "/api/player", tag = "players", operation_id = "show_player", responses(
    (status = 200, description = "The player", body = Profile),
    (status = 401, description = "No such player", body = Refusal),
))]
pub async fn show(
    State(app): State<Shared>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    let nickname = visitor.required()?.nickname;
    let private = [(header::CACHE_CONTROL, "no-store")];
    // Every start of a run asks, so the cookie of anyone who keeps playing never runs out.
    let renewed = set_cookie(
        &app,
        &headers,
        cookies::read(&headers, cookies::PLAYER).as_deref(),
    );
    Ok((private, renewed, Json(Profile { nickname })))
}

/// Create a player, or rename the one that the cookie stands for.
#[utoipa::path(post, path = "/api/player", tag = "players", operation_id = "save_player", request_body = Profile, responses(
    (status = 200, description = "The nickname as stored. Sets the cookie `treadlight_player`.", body = Profile),
    (status = 422, description = "The nickname was refused", body = Refusal),
))]
pub async fn save(
    State(app): State<Shared>,
    Extension(caller): Extension<Caller>,
    Visitor(known): Visitor,
    headers: HeaderMap,
    Json(profile): Json<Profile>,
) -> Result<impl IntoResponse> {
    let nickname = nickname::accept(&profile.nickname)?;
    // Whoever has a name keeps it, whatever has been added to the filter since.
    if known.as_ref().is_none_or(|it| it.nickname != nickname) {
        check_name(&app, &nickname).await?;
    }
    let secret = match known.zip(cookies::read(&headers, cookies::PLAYER)) {
        Some((player, secret)) => {
            if player.nickname != nickname {
                app.store.rename_player(&player.id, &nickname).await?;
            }
            secret
        }
        None => {
            app.guards.admit_player(caller)?;
            let secret = ids::base32(&entropy());
            let player = Player {
                id: ids::id_from(entropy()),
                nickname: nickname.clone(),
                created_at: app.clock.read().wall,
                hidden: false,
            };
            let cookie = ids::hash(&secret);
            app.store.create_player(&player, &cookie).await?;
            app.guards.recognise(cookie, &player.id);
            secret
        }
    };
    let cookie = set_cookie(&app, &headers, Some(&secret));
    Ok((cookie, Json(Profile { nickname })))
}

async fn check_name(app: &App, name: &str) -> Result<()> {
    app.names.check(name)?;
    let (fingerprint, now) = (NameFilter::fingerprint(name), app.clock.read().wall);
    match !Language::suggests(name) && app.store.is_name_barred(&fingerprint, now).await? {
        true => Err(names::refused().into()),
        false => Ok(()),
    }
}

/// Add to the player's medals, streak days and puzzle attempts, and get them all. A visitor who is no player has none.
#[utoipa::path(post, path = "/api/player/achievements", tag = "players", request_body = Object,
    responses((status = 200, description = "Bits by name, as in docs/formats.md", body = Object)))]
pub async fn merge_achievements(
    State(app): State<Shared>,
    Visitor(player): Visitor,
    Json(given): Json<Achievements>,
) -> Result<Json<Achievements>> {
    Ok(Json(match player {
        Some(player) => achievements::exchange(&app, &player, given).await?,
        None => Achievements::new(),
    }))
}

/// Delete the player with all their runs and standings.
#[utoipa::path(delete, path = "/api/player", tag = "players", operation_id = "delete_player", responses(
    (status = 204, description = "Deleted"),
    (status = 401, description = "No such player", body = Refusal),
))]
pub async fn delete(
    State(app): State<Shared>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    let player = visitor.required()?.id;
    rooms::settle_seats_of(&app, &player).await?;
    app.store.remove_player(&player).await?;
    Ok((StatusCode::NO_CONTENT, set_cookie(&app, &headers, None)))
}

/// Forget the player on this device only. A private code brings them back.
#[utoipa::path(post, path = "/api/player/sign-out", tag = "players", responses(
    (status = 204, description = "Removes the cookie `treadlight_player`"),
))]
pub async fn sign_out(State(app): State<Shared>, headers: HeaderMap) -> impl IntoResponse {
    (StatusCode::NO_CONTENT, set_cookie(&app, &headers, None))
}

/// Make a private code that carries the player to another device. It replaces any earlier one.
#[utoipa::path(post, path = "/api/player/code", tag = "players", responses(
    (status = 200, description = "The code, which is shown only this once", body = Transfer),
    (status = 401, description = "No such player", body = Refusal),
))]
pub async fn make_code(State(app): State<Shared>, visitor: Visitor) -> Result<Json<Transfer>> {
    let player = visitor.required()?;
    let bytes = entropy();
    let groups = bytes[..CODE_LENGTH].chunks(CODE_GROUP).map(ids::base32);
    let code = groups.collect::<Vec<_>>().join("-").to_uppercase();
    let hash = hash_of_code(&code)?;
    app.store.set_transfer_code(&player.id, &hash).await?;
    Ok(Json(Transfer { code }))
}

/// Become the player whose private code this is.
#[utoipa::path(post, path = "/api/player/transfer", tag = "players", request_body = Transfer, responses(
    (status = 200, description = "The player. Sets the cookie `treadlight_player`.", body = Profile),
    (status = 422, description = "The code is mistyped or unknown", body = Refusal),
))]
pub async fn redeem_code(
    State(app): State<Shared>,
    headers: HeaderMap,
    Json(transfer): Json<Transfer>,
) -> Result<impl IntoResponse> {
    let secret = ids::base32(&entropy());
    let (code, cookie) = (hash_of_code(&transfer.code)?, ids::hash(&secret));
    let Some(Player { nickname, .. }) = app.store.redeem_transfer_code(&code, &cookie).await?
    else {
        return Err(Failure::new(Cause::Unusable, "code_unknown").into());
    };
    let cookie = set_cookie(&app, &headers, Some(&secret));
    Ok((cookie, Json(Profile { nickname })))
}

/// Reads a code as people type it: any case or width, any separators, and O, I or L for 0 and 1.
fn hash_of_code(typed: &str) -> Result<Hash> {
    let signs = typed.nfkc().filter(|it| it.is_alphanumeric());
    let code: String = signs
        .map(|sign| match sign.to_ascii_lowercase() {
            'o' => '0',
            'i' | 'l' => '1',
            other => other,
        })
        .collect();
    match code.chars().count() {
        CODE_LENGTH => Ok(ids::hash(code)),
        length => Err(Failure::new(Cause::Unusable, "code_length")
            .with("length", length)
            .with("expected", CODE_LENGTH)
            .into()),
    }
}

/// `None` removes the cookie.
fn set_cookie(app: &App, request: &HeaderMap, secret: Option<&str>) -> [(HeaderName, String); 1] {
    let cookie = cookies::new(app, cookies::PLAYER, secret)
        .http_only(true)
        .secure(cookies::is_https(request));
    [(header::SET_COOKIE, cookie.to_string())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_the_same_however_it_is_typed() {
        let stored = ids::hash("01ab23cd45ef67gh89jk");
        for typed in [
            "01AB-23CD-45EF-67GH-89JK",
            "\u{feff} Olab 23cd\u{2013}45ef\u{a0}67gh_89jk\r\n",
            "ｏＩＡＢ23cd45ef67gh89jk",
        ] {
            assert_eq!(hash_of_code(typed).unwrap(), stored, "{typed}");
        }
        assert_eq!(hash_of_code("01AB-23CD").unwrap_err().0.code, "code_length");
    }
}
