//! A box on a page, in points from its top left.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Rect {
    pub(crate) fn right(self) -> f64 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub(crate) fn middle(self) -> f64 {
        self.left + self.width / 2.0
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        const ROUNDING: f64 = 0.01;
        other.left > self.left - ROUNDING
            && other.top > self.top - ROUNDING
            && other.right() < self.right() + ROUNDING
            && other.bottom() < self.bottom() + ROUNDING
    }
}
