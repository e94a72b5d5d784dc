//! The Treadlight web server: pages, game socket and API.
//!
//! This crate is internal to the `treadlight` program. Its routes and messages are stable; its Rust
//! API is not.

mod app;
mod assets;
mod calendar;
mod cookies;
mod failure;
mod i18n;
mod mode;
mod openapi;
mod page;
mod players;
mod routes;
mod secrets;

use std::{io, sync::Arc};

use tokio::net::TcpListener;
use treadlight_store::Store;

/// What the host may choose.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where days and weeks begin.
    pub time_zone: jiff::tz::TimeZone,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_zone: jiff::tz::TimeZone::UTC,
        }
    }
}

/// Serves until `stop` resolves, then lets work in hand finish.
pub async fn serve(
    listener: TcpListener,
    store: Arc<dyn Store>,
    settings: Settings,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let app = Arc::new(app::App {
        store,
        calendar: calendar::Calendar::new(settings.time_zone),
    });
    axum::serve(listener, routes::router(app))
        .with_graceful_shutdown(stop)
        .await
}
