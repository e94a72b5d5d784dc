//! Keeps other sites' pages from acting for a player.

use axum::{
    extract::Request,
    http::header::{HOST, ORIGIN, UPGRADE},
};

/// Browsers name the origin of every write and every socket. A program that names none has no
/// cookie but its own.
pub fn is_allowed(request: &Request, others: &[String]) -> bool {
    let headers = request.headers();
    let acts = !request.method().is_safe() || headers.contains_key(UPGRADE);
    let Some(origin) = headers.get(ORIGIN).filter(|_| acts) else {
        return true;
    };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let same = |((_, authority), host): ((&str, &str), &str)| authority.eq_ignore_ascii_case(host);
    origin.split_once("://").zip(host).is_some_and(same)
        || (others.iter()).any(|other| other.eq_ignore_ascii_case(origin))
}
