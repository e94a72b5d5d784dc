//! A stage's clock.

use super::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    /// The moment at which `elapsed` was true.
    pub read_at: Millis,
    pub elapsed: Millis,
    pub running: bool,
}

impl Stopwatch {
    pub fn started(at: Millis) -> Self {
        Self {
            read_at: at,
            elapsed: 0,
            running: true,
        }
    }

    /// A time before `read_at` counts as `read_at`, so the clock never runs backwards.
    pub fn elapsed_at(&self, now: Millis) -> Millis {
        let passed = now.saturating_sub(self.read_at).max(0);
        self.elapsed
            .saturating_add(if self.running { passed } else { 0 })
    }

    /// The moment at which a running clock shows `elapsed`.
    pub fn reaches(&self, elapsed: Millis) -> Millis {
        self.read_at.saturating_add(elapsed - self.elapsed)
    }

    pub fn advance(&mut self, now: Millis) {
        self.elapsed = self.elapsed_at(now);
        self.skip(now);
    }

    pub fn skip(&mut self, now: Millis) {
        self.read_at = self.read_at.max(now);
    }
}
