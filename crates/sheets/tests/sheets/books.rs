//! Whole books: their pages, their stories and their covers.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use treadlight_print::booklet::CoverDesign;
use treadlight_print::mask::gallery;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Context, Plan, limits::Reach, options::Theme};

use crate::{English, Korean, context, mazes, message, pdf, plan, try_plan};

/// Each page's text as Poppler reads it, with one space between words.
fn texts(file: &[u8]) -> Vec<String> {
    let mut reader = Command::new("pdftotext");
    let reader = reader.args(["-raw", "-", "-"]).stdin(Stdio::piped());
    let mut reader = reader.stdout(Stdio::piped()).spawn().unwrap();
    reader.stdin.take().unwrap().write_all(file).unwrap();
    let text = String::from_utf8(reader.wait_with_output().unwrap().stdout).unwrap();
    let spaced = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    text.split_terminator('\x0c').map(spaced).collect()
}

fn pages(plan: &Plan) -> Vec<String> {
    let (document, mut file) = (plan.document().unwrap(), Vec::new());
    (document.write_pdf(&mazes(plan), &mut file, |_, _| ())).unwrap();
    texts(&file)
}

/// Sheets that have nothing on them but their sentences.
const BARE: &str = "without=title,name,numbers,difficulty,key,seed,page-numbers";

fn sentences(query: &str) -> Vec<String> {
    pages(&plan(&format!("{query}&{BARE}")))
}

fn cover(query: &str) -> Vec<u8> {
    let mut file = Vec::new();
    plan(query).cover().unwrap().write_pdf(&mut file).unwrap();
    file
}

#[test]
fn every_outline_of_the_gallery_is_in_its_own_story() {
    let emoji = Vec::from_iter(gallery::all().iter().map(|outline| outline.emoji()));
    let told = sentences(&format!(
        "age=7&count={}&outline={}",
        emoji.len(),
        emoji.join(",")
    ));
    for (emoji, sentence) in emoji.iter().zip(told) {
        let name =
            treadlight_words::Words::text(&crate::English, &format!("booklet.picture.{emoji}"));
        assert!(
            sentence.contains(name) && !sentence.contains('['),
            "{emoji}: {sentence}"
        );
    }
}

#[test]
fn an_outline_that_has_no_story_is_explored() {
    assert!(sentences("age=7&word=🐊")[0].contains("the explorer"));
}

#[test]
fn no_sentence_comes_twice_in_80() {
    let themes = Theme::ALL
        .iter()
        .map(|it| format!("theme={}&shape=square", it.name()));
    let others = [
        "theme=dinosaurs",
        "outline=cat",
        "outline=tower",
        "shape=square",
    ];
    for query in themes.chain(others.map(String::from)) {
        let told = sentences(&format!("{query}&age=5&paper=a5&size=7&count=80"));
        assert_eq!(
            HashSet::<_>::from_iter(&told).len(),
            80,
            "{query}: {told:#?}"
        );
        assert!(!told.concat().contains(['[', '{']), "{query}: {told:#?}");
    }
}

#[test]
fn a_theme_has_its_outlines_take_turns() {
    for theme in Theme::ALL {
        let plan = plan(&format!("theme={}&count=6&paper=a5", theme.name()));
        let outlines = (0..6).map(|index| plan.link(index).unwrap().options.outline);
        assert!(HashSet::<_>::from_iter(outlines).len() >= 4, "{theme:?}");
    }
    let told = sentences("theme=dinosaurs&count=2");
    assert!(told[0].contains("brontosaurus") && told[1].contains("T. rex"));
}

#[test]
fn korean_particles_follow_their_nouns() {
    let query = format!("v=2&age=7&count=12&outline=penguin&{BARE}");
    let options = Link::read(Page::Print, &query, Reach::Command)
        .unwrap()
        .options;
    let context = Context::new(
        Reach::Command,
        Korean,
        treadlight_print::Fonts::embedded(),
        0,
    );
    let told = pages(&Plan::new(options, None, context).unwrap());
    assert_eq!(told[0], "펭귄이 물고기를 찾도록 도와주세요.");
    assert_eq!(told[1], "펭귄을 얼음이 있는 곳으로 데려가 주세요.");
    assert!(!told.concat().contains('('), "{told:?}");
}

#[test]
fn an_instruction_replaces_every_sentence() {
    for query in ["theme=sea", "age=adult", "word=Al"] {
        let told = sentences(&format!("{query}&count=2&instruction=Use a red pen."));
        assert_eq!(told, ["Use a red pen."; 2], "{query}");
    }
    assert!(sentences("exercise=times:7&instruction=Use a red pen.")[0].contains("Use a red pen."));
}

#[test]
fn a_childs_book_opens_as_books_do_and_can_have_blank_backs() {
    let query = "book=true&age=4..6&count=9&paper=6x9&title=Paths&author=Ada&blank_backs=true";
    let book = pages(&plan(query));
    assert_eq!(book[1], "Paths © Ada All rights reserved.");
    assert_eq!(book[2..4], ["This book belongs to", ""]);
    assert!(book[4].starts_with("Contents"));
    let puzzles = (0..book.len()).filter(|&index| book[index].contains("Answer on page"));
    let puzzles = Vec::from_iter(puzzles);
    assert_eq!(puzzles.len(), 9);
    assert!(
        puzzles
            .iter()
            .all(|index| index % 2 == 0 && book[index + 1].is_empty())
    );

    let book = pages(&plan(
        "book=true&count=3&paper=5x8&copyright=© 2026 Ada Park",
    ));
    assert!(book[1].contains("Mazes © 2026 Ada Park") && book[2].starts_with("Contents"));
}

