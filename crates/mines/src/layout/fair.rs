//! The `fair` layout: a scattered board, repaired until it can be cleared without a guess.

use super::{Judge, Stuck, Zone, finish, repair, scatter, walled};
use crate::field::{Field, Tile};
use crate::solve::{Budget, Walker};
use crate::{Board, GenerateError, Level, Random, Recipe};

/// The limit on one request, in cells solved: the board's cells times the rounds of repair.
const WORK: u32 = 3_000_000;

/// The rounds without progress after which a fresh board is the better bet.
const PATIENCE: u32 = 100;

/// How many fair boards are looked through for one that calls for a hoped-for level.
const HOPES: u32 = 24;

/// The work that the exact solver may spend on showing that a board needs the promise.
const PROMISE_BUDGET: u64 = 200_000;

/// How hard a fair board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// The goal cannot be reached below `level`, and clearing the board takes at least
    /// `hard_steps` deductions above level 1.
    Crossing { level: Level, hard_steps: u32 },
    /// Not even a perfect player reaches the goal without the promise of a path.
    Promise,
    /// Somewhere it should call for the recipe's level, but an easier board will do.
    Hope,
}

pub(crate) fn fair(recipe: &Recipe, random: &mut Random) -> Result<Board, GenerateError> {
    let area = (recipe.width * recipe.height).max(100);
    let mut rounds = WORK / area;
    let hope_ends = rounds - rounds / 8;
    let (mut easy, mut hopes) = (None, HOPES);
    while rounds > 0 && (easy.is_none() || (hopes > 0 && rounds > hope_ends)) {
        // Laying a board floods it once for each mine put back, which costs about this many rounds.
        rounds = rounds.saturating_sub(area / 8);
        let (mut field, ends) = walled(recipe, random);
        if !lay_connected(&mut field, ends, recipe.mines, random) {
            continue;
        }
        let signs = recipe.mix.deal(&mut field, random);
        let cells: Vec<usize> = field.floor().collect();
        let movable = cells
            .iter()
            .copied()
            .filter(|cell| !ends.contains(cell))
            .collect();
        let safe = cells.len() - recipe.mines as usize;
        let mut judge = BoardJudge {
            recipe,
            ends,
            safe,
            crossed_at: None,
            deductions: [0; 3],
        };
        if !repair(
            &mut field,
            &[Zone {
                cells,
                movable,
                signs,
            }],
            &mut judge,
            (&mut rounds, PATIENCE),
            random,
        ) {
            continue;
        }
        if judge.is_hard_enough(&field) {
            return Ok(finish(recipe, field, ends));
        }
        if recipe.demand == Demand::Hope {
            easy = Some((field, ends));
            hopes -= 1;
        }
    }
    easy.map(|(field, ends)| finish(recipe, field, ends))
        .ok_or(GenerateError::NoFairBoard)
}

/// Scatters the mines, then sees to it that there are exactly `quota` and that every safe cell can
/// be reached without passing through the goal. False if this scatter does not allow it.
pub(crate) fn lay_connected(
    field: &mut Field,
    ends: [usize; 2],
    quota: u32,
    random: &mut Random,
) -> bool {
    scatter::lay(field, ends, quota, random);
    field.tiles[ends[1]] = Tile::Wall;
    scatter::join_regions(field, random);
    field.tiles[ends[1]] = Tile::Safe;

    let mut safe = field.all(Tile::Safe).count();
    let wanted = field.floor().count() - quota as usize;
    // A cell that holds the ground together may stop doing so, so go round until none is added.
    while safe > wanted {
        let before = safe;
        let mut cells: Vec<usize> = field
            .all(Tile::Safe)
            .filter(|cell| !ends.contains(cell))
            .collect();
        while safe > wanted
            && let Some(cell) = random.take(&mut cells)
        {
            field.tiles[cell] = Tile::Mine;
            if !scatter::in_full_block(field, cell) && is_connected(field, ends, safe - 1) {
                safe -= 1;
            } else {
                field.tiles[cell] = Tile::Safe;
            }
        }
        if safe == before {
            return false;
        }
    }
    is_connected(field, ends, safe)
}

fn is_connected(field: &Field, [start, goal]: [usize; 2], safe: usize) -> bool {
    field.walk(start, Some(goal)).order.len() == safe
}

struct BoardJudge<'a> {
    recipe: &'a Recipe,
    ends: [usize; 2],
    safe: usize,
    /// What the last field judged took.
    crossed_at: Option<Level>,
    deductions: [u32; 3],
}

impl Judge for BoardJudge<'_> {
    fn allows(&self, field: &Field) -> bool {
        is_connected(field, self.ends, self.safe)
    }

    fn judge(&mut self, field: &Field) -> Option<Stuck> {
        let mut walker = Walker::at_start(field, self.ends, self.recipe.opening);
        walker.reason(self.recipe.level, |walker| walker.order.len() == self.safe);
        (self.crossed_at, self.deductions) = (walker.crossed_at, walker.deductions);
        let shortfall = self.safe - walker.order.len();
        (shortfall > 0).then(|| Stuck {
            shortfall,
            edge: walker.edge(),
            unknown: walker.unknown(),
        })
    }
}

impl BoardJudge<'_> {
    fn is_hard_enough(&self, field: &Field) -> bool {
        match self.recipe.demand {
            Demand::Crossing { level, hard_steps } => {
                self.crossed_at >= Some(level)
                    && self.deductions[1] + self.deductions[2] >= hard_steps
            }
            Demand::Hope => {
                self.recipe.level == Level::One
                    || self.deductions[self.recipe.level as usize - 1] > 0
            }
            Demand::Promise => {
                let mut walker = Walker::at_start(field, self.ends, self.recipe.opening);
                walker.forget_promise();
                let settled = walker.prove(&Budget::new(PROMISE_BUDGET), |walker| {
                    walker.crossed_at.is_some()
                });
                settled.is_ok() && walker.crossed_at.is_none()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenge;

    #[test]
    fn one_expert_map_cannot_be_crossed_without_the_promise() {
        let recipe = &challenge::named("expert-05").unwrap().recipe;
        for seed in 0..10 {
            let board = fair(recipe, &mut Random::from_seed(seed)).unwrap();
            let crosses = |promised: bool| {
                let mut walker = Walker::at_start(&board.field, board.ends(), board.opening());
                if !promised {
                    walker.forget_promise();
                }
                walker.prove(&Budget::new(u64::MAX), |_| false).unwrap();
                walker.crossed_at.is_some()
            };
            assert!(crosses(true) && !crosses(false), "seed {seed}");
        }
    }
}
