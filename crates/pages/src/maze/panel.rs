//! The options beside the maze, which a phone keeps behind a button.

use maud::{Markup, html};

use super::{
    buttons::{button, icon_button},
    making::making,
};
use crate::{language::Language, parts::icon};

pub fn panel(
    language: Language,
    is_daily: bool,
    offers_embedding: bool,
    offers_rooms: bool,
) -> Markup {
    let options = language.text("maze.action.options");
    html! {
        section #maze-panel .maze-panel aria-label=(options) {
            header {
                h2 { (options) }
                (icon_button(language, "close-options", "close"))
            }
            @if is_daily { (day(language)) } @else { (making(language)) }
            section .card {
                h2 .card-title { (language.text("maze.keep")) }
                div .maze-buttons {
                    @for format in ["svg", "png", "pdf"] {
                        button .button.narrow type="button" data-format=(format) { (icon("download")) (format.to_uppercase()) }
                    }
                    (button(language, "print", "print", "button"))
                    (button(language, "link", "copy", "button"))
                    @if offers_embedding && !is_daily { (button(language, "embed", "share", "button wide")) }
                    @if !is_daily { (button(language, "booklet", "book", "button wide")) }
                    @if offers_rooms && !is_daily { (button(language, "room", "users", "button wide")) }
                }
                p .note data-corridor {}
                p .note { (language.text("maze.keep.about")) }
            }
            section .card {
                h2 .card-title { (language.text("maze.look")) }
                @for layer in ["solution", "distances"] {
                    label .switch {
                        input type="checkbox" role="switch" name=(layer) data-spoiler;
                        (language.text(&format!("maze.look.{layer}")))
                    }
                }
                (button(language, "watch", "play", "button"))
                p .note data-locked hidden { (language.text("maze.daily.locked")) }
            }
        }
    }
}

fn day(language: Language) -> Markup {
    html! {
        section .card.maze-day {
            h2 .card-title { (language.text("maze.daily")) }
            time data-day {}
            p .muted { (language.text("maze.daily.about")) }
            p data-day-result hidden {}
            (button(language, "share-day", "share", "button primary"))
            a .button href="/daily" { (icon("clock")) (language.text("days.title")) }
            a .button href="/maze" { (icon("maze")) (language.text("maze.daily.own")) }
        }
    }
}
