//! Room codes. They are digits, which are easy to say in any language and to type on a phone.

use treadlight_words::{Cause, Failure};
use unicode_normalization::UnicodeNormalization;

use crate::ids;

const LENGTH: usize = 8;

/// It never begins with 0, which a spreadsheet would drop.
pub fn fresh(random: [u8; 32]) -> String {
    (10_000_000 + ids::short_seed(random) % 90_000_000).to_string()
}

/// Reads a code as people type it: in any width, and with spaces or dashes.
pub fn read(typed: &str) -> Result<String, Failure> {
    let code: String = typed.nfkc().filter(|it| it.is_alphanumeric()).collect();
    let is_sound = code.len() == LENGTH && code.bytes().all(|it| it.is_ascii_digit());
    is_sound.then_some(code).ok_or_else(unknown)
}

pub fn unknown() -> Failure {
    Failure::new(Cause::NotFound, "room_unknown").with("length", LENGTH)
}

/// In two halves, for reading aloud.
pub fn spaced(code: &str) -> String {
    let (first, second) = code.split_at(LENGTH / 2);
    format!("{first} {second}")
}
