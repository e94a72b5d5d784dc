//! How much a wrong branch looks like the way on.

use super::floor::{Cell, Floor};

/// How many cells ahead solvers compare two ways, and how many of them do. People differ, so a
/// decoy is judged by all of these, each by a straight line and by rows and columns.
const LOOKS: [(usize, i64); 5] = [(1, 4), (2, 1), (3, 2), (5, 2), (8, 1)];
/// The lure of a branch that every one of them takes.
pub(super) const CERTAIN: i64 = 20;

/// For a solver who heads for the start, and for one who heads for the goal. `lead` is the first
/// cells of a branch that leaves the solution at `fork`.
pub(super) fn lures(floor: &Floor, solution: &[Cell], fork: usize, lead: &[Cell]) -> [i64; 2] {
    let last = solution.len() - 1;
    [0, last].map(|end| {
        let target = floor.spot(solution[end]);
        let votes = LOOKS.iter().map(|&(ahead, weight)| {
            let place = match end {
                0 => fork.saturating_sub(ahead),
                _ => last.min(fork + ahead),
            };
            let right = floor.spot(solution[place]);
            let wrong = floor.spot(lead[ahead.min(lead.len()) - 1]);
            // A tie misleads only the unlucky, so it does not count.
            let by_line = wrong.squared_to(target) < right.squared_to(target);
            let by_blocks = wrong.blocks_to(target) < right.blocks_to(target);
            weight * (i64::from(by_line) + i64::from(by_blocks))
        });
        votes.sum::<i64>()
    })
}
