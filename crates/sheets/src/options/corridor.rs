//! How far apart walls are on paper.

use std::{fmt, ops::RangeInclusive, str::FromStr};

const MILLIMETRES: RangeInclusive<f64> = 1.0..=50.0;

/// The millimetres between the middles of two facing walls, in the first maze and in the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corridor(pub(crate) [f64; 2]);

impl Corridor {
    /// Each maze's is the same share of the one before, so the series hardens at an even pace.
    pub(crate) fn of_maze(self, index: usize, count: usize) -> f64 {
        let ([first, last], share) = (self.0, index as f64 / (count - 1).max(1) as f64);
        (100.0 * first * (last / first).powf(share)).round() / 100.0
    }
}

/// Reads `8`, or `12..4`.
impl FromStr for Corridor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = |part: &str| {
            let number = part.trim().trim_end_matches("mm").trim().replace(',', ".");
            (number.parse().ok())
                .filter(|width| MILLIMETRES.contains(width))
                .ok_or(())
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Ok(Self([read(first)?, read(last)?]))
    }
}

impl fmt::Display for Corridor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [first, last] if first == last => write!(formatter, "{first}"),
            [first, last] => write!(formatter, "{first}..{last}"),
        }
    }
}
