//! `/maze/print`: the settings of worksheets and books, beside a preview of their pages.
//!
//! Its script shows the settings in the form, and leaves all checking to the routes.

use maud::{Markup, html};
use treadlight_print::Furniture;
use treadlight_sheets::class_list::MAX_KILOBYTES;
use treadlight_sheets::link::PRESETS;
use treadlight_sheets::options::{DECIDED_BY_NAMES, Definition, Group};
use treadlight_sheets::{exercise, limits::EXERCISE_KILOBYTES};

use crate::{
    hosting::Site,
    maze::fields::{ages, field, menu, option, others, own_choices},
    page::{Page, Section},
};

const PRESET_ICONS: [&str; 4] = ["pen", "user", "check", "book"];
/// With the label of each; any other is typed.
const PAPERS: [(&str, &str); 7] = [
    ("a4", "A4"),
    ("letter", "Letter"),
    ("a5", "A5"),
    ("a3", "A3"),
    ("6x9", "6 × 9 in"),
    ("7x10", "7 × 10 in"),
    ("8x10", "8 × 10 in"),
];
/// Beside single years, which the maze page has too.
const AGE_RANGES: [(u32, u32); 5] = [(3, 5), (4, 6), (4, 8), (6, 10), (8, 12)];
/// An address may hold any other.
const COVER_COLOURS: [&str; 6] = ["d92b2b", "f59f00", "2f9e44", "1283c9", "7048e8", "f0568c"];
/// These have a place of their own, or mean nothing on paper. Every other option gets a field
/// among those of its group.
const PLACED: &[&str] = &[
    "exercise",
    "difficulty",
    "age",
    "count",
    "pages",
    "theme",
    "cover_colour",
    "title",
    "subtitle",
    "author",
    "paper",
    "per_page",
    "shape",
    "word",
    "corridor",
    "size",
    "without",
    "book",
    "replace",
    "cell_size",
    "transparent",
];

pub fn render(page: Page) -> String {
    let site = page.site();
    let page = page.title(site.text("print.title")).section(Section::Mazes);
    let page = page
        .style("css/fields.css")
        .style("css/print.css")
        .script("js/print/main.js")
        .messages("print");
    page.render(html! {
        div .print-page {
            header {
                h1 { (site.text("print.title")) }
                p .muted { (site.text("print.lead")) }
                button .print-thumbnail type="button" data-thumbnail aria-label=(site.text("print.preview")) { img alt=""; }
            }
            (settings(site))
            (preview(site))
        }
        div .print-sheets data-sheets {}
        p .print-unready { (site.text("print.unready")) }
    })
}

fn settings(site: Site) -> Markup {
    let named = |names: &[&str]| html! { @for name in names { (offered(site, option(name))) } };
    let rest = |groups: &[Group]| html! { @for option in others(groups, PLACED) { (offered(site, option)) } };
    let papers = PAPERS.map(|(value, text)| (value.to_owned(), text.to_owned()));
    let other_paper = ("other".into(), site.text("print.other_paper").into());
    let ranges = AGE_RANGES.map(|(first, last)| {
        let text = site.format("maze.age.range", &[("first", &first), ("last", &last)]);
        (format!("{first}..{last}"), text)
    });
    let colours = [
        vec![(String::new(), site.text("maze.field.auto").into())],
        own_choices(site, "cover_colour", &COVER_COLOURS),
    ];
    html! {
        form .card.fields.print-settings data-settings novalidate autocomplete="off" {
            fieldset .wide {
                legend .visually-hidden { (site.text("print.field.preset")) }
                div .segmented.print-presets {
                    @for (preset, picture) in PRESETS.into_iter().zip(PRESET_ICONS) {
                        label {
                            input type="radio" name="preset" value=(preset);
                            (site.icon(picture)) span { (site.text(&format!("print.preset.{preset}"))) }
                        }
                    }
                }
            }
            (class_list(site))
            (exercise(site))
            (menu("age", site.text("option.age"), &[&ages(site)[..], &ranges].concat()))
            (named(&["theme", "count", "pages", "title", "subtitle", "author"]))
            (menu("paper", site.text("option.paper"), &[&papers[..], &[other_paper]].concat()))
            (named(&["per_page"]))
            label .field.wide data-other-paper hidden {
                span { (site.text("print.field.other_paper")) }
                input type="text" name="other_paper";
            }
            (rest(&[Group::Output, Group::Pages]))
            div .print-field data-for="book" {
                (section(site.text("print.book"), html! {
                    (rest(&[Group::Book]))
                    (menu("cover_colour", site.text("option.cover_colour"), &colours.concat()))
                }))
            }
            (section(site.text("print.mazes"), html! {
                (named(&["shape", "word"]))
                p .note.wide data-for="worksheet book" { (site.text("print.word.about")) }
                (named(&["corridor", "size"]))
                (rest(&[Group::Reader]))
                div .print-field data-for="worksheet book" { (field(site, option("difficulty"))) }
                (rest(&[Group::Maze, Group::Outline]))
            }))
            (section(site.text("maze.walls"), rest(&[Group::Walls])))
            (section(site.text("print.furniture"), furniture(site)))
            button .button.wide type="button" data-action="drop-borrowed" hidden { (site.icon("close")) (site.text("maze.action.unmask")) }
        }
    }
}

/// An option's field. `data-for` lists the presets that have it.
fn offered(site: Site, given: &Definition) -> Markup {
    let is_of_book = given.needs == Some("book");
    let has_it = |preset: &&str| match *preset {
        "names" => !is_of_book && !DECIDED_BY_NAMES.contains(&given.name),
        "exercise" => {
            !is_of_book
                && given.name != "doors"
                && !option("exercise").excludes.contains(&given.name)
        }
        // A book always rises, and has answers.
        "book" => ![option("book").excludes, &["rising", "solution"]]
            .concat()
            .contains(&given.name),
        _ => !is_of_book,
    };
    let presets = Vec::from_iter(PRESETS.into_iter().filter(has_it));
    html! { div .print-field data-for=(presets.join(" ")) { (field(site, given)) } }
}

