//! What a nickname may be.

use treadlight_words::{Cause, Failure};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// In characters as people see them.
pub const LONGEST: usize = 20;
/// Code points in one such character. The longest emoji has ten; more is a tower of accents.
const DEEPEST: usize = 12;

/// Tidies the spaces and composes the letters of a typed nickname, or says why it will not do.
pub fn accept(typed: &str) -> Result<String, Failure> {
    let refuse = |code| Failure::new(Cause::Unusable, code);
    let naming = |code, found: char| refuse(code).with("code", format!("U+{:04X}", found as u32));
    let typed = typed.trim();
    if let Some(found) = typed.chars().find(|&it| is_control(it)) {
        return Err(naming("nickname_control", found));
    }
    let words: Vec<&str> = typed.split_whitespace().collect();
    let nickname: String = words.join(" ").nfc().collect();
    if !nickname.chars().any(is_visible) {
        return Err(refuse("nickname_blank"));
    }
    for character in nickname.graphemes(true).filter(|it| *it != " ") {
        if let Some(found) = invisible_part(character) {
            return Err(naming("nickname_invisible", found));
        }
        if character.chars().count() > DEEPEST {
            return Err(refuse("nickname_stacked"));
        }
    }
    match nickname.graphemes(true).count() {
        ..=LONGEST => Ok(nickname),
        length => Err(refuse("nickname_long")
            .with("length", length)
            .with("limit", LONGEST)),
    }
}

/// Control codes, line breaks, and the marks that turn the direction of the text around them.
fn is_control(it: char) -> bool {
    it.is_control()
        || matches!(it, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Letters and symbols by category that draw nothing: the Hangul fillers, the blank Braille
/// pattern and the null note head.
fn is_filler(it: char) -> bool {
    matches!(
        it,
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{1d159}'
    )
}

fn is_visible(it: char) -> bool {
    use GeneralCategoryGroup::{Letter, Number, Punctuation, Symbol};
    // Emoji newer than our tables are unassigned, in blocks that Unicode keeps for pictures.
    let picture = matches!(it, '\u{1f300}'..='\u{1faff}');
    let group = it.general_category_group();
    picture || matches!(group, Letter | Number | Punctuation | Symbol) && !is_filler(it)
}

/// Accents, joiners and tags are welcome on something visible: Persian, the Indic scripts and emoji
/// need them.
fn invisible_part(character: &str) -> Option<char> {
    let attaches = |it: char| {
        it.general_category_group() == GeneralCategoryGroup::Mark
            || it.general_category() == GeneralCategory::Format
    };
    let has_base = character.chars().any(is_visible);
    let mut parts = character.chars().filter(|&it| it != ' ');
    parts.find(|&it| !(is_visible(it) || has_base && attaches(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_kept_as_typed() {
        let family = "👨‍👩‍👧‍👦".repeat(LONGEST);
        for name in [
            "Ada",
            "지뢰 박사",
            "ㅋㅋㅋ",
            "می\u{200c}روم",
            "क्\u{200d}ष",
            "น้ำ",
            "<b>&\"'",
            "❤\u{fe0f} 1\u{fe0f}\u{20e3} 🇰🇷",
            "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
            &family,
        ] {
            assert_eq!(accept(name).unwrap(), name);
        }
    }

    #[test]
    fn spaces_are_tidied_and_letters_composed() {
        assert_eq!(accept(" a \u{3000}\u{a0}b\r\n").unwrap(), "a b");
        assert_eq!(accept("\u{1112}\u{1161}\u{11ab}e\u{301}").unwrap(), "한é");
    }

    #[test]
    fn each_refusal_names_its_reason() {
        let (long, tower) = ("가".repeat(21), format!("x{}", "\u{301}".repeat(30)));
        for (name, code) in [
            ("", "nickname_blank"),
            (" \u{3000}", "nickname_blank"),
            ("\u{3164}", "nickname_blank"),
            ("\u{115f}\u{1160}\u{ffa0}\u{2800}", "nickname_blank"),
            ("\u{200b}\u{200d}\u{fe0f}\u{301}", "nickname_blank"),
            ("a\u{3164}b", "nickname_invisible"),
            ("a\u{200b}b", "nickname_invisible"),
            ("a \u{200d} b", "nickname_invisible"),
            ("a\u{feff}", "nickname_invisible"),
            ("a\nb", "nickname_control"),
            ("a\0", "nickname_control"),
            ("a\u{202e}b", "nickname_control"),
            ("\u{2067}a", "nickname_control"),
            (&long, "nickname_long"),
            (&tower, "nickname_stacked"),
        ] {
            assert_eq!(accept(name).unwrap_err().code, code, "{name:?}");
        }
    }
}
