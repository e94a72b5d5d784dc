//! Distances that are the same on every platform, which `hypot` is not.

use crate::Point;

pub(crate) type Line = [Point; 2];

pub(crate) fn gap(one: Point, other: Point) -> f64 {
    let (x, y) = (one.x - other.x, one.y - other.y);
    (x * x + y * y).sqrt()
}

pub(crate) fn between([from, to]: Line, share: f64) -> Point {
    Point {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
    }
}

pub(crate) fn gap_to_line(point: Point, line @ [from, to]: Line) -> f64 {
    let (run, rise) = (to.x - from.x, to.y - from.y);
    let along = (point.x - from.x) * run + (point.y - from.y) * rise;
    let share = along / (run * run + rise * rise).max(1e-12);
    gap(point, between(line, share.clamp(0.0, 1.0)))
}

pub(crate) fn gap_between_lines(one: Line, other: Line) -> f64 {
    let parts = |[from, to]: Line, ends: Line| {
        let [first, last] =
            ends.map(|end| (to.x - from.x) * (end.y - from.y) - (to.y - from.y) * (end.x - from.x));
        first * last < 0.0
    };
    if parts(one, other) && parts(other, one) {
        return 0.0;
    }
    let nearer = |line: Line, [from, to]: Line| gap_to_line(from, line).min(gap_to_line(to, line));
    nearer(one, other).min(nearer(other, one))
}

/// The numbers below `count`, by rising key. One sort serves every use, to keep the engine small.
pub(crate) fn ranked(count: usize, key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let mut keyed: Vec<_> = (0..count).map(|index| (key(index), index)).collect();
    keyed.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    keyed.into_iter().map(|(_, index)| index).collect()
}
