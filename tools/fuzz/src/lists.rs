//! A class list is refused, or gives names of one line each. So is a nickname.

use treadlight_game::{nickname, room::code};
use treadlight_print::names::read_list;

pub fn run(bytes: &[u8]) {
    let is_one_line = |name: &str| !name.contains(['\n', '\r', '\t']);
    for column in [None, Some("2"), Some("name")] {
        for entry in read_list(bytes, column).unwrap_or_default() {
            // A name that was only a number is empty, and is refused by its row when it is drawn.
            assert!(is_one_line(&entry.name), "{entry:?}");
        }
    }
    if let Ok(text) = str::from_utf8(bytes) {
        if let Ok(name) = nickname::accept(text) {
            assert!(
                !name.is_empty()
                    && is_one_line(&name)
                    && nickname::accept(&name).is_ok_and(|again| again == name)
            );
        }
        assert!(
            code::read(text)
                .ok()
                .is_none_or(|code| code.bytes().all(|digit| digit.is_ascii_digit()))
        );
    }
}
