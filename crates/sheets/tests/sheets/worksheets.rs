//! Worksheets and books, measured from their PDFs.

use treadlight_maze::{Maze, Shape};
use treadlight_print::{Booklet, Furniture};
use treadlight_sheets::{FileFormat, Plan, options::Kind};

use crate::pdf::{self, POINTS_A_MILLIMETRE, Page};
use crate::{English, mazes, message, plan, try_plan};

const HALF_INCH: f64 = 36.0;

fn class(query: &str, list: &str) -> Plan {
    try_plan(query, Some(list)).unwrap()
}

fn file(plan: &Plan) -> Vec<u8> {
    let mut file = Vec::new();
    (plan
        .document()
        .unwrap()
        .write_pdf(&mazes(plan), &mut file, |_, _| ()))
    .unwrap();
    file
}

fn pages(query: &str) -> Vec<Page> {
    pdf::pages(&file(&plan(query)))
}

fn pitch_mm(page: &Page) -> f64 {
    page.walls()
        .pitch_mm(true)
        .min(page.walls().pitch_mm(false))
}

#[track_caller]
fn assert_margins(page: &Page, left: f64, right: f64) {
    let inked = page.inked();
    let margins = [
        inked[0],
        inked[1],
        page.size.0 - inked[2],
        page.size.1 - inked[3],
    ];
    let least = [left, HALF_INCH, right, HALF_INCH];
    assert!(
        (0..4).all(|side| margins[side] > least[side] - 0.5),
        "{margins:?}"
    );
}

#[test]
fn walls_are_as_far_apart_as_asked_and_as_reported() {
    for asked in [3.0, 7.5, 15.0] {
        for kind in ["square", "circle", "lattice", "picture"] {
            let query = format!("corridor={asked}&shape={kind}");
            // A picture's contour has level stretches too, but they are short.
            let page = pages(&query).remove(0);
            let weight = page
                .strokes
                .iter()
                .filter(|path| path.points.len() > 25)
                .map(|path| path.width)
                .fold(f64::MAX, f64::min);
            let lines = (page.strokes.iter().filter(|path| path.width == weight))
                .flat_map(|path| path.lines.clone());
            let is_wall = |[from, to]: &[(f64, f64); 2]| {
                (from.0 - to.0).abs() > 0.9 * asked * pdf::POINTS_A_MILLIMETRE
            };
            let walls = pdf::Path {
                lines: lines.filter(is_wall).collect(),
                ..Default::default()
            };
            let measured = walls.pitch_mm(true);
            assert!((measured - asked).abs() < 0.02, "{query}: {measured}");
            assert_eq!(plan(&query).corridor_mm(0), asked);
        }
    }
}

#[test]
fn a_maze_of_a_given_size_reports_its_printed_corridors() {
    for query in [
        "size=12",
        "size=40x9&paper=letter",
        "size=20&count=4&per_page=4",
    ] {
        let measured = pages(query)[0].walls().pitch_mm(true);
        assert!(
            (measured - plan(query).corridor_mm(0)).abs() < 0.02,
            "{query}: {measured}"
        );
    }
}

#[test]
fn with_a_corridor_an_svg_is_sized_in_millimetres() {
    let (plan, mut svg) = (plan("corridor=10"), Vec::new());
    FileFormat::Svg
        .write(&plan, 0, &plan.maze(0).unwrap(), &mut svg)
        .unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let attribute = |name: &str| {
        svg.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
    };
    let cells = Vec::from_iter(
        attribute("viewBox")
            .split(' ')
            .map(|it| it.parse::<f64>().unwrap()),
    );
    for (name, cells) in [("width", cells[2]), ("height", cells[3])] {
        let millimetres: f64 = attribute(name).strip_suffix("mm").unwrap().parse().unwrap();
        assert!(
            (millimetres / cells - 10.0).abs() < 0.01,
            "{name}: {millimetres}"
        );
    }
}

#[test]
fn every_kind_fills_its_page_and_keeps_inside_the_margins() {
    let outlined = ["square", "hexagon", "triangle"].map(|shape| format!("{shape}&outline=cat"));
    for kind in Kind::ALL
        .iter()
        .map(|kind| kind.name().into())
        .chain(outlined)
    {
        for base in ["corridor=5", "age=8", "corridor=9&doors=true"] {
            for page in pages(&format!("{base}&count=2&shape={kind}")) {
                assert_margins(&page, HALF_INCH, HALF_INCH);
                let [left, top, right, bottom] = page.walls().bounds();
                let share = ((right - left) / page.size.0).max((bottom - top) / page.size.1);
                assert!(share > 0.62, "{kind:?} takes {share} of the page");
            }
        }
    }
}

