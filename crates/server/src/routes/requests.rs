//! Serves the table of requests that need no store.

use std::time::Duration;

use axum::{
    Extension, Router,
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures_util::StreamExt;
use tokio::time::timeout;
use treadlight_game::{Cause, Failure};
use treadlight_pages::Page;
use treadlight_requests::Route;

use crate::{
    app::{App, Shared},
    error::Result,
};

const UPLOAD_SILENCE: Duration = Duration::from_secs(10);

pub fn router() -> Router<Shared> {
    treadlight_requests::all().fold(Router::new(), |router, route| {
        let handler = async move |State(app): State<Shared>, Extension(page), body| {
            answer(&app, route, page, body).await
        };
        router.route(
            route.path,
            if route.body.is_some() {
                post(handler)
            } else {
                get(handler)
            },
        )
    })
}

async fn answer(app: &App, route: &Route, page: Page, body: Body) -> Result<Response> {
    let stalled =
        || Failure::new(Cause::TooSlow, "upload_stalled").with("limit", UPLOAD_SILENCE.as_secs());
    let (mut chunks, mut upload) = (body.into_data_stream(), Vec::new());
    // Counted as it arrives, so an upload that goes quiet holds up no other.
    let mut memory = app.upload_memory.reserve(0)?;
    while let Some(kind) = route.body
        && let Some(chunk) =
            (timeout(UPLOAD_SILENCE, chunks.next()).await).map_err(|_| stalled())?
    {
        let chunk = chunk.map_err(|_| stalled())?;
        kind.check(upload.len() + chunk.len())?;
        memory.merge(app.upload_memory.reserve(chunk.len())?);
        upload.extend_from_slice(&chunk);
    }
    let answer = app
        .requests
        .answer(route, &page.query, upload, page.language)
        .await?;
    let attachment = (answer.file_name.as_ref()).map(|name| {
        [(
            CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        )]
    });
    Ok((
        [(CONTENT_TYPE, answer.content_type)],
        attachment,
        answer.bytes.clone(),
    )
        .into_response())
}
