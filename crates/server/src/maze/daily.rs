//! The maze of the day.

use jiff::civil::Date;

use super::link::Link;
use crate::failure::Failure;

/// From Monday to Sunday. Each is a walk of a minute or two that fits a phone without zooming.
const WEEK: [&str; 7] = [
    "shape=square&size=18&algorithm=growing-tree&goal=longest",
    "shape=hexagon&size=10&algorithm=hunt-and-kill",
    "shape=circle&size=22&algorithm=wilson&goal=longest",
    "shape=rings&size=11",
    "shape=triangle&size=16&algorithm=hunt-and-kill&goal=longest",
    "shape=square&size=22&algorithm=kruskal",
    "shape=rings&size=13&algorithm=wilson&goal=longest",
];

pub fn link(date: Date, seed: u64) -> Result<Link, Failure> {
    let options = WEEK[date.weekday().to_monday_zero_offset() as usize];
    Link::parse(&format!("{options}&seed={seed}"))
}
