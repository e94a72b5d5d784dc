//! The crate's only source of random numbers.

use std::fmt;
use std::ops::RangeInclusive;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A ChaCha stream. The draws and the shuffle are written here, not borrowed from `rand`, so that
/// a seed gives the same numbers on every platform and in every release.
#[derive(Clone)]
pub struct Random(ChaCha12Rng);

impl Random {
    /// A stream that cannot be guessed, if the key cannot.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha12Rng::from_seed(key))
    }

    /// A stream to share. A 64-bit seed can be searched for, so keep it away from ranked play.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    /// A number from 0 to `n - 1`, each as likely as the next; 0 if `n` is 0.
    pub fn below(&mut self, n: u32) -> u32 {
        // Multiply and keep the high half, drawing again where the low half would bias it.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(n);
            let low = product as u32;
            if low >= n || low >= n.wrapping_neg() % n {
                return (product >> 32) as u32;
            }
        }
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Removes one item at random. Drawing until none is left is a shuffle.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.below(items.len() as u32) as usize;
        (index < items.len()).then(|| items.swap_remove(index))
    }
}

impl fmt::Debug for Random {
    /// Leaves the key out: whoever has it has the board.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Random").finish_non_exhaustive()
    }
}
