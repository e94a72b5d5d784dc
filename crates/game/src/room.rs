//! Rooms: the same fresh puzzle for everybody, round after round.
//!
//! A room is its [`Head`] and its [`Member`]s, each stored on its own as JSON, so that players do not
//! wait for each other's writes. Places and totals are worked out from those.

pub mod code;
mod puzzle;
mod results;
pub mod view;

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use treadlight_mines::run::Millis;

pub use self::puzzle::*;
use treadlight_words::{Cause, Failure};

use crate::ids;

pub const MAX_MEMBERS: usize = 100;
/// Removed members keep their seats, so that they stay out.
const MAX_SEATS: u32 = 300;
pub const MAX_ROUNDS: usize = 50;
pub const MINUTES: RangeInclusive<u32> = 1..=60;
pub const USUAL_MINUTES: u32 = 10;
pub const LIFETIME_DAYS: i64 = 7;
/// Long enough for a phone to open the round's page.
const COUNTDOWN: Millis = 5_000;
const VERSION: u32 = 1;

pub struct Room {
    pub code: String,
    pub owner: String,
    pub expires_at: Millis,
    pub head: Head,
    /// By seat.
    pub members: Vec<Member>,
}

/// What the owner has decided.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    version: u32,
    /// Run ids follow from it.
    key: String,
    pub puzzle: Puzzle,
    minutes: u32,
    pub locked: bool,
    rounds: Vec<Round>,
    /// How many rounds came before the last rematch.
    earlier_rounds: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub dealt: Dealt,
    pub starts_at: Millis,
    /// Brought forward when it ends early.
    pub ends_at: Millis,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// From 1, in order of joining.
    pub seat: u32,
    pub player: String,
    pub nickname: String,
    pub removed: bool,
    /// By the round's number.
    attempts: BTreeMap<u32, Attempt>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// In tenths.
    pub progress: u8,
    pub is_over: bool,
    /// From the round's start, if the goal was reached.
    pub finished_ms: Option<Millis>,
}

impl Head {
    pub fn new(puzzle: Puzzle, random: [u8; 32]) -> Self {
        Self {
            version: VERSION,
            key: ids::base32(&random),
            puzzle,
            minutes: USUAL_MINUTES,
            locked: false,
            rounds: Vec::new(),
            earlier_rounds: 0,
        }
    }

    /// `None` if it is damaged, or a later release wrote it.
    pub fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json)
            .ok()
            .filter(|head: &Self| head.version == VERSION)
    }

    /// Applies from the next round.
    pub fn set_minutes(&mut self, minutes: u32) -> Result<(), Failure> {
        let refusal = Failure::new(Cause::Invalid, "room_minutes")
            .with("least", MINUTES.start())
            .with("most", MINUTES.end());
        self.minutes = Some(minutes)
            .filter(|it| MINUTES.contains(it))
            .ok_or(refusal)?;
        Ok(())
    }

    /// Rounds are numbered from 1, through rematches too.
    pub fn round(&self, number: u32) -> Option<&Round> {
        self.rounds.get(number.checked_sub(1)? as usize)
    }

    pub fn latest(&self) -> Option<(u32, &Round)> {
        Some((self.rounds.len() as u32, self.rounds.last()?))
    }

    /// The round that is counting down or being played.
    pub fn running(&self, now: Millis) -> Option<(u32, &Round)> {
        self.latest().filter(|(_, round)| now < round.ends_at)
    }

    /// A round's answer and replays stay closed while it runs.
    pub fn check_ended(&self, number: u32, now: Millis) -> Result<(), Failure> {
        match self.running(now) {
            Some((running, _)) if running == number => {
                Err(Failure::new(Cause::Forbidden, "room_round_running"))
            }
            _ => Ok(()),
        }
    }

    /// Does nothing while a round runs, so that a second press starts no second round.
    pub fn start(&mut self, dealt: Dealt, is_rematch: bool, now: Millis) -> Result<(), Failure> {
        if self.running(now).is_some() {
            return Ok(());
        }
        if self.rounds.len() >= MAX_ROUNDS {
            return Err(Failure::new(Cause::Conflict, "room_rounds").with("limit", MAX_ROUNDS));
        }
        if is_rematch {
            self.earlier_rounds = self.rounds.len();
        }
        let starts_at = now + COUNTDOWN;
        self.rounds.push(Round {
            dealt,
            starts_at,
            ends_at: starts_at + Millis::from(self.minutes) * 60_000,
        });
        Ok(())
    }

    pub fn end(&mut self, number: u32, at: Millis) {
        if let Some(round) = number
            .checked_sub(1)
            .and_then(|index| self.rounds.get_mut(index as usize))
        {
            round.ends_at = round.ends_at.min(at);
        }
    }

    /// The store refuses a second run with this id, so each player has one attempt.
    pub fn run_id(&self, round: u32, player: &str) -> String {
        ids::id_from(ids::hash(ids::hash(format!(
            "{} {round} {player}",
            self.key
        ))))
    }
}

