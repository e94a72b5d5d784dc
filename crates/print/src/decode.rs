//! Reads text as people's editors save it.

use crate::Error;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and turns every kind of line end
/// into `\n`. Bytes that are neither become U+FFFD, so that a parser can say where they are.
///
/// ```
/// assert_eq!(treadlight_print::decode_text(b"#\0.\0\r\0\n\0")?, "#.\n");
/// # Ok::<(), treadlight_print::Error>(())
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    let zeros = |first: usize| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        // UTF-8 text has no zero bytes. In UTF-16 they are the upper halves of ASCII characters.
        _ if zeros(1) > zeros(0) => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > 0 => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // DOS tools end a file with Ctrl-Z, and a CRLF converted twice is CR CR LF.
    let text = text
        .trim_end_matches('\x1a')
        .replace('\u{feff}', "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    if text.contains(|character: char| character.is_control() && !character.is_whitespace()) {
        return Err(Error::NotText);
    }
    Ok(text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks();
    String::from_utf16_lossy(&pairs.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}
