//! Times a run entry by entry, and notices a pace that no person has.

use std::collections::HashSet;

use treadlight_mines::{
    Pos,
    run::{Action, Entry, Event, Millis, Phase, Run},
};

use crate::log::RunTime;

/// Known and marked cells can be crossed with one press, but any other takes its own. Nobody makes 20 a second.
const QUICKEST_PRESS: Millis = 50;
/// Fewer may be an opening that was crossed with a tap, or a hand that fell on the keys.
const FEWEST_PRESSES: Millis = 12;

#[derive(Default)]
pub struct RunTimer {
    pub time: RunTime,
    running_since: Option<Millis>,
    dealt_at: Millis,
    /// The stage's cells that were entered or marked.
    known: HashSet<Pos>,
    presses: Millis,
}

impl RunTimer {
    /// For a run that is about to be dealt a stage.
    pub fn after(time: RunTime) -> Self {
        Self {
            time,
            ..Self::default()
        }
    }

    /// Takes an entry, what came of it, and the run just after it.
    pub fn note(&mut self, entry: &Entry, events: &[Event], run: &Run) {
        if let Some(since) = self
            .running_since
            .filter(|_| !matches!(entry, Entry::Stall(_)))
        {
            self.time.played_ms += run.time() - since;
        }
        match entry {
            &Entry::Deal { at, .. } => {
                *self = Self::after(self.time);
                self.dealt_at = at;
            }
            Entry::Act {
                action: Action::Mark(cells, _),
                ..
            } => self.known.extend(cells),
            &Entry::Act {
                action: Action::Step(to),
                ..
            } if !events.iter().any(|it| matches!(it, Event::Refused(_))) => {
                self.presses += Millis::from(self.known.insert(to));
                // From the deal, since a slow line can bunch a person's keys.
                self.time.too_fast |= self.presses >= FEWEST_PRESSES
                    && run.time() - self.dealt_at < self.presses * QUICKEST_PRESS;
            }
            _ => {}
        }
        self.running_since = (run.phase() == Phase::Playing).then(|| run.time());
    }
}

#[cfg(test)]
mod tests {
    use treadlight_mines::{
        Board, Random,
        run::{Deal, Mark, Terms},
    };

    use super::*;
    use crate::log;

    fn board() -> Board {
        Board::parse(&format!("{0}\n{0}", ".".repeat(21))).unwrap()
    }

    fn deal(at: Millis) -> Entry {
        let (board, terms) = (board().into(), Terms::campaign(1).unwrap());
        Entry::deal(Deal::Board { board, terms }, at)
    }

    /// Two stages of 21 by 2 free cells, an hour apart. The nth step of each is made `at(n)` after its deal.
    fn played(at: impl Fn(Millis) -> Millis, stall: Option<Millis>, marked: u32) -> RunTime {
        let (run, mut entries) = (Run::begin(&deal(0)).unwrap(), Vec::new());
        for dealt_at in [0, 3_600_000] {
            entries.push(deal(dealt_at));
            entries.extend(stall.map(|wait| Entry::Stall(dealt_at + wait)));
            let random = &mut Random::from_key([0; 32]);
            let mark = Action::Mark(
                Vec::from_iter((1..=marked).map(|x| Pos { x, y: 0 })),
                Some(Mark::Safe),
            );
            entries.push(run.decide(mark, 0, dealt_at, random));
            let cells = (1..=20).map(|x| Pos { x, y: 0 }).chain([board().goal()]);
            for (to, number) in cells.zip(1..) {
                entries.push(run.decide(Action::Step(to), 0, dealt_at + at(number), random));
            }
        }
        log::time(Vec::from_iter(entries.iter().map(log::write))).unwrap()
    }

    #[test]
    fn breaks_and_waits_for_the_store_are_not_time_played() {
        assert_eq!(played(|step| 1000 * step, None, 0).played_ms, 42_000);
        let stalled = played(|step| 5000 + step, Some(5000), 0);
        assert_eq!((stalled.played_ms, stalled.too_fast), (42, false));
    }

    #[test]
    fn a_checkpoint_with_no_time_still_restores_its_run() {
        let log = log::Log {
            position: 40,
            state: Some("[2,0,0,0,0,700,39,1]".into()),
            entries: vec![log::write(&deal(0))],
        };
        let (run, timer) = log::restore(log).unwrap();
        assert_eq!((run.score(), timer.is_none()), (700, true));
    }

    #[test]
    fn only_a_pace_that_no_hand_has_is_too_fast() {
        assert!(played(|step| 10 * step, None, 0).too_fast);
        assert!(!played(|step| 10 * step, None, 15).too_fast);
        let dawdles_at_the_end = |step| if step < 21 { step } else { 20_000 };
        assert!(played(dawdles_at_the_end, None, 0).too_fast);
        assert!(!played(|step| 80 * step, None, 0).too_fast);
        let arrives_all_at_once = |_| 4000;
        assert!(!played(arrives_all_at_once, None, 0).too_fast);
    }
}
