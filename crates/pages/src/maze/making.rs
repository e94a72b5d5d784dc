//! The form that makes a maze. `web/js/maze/form.js` shows the page's state in it.

use maud::{Markup, html};
use treadlight_maze::Shape;
use treadlight_print::lettering::MAX_NAME_LENGTH;
use treadlight_sheets::{limits, options::Group};

use super::{
    buttons::{button, icon_button},
    fields::{choices, field, label, option, others, own_choices, segmented, stated_range, switch},
};
use crate::{hosting::Site, parts::maze_picture::shape_icon};

/// These have controls of their own. Every other option of one maze gets a field under a heading.
const PLACED: &[&str] = &[
    "exercise",
    "shape",
    "size",
    "rectangle",
    "difficulty",
    "word",
    "hidden",
    "doors",
];

pub fn making(site: Site) -> Markup {
    let text = |name: &str| site.text(&format!("maze.field.{name}"));
    let (size, difficulty) = (option("size"), option("difficulty"));
    let (least, most) = stated_range(size).unzip();
    let rest = |groups: &[Group]| html! { @for option in others(groups, PLACED) { (field(site, option)) } };
    html! {
        form .card data-making novalidate autocomplete="off" {
            div .maze-heading {
                h2 .card-title { (site.text("maze.make")) }
                a href=(site.link("/maze/daily")) { (site.icon("calendar")) (site.text("maze.daily")) }
            }
            fieldset .field {
                legend .visually-hidden { (site.text("option.shape")) }
                div .segmented.maze-shapes {
                    @for shape in Shape::ALL {
                        @let name = site.text(&format!("maze.shape.{shape}"));
                        label title=(name) {
                            input type="radio" name="shape" value=(shape) aria-label=(name);
                            (shape_icon(site, *shape))
                        }
                    }
                }
            }
            div .field.maze-size {
                label for="maze-size" { (label(site, size)) }
                input type="range" name="slider" aria-label=(site.text("option.size"));
                input #maze-size type="number" name="size" min=[least] max=[most] placeholder=(text("auto"));
            }
            (segmented(difficulty.name, &label(site, difficulty), &choices(site, difficulty)))
            (outline(site))
            (segmented("kind", text("kind"), &own_choices(site, "kind", &["plain", "woven", "hidden"])))
            (field(site, option("doors")))
            (switch("to_centre", text("to_centre")))
            p .problem role="alert" {}
            details {
                summary { (site.text("maze.more")) }
                div .fields {
                    (button(site, "place", "flag", "button wide"))
                    (rest(&[Group::Maze, Group::Outline, Group::Reader]))
                    label .field {
                        span { (text("height")) }
                        input type="number" name="height" min=[least] max=[most] placeholder=(text("auto"));
                    }
                    p .note.wide {
                        (site.format("maze.limits", &[("word", &MAX_NAME_LENGTH), ("upload", &limits::UPLOAD_MEGABYTES)]))
                    }
                }
            }
            details {
                summary { (site.text("maze.walls")) }
                div .fields { (rest(&[Group::Walls])) }
            }
        }
    }
}

fn outline(site: Site) -> Markup {
    let text = |name: &str| site.text(&format!("maze.field.{name}"));
    html! {
        div .field.maze-outline {
            label for="maze-word" { (text("outline")) }
            div .maze-row {
                input #maze-word type="text" name="word" placeholder=(text("word")) enterkeyhint="go";
                (icon_button(site, "unmask", "close"))
            }
            div .maze-sources {
                (button(site, "gallery", "heart", "button"))
                (button(site, "upload", "upload", "button"))
                (button(site, "paint", "pen", "button"))
            }
            input type="file" name="file" accept="image/*,text/plain,.txt" hidden;
        }
        fieldset .field data-readings hidden {
            legend { (text("reading")) }
            div .segmented.maze-readings {}
            p .note {}
            (switch("invert", text("invert")))
        }
    }
}
