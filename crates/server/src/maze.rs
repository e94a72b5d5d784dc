//! The maze page and its routes.
//!
//! Nothing about a maze is stored: its [`link`] says all, and each request makes it afresh.

pub mod api;
pub mod booklet;
mod buttons;
mod daily;
pub mod file;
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
pub mod upload;

use axum::{Router, routing::get};
use treadlight_maze::Spec;

pub use self::link::Link;
use crate::{app::Shared, failure::Failure};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/maze", get(page::maker))
        .route("/maze/daily", get(page::daily))
        .route("/api/maze/sheet", get(api::sheet))
        .route("/api/maze/distances", get(api::distances))
        .route("/api/maze/carving", get(api::carving))
        .route("/api/maze/file", get(file::download))
        .route("/api/maze/booklet", get(booklet::download))
        .route("/api/maze/mask", upload::route())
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
