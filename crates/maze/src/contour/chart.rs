//! A shape's depth at nodes that divide each tile of the lattice into small squares, and the edges
//! that marching squares finds there. Lengths are in cells, and tiles have whole corners.

use super::plane::{Line, gap_to_line, ranked};
use crate::Point;

/// Between the picture and its frame, in cells: room for an outline that is heavier than a wall.
pub(crate) const MARGIN: f64 = 0.06;
/// The label of a square that lies wholly outside, and of what is across the contour.
pub(crate) const OUTSIDE: u32 = u32::MAX;

/// Part of a region's boundary, which runs clockwise.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) line: Line,
    /// The label of the region on its other side.
    pub(crate) across: u32,
}

/// Squares are numbered as their top left nodes are.
pub(crate) struct Chart {
    /// Tiles in a row, and squares along a tile's side.
    pub(super) columns: usize,
    pub(super) steps: usize,
    /// Nodes in a row.
    pub(super) stride: usize,
    /// Those round the edge are outside.
    pub(super) depths: Vec<f32>,
}

impl Chart {
    pub(super) fn new(
        columns: usize,
        rows: usize,
        steps: usize,
        depth: &dyn Fn(Point) -> f64,
    ) -> Self {
        let (stride, lines) = (columns * steps + 1, rows * steps + 1);
        let mut chart = Self {
            columns,
            steps,
            stride,
            depths: vec![-1.0; stride * lines],
        };
        for y in 1..lines - 1 {
            for x in 1..stride - 1 {
                chart.depths[y * stride + x] = depth(chart.place(x, y)) as f32;
            }
        }
        chart
    }

    pub(super) fn rows(&self) -> usize {
        self.depths.len() / self.stride / self.steps
    }

    pub(super) fn place(&self, x: usize, y: usize) -> Point {
        Point {
            x: x as f64 / self.steps as f64,
            y: y as f64 / self.steps as f64,
        }
    }

    /// The square under a point, unless that is off the chart.
    pub(super) fn square_at(&self, Point { x, y }: Point) -> Option<usize> {
        let [column, row] = [x, y].map(|place| (place * self.steps as f64) as usize);
        let square = row * self.stride + column;
        (x >= 0.0 && y >= 0.0 && column < self.stride && square < self.depths.len())
            .then_some(square)
    }

    /// Clockwise from the top left.
    #[inline]
    pub(super) fn corners(&self, square: usize) -> [usize; 4] {
        let below = square + self.stride;
        [square, square + 1, below + 1, below]
    }

    #[inline]
    pub(super) fn is_inside(&self, node: usize) -> bool {
        self.depths[node] > 0.0
    }

    /// Takes another shape away.
    pub(super) fn cut_out(&mut self, other: Option<&Self>) {
        let others = other.map_or(&[][..], |other| &other.depths);
        for (depth, other) in self.depths.iter_mut().zip(others) {
            *depth = depth.min(-other);
        }
    }

    /// Adds all that is within `radius` of a line.
    pub(super) fn widen(&mut self, line @ [from, to]: Line, radius: f64) {
        let span = |one: f64, other: f64, nodes: usize| {
            let node = |place: f64| ((place * self.steps as f64) as usize).clamp(1, nodes - 1);
            node(one.min(other) - radius - 0.5)..node(one.max(other) + radius + 0.5)
        };
        let columns = span(from.x, to.x, self.stride);
        for y in span(from.y, to.y, self.depths.len() / self.stride) {
            for x in columns.clone() {
                let added = (radius - gap_to_line(self.place(x, y), line)) as f32;
                let depth = &mut self.depths[y * self.stride + x];
                *depth = depth.max(added);
            }
        }
    }

    /// The edge of the whole shape.
    pub(crate) fn outline(&self) -> Vec<Edge> {
        self.boundaries(1, &|_| 0).remove(0)
    }

    /// For each label below `count`, the closed loops round the squares that have it, end to end.
    pub(crate) fn boundaries(&self, count: usize, label: &dyn Fn(usize) -> u32) -> Vec<Vec<Edge>> {
        let mut regions = vec![Vec::new(); count];
        for square in 0..self.depths.len() - self.stride - 1 {
            let corners = self.corners(square);
            let inside = corners.map(|node| self.is_inside(node));
            if inside == [false; 4] {
                continue;
            }
            let own = label(square);
            let Some(edges) = regions.get_mut(own as usize) else {
                continue;
            };
            let before = |nodes: usize| square.wrapping_sub(nodes);
            let beside = [before(self.stride), corners[1], corners[3], before(1)];
            let crossing = |side: usize| self.crossing(corners[side % 4], corners[(side + 1) % 4]);
            for side in (0..4).filter(|side| inside[*side] || inside[(side + 1) % 4]) {
                let end = |corner: usize| match inside[corner] {
                    true => self.node(corners[corner]),
                    false => crossing(side),
                };
                let across = label(beside[side]);
                if across != own {
                    let line = [end(side), end((side + 1) % 4)];
                    edges.push(Edge { line, across });
                }
                if !inside[(side + 1) % 4] {
                    let back = (side + 1..).find(|later| inside[(later + 1) % 4]);
                    edges.push(Edge {
                        line: [crossing(side), crossing(back.expect("a corner is inside"))],
                        across: OUTSIDE,
                    });
                }
            }
        }
        regions.iter().map(|edges| in_loops(edges)).collect()
    }

    fn node(&self, node: usize) -> Point {
        self.place(node % self.stride, node / self.stride)
    }

    /// Where the depth is 0 between two nodes. It is a binary fraction, so that ends match exactly.
    fn crossing(&self, one: usize, other: usize) -> Point {
        const PARTS: f32 = 64.0;
        let (first, last) = (one.min(other), one.max(other));
        let share = self.depths[first] / (self.depths[first] - self.depths[last]);
        let share = (share * PARTS).round().clamp(1.0, PARTS - 1.0) / PARTS;
        super::plane::between([self.node(first), self.node(last)], share.into())
    }
}

/// Puts edges end to end, and joins those along the lattice that have the same region across them.
/// A loop starts with such an edge if it has one, so that no stretch of the contour is split.
fn in_loops(edges: &[Edge]) -> Vec<Edge> {
    // Exact, and different for any two points of a chart.
    let key = |point: Point| point.y * f64::from(1 << 24) + point.x;
    let order = ranked(edges.len(), &|index| key(edges[index].line[0]));
    let (mut is_used, mut loops) = (vec![false; edges.len()], Vec::<Edge>::new());
    let firsts = (0..edges.len()).filter(|&index| edges[index].across != OUTSIDE);
    for first in firsts.chain(0..edges.len()) {
        let (start, mut next) = (loops.len(), Some(first).filter(|&first| !is_used[first]));
        while let Some(index) = next {
            is_used[index] = true;
            let edge @ Edge { line: [_, end], .. } = edges[index];
            match loops[start..].last_mut() {
                Some(last) if carries_on(last, &edge) => last.line[1] = end,
                _ => loops.push(edge),
            }
            let from = order.partition_point(|&other| key(edges[other].line[0]) < key(end));
            next = (order[from..].iter().copied())
                .take_while(|&other| edges[other].line[0] == end)
                .find(|&other| !is_used[other]);
        }
        if let [first, .., last] = &mut loops[start..]
            && carries_on(last, first)
        {
            first.line[0] = last.line[0];
            loops.pop();
        }
    }
    loops
}

fn carries_on(edge: &Edge, next: &Edge) -> bool {
    let (from, to) = (edge.line[0], next.line[1]);
    edge.across != OUTSIDE && edge.across == next.across && (from.x == to.x || from.y == to.y)
}
