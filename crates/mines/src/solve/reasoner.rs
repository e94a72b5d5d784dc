//! The solver that reasons like a person: always the easiest step there is.

use super::knowledge::Knowledge;
use super::rule::{Clash, Finding, Rule};
use crate::Level;
use crate::shape::EVER_COUNTED;
use crate::stencil::Stencil;

type Found = Result<Option<(Rule, Finding)>, Clash>;

pub(crate) struct Reasoner {
    pub knowledge: Knowledge,
    /// How far through the knowledge's changes levels 1 and 2 have looked.
    read_alone: usize,
    read_together: usize,
}

impl Reasoner {
    pub fn new(knowledge: Knowledge) -> Self {
        Self {
            knowledge,
            read_alone: 0,
            read_together: 0,
        }
    }

    /// Takes the easiest step up to `level`. Hints that clash, which no real board shows, give none.
    pub fn step(&mut self, level: Level) -> Option<(Rule, Finding)> {
        let (rule, finding) = self.find(level).ok()??;
        finding.teach(&mut self.knowledge);
        Some((rule, finding))
    }

    pub fn find(&mut self, level: Level) -> Found {
        let knowledge = &self.knowledge;
        let mut found = read_on(knowledge, &mut self.read_alone, |at| {
            first_of(knowledge, [Rule::Single(at)])
        })?;
        if found.is_none() && level >= Level::Two {
            found = read_on(knowledge, &mut self.read_together, |at| {
                together(knowledge, at)
            })?;
        }
        if found.is_none() && level == Level::Three {
            let suppositions = knowledge
                .frontier()
                .into_iter()
                .flat_map(|cell| [true, false].map(|mined| Rule::Suppose(cell, mined)));
            found = first_of(
                knowledge,
                [Rule::Total, Rule::Promise].into_iter().chain(suppositions),
            )?;
        }
        Ok(found)
    }
}

/// Tries each changed clue in turn, and stays on the one that yields, as it may yield again.
fn read_on(knowledge: &Knowledge, read: &mut usize, attempt: impl Fn(usize) -> Found) -> Found {
    while let Some(&at) = knowledge.changes.get(*read) {
        if knowledge.clues[at]
            .as_ref()
            .is_some_and(|clue| clue.latest as usize == *read)
            && let Some(found) = attempt(at)?
        {
            return Ok(Some(found));
        }
        *read += 1;
    }
    Ok(None)
}

fn first_of(knowledge: &Knowledge, rules: impl IntoIterator<Item = Rule>) -> Found {
    for rule in rules {
        if let Some(finding) = rule.try_on(knowledge)? {
            return Ok(Some((rule, finding)));
        }
    }
    Ok(None)
}

/// Every rule of level 2 in which the clue `at` has a part.
fn together(knowledge: &Knowledge, at: usize) -> Found {
    let pairs = partners(knowledge, at)
        .into_iter()
        .flat_map(|other| [Rule::Pair(at, other), Rule::Pair(other, at)]);
    let comparisons = EVER_COUNTED.offsets().filter_map(|(dx, dy)| {
        let hint = knowledge.frame.shift(at, (-dx, -dy));
        let clue = knowledge.clues[hint].as_ref()?;
        (clue.shows.compares()
            && clue
                .stencil
                .with(Stencil::CENTRE)
                .meets(Stencil::at(dx, dy)))
        .then_some(Rule::Compare(hint))
    });
    first_of(knowledge, pairs.chain(comparisons))
}

/// The numbers and parities that share an unknown cell with the one `at`.
fn partners(knowledge: &Knowledge, at: usize) -> Vec<usize> {
    let mut partners = Vec::new();
    let Some(clue) = knowledge.clues[at].filter(|clue| !clue.shows.compares()) else {
        return partners;
    };
    for cell in knowledge.frame.under(at, clue.open) {
        for (dx, dy) in EVER_COUNTED.offsets() {
            let other = knowledge.frame.shift(cell, (-dx, -dy));
            if let Some(clue) = &knowledge.clues[other]
                && clue.open.meets(Stencil::at(dx, dy))
                && !clue.shows.compares()
                && other != at
                && !partners.contains(&other)
            {
                partners.push(other);
            }
        }
    }
    partners
}
