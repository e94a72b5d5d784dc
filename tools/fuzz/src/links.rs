//! A link is refused, or its canonical form reads back as itself.

use treadlight_game::{
    maze::Link,
    practice::Practice,
    words::Words,
    worksheets::{Wanted, WorksheetJob},
};

struct Keys;

impl Words for Keys {
    fn find(&self, _: &str) -> Option<&str> {
        Some("text")
    }
}

fn practice_link(query: &str) -> Option<String> {
    Some(Practice::parse(query, 1).ok()?.link)
}

fn maze_link(query: &str) -> Option<String> {
    let link = Link::parse(query, 1).ok()?;
    link.spec().ok().map(|_| link.to_string())
}

pub fn run(bytes: &[u8]) {
    let Ok(query) = str::from_utf8(bytes) else {
        return;
    };
    // Laying out sheets is slow, so only queries that ask for them are.
    if query.contains("preset=") {
        WorksheetJob::new(Wanted::Preview, query, b"Ann\nBo", || false, 1, &Keys).ok();
    }
    for canonical in [maze_link, practice_link] {
        if let Some(link) = canonical(query) {
            assert_eq!(canonical(&link), Some(link));
        }
    }
}
