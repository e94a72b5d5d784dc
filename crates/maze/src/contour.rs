//! A picture's smooth outline, and square cells that are clipped to it.
//!
//! | Step | Module |
//! |---|---|
//! | The picture becomes a distance from its edge | `field` |
//! | A lattice is laid over it, and the distance is sampled | `placing`, `chart` |
//! | The lattice cuts it into pieces, and slivers join their neighbours | `pieces` |
//! | Each group of pieces is a room, with gates where a crayon passes | `rooms` |
//! | The largest set of joined rooms is the maze, and the rest is shaded | `shape::clipped` |
//!
//! All of it uses only the arithmetic and square roots that IEEE 754 makes exact, so every platform
//! gives the same cells.

pub(crate) mod chart;
pub(crate) mod doorway;
mod field;
mod pieces;
mod placing;
pub(crate) mod plane;
pub(crate) mod rooms;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use self::field::Field;
use self::placing::Placing;
use self::rooms::Rooms;
use crate::grow::AnyGrid;
use crate::shape::clipped::Clipped;
use crate::{Error, Mask, Size};

/// How far the outline moves outwards, in cells. Each is tried until enough of the picture is maze.
const GROWTHS: [f64; 4] = [0.04, 0.14, 0.25, 0.4];
const ENOUGH_COVER: f64 = 0.45;
/// Half the widths of a bridge between two parts, in cells. Each is tried until the parts are joined.
const BRIDGE_RADII: [f64; 5] = [0.5, 0.66, 0.85, 1.1, 1.4];

type Cut = Option<Arc<dyn AnyGrid>>;

/// What a square of a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// It lies outside the picture.
    Clear,
    /// It is filled with corridors.
    Floor,
    /// The same, with a line of the drawing showing faintly under them.
    Tinted,
    /// A feature, such as an eye, that the corridors go round.
    Solid,
}

/// How an area of a maze with a contour is filled. They are painted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shading {
    /// A line of the drawing, which can be walked over.
    Faint,
    /// A part that is too thin for a corridor. It is walled off.
    Grey,
    /// A feature, such as an eye.
    Solid,
}

impl Shading {
    /// How much of the walls' colour it has.
    pub const fn percent(self) -> u8 {
        match self {
            Self::Faint => 13,
            Self::Grey => 26,
            Self::Solid => 100,
        }
    }
}

/// The smooth outline and the features of a picture, for [`Mask::with_contour`].
///
/// ```
/// use treadlight_maze::{Contour, Mask, Spec};
///
/// let disc = Mask::from_fn(99, |x, y| x.abs_diff(49).pow(2) + y.abs_diff(49).pow(2) < 2400)?;
/// let contour = Contour::of(&disc);
/// let maze = Spec::new().mask(disc.with_contour(contour)).size(8).build()?;
/// let length: f64 = maze.contour().map(|line| line.length()).sum();
/// assert!((length / 8.0 - std::f64::consts::PI).abs() < 0.1);
/// # Ok::<(), treadlight_maze::Error>(())
/// ```
pub struct Contour {
    size: Size,
    body: Field,
    tinted: Option<Field>,
    solid: Option<Field>,
    /// A pointer, so that a program that makes no contour holds none of the code that cuts one.
    cut: fn(&Self, Size) -> Cut,
    /// A maze is measured before it is made, so the last cut is kept.
    last: Mutex<Option<(Size, Cut)>>,
}

impl Contour {
    /// Asks `tone(x, y)` about each square. A few hundred a side are enough. Fails as
    /// [`Mask::from_fn`] does.
    pub fn from_fn(size: impl Into<Size>, tone: impl Fn(u32, u32) -> Tone) -> Result<Self, Error> {
        let (body, (left, top)) = Mask::trimmed(size.into(), |x, y| tone(x, y) != Tone::Clear)?;
        let layer = |wanted| Field::new(body.size(), &|x, y| tone(left + x, top + y) == wanted);
        Ok(Self {
            tinted: layer(Tone::Tinted),
            solid: layer(Tone::Solid),
            ..Self::of(&body)
        })
    }

    /// The mask's own edge, smoothed.
    pub fn of(mask: &Mask) -> Self {
        Self {
            size: mask.size(),
            body: Field::new(mask.size(), &|x, y| mask.contains(x, y)).expect("a mask has cells"),
            tinted: None,
            solid: None,
            cut: |contour, frame| Some(Arc::new(contour.clipped(frame)?)),
            last: Mutex::default(),
        }
    }

    /// Its cells within `frame`, unless that is too small or too large to show an outline.
    pub(crate) fn cells(&self, frame: Size) -> Cut {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(size, _)| *size != frame);
        let (_, cells) = last.get_or_insert_with(|| (frame, (self.cut)(self, frame)));
        cells.clone()
    }

    fn clipped(&self, frame: Size) -> Option<Clipped> {
        for growth in GROWTHS {
            let placing = Placing::new(self, frame, growth)?;
            let solid = self.solid.as_ref().map(|field| placing.chart(field, 0.0));
            let mut chart = placing.chart(&self.body, growth);
            chart.cut_out(solid.as_ref());
            let mut rooms = Rooms::new(&chart);
            for radius in BRIDGE_RADII {
                let bridges = rooms.bridges();
                if bridges.is_empty() {
                    break;
                }
                bridges.iter().for_each(|&ends| chart.widen(ends, radius));
                chart.cut_out(solid.as_ref());
                rooms = Rooms::new(&chart);
            }
            if rooms.cover() >= ENOUGH_COVER {
                let tinted = self.tinted.as_ref().map(|field| placing.chart(field, 0.0));
                return Clipped::new(&chart, &rooms, tinted.as_ref(), solid.as_ref());
            }
        }
        None
    }
}

impl PartialEq for Contour {
    fn eq(&self, other: &Self) -> bool {
        (&self.body, &self.tinted, &self.solid) == (&other.body, &other.tinted, &other.solid)
    }
}

impl Eq for Contour {}

impl fmt::Debug for Contour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut contour = formatter.debug_struct("Contour");
        contour.field("size", &self.size).finish_non_exhaustive()
    }
}
