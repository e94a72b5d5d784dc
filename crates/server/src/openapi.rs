//! The OpenAPI description of the JSON routes.

use axum::Json;
use utoipa::OpenApi;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Treadlight",
        description = "The player is whoever the cookie `treadlight_player` stands for. \
                       No route accepts a score: runs are played over the socket.",
    ),
    paths(
        crate::players::api::show,
        crate::players::api::save,
        crate::players::api::delete,
        crate::players::api::make_code,
        crate::players::api::redeem_code,
    )
)]
struct Api;

pub async fn describe() -> Json<utoipa::openapi::OpenApi> {
    Json(Api::openapi())
}
