//! `/`: both games at a glance.

use jiff::civil::Date;
use maud::{Markup, html};
use treadlight_game::Ruleset;
use treadlight_maze::{Algorithm, Shape, Spec};
use treadlight_mines::{HintMix, Random, Recipe};

use crate::{
    language::Language,
    page::Page,
    parts::{
        MODES,
        board_picture::{self, Picture},
        icon, labels, local_runs, maze_picture,
    },
};

const PICTURED_SHAPES: [Shape; 4] = [Shape::Rings, Shape::Square, Shape::Hexagon, Shape::Circle];

/// What the store knows of the visitor and of today.
#[derive(Default)]
pub struct News {
    pub under_way: Vec<Ruleset>,
    pub daily_players: u32,
    pub daily_rank: Option<u32>,
    pub streak: u32,
}

pub fn render(page: Page, news: &News, date: Option<Date>, random: [u8; 32]) -> String {
    let language = page.language;
    let mut random = Random::from_key(random);
    let content = html! {
        header .page-head.welcome {
            div {
                h1 { (language.text("home.title")) }
                p .lead { (language.text("home.lead")) }
            }
            (runs_under_way(language, &news.under_way))
            @if page.hosting.has_engine { (local_runs(language, "")) }
        }
        div .games { (mines(language, &mut random)) (mazes(language, &mut random)) }
        section #today .shelf data-live {
            h2 { (language.text("home.today")) @if let Some(date) = date { " " span .muted { (labels::date(language, date)) } } }
            (today(language, news))
        }
        section .shelf {
            h2 { (language.text("home.more")) }
            div .doors {
                @for (kind, path, picture) in MODES {
                    @if !matches!(kind, "journey" | "campaign" | "daily") {
                        (door(path, picture, language.text(&format!("mode.{kind}")), html! {
                            p { (language.text(&format!("mode.{kind}.about"))) }
                        }))
                    }
                }
                (door("/mines/editor", "pen", language.text("editor.title"), html! { p { (language.text("editor.about")) } }))
                @if page.hosting.is_served() {
                    (door("/rooms", "users", language.text("nav.rooms"), html! { p { (language.text("mode.room.about")) } }))
                }
            }
        }
    };
    let page = page.style("css/site.css").style("css/pictures.css");
    page.live()
        .local_runs()
        .script("js/site/home.js")
        .render(content)
}

fn runs_under_way(language: Language, rulesets: &[Ruleset]) -> Markup {
    html! {
        section #resume .resume data-live data-resume[!rulesets.is_empty()] hidden[rulesets.is_empty()] {
            @if !rulesets.is_empty() {
                h2 .card-title { (language.text("home.continue")) }
                div .cluster {
                    @for (index, ruleset) in rulesets.iter().enumerate() {
                        a .button.primary[index == 0] href=(ruleset.path) {
                            (icon("play")) (labels::mode_name(language, ruleset))
                        }
                    }
                }
            }
        }
    }
}

fn mines(language: Language, random: &mut Random) -> Markup {
    let recipe = Recipe::custom(10, 7, 17).map(|it| it.with_hints(HintMix::Shapes));
    let board = recipe.ok().and_then(|it| board_picture::deal(&it, random));
    let picture = board.as_ref().map(|board| Picture::new(board, 45));
    html! {
        section .card.game-card {
            a .frame.on-board href="/mines/journey" tabindex="-1" aria-hidden="true" {
                @if let Some(picture) = picture { (picture.render(language)) (picture.walk_data()) }
            }
            h2 { (language.text("nav.mines")) }
            p { (language.text("home.mines")) }
            div .cluster {
                a .button.primary.large href="/mines/journey" { (icon("play")) (language.text("site.play")) }
                a .button.large href="/mines/campaign" { (icon("flag")) (language.text("mode.campaign")) }
            }
        }
    }
}

fn mazes(language: Language, random: &mut Random) -> Markup {
    let seed = random.below(u32::MAX);
    let shapes = PICTURED_SHAPES.into_iter().cycle();
    let shapes = shapes.skip(seed as usize % PICTURED_SHAPES.len());
    // One large maze and two small ones, sized by the cells from the middle to the rim.
    let specs = shapes.zip([8, 4, 4]).map(|(shape, radius)| {
        let radial = matches!(shape, Shape::Rings | Shape::Hexagon);
        let size = if radial { radius } else { radius * 2 };
        let spec = Spec::new().shape(shape).size(size);
        spec.algorithm(Algorithm::Wilson).seed(seed.into())
    });
    html! {
        section .card.game-card {
            a .frame.on-paper href="/maze" tabindex="-1" aria-hidden="true" {
                @for maze in specs.filter_map(|spec| spec.build().ok()) { (maze_picture::render(&maze)) }
            }
            h2 { (language.text("nav.mazes")) }
            p { (language.text("home.mazes")) }
            div .cluster {
                a .button.primary.large href="/maze" { (icon("maze")) (language.text("home.make")) }
                a .button.large href="/maze/print" { (icon("print")) (language.text("print.title")) }
            }
        }
    }
}

fn today(language: Language, news: &News) -> Markup {
    let badge = |key, name, number: u32| {
        let text = language.format(key, &[(name, &language.number(number))]);
        html! { @if number > 0 { span .badge { (text) } } }
    };
    html! {
        div .doors {
            (door("/mines/daily", "calendar", language.text("home.daily_board"), html! {
                p { (language.text("mode.daily.about")) }
                div .cluster {
                    (badge("home.daily_rank", "rank", news.daily_rank.unwrap_or(0)))
                    (badge("home.streak", "count", news.streak))
                    (badge("home.daily_players", "count", news.daily_players))
                }
            }))
            (door("/maze/daily", "maze", language.text("home.daily_maze"), html! {
                p { (language.text("home.daily_maze.about")) }
            }))
            (door("/daily", "clock", language.text("days.title"), html! { p { (language.text("days.about")) } }))
        }
    }
}

fn door(path: &str, picture: &str, title: &str, details: Markup) -> Markup {
    html! {
        a .card.door href=(path) {
            span .emblem { (icon(picture)) }
            div { h3 { (title) } (details) }
        }
    }
}
