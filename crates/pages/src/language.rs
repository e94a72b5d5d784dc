//! The languages that the site speaks.
//!
//! A language is a folder in `locales/`. Each file in it is one part of the catalogue, as flat JSON.

mod booklet;
mod nickname;

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
    sync::{LazyLock, OnceLock},
};

use treadlight_words::{Words, grouped, missing};

const DEFAULT: &str = "en";
const ENGINE_PREFIXES: [&str; 8] = [
    "advice.",
    "booklet.",
    "error.",
    "exercise.",
    "language.",
    "maze.difficulty.",
    "option.",
    "proof.",
];

/// Errors that only a server gives.
const SERVER_PREFIXES: [&str; 4] = [
    "error.code_",
    "error.nickname_",
    "error.room_",
    "error.too_many_",
];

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

#[derive(Clone, Copy)]
pub struct Language {
    catalogue: &'static Catalogue,
    /// On a page with no server, a text `serverless.<key>` stands in for `<key>`.
    serverless: bool,
}

impl Language {
    fn of(catalogue: &'static Catalogue) -> Self {
        let serverless = false;
        Self {
            catalogue,
            serverless,
        }
    }

    pub(crate) fn serverless(self) -> Self {
        let serverless = true;
        Self { serverless, ..self }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.values().map(Self::of)
    }

    /// Reads a tag such as `ko` or `ko-KR`.
    pub fn from_code(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let primary = || CATALOGUES.get(tag.split('-').next()?);
        CATALOGUES.get(&tag).or_else(primary).map(Self::of)
    }

    /// Where its pages lie on a static site.
    pub(crate) fn folder(self) -> String {
        match self == Self::default() {
            true => String::new(),
            false => format!("/{}", self.code()),
        }
    }

    pub fn code(self) -> &'static str {
        &self.catalogue.code
    }

    /// The text of a key that need not exist.
    pub fn find(self, key: &str) -> Option<&'static str> {
        let find = |key: &str| {
            self.catalogue
                .parts()
                .values()
                .find_map(|texts| texts.get(key))
        };
        let instead = self.serverless.then(|| find(&format!("serverless.{key}")));
        instead.flatten().or_else(|| find(key)).map(String::as_str)
    }

    pub fn text(self, key: &str) -> &'static str {
        self.find(key).unwrap_or_else(|| missing(key))
    }

    pub fn format(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        Words::format(&self, key, values)
    }

    /// A whole number with its thousands set apart.
    pub fn number(self, number: u32) -> String {
        grouped(number.into(), self.text("language.thousands"))
    }

    /// Every key and text of one part, for the browser.
    pub fn part(self, name: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let texts = self.catalogue.parts().get(name).into_iter().flatten();
        texts.map(move |(key, _)| (key.as_str(), self.text(key)))
    }

    /// The texts that the engine words its answers with, as JSON.
    pub(crate) fn engine_words(self) -> Vec<u8> {
        let all = self
            .catalogue
            .parts()
            .keys()
            .flat_map(|part| self.serverless().part(part));
        let is_needed = |key: &str| {
            let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| key.starts_with(prefix));
            begins(&ENGINE_PREFIXES) && !begins(&SERVER_PREFIXES)
        };
        let texts: BTreeMap<_, _> = all.filter(|(key, _)| is_needed(key)).collect();
        serde_json::to_vec(&texts).expect("texts are plain data")
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::of(&CATALOGUES[DEFAULT])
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

impl Words for Language {
    fn find(&self, key: &str) -> Option<&str> {
        Self::find(*self, key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
