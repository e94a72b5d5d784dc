//! The `Accept-*` headers. The crate `accept-language` will not do: it panics on some lists with `q=NaN`.

use axum::http::{HeaderMap, HeaderName};

/// What the header asks for, the most wanted first.
pub fn choices(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let list = headers.get(name).and_then(|list| list.to_str().ok());
    let mut weighed = Vec::from_iter(list.unwrap_or_default().split(',').filter_map(|choice| {
        let (choice, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((choice.trim(), weight))
    }));
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    weighed.into_iter().map(|(choice, _)| choice)
}
