//! Geometry cut into patches, so that a browser paints only what is in view, a little at a time.

use std::{collections::BTreeMap, f64::consts::FRAC_PI_2, fmt::Write};

use serde::Serialize;
use treadlight_maze::{Point, Segment};

/// The side of a patch, in sheet units.
const PATCH_SIDE: i32 = 1600;

/// Sheet units are hundredths of a cell: fine enough for any zoom, and whole numbers pack well.
pub fn units(cells: f64) -> i32 {
    (cells * 100.0).round() as i32
}

/// Shapes that lie near one another and are painted alike.
#[derive(Serialize, utoipa::ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Patch {
    /// Left, top, right and bottom.
    bounds: [i32; 4],
    /// SVG path data.
    path: String,
    /// On a distance map, from 0 at the start to 100 at the farthest cell. In a picture, the
    /// percentage of the walls' colour.
    shade: u8,
    #[serde(skip)]
    pen: (i32, i32),
}

#[derive(Default)]
pub struct Patches(BTreeMap<(i32, i32, u8), Patch>);

impl Patches {
    pub fn of_lines(segments: impl Iterator<Item = Segment>) -> Vec<Patch> {
        let mut patches = Self::default();
        for segment in segments {
            patches.add([segment], 0);
        }
        patches.finish()
    }

    /// One patch of closed loops, which have to be filled together to leave their holes empty.
    pub fn of_area(loops: &[Segment], shade: u8) -> Vec<Patch> {
        let mut patches = Self::default();
        patches.add(loops.iter().copied(), shade);
        patches.finish()
    }

    /// Adds segments that run end to end, or several loops of them.
    pub fn add(&mut self, figure: impl IntoIterator<Item = Segment>, shade: u8) {
        let mut figure = figure.into_iter().peekable();
        let Some(start) = figure.peek().map(Segment::start) else {
            return;
        };
        let (x, y) = (units(start.x), units(start.y));
        let patch = self
            .0
            .entry((y / PATCH_SIDE, x / PATCH_SIDE, shade))
            .or_insert_with(|| Patch {
                bounds: [x, y, x, y],
                path: String::new(),
                shade,
                pen: (0, 0),
            });
        patch.go("m", start, 0.0);
        let mut end = start;
        for segment in figure {
            let from = segment.start();
            if (from.x - end.x).abs() + (from.y - end.y).abs() > 1e-6 {
                patch.go("m", from, 0.0);
            }
            patch.trace(segment);
            end = segment.end();
        }
    }

    pub fn finish(self) -> Vec<Patch> {
        self.0.into_values().collect()
    }
}

impl Patch {
    fn trace(&mut self, segment: Segment) {
        let Segment::Arc {
            centre,
            radius,
            angle,
            sweep,
        } = segment
        else {
            return self.go("l", segment.end(), 0.0);
        };
        // SVG finds an arc from its ends, which rounding would throw off beyond a quarter turn.
        let parts = (sweep.abs() / FRAC_PI_2).ceil().max(1.0);
        let bulge = radius * (1.0 - (sweep / parts / 2.0).cos());
        let command = match units(bulge) {
            0 => "l".into(),
            _ => format!("a{0} {0} 0 0 {1} ", units(radius), u8::from(sweep > 0.0)),
        };
        for part in 1..=parts as u32 {
            self.go(
                &command,
                centre.towards(angle + sweep * f64::from(part) / parts, radius),
                bulge,
            );
        }
    }

    /// Writes a relative command, whose line may stray `bulge` from the straight one.
    fn go(&mut self, command: &str, to: Point, bulge: f64) {
        let (x, y, bulge) = (units(to.x), units(to.y), units(bulge));
        let from = std::mem::replace(&mut self.pen, (x, y));
        write!(self.path, "{command}{} {}", x - from.0, y - from.1)
            .expect("a string takes any text");
        let from = if bulge > 0 { from } else { (x, y) };
        let [left, top, right, bottom] = self.bounds;
        self.bounds = [
            left.min(x.min(from.0) - bulge),
            top.min(y.min(from.1) - bulge),
            right.max(x.max(from.0) + bulge),
            bottom.max(y.max(from.1) + bulge),
        ];
    }
}
