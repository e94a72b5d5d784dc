//! Text, JSON, SVG and PNG.

use std::io::{self, Write};

use image::RgbImage;
use serde_json::{Value, json};
use treadlight_maze::{Maze, Point, Shape, Spec};
use treadlight_print::{Drawing, Error};

use super::{every_shape, written};

fn text(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> String {
    String::from_utf8(written(write)).unwrap()
}

#[test]
fn text_shows_walls_ends_and_solution() {
    let maze = Spec::new().size((3, 2)).seed(1).build().unwrap();
    assert_eq!(maze.solution(), [0, 3, 4, 5, 2, 1]);
    let lines = [
        "+--+--+--+",
        "|S |G*** |",
        "+* +--+* +",
        "|******* |",
        "+--+--+--+",
        "",
    ];
    assert_eq!(
        text(|out| Drawing::new(&maze).solution(true).text(out)),
        lines.join("\n")
    );
    assert_eq!(
        text(|out| Drawing::new(&maze).text(out)),
        lines.join("\n").replace('*', " ")
    );
}

#[test]
fn every_shape_has_a_text_form() {
    for maze in (2..12).flat_map(every_shape) {
        let text = text(|out| Drawing::new(&maze).solution(true).text(out));
        assert_eq!(
            (text.matches('S').count(), text.matches('G').count()),
            (1, 1),
            "{text}"
        );
        assert_eq!(text.is_ascii(), maze.has_square_cells());
    }
}

#[test]
fn json_holds_the_whole_maze() {
    for maze in every_shape(6) {
        let line = text(|out| Drawing::new(&maze).json(out));
        assert_eq!(line.find('\n'), Some(line.len() - 1));
        let mut value: Value = serde_json::from_str(&line).unwrap();
        let cells: Vec<(f64, f64)> = serde_json::from_value(value["cells"].take()).unwrap();
        assert_eq!(cells.len(), maze.cell_count());
        assert!(
            cells
                .iter()
                .zip(maze.centres())
                .all(|((x, y), centre)| (x - centre.x).hypot(y - centre.y) < 0.001)
        );
        let passages: Vec<_> = maze.passages().collect();
        let expected = json!({
            "version": 1, "cells": null, "passages": passages, "start": maze.start(), "goal": maze.goal(),
            "solution": maze.solution(), "seed": 5,
        });
        assert_eq!(value, expected);
    }
}

#[test]
fn svg_has_merged_walls_and_a_solution_only_on_request() {
    let corridor = Spec::new().size((40, 1)).build().unwrap();
    let svg = text(|out| Drawing::new(&corridor).svg(out));
    assert!(svg.contains(r#"d="M0 0H40M0 1H40M0 0V1M40 0V1""#), "{svg}");
    assert!(!svg.contains("solution"));
    assert!(
        text(|out| Drawing::new(&corridor).solution(true).svg(out))
            .contains(r#"d="M0.5 0.5H39.5""#)
    );
}

struct Picture<'a> {
    maze: &'a Maze,
    pixels: RgbImage,
    cell: f64,
}

impl<'a> Picture<'a> {
    fn of(maze: &'a Maze, cell: u32) -> Self {
        let png = written(|out| Drawing::new(maze).solution(true).cell_size(cell).png(out));
        Self {
            maze,
            pixels: image::load_from_memory(&png).unwrap().into_rgb8(),
            cell: cell.into(),
        }
    }

    fn colour(&self, point: Point) -> &'static str {
        let margin =
            ((f64::from(self.pixels.width()) / self.cell - self.maze.bounds().0) / 2.0).round();
        let [x, y] = [point.x, point.y].map(|cells| ((cells + margin) * self.cell) as u32);
        match self.pixels.get_pixel(x, y).0 {
            [255, 255, 255] => "white",
            [red, green, blue] if red.max(green).max(blue) < 60 => "black",
            [red, green, blue] if red > green.max(blue) => "red",
            [red, green, blue] if green > red.max(blue) => "green",
            [red, green, blue] if blue > red.max(green) => "blue",
            _ => "grey",
        }
    }
}

#[test]
fn png_shows_the_maze_across_all_its_strips() {
    // Thin lines and thick ones are drawn by different code, and a strip is 16 cells high.
    let sizes = |shape| {
        if shape == Shape::Square || shape == Shape::Circle {
            vec![(22, 10), (18, 40)]
        } else {
            vec![(12, 24)]
        }
    };
    for (shape, (size, pixels)) in Shape::ALL
        .iter()
        .flat_map(|&shape| sizes(shape).into_iter().map(move |sized| (shape, sized)))
    {
        let maze = Spec::new().shape(shape).size(size).build().unwrap();
        let (picture, solution) = (Picture::of(&maze, pixels), maze.solution());
        for cell in 0..maze.cell_count() {
            let walls = maze
                .outline(cell)
                .filter(|&side| picture.colour(side.at(0.5)) == "black");
            assert_eq!(
                walls.count() + maze.exits(cell).count(),
                maze.outline(cell).count(),
                "{shape}, cell {cell}"
            );
            let is_on_trail = |next: usize| solution.contains(&cell) && solution.contains(&next);
            for next in maze.exits(cell) {
                let colour = picture.colour(maze.side_between(cell, next).unwrap().at(0.5));
                assert_eq!(
                    colour,
                    if is_on_trail(next) { "blue" } else { "white" },
                    "{shape}, cell {cell}"
                );
            }
        }
        assert_eq!(picture.colour(maze.centre(maze.start())), "green");
        assert_eq!(picture.colour(maze.centre(maze.goal())), "red");
    }
}

#[test]
fn png_is_large_enough_to_print_and_its_size_is_limited() {
    let maze = Spec::new().size((200, 3)).build().unwrap();
    assert!(
        image::load_from_memory(&written(|out| Drawing::new(&maze).png(out)))
            .unwrap()
            .width()
            >= 2000
    );
    assert!(matches!(
        Drawing::new(&maze).cell_size(1).png(io::sink()),
        Err(Error::BadCellSize { .. })
    ));
    let maze = Spec::new().size(200).build().unwrap();
    assert!(matches!(
        Drawing::new(&maze).cell_size(1000).png(io::sink()),
        Err(Error::PictureTooLarge { .. })
    ));
}

/// Takes that many bytes, and is then full.
struct Disk(usize);

impl Write for Disk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self
            .0
            .checked_sub(bytes.len())
            .ok_or(io::ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_full_disk_is_an_error_wherever_it_fills() {
    // Large enough for the quick compressor.
    let maze = Spec::new().size(130).build().unwrap();
    let drawing = Drawing::new(&maze).cell_size(30);
    type Format<'a> = &'a dyn Fn(&mut dyn Write) -> Result<(), Error>;
    let formats: [Format; 4] = [
        &|out| drawing.text(out),
        &|out| drawing.json(out),
        &|out| drawing.svg(out),
        &|out| drawing.png(out),
    ];
    for write in formats {
        let length = written(|out| write(out)).len();
        for room in [0, length / 2, length - 1] {
            assert!(
                matches!(write(&mut Disk(room)), Err(Error::Io(error)) if error.kind() == io::ErrorKind::StorageFull)
            );
        }
    }
}
