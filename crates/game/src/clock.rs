//! The time that runs are played by, from two clocks that a shell reads.

use treadlight_mines::run::Millis;

/// The wall clock has jumped once it has gained this much on the steady one.
const JUMP: Millis = 2_000;

#[derive(Clone, Copy, Default)]
pub struct Now {
    /// Times runs. It never goes back, and keeps up with Unix time, so that another process can go
    /// on from a stored time.
    pub monotonic: Millis,
    /// Unix time, which tells the day.
    pub wall: Millis,
    /// From where to where `monotonic` last jumped in order to keep up. No run is charged for that.
    pub jump: (Millis, Millis),
}

impl Now {
    /// Whether a stored deadline has come. One that was jumped over has not.
    pub fn is_past(self, deadline: Millis) -> bool {
        deadline <= self.monotonic && !(self.jump.0..self.jump.1).contains(&deadline)
    }
}

/// `steady` counts the time that players are charged for, from any origin. `wall` is Unix time.
pub struct RunClock {
    offset: Millis,
    jump: (Millis, Millis),
}

impl RunClock {
    pub fn start(steady: Millis, wall: Millis) -> Self {
        let (offset, jump) = (wall - steady, (0, 0));
        Self { offset, jump }
    }

    pub fn read(&mut self, steady: Millis, wall: Millis) -> Now {
        if wall - (steady + self.offset) >= JUMP {
            (self.jump, self.offset) = ((steady + self.offset, wall), wall - steady);
        }
        let (monotonic, jump) = (steady + self.offset, self.jump);
        Now {
            monotonic,
            wall,
            jump,
        }
    }
}
