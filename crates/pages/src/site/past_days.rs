//! `/daily`: the boards and mazes of past days. Its script lists them, since a static site has no date.

use jiff::civil::Date;
use maud::html;

use crate::page::Page;

pub fn render(page: Page, today: Option<Date>) -> String {
    let site = page.site();
    let content = html! {
        header .page-head {
            h1 { (site.text("days.title")) }
            p .lead { (site.text("days.lead")) }
        }
        section .card.listing.days data-days data-today=[today] {
            header {
                h2 aria-live="polite" {}
                div .cluster {
                    button .button.icon-only data-month="-1" aria-label=(site.text("days.earlier")) { (site.icon("arrow-left")) }
                    button .button.icon-only data-month="1" aria-label=(site.text("days.later")) { (site.icon("arrow-right")) }
                }
            }
            ol {}
        }
    };
    let page = page.title(site.text("days.title")).messages("days");
    page.style("css/site.css")
        .script("js/site/past-days.js")
        .render(content)
}
