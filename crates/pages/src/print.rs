//! `/maze/print`: the settings of worksheets and books, beside a preview of their pages.
//!
//! Its script shows the settings in the form, and leaves all checking to the routes.

use maud::{Markup, html};
use treadlight_print::Furniture;
use treadlight_sheets::class_list::MAX_KILOBYTES;
use treadlight_sheets::link::PRESETS;
use treadlight_sheets::options::{DECIDED_BY_NAMES, Definition, Group};

use crate::{
    language::Language,
    maze::fields::{field, menu, option, others},
    page::{Page, Section},
    parts::icon,
};

const PRESET_ICONS: [&str; 3] = ["pen", "user", "book"];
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
/// These have a place of their own, or mean nothing on paper. Every other option gets a field
/// among those of its group.
const PLACED: &[&str] = &[
    "age",
    "count",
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
    let language = page.language;
    let page = page
        .title(language.text("print.title"))
        .section(Section::Mazes);
    let page = page
        .style("css/fields.css")
        .style("css/print.css")
        .script("js/print/main.js")
        .messages("print");
    page.render(html! {
        div .print-page {
            header {
                h1 { (language.text("print.title")) }
                p .muted { (language.text("print.lead")) }
            }
            (settings(language))
            (preview(language))
        }
        div .print-sheets data-sheets {}
        p .print-unready { (language.text("print.unready")) }
    })
}

fn settings(language: Language) -> Markup {
    let named = |names: &[&str]| html! { @for name in names { (offered(language, option(name))) } };
    let rest = |groups: &[Group]| html! { @for option in others(groups, PLACED) { (offered(language, option)) } };
    let papers = PAPERS.map(|(value, text)| (value.to_owned(), text.to_owned()));
    let other_paper = ("other".into(), language.text("print.other_paper").into());
    html! {
        form .card.fields.print-settings data-settings novalidate autocomplete="off" {
            fieldset .wide {
                legend .visually-hidden { (language.text("print.field.preset")) }
                div .segmented.print-presets {
                    @for (preset, picture) in PRESETS.into_iter().zip(PRESET_ICONS) {
                        label {
                            input type="radio" name="preset" value=(preset);
                            (icon(picture)) span { (language.text(&format!("print.preset.{preset}"))) }
                        }
                    }
                }
            }
            (class_list(language))
            (named(&["age", "count", "title", "subtitle", "author"]))
            (menu("paper", language.text("option.paper"), &[&papers[..], &[other_paper]].concat()))
            (named(&["per_page"]))
            label .field.wide data-other-paper hidden {
                span { (language.text("print.field.other_paper")) }
                input type="text" name="other_paper";
            }
            (rest(&[Group::Output, Group::Pages, Group::Book]))
            (section(language.text("print.mazes"), html! {
                (named(&["shape", "word"]))
                p .note.wide data-for="worksheet book" { (language.text("print.word.about")) }
                (named(&["corridor", "size"]))
                (rest(&[Group::Reader]))
                (rest(&[Group::Maze, Group::Outline]))
            }))
            (section(language.text("maze.walls"), rest(&[Group::Walls])))
            (section(language.text("print.furniture"), furniture(language)))
            button .button.wide type="button" data-action="drop-borrowed" hidden { (icon("close")) (language.text("maze.action.unmask")) }
        }
    }
}

/// An option's field. `data-for` lists the presets that have it.
fn offered(language: Language, given: &Definition) -> Markup {
    let is_of_book = given.needs == Some("book");
    let has_it = |preset: &&str| match *preset {
        "names" => !is_of_book && !DECIDED_BY_NAMES.contains(&given.name),
        // A book always rises, and has answers.
        "book" => ![option("book").excludes, &["rising", "solution"]]
            .concat()
            .contains(&given.name),
        _ => !is_of_book,
    };
    let presets = Vec::from_iter(PRESETS.into_iter().filter(has_it));
    html! { div .print-field data-for=(presets.join(" ")) { (field(language, given)) } }
}

fn section(title: &str, fields: Markup) -> Markup {
    html! { details .wide { summary { (title) } div .fields { (fields) } } }
}

/// The list's fields have no `name`, so that no form can ever put them in an address.
fn class_list(language: Language) -> Markup {
    html! {
        div .wide.stack data-for="names" {
            label .field {
                span { (language.text("option.names")) }
                textarea data-names rows="6" spellcheck="false" placeholder=(language.text("print.names.example")) aria-describedby="names-note" {}
            }
            div .cluster {
                button .button type="button" data-action="open-list" { (icon("upload")) (language.text("print.names.open")) }
                button .button.quiet type="button" data-action="close-list" hidden { (icon("close")) span {} }
                input type="file" data-list-file data-limit=(1000 * MAX_KILOBYTES) accept=".csv,.tsv,.txt,text/csv,text/plain" hidden;
            }
            label .field data-column hidden { span { (language.text("print.field.column")) } select {} }
            p #names-note .note { (language.text("print.names.private")) }
        }
    }
}

fn furniture(language: Language) -> Markup {
    use Furniture::*;
    let presets = |piece| match piece {
        Name | Key => "worksheet",
        Seed => "worksheet names",
        Difficulty => "worksheet book",
        TitlePage | Contents | Sections | References | Answers => "book",
        _ => "worksheet names book",
    };
    html! {
        div .checks.wide {
            @for &piece in Furniture::ALL {
                label data-for=(presets(piece)) {
                    input type="checkbox" name="with" value=(piece.name());
                    (language.text(&format!("print.piece.{}", piece.name())))
                }
            }
        }
    }
}

fn preview(language: Language) -> Markup {
    let turn = |action: &str, picture: &str, key: &str| {
        html! { button .button.icon-only type="button" data-action=(action) aria-label=(language.text(key)) { (icon(picture)) } }
    };
    html! {
        section .print-preview data-preview data-state="waiting" aria-label=(language.text("print.preview")) {
            div .cluster.print-actions {
                button .button.primary type="button" data-action="download" { (icon("download")) (language.text("print.download")) }
                button .button type="button" data-action="print" { (icon("print")) (language.text("print.print")) }
                button .button.quiet type="button" data-action="shuffle" { (icon("dice")) (language.text("print.shuffle")) }
                (turn("undo", "undo", "maze.action.undo"))
            }
            div .print-status {
                p .muted role="status" data-summary {}
                div .print-progress data-progress hidden {
                    progress aria-label=(language.text("print.progress")) {}
                    button .button type="button" data-action="cancel" { (language.text("action.cancel")) }
                }
            }
            div .print-desk {
                div .print-spread data-spread {}
                div .print-message {
                    p role="alert" data-problem {}
                    button .button type="button" data-action="retry" hidden { (icon("retry")) (language.text("print.retry")) }
                }
            }
            div .print-pager {
                (turn("previous", "arrow-left", "pager.previous"))
                input type="range" data-page min="1" max="1" value="1" aria-label=(language.text("print.page"));
                (turn("next", "arrow-right", "pager.next"))
            }
            ul .print-notices data-notices {}
        }
    }
}
