//! Lines drawn with a pen that is a whole number of cells wide.
//!
//! Nothing here goes beyond arithmetic and square roots, so every platform fills the same cells.

use std::collections::HashMap;

/// A column and a row. Rows count downwards, and the baseline is the top of row 0.
pub(super) type Cell = (i32, i32);

/// The side of the square on which paths are designed.
pub(super) const DESIGN_SIZE: i32 = 12;

/// The thickness of upright strokes and of level ones, in cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pen {
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Pen {
    /// The least distance between the middles of parallel strokes, across and down.
    pub(super) fn pitch(self) -> (i32, i32) {
        (self.width * 3 / 2, self.height * 3 / 2)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Corner {
    Sharp,
    Rounded,
    /// Curved from the middle of one side to the middle of the next.
    Oval,
}

/// A line through points. It is closed if it ends where it began.
#[derive(Clone)]
pub(super) struct Path(Vec<(Cell, Corner)>);

/// One line of a table of letters.
pub(super) struct Design {
    pub(super) numbers: Vec<i32>,
    pub(super) paths: Vec<Path>,
}

/// Reads lines such as `L 10 | 0,0 0,12 12,12`: a character, numbers, and paths parted by `;`.
/// After a point, `r` rounds the corner and `o` makes it a quarter of an oval.
pub(super) fn table(text: &str) -> HashMap<char, Design> {
    let point = |word: &str| {
        let corner = match word.chars().last()? {
            'r' => Corner::Rounded,
            'o' => Corner::Oval,
            _ => Corner::Sharp,
        };
        let (x, y) = word.trim_end_matches(['r', 'o']).split_once(',')?;
        Some(((x.parse().ok()?, y.parse().ok()?), corner))
    };
    let path = |text: &str| {
        Some(Path(
            text.split_whitespace().map(point).collect::<Option<_>>()?,
        ))
    };
    let design = |line: &str| {
        let (head, paths) = line.split_once('|')?;
        let mut words = head.split_whitespace();
        let character = words.next()?.chars().last()?;
        let numbers = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let paths = paths.split(';').map(path).collect::<Option<_>>()?;
        Some((character, Design { numbers, paths }))
    };
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| design(line).expect("the embedded tables are well formed"))
        .collect()
}

/// That many twelfths of `length`, rounded so that mirrored places give mirrored results.
pub(super) fn scaled(twelfths: i32, length: i32) -> i32 {
    if 2 * twelfths > DESIGN_SIZE {
        length - scaled(DESIGN_SIZE - twelfths, length)
    } else {
        (twelfths * length + DESIGN_SIZE / 2).div_euclid(DESIGN_SIZE)
    }
}

impl Design {
    /// Whether something lies on its upright centre line, which takes an even width to hit.
    pub(super) fn is_centred(&self) -> bool {
        let mut points = self.paths.iter().flat_map(|path| &path.0);
        points.any(|&((x, _), _)| 2 * x == DESIGN_SIZE)
    }

    /// Its strokes, with the pen's top left corner wherever `place` puts each point.
    pub(super) fn strokes(&self, pen: Pen, place: impl Fn(Cell) -> Cell) -> Vec<Stroke> {
        let stroke = |path: &Path| Stroke {
            path: Path(
                path.0
                    .iter()
                    .map(|&(at, corner)| (place(at), corner))
                    .collect(),
            ),
            pen,
        };
        self.paths.iter().map(stroke).collect()
    }
}

/// A box of cells. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Bounds {
    pub(super) fn new((left, top): Cell, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub(super) fn around(boxes: impl IntoIterator<Item = Self>) -> Self {
        let union = |one: Self, other: Self| Self {
            left: one.left.min(other.left),
            top: one.top.min(other.top),
            right: one.right.max(other.right),
            bottom: one.bottom.max(other.bottom),
        };
        boxes.into_iter().reduce(union).unwrap_or_default()
    }

    pub(super) fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::around(cells.into_iter().map(|cell| Self::new(cell, 1, 1)))
    }

    pub(super) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)))
    }
}

pub(super) struct Stroke {
    path: Path,
    pen: Pen,
}

type Point = (f64, f64);

/// One minus the sine, for five steps through a right angle.
const QUARTER: [f64; 5] = [1.0, 0.617, 0.293, 0.076, 0.0];
/// The radius of a rounded corner, in pens.
const RADIUS: f64 = 1.1;

impl Stroke {
    fn dab(&self, at: Cell) -> Bounds {
        Bounds::new(at, self.pen.width, self.pen.height)
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.path.0.iter().map(|&(at, _)| self.dab(at)))
    }

    /// The cells that it covers, some of them twice.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let line = self.line();
        let is_covered = move |&cell: &Cell| {
            let (x, y) = self.in_pens(cell);
            let Pen { width, height } = self.pen;
            let middle = (
                x - 0.5 + 0.5 / f64::from(width),
                y - 0.5 + 0.5 / f64::from(height),
            );
            line.windows(2)
                .any(|ends| distance(middle, ends[0], ends[1]) <= 0.5)
        };
        let sharp = self
            .path
            .0
            .iter()
            .filter(|(_, corner)| *corner == Corner::Sharp);
        let corners = sharp.flat_map(|&(at, _)| self.dab(at).cells());
        self.bounds().cells().filter(is_covered).chain(corners)
    }

    /// In these units the pen is a circle one wide.
    fn in_pens(&self, (x, y): Cell) -> Point {
        (
            f64::from(x) / f64::from(self.pen.width),
            f64::from(y) / f64::from(self.pen.height),
        )
    }

    /// The path in pens, with its curves as chords.
    fn line(&self) -> Vec<Point> {
        let points = &self.path.0;
        let last = points.len() - 1;
        let mut line = Vec::new();
        for (index, &(at, corner)) in points.iter().enumerate() {
            let at = self.in_pens(at);
            if corner == Corner::Sharp {
                line.push(at);
                continue;
            }
            // Only a closed path has a curve at its ends.
            let before = if index == 0 { last - 1 } else { index - 1 };
            let after = if index == last { 1 } else { index + 1 };
            let [back, on] = [before, after].map(|other| {
                let (x, y) = self.in_pens(points[other].0);
                let side = (x - at.0, y - at.1);
                let share = match corner {
                    Corner::Oval => 0.5,
                    _ => (RADIUS / length(side)).min(0.5),
                };
                (side.0 * share, side.1 * share)
            });
            line.extend(QUARTER.iter().zip(QUARTER.iter().rev()).map(|(from, to)| {
                (
                    at.0 + back.0 * from + on.0 * to,
                    at.1 + back.1 * from + on.1 * to,
                )
            }));
        }
        line
    }
}

fn length((x, y): Point) -> f64 {
    (x * x + y * y).sqrt()
}

/// From a point to the nearest place on a segment.
fn distance(point: Point, from: Point, to: Point) -> f64 {
    let (along, away) = (
        (to.0 - from.0, to.1 - from.1),
        (point.0 - from.0, point.1 - from.1),
    );
    let square = (along.0 * along.0 + along.1 * along.1).max(f64::EPSILON);
    let share = ((away.0 * along.0 + away.1 * along.1) / square).clamp(0.0, 1.0);
    length((away.0 - along.0 * share, away.1 - along.1 * share))
}
