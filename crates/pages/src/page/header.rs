//! The bar at the top of every page.

use maud::{Markup, html};

use super::Page;
use crate::language::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Mines,
    Mazes,
    Rooms,
    Leaderboards,
    Help,
    Me,
}

const LINKS: [(Section, &str, &str, &str); 6] = [
    (Section::Mines, "/mines/journey", "nav.mines", "mine"),
    (Section::Mazes, "/maze", "nav.mazes", "maze"),
    (Section::Rooms, "/rooms", "nav.rooms", "users"),
    (
        Section::Leaderboards,
        "/leaderboards",
        "nav.leaderboards",
        "trophy",
    ),
    (Section::Help, "/help", "nav.help", "help"),
    (Section::Me, "/me", "nav.me", "user"),
];

/// On a narrow screen the menu folds behind a button, which leaves the room to the board.
pub fn header(page: &Page) -> Markup {
    let (site, current) = (page.site(), page.section);
    let is_offered = |section| {
        page.hosting.is_served()
            || !matches!(
                section,
                Section::Rooms | Section::Leaderboards | Section::Me
            )
    };
    let link = |&(section, path, key, picture): &(Section, &str, &str, &str)| {
        html! {
            a href=(site.link(path)) aria-current=[(current == Some(section)).then_some("page")] {
                (site.icon(picture)) (site.text(key))
            }
        }
    };
    let (games, rest) = LINKS.split_at(2);
    html! {
        header .site-header {
            a .brand href=(site.link("/")) aria-label="Treadlight" {
                img src=(site.asset("favicon.svg")) alt="" width="26" height="26";
                span { "Treadlight" }
            }
            nav aria-label=(site.text("nav.label")) {
                @for entry in games { (link(entry)) }
                button .menu-button type="button" data-menu aria-expanded="false"
                    aria-controls="site-menu" aria-label=(site.text("nav.menu")) {
                    (site.icon("menu"))
                }
                div #site-menu {
                    @for (index, entry) in rest.iter().filter(|entry| is_offered(entry.0)).enumerate() {
                        (link(entry))
                        // The first link stands apart, so here this appears without moving any other.
                        @if index == 0 && page.hosting.has_engine {
                            a .offline-ready href=(site.link("/about#offline")) title=(site.text("nav.install")) {
                                (site.icon("download")) span { (site.text("nav.offline")) }
                            }
                        }
                    }
                    @for other in Language::all().filter(|other| *other != *site) {
                        a href=(page.address_in(other)) lang=(other.code())
                            hreflang=(other.code()) data-language=(other.code()) {
                            (site.icon("globe")) (other.text("language.name"))
                        }
                    }
                    button type="button" data-theme-switch {
                        span .in-dark { (site.icon("sun")) span { (site.text("nav.light")) } }
                        span .in-light { (site.icon("moon")) span { (site.text("nav.dark")) } }
                    }
                }
            }
        }
    }
}
