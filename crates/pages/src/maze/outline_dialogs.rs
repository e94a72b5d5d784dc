//! The gallery and the outline editor. Their scripts load when they are first opened.

use maud::{Markup, html};
use treadlight_sheets::limits;

use super::fields::{own_choices, segmented};
use crate::hosting::Site;

pub fn gallery(site: Site) -> Markup {
    html! {
        dialog .dialog.maze-gallery aria-labelledby="maze-gallery-title" {
            (heading(site, "gallery"))
            label .field {
                span .visually-hidden { (site.text("maze.gallery.search")) }
                input type="search" maxlength=(limits::SEARCH_CHARACTERS) autocomplete="off"
                    placeholder=(site.text("maze.gallery.search"));
            }
            p .note role="status" {}
            div .maze-gallery-list {}
        }
    }
}

pub fn editor(site: Site) -> Markup {
    let text = |name: &str| site.text(&format!("maze.editor.{name}"));
    html! {
        dialog .dialog.maze-editor aria-labelledby="maze-editor-title" {
            (heading(site, "editor"))
            div .maze-easel tabindex="0" role="application" aria-label=(text("canvas"))
                aria-describedby="maze-editor-keys" { canvas {} }
            form novalidate {
                @for (name, values) in [("brush", ["paint", "erase", "fill"]), ("brush_size", ["broad", "medium", "fine"])] {
                    (segmented(name, site.text(&format!("maze.field.{name}")), &own_choices(site, name, &values)))
                }
                div .maze-sources {
                    @for (edit, picture) in [("undo", "undo"), ("invert", "moon"), ("clear", "trash")] {
                        button .button type="button" data-edit=(edit) { (site.icon(picture)) (text(edit)) }
                    }
                }
                p #maze-editor-keys .note { (text("keys")) }
                p .visually-hidden role="status" {}
                p .problem role="alert" {}
                button .button.primary type="submit" { (site.icon("maze")) (text("make")) }
            }
        }
    }
}

fn heading(site: Site, dialog: &str) -> Markup {
    let close = site.text("maze.dialog.close");
    html! {
        form .maze-dialog-head method="dialog" {
            h2 id={ "maze-" (dialog) "-title" } { (site.text(&format!("maze.{dialog}"))) }
            button .button.quiet.icon-only aria-label=(close) title=(close) { (site.icon("close")) }
        }
    }
}
