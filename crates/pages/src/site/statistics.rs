//! A player's runs, summed up by mode.

use maud::{Markup, html};
use treadlight_game::Ruleset;

use crate::{hosting::Site, parts::labels};

/// Of some ended runs that share a mode.
pub struct Statistics {
    pub ruleset: Ruleset,
    pub runs: u32,
    pub won: u32,
    pub best_score: u32,
    pub farthest_stage: u32,
}

pub fn render(site: Site, all: &[Statistics]) -> Markup {
    let mut sorted = Vec::from_iter(all);
    sorted.sort_by_key(|it| it.ruleset.mode.kind());
    let modes = sorted.chunk_by(|one, next| one.ruleset.mode.kind() == next.ruleset.mode.kind());
    html! {
        @if !all.is_empty() {
            header { h2 { (site.text("me.statistics")) } }
            table .table data-statistics {
                thead { tr {
                    th .grow scope="col" { (site.text("column.mode")) }
                    @for column in ["runs", "won", "best"] { th .number scope="col" { (site.text(&format!("column.{column}"))) } }
                } }
                tbody { @for mode in modes { (row(site, mode)) } }
            }
        }
    }
}

fn row(site: Site, mode: &[&Statistics]) -> Markup {
    let ruleset = &mode[0].ruleset;
    let sum = |part: fn(&Statistics) -> u32| site.number(mode.iter().map(|it| part(it)).sum());
    let most = |part: fn(&Statistics) -> u32| mode.iter().map(|it| part(it)).max().unwrap_or(0);
    html! {
        tr {
            th .grow scope="row" {
                (site.text(&format!("mode.{}", ruleset.mode.kind())))
                small { (labels::reached(site, ruleset, most(|it| it.farthest_stage), None)) }
            }
            td .number { (sum(|it| it.runs)) }
            td .number { (sum(|it| it.won)) }
            td .number.score { @if ruleset.scored { (site.number(most(|it| it.best_score))) } }
        }
    }
}
