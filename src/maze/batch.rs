//! Makes and writes a plan's mazes on all cores, in order, with progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{thread, time::Duration};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPoolBuilder, prelude::*};
use treadlight_maze::Maze;
use treadlight_sheets::{FileFormat, Plan};

use super::flags::{FlagWords, explain};
use crate::output::{self, Draft};
use crate::terminal::say;

/// Mazes up to this size are written to memory side by side. Larger ones are streamed in turn.
const SMALL_MAZE: usize = 1_000_000;
/// About how many cells each core makes before the results so far are written out.
const CELLS_A_ROUND: usize = 200_000;
/// Huge mazes use fewer cores, so that a machine with many does not run out of memory.
const CELLS_AT_ONCE: usize = 400_000_000;

pub struct Batch<'a> {
    plan: &'a Plan,
    format: FileFormat,
    /// Those of the largest maze.
    cells: usize,
    progress: ProgressBar,
}

impl<'a> Batch<'a> {
    pub fn new(plan: &'a Plan, format: FileFormat) -> Result<Self> {
        let cells = plan.summaries().map(|maze| maze.cells).fold(1, usize::max);
        let threads = (CELLS_AT_ONCE / cells).max(1);
        if thread::available_parallelism().is_ok_and(|cores| cores.get() > threads) {
            ThreadPoolBuilder::new()
                .num_threads(threads)
                .build_global()?;
        }
        let progress = progress_bar(plan.count())?;
        Ok(Self {
            plan,
            format,
            cells,
            progress,
        })
    }

    fn make(&self, number: usize) -> Result<Maze> {
        let maze = self.plan.maze(number).map_err(explain)?;
        self.progress.inc(1);
        Ok(maze)
    }

    fn draw(&self, number: usize, maze: &Maze, out: &mut dyn Write) -> Result<()> {
        (self.format.write(self.plan, number, maze, out)).map_err(explain)
    }

    /// Writes all the mazes to one file, or to standard output.
    pub fn write_stream(self, path: Option<&Path>) -> Result<()> {
        let (count, cells) = (self.plan.count(), self.cells);
        let round = rayon::current_num_threads() * (CELLS_A_ROUND / cells).clamp(1, 1000);
        let draw = |number: usize, maze: Maze, out: &mut dyn Write| {
            if number > 0 && self.format == FileFormat::Text {
                writeln!(out)?;
            }
            self.draw(number, &maze, out)
        };
        let shares_terminal = path.is_none() && io::stdout().is_terminal();
        let clear_the_way = || {
            if shares_terminal {
                self.progress.finish_and_clear();
            }
        };
        output::write_to(path, |out| {
            for first in (0..count).step_by(round) {
                let numbers = (first..count.min(first + round)).into_par_iter();
                if cells <= SMALL_MAZE && count > 1 {
                    let drawn = numbers.map(|number| {
                        let mut bytes = Vec::new();
                        draw(number, self.make(number)?, &mut bytes).map(|()| bytes)
                    });
                    let drawn = drawn.collect::<Result<Vec<_>>>()?;
                    clear_the_way();
                    drawn.iter().try_for_each(|bytes| out.write_all(bytes))?;
                } else {
                    let mazes = numbers
                        .map(|number| self.make(number))
                        .collect::<Result<Vec<_>>>()?;
                    clear_the_way();
                    (first..)
                        .zip(mazes)
                        .try_for_each(|(number, maze)| draw(number, maze, out))?;
                }
            }
            Ok(())
        })
    }

    /// Writes each maze to a numbered file. None takes its place until all are written.
    pub fn write_files(self, path: &Path) -> Result<()> {
        let count = self.plan.count();
        let drafts = (0..count).into_par_iter().map(|number| {
            Draft::write(&numbered(path, number + 1, count), |out| {
                self.draw(number, &self.make(number)?, out)
            })
        });
        drafts
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .try_for_each(Draft::publish)?;
        self.progress.finish_and_clear();
        say!(
            "Wrote {} to {}",
            numbered(path, 1, count).display(),
            numbered(path, count, count).display()
        );
        Ok(())
    }

    pub fn write_pdf(self, path: Option<&Path>) -> Result<()> {
        let document = self.plan.document().map_err(explain)?;
        for notice in self.plan.book_notices(&document) {
            (self.progress).suspend(|| say!("note: {}", notice.text(&FlagWords::new())));
        }
        output::write_to(path, |out| {
            let mazes = (0..self.plan.count())
                .into_par_iter()
                .map(|number| self.make(number))
                .collect::<Result<Vec<_>>>()?;
            self.progress.reset();
            self.progress.set_message("Drawing pages");
            if path.is_none() && io::stdout().is_terminal() {
                self.progress.finish_and_clear();
            }
            Ok(document.write_pdf(&mazes, out, |done, pages| {
                self.progress.set_length(pages as u64);
                self.progress.set_position(done as u64);
            })?)
        })
    }
}

fn progress_bar(count: usize) -> Result<ProgressBar> {
    let template = if count == 1 {
        "{spinner} {msg} {elapsed}"
    } else {
        "{msg} {wide_bar} {human_pos}/{human_len}, {eta} left"
    };
    let progress = ProgressBar::new(count as u64)
        .with_style(ProgressStyle::with_template(template)?)
        .with_message("Making mazes")
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}

/// `maze.png` becomes `maze-07.png`, with enough zeros for the files to sort in order.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(
        "-{number:0digits$}",
        digits = count.to_string().len()
    ));
    path.with_file_name(name)
        .with_added_extension(path.extension().unwrap_or_default())
}
