//! The pages of rooms. Their scripts fill in all that changes.

mod lobby;

use maud::{Markup, html};
use treadlight_game::room::{LIFETIME_DAYS, MAX_MEMBERS, MINUTES, Member, USUAL_MINUTES};
use treadlight_words::query::list_fields;

pub use self::lobby::lobby;
use crate::{
    hosting::Site,
    page::{Page, Section},
};

/// The name, game and link of each, the easiest first.
const PRESETS: [(&str, &str, &str); 9] = [
    (
        "tiny_maze",
        "maze",
        "size=6&doors=true&goal=opposite&difficulty=easy",
    ),
    (
        "small_maze",
        "maze",
        "size=10&doors=true&goal=opposite&difficulty=medium",
    ),
    (
        "ring_maze",
        "maze",
        "shape=rings&size=7&doors=true&goal_at=centre&difficulty=medium",
    ),
    (
        "large_maze",
        "maze",
        "size=20&doors=true&goal=opposite&difficulty=hard",
    ),
    (
        "expert_maze",
        "maze",
        "size=26&doors=true&goal=opposite&difficulty=expert",
    ),
    ("first_board", "mines", "stage=1"),
    ("easy_board", "mines", "stage=8"),
    ("middle_board", "mines", "stage=21"),
    ("hard_board", "mines", "stage=35"),
];

fn with_room_assets(page: Page) -> Page {
    page.messages("rooms").style("css/rooms.css")
}

/// `/rooms`: join by a code, or make a room. `refusal` says why the code in its address let nobody in.
pub fn entrance(
    page: Page,
    refusal: Option<String>,
    nickname: Option<String>,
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
            form .card.stack action=(site.link("/rooms")) {
                h2 { (site.text("room.join_title")) }
                label .field {
                    span { (site.text("room.code")) }
                    input .room-code name="code" inputmode="numeric" autocomplete="off" required placeholder="1234 5678"
                        value=[code] autofocus[refusal.is_some()] aria-describedby="refusal";
                }
                p #refusal .problem { @if let Some(refusal) = refusal { (refusal) } }
                button .button.primary.large { (site.text("room.join")) }
            }
            form .card.stack data-form="create" {
                h2 { (site.text("room.make_title")) }
                (puzzle_fields(site, link.as_deref()))
                input type="hidden" name="nickname" value=(nickname.unwrap_or_else(|| site.suggested_nickname(random)));
                p .note { (site.format("room.limits", &[("players", &MAX_MEMBERS), ("days", &LIFETIME_DAYS)])) }
                p .problem role="alert" {}
                button .button.primary.large disabled { (site.icon("users")) (site.text("room.make")) }
            }
        }
    };
    let page = with_room_assets(page.style("css/site.css")).title(site.text("nav.rooms"));
    page.section(Section::Rooms)
        .script("js/rooms/entrance.js")
        .render(content)
}

fn puzzle_fields(site: Site, link: Option<&str>) -> Markup {
    html! {
        label .field {
            span { (site.text("room.puzzle")) }
            select name="preset" {
                @for (name, game, link) in PRESETS {
                    option value=(name) data-game=(game) data-link=(link) { (site.text(&format!("room.preset.{name}"))) }
                }
                option value="link" selected[link.is_some()] { (site.text("room.preset.link")) }
            }
        }
        label .field data-own-link hidden[link.is_none()] {
            span { (site.text("room.link")) }
            input name="link" value=[link] autocomplete="off" autocapitalize="off" spellcheck="false";
            span .note { (site.text("room.link.about")) }
        }
        label .field {
            span { (site.text("room.minutes")) }
            input type="number" name="minutes" value=(USUAL_MINUTES) min=(MINUTES.start()) max=(MINUTES.end()) required;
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
        .script("js/rooms/race.js")
}

/// Makes the maze page show a member's walk.
pub fn replaying(page: Page, code: &str, round: u32, member: &Member) -> Page {
    let site = page.site();
    let banner = html! {
        section .race data-room=(code) data-round=(round) data-seat=(member.seat) data-time=[member.attempt(round).and_then(|it| it.finished_ms)]
            aria-label=(site.text("column.replay")) {
            p { (site.text("column.replay")) " · " bdi { (member.nickname) } }
            button .button.quiet data-replay { (site.text("room.replay.pause")) }
            a .button.quiet href={ (site.link("/r/")) (code) } { (site.text("room.back")) }
        }
    };
    with_room_assets(page).banner(banner)
}