/// The kind and what follows its colon make one option. A class list may have one too.
fn exercise(site: Site) -> Markup {
    let text = |key: &str| site.text(&format!("print.exercise.{key}"));
    let too_long = site.format("error.exercise_link", &[("limit", &EXERCISE_KILOBYTES)]);
    let levels = [
        ("", "any"),
        ("easy", "easy"),
        ("medium", "medium"),
        ("hard", "hard"),
    ];
    let levels =
        levels.map(|(value, key)| (value.to_owned(), text(&format!("level.{key}")).to_owned()));
    html! {
        div .wide.fields data-for="names exercise" {
            label .field.wide {
                span { (site.text("option.exercise")) }
                select name="exercise_kind" {
                    option value="" data-for="names" { (text("none")) }
                    @for (kind, example) in exercise::KINDS {
                        @let own = site.find(&format!("print.exercise.{kind}.example"));
                        option value=(kind) data-example=(own.unwrap_or(example)) data-label=(text(&format!("{kind}.label")))
                            data-is-list[example.is_empty()] { (text(kind)) }
                    }
                }
            }
            label .field data-exercise="value" hidden { span {} input type="text" name="exercise_value"; }
            label .field.wide data-exercise="list" hidden { span {} textarea name="exercise_list" rows="8" spellcheck="false" data-most-bytes=(1000 * EXERCISE_KILOBYTES) data-too-long=(too_long) {} }
            (menu("level", text("level"), &levels))
        }
    }
}

fn section(title: &str, fields: Markup) -> Markup {
    html! { details .wide { summary { (title) } div .fields { (fields) } } }
}

/// The list's fields have no `name`, so that no form can ever put them in an address.
fn class_list(site: Site) -> Markup {
    html! {
        div .wide.stack data-for="names" {
            label .field {
                span { (site.text("option.names")) }
                textarea data-names rows="6" spellcheck="false" placeholder=(site.text("print.names.example")) aria-describedby="names-note" {}
            }
            div .cluster {
                button .button type="button" data-action="open-list" { (site.icon("upload")) (site.text("print.names.open")) }
                button .button.quiet type="button" data-action="close-list" hidden { (site.icon("close")) span {} }
                input type="file" data-list-file data-limit=(1000 * MAX_KILOBYTES) accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/plain" hidden;
            }
            label .field data-column hidden { span { (site.text("print.field.column")) } select {} }
            details .print-roll data-roll open hidden {
                summary { span data-roll-counts role="status" {} }
                div .stack {
                    p .note { (site.text("print.names.about")) }
                    ol data-roll-names {}
                    ul data-roll-left-out {}
                    p .note data-roll-sheets {}
                    button .button.quiet type="button" data-action="restore-names" hidden { (site.icon("undo")) (site.text("print.names.restore")) }
                }
            }
            p #names-note .note { (site.text("print.names.private")) }
        }
    }
}

fn furniture(site: Site) -> Markup {
    use Furniture::*;
    let presets = |piece| match piece {
        Key => "worksheet",
        Name => "worksheet exercise",
        Pictures | Tint | PageNumbers => "worksheet names book",
        Seed => "worksheet names exercise",
        Difficulty => "worksheet exercise book",
        TitlePage | Contents | Sections | References | Answers | Copyright | BelongsTo => "book",
        _ => "worksheet names exercise book",
    };
    html! {
        div .checks.wide {
            @for &piece in Furniture::ALL {
                label data-for=(presets(piece)) {
                    input type="checkbox" name="with" value=(piece.name());
                    (site.text(&format!("print.piece.{}", piece.name())))
                }
            }
        }
    }
}

fn preview(site: Site) -> Markup {
    let turn = |action: &str, picture: &str, key: &str| {
        html! { button .button.icon-only type="button" data-action=(action) aria-label=(site.text(key)) { (site.icon(picture)) } }
    };
    html! {
        section .print-preview data-preview data-state="waiting" aria-label=(site.text("print.preview")) {
            div .cluster.print-actions {
                button .button.primary type="button" data-action="download" { (site.icon("download")) (site.text("print.download")) }
                button .button type="button" data-action="print" { (site.icon("print")) (site.text("print.print")) }
                button .button.quiet type="button" data-action="shuffle" { (site.icon("dice")) (site.text("print.shuffle")) }
                (turn("undo", "undo", "maze.action.undo"))
            }
            div .print-status {
                p .muted role="status" data-summary {}
                div .print-progress data-progress hidden {
                    progress aria-label=(site.text("print.progress")) {}
                    button .button type="button" data-action="cancel" { (site.text("action.cancel")) }
                }
            }
            div .print-desk {
                div .print-spread data-spread {}
                div .print-message {
                    p role="alert" data-problem {}
                    button .button type="button" data-action="retry" hidden { (site.icon("retry")) (site.text("print.retry")) }
                }
            }
            div .print-pager {
                (turn("previous", "arrow-left", "pager.previous"))
                input type="range" data-page min="1" max="1" value="1" aria-label=(site.text("print.page"));
                (turn("next", "arrow-right", "pager.next"))
            }
            ul .print-notices data-notices {}
            div .print-cover data-cover="waiting" hidden {
                img alt=(site.text("print.cover.alt"));
                div .stack {
                    button .button type="button" data-action="download-cover" { (site.icon("download")) (site.text("print.cover.download")) }
                    p .note role="status" data-cover-note { (site.text("print.cover.about")) }
                }
            }
        }
    }
}
