//! Points, lines and arcs, in units of about one cell, with y pointing down.

/// Far below anything visible, and far above rounding error in the largest maze.
const TOLERANCE: f64 = 1e-7;

/// A position, from 0 at the top left of the maze's bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Point {
    /// The point at `radius` from this one, `angle` radians clockwise from the right.
    pub fn towards(self, angle: f64, radius: f64) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self {
            x: self.x + radius * cos,
            y: self.y + radius * sin,
        }
    }

    fn meets(self, other: Self) -> bool {
        (self.x - other.x).abs() < TOLERANCE && (self.y - other.y).abs() < TOLERANCE
    }
}

/// A stretch of wall, outline or route. No other kind will be added, so code that draws these two
/// draws every maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// A straight line.
    Line {
        /// Where it starts.
        from: Point,
        /// Where it ends.
        to: Point,
    },
    /// Part of a circle, or a whole one.
    Arc {
        /// The circle's centre.
        centre: Point,
        /// The circle's radius.
        radius: f64,
        /// Where it starts, in radians clockwise from the right, as on an HTML canvas.
        angle: f64,
        /// How far it turns, in radians. Negative is anticlockwise.
        sweep: f64,
    },
}

impl Segment {
    /// Where it starts.
    pub fn start(&self) -> Point {
        match *self {
            Self::Line { from, .. } => from,
            Self::Arc {
                centre,
                radius,
                angle,
                ..
            } => centre.towards(angle, radius),
        }
    }

    /// Where it ends.
    pub fn end(&self) -> Point {
        match *self {
            Self::Line { to, .. } => to,
            Self::Arc {
                centre,
                radius,
                angle,
                sweep,
            } => centre.towards(angle + sweep, radius),
        }
    }

    /// The point a `share` of the way along it, from 0 to 1.
    pub fn at(&self, share: f64) -> Point {
        match *self {
            Self::Line { from, to } => Point {
                x: from.x + share * (to.x - from.x),
                y: from.y + share * (to.y - from.y),
            },
            Self::Arc {
                centre,
                radius,
                angle,
                sweep,
            } => centre.towards(angle + share * sweep, radius),
        }
    }

    /// How long it is.
    pub fn length(&self) -> f64 {
        match *self {
            Self::Line { from, to } => (to.x - from.x).hypot(to.y - from.y),
            Self::Arc { radius, sweep, .. } => radius * sweep.abs(),
        }
    }

    /// Takes in `next` if it carries on along the same line or circle.
    fn absorb(&mut self, next: &Self) -> bool {
        if !self.end().meets(next.start()) {
            return false;
        }
        match (self, *next) {
            (Self::Line { from, to }, Self::Line { to: end, .. }) => {
                let (run, onward) = ((to.x - from.x, to.y - from.y), (end.x - to.x, end.y - to.y));
                let turn = run.0 * onward.1 - run.1 * onward.0;
                let straight = turn.abs() < 1e-3 && run.0 * onward.0 + run.1 * onward.1 > 0.0;
                if straight {
                    *to = end;
                }
                straight
            }
            // All the arcs of a maze share one centre, so two that meet lie on one circle.
            (Self::Arc { sweep, .. }, Self::Arc { sweep: further, .. }) => {
                *sweep += further;
                true
            }
            _ => false,
        }
    }
}

/// Joins each run of segments that carry on from one another.
pub(crate) fn merged(segments: impl Iterator<Item = Segment>) -> impl Iterator<Item = Segment> {
    let mut segments = segments.peekable();
    std::iter::from_fn(move || {
        let mut run = segments.next()?;
        while segments.next_if(|next| run.absorb(next)).is_some() {}
        Some(run)
    })
}
