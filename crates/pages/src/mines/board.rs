//! What the play page and the replay page share: the figures, the board's frame and the proof.

use maud::{Markup, html};

use crate::hosting::Site;

const FIGURES: [&str; 8] = [
    "stage", "section", "time", "scroll", "lives", "mines", "safe", "score",
];

pub fn hud(site: Site) -> Markup {
    html! {
        dl .hud {
            @for name in FIGURES {
                div data-part=(name) hidden {
                    dt { (site.text(&format!("game.hud.{name}"))) }
                    dd data-part={ (name) "-value" } {}
                }
            }
        }
    }
}

pub fn viewport(site: Site, board: Markup) -> Markup {
    html! {
        div .viewport data-part="viewport" { (board) }
        span .goal-arrow data-part="goal-arrow" hidden { (site.icon("flag")) }
        button .pin-arrow data-part="pin-arrow" aria-label=(site.text("game.coach.show_pin")) hidden {
            (site.icon("arrow-right"))
        }
        p .news data-part="news" role="status" {}
    }
}

/// In survival, fills the column that the window is about to leave.
pub fn tide() -> Markup {
    html! { div .tide data-part="tide" hidden {} }
}

pub fn proof(site: Site) -> Markup {
    html! {
        section .card.proof data-part="proof" hidden {
            header {
                h2 data-part="proof-title" {}
                div .pager data-part="proof-pager" {
                    (icon_button(site, "proof-back", "arrow-left", site.text("game.proof.back")))
                    span data-part="proof-count" {}
                    (icon_button(site, "proof-on", "arrow-right", site.text("game.proof.on")))
                }
                (icon_button(site, "proof-close", "close", site.text("action.close")))
            }
            div aria-live="polite" {
                p .verdict data-part="proof-verdict" {}
                p data-part="proof-text" {}
            }
        }
    }
}

pub fn review_button(site: Site) -> Markup {
    html! {
        button .button data-action="review" hidden {
            (site.icon("eye")) (site.text("game.outcome.review")) (key("V"))
        }
    }
}

/// The key that does what its button does.
pub fn key(name: &str) -> Markup {
    html! { kbd aria-hidden="true" { (name) } }
}

fn icon_button(site: Site, action: &str, picture: &str, label: &str) -> Markup {
    html! {
        button .button.quiet.icon-only data-action=(action) aria-label=(label) title=(label) { (site.icon(picture)) }
    }
}
