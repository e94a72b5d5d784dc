//! The work that is measured. Each job runs in a process of its own, and is known by its name.

use std::{error::Error, fs::File, hint::black_box, io};

use treadlight_maze::Spec;
use treadlight_print::Drawing;

/// Does the job on a maze of that size, and returns how many cells it had.
pub fn run(job: &str, side: u32) -> Result<usize, Box<dyn Error>> {
    let (spec, across) = (Spec::new().size(side).seed(1), side as usize);
    let folder = tempfile::tempdir()?;
    let picture = folder.path().join("maze.png");
    match job.split_once(' ').unwrap_or((job, "")) {
        ("treadlight", "") => _ = black_box(spec.build()?),
        ("bare", "") => _ = black_box(crate::bare::backtracker(across)),
        ("treadlight", "png") => Drawing::new(&spec.build()?)
            .cell_size(10)
            .png(File::create(picture)?)?,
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
