//! The language of a booklet that the command line is not told one for.

use super::Language;

impl Language {
    /// The language that a booklet's title appears to be in, or else English.
    pub fn of_title(title: &str) -> Self {
        let found = Self::all().find(|language| title.contains(|it| language.is_told_by(it)));
        found.unwrap_or_default()
    }

    /// `booklet.letters` lists what gives a language away, as letters and ranges such as `ß 가-힣`.
    fn is_told_by(self, letter: char) -> bool {
        let mut ranges = self.text("booklet.letters").split_whitespace();
        ranges.any(|range| (range.chars().next()..=range.chars().last()).contains(&Some(letter)))
    }
}

#[cfg(test)]
mod tests {
    use treadlight_maze::{Difficulty, Spec};
    use treadlight_print::{Booklet, Labels};
    use treadlight_sheets::labels;

    use super::*;

    #[test]
    fn a_title_tells_its_language() {
        for (title, code) in [
            ("", "en"),
            ("Class 3-B", "en"),
            ("3학년", "ko"),
            ("\u{1106}\u{1175}", "ko"),
        ] {
            assert_eq!(Language::of_title(title).code(), code, "{title}");
        }
    }

    #[test]
    fn english_is_what_the_library_prints_unasked() {
        assert_eq!(labels(&Language::default()), Labels::default());
    }

    #[test]
    fn the_font_has_the_labels_of_every_language() {
        let maze = |&level: &Difficulty| {
            Spec::new()
                .size(12)
                .seed(1)
                .difficulty(level)
                .build()
                .unwrap()
        };
        let mazes = Vec::from_iter(Difficulty::ALL.iter().map(maze));
        for language in Language::all() {
            let booklet = Booklet::new().labels(labels(&language)).answers(true);
            let written = booklet.write(&mazes, std::io::sink());
            written.unwrap_or_else(|error| panic!("{language:?}: {error}"));
        }
    }
}
