//! Concentric rings. Each is a row of tiles, clockwise from the top; the centre is a row of one.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Side, Spot, Tile};
use crate::{Point, Segment};

const CLOCKWISE: Side = 0;
const INWARD: Side = 1;
const ANTICLOCKWISE: Side = 2;
/// A cell has one or two outward sides. The centre has six, numbered from 0.
const OUTWARD: Side = 3;

const CENTRE: Tile = 0;
/// The tile after the centre is always empty.
const NOWHERE: Tile = 1;
const CENTRE_RADIUS: f64 = 0.75;

pub(crate) struct Rings {
    layout: Layout,
    /// Cells in each ring.
    counts: Vec<usize>,
}

impl Rings {
    pub(crate) fn new(size: usize) -> Self {
        let mut counts = vec![1];
        let mut count = 6;
        for ring in 1..size {
            // Split once cells would be over 1.5 wide, taking π as 22/7.
            if 22 * (4 * ring + 1) > 21 * count {
                count *= 2;
            }
            counts.push(count);
        }
        let runs = counts
            .iter()
            .enumerate()
            .map(|(ring, &count)| (ring, 0..count));
        Self {
            layout: Layout::new(count, size, runs),
            counts,
        }
    }

    #[inline]
    fn tile(&self, ring: usize, place: usize) -> Tile {
        ring * self.layout.stride + place
    }

    /// Whether a ring has twice the cells of the one inside it.
    #[inline]
    fn splits(&self, ring: usize) -> bool {
        self.counts
            .get(ring)
            .is_some_and(|&count| count != self.counts[ring - 1])
    }

    fn outward_sides(&self, ring: usize) -> Range<Side> {
        if ring == 0 {
            0..6
        } else {
            OUTWARD..OUTWARD + 1 + Side::from(self.splits(ring + 1))
        }
    }

    fn middle(&self) -> Point {
        let radius = outer_radius(self.counts.len() - 1);
        Point {
            x: radius,
            y: radius,
        }
    }

    fn angle(&self, ring: usize, place: f64) -> f64 {
        TAU * place / self.counts[ring] as f64 - FRAC_PI_2
    }

    fn arc(&self, ring: usize, radius: f64, from: f64, places: f64) -> Segment {
        let sweep = TAU * places / self.counts[ring] as f64;
        Segment::Arc {
            centre: self.middle(),
            radius,
            angle: self.angle(ring, from),
            sweep,
        }
    }
}

fn outer_radius(ring: usize) -> f64 {
    ring as f64 + CENTRE_RADIUS
}

impl Grid for Rings {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn sides(&self) -> Side {
        6
    }

    #[inline]
    fn step(&self, tile: Tile, side: Side) -> Tile {
        if tile == CENTRE {
            return self.tile(1, usize::from(side));
        }
        let (ring, place) = self.layout.position(tile);
        let last = self.counts[ring] - 1;
        match side {
            CLOCKWISE => self.tile(ring, if place == last { 0 } else { place + 1 }),
            ANTICLOCKWISE => self.tile(ring, if place == 0 { last } else { place - 1 }),
            INWARD if ring == 1 => CENTRE,
            INWARD => self.tile(ring - 1, place >> u8::from(self.splits(ring))),
            _ if ring + 1 == self.counts.len() || !self.outward_sides(ring).contains(&side) => {
                NOWHERE
            }
            _ => self.tile(
                ring + 1,
                (place << u8::from(self.splits(ring + 1))) + usize::from(side - OUTWARD),
            ),
        }
    }

    #[inline]
    fn facing(&self, tile: Tile, side: Side) -> Side {
        let (ring, place) = self.layout.position(tile);
        match side {
            _ if tile == CENTRE => INWARD,
            CLOCKWISE => ANTICLOCKWISE,
            ANTICLOCKWISE => CLOCKWISE,
            INWARD if ring == 1 => place as Side,
            INWARD => OUTWARD + Side::from(self.splits(ring) && place % 2 == 1),
            _ => INWARD,
        }
    }

    #[inline]
    fn owns(&self, tile: Tile, side: Side) -> bool {
        tile != CENTRE && side <= INWARD
    }

    fn has_side(&self, tile: Tile, side: Side) -> bool {
        side < self.outward_sides(self.layout.position(tile).0).end
    }

    /// The centre, and the bottom of the rim.
    fn ends(&self) -> (Tile, Tile) {
        let rim = self.counts.len() - 1;
        (CENTRE, self.tile(rim, self.counts[rim] / 2))
    }

