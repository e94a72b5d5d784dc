//! Laying walls, mines and hints.

mod fair;
mod mix;
mod repair;
mod scatter;
mod walls;

pub(crate) use fair::{Demand, fair, lay_connected};
pub(crate) use mix::{Mix, Signs};
pub(crate) use repair::{Judge, Stuck, Zone, repair};
pub(crate) use walls::Walls;

use crate::field::Field;
use crate::{Board, Pos, Random, Recipe};

pub(crate) fn scattered(recipe: &Recipe, random: &mut Random) -> Board {
    let (mut field, ends) = walled(recipe, random);
    scatter::lay(&mut field, ends, recipe.mines, random);
    recipe.mix.deal(&mut field, random);
    finish(recipe, field, ends)
}

/// A field with only its walls, and the indexes of its start and goal.
fn walled(recipe: &Recipe, random: &mut Random) -> (Field, [usize; 2]) {
    let mut field = Field::empty(recipe.width, recipe.height);
    recipe.walls.build(&mut field, random);
    let ends = [
        Pos::new(0, 0),
        Pos::new(recipe.width - 1, recipe.height - 1),
    ]
    .map(|end| field.frame.index(end));
    (field, ends)
}

fn finish(recipe: &Recipe, field: Field, [_, goal]: [usize; 2]) -> Board {
    let goal = field.frame.pos(goal);
    Board::new(field, goal, recipe.opening).expect("a layout keeps a path and true hints")
}
