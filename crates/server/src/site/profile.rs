//! `/me`: the player's name, their past runs, and moving or deleting them.

use std::num::NonZeroU32;

use axum::{
    extract::{Query, State},
    response::Response,
};
use maud::{Markup, html};
use serde::Deserialize;
use treadlight_store::{Player, Run};

use super::words;
use crate::{
    app::Shared,
    calendar::Calendar,
    failure::Failure,
    i18n::Language,
    mode::Mode,
    page::{Page, Section, icon},
    players::{self, Visitor},
};

const RUNS_A_PAGE: u32 = 15;

#[derive(Deserialize)]
pub struct Paging {
    page: Option<NonZeroU32>,
}

pub async fn show(
    State(app): State<Shared>,
    page: Page,
    Visitor(player): Visitor,
    Query(paging): Query<Paging>,
) -> Result<Response, Failure> {
    let language = page.language;
    let number = paging.page.map_or(1, NonZeroU32::get);
    let offset = (number - 1).saturating_mul(RUNS_A_PAGE);
    // One run more than fits tells whether another page follows.
    let mut runs = match &player {
        Some(Player { id, .. }) => app.store.past_runs(id, offset, RUNS_A_PAGE + 1).await?,
        None => Vec::new(),
    };
    let more = runs.len() > RUNS_A_PAGE as usize;
    runs.truncate(RUNS_A_PAGE as usize);
    if runs.is_empty() && number > 1 {
        return Err(Failure::not_found());
    }
    let content = html! {
        header .page-head {
            h1 { (language.text("nav.me")) }
            p .lead { (language.text("me.lead")) }
        }
        div .with-aside.profile {
            (nickname(language, player.as_ref()))
            section .card.listing {
                header { h2 { (language.text("me.runs")) } }
                @if runs.is_empty() { (no_runs(language)) } @else {
                    (past_runs(language, &app.calendar, &runs))
                    footer { (words::pager(language, number, more, |page| format!("/me?page={page}"))) }
                }
            }
            div .stack {
                (transfer(language, player.is_some()))
                @if player.is_some() { (deletion(language)) }
            }
        }
    };
    let page = page.title(language.text("nav.me")).section(Section::Me);
    let page = page.style("css/site.css").script("js/site/profile.js");
    Ok(page.messages("profile").render(content))
}

fn nickname(language: Language, player: Option<&Player>) -> Markup {
    let name = player.map_or_else(
        || players::suggested_nickname(language),
        |player| player.nickname.clone(),
    );
    let rule = language.format("me.nickname.rule", &[("limit", &players::LONGEST_NICKNAME)]);
    html! {
        form .card.stack data-form="nickname" data-known[player.is_some()] {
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

fn past_runs(language: Language, calendar: &Calendar, runs: &[Run]) -> Markup {
    let rows = runs.iter().filter_map(|run| {
        let mode: Mode = serde_json::from_str(&run.mode).ok()?;
        Some((run, mode, run.outcome.as_ref()?))
    });
    html! {
        table .table data-runs {
            thead { tr {
                th .grow scope="col" { (language.text("column.mode")) }
                th .number scope="col" { (language.text("column.score")) }
                th .number scope="col" { (language.text("column.date")) }
                th scope="col" { span .visually-hidden { (language.text("column.replay")) } }
            } }
            tbody { @for (run, mode, outcome) in rows {
                @let name = words::mode_name(language, &mode);
                tr {
                    th .grow scope="row" {
                        (name)
                        @if outcome.won { " " span .badge { (language.text("me.won")) } }
                        small { (words::reached(language, &mode, outcome.stage, outcome.grade.as_deref())) }
                    }
                    td .number.score { (language.number(outcome.score)) }
                    td .number.note { (words::date(language, calendar.date_at(outcome.finished_at))) }
                    td .action { (words::replay_link(language, &run.id, name)) }
                }
            } }
        }
    }
}

fn transfer(language: Language, known: bool) -> Markup {
    html! {
        section .card.stack {
            h2 { (language.text("me.transfer")) }
            @if known {
                form .stack data-form="code" {
                    p .note { (language.text("me.code.about")) }
                    button .button { (language.text("me.code.make")) }
                    p .problem role="alert" {}
                    div .joined data-code hidden {
                        output .code tabindex="-1" aria-label=(language.text("me.code")) {}
                        button .button.icon-only type="button" data-action="copy"
                            aria-label=(language.text("action.copy")) { (icon("copy")) }
                    }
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
        @if known { (question(language, "switch")) }
    }
}

fn deletion(language: Language) -> Markup {
    html! {
        form .card.stack data-form="delete" {
            h2 { (language.text("me.data")) }
            p .note { (language.text("me.data.about")) }
            button .button.danger { (icon("trash")) (language.text("me.delete")) }
            p .problem role="alert" {}
        }
        (question(language, "delete"))
    }
}

/// Asks before something that cannot be undone. Cancel comes first, so it holds the focus.
fn question(language: Language, name: &str) -> Markup {
    let text = |suffix| language.text(&format!("me.{name}.{suffix}"));
    html! {
        dialog .dialog data-question=(name) aria-labelledby={ (name) "-title" } {
            form .stack method="dialog" {
                h2 id={ (name) "-title" } { (text("question")) }
                p .muted { (text("warning")) }
                div .cluster {
                    button .button value="" { (language.text("action.cancel")) }
                    button .button.danger value="yes" { (text("yes")) }
                }
            }
        }
    }
}