impl Member {
    pub fn attempt(&self, round: u32) -> Option<Attempt> {
        self.attempts.get(&round).copied()
    }

    pub fn is_done(&self, round: u32) -> bool {
        self.attempt(round).is_some_and(|attempt| attempt.is_over)
    }

    /// An attempt that is over stays as it ended.
    pub fn report(&mut self, round: u32, attempt: Attempt) {
        if !self.is_done(round) {
            self.attempts.insert(round, attempt);
        }
    }
}

impl Room {
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.removed)
    }

    pub fn member(&self, player: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// Whether the player has been let in before, and so is not guessing at codes.
    pub fn knows(&self, player: &str) -> bool {
        self.owner == player || self.member(player).is_some()
    }

    pub fn check_visitor(&self, player: Option<&str>) -> Result<(), Failure> {
        match player.and_then(|player| self.member(player)) {
            _ if player == Some(&self.owner) => Ok(()),
            Some(member) if member.removed => Err(Failure::new(Cause::Forbidden, "room_removed")),
            None if self.head.locked => Err(Failure::new(Cause::Forbidden, "room_locked")),
            Some(_) | None => Ok(()),
        }
    }

    pub fn check_owner(&self, player: &str) -> Result<(), Failure> {
        (self.owner == player)
            .then_some(())
            .ok_or(Failure::new(Cause::Forbidden, "room_not_owner"))
    }

    /// The member that a player would become. `None` if they are one.
    pub fn newcomer(&self, player: &str, nickname: &str) -> Result<Option<Member>, Failure> {
        self.check_visitor(Some(player))?;
        let member = self.member(player);
        let seat = member.map_or(
            self.members.last().map_or(0, |last| last.seat) + 1,
            |member| member.seat,
        );
        match member {
            Some(member) if !member.removed => Ok(None),
            _ if self.present().count() >= MAX_MEMBERS || seat > MAX_SEATS => {
                Err(Failure::new(Cause::Conflict, "room_full").with("limit", MAX_MEMBERS))
            }
            // An owner who stopped playing may play again.
            Some(member) => Ok(Some(Member {
                removed: false,
                ..member.clone()
            })),
            None => Ok(Some(Member {
                seat,
                player: player.into(),
                nickname: nickname.into(),
                removed: false,
                attempts: BTreeMap::new(),
            })),
        }
    }

    /// The running round and the moment at which it ends, once nobody is left to wait for.
    pub fn all_done(&self, now: Millis) -> Option<(u32, Millis)> {
        let (number, round) = self.head.running(now)?;
        let ended = |member: &Member| {
            member
                .attempt(number)
                .filter(|it| it.is_over)
                .map(|it| it.finished_ms.unwrap_or(0))
        };
        let slowest = self
            .present()
            .map(ended)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max()?;
        // Another node's clock may be a little ahead.
        Some((number, now.max(round.starts_at + slowest)))
    }
}
