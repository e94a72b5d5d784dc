//! Laying mines and hints.

mod mix;
mod scatter;

pub(crate) use mix::Mix;

use crate::field::Field;
use crate::{Board, Pos, Random, Recipe};

pub(crate) fn scattered(recipe: &Recipe, random: &mut Random) -> Board {
    let mut field = Field::empty(recipe.width, recipe.height);
    let goal = Pos::new(recipe.width - 1, recipe.height - 1);
    let ends = [Pos::new(0, 0), goal].map(|end| field.frame.index(end));
    scatter::lay(&mut field, ends, recipe.mines, random);
    let floor: Vec<usize> = field.floor().collect();
    recipe.mix.deal_shapes(&mut field, &floor, random);
    recipe
        .mix
        .draw_signs(random)
        .show(&mut field, &floor, random);
    Board::new(field, goal, recipe.opening).expect("a layout keeps a path and true hints")
}