#[test]
fn a_range_narrows_the_corridors_and_lightens_the_walls() {
    let pages = pages("corridor=20..4&count=12");
    let measures: Vec<_> = pages
        .iter()
        .map(|page| (page.walls().pitch_mm(false), page.walls().width))
        .collect();
    assert!(
        measures
            .windows(2)
            .all(|pair| pair[1].0 < pair[0].0 && pair[1].1 < pair[0].1)
    );
    assert_eq!([measures[0].0.round(), measures[11].0.round()], [20.0, 4.0]);
}

#[test]
fn at_five_there_are_15_mm_of_white_between_walls_even_when_the_sheets_rise() {
    for more in ["", "rising=true", "per_page=2"] {
        for page in pages(&format!("age=5&count=4&{more}")) {
            let white = pitch_mm(&page) - page.walls().width / POINTS_A_MILLIMETRE;
            assert!(white >= 15.0, "{more}: {white}");
        }
    }
}

#[test]
fn every_age_and_kind_has_two_doors_and_children_have_two_pictures() {
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(",");
    for age in ["3", "4", "5", "7", "10", "11", "adult"] {
        let plan = plan(&format!(
            "age={age}&shape={kinds}&count={}",
            Kind::ALL.len()
        ));
        for ((page, maze), kind) in pdf::pages(&file(&plan))
            .iter()
            .zip(mazes(&plan))
            .zip(Kind::ALL)
        {
            assert_eq!(maze.doors().count(), 2, "{kind:?} at {age}");
            assert_margins(page, HALF_INCH, HALF_INCH);
            let pictures = page
                .fills
                .iter()
                .filter(|path| path.points.len() > 25)
                .count()
                - maze.areas().filter(|(_, loops)| loops.len() >= 25).count();
            let is_child = age.parse().is_ok_and(|years: u32| years <= 10);
            assert_eq!(pictures, if is_child { 2 } else { 0 }, "{kind:?} at {age}");
        }
    }
}

#[test]
fn a_small_maze_fills_a_plain_booklets_page() {
    let (maze, mut file) = (
        treadlight_maze::Spec::new().size(4).build().unwrap(),
        Vec::new(),
    );
    Booklet::new().write(&[maze], &mut file).unwrap();
    for page in [&pdf::pages(&file)[0], &pages("size=4")[0]] {
        let [left, _, right, _] = page.walls().bounds();
        assert!(right - left > 0.8 * page.size.0);
    }
}

#[test]
fn names_and_words_meet_their_floors_on_a4() {
    let names = [
        ("Christopher", 4.0),
        ("Maximiliano", 4.0),
        ("Nguyễn", 4.0),
        ("김민준", 5.0),
        ("황윤률", 5.0),
    ];
    let plan = class("", &names.map(|(name, _)| name).join("\n"));
    assert_eq!(plan.notices(), []);
    let sheets = pdf::pages(&file(&plan));
    assert_eq!(sheets.len(), names.len());
    for (sheet, (name, floor)) in sheets.iter().zip(names) {
        for page in [sheet, &pages(&format!("word={name}"))[0]] {
            assert!(pitch_mm(page) > floor - 0.01, "{name}: {}", pitch_mm(page));
            assert_margins(page, HALF_INCH, HALF_INCH);
            assert_eq!(
                page.fills[0].bounds(),
                page.walls().bounds(),
                "{name} is tinted"
            );
        }
    }
}

#[test]
fn a_word_that_fits_on_one_line_is_not_broken() {
    for word in ["Alexander", "Charlotte", "김민준"] {
        let size = plan(&format!("word={word}")).mask(0).unwrap().size();
        assert!(2 * size.width > 3 * size.height, "{word}: {size}");
    }
}

#[test]
fn a_name_that_cannot_be_as_asked_is_told_by_its_row() {
    let young = class("age=4", "Christopher");
    assert!(
        young.notices()[0]
            .text(&English)
            .contains("“Christopher” is legible only")
    );
    for (query, list) in [("corridor=7", "Al\nChristopher Lee"), ("", "Mia\nሰላም")] {
        assert!(
            class(query, list).notices()[0]
                .text(&English)
                .starts_with("Row 2: ")
        );
    }
}

