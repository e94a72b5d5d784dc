//! The pages that need no server: a whole static site, or those that a served one leaves in the browser.

mod downloads;

use std::{borrow::Cow, collections::BTreeMap};

use jiff::civil::Date;
use serde_json::json;
use treadlight_game::{Mode, Ruleset};
use treadlight_mines::challenge;

use crate::{
    assets,
    hosting::{Hosting, Kind, as_file},
    language::Language,
    maze,
    mines::{self, Progress},
    page::Page,
    site,
};

/// Their pictures are samples, and the same export should give the same files.
const RANDOM: [u8; 32] = [7; 32];

const WORKER: &str = "js/workers/service.js";

/// By their paths from the root, without the first slash.
pub type Files = BTreeMap<String, Cow<'static, [u8]>>;

type Render = Box<dyn Fn(Page) -> String>;

/// Every file of a static site.
pub fn static_site(public_url: Option<String>) -> Files {
    let hosting = Hosting {
        kind: Kind::Static,
        root: "",
        has_engine: true,
        embeddable: true,
        public_url,
    };
    let mut files = pages(&hosting);
    files.extend(keeping(&hosting, &files));
    files.insert(
        "manifest.webmanifest".into(),
        manifest().into_bytes().into(),
    );
    let assets = assets::all().filter(|(path, _)| *path != WORKER);
    files.extend(assets.map(|(path, it)| (assets::url(path)[1..].into(), (*it.data).into())));
    files
}

/// A served site's service worker, and the packs that it fetches.
pub fn offline_files(hosting: &Hosting) -> Files {
    keeping(hosting, &pages(hosting))
}

/// In every language. A served site's lie only in its packs, and the browser keeps them under `offline/`.
fn pages(hosting: &Hosting) -> Files {
    let mut pages = Files::new();
    for language in Language::all() {
        for (path, render) in routes() {
            let mut hosting = hosting.clone();
            let file = as_file(&format!("{}{path}", language.folder()));
            let address = if hosting.kind == Kind::Static {
                hosting.root = format!(".{}", "/..".repeat(file.matches('/').count() - 1)).leak();
                file[1..].into()
            } else {
                format!("offline{file}")
            };
            let html = render(Page::new(language, &path, "", hosting));
            pages.insert(address, html.into_bytes().into());
        }
    }
    pages
}

/// The service worker that keeps these pages and every asset, and its packs.
fn keeping(hosting: &Hosting, pages: &Files) -> Files {
    let (downloads, mut files) = downloads::of(pages);
    let downloads = json!(downloads);
    // The browser updates a worker whose text has changed, and this holds a hash of all that it keeps.
    let facts = json!({
        "build": downloads::short_hash(downloads.to_string().as_bytes()),
        "version": *assets::VERSION,
        "isStatic": hosting.kind == Kind::Static,
        "downloads": downloads,
    });
    let source = assets::find(WORKER).expect("it is built in");
    let worker = [format!("const SITE = {facts};\n").as_bytes(), &source.data].concat();
    files.insert("service-worker.js".into(), worker.into());
    files
}

/// Its addresses are relative to itself, at the root.
pub fn manifest() -> String {
    let icon = |size: u32, purpose: &str| {
        let src = format!(".{}", assets::url(&format!("icons/{size}.png")));
        json!({ "src": src, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": "Treadlight",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#14201e",
        "theme_color": "#14201e",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}

fn routes() -> Vec<(String, Render)> {
    let play = |mode: Mode| -> Render {
        // The page leaves out what depends on the date or the link, which only the browser knows.
        let ruleset = Ruleset::asked(mode, Date::ZERO, 0).expect("a built-in mode has a ruleset");
        Box::new(move |page| mines::play(page, &ruleset, &Progress::default(), RANDOM))
    };
    let practice = || {
        play(Mode::Practice {
            link: "stage=1".into(),
        })
    };
    let maps = challenge::all()
        .iter()
        .map(|map| Mode::Challenge { map: map.id.into() });
    let modes = [
        Mode::Campaign,
        Mode::Survival,
        Mode::Daily { date: None },
        Mode::Tutorial,
        Mode::PUZZLES,
    ];
    let others: [(&str, Render); _] = [
        (
            "/",
            Box::new(|page| site::home::render(page, &Default::default(), None, RANDOM)),
        ),
        ("/about", Box::new(site::about::render)),
        ("/help", Box::new(site::help::render)),
        (
            "/missing",
            Box::new(|page| {
                let message = page.language.text("error.not_found");
                site::trouble::render(page, 404, message)
            }),
        ),
        ("/mines", play(Mode::Campaign)),
        (
            "/mines/challenges",
            Box::new(|page| site::challenges::render(page, &[])),
        ),
        ("/mines/practice", Box::new(site::practice_form::render)),
        ("/mines/practice/play", practice()),
        ("/embed/mines", practice()),
        ("/mines/journey", Box::new(site::journey::render)),
        ("/mines/journey/play", play(Mode::Journey { number: 1 })),
        (
            "/mines/daily/past",
            play(Mode::PastDaily {
                date: Date::ZERO.to_string(),
            }),
        ),
        ("/mines/editor", Box::new(mines::editor)),
        (
            "/daily",
            Box::new(|page| site::past_days::render(page, None)),
        ),
        ("/maze/print", Box::new(crate::print::render)),
        ("/maze", Box::new(|page| maze::render(page, None, false))),
        (
            "/maze/daily",
            Box::new(|page| maze::render(page, None, true)),
        ),
        (
            "/embed/maze",
            Box::new(|page| maze::render(page, None, false)),
        ),
    ];
    let modes = modes
        .into_iter()
        .chain(maps)
        .map(|mode| (mode.path(), play(mode)));
    modes
        .chain(others.map(|(path, render)| (path.into(), render)))
        .collect()
}