    fn bounds(&self) -> (f64, f64) {
        (2.0 * self.middle().x, 2.0 * self.middle().y)
    }

    fn centre(&self, tile: Tile) -> Point {
        if tile == CENTRE {
            return self.middle();
        }
        let (ring, place) = self.layout.position(tile);
        self.middle().towards(
            self.angle(ring, place as f64 + 0.5),
            outer_radius(ring) - 0.5,
        )
    }

    fn spot(&self, tile: Tile) -> Spot {
        let (ring, place) = self.layout.position(tile);
        Spot::around(
            Spot::CELL * ring as i64,
            2 * place + 1,
            2 * self.counts[ring],
        )
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        let (ring, place) = self.layout.position(tile);
        let (place, outer) = (place as f64, outer_radius(ring));
        let spoke = |place: f64, from: f64, to: f64| {
            let end = |radius: f64| self.middle().towards(self.angle(ring, place), radius);
            Some(Segment::Line {
                from: end(from),
                to: end(to),
            })
        };
        let outward = self.outward_sides(ring);
        match side {
            _ if outward.contains(&side) => {
                let share = 1.0 / outward.len() as f64;
                Some(self.arc(
                    ring,
                    outer,
                    place + share * f64::from(side - outward.start),
                    share,
                ))
            }
            CLOCKWISE => spoke(place + 1.0, outer, outer - 1.0),
            INWARD => Some(self.arc(ring, outer - 1.0, place + 1.0, -1.0)),
            ANTICLOCKWISE => spoke(place, outer - 1.0, outer),
            _ => None,
        }
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        let circles = self.layout.cells().flat_map(|tile| {
            self.outward_sides(self.layout.position(tile).0)
                .map(move |side| (tile, side))
        });
        // Each spoke is followed outwards from the ring where it first appears.
        let roots = (1..self.counts.len())
            .filter(|&ring| self.splits(ring))
            .flat_map(|ring| {
                (0..self.counts[ring])
                    .filter(move |place| ring == 1 || place % 2 == 1)
                    .map(move |place| (ring, place))
            });
        let spokes = roots.flat_map(move |(root, place)| {
            (root..self.counts.len()).map(move |ring| {
                (
                    self.tile(ring, place * (self.counts[ring] / self.counts[root])),
                    ANTICLOCKWISE,
                )
            })
        });
        Box::new(circles.chain(spokes))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        // No part of a cell is further than 1.1 from its centre.
        let rises = [heights.start - 1.1, heights.end + 1.1].map(|height| self.middle().y - height);
        let rings = (1..self.counts.len()).flat_map(move |ring| {
            let count = self.counts[ring];
            let [first, last] = rises.map(|rise| {
                (rise / (outer_radius(ring) - 0.5)).clamp(-1.0, 1.0).acos() / TAU * count as f64
            });
            let right_half = first as usize..(last.ceil() as usize).min(count / 2);
            right_half
                .flat_map(move |place| [self.tile(ring, place), self.tile(ring, count - 1 - place)])
        });
        Box::new(rings.chain([CENTRE]))
    }

    /// Follows the rings and crosses them squarely, through the middle of each opening.
    fn crossing(&self, tile: Tile, side: Side) -> [Option<Segment>; 2] {
        let next = self.step(tile, side);
        let (from, to) = (self.centre(tile), self.centre(next));
        let (ring, place) = self.layout.position(tile);
        let (next_ring, next_place) = self.layout.position(next);
        let along = |ring: usize, from: f64, places: f64| {
            self.arc(ring, outer_radius(ring) - 0.5, from, places)
        };
        // From the middle of a cell to the middle of one of its two outward neighbours.
        let aside = |outer_place: usize| if outer_place % 2 == 1 { 0.25 } else { -0.25 };
        let here = place as f64 + 0.5;
        if ring == next_ring {
            [
                Some(along(
                    ring,
                    here,
                    if side == CLOCKWISE { 1.0 } else { -1.0 },
                )),
                None,
            ]
        } else if tile == CENTRE || next == CENTRE || !self.splits(ring.max(next_ring)) {
            [Some(Segment::Line { from, to }), None]
        } else if side == INWARD {
            let arc = along(
                next_ring,
                next_place as f64 + 0.5 + aside(place),
                -aside(place),
            );
            [
                Some(Segment::Line {
                    from,
                    to: arc.start(),
                }),
                Some(arc),
            ]
        } else {
            let arc = along(ring, here, aside(next_place));
            [
                Some(arc),
                Some(Segment::Line {
                    from: arc.end(),
                    to,
                }),
            ]
        }
    }
}
