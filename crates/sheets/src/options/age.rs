//! What suits a reader of each age.

use std::{fmt, str::FromStr};

use treadlight_maze::Difficulty;

const YOUNGEST: u32 = 3;
const ADULT: u32 = 18;
/// From the youngest on, by the year. At 5 the white between two walls is over 15 mm wide.
const CORRIDORS_MM: [f64; 13] = [
    26.0, 22.0, 18.0, 14.0, 11.0, 9.0, 7.5, 6.5, 5.5, 5.0, 4.5, 4.5, 4.0,
];

/// The years of the reader of the first maze, and of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Age([u32; 2]);

impl Age {
    /// For a theme with no age.
    pub(crate) const OF_A_THEME: Self = Self([6, 6]);

    /// An adult has none.
    pub(crate) fn years(self) -> [Option<u32>; 2] {
        self.0.map(|years| (years < ADULT).then_some(years))
    }

    pub(crate) fn is_range(self) -> bool {
        self.0[0] != self.0[1]
    }

    pub(crate) fn corridors_mm(self) -> [f64; 2] {
        (self.0)
            .map(|years| CORRIDORS_MM[((years - YOUNGEST) as usize).min(CORRIDORS_MM.len() - 1)])
    }

    pub(crate) fn levels(self) -> [Difficulty; 2] {
        self.0.map(|years| match years {
            ..=4 => Difficulty::Easy,
            5..=9 => Difficulty::Medium,
            10..=14 => Difficulty::Hard,
            _ => Difficulty::Expert,
        })
    }

    pub(crate) fn likes_pictures(self) -> bool {
        self.0[0] <= 10
    }
}

/// Reads `5`, `adult` or `4..8`.
impl FromStr for Age {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let years = |text: &str| match text.trim().parse() {
            Ok(years @ YOUNGEST..=120) => Ok(years),
            _ if text.trim().eq_ignore_ascii_case("adult") => Ok(ADULT),
            _ => Err(()),
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (years(first)?, years(last)?);
        (first <= last).then_some(Self([first, last])).ok_or(())
    }
}

impl fmt::Display for Age {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = self.0.map(|years| match years {
            ADULT => "adult".into(),
            _ => years.to_string(),
        });
        match self.is_range() {
            true => write!(formatter, "{first}..{last}"),
            false => formatter.write_str(&first),
        }
    }
}
