//! The limit: the same HTTP and WebSocket stack as the game's, doing nothing.

use axum::{
    Router,
    extract::{WebSocketUpgrade, ws::WebSocket},
    routing::get,
    serve::ListenerExt,
};
use tokio::net::TcpListener;

#[tokio::main]
pub async fn serve() -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| {
        stream.set_nodelay(true).ok();
    });
    let connect = async |upgrade: WebSocketUpgrade| {
        let small = upgrade.read_buffer_size(1024).write_buffer_size(4096);
        small.on_upgrade(echo)
    };
    Ok(axum::serve(listener, Router::new().route("/api/socket", get(connect))).await?)
}

async fn echo(mut socket: WebSocket) {
    while let Some(Ok(message)) = socket.recv().await
        && socket.send(message).await.is_ok()
    {}
}
