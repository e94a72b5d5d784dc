use std::collections::BTreeSet;

use jiff::civil::date;
use treadlight_game::daily;
use treadlight_maze::Difficulty;
use treadlight_print::Fonts;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Context, Plan, limits::Reach, options::Version};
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

#[test]
fn the_week_rises_from_the_fourth_of_january_2027_and_earlier_days_stay_as_they_were() {
    let options = |day| {
        let query = daily::maze_link(&Shell::new().env, date(2027, 1, day));
        Link::read(Page::Maze, &query, Reach::Page).unwrap().options
    };
    assert_eq!(
        (options(3).version, options(3).difficulty),
        (Version::Maze1, None)
    );
    assert!((4..=10).all(|day| options(day).version == Version::Two));
    let mut levels = Vec::from_iter((4..=10).map(|day| options(day).difficulty.unwrap()));
    levels.dedup();
    assert_eq!(levels, Difficulty::ALL);
}
