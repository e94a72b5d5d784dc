//! The order of a ranking.

use crate::Outcome;

/// Text that sorts as runs rank: the higher score, then the earlier finish, then the id.
pub fn place(run: &str, outcome: &Outcome) -> String {
    let shortfall = u32::MAX - outcome.score;
    let finish = outcome.finished_at.abs_diff(i64::MIN);
    format!("{shortfall:08x}{finish:016x}{run}")
}
