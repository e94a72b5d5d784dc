//! The checks that every request passes, and the headers that every response gets.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    extract::{ConnectInfo, MatchedPath, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::time::{Instant, timeout};
use treadlight_game::Cause;

use super::{Caller, Guards, origin};
use crate::error::Result;

/// For a request's body to arrive and its response to begin.
const REQUEST_TIME: Duration = Duration::from_secs(60);
/// Where the files lie that are the same for everybody.
const FILES: [&str; 4] = [
    "/assets/",
    "/offline/",
    "/service-worker.js",
    "/manifest.webmanifest",
];

pub fn policy(frame_ancestors: &[String]) -> HeaderValue {
    let ancestors = match frame_ancestors {
        [] => "'none'".into(),
        origins => origins.join(" "),
    };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors {ancestors}"
    );
    policy.try_into().expect("an origin is printable")
}

/// Handlers after this can extract `Extension<Caller>`.
pub async fn screen(
    State(guards): State<Arc<Guards>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    // The route's pattern is logged, never the address asked for, which holds users' text.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let policy = match request.uri().path().starts_with("/embed/") {
        true => &guards.embedded_policy,
        false => &guards.policy,
    };
    let mut response = admit(&guards, peer, request, next).await.into_response();
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, policy.clone()),
        (
            header::X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ),
        (
            header::REFERRER_POLICY,
            HeaderValue::from_static("same-origin"),
        ),
    ]);
    let status = response.status().as_u16();
    guards.metrics.responded(status);
    let route = route.as_ref().map(MatchedPath::as_str);
    tracing::debug!(%method, route, status, micros = started.elapsed().as_micros(), "request");
    response
}

async fn admit(
    guards: &Guards,
    peer: SocketAddr,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let caller = Caller::of_request(
        peer.ip(),
        request.headers(),
        &guards.settings.trusted_proxies,
    );
    let path = request.uri().path();
    guards.admit_request(caller, FILES.iter().any(|it| path.starts_with(it)))?;
    if !origin::is_allowed(&request, &guards.settings.origins) {
        return Err(guards.refuse(Cause::Forbidden, "foreign_origin").into());
    }
    request.extensions_mut().insert(caller);
    timeout(REQUEST_TIME, next.run(request)).await.map_err(|_| {
        let failure = guards.refuse(Cause::TooSlow, "too_slow");
        failure.with("limit", REQUEST_TIME.as_secs()).into()
    })
}
