//! A link is refused, or its canonical form reads back as itself.

use treadlight_game::practice::Practice;
use treadlight_print::Fonts;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Context, Plan, class_list, limits::Reach};
use treadlight_words::NoWords;

fn practice_link(query: &str) -> Option<String> {
    Some(Practice::parse(query, 1).ok()?.link)
}

fn maze_link(query: &str) -> Option<String> {
    let options = Link::read(Page::Maze, query, Reach::Page).ok()?.options;
    Some(Link::from(options.of_one_maze()).query())
}

pub fn run(bytes: &[u8]) {
    let Ok(query) = str::from_utf8(bytes) else {
        return;
    };
    if let Ok(link) = Link::read(Page::Print, query, Reach::Page) {
        let names = class_list::read(b"Ann\nBo", None, Reach::Page)
            .unwrap()
            .names;
        let context = Context::new(Reach::Page, NoWords, Fonts::embedded(), 1);
        let plan = Plan::new(link.options, link.has_names.then_some(&names), context);
        plan.and_then(|plan| plan.document()).ok();
    }
    for canonical in [maze_link, practice_link] {
        if let Some(link) = canonical(query) {
            assert_eq!(canonical(&link), Some(link));
        }
    }
}
