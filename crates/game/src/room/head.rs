//! What the owner has decided, and the rounds that have come of it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use treadlight_mines::run::Millis;
use treadlight_words::{Cause, Failure};

use super::{DAY, Dealt, Naming, Puzzle, RoomClock};
use crate::ids;

pub const MAX_ROUNDS: usize = 50;
pub const MAX_PUZZLES: usize = 10;
pub const MINUTES: RangeInclusive<u32> = 1..=60;
pub const USUAL_MINUTES: u32 = 10;
/// How long homework may stay open.
pub const DAYS: RangeInclusive<u32> = 1..=30;
/// How long a room for races lasts, and homework unless its owner says otherwise.
pub const USUAL_DAYS: u32 = 7;
/// How long the results of homework are kept once it has closed.
pub const KEPT_DAYS: u32 = 30;
/// No room lasts longer. Unranked runs are kept as long, so that every result has its replay.
pub const LONGEST_LIFE: Millis = (*DAYS.end() + KEPT_DAYS) as Millis * DAY;
/// Long enough for a phone to open the round's page.
pub const COUNTDOWN: Millis = 5_000;
pub(super) const VERSION: u32 = 2;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// A race, a round at a time.
    #[default]
    Together,
    /// Homework: each puzzle is a round, and all are open at once.
    Own,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub(super) version: u32,
    /// Run ids follow from it.
    pub(super) key: String,
    pub title: String,
    pub pace: Pace,
    pub made_at: Millis,
    /// When homework ends, or a room for races is deleted.
    pub closes_at: Millis,
    /// Races take them in turn.
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) minutes: u32,
    pub(super) has_clock: bool,
    pub locked: bool,
    pub(super) naming: Naming,
    pub(super) class_list: Vec<String>,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub dealt: Dealt,
    pub starts_at: Millis,
    /// The time that each attempt has. Homework may have none.
    pub limit: Option<Millis>,
    /// `None` while a race ends by the room's clock.
    pub(super) ends_at: Option<Millis>,
    /// Whether totals start again with it.
    pub(super) begins_match: bool,
    pub(super) status: Status,
    /// Format 1 made a run's id from its player, and not from its seat.
    pub(super) runs_by_player: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Open,
    /// It was ended in its countdown, and counts for nothing.
    Cancelled,
    /// The seat and time of each finisher, in order. They never change.
    Ended(Vec<(u32, Millis)>),
}

impl Round {
    /// As things stand: an outage puts it off.
    pub fn end(&self, clock: &RoomClock) -> Millis {
        (self.ends_at).unwrap_or_else(|| clock.after(self.starts_at, self.limit.unwrap_or(0)))
    }

    /// Whether its results are yet to be stored.
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.status, Status::Ended(_))
    }
}

fn within(value: u32, range: RangeInclusive<u32>, refusal: Failure) -> Result<u32, Failure> {
    let refusal = refusal.with("least", range.start());
    (range.contains(&value).then_some(value)).ok_or(refusal.with("most", range.end()))
}

impl Head {
    pub fn new(
        puzzles: Vec<Puzzle>,
        pace: Pace,
        days: Option<u32>,
        now: Millis,
        random: [u8; 32],
    ) -> Result<Self, Failure> {
        if days.is_some() && pace == Pace::Together {
            return Err(Failure::new(Cause::Invalid, "room_needs_own_pace"));
        }
        let refusal = Failure::new(Cause::Invalid, "room_days");
        let days = within(days.unwrap_or(USUAL_DAYS), DAYS, refusal)?;
        Ok(Self {
            version: VERSION,
            key: ids::base32(&random),
            title: String::new(),
            pace,
            made_at: now,
            closes_at: now + Millis::from(days) * DAY,
            puzzles,
            minutes: USUAL_MINUTES,
            has_clock: true,
            locked: false,
            naming: Naming::Typed,
            class_list: Vec::new(),
            rounds: Vec::new(),
        })
    }

