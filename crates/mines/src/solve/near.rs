//! Deductions from one hint, and from two that overlap.

use super::counts::Counts;
use super::knowledge::{Clue, Knowledge};
use super::rule::{Clash, Finding, Outcome};
use crate::Shows;
use crate::explain::Reason;

pub(super) fn single(knowledge: &Knowledge, at: usize) -> Outcome {
    let Some(clue) = &knowledge.clues[at] else {
        return Ok(None);
    };
    let missing = clue.missing();
    if missing.is_empty() {
        return Err(Clash(vec![at]));
    }
    Ok(missing.settles(clue.open.len()).map(|mined| {
        let reason = match clue.number() {
            Some(count) => Reason::Number { count, mined },
            None => Reason::Parity {
                odd: clue.shows == Shows::Odd,
                found: clue.found.into(),
                mined,
            },
        };
        Finding::around(knowledge.frame, (at, clue.open), mined, reason, vec![at])
    }))
}

pub(super) fn pair(knowledge: &Knowledge, at: usize, other_at: usize) -> Outcome {
    let (Some(first), Some(second)) = (&knowledge.clues[at], &knowledge.clues[other_at]) else {
        return Ok(None);
    };
    let shared = first
        .open
        .shared(second.open.moved(knowledge.frame.offset(at, other_at)));
    let own = first.open.without(shared);
    let own_room = Counts::below(own.len() + 1);
    let second_room = Counts::below(second.open.len() - shared.len() + 1);

    // Try every number of mines in the shared cells, and keep what both hints can live with.
    let (mut in_shared, mut in_own) = (Counts::NONE, Counts::NONE);
    let (first_missing, second_missing) = (first.missing(), second.missing());
    for count in 0..=shared.len() {
        let rest = first_missing.minus(count) & own_room;
        if !rest.is_empty() && !(second_missing.minus(count) & second_room).is_empty() {
            in_shared = in_shared | Counts::only(count);
            in_own = in_own | rest;
        }
    }
    if in_shared.is_empty() {
        return Err(Clash(vec![at, other_at]));
    }
    let (cells, mined, reason) = if let Some(mined) = in_own.settles(own.len()) {
        let differ_by_one = own.len() == 1 && second.open.len() == shared.len();
        (own, mined, pair_reason(first, second, differ_by_one, mined))
    } else if let Some(mined) = in_shared.settles(shared.len()) {
        (shared, mined, Reason::ParityOverlap { mined })
    } else {
        return Ok(None);
    };
    Ok(Some(Finding::around(
        knowledge.frame,
        (at, cells),
        mined,
        reason,
        vec![at, other_at],
    )))
}

fn pair_reason(first: &Clue, second: &Clue, differ_by_one: bool, mined: bool) -> Reason {
    match (first.number(), second.number()) {
        (Some(count), Some(other)) => {
            let missing = count - u32::from(first.found);
            Reason::Overlap {
                count,
                other,
                missing,
                mined,
            }
        }
        _ if differ_by_one => Reason::ParityDifference { mined },
        _ => Reason::ParityOverlap { mined },
    }
}
