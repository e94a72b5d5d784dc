//! A link is refused, or its canonical form reads back as itself.
#![no_main]

use treadlight_server::parsers::{maze_link, practice_link};

libfuzzer_sys::fuzz_target!(|query: &str| {
    for canonical in [maze_link, practice_link] {
        if let Some(link) = canonical(query) {
            assert_eq!(canonical(&link), Some(link));
        }
    }
});
