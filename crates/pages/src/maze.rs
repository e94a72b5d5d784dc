//! The page: a sheet of paper, and the tools to work on it.

mod buttons;
pub(crate) mod fields;
mod making;
mod outline_dialogs;
mod panel;

use maud::{Markup, html};
use treadlight_sheets::{limits, link::Link, view::MazeSetup};

use self::buttons::{button, icon_button};
use crate::{
    hosting::Site,
    page::{Page, Section},
    parts::data_block,
};

const PEN_COLOURS: [&str; 3] = ["blue", "red", "green"];

/// A maze that the server has made for its page.
pub struct Made<'a> {
    pub link: Link,
    /// The JSON of a `MazeView`.
    pub sheet: &'a [u8],
    pub day: Option<String>,
}

pub fn render(mut page: Page, made: Option<Made>, is_daily: bool) -> String {
    let (site, offers_embedding) = (page.site(), page.hosting.embeddable && !page.is_embedded());
    let offers_rooms = page.hosting.is_served();
    let seed = made.as_ref().and_then(|made| made.link.options.seed);
    // A picture of the daily maze would let it be solved before the clock starts.
    if let Some(made) = made.as_ref().filter(|_| !is_daily) {
        page = page.preview(format!("/api/maze/file?{}&format=png", made.link.query()));
    }
    let title = site.text(if is_daily { "maze.daily" } else { "nav.mazes" });
    let setup = MazeSetup {
        sheet: made
            .as_ref()
            .map(|made| serde_json::from_slice(made.sheet).expect("a sheet is JSON")),
        is_daily,
        day: made.and_then(|made| made.day),
        upload_megabytes: limits::UPLOAD_MEGABYTES,
    };
    let page = page.title(title).section(Section::Mazes).full();
    let page = page
        .style("css/fields.css")
        .style("css/maze.css")
        .script("js/maze/main.js")
        .messages("maze");
    page.render(html! {
        div .maze-page {
            h1 .visually-hidden { (title) }
            (figures(site, is_daily))
            div .maze-surface data-maze data-seed=[seed] data-strokes="0" tabindex="0" role="application"
                aria-label=(title) aria-describedby="maze-keys" {
                canvas {} canvas {} canvas {}
            }
            p #maze-keys hidden { (site.text("maze.keys")) }
            div .maze-foot {
                (caption(site))
                (result(site, is_daily))
                (tools(site, is_daily))
                (carving_controls(site))
                (placing_controls(site))
            }
            (panel::panel(site, is_daily, offers_embedding, offers_rooms))
            p .visually-hidden role="status" data-announce {}
        }
        @if !is_daily {
            (outline_dialogs::gallery(site))
            (outline_dialogs::editor(site))
        }
        canvas .maze-print {}
        (data_block("maze-setup", &setup))
    })
}

fn figures(site: Site, is_daily: bool) -> Markup {
    let extras: &[&str] = if is_daily {
        &["streak"]
    } else {
        &["cells", "dead_ends", "decisions", "forks", "detour"]
    };
    html! {
        div .maze-top {
            dl .maze-figures {
                @for name in ["time", "steps"].iter().chain(extras) {
                    div {
                        dt { (site.text(&format!("maze.figure.{name}"))) }
                        dd data-figure=(name) { "–" }
                    }
                }
            }
            div .maze-zoom {
                (icon_button(site, "mute", "sound"))
                (icon_button(site, "unmute", "mute"))
                (icon_button(site, "zoom-out", "minus"))
                (icon_button(site, "zoom-in", "plus"))
                (icon_button(site, "fit", "fit"))
            }
        }
    }
}

fn caption(site: Site) -> Markup {
    html! {
        div .maze-caption {
            p .maze-legend data-legend hidden { (site.text("maze.legend.start")) i {} span {} }
            p data-caption {}
        }
        p .maze-question data-question tabindex="0" hidden {}
    }
}

fn result(site: Site, is_daily: bool) -> Markup {
    html! {
        section .maze-result.card data-result hidden aria-labelledby="maze-verdict" {
            span .maze-medal { (site.icon("flag")) }
            div { h2 #maze-verdict { (site.text("maze.result.done")) } p .muted {} }
            div .cluster {
                (button(site, "again", "retry", "button"))
                @if is_daily {
                    (button(site, "share", "share", "button primary"))
                } @else {
                    (button(site, "next", "arrow-right", "button primary"))
                }
            }
        }
    }
}

fn tools(site: Site, is_daily: bool) -> Markup {
    html! {
        div .maze-tools data-tools {
            div .maze-row {
                div .segmented role="group" aria-label=(site.text("maze.tools")) {
                    @for tool in ["pen", "eraser", "walk"] { (button(site, tool, tool, "")) }
                }
                div .maze-colours role="group" aria-label=(site.text("maze.colours")) {
                    @for colour in PEN_COLOURS {
                        @let label = site.text(&format!("maze.colour.{colour}"));
                        button type="button" data-colour=(colour) aria-label=(label) title=(label) { (site.icon("check")) }
                    }
                }
                (button(site, "restart", "retry", "button quiet"))
            }
            div .maze-row {
                (icon_button(site, "undo", "undo"))
                (icon_button(site, "redo", "redo"))
                (icon_button(site, "clear", "trash"))
                (button(site, "save", "download", "button"))
                (button(site, "options", "settings", "button"))
                @if !is_daily { (button(site, "new", "dice", "button primary")) }
            }
        }
    }
}

fn placing_controls(site: Site) -> Markup {
    html! {
        div .maze-tools data-placing hidden {
            div .maze-row {
                div .segmented role="group" aria-label=(site.text("maze.action.place")) {
                    (button(site, "place-start", "play", ""))
                    (button(site, "place-goal", "flag", ""))
                }
            }
            div .maze-row {
                (button(site, "unplace", "retry", "button"))
                (button(site, "placed", "check", "button primary"))
            }
        }
    }
}

fn carving_controls(site: Site) -> Markup {
    html! {
        div .maze-tools data-carving hidden {
            div .maze-row {
                (icon_button(site, "step-back", "arrow-left"))
                (icon_button(site, "play", "play"))
                (icon_button(site, "pause", "pause"))
                (icon_button(site, "step-on", "arrow-right"))
                input type="range" min="0" aria-label=(site.text("maze.carving.progress"));
            }
            div .maze-row {
                div .segmented role="group" aria-label=(site.text("maze.carving.speed")) {
                    @for speed in ["slow", "steady", "fast"] {
                        button type="button" data-speed=(speed) { (site.text(&format!("maze.carving.{speed}"))) }
                    }
                }
                (button(site, "stop", "close", "button"))
            }
        }
    }
}
