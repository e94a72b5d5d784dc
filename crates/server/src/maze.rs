//! The maze page and its routes.
//!
//! Nothing about a maze is stored: its [`link`] says all, and each request makes it afresh.

pub mod api;
mod daily;
pub mod files;
mod limits;
mod link;
mod mask_code;
mod page;
mod panel;
mod patches;
mod refusal;
mod sheet;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    middleware::{self, Next},
    response::Response,
    routing::{get, post},
};
use tokio::sync::Semaphore;
use treadlight_maze::Spec;

pub use self::link::Link;
use crate::{app::Shared, failure::Failure};

pub fn routes() -> Router<Shared> {
    let turns = Arc::new(Semaphore::new(limits::UPLOADS_AT_ONCE));
    let upload = post(files::read_mask)
        .layer::<_, std::convert::Infallible>(DefaultBodyLimit::max(limits::UPLOAD_BYTES))
        .layer(middleware::from_fn_with_state(turns, in_turn));
    Router::new()
        .route("/maze", get(page::maker))
        .route("/maze/daily", get(page::daily))
        .route("/api/maze/sheet", get(api::sheet))
        .route("/api/maze/distances", get(api::distances))
        .route("/api/maze/carving", get(api::carving))
        .route("/api/maze/file", get(files::download))
        .route("/api/maze/booklet", get(files::booklet))
        .route("/api/maze/mask", upload)
}

/// An upload is not read until its turn, which bounds the memory that they all take.
async fn in_turn(State(turns): State<Arc<Semaphore>>, request: Request, next: Next) -> Response {
    let _turn = turns.acquire().await;
    next.run(request).await
}

/// Works on a link's maze off the async threads. A small maze does not queue behind print jobs.
async fn with_spec<T: Send + 'static>(
    app: &Shared,
    link: Link,
    work: impl FnOnce(&Link, Spec) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let quick = link.is_quick();
    let job = move || work(&link, link.spec()?);
    if quick {
        app.workers.run_study(job).await?
    } else {
        app.workers.run_bulk(job).await?
    }
}
