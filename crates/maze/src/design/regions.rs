//! Divides the floor into compact regions, and finds a long tour through them.

use super::floor::{Cell, Floor};
use crate::random::Random;

pub(super) const NONE: u32 = u32::MAX;
/// Of this many random tours the longest is taken, so that few parts of the floor are far from it.
const TOURS: usize = 3;

/// For each cell, the place of its region in a tour from one end to the other, or [`NONE`].
/// A region has about `size` cells.
pub(super) fn stages(floor: &Floor, ends: [Cell; 2], size: usize, random: &mut Random) -> Vec<u32> {
    let (mut regions, neighbours) = divide(floor, ends, size, random);
    let [first, last] = ends.map(|cell| regions[cell as usize]);
    let longest = (0..TOURS)
        .map(|_| tour(&neighbours, first, last, random))
        .max_by_key(Vec::len);
    let mut places = vec![NONE; neighbours.len()];
    for (place, region) in longest.into_iter().flatten().enumerate() {
        places[region as usize] = place as u32;
    }
    for region in &mut regions {
        *region = places[*region as usize];
    }
    regions
}

/// Regions spread at one pace from the ends and from scattered cells. Gives each cell's region, and
/// each region's neighbours.
fn divide(
    floor: &Floor,
    ends: [Cell; 2],
    size: usize,
    random: &mut Random,
) -> (Vec<u32>, Vec<Vec<u32>>) {
    let (mut regions, mut neighbours) = (vec![NONE; floor.count()], Vec::<Vec<u32>>::new());
    let mut reached = Vec::with_capacity(floor.count());
    let scattered = (0..floor.count() / size).map(|nth| (nth * size + random.below(size)) as Cell);
    for seed in ends.into_iter().chain(scattered) {
        if regions[seed as usize] == NONE {
            floor.enter(seed, seed, |_, cell| {
                regions[cell as usize] = neighbours.len() as u32;
                reached.push(cell);
            });
            neighbours.push(Vec::new());
        }
    }
    for turn in 0..floor.count() {
        let here = reached[turn];
        let region = regions[here as usize];
        for (next, _) in floor.around(here) {
            match regions[next as usize] {
                NONE => floor.enter(here, next, |_, cell| {
                    regions[cell as usize] = region;
                    reached.push(cell);
                }),
                other if other == region || neighbours[region as usize].contains(&other) => {}
                other => neighbours[region as usize].push(other),
            }
        }
    }
    (regions, neighbours)
}

/// Searches depth first, and goes on to `last` from the deepest of its neighbours.
fn tour(neighbours: &[Vec<u32>], first: u32, last: u32, random: &mut Random) -> Vec<u32> {
    let mut came_from = vec![NONE; neighbours.len()];
    came_from[last as usize] = first;
    came_from[first as usize] = first;
    let (mut stack, mut deepest) = (vec![first], 0);
    while let Some(&here) = stack.last().filter(|_| first != last) {
        let around = &neighbours[here as usize];
        if stack.len() > deepest && around.contains(&last) {
            (came_from[last as usize], deepest) = (here, stack.len());
        }
        let mut fresh = (around.iter()).filter(|&&next| came_from[next as usize] == NONE);
        match fresh.nth(random.below(fresh.clone().count())) {
            Some(&next) => {
                came_from[next as usize] = here;
                stack.push(next);
            }
            None => _ = stack.pop(),
        }
    }
    trace(&came_from, last)
}

/// The way to `last` from the item that came from itself.
pub(super) fn trace(came_from: &[u32], last: u32) -> Vec<u32> {
    let back = |&here: &u32| Some(came_from[here as usize]).filter(|&before| before != here);
    let mut way = Vec::from_iter(std::iter::successors(Some(last), back));
    way.reverse();
    way
}
