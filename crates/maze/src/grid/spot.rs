//! Where a cell lies, in integers, so that every platform agrees on which of two is nearer.

/// About a cell's centre, from any origin.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    x: i32,
    y: i32,
}

impl Spot {
    /// The distance between two neighbours.
    pub(crate) const CELL: i64 = 30;
    /// That, times √3 / 2.
    pub(crate) const SLANTED: i64 = 26;

    #[inline]
    pub(crate) fn new(x: i64, y: i64) -> Self {
        Self {
            x: x as i32,
            y: y as i32,
        }
    }

    /// At `radius` from the origin, `part` of a `whole` turn clockwise from the top.
    pub(crate) fn around(radius: i64, part: usize, whole: usize) -> Self {
        const HALF_TURN: i64 = 1 << 16;
        // Bhaskara's approximation of the sine, which is within 0.2%.
        let reach = |angle: i64| {
            let product = angle % HALF_TURN * (HALF_TURN - angle % HALF_TURN);
            let sign = 1 - 2 * (angle / HALF_TURN % 2);
            sign * radius * 16 * product / (5 * HALF_TURN * HALF_TURN - 4 * product)
        };
        let angle = 2 * HALF_TURN * part as i64 / whole as i64;
        Self::new(reach(angle), -reach(angle + HALF_TURN / 2))
    }

    /// The square of the straight distance.
    #[inline]
    pub(crate) fn squared_to(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }

    /// The distance across plus the distance down.
    #[inline]
    pub(crate) fn blocks_to(self, other: Self) -> i64 {
        i64::from((self.x - other.x).abs() + (self.y - other.y).abs())
    }
}
