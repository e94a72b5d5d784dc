//! Pictures that keep their smooth outlines, judged from the pixels that are drawn.

use std::io::Cursor;

use treadlight_maze::{Algorithm, Contour, Difficulty, Goal, Mask, Maze, Point, Segment, Spec};
use treadlight_print::mask::{self, gallery};
use treadlight_print::{Drawing, Fonts};

const PIXELS_A_CELL: usize = 24;
/// In pixels: a third of a corridor wide, which is 4.7 mm at age 6.
const CRAYON_RADIUS: isize = 4;

/// Which pixels of a maze's PNG are free of walls and shade.
#[derive(Clone)]
struct Paper {
    width: usize,
    margin: f64,
    is_free: Vec<bool>,
}

impl Paper {
    fn of(maze: &Maze) -> Self {
        let mut file = Vec::new();
        let drawing = Drawing::new(maze).cell_size(PIXELS_A_CELL as u32);
        drawing.png(&mut file).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        // Marks and arrows are coloured, and a picture's faint lines are lighter than this.
        let is_free = |colour: &[u8]| colour[0] != colour[1] || colour[0] > 205;
        let palette = reader.info().palette.as_deref().unwrap().chunks(3);
        let free: Vec<_> = palette.map(is_free).collect();
        let margin = (width as f64 / PIXELS_A_CELL as f64 - maze.bounds().0) / 2.0;
        Self {
            width,
            margin: margin.round(),
            is_free: pixels.iter().map(|&index| free[index as usize]).collect(),
        }
    }

    fn pixel(&self, point: Point) -> usize {
        let [x, y] =
            [point.x, point.y].map(|at| ((at + self.margin) * PIXELS_A_CELL as f64) as usize);
        y * self.width + x
    }

    fn blot(&mut self, pixel: usize, radius: isize) {
        for y in -radius..=radius {
            let reach = (radius * radius - y * y).isqrt();
            let middle = pixel.wrapping_add_signed(y * self.width as isize);
            self.is_free[middle - reach as usize..=middle + reach as usize].fill(false);
        }
    }

    fn close(&mut self, side: Segment) {
        (0..=32).for_each(|step| self.blot(self.pixel(side.at(f64::from(step) / 32.0)), 1));
    }

    /// Where the middle of a crayon can be.
    fn for_crayon(&self) -> Self {
        let mut narrowed = self.clone();
        for (pixel, _) in (self.is_free.iter().enumerate()).filter(|(_, is_free)| !**is_free) {
            if [pixel - 1, pixel + 1, pixel - self.width, pixel + self.width]
                .iter()
                .any(|&next| self.is_free[next])
            {
                narrowed.blot(pixel, CRAYON_RADIUS);
            }
        }
        narrowed
    }

    /// Fills all that can be reached from a pixel, and tells whether that was free.
    fn flood(&mut self, from: usize) -> bool {
        let (was_free, mut waiting) = (self.is_free[from], vec![from]);
        while let Some(pixel) = waiting.pop() {
            if self.is_free.get(pixel) == Some(&true) {
                self.is_free[pixel] = false;
                let back = |pixels: usize| pixel.wrapping_sub(pixels);
                waiting.extend([back(1), pixel + 1, back(self.width), pixel + self.width]);
            }
        }
        was_free
    }
}

/// Says what is wrong, unless the walls that are drawn are the maze.
fn fault(spec: Spec) -> Option<String> {
    let maze = spec.doors(true).build().unwrap();
    if !maze.summary().has_contour || maze.doors().count() < 2 {
        return Some("it lacks a contour or a door".into());
    }
    let paper = Paper::of(&maze);
    let centres: Vec<_> = maze.centres().map(|centre| paper.pixel(centre)).collect();

    // With every passage and door shut, the outside and each cell are regions of their own.
    let mut shut = paper.clone();
    maze.doors().for_each(|door| shut.close(door.gap));
    (maze.passages()).for_each(|(one, other)| shut.close(maze.side_between(one, other).unwrap()));
    shut.flood(0);
    if let Some(cell) = centres.iter().position(|&pixel| !shut.flood(pixel)) {
        return Some(format!("a leak at {:?}", maze.centre(cell)));
    }

    // So a crayon that gets from either door to every cell has passed every opening.
    let crayon = paper.for_crayon();
    maze.doors().find_map(|other_door| {
        let mut unreached = crayon.clone();
        unreached.close(other_door.gap);
        unreached.flood(0);
        let is_missed = |&pixel: &usize| !crayon.is_free[pixel] || unreached.is_free[pixel];
        let cell = centres.iter().position(is_missed)?;
        Some(format!("no way to {:?}", maze.centre(cell)))
    })
}

fn emoji(word: &str) -> Spec {
    Spec::new().mask(mask::from_word_with_contour(word, &Fonts::embedded()).unwrap())
}

#[test]
fn no_picture_of_the_gallery_leaks_or_stops_a_crayon() {
    let mut faults = Vec::new();
    for (outline, seed) in gallery::all().iter().zip(0..) {
        let spec = emoji(outline.emoji()).seed(seed);
        // What A4 holds at ages 4, 6 and 9. The last is slow to fill, so a sample has it.
        let sizes = [(8, 9), (13, 15), (25, 29)];
        for &size in &sizes[..if seed % 8 == 0 { 3 } else { 2 }] {
            let fault = fault(spec.clone().size(size).goal(Goal::Opposite));
            faults.extend(fault.map(|fault| format!("{} at {size:?}: {fault}", outline.name())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn nor_does_a_row_of_emoji_a_picture_in_parts_or_any_way_of_carving() {
    let ring = |x: u32, y: u32| {
        (400..2400).contains(&((x % 120).abs_diff(50).pow(2) + y.abs_diff(50).pow(2)))
    };
    let rings = Mask::from_fn((240, 100), ring).unwrap();
    let rings = Spec::new()
        .mask(rings.clone().with_contour(Contour::of(&rings)))
        .size(24);
    // One ring alone has fewer cells.
    assert!(rings.cell_count().unwrap() > 100);
    let cat = emoji("🐈").size(20);
    let algorithms = (Algorithm::ALL.iter()).filter(|algorithm| !algorithm.needs_rectangle());
    let carved = algorithms.map(|&algorithm| cat.clone().algorithm(algorithm));
    let others = [
        rings,
        emoji("🐟🐟").size(30),
        cat.clone().difficulty(Difficulty::Hard),
    ];
    for spec in carved.chain(others) {
        assert_eq!(fault(spec.clone()), None, "{spec:?}");
    }
}
