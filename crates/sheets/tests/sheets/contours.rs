//! Which pictures keep their smooth outlines, and how they are sized.

use std::collections::HashSet;

use treadlight_maze::{Mask, Shading};
use treadlight_sheets::limits::Reach;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::options::MaskCode;

use super::{message, plan, try_plan};

fn picture(size: (u32, u32), is_inside: impl Fn(u32, u32) -> bool) -> String {
    let mask = Mask::from_fn(size, is_inside).unwrap();
    MaskCode::from(mask.with_default_size(60)).to_string()
}

#[test]
fn a_picture_has_its_eyes_and_its_thin_parts_are_shaded() {
    let shadings = |query: &str| {
        let maze = plan(query).maze(0).unwrap();
        Vec::from_iter(maze.areas().map(|(shading, _)| shading))
    };
    assert!(shadings("outline=smiley&age=6").contains(&Shading::Solid));
    assert!(shadings("outline=balloon&age=5").contains(&Shading::Grey));
    let disc = picture((99, 99), |x, y| {
        x.abs_diff(49).pow(2) + y.abs_diff(49).pow(2) < 2400
    });
    assert_eq!(shadings(&format!("picture={disc}&size=9")), []);
}

#[test]
fn a_picture_spans_the_page_and_its_link_gives_the_same_maze() {
    for age in [4, 6, 9] {
        let sheet = plan(&format!("outline=heart&age={age}"));
        let maze = sheet.maze(0).unwrap();
        let millimetres = maze.bounds().0 * sheet.corridor_mm(0);
        assert!(millimetres > 175.0, "{millimetres} mm at age {age}");
        let again = plan(&sheet.link(0).unwrap().query().replace("v=2&", ""));
        assert!(again.maze(0).unwrap().walls().eq(maze.walls()));
    }
}

#[test]
fn a_long_low_picture_gets_enough_rows() {
    let bar = picture((240, 24), |_, _| true);
    assert!(plan(&format!("picture={bar}")).maze(0).unwrap().bounds().1 > 19.0);
    let for_a_child = plan(&format!("picture={bar}&age=6")).maze(0).unwrap();
    assert!(for_a_child.bounds().1 > 3.0);
}

#[test]
fn masks_letters_and_styles_that_need_whole_squares_keep_them() {
    let mask = format!("mask={}", picture((99, 99), |x, y| x > y));
    let cat = [
        "blocks=true",
        "wall_weight=40",
        "weave=50",
        "hidden=true",
        "size=2x3",
    ]
    .map(|rest| format!("outline=cat&{rest}"));
    for query in cat.iter().chain([&mask, &"word=Mia&size=40".into()]) {
        assert!(plan(query).maze(0).unwrap().has_square_cells(), "{query}");
    }
    // A drawing must not come back on another maze.
    let key = |rest: &str| {
        let query = format!("v=2&seed=1&outline=cat{rest}");
        Link::read(Page::Maze, &query, Reach::Page)
            .unwrap()
            .storage_key()
    };
    let keys = ["", "&wall_weight=20", "&wall_weight=40", "&blocks=true"].map(key);
    assert_eq!(keys[0], keys[1]);
    assert_eq!(HashSet::from(keys).len(), 3);
}

#[test]
fn a_hidden_word_too_small_to_read_is_refused_with_a_size_that_works() {
    for query in ["word=cat&age=7", "word=PARIS&size=40", "word=한글&size=30"] {
        let refusal = message(
            try_plan(&format!("hidden=true&{query}"), None)
                .err()
                .unwrap(),
        );
        let mut words = refusal.split([' ', ',', '.']);
        let size = words.find(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        let (word, _) = query.split_once('&').unwrap();
        plan(&format!("hidden=true&{word}&size={}", size.unwrap()));
    }
    plan("hidden=true&word=PARIS");
    plan("hidden=true&word=🐈&size=30");
}
