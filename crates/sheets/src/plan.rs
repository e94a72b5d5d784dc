//! Mazes that are sized, priced and checked against every limit, and can be made one at a time.

mod book;
mod cover;
mod exercises;
mod fit;
mod lettered;
mod making;
mod outline;
mod planner;
mod progression;
mod seeds;
mod setting;
mod shaped;
mod stories;
mod template;

use std::ops::Range;

use treadlight_maze::{Mask, Maze, Step, Summary};
use treadlight_print::booklet::{Document, Layout, Task};
use treadlight_print::{Booklet, Drawing};
use treadlight_words::Message;

pub use self::cover::PlannedCover;
use self::seeds::Seeds;
use self::stories::Storyteller;
use self::template::Template;
use crate::context::Context;
use crate::error::Error;
use crate::link::Link;
use crate::options::{Age, Options};

/// A single maze is a plan of one. Mazes are numbered from 0, and methods panic on one out of range.
pub struct Plan {
    /// With the seed filled in.
    options: Options,
    context: Context,
    count: usize,
    templates: Vec<Template>,
    /// The template of each maze, or of the first alone if all have the same.
    order: Vec<usize>,
    seeds: Seeds,
    booklet: Booklet,
    layout: Layout,
    /// Whether the paper decides the size at which the mazes are drawn.
    is_for_paper: bool,
    shows_levels: bool,
    has_names: bool,
    notices: Vec<Message>,
    /// Who gets each sheet of an exercise.
    children: Vec<Option<String>>,
}

impl Plan {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The one that was given, or else drawn.
    pub fn seed(&self) -> u64 {
        self.options.seed.unwrap_or_default()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// What is not quite as it was asked for.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Each size and kind of maze that it has.
    pub fn summaries(&self) -> impl Iterator<Item = Summary> {
        self.templates
            .iter()
            .map(|template| template.series.summary())
    }

    pub fn cells(&self, mazes: Range<usize>) -> u64 {
        mazes
            .map(|index| self.template(index).series.cell_count() as u64)
            .sum()
    }

    /// Estimates the carving of those mazes, in nanoseconds of one core.
    pub fn cost(&self, mazes: Range<usize>) -> u64 {
        let mut counts = vec![0; self.templates.len()];
        mazes.for_each(|index| counts[self.order[index % self.order.len()]] += 1);
        let used = self
            .templates
            .iter()
            .zip(counts)
            .filter(|&(_, count)| count > 0);
        used.map(|(template, count)| template.series.cost(count))
            .sum()
    }

    /// How far apart a maze's walls are on its page, to a hundredth of a millimetre.
    pub fn corridor_mm(&self, index: usize) -> f64 {
        (self.template(index).puzzle).corridor_mm(self.layout.room(), self.options.style())
    }

    /// The link that gives one maze alone, if there is one.
    pub fn link(&self, index: usize) -> Option<Link> {
        let template = self.template(index);
        let options = Options {
            seed: Some(self.seeds.get(index)),
            ..template.options.clone()
        };
        template.is_linked.then(|| options.into())
    }

    /// The outline that a maze fills or hides.
    pub fn mask(&self, index: usize) -> Option<&Mask> {
        self.template(index).mask.as_ref()
    }

    /// Carves a maze.
    pub fn maze(&self, index: usize) -> Result<Maze, Error> {
        Ok(self.template(index).maze(self.seeds.get(index))?)
    }

    pub fn mazes(&self, mazes: Range<usize>) -> Result<Vec<Maze>, Error> {
        mazes.map(|index| self.maze(index)).collect()
    }

    /// Carves a maze, and lists how.
    pub fn record(&self, index: usize) -> Result<(Maze, Vec<Step>), Error> {
        Ok(self.template(index).record(self.seeds.get(index))?)
    }

    /// What its sheet says, if the maze is an exercise.
    pub fn task(&self, index: usize) -> Option<Task> {
        let exercise = self.template(index).exercise.as_ref()?;
        let task = exercise.task(self.seeds.get(index), &*self.context.words);
        let typesetter = self.context.typesetter().ok()?;
        let tidy = |text| typesetter.tidy(text);
        Some(Task {
            child: self.children.get(index).cloned().flatten(),
            instruction: (self.options.instruction.as_deref()).map_or(task.instruction, tidy),
            ..task
        })
    }

    /// One of its mazes as text, data or a picture.
    pub fn drawing<'a>(&self, index: usize, maze: &'a Maze) -> Drawing<'a> {
        Drawing::new(maze)
            .fonts(
                self.context
                    .typesetter()
                    .map(|it| it.fonts())
                    .unwrap_or_default(),
            )
            .solution(self.options.solution)
            .cell_size(self.options.cell_size)
            .style(self.options.style())
            .corridor_mm(self.is_for_paper.then(|| self.corridor_mm(index)))
    }

    /// Its pages, unless they are past a booklet's limits, or are a book that no printer binds.
    pub fn document(&self) -> Result<Document, Error> {
        let document = self.laid_out()?;
        self.check_binding(&document)?;
        Ok(document)
    }

    fn laid_out(&self) -> Result<Document, Error> {
        let (fonts, booklet) = (
            self.context.typesetter()?.fonts(),
            headed(self.booklet.clone(), &self.options, &self.context),
        );
        booklet.check(self.count, 0, &fonts)?;
        let mut teller = Storyteller::new(self.options.theme, self.seed(), &*self.context.words);
        let puzzle = |index: usize| {
            let template = self.template(index);
            let mut puzzle = template.puzzle.clone();
            puzzle.difficulty = template.options.difficulty.filter(|_| self.shows_levels);
            puzzle.task = self.task(index);
            puzzle.story = (puzzle.surround.has_pictures).then(|| teller.next(template));
            puzzle
        };
        let puzzles = (0..self.count).map(puzzle).collect();
        Ok(Document::new(booklet, self.layout, puzzles, fonts)?)
    }

    fn template(&self, index: usize) -> &Template {
        assert!(
            index < self.count,
            "no maze {index} in a plan of {}",
            self.count
        );
        &self.templates[self.order[index % self.order.len()]]
    }
}

fn is_for_children(options: &Options) -> bool {
    options.theme.is_some() || options.age.is_some_and(Age::likes_pictures)
}

/// With its texts, which change no maze.
fn headed(booklet: Booklet, options: &Options, context: &Context) -> Booklet {
    let text = |text: &Option<String>| text.clone().unwrap_or_default();
    let of_theme =
        (options.theme).map(|it| context.words.text(&format!("booklet.theme.{}", it.name())));
    booklet
        .title(options.title.as_deref().or(of_theme).unwrap_or_default())
        .subtitle(text(&options.subtitle))
        .author(text(&options.author))
        .copyright(text(&options.copyright))
        .instruction(text(&options.instruction))
}