#[test]
fn a_book_has_exactly_its_pages_and_nearly_all_have_mazes() {
    for more in [
        "age=4..8",
        "age=adult",
        "age=6&per_page=4",
        "age=5&blank_backs=true",
        "size=40",
    ] {
        for wanted in [24, 26, 40, 62] {
            let plan = plan(&format!(
                "book=true&paper=6x9&shape=square&pages={wanted}&{more}"
            ));
            let document = plan.document().unwrap();
            assert_eq!(document.page_count(), wanted, "{more}");
            assert!(document.spare_pages() <= 3, "{more}, {wanted}");
        }
    }
}

#[test]
fn a_book_that_no_printer_takes_is_filled_up_or_refused() {
    let thin = plan("book=true&count=5&paper=6x9");
    let book = pages(&thin);
    assert_eq!((book.len(), &*book[23]), (24, "Draw your own maze"));
    let advises_pages = |plan: &Plan| {
        let notices = plan.book_notices(&plan.document().unwrap());
        let said = String::from_iter(notices.iter().map(|it| it.text(&English)));
        assert!(said.contains("pages of dots"), "{said}");
        said.contains("To fill")
    };
    assert!(advises_pages(&thin));
    assert!(!advises_pages(
        &try_plan("book=true", Some("Mia\nLeo")).unwrap()
    ));
    for (query, says) in [
        ("paper=a3&count=3", "4x6 to 8.5x11.69"),
        ("pages=25", "24 or 26"),
        ("pages=22", "24 to 828"),
        ("pages=30&count=4", "Mazes"),
        ("pages=560&paper=letter&stock=cream", "up to 550"),
        ("count=800&size=5", "up to 780"),
    ] {
        let planned = try_plan(&format!("book=true&{query}"), None);
        let refusal = message(planned.and_then(|plan| plan.document()).unwrap_err());
        assert!(refusal.contains(says), "{query}: {refusal}");
    }
    let old = Link::read(
        Page::Print,
        "v=1&preset=book&seed=1&count=20&paper=a3",
        Reach::Page,
    );
    let old = Plan::new(old.unwrap().options, None, context(Reach::Page)).unwrap();
    assert_eq!(old.book_notices(&old.document().unwrap()).len(), 1);
    assert!(old.cover().is_err());
}

#[test]
fn a_cover_is_as_wide_as_its_book_with_the_spine_and_the_bleed() {
    for (stock, inches) in [("white", 12.475_2), ("cream", 12.5), ("colour", 12.484_7)] {
        let query = format!("book=true&paper=6x9&age=5&shape=square&pages=100&stock={stock}");
        let pages = pdf::pages(&cover(&query));
        let (width, height) = pages[0].size;
        assert!(
            pages.len() == 1 && (width / 72.0 - inches).abs() < 1e-4,
            "{width}"
        );
        assert_eq!(height, 9.25 * 72.0);
    }
}

#[test]
fn a_cover_keeps_its_text_from_the_edges_the_folds_and_the_barcode() {
    let long = "The Very Large and Rather Wonderful Book of Mazes for Long Journeys by Train";
    for design in CoverDesign::ALL.iter().map(|design| design.name()) {
        for (paper, width, height, count) in
            [("4x6", 288.0, 432.0, 78), ("letter", 612.0, 792.0, 100)]
        {
            let file = cover(&format!(
                "book=true&age=4..8&shape=square&paper={paper}&pages={count}&cover_design={design}&title={long}&subtitle={long}&author=Zoë"
            ));
            let text = &texts(&file)[0];
            assert!(
                ["Wonderful", "Zoë", "Ages 4–8"]
                    .iter()
                    .all(|it| text.contains(it)),
                "{text}"
            );
            let page = &pdf::pages(&file)[0];
            let (back, front) = (9.0 + width, page.size.0 - 9.0 - width);
            assert!(page.has_colour);
            for &((x, y), size) in &page.texts {
                let is_inside = |left: f64| (left + 18.0..left + width - 18.0).contains(&x);
                assert!(is_inside(9.0) || is_inside(front), "{design} on {paper}");
                assert!(size >= 7.0 && (27.0 + size * 0.7..height - 9.0).contains(&y));
            }

            // The barcode's box is the last thing to be painted there.
            let barcode = [back - 162.0, height - 95.4, back - 18.0, height - 9.0];
            let is_box = |path: &pdf::Path| {
                path.bounds()
                    .iter()
                    .zip(barcode)
                    .all(|(one, other)| (one - other).abs() < 0.02)
            };
            let after = &page.fills[page.fills.iter().position(is_box).unwrap() + 1..];
            let is_in_box =
                |&(x, y): &(f64, f64)| (barcode[0]..barcode[2]).contains(&x) && y > barcode[1];
            assert!(!after.iter().flat_map(|path| &path.points).any(is_in_box));
            assert!(!page.texts.iter().any(|text| is_in_box(&text.0)));

            let [left, _, right, _] = after.last().unwrap().bounds();
            let is_on_spine = left >= back + 4.5 && right <= front - 4.5;
            assert_eq!(is_on_spine, count > 79, "{design} on {paper}");
            assert!(is_on_spine || right < back);
        }
    }
}
