//! The work that is measured. Each job runs in a process of its own, and is known by its name.

use std::{error::Error, fs::File, hint::black_box, io, thread};

use amaze::generators::RecursiveBacktracker4;
use knossos::maze::{GrowingTree, Image, Method, OrthogonalMaze, OrthogonalMazeBuilder};
use treadlight_maze::Spec;
use treadlight_print::Drawing;

/// Enough for knossos's default algorithm, which recurses once a cell.
const STACK_BYTES_A_CELL: usize = 400;

/// Does the job on a maze of that size, and returns how many cells it had.
pub fn run(job: &str, side: u32) -> Result<usize, Box<dyn Error>> {
    let (spec, across) = (Spec::new().size(side).seed(1), side as usize);
    let folder = tempfile::tempdir()?;
    let picture = folder.path().join("maze.png");
    match job.split_once(' ').unwrap_or((job, "")) {
        ("treadlight", "") => _ = black_box(spec.build()?),
        ("bare", "") => _ = black_box(crate::bare::backtracker(across)),
        ("amaze", "") => {
            _ = black_box(RecursiveBacktracker4::new_from_seed(1).generate(across, across))
        }
        ("knossos", "") => _ = black_box(knossos(across)),
        ("knossos", "recursive") => {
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
        ("treadlight", "png") => Drawing::new(&spec.build()?)
            .cell_size(10)
            .png(File::create(picture)?)?,
        ("knossos", "png") => {
            _ = knossos(across)
                .save(
                    &picture.to_string_lossy(),
                    Image::new().wall(2).passage(8).margin(10),
                )
                .map_err(|failure| failure.reason)?
        }
        ("algorithm", name) => _ = black_box(spec.algorithm(name.parse()?).build()?),
        ("shape", name) => return Ok(black_box(spec.shape(name.parse()?).build()?).cell_count()),
        ("format", "text") => Drawing::new(&spec.build()?).text(io::sink())?,
        ("format", "json") => Drawing::new(&spec.build()?).json(io::sink())?,
        ("format", "svg") => Drawing::new(&spec.build()?).svg(io::sink())?,
        ("format", "png") => Drawing::new(&spec.build()?).cell_size(10).png(io::sink())?,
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
