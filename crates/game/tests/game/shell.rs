//! The least that a shell must do, in memory.

use std::fmt::Display;

use jiff::tz::TimeZone;
use serde_json::{Value, json};
use treadlight_game::{
    ActiveRun, Done, Env, Mode, Now, Rank, Ruleset, Session, Task, calendar::Calendar,
    opening::Open, protocol::Request,
};
use treadlight_mines::{
    Board,
    run::{Deal, Terms},
};
use treadlight_words::Words;

/// The mine at [3, 0] is three steps from the start, and the bottom row leads to the goal.
pub const FIELD: &str = "...*..\n......\n......\n......";

/// Words a text as its key and its values.
pub struct Keys;

impl Words for Keys {
    fn find(&self, _: &str) -> Option<&str> {
        None
    }

    fn format(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        values.iter().fold(key.into(), |text, (name, value)| {
            format!("{text} {name}={value}")
        })
    }
}

pub struct Shell {
    pub session: Session<Keys>,
    pub env: Env,
    pub now: Now,
    pub log: Vec<String>,
    /// The number of the last action sent, and the blasts last seen.
    n: u64,
    pub blasts: u64,
}

pub fn step(to: impl serde::Serialize) -> Value {
    json!({ "kind": "step", "to": to })
}

impl Shell {
    pub fn new() -> Self {
        Self {
            session: Session::new(Keys),
            env: Env {
                calendar: Calendar::new(TimeZone::UTC),
                daily_secret: [1; 32],
                entropy: || [2; 32],
            },
            now: Now::default(),
            log: Vec::new(),
            n: 0,
            blasts: 0,
        }
    }

    /// At the first stage of a campaign on this grid, with the view that says so.
    pub fn playing(grid: &str) -> (Self, Value) {
        let mut shell = Self::new();
        let (board, terms) = (
            Board::parse(grid).unwrap().into(),
            Terms::campaign(1).unwrap(),
        );
        let ruleset = Ruleset::stored(&Mode::Campaign.to_json()).unwrap();
        shell.begin(ruleset, Done::Deal(Deal::Board { board, terms }));
        let view = shell.wait(0).remove(0);
        (shell, view)
    }

    fn begin(&mut self, ruleset: Ruleset, dealt: Done) {
        (self.log, self.n) = (Vec::new(), 0);
        self.session.open(Some(ActiveRun::begin(
            "run".into(),
            ruleset,
            dealt,
            self.now,
        )));
    }

    /// Does every task, but stores nothing.
    pub fn work(&mut self) {
        while let Some(task) = self.session.poll(self.now, &self.env) {
            match task {
                Task::Work(job) => self.session.finish(job.run().unwrap(), self.now),
                Task::Open {
                    ruleset,
                    how: Open::Start { .. },
                    ..
                } => self.begin(*ruleset.clone(), ruleset.deal(1, &self.env).run().unwrap()),
                Task::Open {
                    ruleset,
                    how: Open::Resume { .. },
                    ..
                } => {
                    let run = ActiveRun::restore(
                        "run".into(),
                        true,
                        *ruleset,
                        self.log.clone().into(),
                        self.now,
                    );
                    self.session.open(run.ok());
                }
            }
        }
    }

    /// Lets time pass, commits, and returns the replies.
    pub fn wait(&mut self, millis: i64) -> Vec<Value> {
        self.now.monotonic += millis;
        self.work();
        if let Some(run) = self.session.run()
            && let Some(commit) = run.take_commit()
        {
            assert_eq!(commit.position as usize, self.log.len());
            run.committed(commit.entries.len());
            self.log.extend(commit.entries);
        }
        if self.session.awaiting_result().is_some() {
            self.session
                .give_result(Rank::default(), self.now, &self.env);
        }
        self.session
            .take_replies()
            .iter()
            .map(|it| json!(it))
            .collect()
    }

    pub fn send(&mut self, request: Value) {
        self.session
            .receive(Request::parse(&request.to_string()).unwrap());
        self.work();
    }

    pub fn send_act(&mut self, action: Value) {
        self.n += 1;
        self.send(json!({ "type": "act", "n": self.n, "blasts": self.blasts, "action": action }));
    }

    pub fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        self.wait(0).remove(0)
    }

    /// The frame that answers the action.
    pub fn act(&mut self, action: Value) -> Value {
        self.send_act(action);
        let frame = self.wait(0).remove(0)["frame"].take();
        self.blasts = frame["status"]["blasts"].as_u64().unwrap();
        frame
    }
}
