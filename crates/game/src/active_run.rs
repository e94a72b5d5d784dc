//! A run in its writer's hands: entries are applied here, and kept until they are stored.

use std::mem;

use treadlight_mines::{
    Random,
    run::{Action, Ending, Entry, Event, Millis, Phase, Run},
};
use treadlight_words::Failure;

use crate::{
    clock::Now,
    env::Env,
    job::{Done, Job, JobKind, no_fair_board},
    log::{self, Checkpoint, Log, RunTime, Unreadable},
    ruleset::Ruleset,
    run_timer::RunTimer,
};

/// How long a run waits with no clock running before it is closed and its score listed.
pub const IDLE_TIME: Millis = 30 * 24 * 3600 * 1000;
/// A wait for the store of this length is not charged to the player's clock.
pub const SLOW_STORE: Millis = 1_000;
/// A forgiven wait longer than this is too much to lose to a crash, so it is stored at once.
const LONG_WAIT: Millis = 10_000;

/// Times that go in and out are on the shell's monotonic clock, but for a stored `deadline`.
pub struct ActiveRun {
    pub id: String,
    pub ranked: bool,
    pub ruleset: Ruleset,
    pub(crate) state: Run,
    timer: Option<RunTimer>,
    /// How many entries the store holds.
    stored: u32,
    stored_deadline: Millis,
    unsaved: Vec<String>,
    unsaved_checkpoints: Vec<Checkpoint>,
    /// Whether replies must wait for a commit. A forgiven wait alone reveals nothing.
    must_save: bool,
    save_by: Millis,
    /// How far the clock that last timed this run was ahead of the shell's.
    skew: Millis,
}

/// Entries for the end of a run's log.
pub struct Commit {
    /// How many entries the log holds before these.
    pub position: u32,
    pub entries: Vec<String>,
    /// A shell that always reads whole logs may drop these.
    pub checkpoints: Vec<Checkpoint>,
    /// When the run ends unless it is played on.
    pub deadline: Millis,
    pub final_score: Option<FinalScore>,
}

pub struct FinalScore {
    pub score: u32,
    pub grade: Option<String>,
    /// The stage reached, or survival's section.
    pub stage: u32,
    pub won: bool,
    pub ended_at: Millis,
}

impl ActiveRun {
    /// A new run, from what [`Ruleset::deal`] gave. Its first commit creates it.
    pub fn begin(id: String, ruleset: Ruleset, dealt: Done, now: Now) -> Self {
        let Done::Deal(deal) = dealt else {
            panic!("a run begins with a deal")
        };
        let first = vec![log::write(&Entry::deal(deal, now.monotonic))];
        let ranked = ruleset.leaderboard.is_some();
        let run = Self::restore(id, ranked, ruleset, first.clone().into(), now)
            .expect("a deal begins a run");
        Self {
            stored: 0,
            unsaved: first,
            must_save: true,
            ..run
        }
    }

    /// Replays a stored log, which is heavy work if it is long.
    pub fn restore(
        id: String,
        ranked: bool,
        ruleset: Ruleset,
        log: Log,
        now: Now,
    ) -> Result<Self, Unreadable> {
        let stored = log.position + log.entries.len() as u32;
        let (state, timer) = log::restore(log)?;
        Ok(Self {
            skew: (state.time() - now.monotonic).max(0),
            stored_deadline: deadline(&state),
            unsaved: Vec::new(),
            unsaved_checkpoints: Vec::new(),
            must_save: false,
            save_by: 0,
            id,
            ranked,
            ruleset,
            state,
            timer,
            stored,
        })
    }

    /// Ends a run that its player has left, with the score that it has, if its deadline is before `before`.
    pub fn close(&mut self, before: Millis, now: Now, env: &Env) -> Result<(), Failure> {
        self.tick(now);
        while let Some(job) = self.section_job(env) {
            self.take_board(job.run()?, now);
        }
        if self.final_score().is_none() && deadline(&self.state) < before {
            self.act(Action::GiveUp, 0, now, env);
        }
        Ok(())
    }

    /// When time alone next changes the run, or a forgiven wait must be stored.
    pub fn next_wake(&self) -> Option<Millis> {
        let save_by = (!self.unsaved.is_empty()).then_some(self.save_by);
        let due = self.state.due().into_iter().chain(save_by).min();
        due.map(|due| due - self.skew)
    }

    pub fn score(&self) -> u32 {
        self.state.score()
    }

    /// `None` if the run was restored from a checkpoint that holds no time.
    pub fn run_time(&self) -> Option<RunTime> {
        self.timer.as_ref().map(|timer| timer.time)
    }

    pub fn final_score(&self) -> Option<FinalScore> {
        let Phase::Over(ending) = self.state.phase() else {
            return None;
        };
        let score = self.state.score();
        Some(FinalScore {
            score,
            grade: self.ruleset.grades.map(|grades| grades.of(score).into()),
            stage: self.state.reached(),
            won: ending == Ending::Won,
            ended_at: self.state.time() - self.skew,
        })
    }

