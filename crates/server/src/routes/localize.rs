//! The visitor's language: choosing it, wording failures in it, and remembering it.

use axum::{
    Json,
    body::to_bytes,
    extract::{Request, State},
    http::{HeaderMap, Uri, header},
    middleware::Next,
    response::{AppendHeaders, Html, IntoResponse, Response},
};
use treadlight_game::{Cause, Failure};
use treadlight_pages::{Language, Page, site::trouble};

use super::{accepted, public_url};
use crate::{app::Shared, cookies, error::Refusal};

const COOKIE: &str = "treadlight_language";
/// The most that is read of the plain-text reason that axum gives for refusing a request.
const REASON_BYTES: usize = 1024;

/// Handlers after this can extract `Extension<Language>` and `Extension<Page>`.
pub async fn localize(State(app): State<Shared>, mut request: Request, next: Next) -> Response {
    let (language, named) = (
        choose(request.uri(), request.headers()),
        named_in(request.uri()),
    );
    let (uri, mut hosting) = (request.uri(), app.hosting.clone());
    hosting.public_url = public_url::of_request(&app, request.headers());
    let page = Page::new(
        language,
        uri.path(),
        uri.query().unwrap_or_default(),
        hosting,
    );
    let for_program = request.uri().path().starts_with("/api/");
    request.extensions_mut().insert(language);
    request.extensions_mut().insert(page.clone());

    let response = word_failure(next.run(request).await, page, for_program).await;
    let kind = response.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        return response;
    }
    // The socket and the API must answer in the language that the address chose.
    let remembered = named.map(|language| {
        (
            header::SET_COOKIE,
            cookies::new(&app, COOKIE, Some(language.code())).to_string(),
        )
    });
    let caching = [
        (header::CACHE_CONTROL, "private, no-cache"),
        (header::VARY, "accept-language, cookie"),
    ];
    (caching, AppendHeaders(remembered), response).into_response()
}

/// As JSON for a program, and as a page for a person.
async fn word_failure(response: Response, page: Page, for_program: bool) -> Response {
    let (mut head, body) = response.into_parts();
    let failure = match head.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None if !head.status.is_client_error() => return Response::from_parts(head, body),
        // axum gives its reasons in English, and they are meant for programmers.
        None if !for_program => Failure::not_found(),
        None => {
            let reason = to_bytes(body, REASON_BYTES).await.unwrap_or_default();
            let failure = Failure::new(Cause::Invalid, "bad_request");
            match reason.is_empty() {
                true => failure.with("reason", head.status),
                false => failure.with("reason", String::from_utf8_lossy(&reason)),
            }
        }
    };
    let (code, message) = (failure.code, failure.message(&page.language));
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.remove(header::CONTENT_TYPE);
    match for_program {
        true => (head, Json(Refusal { code, message })).into_response(),
        false => (
            head.clone(),
            Html(trouble::render(page, head.status.as_u16(), &message)),
        )
            .into_response(),
    }
}

/// `?lang=`, then the cookie, then `Accept-Language`, then English.
fn choose(uri: &Uri, headers: &HeaderMap) -> Language {
    named_in(uri)
        .or_else(|| Language::from_code(&cookies::read(headers, COOKIE)?))
        .or_else(|| {
            accepted::choices(headers, header::ACCEPT_LANGUAGE).find_map(Language::from_code)
        })
        .unwrap_or_default()
}

fn named_in(uri: &Uri) -> Option<Language> {
    let mut pairs = uri.query()?.split('&');
    pairs.find_map(|pair| Language::from_code(pair.strip_prefix("lang=")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_outranks_the_cookie_which_outranks_the_browser() {
        for (uri, cookie, accepted, expected) in [
            ("/", "", "", "en"),
            ("/", "", "ko-KR,ko;q=0.9,en;q=0.8", "ko"),
            ("/", "", "fr, en;q=0.3, KO; q=0.5", "ko"),
            ("/", "", "ko,en", "ko"),
            ("/", "", "ko;q=0", "en"),
            ("/", "", "en;q=NaN,ko;q=0.1", "ko"),
            ("/", "", ";;q=,ko;q=x", "en"),
            ("/", "a=é; treadlight_language=ko", "en", "ko"),
            ("/?seed=1&lang=en", "treadlight_language=ko", "ko", "en"),
            ("/?lang=xx", "treadlight_language=xx", "ko", "ko"),
        ] {
            let headers = HeaderMap::from_iter([
                (header::COOKIE, cookie.as_bytes().try_into().unwrap()),
                (header::ACCEPT_LANGUAGE, accepted.parse().unwrap()),
            ]);
            let found = choose(&uri.parse().unwrap(), &headers);
            assert_eq!(found.code(), expected, "{uri} {cookie} {accepted}");
        }
    }
}
