//! The page that stands in for one that is missing or has failed.

use maud::html;

use crate::page::Page;

pub fn render(page: Page, status: u16, message: &str) -> String {
    let site = page.site();
    let title = site.text(match status {
        404 => "trouble.missing",
        ..500 => "trouble.refused",
        _ => "trouble.failed",
    });
    let passing = matches!(status, 429 | 500..);
    page.title(title).style("css/site.css").render(html! {
        section .trouble {
            div .tiles aria-hidden="true" {
                @for digit in status.to_string().chars() { span { (digit) } }
                span .mined { (site.icon("mine")) }
            }
            h1 { (title) }
            p .lead { (message) }
            div .cluster {
                @if passing {
                    a .button.primary href="" { (site.icon("retry")) (site.text("trouble.retry")) }
                }
                a .button.primary[!passing] href=(site.link("/")) { (site.text("trouble.home")) }
                a .button href=(site.link("/mines/journey")) { (site.text("nav.mines")) }
                a .button href=(site.link("/maze")) { (site.text("nav.mazes")) }
            }
        }
    })
}