    /// `None` if it is damaged, or of another format.
    pub fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json)
            .ok()
            .filter(|head: &Self| head.version == VERSION && !head.puzzles.is_empty())
    }

    /// When the room is deleted.
    pub fn expires_at(&self) -> Millis {
        match self.pace {
            Pace::Together => self.closes_at,
            Pace::Own => self.closes_at + Millis::from(KEPT_DAYS) * DAY,
        }
    }

    /// Like the other settings, it applies from the next start.
    pub fn set_minutes(&mut self, minutes: u32) -> Result<(), Failure> {
        let refusal = Failure::new(Cause::Invalid, "room_minutes");
        self.minutes = within(minutes, MINUTES, refusal)?;
        Ok(())
    }

    pub fn set_clock(&mut self, has_clock: bool) -> Result<(), Failure> {
        if !has_clock && self.pace == Pace::Together {
            return Err(Failure::new(Cause::Invalid, "room_needs_own_pace"));
        }
        self.has_clock = has_clock;
        Ok(())
    }

    /// To be asked before the puzzles are made.
    pub fn check_puzzle_count(count: usize) -> Result<(), Failure> {
        let refusal = Failure::new(Cause::Invalid, "room_puzzles").with("limit", MAX_PUZZLES);
        ((1..=MAX_PUZZLES).contains(&count).then_some(())).ok_or(refusal)
    }

    pub fn set_puzzles(&mut self, puzzles: Vec<Puzzle>) {
        self.puzzles = puzzles;
    }

    /// What the next start deals.
    pub fn next_puzzles(&self) -> &[Puzzle] {
        match self.pace {
            Pace::Together => &self.puzzles[self.rounds().count() % self.puzzles.len()..][..1],
            Pace::Own => &self.puzzles,
        }
    }

    /// Rounds are numbered from 1, through rematches too.
    pub fn round(&self, number: u32) -> Option<&Round> {
        let round = self.rounds.get(number.checked_sub(1)? as usize);
        round.filter(|round| round.status != Status::Cancelled)
    }

    /// Those that count, with their numbers.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, &Round)> {
        let numbered = (1..).zip(&self.rounds);
        numbered.filter(|(_, round)| round.status != Status::Cancelled)
    }

    /// The rounds of the latest start.
    pub fn current(&self) -> Vec<(u32, &Round)> {
        let start = self.rounds().last().map(|(_, round)| round.starts_at);
        Vec::from_iter(self.rounds().filter(|it| Some(it.1.starts_at) == start))
    }

    /// The numbers of the rounds from each rematch to the next. There is always one.
    pub fn matches(&self) -> Vec<Vec<u32>> {
        let (mut earlier, mut latest) = (Vec::new(), Vec::new());
        for (number, round) in self.rounds() {
            if round.begins_match && !latest.is_empty() {
                earlier.push(std::mem::take(&mut latest));
            }
            latest.push(number);
        }
        earlier.push(latest);
        earlier
    }

    pub fn is_running(&self) -> bool {
        self.rounds.iter().any(Round::is_open)
    }

    /// A round's answer and replays stay closed until its results are stored.
    pub fn check_ended(&self, number: u32) -> Result<(), Failure> {
        match self.round(number).is_some_and(Round::is_open) {
            true => Err(Failure::new(Cause::Forbidden, "room_round_running")),
            false => Ok(()),
        }
    }

    /// Does nothing while a round runs, so that a second press starts no second round.
    pub fn start(&mut self, dealt: &[Dealt], is_rematch: bool, now: Millis) -> Result<(), Failure> {
        if self.is_running() {
            return Ok(());
        }
        if self.rounds.len() + dealt.len() > MAX_ROUNDS {
            return Err(Failure::new(Cause::Conflict, "room_rounds").with("limit", MAX_ROUNDS));
        }
        if now >= self.closes_at {
            return Err(Failure::new(Cause::Conflict, "room_closed"));
        }
        let (starts_at, ends_at) = match self.pace {
            Pace::Together => (now + COUNTDOWN, None),
            Pace::Own => (now, Some(self.closes_at)),
        };
        let limit = self.limit();
        (self.rounds).extend(dealt.iter().enumerate().map(|(index, dealt)| Round {
            dealt: dealt.clone(),
            starts_at,
            limit,
            ends_at,
            begins_match: is_rematch && index == 0,
            status: Status::Open,
            runs_by_player: false,
        }));
        Ok(())
    }

    /// The time that the next start allows.
    pub fn limit(&self) -> Option<Millis> {
        self.has_clock.then(|| Millis::from(self.minutes) * 60_000)
    }

    /// Ends the open rounds up to that number now. Their results are stored next.
    pub fn end(&mut self, latest: u32, clock: &RoomClock) {
        let rounds = self.rounds.iter_mut().take(latest as usize);
        for round in rounds.filter(|round| round.is_open()) {
            if clock.now < round.starts_at && self.pace == Pace::Together {
                round.status = Status::Cancelled;
            }
            round.ends_at = Some(round.end(clock).min(clock.now));
        }
    }
}
