//! A file that gives a maze its outline.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Json,
    body::Bytes,
    extract::{DefaultBodyLimit, Request, State, rejection::BytesRejection},
    http::StatusCode,
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{MethodRouter, post},
};
use serde::Serialize;
use tokio::sync::Semaphore;
use treadlight_print::mask;

use super::{limits, mask_code, refusal};
use crate::{
    app::Shared,
    failure::{Failure, Refusal},
};

#[derive(Serialize, utoipa::ToSchema)]
pub struct UploadedMask {
    /// The value for a link's `mask` field.
    mask: String,
}

pub fn route() -> MethodRouter<Shared> {
    let turns = Arc::new(Semaphore::new(limits::UPLOADS_AT_ONCE));
    post(read_mask)
        .layer::<_, Infallible>(DefaultBodyLimit::max(limits::UPLOAD_BYTES))
        .layer(middleware::from_fn_with_state(turns, in_turn))
}

/// An upload is not read until its turn, which bounds the memory that they all take.
async fn in_turn(State(turns): State<Arc<Semaphore>>, request: Request, next: Next) -> Response {
    let _turn = turns.acquire().await;
    next.run(request).await
}

/// Turn a text file, a PNG or a JPEG into a mask for a link. Nothing is stored.
#[utoipa::path(post, path = "/api/maze/mask", tag = "mazes", operation_id = "maze_mask",
    request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses(
    (status = 200, description = "The mask", body = UploadedMask),
    (status = 400, description = "The file is no mask", body = Refusal),
    (status = 413, description = "The file or its picture is too large", body = Refusal),
))]
pub async fn read_mask(
    State(app): State<Shared>,
    file: Result<Bytes, BytesRejection>,
) -> Result<Response, Failure> {
    let file = match file {
        Ok(file) => file,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return Err(refusal::upload());
        }
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let job = move || mask_code::write(&mask::from_bytes_within(&file, limits::PICTURE_PIXELS)?);
    let mask = app.workers.run_bulk(job).await??;
    Ok(Json(UploadedMask { mask }).into_response())
}
