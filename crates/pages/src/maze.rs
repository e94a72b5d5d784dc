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
    language::Language,
    page::{Page, Section},
    parts::{data_block, icon},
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
    let (language, offers_embedding) = (
        page.language,
        page.hosting.embeddable && !page.is_embedded(),
    );
    let offers_rooms = page.hosting.is_served();
    let seed = made.as_ref().and_then(|made| made.link.options.seed);
    // A picture of the daily maze would let it be solved before the clock starts.
    if let Some(made) = made.as_ref().filter(|_| !is_daily) {
        page = page.preview(format!("/api/maze/file?{}&format=png", made.link.query()));
    }
    let title = language.text(if is_daily { "maze.daily" } else { "nav.mazes" });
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
            (figures(language, is_daily))
            div .maze-surface data-maze data-seed=[seed] data-strokes="0" tabindex="0" role="application"
                aria-label=(title) aria-describedby="maze-keys" {
                canvas {} canvas {} canvas {}
            }
            p #maze-keys hidden { (language.text("maze.keys")) }
            div .maze-foot {
                (caption(language))
                (result(language, is_daily))
                (tools(language, is_daily))
                (carving_controls(language))
                (placing_controls(language))
            }
            (panel::panel(language, is_daily, offers_embedding, offers_rooms))
            p .visually-hidden role="status" data-announce {}
        }
        @if !is_daily {
            (outline_dialogs::gallery(language))
            (outline_dialogs::editor(language))
        }
        canvas .maze-print {}
        (data_block("maze-setup", &setup))
    })
}

fn figures(language: Language, is_daily: bool) -> Markup {
    let extras: &[&str] = if is_daily {
        &["streak"]
    } else {
        &["cells", "dead_ends", "decisions"]
    };
    html! {
        div .maze-top {
            dl .maze-figures {
                @for name in ["time", "steps"].iter().chain(extras) {
                    div {
                        dt { (language.text(&format!("maze.figure.{name}"))) }
                        dd data-figure=(name) { "–" }
                    }
                }
            }
            div .maze-zoom {
                (icon_button(language, "mute", "sound"))
                (icon_button(language, "unmute", "mute"))
                (icon_button(language, "zoom-out", "minus"))
                (icon_button(language, "zoom-in", "plus"))
                (icon_button(language, "fit", "fit"))
            }
        }
    }
}

fn caption(language: Language) -> Markup {
    html! {
        div .maze-caption {
            p .maze-legend data-legend hidden { (language.text("maze.legend.start")) i {} span {} }
            p data-caption {}
        }
    }
}

fn result(language: Language, is_daily: bool) -> Markup {
    html! {
        section .maze-result.card data-result hidden aria-labelledby="maze-verdict" {
            span .maze-medal { (icon("flag")) }
            div { h2 #maze-verdict { (language.text("maze.result.done")) } p .muted {} }
            div .cluster {
                (button(language, "again", "retry", "button"))
                @if is_daily {
                    (button(language, "share", "share", "button primary"))
                } @else {
                    (button(language, "next", "arrow-right", "button primary"))
                }
            }
        }
    }
}

fn tools(language: Language, is_daily: bool) -> Markup {
    html! {
        div .maze-tools data-tools {
            div .maze-row {
                div .segmented role="group" aria-label=(language.text("maze.tools")) {
                    @for tool in ["pen", "eraser", "walk"] { (button(language, tool, tool, "")) }
                }
                div .maze-colours role="group" aria-label=(language.text("maze.colours")) {
                    @for colour in PEN_COLOURS {
                        @let label = language.text(&format!("maze.colour.{colour}"));
                        button type="button" data-colour=(colour) aria-label=(label) title=(label) { (icon("check")) }
                    }
                }
                (button(language, "restart", "retry", "button quiet"))
            }
            div .maze-row {
                (icon_button(language, "undo", "undo"))
                (icon_button(language, "redo", "redo"))
                (icon_button(language, "clear", "trash"))
                (button(language, "save", "download", "button"))
                (button(language, "options", "settings", "button"))
                @if !is_daily { (button(language, "new", "dice", "button primary")) }
            }
        }
    }
}

fn placing_controls(language: Language) -> Markup {
    html! {
        div .maze-tools data-placing hidden {
            div .maze-row {
                div .segmented role="group" aria-label=(language.text("maze.action.place")) {
                    (button(language, "place-start", "play", ""))
                    (button(language, "place-goal", "flag", ""))
                }
            }
            div .maze-row {
                (button(language, "unplace", "retry", "button"))
                (button(language, "placed", "check", "button primary"))
            }
        }
    }
}

fn carving_controls(language: Language) -> Markup {
    html! {
        div .maze-tools data-carving hidden {
            div .maze-row {
                (icon_button(language, "step-back", "arrow-left"))
                (icon_button(language, "play", "play"))
                (icon_button(language, "pause", "pause"))
                (icon_button(language, "step-on", "arrow-right"))
                input type="range" min="0" aria-label=(language.text("maze.carving.progress"));
            }
            div .maze-row {
                div .segmented role="group" aria-label=(language.text("maze.carving.speed")) {
                    @for speed in ["slow", "steady", "fast"] {
                        button type="button" data-speed=(speed) { (language.text(&format!("maze.carving.{speed}"))) }
                    }
                }
                (button(language, "stop", "close", "button"))
            }
        }
    }
}
