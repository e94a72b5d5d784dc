//! Every route, in one list.

use axum::{Router, extract::State, http::StatusCode, routing::get};

use crate::app::Shared;

pub fn router(app: Shared) -> Router {
    Router::new().route("/healthz", get(health)).with_state(app)
}

async fn health(State(app): State<Shared>) -> (StatusCode, &'static str) {
    match app.store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database is not available\n",
        ),
    }
}
