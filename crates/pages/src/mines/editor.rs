//! `/mines/editor`: draw a board, see whether it is fair, and share it.

use maud::{Markup, html};
use treadlight_game::editor::MAX_OPENING;
use treadlight_mines::{Recipe, Shape};

use crate::{
    hosting::Site,
    page::{Page, Section},
    parts::hint_shapes,
};

pub fn editor(page: Page) -> String {
    let site = page.site();
    let content = html! {
        header .page-head {
            h1 { (site.text("editor.title")) }
            p .lead { (site.text("editor.about")) }
        }
        div .with-aside.editor {
            div .stack {
                (brushes(site))
                div .easel data-part="easel" {
                    div data-board data-part="board" role="application" tabindex="0" aria-label=(site.text("editor.board")) {}
                }
            }
            div .stack {
                section .card.stack.verdict-card {
                    p data-part="verdict" role="status" {}
                    div .cluster {
                        (button(site, "repair", "bulb"))
                        (button(site, "undo", "undo"))
                        (button(site, "redo", "redo"))
                        (button(site, "clear", "trash"))
                    }
                }
                (sharing(&page))
                (sizes(site))
                (files(site))
            }
        }
        p .visually-hidden data-part="announcer" aria-live="polite" {}
        (hint_shapes())
    };
    let page = page
        .title(site.text("editor.title"))
        .section(Section::Mines)
        .messages("game")
        .messages("editor");
    page.style("css/site.css")
        .style("css/tiles.css")
        .style("css/editor.css")
        .script("js/editor/main.js")
        .render(content)
}

fn button(site: Site, action: &str, picture: &str) -> Markup {
    html! { button .button type="button" data-action=(action) { (site.icon(picture)) (site.text(&format!("editor.{action}"))) } }
}

fn brushes(site: Site) -> Markup {
    let select = |name: &str, options: Vec<(&str, String)>| {
        html! {
            label .field {
                span { (site.text(&format!("editor.{name}"))) }
                select name=(name) { @for (value, key) in options { option value=(value) { (site.text(&key)) } } }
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
                legend .visually-hidden { (site.text("editor.brush")) }
                @for (index, brush) in ["mine", "wall", "safe", "goal", "hint"].into_iter().enumerate() {
                    label { input type="radio" name="brush" value=(brush) checked[index == 0]; span { (site.text(&format!("editor.brush.{brush}"))) } }
                }
            }
            (select("shape", shapes.collect()))
            (select("sign", signs.into()))
            fieldset .free-cells data-part="free-cells" hidden {
                legend .note { (site.text("editor.free")) }
                @for (index, place) in ["up_left", "up", "up_right", "left", "itself", "right", "down_left", "down", "down_right"].into_iter().enumerate() {
                    input type="checkbox" name="cell" value=(index) checked[matches!(index, 1 | 4 | 5)] aria-label=(site.text(&format!("game.direction.{place}")));
                }
            }
            p .problem data-part="brush-problem" role="alert" {}
        }
    }
}

fn sharing(page: &Page) -> Markup {
    let site = page.site();
    html! {
        section .card.stack {
            h2 { (site.text("editor.share")) }
            p .note { (site.text("editor.share.about")) }
            a .button.primary data-action="play" { (site.icon("play")) (site.text("site.play")) }
            (button(site, "link", "copy"))
            @if page.hosting.embeddable { (button(site, "embed", "share")) }
            @if page.hosting.is_served() { a .button data-action="room" { (site.icon("users")) (site.text("room.race_this")) } }
        }
    }
}

fn sizes(site: Site) -> Markup {
    let fields = [
        ("width", Recipe::MIN_SIDE, Recipe::MAX_WIDTH),
        ("height", Recipe::MIN_SIDE, Recipe::MAX_HEIGHT),
        ("opening", 1, MAX_OPENING),
    ];
    html! {
        form .card.sizes data-part="sizes" {
            @for (name, least, most) in fields {
                label .field {
                    span { (site.text(&format!("editor.{name}"))) }
                    input type="number" name=(name) min=(least) max=(most) required;
                }
            }
        }
    }
}

fn files(site: Site) -> Markup {
    html! {
        section .card.stack {
            h2 { (site.text("editor.files")) }
            div .cluster { (button(site, "json", "download")) (button(site, "grid", "download")) (button(site, "open", "upload")) }
            input type="file" hidden;
            label .field {
                span { (site.text("editor.paste")) }
                textarea name="text" rows="4" spellcheck="false" autocapitalize="off" {}
            }
            (button(site, "import", "check"))
            p .problem data-part="problem" role="alert" {}
        }
    }
}
