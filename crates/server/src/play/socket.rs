//! Opening the game socket.

use axum::{
    Extension,
    extract::{State, WebSocketUpgrade},
    response::Response,
};

use super::{
    line::{Line, MESSAGE_BYTES},
    session::Session,
};
use crate::{app::Shared, failure::Failure, guards::Address, i18n::Language, players::Visitor};

/// Each socket keeps its buffers, and axum's defaults are 128 KiB each way.
const READ_BUFFER: usize = 1024;
const WRITE_BUFFER: usize = 4096;

/// The game socket. Its messages are described in docs/protocol.md.
#[utoipa::path(get, path = "/api/socket", tag = "runs", responses(
    (status = 101, description = "A WebSocket of JSON messages"),
    (status = 403, description = "Asked for by another site's page", body = crate::failure::Refusal),
    (status = 429, description = "Too many sockets from this address", body = crate::failure::Refusal),
))]
pub async fn connect(
    State(app): State<Shared>,
    Extension(address): Extension<Address>,
    language: Language,
    Visitor(player): Visitor,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let place = app.guards.admit_socket(address)?;
    let awaited_at_shutdown = app.tasks.token();
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let line = Line::new(socket, app.guards.messages_per_second());
        app.metrics.sockets.inc();
        Session::new(
            &app,
            line,
            player.map(|player| player.id),
            address,
            language,
        )
        .serve()
        .await;
        app.metrics.sockets.dec();
        drop((place, awaited_at_shutdown));
    }))
}