#[test]
fn a_book_meets_the_guides_for_print_on_demand() {
    let long = "The Very Large and Rather Wonderful Book of Mazes for Long Journeys by Train";
    for (paper, size) in [
        ("6x9", (432.0, 648.0)),
        ("8.5x11", (612.0, 792.0)),
        ("5x8", (360.0, 576.0)),
    ] {
        let file = file(&plan(&format!(
            "book=true&count=20&paper={paper}&title={long}&subtitle=미로 스무 개&author=Nguyễn"
        )));
        let (text, pages) = (pdf::as_text(&file), pdf::pages(&file));
        assert!(pages.len().is_multiple_of(2) && pages.len() > 28);
        assert!(
            pages[0].texts.iter().filter(|text| text.1 > 20.0).count() > 2,
            "the title wraps"
        );
        for (page, number) in pages.iter().zip(1..) {
            assert_eq!(page.size, size);
            assert!(!page.has_colour);
            assert!(page.strokes.iter().all(|path| path.width >= 0.75));
            assert!(page.texts.iter().all(|text| text.1 >= 7.0));
            match number % 2 {
                1 => assert_margins(page, 54.0, HALF_INCH),
                _ => assert_margins(page, HALF_INCH, 54.0),
            }
        }
        let fonts = text.matches("/FontName").count();
        assert!(fonts >= 2 && fonts == text.matches("/FontFile").count());
        assert!(
            ["/SMask", "/Transparency", "/ca ", "/CA "]
                .iter()
                .all(|it| !text.contains(it))
        );
    }
}

#[test]
fn a_book_rises_through_sections_of_mixed_kinds() {
    let plan = plan("book=true&paper=letter&count=48");
    let (mazes, document) = (mazes(&plan), plan.document().unwrap());
    assert!(mazes.is_sorted_by_key(Maze::difficulty));
    let sections =
        Vec::from_iter(mazes.chunk_by(|one, next| one.difficulty() == next.difficulty()));
    assert!(sections.len() >= 3);
    for section in sections {
        assert!(section.iter().any(|maze| maze.summary().is_woven));
        assert!(section.iter().any(|maze| maze.shape() != Shape::Square));
    }
    for are_answers in [false, true] {
        let pages = (1..=document.page_count())
            .filter(|&page| document.has_answers_on(page) == are_answers);
        assert!(pages.flat_map(|page| document.mazes_on(page)).eq(0..48));
    }
}

#[test]
fn a_thick_book_has_a_wider_gutter() {
    let pages = pages("book=true&paper=6x9&count=160&shape=square&corridor=14");
    assert_margins(&pages[6], 72.0, HALF_INCH);
}

#[test]
fn each_piece_of_furniture_can_be_left_out() {
    let samples = |without: &str| {
        [
            plan(&format!("age=12&count=2&rising=true&without={without}")),
            class(&format!("without={without}"), "Al"),
            plan(&format!(
                "book=true&paper=5x8&count=3&age=9&author=Al&without={without}"
            )),
        ]
        .map(|plan| file(&plan))
    };
    let (whole, pieces) = (
        samples(""),
        Vec::from_iter(Furniture::ALL.iter().map(|piece| piece.name())),
    );
    for piece in &pieces {
        assert!(samples(piece) != whole, "{piece}");
    }
    for file in samples(&pieces.join(",")) {
        assert!(pdf::pages(&file).iter().all(|page| page.texts.is_empty()));
    }
}

#[test]
fn neither_title_nor_answers_change_a_maze_and_a_replacement_changes_only_its_own() {
    let solutions = |more: &str| {
        Vec::from_iter(
            mazes(&plan(&format!("age=8&count=3&{more}")))
                .iter()
                .map(Maze::solution),
        )
    };
    let (plain, replaced) = (solutions(""), solutions("replace=2"));
    assert_eq!(
        plain,
        solutions(&format!("answers=true&title={}", "A long title ".repeat(6)))
    );
    assert!(
        plain
            .iter()
            .zip(&replaced)
            .map(|(old, new)| old == new)
            .eq([true, false, true])
    );
}

#[test]
fn a_page_as_svg_has_the_lines_of_its_pdf() {
    let plan = plan("book=true&paper=6x9&count=3");
    let (mazes, document) = (mazes(&plan), plan.document().unwrap());
    for (page, number) in pdf::pages(&file(&plan)).iter().zip(1..) {
        let mut svg = Vec::new();
        document
            .write_svg(number, &mazes[document.mazes_on(number)], &mut svg)
            .unwrap();
        let svg = String::from_utf8(svg).unwrap();
        let widths = svg
            .split("stroke-width=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap());
        let widths: Vec<f64> = widths.map(|width| width.parse().unwrap()).collect();
        assert_eq!(widths.len(), page.strokes.len());
        assert!(
            widths
                .iter()
                .zip(&page.strokes)
                .all(|(width, path)| (width - path.width).abs() < 0.01)
        );
    }
}

#[test]
fn what_cannot_fit_is_refused() {
    for (query, says) in [
        ("corridor=50&count=6&per_page=6", "does not fit"),
        ("book=true&paper=5x8&count=1&size=400", "too fine"),
        (
            "book=true&count=10000&corridor=1&paper=48x48",
            "20,000,000 cells",
        ),
    ] {
        let refusal = message(
            try_plan(query, None)
                .and_then(|plan| plan.document())
                .unwrap_err(),
        );
        assert!(refusal.contains(says), "{query}: {refusal}");
    }
}
