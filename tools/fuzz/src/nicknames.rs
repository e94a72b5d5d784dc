//! A nickname is refused, or is one line that stays as it is. A room's code is refused, or is digits.

use treadlight_game::{nickname, room::code};

pub fn run(bytes: &[u8]) {
    let is_one_line = |name: &str| !name.contains(['\n', '\r', '\t']);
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
