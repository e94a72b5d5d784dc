//! Code names texts by their keys, and a shell supplies them in a language.

use std::fmt::Display;

pub trait Words {
    /// The text of a key that need not exist.
    fn find(&self, key: &str) -> Option<&str>;

    fn text(&self, key: &str) -> &str {
        self.find(key).unwrap_or_else(|| missing(key))
    }

    /// Fills `{name}` placeholders in one pass, so that braces in a value stay as they are.
    /// `<key>.one` stands in for `<key>` when `count` is 1.
    fn format(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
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
}

pub fn missing(key: &str) -> &'static str {
    tracing::error!(key, "missing text");
    "[missing text]"
}

/// A whole number with its thousands set apart.
pub fn grouped(number: u64, separator: &str) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!(
            "{}{separator}{:03}",
            grouped(thousands, separator),
            number % 1000
        ),
    }
}

/// For work whose texts nobody reads.
pub struct NoWords;

impl Words for NoWords {
    fn find(&self, _: &str) -> Option<&str> {
        Some("")
    }
}
