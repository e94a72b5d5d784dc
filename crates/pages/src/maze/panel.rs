//! The options beside the maze, which a phone keeps behind a button.

use maud::{Markup, html};

use super::{
    buttons::{button, icon_button},
    making::making,
};
use crate::hosting::Site;

pub fn panel(site: Site, is_daily: bool, offers_embedding: bool, offers_rooms: bool) -> Markup {
    let options = site.text("maze.action.options");
    html! {
        section #maze-panel .maze-panel aria-label=(options) {
            header {
                h2 { (options) }
                (icon_button(site, "close-options", "close"))
            }
            @if is_daily { (day(site)) } @else { (making(site)) }
            section .card {
                h2 .card-title { (site.text("maze.keep")) }
                div .maze-buttons {
                    @for format in ["svg", "png", "pdf"] {
                        button .button.narrow type="button" data-format=(format) { (site.icon("download")) (format.to_uppercase()) }
                    }
                    (button(site, "print", "print", "button"))
                    (button(site, "link", "copy", "button"))
                    @if offers_embedding && !is_daily { (button(site, "embed", "share", "button wide")) }
                    @if !is_daily { (button(site, "booklet", "book", "button wide")) }
                    @if offers_rooms && !is_daily { (button(site, "room", "users", "button wide")) }
                }
                p .note data-corridor {}
                p .note { (site.text("maze.keep.about")) }
            }
            section .card {
                h2 .card-title { (site.text("maze.look")) }
                @for layer in ["solution", "distances"] {
                    label .switch {
                        input type="checkbox" role="switch" name=(layer) data-spoiler;
                        (site.text(&format!("maze.look.{layer}")))
                    }
                }
                (button(site, "watch", "play", "button"))
                p .note data-locked hidden { (site.text("maze.daily.locked")) }
            }
        }
    }
}

fn day(site: Site) -> Markup {
    html! {
        section .card.maze-day {
            h2 .card-title { (site.text("maze.daily")) }
            time data-day {}
            p .muted { (site.text("maze.daily.about")) }
            p data-day-result hidden {}
            (button(site, "share-day", "share", "button primary"))
            a .button href=(site.link("/daily")) { (site.icon("clock")) (site.text("days.title")) }
            a .button href=(site.link("/maze")) { (site.icon("maze")) (site.text("maze.daily.own")) }
        }
    }
}
