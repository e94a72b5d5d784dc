//! The first screen: what the mode is, its rules to read before any clock runs, and the way in.

use maud::{Markup, html};
use treadlight_game::{Mode, Ruleset};
use treadlight_mines::{Layout, campaign};

use super::{Progress, ranked_link};
use crate::{
    hosting::Site,
    page::Page,
    parts::{labels, local_runs, mode_tabs, puzzle_progress},
};

pub fn intro(
    page: &Page,
    ruleset: &Ruleset,
    progress: &Progress,
    is_served: bool,
    asks_name: bool,
    random: [u8; 32],
) -> Markup {
    let site = page.site();
    // Without a server, one page stands for every day and for every link.
    let is_known =
        is_served || (ruleset.day.or(ruleset.past_day).is_none() && ruleset.practice.is_none());
    let kind = ruleset.mode.kind();
    let suggestion = site.suggested_nickname(random);
    let nickname = progress.nickname.as_ref().unwrap_or(&suggestion);
    let name_label = match &ruleset.leaderboard {
        Some(_) => "game.intro.nickname",
        None => "game.intro.nickname_unranked",
    };
    let mut lessons = if is_known {
        ruleset.lessons(1)
    } else {
        Vec::new()
    };
    if lessons.is_empty() {
        lessons = vec!["block", "light"];
    } else if ruleset.stages().is_none() {
        // An endless run meets every hint that the campaign ends on, with no break to learn them in.
        let last = campaign::stage(campaign::STAGES).into_iter();
        lessons.extend(last.flat_map(|stage| stage.recipe.features()));
    }
    html! {
        @if !page.is_embedded() { (mode_tabs(site, kind)) }
        div .invitation {
            @if page.is_embedded() {
                // A blog's reader has met neither the game nor its modes.
                h1 { (site.text("nav.mines")) }
                p .muted { (site.text("game.intro.embedded")) }
            } @else {
                h1 { (labels::mode_name(site, ruleset)) }
                p .muted { (site.text(&format!("mode.{kind}.about"))) }
            }
            @if ruleset.rated {
                dl .own-rating { (puzzle_progress::rating(site)) }
                (rules_of_rating(site))
            } @else if is_known && ruleset.journey.is_none() && ruleset.room.is_none() { (facts(site, ruleset, progress.streak)) }
            @if !asks_name && !page.is_embedded() && ruleset.room.is_none() && !ruleset.rated { p .note { (site.text("local.unranked")) } }
            @if is_served && page.hosting.has_engine { (local_runs(site, &ruleset.path)) }
            form #start-form .card data-part="start-form" {
                label .field hidden[!asks_name] {
                    span { (site.text(name_label)) }
                    input name="nickname" value=(nickname) data-suggestion=(suggestion) autocomplete="nickname"
                        spellcheck="false" enterkeyhint="go" aria-describedby="start-problem";
                }
                p #start-problem .news data-part="intro-news" role="status" {}
                button .button.primary.large form="start-form" data-action="start" disabled {
                    (site.icon("play")) (site.text("game.intro.start"))
                }
                noscript { p .problem { (site.text("game.intro.scripts")) } }
            }
            div .detours hidden[page.is_embedded()] {
                (ranked_link(page, ruleset))
                @if !ruleset.guided {
                    a .button.quiet href=(site.link(&Mode::Tutorial.path())) { (site.icon("bulb")) (site.text("game.intro.new_here")) }
                }
                @if ruleset.day.or(ruleset.past_day).is_some() {
                    a .button.quiet href=(site.link("/daily")) { (site.icon("clock")) (site.text("days.title")) }
                }
                @if let Some(id) = ruleset.leaderboard.as_ref().filter(|_| is_served) {
                    a .button.quiet href={ (site.link("/leaderboards?table=")) (id) } {
                        (site.icon("trophy")) (site.text("game.intro.leaderboard"))
                    }
                }
            }
        }
        @if ruleset.rated {
            section .card.puzzle-progress data-part="puzzle-progress" hidden {
                h2 { (site.text("puzzle.progress")) }
                (puzzle_progress::charts(site))
            }
        }
        section .primer data-part="primer" aria-label=(site.text("game.intro.rules")) {
            div .card.foremost data-lesson="walk" {}
            @for lesson in lessons { div .card data-lesson=(lesson) {} }
        }
    }
}

fn rules_of_rating(site: Site) -> Markup {
    html! {
        ul .terms { @for (rule, picture) in [("first", "trophy"), ("fair", "check"), ("back", "retry")] {
            li { (site.icon(picture)) (site.text(&format!("puzzle.rule.{rule}"))) }
        } }
    }
}

fn facts(site: Site, ruleset: &Ruleset, streak: u32) -> Markup {
    let Some(terms) = ruleset.terms(1) else {
        return html! {};
    };
    html! {
        ul .terms {
            @if let Some(day) = ruleset.day.or(ruleset.past_day) { li { (site.icon("calendar")) (labels::date(site, day)) } }
            @if let Some(recipe) = ruleset.recipe() {
                @let (width, height, mines) = (recipe.width(), recipe.height(), recipe.mines());
                li {
                    (site.icon("mine"))
                    (site.format("game.intro.size", &[("width", &width), ("height", &height), ("mines", &mines)]))
                }
            }
            @if ruleset.stages() == Some(1) {
                li {
                    (site.icon("clock"))
                    @match terms.seconds {
                        Some(seconds) => (format!("{}:{:02}", seconds / 60, seconds % 60)),
                        None => (site.text("game.intro.no_clock")),
                    }
                }
            }
            @if let Some((idea, tier)) = ruleset.idea {
                li { (site.icon("bulb")) (labels::idea(site, idea, tier)) }
            } @else {
                li {
                    (site.icon("heart"))
                    @match terms.grant.lives {
                        0 => (site.text("game.intro.no_lives")),
                        count => (site.format("game.intro.lives", &[("count", &count)])),
                    }
                }
            }
            @if streak > 0 {
                li { (site.icon("calendar")) (site.format("game.result.streak", &[("count", &streak)])) }
            }
            @match ruleset.layout() {
                Some(Layout::Fair) => li { (site.icon("check")) (site.text("game.intro.fair")) },
                Some(_) => li { (site.icon("dice")) (site.text("practice.layout.about")) },
                None => {}
            }
        }
    }
}
