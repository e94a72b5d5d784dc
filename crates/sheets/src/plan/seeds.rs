//! The seed of each maze of a set.

use std::collections::HashMap;

use crate::{options::Options, random::mixed};

/// Added to a maze's place for each time that it is made anew. No set that can be is as long.
const REPLACEMENT_STEP: u64 = 1_000_000;
/// Short enough to copy from a printed page, and long enough that no two sets meet.
const SCATTERED_BITS: u32 = 40;

#[derive(Clone, Debug)]
pub(super) struct Seeds {
    first: u64,
    /// Otherwise they count up, and sets with neighbouring seeds overlap.
    are_scattered: bool,
    /// How often a maze was made anew.
    replacements: HashMap<usize, u64>,
}

impl Seeds {
    pub(super) fn new(options: &Options, are_scattered: bool) -> Self {
        let mut seeds = Self {
            first: options.seed.unwrap_or_default(),
            are_scattered,
            replacements: HashMap::new(),
        };
        options
            .replace
            .iter()
            .for_each(|number| seeds.replace(number.get() - 1));
        seeds
    }

    /// The first maze has the seed that was given, so any maze's own seed makes it again alone.
    pub(super) fn get(&self, index: usize) -> u64 {
        let place = index as u64 + REPLACEMENT_STEP * self.replacements.get(&index).unwrap_or(&0);
        match self.are_scattered && place > 0 {
            true => mixed(mixed(self.first).wrapping_add(place)) >> (64 - SCATTERED_BITS),
            false => self.first.wrapping_add(place),
        }
    }

    pub(super) fn replace(&mut self, index: usize) {
        *self.replacements.entry(index).or_default() += 1;
    }
}
