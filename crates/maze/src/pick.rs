//! Picks mazes by measure.
//!
//! The best of a few tries would still let a lucky easy maze outdo an unlucky hard one. So the
//! bands are cut from a sample with fixed seeds, which makes them the same for every seed that is
//! asked for, and mazes are then drawn until one falls inside.

use std::{ops::RangeInclusive, sync::Arc};

use crate::grow::{AnyGrid, Grown, Method};
use crate::random::Random;
use crate::{Difficulty, Error, Measures};

pub(crate) const SAMPLE: u64 = 24;
const MOST_TRIES: usize = 200;
const ANY: RangeInclusive<usize> = 0..=usize::MAX;

#[derive(Clone)]
struct Band {
    solution_length: RangeInclusive<usize>,
    decisions: RangeInclusive<usize>,
}

impl Band {
    fn holds(&self, measures: &Measures) -> bool {
        self.solution_length.contains(&measures.solution_length)
            && self.decisions.contains(&measures.decisions)
    }
}

#[derive(Clone)]
pub(crate) struct Bands {
    /// Easy, medium and hard. Each holds at least one maze of the sample.
    bands: [Band; 3],
    /// The measures of seeds 0, 1, 2 and so on.
    sample: Vec<Measures>,
}

impl Bands {
    pub(crate) fn new(grid: &Arc<dyn AnyGrid>, method: &Method) -> Result<Self, Error> {
        let sample = (0..SAMPLE)
            .map(|seed| Ok(method.grow(grid, seed, None)?.measures))
            .collect::<Result<Vec<_>, Error>>()?;
        let bands = match thirds(sample.iter().map(|measures| measures.solution_length)) {
            Some(lengths) => part_by_decisions(
                lengths.map(|solution_length| Band {
                    solution_length,
                    decisions: ANY,
                }),
                &sample,
            ),
            // Some algorithms always reach the opposite corner in the same number of steps.
            None => thirds(sample.iter().map(|measures| measures.decisions))
                .ok_or(Error::NoDifficulties)?
                .map(|decisions| Band {
                    solution_length: ANY,
                    decisions,
                }),
        };
        Ok(Self { bands, sample })
    }

    /// A maze of that difficulty, and the seed that carves it.
    pub(crate) fn pick(
        &self,
        grid: &Arc<dyn AnyGrid>,
        method: &Method,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<(u64, Grown), Error> {
        let band = &self.bands[difficulty as usize];
        // Each difficulty draws its own candidates, and none shares them with the next seed.
        let mut seeds = Random::new(Random::new(seed).next() ^ difficulty as u64);
        for _ in 0..MOST_TRIES {
            let seed = seeds.next();
            let grown = method.grow(grid, seed, None)?;
            if band.holds(&grown.measures) {
                return Ok((seed, grown));
            }
        }
        let seed = self
            .sample
            .iter()
            .position(|measures| band.holds(measures))
            .ok_or(Error::NoDifficulties)? as u64;
        Ok((seed, method.grow(grid, seed, None)?))
    }
}

/// Ranges for about the lowest quarter, the middle half and the highest quarter of the values,
/// if they differ enough for each to hold one.
fn thirds(values: impl Iterator<Item = usize>) -> Option<[RangeInclusive<usize>; 3]> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    let [low, median, high] = [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4]);
    values.dedup();
    let [_, inner @ .., _] = values.as_slice() else {
        return None;
    };
    let median = median.clamp(*inner.first()?, *inner.last()?);
    let place = values.partition_point(|&value| value < median);
    let (low, high) = (low.min(values[place - 1]), high.max(values[place + 1]));
    Some([0..=low, low + 1..=high - 1, high..=usize::MAX])
}

/// Also asks more decisions of a hard maze than of an easy one, unless such mazes are rare, as
/// they are on tiny grids, where a longer solution leaves fewer cells for side turnings.
fn part_by_decisions(bands: [Band; 3], sample: &[Measures]) -> [Band; 3] {
    let mut decisions: Vec<usize> = sample.iter().map(|measures| measures.decisions).collect();
    decisions.sort_unstable();
    let median = decisions[(decisions.len() - 1) / 2];
    let mut parted = bands.clone();
    parted[Difficulty::Easy as usize].decisions = 0..=median;
    parted[Difficulty::Hard as usize].decisions = median + 1..=usize::MAX;
    let is_common = |band: &Band| {
        sample
            .iter()
            .filter(|measures| band.holds(measures))
            .count()
            >= 3
    };
    if parted.iter().all(is_common) {
        parted
    } else {
        bands
    }
}
