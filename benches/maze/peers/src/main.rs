//! `maze-peers job NAME SIDE`, which the maze benchmark runs for each of its peers' jobs.

#[path = "../../src/child.rs"]
mod child;

use std::{env, hint::black_box, thread};

use amaze::generators::RecursiveBacktracker4;
use child::Result;
use knossos::maze::{GrowingTree, Image, Method, OrthogonalMaze, OrthogonalMazeBuilder};

/// Enough for knossos's default algorithm, which recurses once a cell.
const STACK_BYTES_A_CELL: usize = 400;

fn main() -> Result<()> {
    let [_, _, job, side] = &Vec::from_iter(env::args())[..] else {
        return Err("the arguments are `job NAME SIDE`".into());
    };
    child::report(|side| run(job, side as usize), side.parse()?)
}

fn run(job: &str, across: usize) -> Result<usize> {
    let folder = tempfile::tempdir()?;
    let picture = folder.path().join("maze.png");
    match job {
        "amaze" => _ = black_box(RecursiveBacktracker4::new_from_seed(1).generate(across, across)),
        "knossos" => _ = black_box(knossos(across)),
        "knossos recursive" => {
            let carve = move || {
                _ = black_box(
                    OrthogonalMazeBuilder::new()
                        .width(across)
                        .height(across)
                        .seed(Some(1))
                        .build(),
                )
            };
            let thread = thread::Builder::new().stack_size(STACK_BYTES_A_CELL * across * across);
            thread
                .spawn(carve)?
                .join()
                .map_err(|_| "knossos panicked")?;
        }
        "knossos png" => {
            _ = knossos(across)
                .save(
                    &picture.to_string_lossy(),
                    Image::new().wall(2).passage(8).margin(10),
                )
                .map_err(|failure| failure.reason)?
        }
        _ => return Err(format!("unknown job {job}").into()),
    }
    Ok(across * across)
}

/// Growing from the newest cell is knossos's backtracker without recursion.
fn knossos(side: usize) -> OrthogonalMaze {
    let builder = OrthogonalMazeBuilder::new()
        .width(side)
        .height(side)
        .seed(Some(1));
    builder
        .algorithm(Box::new(GrowingTree::new(Method::Newest)))
        .build()
}
