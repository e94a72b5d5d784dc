//! The page that stands in for one that is missing or has failed.

use axum::{http::StatusCode, response::Response};
use maud::html;

use super::{Page, icon};

impl Page {
    pub fn trouble(self, status: StatusCode, message: &str) -> Response {
        let language = self.language;
        let title = language.text(match status {
            StatusCode::NOT_FOUND => "trouble.missing",
            _ if status.is_client_error() => "trouble.refused",
            _ => "trouble.failed",
        });
        let passing = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
        self.title(title).style("css/site.css").render(html! {
            section .trouble {
                div .tiles aria-hidden="true" {
                    @for digit in status.as_str().chars() { span { (digit) } }
                    span .mined { (icon("mine")) }
                }
                h1 { (title) }
                p .lead { (message) }
                div .cluster {
                    @if passing {
                        a .button.primary href="" { (icon("retry")) (language.text("trouble.retry")) }
                    }
                    a .button.primary[!passing] href="/" { (language.text("trouble.home")) }
                    a .button href="/mines" { (language.text("nav.mines")) }
                    a .button href="/maze" { (language.text("nav.mazes")) }
                }
            }
        })
    }
}
