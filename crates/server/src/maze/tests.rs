mod links;
mod routes;

use super::{
    page::MazeSetup,
    patches::Patch,
    sheet::{CarvingSteps, DistanceMap, MazeMeasures, MazeSheet},
};
use crate::testing::{assert_generated, declarations};

#[test]
fn the_maze_types_are_fresh() {
    let types = declarations![
        MazeSetup,
        MazeSheet,
        MazeMeasures,
        Patch,
        DistanceMap,
        CarvingSteps
    ];
    assert_generated("types/maze.d.ts", &types);
}
