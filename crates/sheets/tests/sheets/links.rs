//! Addresses, the codes of masks in them, and what the page is sent of their mazes.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};
use treadlight_maze::{Algorithm, Goal, Mask, Shape, Spec};
use treadlight_print::Booklet;
use treadlight_sheets::limits::{self, Reach};
use treadlight_sheets::link::{self, Link, Page};
use treadlight_sheets::{Plan, options::MaskCode, view::MazeView};
use treadlight_words::{Cause, Failure};

use crate::context;

const WHOLE: &str = "v=1&seed=18446744073709551615&shape=hexagon&size=7&algorithm=wilson&goal=longest&loops=15&difficulty=hard";
const WOVEN: &str = "v=1&seed=4&shape=square&size=9&algorithm=prim&goal=farthest&loops=0&rectangle=true&doors=true&start_at=3&goal_at=4,4&weave=60&wall_weight=20&wall_colour=1f4e79&corners=square&transparent=true";

fn parse(query: &str) -> Result<Link, Failure> {
    Link::read(Page::Maze, query, Reach::Page)
}

fn plan_of(link: &Link) -> Result<Plan, Failure> {
    Ok(Plan::of_one_maze(
        link.options.clone(),
        context(Reach::Page),
    )?)
}

fn through_a_link(mask: Mask) -> Mask {
    MaskCode::from(mask)
        .to_string()
        .parse::<MaskCode>()
        .unwrap()
        .mask
}

/// Squares that no compression can shorten.
fn noise(side: u32) -> Mask {
    let mixed = |x: u32, y: u32| {
        (0..3).fold(u64::from(x) << 32 | u64::from(y), |bits, _| {
            (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    };
    Mask::from_fn(side, |x, y| mixed(x, y) >> 63 == 0).unwrap()
}

#[test]
fn a_link_means_what_the_same_arguments_do() {
    let spec = Spec::new()
        .shape(Shape::Hexagon)
        .size(7)
        .algorithm(Algorithm::Wilson)
        .goal(Goal::Longest);
    let link = parse("seed=9&shape=hexagon&size=7&algorithm=wilson&goal=longest&loops=15").unwrap();
    let (linked, built) = (
        plan_of(&link).unwrap().maze(0).unwrap(),
        spec.loops(15).seed(9).build().unwrap(),
    );
    assert!(linked.passages().eq(built.passages()) && linked.solution() == built.solution());
}

#[test]
fn an_address_is_read_with_or_without_its_host() {
    for (address, page) in [
        (
            "https://school.example/games/maze?seed=7#top",
            Some(Page::Maze),
        ),
        ("/ko/maze/print/index.html?seed=7", Some(Page::Print)),
        ("maze/?seed=7", Some(Page::Maze)),
        (" seed=7\n", Some(Page::Maze)),
        ("/mines/practice/play?seed=7", None),
        ("", None),
    ] {
        assert_eq!(link::split(address), page.map(|page| (page, "seed=7")));
    }
}

#[test]
fn links_that_share_a_drawing_have_one_maze() {
    for maze in [
        "size=9",
        "word=Alexander",
        "word=김민준&doors=true",
        "age=9",
    ] {
        let links = ["", "wall_colour=red", "wall_weight=50", "blocks=true"]
            .map(|style| parse(&format!("v=2&seed=1&{maze}&{style}")).unwrap());
        let solution = |link| plan_of(link).unwrap().maze(0).unwrap().solution();
        let sharing = Vec::from_iter(
            links
                .iter()
                .filter(|link| link.storage_key() == links[0].storage_key()),
        );
        assert_eq!(sharing.len(), if maze == "age=9" { 2 } else { 4 });
        assert!(
            sharing
                .iter()
                .all(|link| solution(link) == solution(&links[0])),
            "{maze}"
        );
    }
}

#[test]
fn a_hidden_word_is_not_in_its_links_text() {
    for query in ["v=1&word=PARIS", "v=2&word=PARIS", "v=2&outline=cat"] {
        let link = parse(&format!("{query}&seed=1&hidden=true")).unwrap();
        let written = link.query();
        assert!(
            !written.contains("PARIS") && !written.contains("cat"),
            "{written}"
        );
        assert_eq!(parse(&written).unwrap().storage_key(), link.storage_key());
        assert!(parse(&written[..written.len() - 2]).is_err(), "cut short");
    }
}

#[test]
fn a_field_that_is_not_set_leaves_the_text_of_a_link_alone() {
    let unset = "&rectangle=false&doors=false&hidden=false&start_at=&weave=0\
                 &wall_weight=&wall_colour=%23000000&corners=round&transparent=false&blocks=false";
    let link = parse(&format!("{WHOLE}{unset}")).unwrap();
    assert_eq!(link.query(), WHOLE);
    assert_eq!(parse(WOVEN).unwrap().query(), WOVEN);
}

#[test]
fn an_emoji_of_several_parts_counts_as_one_letter() {
    let title = |count| crate::try_plan(&format!("title={}", "👩‍🚀".repeat(count)), None);
    assert!(title(Booklet::MAX_TITLE_LENGTH).is_ok());
    assert!(title(Booklet::MAX_TITLE_LENGTH + 1).is_err());
}

#[test]
fn a_thin_frame_too_wide_for_a_link_keeps_every_side() {
    let frame = |width: u32, height: u32, line: u32| {
        let is_edge = move |at: u32, side: u32| at < line || at >= side - line;
        Mask::from_fn((width, height), |x, y| {
            is_edge(x, width) || is_edge(y, height)
        })
        .unwrap()
    };
    assert_eq!(through_a_link(frame(1100, 330, 2)), frame(200, 60, 1));
}

#[test]
fn a_sparse_link_is_written_out_in_full() {
    let link = parse("seed=+7+&shape=RINGS&size=&utm_source=mail").unwrap();
    let size = Shape::Rings.default_size();
    assert_eq!(
        link.query(),
        format!("v=1&seed=7&shape=rings&size={size}&algorithm=backtracker&goal=farthest&loops=0")
    );
}

#[test]
fn hangul_in_parts_is_the_same_word() {
    let word = |query| {
        plan_of(&parse(query).unwrap())
            .unwrap()
            .options()
            .word
            .clone()
    };
    assert_eq!(word("seed=1&word=\u{1112}\u{1161}\u{11ab}").unwrap(), "한");
}

#[test]
fn a_mask_code_of_version_1_still_opens() {
    let frame = Mask::from_fn((5, 3), |x, y| y != 1 || x % 4 == 0).unwrap();
    assert_eq!(
        "5x3.60.u28JAA".parse::<MaskCode>().unwrap().mask,
        frame.with_default_size(60)
    );
}

#[test]
fn any_mask_up_to_the_largest_maze_fits_a_link_whole() {
    let mask = noise(limits::PAGE_SIDE as u32);
    assert_eq!(through_a_link(mask.clone()), mask);
}

#[test]
fn a_mask_too_fine_for_a_link_is_made_coarser() {
    let read = through_a_link(noise(600).with_default_size(60));
    assert_eq!((read.size(), read.default_size()), (200.into(), 60.into()));
}

#[test]
fn corridors_hold_each_passage_once_and_stop_at_every_choice() {
    let sums = |packed: &Value| -> Vec<usize> {
        let changes = packed
            .as_array()
            .unwrap()
            .iter()
            .map(|change| change.as_i64().unwrap());
        changes
            .scan(0, |sum, change| {
                *sum += change;
                Some(*sum as usize)
            })
            .collect()
    };
    for (shape, loops) in Shape::ALL
        .iter()
        .flat_map(|shape| [(shape, 0), (shape, 100)])
    {
        let link = parse(&format!("seed=3&size=6&shape={shape}&loops={loops}")).unwrap();
        let plan = plan_of(&link).unwrap();
        let maze = plan.maze(0).unwrap();
        let sheet = json!(MazeView::new(&plan, &maze));
        let (cells, mut start, mut passages) = (sums(&sheet["corridors"]), 0, Vec::new());
        let is_stop = |cell: &usize| {
            maze.exits(*cell).count() != 2 || [maze.start(), maze.goal()].contains(cell)
        };
        for end in sums(&sheet["corridor_lengths"]) {
            let [first, inside @ .., last] = &cells[start..end] else {
                panic!("a corridor has two ends")
            };
            assert!(
                is_stop(first) && is_stop(last) && !inside.iter().any(is_stop),
                "{link:?}"
            );
            passages.extend(
                cells[start..end]
                    .windows(2)
                    .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))),
            );
            start = end;
        }
        let mut expected: Vec<_> = maze.passages().collect();
        passages.sort_unstable();
        expected.sort_unstable();
        assert_eq!(passages, expected, "{link:?}");
    }
}

