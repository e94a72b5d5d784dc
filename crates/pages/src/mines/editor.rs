//! `/mines/editor`: draw a board, see whether it is fair, and share it.

use maud::{Markup, html};
use treadlight_game::editor::MAX_OPENING;
use treadlight_mines::{Recipe, Shape};

use crate::{
    language::Language,
    page::{Page, Section},
    parts::{hint_shapes, icon},
};

pub fn editor(page: Page) -> String {
    let language = page.language;
    let content = html! {
        header .page-head {
            h1 { (language.text("editor.title")) }
            p .lead { (language.text("editor.about")) }
        }
        div .with-aside.editor {
            div .stack {
                (brushes(language))
                div .easel data-part="easel" {
                    div data-board data-part="board" role="application" tabindex="0" aria-label=(language.text("editor.board")) {}
                }
            }
            div .stack {
                section .card.stack.verdict-card {
                    p data-part="verdict" role="status" {}
                    div .cluster {
                        (button(language, "repair", "bulb"))
                        (button(language, "undo", "undo"))
                        (button(language, "redo", "redo"))
                        (button(language, "clear", "trash"))
                    }
                }
                (sharing(&page))
                (sizes(language))
                (files(language))
            }
        }
        p .visually-hidden data-part="announcer" aria-live="polite" {}
        (hint_shapes())
    };
    let page = page
        .title(language.text("editor.title"))
        .section(Section::Mines)
        .messages("game")
        .messages("editor");
    page.style("css/site.css")
        .style("css/tiles.css")
        .style("css/editor.css")
        .script("js/editor/main.js")
        .render(content)
}

fn button(language: Language, action: &str, picture: &str) -> Markup {
    html! { button .button type="button" data-action=(action) { (icon(picture)) (language.text(&format!("editor.{action}"))) } }
}

fn brushes(language: Language) -> Markup {
    let select = |name: &str, options: Vec<(&str, String)>| {
        html! {
            label .field {
                span { (language.text(&format!("editor.{name}"))) }
                select name=(name) { @for (value, key) in options { option value=(value) { (language.text(&key)) } } }
            }
        }
    };
    let shapes = Shape::fixed()
        .map(Shape::name)
        .chain(["free"])
        .map(|name| (name, format!("shape.{name}")));
    let signs = ["number", "odd", "high", "sum"].map(|name| (name, format!("editor.sign.{name}")));
    html! {
        form .card.brushes data-part="brushes" {
            fieldset .segmented {
                legend .visually-hidden { (language.text("editor.brush")) }
                @for (index, brush) in ["mine", "wall", "safe", "goal", "hint"].into_iter().enumerate() {
                    label { input type="radio" name="brush" value=(brush) checked[index == 0]; span { (language.text(&format!("editor.brush.{brush}"))) } }
                }
            }
            (select("shape", shapes.collect()))
            (select("sign", signs.into()))
            fieldset .free-cells data-part="free-cells" hidden {
                legend .note { (language.text("editor.free")) }
                @for (index, place) in ["up_left", "up", "up_right", "left", "itself", "right", "down_left", "down", "down_right"].into_iter().enumerate() {
                    input type="checkbox" name="cell" value=(index) checked[matches!(index, 1 | 4 | 5)] aria-label=(language.text(&format!("game.direction.{place}")));
                }
            }
            p .problem data-part="brush-problem" role="alert" {}
        }
    }
}

fn sharing(page: &Page) -> Markup {
    let language = page.language;
    html! {
        section .card.stack {
            h2 { (language.text("editor.share")) }
            p .note { (language.text("editor.share.about")) }
            a .button.primary data-action="play" { (icon("play")) (language.text("site.play")) }
            (button(language, "link", "copy"))
            @if page.hosting.embeddable { (button(language, "embed", "share")) }
            @if page.hosting.is_served() { a .button data-action="room" { (icon("users")) (language.text("room.race_this")) } }
        }
    }
}

fn sizes(language: Language) -> Markup {
    let fields = [
        ("width", Recipe::MIN_SIDE, Recipe::MAX_WIDTH),
        ("height", Recipe::MIN_SIDE, Recipe::MAX_HEIGHT),
        ("opening", 1, MAX_OPENING),
    ];
    html! {
        form .card.sizes data-part="sizes" {
            @for (name, least, most) in fields {
                label .field {
                    span { (language.text(&format!("editor.{name}"))) }
                    input type="number" name=(name) min=(least) max=(most) required;
                }
            }
        }
    }
}

fn files(language: Language) -> Markup {
    html! {
        section .card.stack {
            h2 { (language.text("editor.files")) }
            div .cluster { (button(language, "json", "download")) (button(language, "grid", "download")) (button(language, "open", "upload")) }
            input type="file" hidden;
            label .field {
                span { (language.text("editor.paste")) }
                textarea name="text" rows="4" spellcheck="false" autocapitalize="off" {}
            }
            (button(language, "import", "check"))
            p .problem data-part="problem" role="alert" {}
        }
    }
}
