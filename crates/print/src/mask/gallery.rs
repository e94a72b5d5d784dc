//! Ready-made outlines: the emoji that are easy to recognise as mazes, with names to search by.
//!
//! ```
//! use treadlight_print::mask::{self, gallery};
//!
//! let cat = gallery::search("고양이")[0];
//! assert_eq!((cat.name(), cat.emoji()), ("cat", "🐈"));
//! assert_eq!(cat.mask()?, mask::from_word("🐈")?);
//! # Ok::<(), treadlight_print::Error>(())
//! ```

use std::sync::LazyLock;

use treadlight_maze::Mask;

use crate::{Error, glyph};

/// An outline of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    emoji: &'static str,
    /// These two are in English, then Korean.
    names: [&'static str; 2],
    categories: [&'static str; 2],
    /// Other words that find it, in both languages.
    keywords: &'static str,
}

impl Outline {
    /// The word that gives this outline.
    pub fn emoji(&self) -> &'static str {
        self.emoji
    }

    /// Its English name, which no other has.
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    /// Its Korean name, which no other has.
    pub fn korean_name(&self) -> &'static str {
        self.names[1]
    }

    /// Its group, such as "animals".
    pub fn category(&self) -> &'static str {
        self.categories[0]
    }

    /// Its group in Korean.
    pub fn korean_category(&self) -> &'static str {
        self.categories[1]
    }

    /// The same as [`from_word`](super::from_word) of its emoji.
    pub fn mask(&self) -> Result<Mask, Error> {
        super::word::from_word(self.emoji)
    }

    fn is_called(&self, name: &str) -> bool {
        let unspaced = |text: &str| normalized(text).replace(' ', "");
        let name = unspaced(name);
        [self.emoji, self.names[0], self.names[1]]
            .iter()
            .any(|own| unspaced(own) == name)
    }

    /// How well one word of a query matches, the lower the better.
    fn rank(&self, term: &str) -> Option<usize> {
        let all = [
            self.names.join(" "),
            self.keywords.into(),
            self.categories.join(" "),
            self.emoji.into(),
        ];
        let fields = all.map(|field| normalized(&field));
        let first_with = |matches: &dyn Fn(&str) -> bool| {
            fields
                .iter()
                .position(|field| field.split(' ').any(matches))
        };
        let is_whole = |word: &str| matches!(term.strip_prefix(word), Some("" | "s" | "es"));
        // Korean joins words without a space, so a term may be anywhere in one.
        let is_part =
            |word: &str| word.starts_with(term) || (!term.is_ascii() && word.contains(term));
        first_with(&is_whole).or_else(|| Some(fields.len() + first_with(&is_part)?))
    }
}

/// A line with two fields starts a category, and one with four is an outline.
static ALL: LazyLock<Vec<Outline>> = LazyLock::new(|| {
    let (mut all, mut categories) = (Vec::new(), [""; 2]);
    for line in include_str!("gallery.txt")
        .lines()
        .filter(|line| !line.is_empty())
    {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [english, korean] => categories = [english, korean],
            [emoji, english, korean, keywords] => all.push(Outline {
                emoji,
                names: [english, korean],
                categories,
                keywords,
            }),
            _ => unreachable!("the gallery has a malformed line: {line}"),
        }
    }
    all
});

/// Every outline, by category.
pub fn all() -> &'static [Outline] {
    &ALL
}

/// The outline with that English name, Korean name or emoji. Case, spaces and hyphens don't matter.
pub fn find(name: &str) -> Option<Outline> {
    all()
        .iter()
        .copied()
        .find(|outline| outline.is_called(name))
}

/// The outlines that match every word of the query in a name, keyword or category, in English or
/// Korean, best first. An empty query gives them all.
pub fn search(query: &str) -> Vec<Outline> {
    let terms = normalized(query);
    let ranked = |outline: &Outline| {
        let ranks = terms.split_whitespace().map(|term| outline.rank(term));
        let rank = match outline.is_called(query) {
            true => 0,
            false => 1 + ranks.sum::<Option<usize>>()?,
        };
        Some((rank, *outline))
    };
    let mut found: Vec<_> = all().iter().filter_map(ranked).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, outline)| outline).collect()
}

fn normalized(text: &str) -> String {
    glyph::tidy(&text.replace(['-', '_'], " ")).to_lowercase()
}
