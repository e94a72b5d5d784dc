//! Deductions from a comparing hint and its others.

use super::counts::Counts;
use super::knowledge::{Clue, Knowledge};
use super::rule::{Clash, Finding, Outcome};
use crate::Shows;
use crate::explain::Reason;
use crate::frame::Frame;

type Placed = (usize, Clue);

pub(super) fn compare(knowledge: &Knowledge, at: usize) -> Outcome {
    let (Some(clue), Some(others)) = (knowledge.clues[at], knowledge.others(at)) else {
        return Ok(None);
    };
    let frame = knowledge.frame;
    let all_hints = || {
        [at].into_iter()
            .chain(others.iter().map(|other| other.0))
            .collect()
    };
    let theirs = others.iter().map(|other| other.1.counts());
    if theirs.clone().any(Counts::is_empty) {
        return Err(Clash(all_hints()));
    }
    let own = clue.counts() & allowed(clue.shows, theirs);
    if own.is_empty() {
        return Err(Clash(all_hints()));
    }
    if let Some(mined) = own.minus(clue.found.into()).settles(clue.open.len()) {
        let reason = Reason::Compared {
            sign: clue.shows,
            count: own.least(),
            mined,
        };
        return Ok(Some(Finding::around(
            frame,
            (at, clue.open),
            mined,
            reason,
            all_hints(),
        )));
    }

    let (is_upper, gap) = match clue.shows {
        Shows::Highest => (true, 1),
        Shows::High => (true, 0),
        Shows::Low => (false, 0),
        Shows::Lowest => (false, 1),
        _ => return Ok(None),
    };
    for &(other_at, other) in &others {
        let room = if is_upper {
            Counts::below(own.most() + 1 - gap)
        } else {
            Counts::at_least(own.least() + gap)
        };
        let counts = other.counts() & room;
        if let Some(mined) = counts.minus(other.found.into()).settles(other.open.len()) {
            let reason = Reason::Bounded {
                count: counts.least(),
                mined,
            };
            return Ok(Some(Finding::around(
                frame,
                (other_at, other.open),
                mined,
                reason,
                all_hints(),
            )));
        }
        let (this, that) = ((at, clue), (other_at, other));
        let (upper, lower) = if is_upper { (this, that) } else { (that, this) };
        if let Some(finding) = outcount(frame, upper, lower, gap)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// What a comparing hint may count, given what each of its others may.
fn allowed(sign: Shows, others: impl Iterator<Item = Counts> + Clone) -> Counts {
    let some_other = others
        .clone()
        .fold(Counts::NONE, |all, counts| all | counts);
    let each = |room: fn(Counts) -> Counts| {
        others
            .clone()
            .fold(Counts::ANY, |all, counts| all & room(counts))
    };
    match sign {
        Shows::Highest => each(|other| Counts::at_least(other.least() + 1)),
        Shows::High => each(|other| Counts::at_least(other.least())) & some_other,
        Shows::Low if some_other.is_empty() => Counts::NONE,
        Shows::Low => {
            each(|other| Counts::below(other.most() + 1))
                & some_other
                & Counts::below(some_other.most())
        }
        Shows::Lowest => each(|other| Counts::below(other.most())),
        _ => others.fold(Counts::only(0), Counts::last_digits_with),
    }
}

/// `upper` must count at least `gap` more than `lower`. The cells they share cannot help it, so if
/// it can only just get there, its own cells are mined and the other's are safe.
fn outcount(frame: Frame, (at, upper): Placed, (lower_at, lower): Placed, gap: u32) -> Outcome {
    let only_upper = upper
        .open
        .without(lower.open.moved(frame.offset(at, lower_at)));
    let only_lower = lower
        .open
        .without(upper.open.moved(frame.offset(lower_at, at)));
    let (best, needed) = (
        u32::from(upper.found) + only_upper.len(),
        u32::from(lower.found) + gap,
    );
    if best < needed {
        return Err(Clash(vec![at, lower_at]));
    }
    let mined = !only_upper.is_empty();
    let cells = if mined {
        (at, only_upper)
    } else {
        (lower_at, only_lower)
    };
    let finding = || {
        Finding::around(
            frame,
            cells,
            mined,
            Reason::Outcount { mined },
            vec![at, lower_at],
        )
    };
    Ok((best == needed && !cells.1.is_empty()).then(finding))
}
