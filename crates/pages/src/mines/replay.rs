//! The page that replays a run which has ended.

use jiff::civil::Date;
use maud::{Markup, html};
use treadlight_game::replay::EndedRun;

use super::{board, with_game_assets};
use crate::{
    hosting::Site,
    page::Page,
    parts::{hint_shapes, labels},
};

const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub fn replay(page: Page, run: &EndedRun, nickname: &str, today: Date) -> String {
    let (site, outcome) = (page.site(), &run.result);
    let title = format!(
        "{} · {}",
        site.text("game.replay.title"),
        labels::mode_name(site, &run.ruleset)
    );
    let score = site.number(outcome.score);
    let content = html! {
        div .game data-part="game" data-run=(run.id) {
            section .play.replay {
                (board::hud(site))
                (board::viewport(site, html! {
                    div data-part="board" role="img" aria-label=(site.text("game.replay.board")) { (board::tide()) }
                }))
                div .side {
                    div .sheet {
                        section .card.credits {
                            h1 { span .card-title { (title) } " " bdi { (nickname) } }
                            p .cluster {
                                @if run.ruleset.scored { strong { (site.format("game.share.points", &[("score", &score)])) } }
                                @if let Some(grade) = &outcome.grade {
                                    span .badge { (site.format("game.share.grade", &[("grade", grade)])) }
                                }
                            }
                        }
                        (board::proof(site))
                        (transport(site))
                        div .choices {
                            (board::review_button(site))
                            a .button href=(site.link(&run.ruleset.path_on(today))) { (site.icon("flag")) (site.text("game.replay.try")) }
                        }
                    }
                }
            }
        }
        (hint_shapes())
    };
    let page = with_game_assets(page).title(format!("{nickname} · {title}"));
    page.script("js/mines/replay.js").render(content)
}

fn transport(site: Site) -> Markup {
    html! {
        div .card.transport data-part="transport" hidden {
            input type="range" name="moment" min="0" value="0" aria-label=(site.text("game.replay.moment"));
            button .button.primary data-action="play" {
                (site.icon("play")) (site.icon("pause")) span data-part="play-label" { (site.text("game.replay.play")) }
            }
            div .field {
                select name="speed" aria-label=(site.text("game.replay.speed")) {
                    @for speed in SPEEDS { option value=(speed) selected[speed == 2.0] { (speed) "×" } }
                }
            }
            div .field data-part="stages" hidden {
                select name="stage" aria-label=(site.text("game.hud.stage")) {}
            }
        }
    }
}
