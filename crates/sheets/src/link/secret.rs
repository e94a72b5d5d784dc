//! Keeps a hidden word from the eye of whoever gets its link. It is no encryption.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use treadlight_words::{Cause, Failure};

pub(super) fn conceal(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(scrambled(text.as_bytes()))
}

pub(super) fn reveal(code: &str) -> Result<String, Failure> {
    let bytes = URL_SAFE_NO_PAD.decode(code).ok();
    (bytes.and_then(|bytes| String::from_utf8(scrambled(&bytes)).ok()))
        .filter(|text| text.starts_with("word=") || text.starts_with("outline="))
        .ok_or(Failure::new(Cause::Invalid, "maze_secret"))
}

/// Its own inverse. The key depends on the length, so a code that is cut short gives no shorter word.
fn scrambled(bytes: &[u8]) -> Vec<u8> {
    let first = (bytes.len() as u8).wrapping_mul(59) ^ 0xa5;
    let keys = std::iter::successors(Some(first), |key| {
        Some(key.wrapping_mul(109).wrapping_add(57))
    });
    bytes
        .iter()
        .zip(keys)
        .map(|(byte, key)| byte ^ key)
        .collect()
}
