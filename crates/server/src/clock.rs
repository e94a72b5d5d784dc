//! The clock that times runs.

use std::{sync::Mutex, time::Duration};

use jiff::Timestamp;
use tokio::time::Instant;
use treadlight_game::{Millis, Now, RunClock};

pub struct Clock {
    /// Unlike the standard `Instant`, it counts on while the host sleeps.
    started: boot_time::Instant,
    clock: Mutex<RunClock>,
}

impl Clock {
    pub fn start() -> Self {
        Self {
            started: boot_time::Instant::now(),
            clock: RunClock::start(0, Timestamp::now().as_millisecond()).into(),
        }
    }

    pub fn now(&self) -> Millis {
        self.read().monotonic
    }

    pub fn read(&self) -> Now {
        let mut clock = self.clock.lock().expect("reading a clock cannot panic");
        // The wall clock first, so that a pause between the two readings is not taken for a jump.
        let wall = Timestamp::now().as_millisecond();
        clock.read(self.started.elapsed().as_millis() as Millis, wall)
    }

    pub fn instant(&self, time: Millis) -> Instant {
        Instant::now() + Duration::from_millis((time - self.now()).max(0) as u64)
    }

    /// What the wall clock, as it stands now, would call a moment.
    pub fn wall_time_of(&self, time: Millis) -> Millis {
        let now = self.read();
        now.wall - (now.monotonic - time).max(0)
    }
}
