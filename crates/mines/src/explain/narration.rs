//! A proof for reading: each hint has a letter, and each sentence the numbers that make it true.
//!
//! A sentence is a key and its values. The caller holds the words.

use super::{Deduction, Explanation, Reason};
use crate::solve::{Clue, CountSet, Knowledge};
use crate::stencil::Stencil;
use crate::{Pos, Shows, View};

/// One deduction in words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sentence {
    /// Names its wording, as [`Reason::key`] does.
    pub key: &'static str,
    /// `a` and `b` are the first two letters, and `count` decides between singular and plural.
    values: Vec<(&'static str, String)>,
    /// The hints that it rests on.
    pub hints: Vec<Pos>,
    /// One for each hint. A hint keeps its letter through the proof.
    pub letters: Vec<String>,
    /// The cells that it proves safe.
    pub safe: Vec<Pos>,
    /// The cells that it proves mined.
    pub mines: Vec<Pos>,
    /// For a supposition, what follows from it.
    pub steps: Vec<Sentence>,
}

/// Stands between the counts that a hint may have.
const OR: &str = "/";

impl Sentence {
    /// Its values, with a language's word between counts of which one is true.
    pub fn values_with(&self, or: &str) -> Vec<(&'static str, String)> {
        let worded = |(name, value): &(_, String)| (*name, value.replace(OR, or));
        self.values.iter().map(worded).collect()
    }
}

/// The sentences of a proof, which must be of this view.
pub fn narrate(view: &View, proof: &Explanation) -> Vec<Sentence> {
    let knowledge = Knowledge::of(view);
    knowledge.map_or(Vec::new(), |knowledge| {
        sentences(knowledge, &proof.deductions, &mut Vec::new())
    })
}

fn sentences(
    mut knowledge: Knowledge,
    deductions: &[Deduction],
    named: &mut Vec<Pos>,
) -> Vec<Sentence> {
    let (grid, mut told) = (knowledge.grid, Vec::new());
    for deduction in deductions {
        let mined = !deduction.mines.is_empty();
        let cells = Vec::from_iter(
            deduction
                .safe
                .iter()
                .chain(&deduction.mines)
                .map(|&pos| grid.index(pos)),
        );
        let mut steps = Vec::new();
        if !deduction.steps.is_empty() {
            let mut supposed = knowledge.fork();
            supposed.decide(cells[0], !mined);
            steps = sentences(supposed, &deduction.steps, named);
        }
        let letters = Vec::from_iter(deduction.hints.iter().map(|&pos| letter(pos, named)));
        let clue = |&pos: &Pos| Some((grid.index(pos), knowledge.clues[grid.index(pos)]?));
        let mut facts = Facts {
            knowledge: &knowledge,
            clues: deduction.hints.iter().filter_map(clue).collect(),
            letters: &letters,
            cells: &cells,
            values: Vec::new(),
        };
        let key = facts.key(deduction.reason);
        told.push(Sentence {
            key,
            values: facts.values,
            hints: deduction.hints.clone(),
            letters,
            safe: deduction.safe.clone(),
            mines: deduction.mines.clone(),
            steps,
        });
        cells.iter().for_each(|&cell| knowledge.decide(cell, mined));
    }
    told
}

