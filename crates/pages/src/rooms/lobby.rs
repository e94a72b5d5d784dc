//! `/r/{code}`: the lobby, the live standings and the results. With `?projector` it is for a wall.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};
use treadlight_game::room::{Room, code::spaced};

use super::{choices, with_room_assets};
use crate::{
    hosting::Site,
    page::{Page, Section},
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn lobby(page: Page, room: &Room, is_owner: bool, random: [u8; 32]) -> String {
    let (site, code) = (page.site(), &room.code);
    let root = page.hosting.public_url.clone().unwrap_or_default();
    let address = format!("{root}/r/{code}");
    let content = html! {
        div .lobby data-lobby data-code=(code) data-address=(address) data-suggestion=(site.suggested_nickname(random)) {
            section .card.invite {
                h1 { span .card-title data-part="room-title" { (site.text("room.code")) } " " span .room-code { (spaced(code)) } }
                (qr_code(site, &address))
                p .address { (address.split_once("://").map_or(&*address, |(_, rest)| rest)) }
                p .problem data-part="loopback" hidden { (site.text("room.loopback")) }
                button .button data-action="copy" { (site.icon("copy")) (site.text("room.copy")) }
                a .button data-action="projector" href={ (site.link("/r/")) (code) "?projector" } target="_blank" { (site.icon("fit")) (site.text("room.projector")) }
            }
            div .stack.room-main {
                section .card.stack.room-head {
                    header .room-status {
                        h2 data-part="status" aria-live="polite" { (site.text("room.connecting")) }
                        strong data-part="clock" role="timer" {}
                    }
                    @if is_owner { (chosen(site, room)) }
                    p .problem data-part="problem" role="alert" {}
                    (seat(site))
                    a .button.primary data-action="enter" href={ (site.link("/r/")) (code) "/play" } hidden { (site.icon("play")) (site.text("site.play")) }
                    ol .members.homework data-part="homework" hidden {}
                    (rounds(site))
                    ol .room-podium data-part="podium" aria-label=(site.text("room.podium")) hidden {}
                }
                section .card.stack.room-players {
                    h2 data-part="count" tabindex="-1" { (site.text("room.players")) }
                    p .muted data-part="empty" hidden { (site.text("room.empty")) }
                    ol .members data-part="players" {}
                    p .muted data-part="absent" hidden {}
                }
                section .card.stack data-part="removed" hidden {
                    h2 { (site.text("room.removed")) }
                    ul .members.removed {}
                }
                (settings(site, room, is_owner))
                section .card.stack data-part="answer" hidden {
                    h2 { (site.text("room.answer")) }
                    div .stack {}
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

fn chosen(site: Site, room: &Room) -> Markup {
    let puzzles = room.head.next_puzzles().iter();
    let names = Vec::from_iter(puzzles.map(|puzzle| choices::name_of(site, puzzle)));
    html! { p .muted data-part="chosen" { (site.format("room.chosen", &[("names", &names.join(" · "))])) } }
}

/// The form is always empty, since the last child on this device may have been another.
fn seat(site: Site) -> Markup {
    html! {
        form .field data-form="join" hidden {
            label for="nickname" { (site.text("room.your_name")) }
            div .joined {
                input #nickname name="nickname" dir="auto" autocomplete="off" spellcheck="false";
                button .button data-action="join" { (site.text("room.join")) }
            }
        }
        div .name-picker data-part="names" role="group" aria-label=(site.text("room.your_name")) hidden {}
        p .note data-part="missing" hidden { (site.text("room.name_missing")) }
        div .cluster data-part="earlier" hidden {}
        div .cluster.own-seat data-part="seat" hidden {
            p { (site.icon("user")) " " bdi {} span data-part="outcome" {} }
            button .button data-action="correct" { (site.text("room.correct")) }
            button .button data-action="leave" { (site.text("room.leave")) }
        }
    }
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

fn settings(site: Site, room: &Room, is_owner: bool) -> Markup {
    let head = &room.head;
    let class_list = if is_owner { head.class_list() } else { &[] };
    html! {
        section .card.stack data-part="settings" hidden {
            h2 { (site.text("room.settings")) }
            label .switch { input type="checkbox" role="switch" name="locked"; (site.text("room.lock")) }
            div .cluster data-part="downloads" {
                a .button data-action="results" href={ (site.link("/api/rooms/")) (room.code) "/results.csv" } { (site.icon("download")) (site.text("room.results")) }
                span .cluster data-part="matches" {}
            }
            details data-part="change" {
                summary { (site.text("room.change")) }
                form .stack data-form="puzzle" {
                    (choices::puzzles(site, None, false))
                    button .button { (site.text("room.change.save")) }
                }
            }
            details {
                summary { (site.text("room.change_names")) }
                form .stack data-form="names" {
                    (choices::names(site, &head.title, head.naming(), class_list))
                    button .button { (site.text("room.save")) }
                }
            }
            p .note data-part="expiry" {}
        }
    }
}

fn member_dialog(site: Site) -> Markup {
    html! {
        dialog .dialog aria-labelledby="member-name" {
            form .stack data-form="member" {
                h2 #member-name { bdi { (site.text("room.member")) } }
                label .field { span { (site.text("room.member.name")) } input name="nickname" dir="auto" autocomplete="off" spellcheck="false"; }
                label .field hidden { span { (site.text("room.member.name")) } select {} }
                p .problem role="alert" {}
                div .cluster {
                    button .button.primary { (site.text("room.member.rename")) }
                    button .button type="button" data-action="close" { (site.text("action.cancel")) }
                }
                div .cluster data-part="discipline" {
                    button .button type="button" data-action="free" { (site.text("room.member.free")) }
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
