//! What the people in a room are told of it. None of it comes from the puzzle.

use serde::Serialize;
use treadlight_mines::run::Millis;
use utoipa::ToSchema;

use super::{
    Game, Head, Member, Naming, Pace, Room, RoomClock,
    results::{Finishers, total},
};

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoomState {
    Waiting,
    /// From the start of the countdown until the results are stored.
    Running,
    Ended,
}

/// Times are Unix milliseconds on the server's clock.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomInfo {
    pub code: String,
    pub title: String,
    pub state: RoomState,
    pub pace: Pace,
    pub names: Naming,
    /// Of the latest round, or else of the first.
    pub game: Game,
    /// The latest round's number in routes. It is 0 before the first.
    pub round: u32,
    /// The same, counted from the last rematch.
    pub round_of_match: u32,
    /// One more than there have been rematches.
    pub matches: u32,
    /// The game of each puzzle of homework. The last of them is `round`.
    pub puzzles: Vec<Game>,
    pub starts_at: Option<i64>,
    /// For homework, when it closes.
    pub ends_at: Option<i64>,
    /// The time that the latest round allows, if it has a clock.
    pub limit_ms: Option<i64>,
    /// Clocks stand still until then, for an outage.
    pub stopped_until: Option<i64>,
    /// These two apply from the next start.
    pub minutes: u32,
    pub clock: bool,
    pub locked: bool,
    pub expires_at: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Seated,
    Left,
    Removed,
    /// Its player has deleted their data.
    Deleted,
}

/// One seat in one round.
#[derive(Clone, Default, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(as = RoomTurn)]
pub struct Turn {
    /// From 1, among those who reached the goal against a clock.
    pub place: Option<u32>,
    pub time_ms: Option<i64>,
    /// Above 0 once the goal is reached.
    pub points: u32,
    /// In tenths.
    pub progress: u8,
    /// Whether the seat has been sent the puzzle.
    pub begun: bool,
    /// Whether it has nothing left to play in the round.
    pub done: bool,
    /// When its own clock runs out, in homework.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ends_at: Option<i64>,
    /// The path of its replay, once the round has ended.
    pub replay: Option<String>,
}

/// One seat, with its turn in the latest round.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(as = RoomStanding)]
pub struct Standing {
    pub seat: u32,
    /// No two are alike. A seat that has lost its name has `#` and its number.
    pub nickname: String,
    pub presence: Presence,
    #[serde(flatten)]
    pub turn: Turn,
    /// Its turn at each puzzle of homework.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub turns: Option<Vec<Turn>>,
    /// In homework, an earlier seat that played on the same device.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub shares_with: Option<u32>,
    /// Its points since the last rematch.
    pub total: u32,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedSeat {
    pub seat: u32,
    pub nickname: String,
    pub left: bool,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Viewer {
    pub seat: Option<u32>,
    pub is_owner: bool,
    /// The seats that this device has left, and may return to.
    pub earlier: Vec<NamedSeat>,
    /// For the owner, who can undo a removal.
    pub removed: Vec<NamedSeat>,
}

/// A whole room, or what has changed in it.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomNews {
    #[serde(flatten)]
    pub info: RoomInfo,
    pub you: Viewer,
    /// The server's time.
    pub now: i64,
    pub players: Vec<Standing>,
    /// The seats that are no longer listed.
    pub gone: Vec<u32>,
    /// What can be picked from the class list. It is left out unless it is news.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub free_names: Option<Vec<String>>,
}

/// A room in a player's list of them.
#[derive(Serialize, ToSchema)]
#[schema(as = RoomListing)]
pub struct Listing {
    pub code: String,
    pub title: String,
    pub pace: Pace,
    pub is_owner: bool,
    /// How many it has had.
    pub rounds: u32,
    pub made_at: i64,
    /// When homework ends.
    pub closes_at: i64,
    pub expires_at: i64,
}

impl Listing {
    pub fn of(code: String, head: &Head, is_owner: bool) -> Self {
        let last = head.rounds().last().and_then(|(_, round)| round.ends_at);
        Self {
            code,
            title: head.title.clone(),
            pace: head.pace,
            is_owner,
            rounds: head.rounds().count() as u32,
            made_at: head.made_at,
            closes_at: (last.filter(|_| head.pace == Pace::Own)).unwrap_or(head.closes_at),
            expires_at: head.expires_at(),
        }
    }
}

/// What is the same for everybody.
#[derive(Clone, PartialEq)]
pub struct RoomView {
    pub info: RoomInfo,
    pub players: Vec<Standing>,
    free_names: Vec<String>,
    /// The seats that are removed or left, of which only some are told. A change in them is news too.
    aside: Vec<(NamedSeat, bool)>,
}

fn named(member: &Member) -> Option<NamedSeat> {
    member.holder.as_ref().map(|holder| NamedSeat {
        seat: member.seat,
        nickname: holder.name(),
        left: holder.left,
    })
}

impl Room {
    pub fn viewer(&self, player: Option<&str>) -> Viewer {
        let is_owner = player == Some(&self.owner);
        let those = |is_among: &dyn Fn(&Member) -> bool| {
            Vec::from_iter(
                self.members
                    .iter()
                    .filter(|it| is_among(it))
                    .filter_map(named),
            )
        };
        Viewer {
            seat: player.and_then(|it| self.member(it)).map(|it| it.seat),
            is_owner,
            earlier: those(&|it| {
                player.is_some_and(|player| it.is_of(player))
                    && it.player().is_none()
                    && !it.is_removed()
                    && (self.head.locked || !it.attempts.is_empty())
            }),
            removed: those(&|it| is_owner && it.is_removed()),
        }
    }