fn mutated_queries() -> impl Strategy<Value = String> {
    let sound = select(vec![
        WHOLE,
        WOVEN,
        "seed=5&hidden=true&blocks=true&mask=5x3.60.u28JAA",
        "seed=1&size=9x4&algorithm=division",
        "seed=2&word=%ED%95%9C&size=30",
        "seed=3&mask=5x3.60.u28JAA",
    ]);
    let scraps = [
        "",
        "&",
        "=",
        "%",
        "%00",
        "%FF",
        "%E2%80%AE",
        "+",
        "-",
        "0",
        "9",
        "x",
        ".",
        "{limit}",
        "&word=",
        "&mask=",
        "&size=",
        "4294967296",
        "한",
        "😀",
    ];
    let edits = prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            0..4_usize,
            select(scraps.to_vec()),
        ),
        1..4,
    );
    (sound, edits).prop_map(|(query, edits)| {
        let mut characters: Vec<char> = query.chars().collect();
        for (place, cut, scrap) in edits {
            let place = place.index(characters.len());
            characters.splice(place..characters.len().min(place + cut), scrap.chars());
        }
        characters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 800, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mutated_link_is_read_or_refused_as_invalid(query in mutated_queries()) {
        match parse(&query).and_then(|link| Ok((plan_of(&link)?, link))) {
            Ok((plan, link)) => {
                prop_assert!(plan.cells(0..1) <= limits::PAGE_CELLS as u64);
                prop_assert_eq!(parse(&link.query()).unwrap().query(), link.query());
            }
            Err(failure) => prop_assert_eq!(failure.cause, Cause::Invalid),
        }
    }
}
