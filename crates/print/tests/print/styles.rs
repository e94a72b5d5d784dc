//! Doors, crossings and wall styles, as they are drawn.

use image::RgbaImage;
use serde_json::{Value, json};
use treadlight_maze::{Mask, Maze, Point, Shape, Spec};
use treadlight_print::style::{Colour, Corners, Style, StyleError};
use treadlight_print::{Booklet, Drawing, Error};

use super::written;

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const BLUE: [u8; 4] = [0x4d, 0x9d, 0xf0, 255];
const GREEN: [u8; 4] = [0x0b, 0x6e, 0x35, 255];
const RED: [u8; 4] = [0xc4, 0x16, 0x1c, 255];

fn picture(drawing: Drawing, cell: u32) -> RgbaImage {
    let png = written(|out| drawing.cell_size(cell).png(out));
    image::load_from_memory(&png).unwrap().into_rgba8()
}

/// Draws the maze with its solution, and gives the colour at any point.
fn colours(maze: &Maze, style: Style) -> impl Fn(Point) -> [u8; 4] + use<> {
    let pixels = picture(Drawing::new(maze).solution(true).style(style), 60);
    let margin = ((f64::from(pixels.width()) / 60.0 - maze.bounds().0) / 2.0).round();
    move |Point { x, y }| {
        pixels
            .get_pixel(((x + margin) * 60.0) as u32, ((y + margin) * 60.0) as u32)
            .0
    }
}

fn text(drawing: Drawing) -> String {
    String::from_utf8(written(|out| drawing.text(out))).unwrap()
}

#[test]
fn doors_are_gaps_with_arrows_and_the_solution_passes_through_them() {
    for &shape in Shape::ALL {
        let maze = Spec::new()
            .shape(shape)
            .size(5)
            .doors(true)
            .build()
            .unwrap();
        let colour = colours(&maze, Style::new());
        for (door, ink) in [
            (maze.start_door().unwrap(), GREEN),
            (maze.goal_door().unwrap(), RED),
        ] {
            let (gap, centre) = (door.middle(), maze.centre(door.cell));
            let beyond = Point {
                x: 2.0 * gap.x - centre.x,
                y: 2.0 * gap.y - centre.y,
            };
            assert_eq!(
                [colour(gap), colour(door.gap.at(0.25)), colour(beyond)].map(|seen| seen == BLACK),
                [false; 3]
            );
            assert_eq!((colour(gap), colour(beyond)), (BLUE, ink), "{shape}");
        }
    }
    let corridor = Spec::new().size((3, 1)).doors(true).build().unwrap();
    assert_eq!(
        text(Drawing::new(&corridor)),
        "+--+--+--+\n S     G\n+--+--+--+\n"
    );
}

#[test]
fn a_bridge_has_rails_and_hides_the_way_under_it() {
    let maze = Spec::new().size(20).weave(100).build().unwrap();
    let (colour, solution) = (colours(&maze, Style::new()), maze.solution());
    let mut tunnels = 0;
    for bridge in 0..maze.cell_count() {
        let Some((one, other)) = maze.tunnel_under(bridge) else {
            continue;
        };
        tunnels += 1;
        let middle = maze.centre(bridge);
        for mouth in [one, other].map(|cell| maze.centre(cell)) {
            let towards = |share: f64| Point {
                x: middle.x + share * (mouth.x - middle.x),
                y: middle.y + share * (mouth.y - middle.y),
            };
            assert_eq!(colour(towards(0.5 - Maze::WOVEN_INSET)), BLACK);
        }
        if ![maze.start(), maze.goal()].contains(&bridge) {
            assert_eq!(
                colour(middle),
                if solution.contains(&bridge) {
                    BLUE
                } else {
                    WHITE
                }
            );
        }
    }
    let text = text(Drawing::new(&maze));
    assert!(tunnels > 0);
    assert_eq!(
        text.matches("..").count() + text.matches(':').count(),
        2 * tunnels
    );
}

#[test]
fn walls_take_their_weight_colour_and_corners_on_a_clear_background() {
    let maze = Spec::new().size(4).build().unwrap();
    let style = Style::new()
        .weight(40)
        .colour(Colour([10, 20, 90]))
        .transparent(true);
    let [round, square] =
        [Corners::Round, Corners::Square].map(|corners| colours(&maze, style.corners(corners)));
    let (wall, corner) = ([10, 20, 90, 255], Point { x: -0.18, y: -0.18 });
    assert_eq!(round(Point { x: 2.0, y: -0.18 }), wall);
    assert_eq!(round(Point { x: 2.0, y: -0.23 })[3], 0);
    assert_eq!((round(corner)[3], square(corner)), (0, wall));
}

#[test]
fn blocks_agree_in_text_json_and_png() {
    let mask = Mask::from_fn((7, 6), |x, y| {
        (x, y) != (0, 5) && !((2..4).contains(&x) && (2..4).contains(&y))
    })
    .unwrap();
    let maze = Spec::new()
        .mask(mask)
        .loops(100)
        .doors(true)
        .build()
        .unwrap();
    let drawing = Drawing::new(&maze)
        .solution(true)
        .style(Style::new().blocks(true));
    let json: Value = serde_json::from_slice(&written(|out| drawing.json(out))).unwrap();
    let text = text(drawing);
    assert_eq!(
        text.matches(['.', '*', 'S', 'G']).count(),
        maze.cell_count() + maze.passages().count() + 2
    );
    assert_eq!(text.matches('*').count(), 2 * maze.solution().len() - 1);
    for block in [1, 5] {
        let pixels = picture(drawing, 2 * block);
        assert_eq!(pixels.dimensions(), (15 * block, 13 * block));
        for (x, y, pixel) in pixels.enumerate_pixels() {
            let (x, y) = ((x / block) as usize, (y / block) as usize);
            let (number, colour) = match text.lines().nth(y).unwrap().as_bytes()[x] {
                b'#' => (1, BLACK),
                b' ' => (2, WHITE),
                b'*' => (0, BLUE),
                b'S' => (0, GREEN),
                b'G' => (0, RED),
                _ => (0, WHITE),
            };
            assert_eq!(
                (&json["blocks"][y][x], pixel.0),
                (&json!(number), colour),
                "{x}, {y} of\n{text}"
            );
        }
    }
}

#[test]
fn colours_are_read_as_people_write_them() {
    for text in ["#ff0000", "F00", " Red "] {
        assert_eq!(text.parse(), Ok(Colour([255, 0, 0])));
    }
    for text in ["", "#12", "+12345", "#ff00zz", "가나", "red\"/>"] {
        assert!(text.parse::<Colour>().is_err(), "{text}");
    }
}

#[test]
fn every_format_refuses_a_style_that_does_not_suit_the_maze() {
    let maze = Spec::new().weave(50).build().unwrap();
    let (style, mut out) = (Style::new().blocks(true), Vec::new());
    let drawing = Drawing::new(&maze).style(style);
    for result in [
        drawing.text(&mut out),
        drawing.json(&mut out),
        drawing.svg(&mut out),
        drawing.png(&mut out),
        Booklet::new()
            .style(style)
            .write(std::slice::from_ref(&maze), &mut out),
    ] {
        assert!(matches!(
            result,
            Err(Error::Style(StyleError::BlocksCannotCross))
        ));
    }
    assert!(out.is_empty());
}