/// A to Z in order of first use, and then A2 and so on.
fn letter(hint: Pos, named: &mut Vec<Pos>) -> String {
    let index = named
        .iter()
        .position(|&known| known == hint)
        .unwrap_or_else(|| {
            named.push(hint);
            named.len() - 1
        });
    let letter = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

/// Such as `2`, `1–3` or `0/2`.
fn listed(counts: CountSet) -> String {
    let all = Vec::from_iter((0..10).filter(|&count| counts.has(count)));
    match all[..] {
        [least, .., most] if (most - least) as usize + 1 == all.len() => format!("{least}–{most}"),
        _ => Vec::from_iter(all.iter().map(u32::to_string)).join(OR),
    }
}

/// What was known just before a deduction.
struct Facts<'a> {
    knowledge: &'a Knowledge,
    clues: Vec<(usize, Clue)>,
    letters: &'a [String],
    /// Those that it decides.
    cells: &'a [usize],
    values: Vec<(&'static str, String)>,
}

impl Facts<'_> {
    fn text(&mut self, name: &'static str, value: String) {
        self.values.push((name, value));
    }

    fn number(&mut self, name: &'static str, value: u32) {
        self.text(name, value.to_string());
    }

    fn key(&mut self, reason: Reason) -> &'static str {
        if let Some(&(_, first)) = self.clues.first() {
            self.text("a", self.letters[0].clone());
            self.text("all", self.letters.join(", "));
            self.text("shows", sign(first.shows));
            self.number("found", first.found.into());
        }
        if !matches!(reason, Reason::Bounded { .. })
            && let Some(second) = self.letters.get(1)
        {
            self.text("b", second.clone());
        }
        match reason {
            Reason::Number { count, mined } => self.number(
                "count",
                if mined {
                    self.cells.len() as u32
                } else {
                    count
                },
            ),
            Reason::Overlap { missing, mined, .. } => return self.overlap(missing, mined),
            Reason::ParityDifference { mined } | Reason::ParityOverlap { mined } => {
                return self.parity_pair(mined);
            }
            Reason::Compared { count, .. } => {
                self.number("value", count);
                self.others();
            }
            Reason::Bounded { count, .. } => self.bounded(count),
            Reason::Outcount { .. } => self.order(),
            Reason::Total { .. } | Reason::Promise => self.number("count", self.cells.len() as u32),
            Reason::TotalBesideHints { .. } => self.total(),
            Reason::BrokenHints => return self.broken_hints(),
            Reason::BrokenTotal => {
                self.total();
                return match self.knowledge.mines_left {
                    Some(..0) => "proof.broken_total_over",
                    _ if self.clues.is_empty() => "proof.broken_total_under",
                    _ => "proof.broken_total",
                };
            }
            Reason::Unvisited
            | Reason::Goal
            | Reason::Parity { .. }
            | Reason::SupposeClash { .. }
            | Reason::SupposeTotal { .. }
            | Reason::SupposeBlocked { .. }
            | Reason::Exhaustion { .. }
            | Reason::BrokenPromise => {}
        }
        reason.key()
    }

    /// The unknown cells that the first two hints share.
    fn shared(&self) -> Stencil {
        let [(at, first), (other_at, second)] = [self.clues[0], self.clues[1]];
        first
            .open
            .shared(second.open.moved(self.knowledge.grid.offset(at, other_at)))
    }

    /// How many mines each of the two allows in those cells.
    fn allowed(&mut self) -> [CountSet; 2] {
        let shared = self.shared().len();
        let allowed = [self.clues[0].1, self.clues[1].1].map(|clue| {
            let own_room = CountSet::below(clue.open.len() - shared + 1);
            let fits = |&count: &u32| !(clue.missing().minus(count) & own_room).is_empty();
            (0..=shared)
                .filter(fits)
                .fold(CountSet::NONE, |all, count| all | CountSet::only(count))
        });
        self.text("a_allows", listed(allowed[0]));
        self.text("b_allows", listed(allowed[1]));
        allowed
    }

    fn overlap(&mut self, lacks: u32, mined: bool) -> &'static str {
        let (other, own) = (self.clues[1].1, self.cells.len() as u32);
        let outside = other.open.len() - self.shared().len();
        self.number("lacks", lacks);
        self.text("b_lacks", listed(other.missing()));
        self.number("outside", outside);
        self.number("shared", lacks.saturating_sub(own));
        self.number("count", if mined { own } else { lacks });
        match (mined, outside) {
            (true, _) => "proof.overlap_mines",
            (false, 0) => "proof.inside_safe",
            (false, _) => "proof.overlap_safe",
        }
    }

    fn parity_pair(&mut self, mined: bool) -> &'static str {
        let [first, second] = self.allowed();
        self.text("both", listed(first & second));
        let decides_shared = self
            .knowledge
            .grid
            .under(self.clues[0].0, self.shared())
            .any(|cell| cell == self.cells[0]);
        match (decides_shared, mined) {
            (true, true) => "proof.shared_mines",
            (true, false) => "proof.shared_safe",
            (false, true) => "proof.parity_overlap_mines",
            (false, false) => "proof.parity_overlap_safe",
        }
    }

    /// What a comparing hint and each of its others may count.
    fn others(&mut self) {
        let each = |((_, clue), letter): (&(usize, Clue), &String)| {
            format!("{letter} = {}", listed(clue.counts()))
        };
        let others = Vec::from_iter(self.clues.iter().zip(self.letters).skip(1).map(each));
        self.text("others", others.join(", "));
        self.text("own", listed(self.clues[0].1.counts()));
    }

    fn bounded(&mut self, count: u32) {
        let is_decided = |&(at, clue): &(usize, Clue)| {
            self.knowledge
                .grid
                .under(at, clue.open)
                .eq(self.cells.iter().copied())
                && [0, clue.open.len()].contains(&count.wrapping_sub(clue.found.into()))
        };
        let index = 1 + self.clues[1..].iter().position(is_decided).unwrap_or(0);
        self.text("b", self.letters[index].clone());
        self.number("value", count);
        self.others();
    }

    /// A triangle puts the first hint over the second.
    fn order(&mut self) {
        let [(_, upper), (_, lower)] = [self.clues[0], self.clues[1]];
        let best = u32::from(upper.found) + upper.open.len() - self.shared().len();
        let is_strict = best + u32::from(self.cells.is_empty()) > u32::from(lower.found);
        self.text("relation", if is_strict { ">" } else { "≥" }.into());
        self.number("best", best);
        self.number("b_found", lower.found.into());
    }

    fn total(&mut self) {
        let sum =
            |part: fn(&Clue) -> u32| self.clues.iter().map(|(_, clue)| part(clue)).sum::<u32>();
        let (held, counted) = (
            sum(|clue| clue.missing().least()),
            sum(|clue| clue.open.len()),
        );
        self.number("left", self.knowledge.mines_left.unwrap_or(0).max(0) as u32);
        self.number("held", held);
        self.number("rest", self.knowledge.unknown().count() as u32 - counted);
        self.number("count", self.clues.len() as u32);
    }

    fn broken_hints(&mut self) -> &'static str {
        let (at, first) = self.clues[0];
        if self
            .knowledge
            .others(at)
            .is_some_and(|others| others.len() + 1 == self.clues.len())
        {
            self.others();
            return "proof.broken_sign";
        }
        self.number("most", u32::from(first.found) + first.open.len());
        match (self.clues.get(1), first.number()) {
            (None, Some(count)) if count < u32::from(first.found) => "proof.broken_over",
            (None, Some(_)) => "proof.broken_under",
            (None, None) if first.shows == Shows::Odd => "proof.broken_odd",
            (None, None) => "proof.broken_even",
            (Some((_, second)), _) if first.shows.compares() || second.shows.compares() => {
                self.order();
                "proof.broken_order"
            }
            (Some(_), _) => {
                self.allowed();
                "proof.broken_pair"
            }
        }
    }
}

fn sign(shows: Shows) -> String {
    match shows {
        Shows::Highest => "▲".into(),
        Shows::High => "△".into(),
        Shows::Low => "▽".into(),
        Shows::Lowest => "▼".into(),
        Shows::Sum => "+".into(),
        Shows::Count(_) | Shows::Odd | Shows::Even => shows.to_string(),
    }
}
