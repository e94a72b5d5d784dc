//! `/mines/challenges`: every map, with a picture and the visitor's best.

use std::{collections::HashMap, sync::LazyLock};

use maud::{Markup, html};
use treadlight_game::Mode;
use treadlight_mines::{
    Random,
    challenge::{self, Challenge},
};

use crate::{
    hosting::Site,
    language::Language,
    page::{Page, Section},
    parts::{
        board_picture::{self, Picture},
        labels::{measures, tiers},
        mode_tabs,
    },
};

const MOST_STARS: u32 = 5;
/// With more kinds of hint than this, a card counts them instead of naming them.
const NAMED_FEATURES: usize = 4;

/// The picture of each map, by language and id. They are samples, so they are drawn once.
static PICTURES: LazyLock<HashMap<(&str, &str), Markup>> = LazyLock::new(|| {
    let mut pictures = HashMap::new();
    for (seed, map) in (0..).zip(challenge::all()) {
        let board = board_picture::deal(&map.recipe, &mut Random::from_seed(seed));
        for (board, language) in board.iter().cycle().zip(Language::all()) {
            let picture = Picture::new(board, 40).render(language);
            pictures.insert((language.code(), map.id), picture);
        }
    }
    pictures
});

/// `bests` holds the score on each leaderboard that the visitor is on.
pub fn render(page: Page, bests: &[(String, u32)]) -> String {
    let best = |map: &Challenge| Some(bests.iter().find(|(id, _)| id == map.id)?.1);
    let site = page.site();
    let title = site.text("mode.challenge");
    let content = html! {
        (mode_tabs(site, "challenge"))
        header .page-head { h1 { (title) } p .lead { (site.text("challenges.lead")) } }
        @for (tier, maps) in tiers() {
            section .shelf {
                h2 { (site.text(&format!("tier.{tier}"))) }
                ul .maps { @for map in maps { li { (card(site, map, best(map))) } } }
            }
        }
    };
    let page = page.title(title).section(Section::Mines);
    let page = page.style("css/site.css").style("css/pictures.css");
    page.live().local_runs().render(content)
}

fn card(site: Site, map: &Challenge, best: Option<u32>) -> Markup {
    let mode = Mode::Challenge {
        map: map.id.to_string(),
    };
    let stars = [("count", &map.stars as _), ("most", &MOST_STARS as _)];
    html! {
        a .card.map href=(site.link(&mode.path())) {
            div .frame.on-board { @if let Some(picture) = PICTURES.get(&(site.code(), map.id)) { (picture) } }
            h3 { (site.text(&format!("map.{}", map.id))) }
            span .stars role="img" aria-label=(site.format("challenges.stars", &stars)) {
                span .lit { @for _ in 0..map.stars { (site.icon("star")) } }
                @for _ in map.stars..MOST_STARS { (site.icon("star")) }
            }
            p .note { (measures(site, &map.recipe)) br; (features(site, map)) }
            p .best id={ "best-" (map.id) } data-live {
                @match best {
                    None => (site.text("challenges.unplayed")),
                    Some(0) => (site.text("challenges.unscored")),
                    Some(score) => {
                        (site.icon("trophy")) " " (site.format("challenges.best", &[("score", &site.number(score))]))
                    }
                }
            }
            p .best id={ "local-best-" (map.id) } hidden {}
        }
    }
}

fn features(site: Site, map: &Challenge) -> String {
    let (walls, hints): (Vec<&str>, Vec<&str>) =
        (map.recipe.features().into_iter()).partition(|&name| name == "walls");
    let name = |feature: &str| {
        let shape = site.find(&format!("shape.{feature}"));
        String::from(shape.unwrap_or_else(|| site.text(&format!("feature.{feature}"))))
    };
    let mut names = match hints.len() {
        0 => vec![site.text("feature.plain").into()],
        1..=NAMED_FEATURES => hints.into_iter().map(name).collect(),
        count => vec![site.format("feature.many", &[("count", &count)])],
    };
    names.extend(walls.into_iter().map(name));
    names.join(", ")
}