    /// Gives back the time since `since`, if the player spent it waiting for a slow store. That is
    /// stored with the next action, since a commit of its own would be just as slow.
    pub fn forgive_wait(&mut self, since: Millis, now: Now, env: &Env) {
        self.skip_jump(now);
        let (since, until) = (since + self.skew, self.time(now));
        // Once its day is over, a daily run may not outlast the moment that its board is opened.
        let closing = || {
            self.ruleset
                .day
                .is_some_and(|day| env.calendar.date_at(now.wall) > day)
        };
        if until - since >= SLOW_STORE
            && self.state.due().is_some_and(|due| due > since)
            && !closing()
        {
            let must_save = self.must_save;
            if since > self.state.time() {
                self.apply(&Entry::Tick(since));
            }
            self.apply(&Entry::Stall(until));
            self.must_save = must_save;
            // Other nodes close a run by its stored deadline.
            self.save_by = if until - since > LONG_WAIT {
                until
            } else {
                self.stored_deadline
            };
        }
    }

    /// Gives back what has passed of each outage, from and to a Unix time, since the run's last entry.
    pub fn forgive_outages(&mut self, outages: &[(Millis, Millis)], now: Now, env: &Env) {
        let ahead = now.monotonic - now.wall;
        for &(from, to) in outages {
            let since = (from + ahead).max(self.state.time() - self.skew);
            let monotonic = (to + ahead).min(now.monotonic);
            self.forgive_wait(since, Now { monotonic, ..now }, env);
        }
    }

    /// Whether a forgiven wait can no longer wait for an action to carry it.
    pub fn needs_flush(&self, now: Now) -> bool {
        !self.unsaved.is_empty() && self.save_by <= self.time(now)
    }

    /// Has the next commit store a forgiven wait, even with no action.
    pub fn flush(&mut self) {
        self.must_save = !self.unsaved.is_empty();
    }

    /// What must be stored. Until [`committed`](Self::committed), no reply may leave.
    pub fn take_commit(&mut self) -> Option<Commit> {
        (self.must_save && !self.unsaved.is_empty()).then(|| Commit {
            position: self.stored,
            entries: mem::take(&mut self.unsaved),
            checkpoints: mem::take(&mut self.unsaved_checkpoints),
            deadline: deadline(&self.state),
            final_score: self.final_score(),
        })
    }

    pub fn committed(&mut self, entries: usize) {
        self.stored += entries as u32;
        (self.stored_deadline, self.must_save) = (deadline(&self.state), false);
    }

    pub(crate) fn is_saved(&self) -> bool {
        !self.must_save
    }

    pub(crate) fn time(&self, now: Now) -> Millis {
        now.monotonic + self.skew
    }

    /// Applies what time has done. `None` if that is nothing.
    pub(crate) fn tick(&mut self, now: Now) -> Option<Vec<Event>> {
        let jumped = self.skip_jump(now);
        let now = self.time(now);
        let is_due = self.state.due().is_some_and(|due| due <= now);
        let passed = is_due.then(|| self.apply(&Entry::Tick(now)));
        jumped
            .into_iter()
            .chain(passed)
            .reduce(|a, b| [a, b].concat())
    }

    /// Carries a run over the clock's latest jump. Returns what was due before that, if anything.
    fn skip_jump(&mut self, now: Now) -> Option<Vec<Event>> {
        let (from, to) = (now.jump.0 + self.skew, now.jump.1 + self.skew);
        if from == to || self.state.time() > from || self.final_score().is_some() {
            return None;
        }
        let was_due = self.state.due().is_some_and(|due| due <= from);
        let events = self.apply(&Entry::Tick(from));
        self.apply(&Entry::Stall(to));
        was_due.then_some(events)
    }

    pub(crate) fn section_job(&self, env: &Env) -> Option<Job> {
        let newest = self.state.wants_section_after()?.clone();
        let mut random = Random::from_key((env.entropy)());
        Some(Job::new(JobKind::Section, move || {
            Ok(Done::Section(
                newest.next(&mut random).map_err(no_fair_board)?,
            ))
        }))
    }

    /// Takes in the next stage or section.
    pub(crate) fn take_board(&mut self, done: Done, now: Now) {
        match done {
            Done::Deal(deal) => {
                let position = self.stored + self.unsaved.len() as u32;
                let checkpoint = log::checkpoint(&self.state, self.run_time(), position);
                self.unsaved_checkpoints.push(checkpoint);
                self.apply(&Entry::deal(deal, self.time(now)))
            }
            Done::Section(section) => self.apply(&Entry::Section(section.into())),
            Done::Advice(..) => Vec::new(),
        };
    }

    pub(crate) fn act(
        &mut self,
        action: Action,
        blasts_seen: u32,
        now: Now,
        env: &Env,
    ) -> Vec<Event> {
        // Only items draw, and asking the system for a key on every step would be slow.
        let key = matches!(action, Action::Use(_)).then(env.entropy);
        let mut random = Random::from_key(key.unwrap_or_default());
        let entry = self
            .state
            .decide(action, blasts_seen, self.time(now), &mut random);
        self.apply(&entry)
    }

    fn apply(&mut self, entry: &Entry) -> Vec<Event> {
        self.unsaved.push(log::write(entry));
        self.must_save = true;
        let events = (self.state.apply(entry)).expect("only entries that are due are made");
        if let Some(timer) = &mut self.timer {
            timer.note(entry, &events, &self.state);
        }
        events
    }
}

fn deadline(run: &Run) -> Millis {
    run.deadline().unwrap_or(run.time() + IDLE_TIME)
}
