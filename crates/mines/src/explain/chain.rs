//! Cuts a run of deductions down to those that one cell needs.

use super::Deduction;
use crate::solve::{Knowledge, Rule};

/// A part of `rules` that still decides `cell`, and from which no rule can be dropped.
///
/// The rules that remain are worked again, so each deduction is true to what the ones before it
/// have shown, and leans on nothing that was cut.
pub(super) fn shortest(knowledge: &Knowledge, rules: &[Rule], cell: usize) -> Vec<Deduction> {
    let mut kept = rules.to_vec();
    // Most rules have nothing to do with the cell, so try dropping long runs first.
    let mut run = kept.len().div_ceil(2).max(1);
    loop {
        let (mut end, before) = (kept.len(), kept.len());
        while end > 0 {
            let start = end.saturating_sub(run);
            let fewer = [&kept[..start], &kept[end..]].concat();
            if replay(knowledge, &fewer, cell).is_some() {
                kept = fewer;
            }
            end = start;
        }
        if run == 1 && kept.len() == before {
            return replay(knowledge, &kept, cell).unwrap_or_default();
        }
        run = run.div_ceil(2);
    }
}

/// `None` unless the rules decide the cell.
fn replay(knowledge: &Knowledge, rules: &[Rule], cell: usize) -> Option<Vec<Deduction>> {
    let mut knowledge = knowledge.clone();
    let mut findings = Vec::new();
    for &rule in rules {
        if let Ok(Some(finding)) = rule.try_on(&knowledge) {
            finding.teach(&mut knowledge);
            findings.push((rule.level(), finding));
        }
        if !knowledge.is_unknown(cell) {
            return Some(
                findings
                    .iter()
                    .map(|(level, finding)| finding.to_deduction(knowledge.frame, *level))
                    .collect(),
            );
        }
    }
    None
}
