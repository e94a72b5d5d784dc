//! A class list is refused, or gives names of one line each.

use treadlight_sheets::{class_list, limits::Reach};

use crate::repeats::expanded;

pub fn run(bytes: &[u8]) {
    let list = expanded(bytes);
    for column in [None, Some("2"), Some("name"), Some("all"), Some("lines")] {
        for entry in class_list::read(&list, column, Reach::Command)
            .unwrap_or_default()
            .names
        {
            assert!(!entry.name.contains(['\n', '\r', '\t']), "{entry:?}");
        }
    }
}
