//! Why a deduction holds.

use std::fmt;

use super::sentences::SENTENCES;
use crate::Shows;

/// Why a deduction holds. It prints as an English sentence, written for a board on which the
/// deduction's hints are lit and its cells are marked.
///
/// In every variant, `mined` says whether the cells decided are mines or safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Reason {
    /// The cell is known to be safe, but has not been stood on.
    Unvisited,
    /// The cell is the goal.
    Goal,
    /// The number `count` has all its mines, or needs all its cells.
    Number { count: u32, mined: bool },
    /// An odd or even hint has `found` mines and one unknown cell.
    Parity { odd: bool, found: u32, mined: bool },
    /// The number `count` lacks `missing` mines, and the number `other` bounds the cells they share.
    Overlap {
        count: u32,
        other: u32,
        missing: u32,
        mined: bool,
    },
    /// Two hints, one or both odd or even, differ by one unknown cell.
    ParityDifference { mined: bool },
    /// Two hints, one or both odd or even, overlap in some other way.
    ParityOverlap { mined: bool },
    /// A hint that shows `sign` must count `count`, going by its others.
    Compared {
        sign: Shows,
        count: u32,
        mined: bool,
    },
    /// One of a comparing hint's others must count `count`.
    Bounded { count: u32, mined: bool },
    /// A comparing hint and one of its others can only just keep their order.
    Outcount { mined: bool },
    /// The mine total is used up, or needs every unknown cell.
    Total { mined: bool },
    /// Of the `left` mines not yet found, hints that do not overlap hold `held`.
    TotalBesideHints { left: u32, held: u32, mined: bool },
    /// Every possible path passes through the cells.
    Promise,
    /// The opposite leads to a hint that cannot be met.
    SupposeClash { mined: bool },
    /// The opposite leads to the wrong mine total.
    SupposeTotal { mined: bool },
    /// The opposite leaves no path.
    SupposeBlocked { mined: bool },
    /// Only the exact solver can show it.
    Exhaustion { mined: bool },
    /// Ends a supposition: the hints cannot all be true.
    BrokenHints,
    /// Ends a supposition: the mine total cannot be met.
    BrokenTotal,
    /// Ends a supposition: no path is left.
    BrokenPromise,
}

impl Reason {
    /// Every key, with its English sentence. `{name}` stands for the value of that name.
    pub fn catalogue() -> impl Iterator<Item = (&'static str, &'static str)> {
        SENTENCES.iter().copied()
    }

    /// The name of the sentence, such as `"proof.number_safe"`.
    pub fn key(&self) -> &'static str {
        macro_rules! either {
            ($name:literal, $mined:expr) => {
                if $mined {
                    concat!("proof.", $name, "_mines")
                } else {
                    concat!("proof.", $name, "_safe")
                }
            };
        }
        match *self {
            Self::Unvisited => "proof.unvisited",
            Self::Goal => "proof.goal",
            Self::Number { count: 0, .. } => "proof.zero",
            Self::Number { mined, .. } => either!("number", mined),
            Self::Parity {
                odd: true, mined, ..
            } => either!("odd", mined),
            Self::Parity { mined, .. } => either!("even", mined),
            Self::Overlap { mined, .. } => either!("overlap", mined),
            Self::ParityDifference { mined } => either!("difference", mined),
            Self::ParityOverlap { mined } => either!("parity_overlap", mined),
            Self::Compared { sign, mined, .. } => match sign {
                Shows::Highest => "proof.highest_mines",
                Shows::High => either!("high", mined),
                Shows::Low => either!("low", mined),
                Shows::Lowest => "proof.lowest_safe",
                _ => either!("sum", mined),
            },
            Self::Bounded { mined, .. } => either!("bounded", mined),
            Self::Outcount { mined } => either!("outcount", mined),
            Self::Total { mined } => either!("total", mined),
            Self::TotalBesideHints { mined, .. } => either!("total_hints", mined),
            Self::Promise => "proof.promise",
            Self::SupposeClash { mined } => either!("clash", mined),
            Self::SupposeTotal { mined } => either!("miscount", mined),
            Self::SupposeBlocked { mined } => either!("blocked", mined),
            Self::Exhaustion { mined } => either!("exhaustion", mined),
            Self::BrokenHints => "proof.broken_hints",
            Self::BrokenTotal => "proof.broken_total",
            Self::BrokenPromise => "proof.broken_promise",
        }
    }

    /// The numbers that the sentence may mention, by name.
    pub fn values(&self) -> Vec<(&'static str, u32)> {
        match *self {
            Self::Number { count, .. }
            | Self::Compared { count, .. }
            | Self::Bounded { count, .. } => vec![("count", count)],
            Self::Parity { found, .. } => vec![("found", found)],
            Self::Overlap {
                count,
                other,
                missing,
                ..
            } => vec![("count", count), ("other", other), ("missing", missing)],
            Self::TotalBesideHints { left, held, .. } => vec![("left", left), ("held", held)],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = Self::catalogue()
            .find(|entry| entry.0 == self.key())
            .map_or(self.key(), |entry| entry.1);
        let fill = |text: String, (name, value): (&str, u32)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        out.write_str(&self.values().into_iter().fold(sentence.to_owned(), fill))
    }
}