    pub fn view(&self, clock: &RoomClock) -> RoomView {
        let (head, members) = (&self.head, self.listed());
        let mut matches = head.matches();
        let (match_count, numbers) = (matches.len(), matches.pop().unwrap_or_default());
        let rounds = Vec::from_iter(numbers.iter().map(|&number| self.finishers(number)));
        let (current, is_homework) = (head.current(), head.pace == Pace::Own);
        let latest = current.last().map(|&(_, round)| round);
        let mut names = self.names(&members);
        let standing = |member: &&Member| {
            let turns = rounds[rounds.len().saturating_sub(current.len())..].iter();
            let turns = Vec::from_iter(turns.map(|round| self.turn_in(round, member, clock)));
            let shares = |other: &&&Member| {
                other.seat < member.seat
                    && !other.attempts.is_empty()
                    && (member.holder.as_ref()).is_some_and(|it| other.is_of(&it.player))
            };
            Standing {
                seat: member.seat,
                nickname: names.remove(&member.seat).unwrap_or_default(),
                presence: match &member.holder {
                    None => Presence::Deleted,
                    Some(holder) if holder.removed => Presence::Removed,
                    Some(holder) if holder.left => Presence::Left,
                    Some(_) => Presence::Seated,
                },
                turn: turns.last().cloned().unwrap_or_default(),
                turns: is_homework.then_some(turns),
                shares_with: (is_homework.then(|| members.iter().find(shares)).flatten())
                    .map(|other| other.seat),
                total: total(&rounds, member),
            }
        };
        let players = members.iter().map(standing).collect();
        let games = current.iter().map(|(_, round)| round.game());
        let info = RoomInfo {
            code: self.code.clone(),
            title: head.title.clone(),
            state: match latest {
                None => RoomState::Waiting,
                Some(_) if head.is_running() => RoomState::Running,
                Some(_) => RoomState::Ended,
            },
            pace: head.pace,
            names: head.naming,
            game: latest.map_or(head.next_puzzles()[0].game, |round| round.game()),
            round: numbers.last().copied().unwrap_or(0),
            round_of_match: numbers.len() as u32,
            matches: match_count as u32,
            puzzles: games.filter(|_| is_homework).collect(),
            starts_at: latest.map(|round| round.starts_at),
            ends_at: (latest.map(|round| round.end(clock)))
                .or(is_homework.then_some(head.closes_at)),
            limit_ms: latest.map_or(head.limit(), |round| round.limit),
            stopped_until: clock.stopped_until().filter(|_| head.is_running()),
            minutes: head.minutes,
            clock: head.has_clock,
            locked: head.locked,
            expires_at: head.expires_at(),
        };
        let aside = self.members.iter().filter(|it| it.player().is_none());
        RoomView {
            info,
            players,
            free_names: match head.naming == Naming::List && !head.locked {
                true => self.free_names(),
                false => Vec::new(),
            },
            aside: Vec::from_iter(aside.filter_map(|it| Some((named(it)?, it.is_removed())))),
        }
    }

    fn turn_in(&self, finishers: &Finishers, member: &Member, clock: &RoomClock) -> Turn {
        let (number, score) = (finishers.number, finishers.of(member));
        let Some(round) = self.head.round(number) else {
            return Turn::default();
        };
        let attempt = member.attempt(number);
        let (place, time_ms) = score.and_then(|score| score.placed).unzip();
        let deadline = self.deadline(number, member, clock);
        let has_own_clock = self.head.pace == Pace::Own && round.limit.is_some();
        let is_kept = member.holder.is_some() && !member.is_removed() && round.has_ended();
        let replay = (is_kept && attempt.is_some()).then(|| match round.game() {
            Game::Mines => format!("/replays/{}", self.run_id(number, member)),
            Game::Maze => format!(
                "/r/{}/replay?round={number}&seat={}",
                self.code, member.seat
            ),
        });
        Turn {
            place,
            time_ms,
            points: score.map_or(0, |score| score.points),
            progress: score.map_or(attempt.unwrap_or_default().progress, |_| 10),
            begun: attempt.is_some(),
            done: !round.is_open()
                || attempt.is_some_and(|it| it.is_over)
                || deadline.is_some_and(|deadline| clock.now >= deadline)
                || self.sits_out(number, member),
            ends_at: deadline.filter(|_| has_own_clock && attempt.is_some_and(|it| !it.is_over)),
            replay,
        }
    }
}

impl RoomView {
    /// Only the members who differ from `before`, so that each change is sent to each player once.
    pub fn news(&self, before: Option<&Self>, you: Viewer, now: Millis) -> RoomNews {
        let has_new_names = before.is_none_or(|before| before.free_names != self.free_names);
        let before = before.map_or(&[][..], |before| &before.players);
        let find =
            |players: &[Standing], seat| players.binary_search_by_key(&seat, |it| it.seat).ok();
        let is_new =
            |it: &&Standing| find(before, it.seat).is_none_or(|index| before[index] != **it);
        RoomNews {
            info: self.info.clone(),
            you,
            now,
            players: self.players.iter().filter(is_new).cloned().collect(),
            gone: before
                .iter()
                .map(|it| it.seat)
                .filter(|&seat| find(&self.players, seat).is_none())
                .collect(),
            free_names: has_new_names.then(|| self.free_names.clone()),
        }
    }
}
