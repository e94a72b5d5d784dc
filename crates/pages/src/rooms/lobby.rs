//! `/r/{code}`: the lobby, the live standings and the results. With `?projector` it is for a wall.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};
use treadlight_game::room::code::spaced;

use super::{puzzle_fields, with_room_assets};
use crate::{
    hosting::Site,
    page::{Page, Section},
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn lobby(page: Page, code: &str, nickname: Option<String>, random: [u8; 32]) -> String {
    let site = page.site();
    let root = page.hosting.public_url.clone().unwrap_or_default();
    let address = format!("{root}/r/{code}");
    let content = html! {
        div .lobby data-lobby data-code=(code) data-address=(address) {
            section .card.invite {
                h1 { span .card-title { (site.text("room.code")) } " " span .room-code { (spaced(code)) } }
                (qr_code(site, &address))
                p .address { (address.split_once("://").map_or(&*address, |(_, rest)| rest)) }
                p .problem data-part="loopback" hidden { (site.text("room.loopback")) }
                button .button data-action="copy" { (site.icon("copy")) (site.text("room.copy")) }
            }
            div .stack.room-main {
                section .card.stack {
                    header .room-status {
                        h2 data-part="status" aria-live="polite" { (site.text("room.connecting")) }
                        strong data-part="clock" role="timer" {}
                    }
                    p .problem data-part="problem" role="alert" {}
                    form .field data-form="join" hidden {
                        label for="nickname" { (site.text("room.your_name")) }
                        div .joined {
                            input #nickname name="nickname" value=(nickname.unwrap_or_else(|| site.suggested_nickname(random))) dir="auto" autocomplete="off" spellcheck="false";
                            button .button data-action="join" { (site.text("room.join")) }
                        }
                    }
                    a .button.primary data-action="enter" href={ (site.link("/r/")) (code) "/play" } hidden { (site.icon("play")) (site.text("site.play")) }
                    (rounds(site))
                    ol .room-podium data-part="podium" aria-label=(site.text("room.podium")) hidden {}
                }
                section .card.stack {
                    h2 data-part="count" { (site.text("room.players")) }
                    p .muted data-part="empty" hidden { (site.text("room.empty")) }
                    ol .members data-part="players" {}
                }
                (settings(site, code))
                section .card.stack data-part="answer" hidden {
                    h2 { (site.text("room.answer")) }
                    img alt=(site.text("room.answer.about"));
                }
            }
            (member_dialog(site))
        }
    };
    let page = with_room_assets(page.style("css/site.css")).title(format!(
        "{} {}",
        site.text("mode.room"),
        spaced(code)
    ));
    page.section(Section::Rooms)
        .script("js/rooms/lobby.js")
        .render(content)
}

fn rounds(site: Site) -> Markup {
    html! {
        div .cluster data-part="rounds" hidden {
            button .button.primary.large data-action="start" { (site.icon("play")) span {} }
            button .button.large data-action="rematch" { (site.icon("retry")) (site.text("room.rematch")) }
            button .button.danger data-action="end" { (site.text("room.end")) }
        }
    }
}

fn settings(site: Site, code: &str) -> Markup {
    html! {
        section .card.stack data-part="settings" hidden {
            h2 { (site.text("room.settings")) }
            label .switch { input type="checkbox" role="switch" name="locked"; (site.text("room.lock")) }
            div .cluster {
                a .button href={ (site.link("/r/")) (code) "?projector" } target="_blank" { (site.icon("fit")) (site.text("room.projector")) }
                a .button data-action="results" href={ (site.link("/api/rooms/")) (code) "/results.csv" } { (site.icon("download")) (site.text("room.results")) }
            }
            details {
                summary { (site.text("room.change")) }
                form .stack data-form="puzzle" {
                    (puzzle_fields(site, None))
                    button .button { (site.text("room.change.save")) }
                }
            }
        }
    }
}

fn member_dialog(site: Site) -> Markup {
    html! {
        dialog .dialog aria-label=(site.text("room.member")) {
            form .stack data-form="member" {
                label .field { span { (site.text("room.member.name")) } input name="nickname" dir="auto" autocomplete="off" spellcheck="false"; }
                p .problem role="alert" {}
                div .cluster {
                    button .button.primary { (site.text("room.member.rename")) }
                    button .button type="button" data-action="close" { (site.text("action.cancel")) }
                    button .button.danger type="button" data-action="remove" { (site.text("room.member.remove")) }
                }
            }
        }
    }
}

/// Nothing, for an address too long to encode.
fn qr_code(site: Site, address: &str) -> Markup {
    let Ok(code) = QrCode::encode_text(address, QrCodeEcc::Medium) else {
        return html! {};
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        svg .qr-code viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(site.text("room.qr")) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) fill="#000" {}
        }
    }
}
