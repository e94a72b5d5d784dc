//! Accepting connections. `axum::serve` puts no limit on how long a request may take to arrive.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request, Uri,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use crate::{app::Shared, logging::once_a_minute};

/// For a request's headers, and so also for a kept connection to lie idle.
const HEADER_TIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 64 * 1024;
/// After this a connection takes no new request, which also ends one that is never read.
const LIFETIME: Duration = Duration::from_secs(300);
const LAST_RESPONSE_TIME: Duration = Duration::from_secs(120);
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

const TOO_MANY: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\
    content-type: text/plain\r\n\r\nToo many connections from this address.\n";

/// Runs until its future is dropped.
pub async fn accept(listener: TcpListener, router: Router, app: &Shared) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                app.tasks
                    .spawn(serve(stream, peer, router.clone(), app.clone()));
            }
            Err(error) => {
                once_a_minute!(warn, %error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, app: Shared) {
    let Ok(_permit) = app.guards.admit_connection(peer.ip()) else {
        if stream.writable().await.is_ok() {
            stream.try_write(TOO_MANY).ok();
        }
        return;
    };
    // Disables Nagle's algorithm, since each answer is one small packet.
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let base_path = app.hosting.root;
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        if let Some(inside) = without_base(request.uri(), base_path) {
            *request.uri_mut() = inside;
        }
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        () = app.stopping.cancelled() => {}
        () = sleep(LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    timeout(LAST_RESPONSE_TIME, connection).await.ok();
}

/// `None` for an address outside the base path, as from a proxy that has already cut it off.
fn without_base(uri: &Uri, base: &str) -> Option<Uri> {
    let rest = uri.path_and_query()?.as_str().strip_prefix(base)?;
    match rest.chars().next() {
        _ if base.is_empty() => None,
        Some('/') => rest.parse().ok(),
        Some('?') | None => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}
