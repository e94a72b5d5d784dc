//! Messages for people. File names and other users' text in them cannot steer the terminal.

use std::fmt::Display;

/// The text as one line, with an escape for each character that would move, reorder or hide in it.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        match character.is_control() || is_layout_mark(character) {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    shown
}

/// Directions, separators and spaces of no width. The joiners stay, since emoji and several scripts need them.
fn is_layout_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// As `eprintln!`, which Clippy refuses elsewhere in this program.
macro_rules! say {
    ($($format:tt)*) => {{
        #[allow(clippy::print_stderr)]
        { eprintln!("{}", $crate::terminal::printable(format_args!($($format)*))) }
    }};
}
pub(crate) use say;
