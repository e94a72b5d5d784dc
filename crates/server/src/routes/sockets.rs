//! Opens a WebSocket within the limits on sockets.

use axum::{extract::WebSocketUpgrade, response::Response};

use crate::{
    app::Shared,
    error::Result,
    guards::Caller,
    play::{MESSAGE_BYTES, Socket},
};

/// Each socket keeps its buffers, and axum's defaults are 128 KiB each way.
const READ_BUFFER: usize = 1024;
const WRITE_BUFFER: usize = 4096;

pub fn upgrade_to<Served: Future<Output = ()> + Send>(
    app: Shared,
    caller: Caller,
    upgrade: WebSocketUpgrade,
    serve: impl FnOnce(Shared, Socket) -> Served + Send + 'static,
) -> Result<Response> {
    let permit = app.guards.admit_socket(caller)?;
    let awaited_at_shutdown = app.tasks.token();
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        app.metrics.sockets.inc();
        serve(
            app.clone(),
            Socket::new(socket, app.guards.messages_per_second()),
        )
        .await;
        app.metrics.sockets.dec();
        drop((permit, awaited_at_shutdown));
    }))
}
