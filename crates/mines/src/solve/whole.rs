//! Deductions of level 3: the mine total, the promise of a path, and following a supposition.

use super::knowledge::Knowledge;
use super::reasoner::Reasoner;
use super::rule::{Clash, Finding, Outcome};
use crate::Level;
use crate::explain::Reason;

/// How many deductions a supposition is followed for. More would prove more, but would no longer
/// be something that a person can hold in mind.
const SUPPOSED_STEPS: usize = 8;

/// A supposition is held against the mine total only once this few are left, as a person would.
const COUNTED_MINES: i64 = 12;

pub(super) fn total(knowledge: &Knowledge) -> Outcome {
    let Some(left) = knowledge.mines_left else {
        return Ok(None);
    };
    let unknown: Vec<usize> = knowledge.unknown().collect();
    if let Some(mined) = settles(left, &unknown)? {
        return Ok(Some(Finding {
            reason: Reason::Total { mined },
            hints: Vec::new(),
            cells: unknown,
            mined,
        }));
    }

    // Numbers that share no unknown cell add up, and the total says what is left for the rest.
    let mut numbers: Vec<_> = knowledge
        .visible()
        .filter(|(_, clue)| clue.number().is_some() && !clue.open.is_empty())
        .collect();
    numbers.sort_by_key(|(_, clue)| std::cmp::Reverse(clue.open.len()));
    let mut counted = vec![false; knowledge.frame.len()];
    let (mut hints, mut held) = (Vec::new(), 0);
    for (at, clue) in numbers {
        let cells = knowledge.frame.under(at, clue.open);
        if !clue.missing().is_empty() && cells.clone().all(|cell| !counted[cell]) {
            cells.for_each(|cell| counted[cell] = true);
            hints.push(at);
            held += clue.missing().least();
        }
    }
    let rest: Vec<usize> = unknown.into_iter().filter(|&cell| !counted[cell]).collect();
    let settled = settles(left - i64::from(held), &rest).map_err(|_| Clash(hints.clone()))?;
    let reason = |mined| Reason::TotalBesideHints {
        left: left as u32,
        held,
        mined,
    };
    Ok(settled.map(|mined| Finding {
        reason: reason(mined),
        hints,
        cells: rest,
        mined,
    }))
}

fn settles(mines: i64, cells: &[usize]) -> Result<Option<bool>, Clash> {
    let room = cells.len() as i64;
    if !(0..=room).contains(&mines) {
        return Err(Clash(Vec::new()));
    }
    Ok((room > 0 && (mines == 0 || mines == room)).then_some(mines > 0))
}

/// The unknown cells that every possible path passes through.
pub(super) fn promise(knowledge: &Knowledge) -> Option<Finding> {
    let path = some_path(knowledge)?;
    let mut place = vec![None; knowledge.frame.len()];
    path.iter()
        .enumerate()
        .for_each(|(index, &cell)| place[cell] = Some(index));

    // Go along one path, noting how far ahead any detour from the cells so far rejoins it. A cell
    // that no detour jumps over cannot be avoided.
    let mut explored = vec![false; knowledge.frame.len()];
    let (mut cells, mut farthest) = (Vec::new(), 0);
    for (index, &on_path) in path.iter().enumerate() {
        if farthest <= index && knowledge.is_unknown(on_path) {
            cells.push(on_path);
        }
        let mut pending = vec![on_path];
        while let Some(cell) = pending.pop() {
            for side in knowledge.frame.sides(cell) {
                if let Some(rejoins) = place[side] {
                    farthest = farthest.max(rejoins);
                } else if knowledge.may_be_safe(side)
                    && !std::mem::replace(&mut explored[side], true)
                {
                    pending.push(side);
                }
            }
        }
    }
    (!cells.is_empty()).then(|| Finding {
        reason: Reason::Promise,
        hints: Vec::new(),
        cells,
        mined: false,
    })
}

/// A path between the promised ends that meets no known mine.
fn some_path(knowledge: &Knowledge) -> Option<Vec<usize>> {
    let [start, goal] = knowledge.promise?;
    let flood = knowledge
        .frame
        .flood(goal, None, |cell| knowledge.may_be_safe(cell));
    let nearer = |&cell: &usize| {
        let steps = flood.steps(cell)?.checked_sub(1)?;
        knowledge
            .frame
            .sides(cell)
            .into_iter()
            .find(|&side| flood.steps(side) == Some(steps))
    };
    flood
        .reached(start)
        .then(|| std::iter::successors(Some(start), nearer).collect())
}

/// Supposes that `cell` is as `supposed` says. If that ends badly, it is the opposite.
pub(super) fn suppose(knowledge: &Knowledge, cell: usize, supposed: bool) -> Option<Finding> {
    if !knowledge.is_unknown(cell) {
        return None;
    }
    let mut trial = Reasoner::new(knowledge.fork());
    trial.knowledge.decide(cell, supposed);
    let mut steps = Vec::new();
    let clash = loop {
        match trial.find(Level::Two) {
            Ok(Some((_, finding))) if steps.len() < SUPPOSED_STEPS => {
                finding.teach(&mut trial.knowledge);
                steps.push(finding);
            }
            Ok(_) => break None,
            Err(clash) => break Some(clash),
        }
    };

    let mined = !supposed;
    let is_endgame = knowledge
        .mines_left
        .is_some_and(|left| left <= COUNTED_MINES);
    let laid_mines = supposed || steps.iter().any(|step| step.mined);
    let every_hint = || steps.iter().flat_map(|step| step.hints.iter().copied());
    let (reason, mut hints): (_, Vec<usize>) = if let Some(Clash(hints)) = clash {
        (
            Reason::SupposeClash { mined },
            hints_behind(knowledge, hints, &steps),
        )
    } else if is_endgame && let Err(Clash(hints)) = total(&trial.knowledge) {
        (
            Reason::SupposeTotal { mined },
            every_hint().chain(hints).collect(),
        )
    } else if knowledge.promise.is_some() && laid_mines && some_path(&trial.knowledge).is_none() {
        (Reason::SupposeBlocked { mined }, every_hint().collect())
    } else {
        return None;
    };
    hints.sort_unstable();
    hints.dedup();
    Some(Finding {
        reason,
        hints,
        cells: vec![cell],
        mined,
    })
}

/// The hints of a clash, and of the steps that led to it.
fn hints_behind(knowledge: &Knowledge, mut hints: Vec<usize>, steps: &[Finding]) -> Vec<usize> {
    for step in steps.iter().rev() {
        let counted = |&at: &usize| {
            let mut cells = knowledge.clues[at]
                .iter()
                .flat_map(|clue| knowledge.frame.under(at, clue.open));
            cells.any(|cell| step.cells.contains(&cell))
        };
        if hints.iter().any(counted) {
            hints.extend(&step.hints);
        }
    }
    hints
}
