//! `/me`: the player's name, their past runs, and moving or deleting them.

use maud::{Markup, html};
use treadlight_game::{Millis, nickname::LONGEST, replay::EndedRun};

use super::statistics::{self, Statistics};
use crate::{
    language::Language,
    page::{Page, Section},
    parts::{icon, labels},
};

pub struct Profile {
    /// `None` for a visitor who is no player yet.
    pub nickname: Option<String>,
    /// Tells scripts one player from another, without giving the id away.
    pub created_at: Millis,
    pub runs: Vec<EndedRun>,
    pub statistics: Vec<Statistics>,
    pub page_number: u32,
    pub has_more: bool,
}

pub fn render(page: Page, profile: &Profile, random: [u8; 32]) -> String {
    let (language, player, runs) = (page.language, profile.nickname.as_deref(), &profile.runs);
    let content = html! {
        header .page-head {
            h1 { (language.text("nav.me")) }
            p .lead { (language.text("me.lead")) }
        }
        div .with-aside.profile {
            (nickname(language, player, random))
            section #runs .card.listing data-live {
                (statistics::render(language, &profile.statistics))
                header { h2 { (language.text("me.runs")) } }
                @if runs.is_empty() { (no_runs(language)) } @else {
                    (past_runs(language, runs))
                    footer { (labels::pager(language, profile.page_number, profile.has_more, |page| format!("/me?page={page}"))) }
                }
            }
            div .stack {
                (achievements(language))
                div #account .stack data-live=(profile.created_at) {
                    (transfer(language))
                    @if player.is_some() { (leaving(language)) }
                }
            }
        }
    };
    let page = page.title(language.text("nav.me")).section(Section::Me);
    let page = page
        .style("css/site.css")
        .live()
        .script("js/site/profile.js");
    page.messages("profile").render(content)
}

fn nickname(language: Language, player: Option<&str>, random: [u8; 32]) -> Markup {
    let name = player.map_or_else(|| language.suggested_nickname(random), String::from);
    let rule = language.format("me.nickname.rule", &[("limit", &LONGEST)]);
    // A suggested name differs on every request, which is no reason to replace the form.
    let version = player.is_none().then_some("suggested");
    html! {
        form #rename .card.stack data-form="nickname" data-known[player.is_some()] data-live=(version.unwrap_or_default()) {
            div .field {
                label for="nickname" { (language.text("me.nickname")) }
                div .joined {
                    input #nickname name="nickname" value=(name) dir="auto" autocomplete="off"
                        spellcheck="false" aria-describedby="nickname-rule nickname-problem";
                    button .button.primary { (language.text("me.save")) }
                }
                p .problem #nickname-problem role="alert" {}
                p .note #nickname-rule { (rule) }
            }
        }
    }
}

fn achievements(language: Language) -> Markup {
    html! {
        section .card.stack {
            h2 { (language.text("me.kept")) }
            p .note { (language.text("me.kept.about")) }
            @for (name, path, picture) in [("medals", "/mines/journey", "map"), ("boards", "/daily", "calendar"), ("mazes", "/daily", "maze")] {
                a .button.counted href=(path) { (icon(picture)) (language.text(&format!("me.kept.{name}"))) strong data-count=(name) {} }
            }
        }
    }
}

fn no_runs(language: Language) -> Markup {
    html! {
        div .empty {
            div .tiles aria-hidden="true" { span { "0" } span { (icon("walk")) } span { "?" } }
            h3 { (language.text("me.no_runs")) }
            p .muted { (language.text("me.no_runs.about")) }
            a .button.primary href="/mines" { (icon("play")) (language.text("site.play")) }
        }
    }
}

fn past_runs(language: Language, runs: &[EndedRun]) -> Markup {
    html! {
        table .table data-runs {
            thead { tr {
                th .grow scope="col" { (language.text("column.mode")) }
                th .number scope="col" { (language.text("column.score")) }
                th .number scope="col" { (language.text("column.date")) }
                th scope="col" { span .visually-hidden { (language.text("column.replay")) } }
            } }
            tbody { @for run in runs { (past_run(language, run)) } }
        }
    }
}

fn past_run(language: Language, run: &EndedRun) -> Markup {
    let (outcome, name) = (&run.result, labels::mode_name(language, &run.ruleset));
    let retry =
        (run.ruleset.day.is_some() && !run.ranked).then(|| language.text("me.retry").to_owned());
    let reached = Some(labels::reached(
        language,
        &run.ruleset,
        outcome.stage,
        outcome.grade.as_deref(),
    ))
    .filter(|it| !it.is_empty());
    let details = Vec::from_iter(
        [labels::board_name(language, &run.ruleset), retry, reached]
            .into_iter()
            .flatten(),
    )
    .join(" · ");
    html! {
        tr {
            th .grow scope="row" {
                (name)
                @if outcome.won { " " span .badge { (language.text("me.won")) } }
                small { (details) }
            }
            td .number.score { @if run.ruleset.scored { (language.number(outcome.score)) } }
            td .number.note { (labels::date(language, run.date)) }
            td .action { (labels::replay_link(language, &run.id, name, run.closed)) }
        }
    }
}

fn transfer(language: Language) -> Markup {
    html! {
        section .card.stack {
            h2 { (language.text("me.transfer")) }
            form .stack data-form="code" {
                p .note { (language.text("me.code.about")) }
                button .button data-once { (language.text("me.code.make")) }
                p .problem role="alert" {}
                div .joined data-code hidden {
                    output .code tabindex="-1" aria-label=(language.text("me.code")) {}
                    button .button.icon-only type="button" data-action="copy"
                        aria-label=(language.text("action.copy")) { (icon("copy")) }
                }
            }
            form .field data-form="transfer" {
                label for="code" { (language.text("me.code.enter")) }
                div .joined {
                    input #code name="code" autocomplete="off" autocapitalize="characters"
                        spellcheck="false" required aria-describedby="code-problem";
                    button .button { (language.text("me.code.use")) }
                }
                p .problem #code-problem role="alert" {}
            }
        }
    }
}

fn leaving(language: Language) -> Markup {
    html! {
        form .card.stack data-form="sign-out" {
            h2 { (language.text("me.device")) }
            p .note { (language.text("me.device.about")) }
            button .button { (language.text("me.sign-out")) }
            p .problem role="alert" {}
        }
        form .card.stack data-form="delete" {
            h2 { (language.text("me.data")) }
            p .note { (language.text("me.data.about")) }
            button .button.danger { (icon("trash")) (language.text("me.delete")) }
            p .problem role="alert" {}
        }
    }
}
