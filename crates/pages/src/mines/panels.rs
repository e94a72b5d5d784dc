//! Everything beside the board during a run. The script shows each panel when it applies.

use maud::{Markup, html};
use treadlight_game::{Mode, Ruleset};

use super::{
    board::{key, proof, review_button},
    ranked_link,
};
use crate::{
    language::Language,
    page::Page,
    parts::{icon, mode_tabs},
};

const ITEMS: [&str; 4] = ["lens", "scope", "radar", "hammer"];
const BONUSES: [&str; 3] = ["no_items", "moves", "full_clear"];

pub fn side(page: &Page, ruleset: &Ruleset) -> Markup {
    let language = page.language;
    html! {
        div .side {
            div .sheet {
                (interruption(language, "taken-over", "taken", "take-back", "game.taken.back"))
                (interruption(language, "paused", "paused", "unpause", "game.paused.resume"))
                (guide())
                (proof(language))
                (outcome(page, ruleset))
                (tools(language))
                (notes(language))
                (bonuses(language))
                (legend(language))
            }
            (utilities(language, page.hosting.embeddable && !page.is_embedded() && ruleset.practice.is_some()))
            dialog #modes .dialog.question data-part="modes" aria-label=(language.text("game.tool.modes")) {
                (mode_tabs(language, ruleset.mode.kind()))
                button .button data-action="close-modes" autofocus[!page.is_embedded()] { (language.text("action.close")) }
            }
            (give_up(language, ruleset))
        }
    }
}

fn interruption(language: Language, part: &str, texts: &str, action: &str, label: &str) -> Markup {
    html! {
        section .card.interruption data-part=(part) role="alert" hidden {
            h2 { (language.text(&format!("game.{texts}.title"))) }
            p .muted { (language.text(&format!("game.{texts}.text"))) }
            button .button.primary data-action=(action) { (icon("play")) (language.text(label)) }
        }
    }
}

fn guide() -> Markup {
    html! {
        section .card.guide data-part="guide" aria-live="polite" hidden {
            header { h2 data-part="guide-title" {} span .badge data-part="guide-count" {} }
            p data-part="guide-text" {}
            p .task data-part="guide-task" {}
        }
    }
}

fn outcome(page: &Page, ruleset: &Ruleset) -> Markup {
    let (language, learning) = (page.language, ruleset.guided);
    html! {
        section .card.outcome data-part="outcome" hidden {
            header {
                h2 #headline data-part="headline" {}
                strong data-part="headline-score" aria-hidden="true" {}
            }
            div .summary data-part="summary" tabindex="0" role="group" aria-labelledby="headline" {
                div data-part="result" {}
                div data-part="medals" {}
                div data-part="tally" {}
                div data-part="upcoming" {}
            }
            div .choices {
                button .button.primary data-action="continue" hidden {
                    (language.text("game.outcome.continue")) (key("Enter"))
                }
                div .onward data-part="onward" hidden {
                    @if learning {
                        a .button.primary href="/mines/journey" { (icon("map")) (language.text("mode.journey")) }
                        a .button href=(Mode::Campaign.path()) { (icon("flag")) (language.text("game.outcome.to_campaign")) }
                    }
                    @if ruleset.journey.is_some() {
                        a .button.primary data-action="next-board" { (language.text("journey.next")) (key("Enter")) }
                        a .button href="/mines/journey" { (icon("map")) (language.text("journey.map")) }
                    }
                    @if let Some((code, _)) = &ruleset.room {
                        a .button.primary href={ "/r/" (code) } { (icon("users")) (language.text("room.back")) }
                    }
                    button .button .primary[!learning && ruleset.journey.is_none()] data-action="retry" hidden[ruleset.room.is_some()] {
                        (icon("retry")) (language.text("game.outcome.retry")) (key("R"))
                    }
                    (ranked_link(page, ruleset))
                    @if ruleset.practice.is_some() {
                        a .button data-part="new-board" {
                            (icon("dice")) (language.text("game.outcome.new_board"))
                        }
                    }
                }
                (review_button(language))
                a .button data-part="replay" hidden { (icon("play")) (language.text("game.outcome.replay")) }
                button .button data-action="share" hidden { (icon("share")) (language.text("game.outcome.share")) }
            }
        }
    }
}

