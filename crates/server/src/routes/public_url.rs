//! The absolute address of the site's root, for links that leave the page.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header::HOST, uri::Authority};

use crate::{app::App, cookies};

/// A forged `Host` changes only the forger's own page, which no shared cache keeps.
pub fn of_request(app: &App, headers: &HeaderMap) -> Option<String> {
    let scheme = if cookies::is_https(headers) {
        "https"
    } else {
        "http"
    };
    let asked = || Some(format!("{scheme}://{}", host(headers)?));
    let origin = app.guards.settings.origins.first().cloned();
    Some(origin.or_else(asked)? + app.hosting.root)
}

/// In place of an address such as `localhost`, which no other device can open. Only someone at this
/// computer is told it, since a public server's place on its own network is private.
pub fn on_network(app: &App, peer: SocketAddr, headers: &HeaderMap) -> Option<String> {
    let settings = &app.guards.settings;
    let is_here =
        peer.ip().to_canonical().is_loopback() && !headers.contains_key("x-forwarded-for");
    if !is_here || !settings.origins.is_empty() || !names_this_computer(host(headers)?) {
        return None;
    }
    let address = (settings.network_address)()?;
    Some(format!("http://{address}{}", app.hosting.root))
}

fn host(headers: &HeaderMap) -> Option<&str> {
    headers.get(HOST)?.to_str().ok()
}

fn names_this_computer(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        name == "localhost" || name.parse().is_ok_and(is_own)
    })
}
