//! The fields that choose what a room plays, and where its names come from.

use maud::{Markup, html};
use treadlight_game::room::{
    DAYS, Game, MAX_PUZZLES, MINUTES, Naming, Puzzle, USUAL_DAYS, USUAL_MINUTES,
};

use crate::hosting::Site;

/// The name, game and link of each, the easiest first.
const PRESETS: [(&str, Game, &str); 9] = [
    (
        "tiny_maze",
        Game::Maze,
        "size=6&doors=true&goal=opposite&difficulty=easy",
    ),
    (
        "small_maze",
        Game::Maze,
        "size=10&doors=true&goal=opposite&difficulty=medium",
    ),
    (
        "ring_maze",
        Game::Maze,
        "shape=rings&size=7&doors=true&goal_at=centre&difficulty=medium",
    ),
    (
        "large_maze",
        Game::Maze,
        "size=20&doors=true&goal=opposite&difficulty=hard",
    ),
    (
        "expert_maze",
        Game::Maze,
        "size=26&doors=true&goal=opposite&difficulty=expert",
    ),
    ("first_board", Game::Mines, "stage=1"),
    ("easy_board", Game::Mines, "stage=8"),
    ("middle_board", Game::Mines, "stage=21"),
    ("hard_board", Game::Mines, "stage=35"),
];

fn key_of(game: Game) -> &'static str {
    match game {
        Game::Maze => "maze",
        Game::Mines => "mines",
    }
}

/// What the menu calls it. One from a link goes by its game's name.
pub fn name_of(site: Site, puzzle: &Puzzle) -> String {
    let preset = PRESETS
        .iter()
        .find(|(_, game, link)| puzzle.is_from(*game, link));
    let key = match preset {
        Some((name, ..)) => format!("room.preset.{name}"),
        None => format!("room.game.{}", key_of(puzzle.game)),
    };
    site.text(&key).to_owned()
}

pub fn pace(site: Site) -> Markup {
    html! {
        div .segmented role="radiogroup" aria-label=(site.text("room.pace")) {
            label { input type="radio" name="pace" value="together" checked; (site.text("room.pace.together")) }
            label { input type="radio" name="pace" value="own"; (site.text("room.pace.own")) }
        }
    }
}

/// What is marked `data-homework` is shown only for that. A room that exists may keep its puzzles.
pub fn puzzles(site: Site, link: Option<&str>, is_new: bool) -> Markup {
    html! {
        div .stack data-puzzles data-most=(MAX_PUZZLES) {
            div .chosen-puzzle {
                label .field {
                    span { (site.text("room.puzzle")) }
                    select name="preset" {
                        @if !is_new { option value="" { (site.text("room.preset.same")) } }
                        @for (name, game, link) in PRESETS {
                            option value=(name) data-game=(key_of(game)) data-link=(link) { (site.text(&format!("room.preset.{name}"))) }
                        }
                        option value="link" selected[link.is_some()] { (site.text("room.preset.link")) }
                    }
                }
                button .button.quiet.icon-only type="button" data-action="drop-puzzle" aria-label=(site.text("room.puzzle.drop")) hidden { (site.icon("close")) }
                label .field data-own-link hidden[link.is_none()] {
                    span { (site.text("room.link")) }
                    input name="link" value=[link] autocomplete="off" autocapitalize="off" spellcheck="false";
                    span .note { (site.text("room.link.about")) }
                }
            }
        }
        button .button type="button" data-action="add-puzzle" data-homework hidden { (site.icon("plus")) (site.text("room.puzzle.add")) }
        @if is_new {
            label .field data-homework hidden {
                span { (site.text("room.days")) }
                input type="number" name="days" value=(USUAL_DAYS) min=(DAYS.start()) max=(DAYS.end()) required;
            }
        }
        label .switch data-homework hidden { input type="checkbox" role="switch" name="clock" checked; (site.text("room.clock")) }
        label .field data-minutes {
            span { (site.text("room.minutes")) }
            input type="number" name="minutes" value=(USUAL_MINUTES) min=(MINUTES.start()) max=(MINUTES.end()) required;
        }
    }
}

pub fn names(site: Site, title: &str, naming: Naming, class_list: &[String]) -> Markup {
    html! {
        label .field {
            span { (site.text("room.names")) }
            select name="names" {
                @for (value, name) in [(Naming::Typed, "typed"), (Naming::List, "list"), (Naming::Generated, "generated")] {
                    option value=(name) selected[value == naming] { (site.text(&format!("room.names.{name}"))) }
                }
            }
        }
        div .stack data-class-list hidden[naming != Naming::List] {
            label .field {
                span { (site.text("room.list")) }
                textarea name="class_list" rows="6" dir="auto" spellcheck="false" { (class_list.join("\n")) }
            }
            label .field {
                span { (site.text("room.list.file")) }
                input type="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods";
            }
        }
        label .field {
            span { (site.text("room.title")) }
            input name="title" value=(title) dir="auto" autocomplete="off" placeholder=(site.text("room.title.example"));
        }
    }
}
