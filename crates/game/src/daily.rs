//! One board and one maze a day. They follow from a secret, so every node agrees on them and nobody
//! else can work them out.

use jiff::civil::{Date, date};
use treadlight_mines::{
    Items, Recipe, campaign,
    run::{Millis, Terms},
};
use treadlight_words::{Cause, Failure};

use crate::{env::Env, ids};

pub const LEADERBOARD: &str = "daily";
/// The campaign stage whose size, hints and time each day borrows, from Monday.
const STAGE_BY_WEEKDAY: [u32; 7] = [22, 25, 30, 33, 37, 40, 42];
const LIVES: u32 = 2;
const ITEMS: Items = Items {
    lens: 3,
    scope: 2,
    radar: 1,
    hammer: 0,
};
/// From Monday. Each is a walk of a minute or two that fits a phone without zooming.
const MAZE_BY_WEEKDAY: [&str; 7] = [
    "shape=square&size=18&algorithm=growing-tree&goal=opposite&difficulty=easy",
    "shape=hexagon&size=10&algorithm=hunt-and-kill&goal=opposite&difficulty=medium",
    "shape=circle&size=22&algorithm=wilson&goal=opposite&difficulty=medium",
    "shape=rings&size=11&goal=opposite&difficulty=hard",
    "shape=triangle&size=16&algorithm=hunt-and-kill&goal=opposite&difficulty=hard",
    "shape=square&size=22&goal=opposite&difficulty=expert",
    "shape=rings&size=13&goal=opposite&difficulty=expert",
];
/// The days before this keep the mazes that they had, which are links of version 1.
const FIRST_DESIGNED_DAY: Date = date(2027, 1, 4);
const EARLIER_MAZE_BY_WEEKDAY: [&str; 7] = [
    "shape=square&size=18&algorithm=growing-tree&goal=longest",
    "shape=hexagon&size=10&algorithm=hunt-and-kill",
    "shape=circle&size=22&algorithm=wilson&goal=longest",
    "shape=rings&size=11",
    "shape=triangle&size=16&algorithm=hunt-and-kill&goal=longest",
    "shape=square&size=22&algorithm=kruskal",
    "shape=rings&size=13&algorithm=wilson&goal=longest",
];
/// For a run asked for just before midnight, and for nodes whose clocks differ a little.
const LATE_START: Millis = 60_000;

pub(crate) fn board(date: Date) -> (&'static Recipe, Terms) {
    let stage =
        campaign::stage(STAGE_BY_WEEKDAY[weekday(date)]).expect("each weekday names a stage");
    let mut terms = Terms::default();
    terms.seconds = Some(stage.seconds);
    (terms.grant.lives, terms.grant.items) = (LIVES, ITEMS);
    (terms.no_items, terms.full_clear, terms.moves) = (true, true, true);
    (&stage.recipe, terms)
}

pub(crate) fn board_key(env: &Env, date: Date) -> [u8; 32] {
    derive(env, &format!("board {date}"))
}

/// The query of the day's maze.
pub fn maze_link(env: &Env, date: Date) -> String {
    let seed = ids::short_seed(derive(env, &format!("maze {date}")));
    match date < FIRST_DESIGNED_DAY {
        true => format!("{}&seed={seed}", EARLIER_MAZE_BY_WEEKDAY[weekday(date)]),
        false => format!("v=2&{}&seed={seed}", MAZE_BY_WEEKDAY[weekday(date)]),
    }
}

pub fn not_past() -> Failure {
    Failure::new(Cause::Forbidden, "not_past")
}

/// While anyone may still be playing a day's board, when its mines may be shown.
pub fn closed_until(env: &Env, day: Option<Date>, wall: Millis) -> Option<Millis> {
    let longest_run = Millis::from(board(day?).1.seconds?) * 1000 + LATE_START;
    let opens = env.calendar.end_of(day?).saturating_add(longest_run);
    (wall < opens).then_some(opens)
}

/// The store refuses a second run with this id, which is what keeps later attempts unranked.
pub fn first_attempt_id(env: &Env, player: &str, date: Date) -> String {
    ids::id_from(derive(env, &format!("attempt {date} {player}")))
}

fn weekday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

fn derive(env: &Env, purpose: &str) -> [u8; 32] {
    // Hashed twice, so that one value cannot be extended into another.
    ids::hash(ids::hash([&env.daily_secret, purpose.as_bytes()].concat()))
}
