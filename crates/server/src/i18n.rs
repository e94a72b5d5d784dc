//! The languages that the site speaks.
//!
//! A language is a folder in `locales/`. Each file in it is one part of the catalogue: flat JSON
//! whose texts hold `{name}` placeholders. `<key>.one` stands in for `<key>` when `count` is 1.

mod booklet;

use std::{
    collections::BTreeMap,
    convert::Infallible,
    fmt::{self, Display},
    sync::{LazyLock, OnceLock},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, Uri, header::ACCEPT_LANGUAGE, request::Parts},
};

use crate::cookies;

pub const COOKIE: &str = "treadlight_language";
const DEFAULT: &str = "en";
const MISSING: &str = "[missing text]";

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Files;

type Texts = BTreeMap<String, String>;

struct Catalogue {
    code: String,
    /// Read when first needed, since every start of the program lists the languages.
    parts: OnceLock<BTreeMap<String, Texts>>,
}

/// By their codes in lower case.
static CATALOGUES: LazyLock<BTreeMap<String, Catalogue>> = LazyLock::new(|| {
    let codes = Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let entry = |code: String| {
        let parts = OnceLock::new();
        (code.to_ascii_lowercase(), Catalogue { code, parts })
    };
    codes.map(entry).collect()
});

impl Catalogue {
    fn parts(&self) -> &BTreeMap<String, Texts> {
        let read = |path: &str| {
            let (code, part) = path.strip_suffix(".json")?.split_once('/')?;
            let file = (code == self.code).then(|| Files::get(path))??;
            let texts = serde_json::from_slice(&file.data)
                .unwrap_or_else(|error| panic!("locales/{path} is not flat JSON: {error}"));
            Some((part.to_owned(), texts))
        };
        self.parts
            .get_or_init(|| Files::iter().filter_map(|path| read(&path)).collect())
    }
}

/// As an extractor: `?lang=`, then the cookie, then `Accept-Language`, then English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.values().map(Self)
    }

    /// Reads a tag such as `ko` or `ko-KR`.
    pub fn from_code(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let primary = || CATALOGUES.get(tag.split('-').next()?);
        CATALOGUES.get(&tag).or_else(primary).map(Self)
    }

    /// The language that the address asks for with `?lang=`.
    pub fn named_in(uri: &Uri) -> Option<Self> {
        let mut pairs = uri.query()?.split('&');
        pairs.find_map(|pair| Self::from_code(pair.strip_prefix("lang=")?))
    }

    pub fn of_request(uri: &Uri, headers: &HeaderMap) -> Self {
        Self::named_in(uri)
            .or_else(|| Self::from_code(cookies::read(headers, COOKIE)?))
            .or_else(|| Self::preferred(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
            .unwrap_or_default()
    }

    fn preferred(accepted: &str) -> Option<Self> {
        let choices = accepted.split(',').filter_map(|choice| {
            let (tag, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            (weight > 0.0).then_some((Self::from_code(tag)?, weight))
        });
        // `min_by` keeps the first of equals, as the header's order asks.
        let best = choices.min_by(|a, b| b.1.total_cmp(&a.1));
        best.map(|(language, _)| language)
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// The text of a key that need not exist.
    pub fn find(self, key: &str) -> Option<&'static str> {
        let mut parts = self.0.parts().values();
        parts.find_map(|texts| texts.get(key)).map(String::as_str)
    }

    pub fn text(self, key: &str) -> &'static str {
        self.find(key).unwrap_or_else(|| {
            tracing::error!(key, language = self.code(), "missing text");
            MISSING
        })
    }

    /// Fills placeholders in one pass, so that braces in a value stay as they are.
    pub fn format(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let value = |name: &str| {
            let found = values.iter().find(|(known, _)| *known == name);
            found.map(|(_, value)| value.to_string())
        };
        let singular = value("count")
            .filter(|count| count == "1")
            .and_then(|_| self.find(&format!("{key}.one")));
        let mut pieces = singular.unwrap_or_else(|| self.text(key)).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece
                .split_once('}')
                .and_then(|(name, rest)| Some(value(name)? + rest));
            filled += &known.unwrap_or_else(|| format!("{{{piece}"));
        }
        filled
    }

    /// A whole number with its thousands set apart.
    pub fn number(self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                let separator = self.text("language.thousands");
                format!("{}{separator}{:03}", self.number(thousands), number % 1000)
            }
        }
    }

    /// Every key and text of one part, for the browser.
    pub fn part(self, name: &str) -> impl Iterator<Item = (&'static String, &'static String)> {
        self.0.parts().get(name).into_iter().flatten()
    }
}

impl Default for Language {
    fn default() -> Self {
        Self(&CATALOGUES[DEFAULT])
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl<S: Sync> FromRequestParts<S> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of_request(&parts.uri, &parts.headers))
    }
}

#[cfg(test)]
mod tests {
    use axum::http::header;

    use super::*;

    #[test]
    fn the_address_outranks_the_cookie_which_outranks_the_browser() {
        for (uri, cookie, accepted, expected) in [
            ("/", "", "", "en"),
            ("/", "", "ko-KR,ko;q=0.9,en;q=0.8", "ko"),
            ("/", "", "fr, en;q=0.3, KO; q=0.5", "ko"),
            ("/", "", "ko,en", "ko"),
            ("/", "", "ko;q=0", "en"),
            ("/", "", ";;q=,ko;q=x", "en"),
            ("/", "a=é; treadlight_language=ko", "en", "ko"),
            ("/?seed=1&lang=en", "treadlight_language=ko", "ko", "en"),
            ("/?lang=xx", "treadlight_language=xx", "ko", "ko"),
        ] {
            let headers = HeaderMap::from_iter([
                (header::COOKIE, cookie.as_bytes().try_into().unwrap()),
                (ACCEPT_LANGUAGE, accepted.parse().unwrap()),
            ]);
            let found = Language::of_request(&uri.parse().unwrap(), &headers);
            assert_eq!(found.code(), expected, "{uri} {cookie} {accepted}");
        }
    }

    #[test]
    fn a_value_that_looks_like_a_placeholder_stays_as_it_is() {
        let values: [(&str, &dyn Display); 2] = [("length", &"{limit}"), ("limit", &20)];
        let text = Language::default().format("error.nickname_long", &values);
        assert!(text.contains("{limit}") && text.contains("20"), "{text}");
    }

    #[test]
    fn numbers_are_grouped() {
        let numbers = [0, 999, 1000, 12_034_005].map(|it| Language::default().number(it));
        assert_eq!(numbers, ["0", "999", "1,000", "12,034,005"]);
    }
}
