//! Doors, places, weaving, hidden pictures and wall styles, through their links.

use treadlight_maze::{Place, Shape, Spec};
use treadlight_print::{
    mask,
    style::{Corners, Style},
};

use super::{Site, assert_refused, drawn};

#[tokio::test]
async fn each_pairing_that_cannot_work_is_refused_in_both_languages() {
    let site = Site::new().await;
    #[rustfmt::skip]
    let cases = [
        ("weave=101", "option_value", "0 to 100", "100까지"),
        ("weave=50&shape=rings", "maze_weave_shape", "square cells", "네모 칸"),
        ("weave=50&mask=5x3.5x3.u28JAA", "maze_weave_room", "narrow", "좁습니다"),
        ("start_at=here", "option_value", "“here”", "“here”"),
        ("size=3&goal_at=9", "maze_no_such_place", "at 9", "(9)"),
        ("start_at=2&goal_at=2,0", "maze_same_ends", "same cell", "같은 칸"),
        ("doors=true&start_at=5,5&goal_at=6,6", "maze_ends_inside", "outer wall", "바깥벽"),
        ("doors=yes", "option_value", "true, false", "true, false"),
        ("rectangle=true&shape=rings", "maze_needs_squares", "rectangle", "직사각형"),
        ("hidden=true", "maze_hidden_nothing", "nothing to hide", "숨길"),
        ("seed=1&hidden=true&word=A&size=3", "maze_hidden_room", "6 cells", "6칸"),
        ("hidden=true&word=A&shape=hexagon", "maze_hidden_shape", "square", "사각형"),
        ("hidden=true&word=A&loops=5", "maze_hidden_shortcuts", "loops", "순환로"),
        ("hidden=true&word=A&goal_at=3", "maze_hidden_ends", "start and goal", "도착점"),
        ("wall_weight=0", "option_value", "1 to 50", "50까지"),
        ("wall_weight=26&weave=9", "maze_woven_weight", "25", "25까지"),
        ("wall_colour=plaid", "option_value", "“plaid”", "“plaid”"),
        ("corners=bent", "option_value", "round, square", "round, square"),
        ("blocks=true&shape=hexagon", "maze_blocks_shape", "square cells", "네모 칸"),
        ("blocks=true&weave=9", "maze_blocks_woven", "bridges", "입체 교차"),
    ];
    for (query, code, english, korean) in cases {
        for (language, says) in [("en", english), ("ko", korean)] {
            let path = format!("/api/maze/sheet?{query}&lang={language}");
            assert_refused(site.get(&path).await, 400, code, says);
        }
    }
}

#[tokio::test]
async fn every_kind_reaches_every_route_as_the_library_makes_it() {
    let site = Site::new().await;
    let (spec, plain) = (Spec::new().size(12).seed(5), Style::new());
    let word = spec.clone().mask(mask::from_word("L").unwrap());
    let rings = spec.clone().shape(Shape::Rings).doors(true);
    let navy = plain.colour("navy".parse().unwrap());
    #[rustfmt::skip]
    let cases = [
        ("shape=rings&doors=true&goal_at=centre", rings.goal_at(Place::Centre), plain),
        ("shape=hexagon&rectangle=true", spec.clone().shape(Shape::Hexagon).rectangle(true), plain),
        ("shape=triangle&word=L", word.clone().shape(Shape::Triangle), plain),
        ("weave=80&start_at=7", spec.clone().weave(80).start_at(Place::Cell(7)), plain),
        ("hidden=true&word=L", word.hidden(true), plain),
        ("wall_weight=30&wall_colour=navy&corners=square", spec.clone(), navy.weight(30).corners(Corners::Square)),
        ("blocks=true&transparent=true", spec, plain.blocks(true).transparent(true)),
    ];
    for (fields, spec, style) in cases {
        let query = format!("seed=5&size=12&{fields}");
        let svg = drawn(spec, |drawing, file| drawing.style(style).svg(file));
        let file = site.get(&format!("/api/maze/file?{query}")).await;
        assert_eq!(file, svg, "{fields}");
        for route in ["sheet", "distances", "carving", "booklet"] {
            let (status, _) = site.get(&format!("/api/maze/{route}?{query}")).await;
            assert_eq!(status, 200, "{route} {fields}");
        }
    }
}

#[tokio::test]
async fn a_style_reaches_every_format() {
    let site = Site::new().await;
    for route in [
        "file?format=png",
        "file?format=json",
        "file?format=pdf",
        "booklet?count=2",
    ] {
        let path = format!("/api/maze/{route}&seed=1&size=4");
        let blocks = site.get(&format!("{path}&blocks=true")).await;
        assert_eq!(blocks.0, 200);
        assert_ne!(blocks, site.get(&path).await, "{route}");
    }
}