fn tools(language: Language) -> Markup {
    html! {
        div .tools data-part="tools" {
            div .segmented role="group" aria-label=(language.text("game.tool.switch")) {
                button data-action="walk" { (icon("walk")) span { (language.text("game.tool.walk")) } }
                button data-action="mark" { (icon("mark")) span { (language.text("game.tool.mark")) } (key("Q")) }
                button .notes-switch data-action="notes" aria-label=(language.text("game.tool.notes")) { (icon("pen")) }
            }
            div .items data-part="items" {
                @for (item, number) in ITEMS.into_iter().zip(1..) {
                    button .button data-action=(item) data-once {
                        (icon(item))
                        span .name { (language.text(&format!("item.{item}"))) }
                        (key(&format!("{number}")))
                        strong data-part={ (item) "-count" } {}
                    }
                }
            }
        }
    }
}

/// A small screen shows these on request.
fn notes(language: Language) -> Markup {
    let tools = [
        ("chord", "chord"),
        ("maybe_a", "maybe-a"),
        ("maybe_b", "maybe-b"),
        ("pen", "pen"),
        ("eraser", "eraser"),
        ("clear-notes", "trash"),
        ("undo", "undo"),
        ("options", "settings"),
    ];
    html! {
        div .notes data-part="notes" role="group" aria-label=(language.text("game.tool.notes")) {
            @for (action, picture) in tools {
                @let label = language.text(&format!("game.tool.{action}"));
                button .button.quiet.icon-only data-action=(action) aria-label=(label) title=(label) { (icon(picture)) }
            }
        }
    }
}

fn bonuses(language: Language) -> Markup {
    html! {
        section .card.bonuses data-part="bonuses" {
            h2 .card-title { (language.text("game.bonus.title")) }
            dl {
                @for bonus in BONUSES {
                    div data-part=(bonus) {
                        dt { (language.text(&format!("game.bonus.{bonus}"))) }
                        dd data-part={ (bonus) "-value" } {}
                    }
                }
            }
        }
    }
}

fn legend(language: Language) -> Markup {
    let keys = [
        (&["WASD", "←↑↓→"][..], "step"),
        (&["Shift", "←↑↓→"], "neighbour"),
        (&["Q"], "switch"),
        (&["Space"], "outlines"),
        (&["Z", "+", "−"], "zoom"),
    ];
    html! {
        section .card.legend data-part="legend" {
            h2 .card-title { (language.text("game.legend.title")) }
            div .legend-list data-part="legend-list" {}
            div data-part="legend-card" {}
            details data-part="keys" {
                summary { (language.text("game.keys.title")) }
                dl .keys {
                    @for (names, meaning) in keys {
                        div {
                            dt { (language.text(&format!("game.keys.{meaning}"))) }
                            dd { @for name in names { kbd { (name) } } }
                        }
                    }
                }
                label .volume {
                    (language.text("game.tool.volume"))
                    input type="range" name="volume" min="0" max="1" step="0.1";
                }
            }
        }
    }
}

fn utilities(language: Language, offers_embedding: bool) -> Markup {
    let utility = |action: &str, picture: &str, text: &str, shortcut: Option<&str>| {
        let label = language.text(&format!("game.tool.{text}"));
        html! {
            button .utility data-action=(action) aria-keyshortcuts=[shortcut]
                title=[shortcut.map(|key| format!("{label} ({key})"))] { (icon(picture)) span { (label) } }
        }
    };
    html! {
        div .utilities role="group" aria-label=(language.text("game.tool.label")) {
            (utility("coach", "bulb", "coach", Some("C")))
            (utility("pause", "pause", "pause", Some("P")))
            (utility("legend", "help", "legend", None))
            (utility("whole", "fit", "whole", Some("Z")))
            (utility("share-board", "share", "share_board", None))
            @if offers_embedding { (utility("embed", "copy", "embed", None)) }
            (utility("mute", "mute", "mute", Some("M")))
            (utility("modes", "star", "modes", None))
            (utility("give-up", "close", "give_up", None))
        }
    }
}

fn give_up(language: Language, ruleset: &Ruleset) -> Markup {
    let subject = match ruleset.stages() {
        Some(1) => "game.give_up.board",
        _ => "game.give_up",
    };
    html! {
        dialog .dialog.question data-part="give-up" aria-labelledby="give-up-title" {
            h2 #give-up-title { (language.text(&format!("{subject}.title"))) }
            p .muted { (language.text(&format!("{subject}.text"))) }
            div .choices {
                button .button data-action="play-on" { (language.text("game.give_up.play_on")) }
                button .button.danger data-action="confirm" { (language.text("game.tool.give_up")) }
            }
        }
    }
}
