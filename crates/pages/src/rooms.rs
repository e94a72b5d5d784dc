//! The pages of rooms. Their scripts fill in all that changes.

mod choices;
mod lobby;

use maud::{Markup, html};
use treadlight_game::room::{
    KEPT_DAYS, MAX_MEMBERS, Member, Naming, Pace, Room, USUAL_DAYS, code::spaced, view::Listing,
};
use treadlight_words::query::list_fields;

pub use self::lobby::lobby;
use crate::{
    hosting::Site,
    page::{Page, Section},
};

fn with_room_assets(page: Page) -> Page {
    page.messages("rooms").style("css/rooms.css")
}

/// `/rooms`: join by a code, make a room, or find one's own. `refusal` says why the code in its address let nobody in.
pub fn entrance(
    page: Page,
    refusal: Option<String>,
    rooms: &[Listing],
    random: [u8; 32],
) -> String {
    let site = page.site();
    let [link, code] =
        ["link", "code"].map(|name| list_fields(&page.query).text(name).map(String::from));
    let content = html! {
        header .page-head {
            h1 { (site.text("nav.rooms")) }
            p .lead { (site.text("mode.room.about")) }
        }
        div .entrance {
            div .stack {
                form .card.stack action=(site.link("/rooms")) {
                    h2 { (site.text("room.join_title")) }
                    label .field {
                        span { (site.text("room.code")) }
                        input .room-code name="code" inputmode="numeric" autocomplete="off" required placeholder="____ ____"
                            value=[code] autofocus[refusal.is_some()] aria-describedby="refusal";
                    }
                    p #refusal .problem { @if let Some(refusal) = refusal { (refusal) } }
                    button .button.primary.large { (site.text("room.join")) }
                }
                (own_rooms(site, rooms))
            }
            form .card.stack data-form="create" data-suggestion=(site.suggested_nickname(random)) {
                h2 { (site.text("room.make_title")) }
                (choices::pace(site))
                (choices::puzzles(site, link.as_deref(), true))
                (choices::names(site, "", Naming::Typed, &[]))
                p .note data-race { (site.format("room.limits", &[("players", &MAX_MEMBERS), ("days", &USUAL_DAYS)])) }
                p .note data-homework hidden { (site.format("room.limits.homework", &[("players", &MAX_MEMBERS), ("days", &KEPT_DAYS)])) }
                p .problem role="alert" {}
                button .button.primary.large data-action="create" disabled { (site.icon("users")) (site.text("room.make")) }
            }
        }
    };
    let page = with_room_assets(page.style("css/site.css")).title(site.text("nav.rooms"));
    page.section(Section::Rooms)
        .script("js/rooms/entrance.js")
        .render(content)
}

/// The script writes the dates, in the device's time zone.
fn own_rooms(site: Site, rooms: &[Listing]) -> Markup {
    html! {
        section #own-rooms .card.stack data-part="own-rooms" data-live hidden[rooms.is_empty()] {
            h2 { (site.text("room.yours")) }
            ul .own-rooms {
                @for room in rooms {
                    li { a href={ (site.link("/r/")) (room.code) } {
                        strong { @if !room.title.is_empty() { bdi { (room.title) } " · " } (spaced(&room.code)) }
                        small {
                            span data-at=(room.made_at) {} " · "
                            @match room.pace {
                                Pace::Together => { (site.format("room.rounds", &[("count", &room.rounds)])) }
                                Pace::Own => { span data-at=(room.closes_at) data-words="room.homework_until" {} }
                            }
                        }
                    } }
                }
            }
        }
    }
}

/// Adds the countdown and the rivals' progress to a page that plays either game.
pub fn racing(page: Page, code: &str, round: u32) -> Page {
    let site = page.site();
    let banner = html! {
        section .race data-room=(code) data-round=(round) aria-label=(site.text("room.race")) {
            p data-race-status {}
            div .track aria-hidden="true" {}
            a .button.quiet href={ (site.link("/r/")) (code) "?watch" } { (site.text("room.back")) }
            div .countdown data-countdown role="timer" aria-live="assertive" hidden {}
        }
    };
    with_room_assets(page)
        .banner(banner)
        .script("js/rooms/board-round.js")
}

/// Makes the maze page show a member's walk.
pub fn replaying(page: Page, room: &Room, round: u32, member: &Member) -> Page {
    let (site, time) = (page.site(), room.time_of(round, member));
    let button = html! {
        button .button.quiet data-replay data-round=(round) data-seat=(member.seat) data-time=[time] { (site.text("room.replay.pause")) }
    };
    above_replay(page, &room.code, &room.name_of(member), button)
}

/// Keeps the replay of a board in touch with its room.
pub fn following(page: Page, code: &str, name: &str) -> Page {
    above_replay(page, code, name, html! {})
}

/// Its script takes the viewer into the next round.
fn above_replay(page: Page, code: &str, name: &str, controls: Markup) -> Page {
    let site = page.site();
    let banner = html! {
        section .race data-room=(code) aria-label=(site.text("mode.room")) {
            p { (site.text("column.replay")) " · " bdi { (name) } }
            (controls)
            a .button.quiet href={ (site.link("/r/")) (code) } { (site.text("room.back")) }
        }
    };
    (with_room_assets(page).banner(banner)).script("js/rooms/follow.js")
}
