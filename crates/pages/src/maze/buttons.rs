//! The maze page's buttons. Each names its action in `web/js/maze/actions.js`.

use maud::{Markup, html};

use crate::hosting::Site;

/// A button that shows only its picture.
pub fn icon_button(site: Site, action: &str, picture: &str) -> Markup {
    let label = site.text(&format!("maze.action.{action}"));
    html! {
        button .button.quiet.icon-only type="button" data-action=(action) aria-label=(label) title=(label) { (site.icon(picture)) }
    }
}

/// A button with a picture and a label.
pub fn button(site: Site, action: &str, picture: &str, class: &str) -> Markup {
    html! {
        button class=(class) type="button" data-action=(action) {
            (site.icon(picture)) span { (site.text(&format!("maze.action.{action}"))) }
        }
    }
}
