//! Labels for modes, boards, dates and grades, and the links of lists.

use jiff::civil::Date;
use maud::{Markup, html};
use treadlight_game::{
    Ruleset,
    practice::{Practice, Source, Subject},
    room,
};
use treadlight_mines::{
    Recipe,
    challenge::{self, Challenge},
    journey,
};

use super::icon;
use crate::language::Language;

/// The maps, grouped by the word that their ids begin with.
pub fn tiers() -> impl Iterator<Item = (&'static str, &'static [Challenge])> {
    fn tier(map: &Challenge) -> &str {
        map.id.split('-').next().unwrap_or_default()
    }
    let groups = challenge::all().chunk_by(|a, b| tier(a) == tier(b));
    groups.map(|maps| (tier(&maps[0]), maps))
}

/// A board's size and its mines.
pub fn measures(language: Language, recipe: &Recipe) -> String {
    size_and_mines(language, recipe.width(), recipe.height(), recipe.mines())
}

fn size_and_mines(language: Language, width: u32, height: u32, mines: u32) -> String {
    format!(
        "{width} × {height} · {}",
        language.format("challenges.mines", &[("count", &mines)])
    )
}

pub fn mode_name(language: Language, ruleset: &Ruleset) -> &'static str {
    match ruleset.map {
        Some(map) => language.text(&format!("map.{map}")),
        None => language.text(&format!("mode.{}", ruleset.mode.kind())),
    }
}

/// Which of its mode's boards a ruleset is for, where the mode's name does not say.
pub fn board_name(language: Language, ruleset: &Ruleset) -> Option<String> {
    let of_journey = |number| {
        let chapter = language.text(&format!("journey.{}.title", journey::chapter(number).ok()?));
        Some(format!(
            "{} · {chapter}",
            language.format("journey.board", &[("number", &number)])
        ))
    };
    let of_room = |(code, round): &(String, Option<u32>)| {
        language.format(
            "room.named_round",
            &[
                ("code", &room::code::spaced(code)),
                ("round", &round.unwrap_or(0)),
            ],
        )
    };
    (ruleset
        .practice
        .as_ref()
        .map(|practice| practice_board(language, practice)))
    .or_else(|| Some(date(language, ruleset.day.or(ruleset.past_day)?)))
    .or_else(|| of_journey(ruleset.journey?))
    .or_else(|| ruleset.room.as_ref().map(of_room))
}

fn practice_board(language: Language, practice: &Practice) -> String {
    let (recipe, seed) = match &practice.source {
        Source::Generated(recipe, _, seed) => (recipe, seed),
        Source::Own(board) => {
            let size = size_and_mines(language, board.width(), board.height(), board.mine_count());
            return format!("{} · {size}", language.text("practice.own"));
        }
    };
    let board = match practice.subject {
        Subject::Stage(stage) => format!("{} {stage}", language.text("practice.stage")),
        Subject::Challenge(map) => language.text(&format!("map.{}", map.id)).into(),
        Subject::Custom | Subject::Own => measures(language, recipe),
    };
    format!("{board} · {} {seed}", language.text("practice.seed"))
}

/// What a mode's progress is counted in, if it has more than one board.
pub fn stage_name(language: Language, ruleset: &Ruleset) -> Option<&'static str> {
    language.find(&format!("column.stage.{}", ruleset.mode.kind()))
}

/// The stage and the grade on one line, for where columns would not fit.
pub fn reached(language: Language, ruleset: &Ruleset, stage: u32, grade: Option<&str>) -> String {
    let stage = stage_name(language, ruleset).map(|name| format!("{name} {stage}"));
    let grade = grade.map(|grade| language.format("site.grade", &[("grade", &grade)]));
    Vec::from_iter(stage.into_iter().chain(grade)).join(" · ")
}

pub fn grade(grade: Option<&str>) -> Markup {
    html! { @if let Some(grade) = grade { span .grade-letter data-grade=(grade) { (grade) } } }
}

pub fn date(language: Language, date: Date) -> String {
    let mut months = language.text("date.months").split(',');
    let month = months.nth(date.month() as usize - 1).unwrap_or_default();
    let (year, day) = (date.year(), date.day());
    let values = [
        ("year", &year as _),
        ("month", &month as _),
        ("day", &day as _),
    ];
    language.format("date.full", &values)
}

/// A daily's replay is closed while its board may still be played, and gets a note in place of a link.
pub fn replay_link(language: Language, run: &str, name: &str, closed: bool) -> Markup {
    if closed {
        let note = language.text("site.replay_closed");
        return html! { span .closed-replay role="img" aria-label=(note) title=(note) { (icon("clock")) } };
    }
    let label = language.format("site.replay_of", &[("name", &name)]);
    html! {
        a .button.quiet.icon-only href={ "/replays/" (run) } aria-label=(label)
            title=(language.text("column.replay")) { (icon("play")) }
    }
}

pub fn pager(language: Language, page: u32, more: bool, address: impl Fn(u32) -> String) -> Markup {
    html! {
        @if page > 1 || more {
            nav .cluster aria-label=(language.text("pager.label")) {
                @if page > 1 {
                    a .button.icon-only rel="prev" href=(address(page - 1))
                        aria-label=(language.text("pager.previous")) { (icon("arrow-left")) }
                }
                span .note { (language.format("pager.page", &[("page", &language.number(page))])) }
                @if more {
                    a .button.icon-only rel="next" href=(address(page + 1))
                        aria-label=(language.text("pager.next")) { (icon("arrow-right")) }
                }
            }
        }
    }
}
