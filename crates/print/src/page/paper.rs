//! The size of a page.

use std::{fmt, str::FromStr};

use crate::Error;

pub(crate) const POINTS_AN_INCH: f64 = 72.0;
/// Pages are measured in points.
pub const POINTS_A_MILLIMETRE: f64 = POINTS_AN_INCH / 25.4;

const NAMED: [(&str, Paper); 4] = [
    ("a3", Paper::millimetres(297.0, 420.0)),
    ("a4", Paper::A4),
    ("a5", Paper::millimetres(148.0, 210.0)),
    ("letter", Paper::LETTER),
];

/// Any width and height of page, from 3 to 48 inches each.
///
/// ```
/// use treadlight_print::Paper;
///
/// assert_eq!("8.5x11".parse::<Paper>()?, Paper::LETTER);
/// assert_eq!("148x210mm".parse::<Paper>()?.to_string(), "a5");
/// # Ok::<(), treadlight_print::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    sides: (f64, f64),
    is_metric: bool,
}

impl Paper {
    /// 210 × 297 mm
    pub const A4: Self = Self::millimetres(210.0, 297.0);
    /// 8.5 × 11 inches
    pub const LETTER: Self = Self {
        sides: (8.5, 11.0),
        is_metric: false,
    };

    const fn millimetres(width: f64, height: f64) -> Self {
        Self {
            sides: (width, height),
            is_metric: true,
        }
    }

    /// Its width and height in points.
    pub fn points(self) -> (f64, f64) {
        let unit = if self.is_metric {
            POINTS_A_MILLIMETRE
        } else {
            POINTS_AN_INCH
        };
        (self.sides.0 * unit, self.sides.1 * unit)
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

/// Reads `a3`, `a4`, `a5`, `letter`, inches such as `6x9`, or millimetres such as `148x210mm`.
impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        if let Some(&(_, paper)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(paper);
        }
        let metric = name.strip_suffix("mm");
        let sides = metric
            .unwrap_or(name.trim_end_matches("in"))
            .split_once(['x', '×']);
        let side = |side: &str| side.trim().replace(',', ".").parse().ok();
        let is_allowed = |points: f64| (3.0..=48.0).contains(&(points / POINTS_AN_INCH));
        (sides.and_then(|(width, height)| side(width).zip(side(height))))
            .map(|sides| Self {
                sides,
                is_metric: metric.is_some(),
            })
            .filter(|paper| is_allowed(paper.points().0) && is_allowed(paper.points().1))
            .ok_or_else(|| Error::BadPaper { text: text.into() })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((width, height), unit) = (self.sides, if self.is_metric { "mm" } else { "" });
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => formatter.write_str(name),
            None => write!(formatter, "{width}x{height}{unit}"),
        }
    }
}
