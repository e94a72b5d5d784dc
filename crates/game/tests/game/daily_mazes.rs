use std::collections::BTreeSet;

use jiff::civil::date;
use treadlight_game::daily;
use treadlight_print::Fonts;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Context, Plan, limits::Reach};
use treadlight_words::NoWords;

use crate::shell::Shell;

#[test]
fn every_day_of_the_week_has_a_maze_of_its_own_kind() {
    let kind = |day| {
        let query = daily::maze_link(&Shell::new().env, date(2027, 3, day));
        let mut link = Link::read(Page::Maze, &query, Reach::Page).unwrap();
        let context = Context::new(Reach::Page, NoWords, Fonts::embedded(), 0);
        (Plan::of_one_maze(link.options.clone(), context).and_then(|plan| plan.maze(0))).unwrap();
        link.options.seed = None;
        link.query()
    };
    assert_eq!(BTreeSet::from_iter((1..=7).map(kind)).len(), 7);
}
