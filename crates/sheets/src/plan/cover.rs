//! What a book's cover says, and which of its mazes it shows.

use std::io::Write;

use treadlight_maze::{Difficulty, Maze, Shape};
use treadlight_print::Furniture;
use treadlight_print::booklet::{Cover, CoverDesign, Document};
use treadlight_words::{Cause, Failure};

use super::Plan;
use super::book::check_size;
use super::stories::Cast;
use crate::error::Error;
use crate::options::{Kind, label};

/// A maze of about so many cells is still one in a thumbnail.
const FRONT_CELLS: usize = 300;

/// A cover that is checked, and whose mazes are still to be carved.
pub struct PlannedCover<'a> {
    plan: &'a Plan,
    document: Document,
    cover: Cover,
    front: usize,
    back: Vec<usize>,
}

impl Plan {
    /// Refused unless it is a book that a printer binds.
    pub fn cover(&self) -> Result<PlannedCover<'_>, Error> {
        let options = &self.options;
        if !options.book {
            return Err(Failure::new(Cause::Invalid, "option_needs")
                .with_message("option", label("cover"))
                .with_message("other", label("book"))
                .into());
        }
        let document = self.laid_out()?;
        check_size(options, document.page_count())?;
        let usual = match super::is_for_children(options) {
            true => CoverDesign::Rays,
            false => CoverDesign::Night,
        };
        let mut cover = Cover::new(options.cover_design.unwrap_or(usual));
        let of_theme = options.theme.map(|theme| Cast::of(theme).colour);
        cover.colour = options.cover_colour.or(of_theme).unwrap_or(cover.colour);
        cover.stock = options.stock.unwrap_or_default();
        (cover.highlights, cover.selling_points) = self.cover_texts();
        Ok(PlannedCover {
            plan: self,
            front: self.front_maze(cover.design),
            document,
            cover,
            back: self.back_mazes(),
        })
    }

    /// One in the book's first outline, or else in the shape that suits the design.
    fn front_maze(&self, design: CoverDesign) -> usize {
        let shape = Kind::Shape(match design {
            CoverDesign::Pattern => Shape::Square,
            _ => Shape::Rings,
        });
        let unsuitability = |&index: &usize| {
            let template = self.template(index);
            let summary = template.series.summary();
            (
                template.options.outline != self.template(0).options.outline,
                template.options.shape != [shape] || summary.is_woven,
                summary.cells.abs_diff(FRONT_CELLS),
            )
        };
        (0..self.count).min_by_key(unsuitability).unwrap_or(0)
    }

    /// One from each third of the book, as unlike each other as can be, and not too fine for a card.
    fn back_mazes(&self) -> Vec<usize> {
        let look = |index: usize| {
            let options = &self.template(index).options;
            (&options.outline, &options.shape)
        };
        let mut chosen = Vec::new();
        for third in 0..3 {
            let mazes = third * self.count / 3..(third + 1) * self.count / 3;
            let best = mazes.min_by_key(|&index| {
                let is_like_another = chosen.iter().any(|&other| look(other) == look(index));
                (
                    is_like_another,
                    self.template(index).series.cell_count() > 2 * FRONT_CELLS,
                )
            });
            chosen.extend(best);
        }
        chosen
    }

    /// Those of the front, and those of the back.
    fn cover_texts(&self) -> (Vec<String>, Vec<String>) {
        let (options, words) = (&self.options, &*self.context.words);
        let count = words.format("booklet.cover.count", &[("count", &self.count)]);
        let ages = options.age.map(|age| match age.years() {
            [None, _] => words.text("booklet.cover.adults").into(),
            [Some(first), Some(last)] if first != last => {
                words.format("booklet.cover.ages", &[("first", &first), ("last", &last)])
            }
            [Some(first), _] => words.format("booklet.cover.from_age", &[("first", &first)]),
        });
        let name = |level: Difficulty| words.text(&format!("maze.difficulty.{level}"));
        let levels = [0, self.count - 1].map(|index| self.template(index).options.difficulty);
        let levels = match levels {
            [Some(first), Some(last)] if first != last => Some(words.format(
                "booklet.cover.levels",
                &[("first", &name(first)), ("last", &name(last))],
            )),
            [level, _] => {
                level.map(|it| words.format("booklet.cover.level", &[("level", &name(it))]))
            }
        };
        let has = |is_so: bool, key: &str| is_so.then(|| words.text(key).to_owned());
        let back = [
            Some(count.clone()),
            ages.clone(),
            levels,
            has(options.blank_backs, "booklet.cover.blank_backs"),
            has(
                self.booklet.shows(Furniture::Answers),
                "booklet.cover.answers",
            ),
        ];
        (
            [count].into_iter().chain(ages).collect(),
            back.into_iter().flatten().collect(),
        )
    }
}

impl PlannedCover<'_> {
    /// The numbers of the mazes on it.
    pub fn mazes(&self) -> impl Iterator<Item = usize> {
        self.back.iter().copied().chain([self.front])
    }

    pub fn write_pdf(&self, out: impl Write) -> Result<(), Error> {
        let (front, back) = self.carve()?;
        Ok((self.document).write_cover_pdf(&self.cover, &front, &back, out)?)
    }

    pub fn write_svg(&self, out: impl Write) -> Result<(), Error> {
        let (front, back) = self.carve()?;
        Ok((self.document).write_cover_svg(&self.cover, &front, &back, out)?)
    }

    fn carve(&self) -> Result<(Maze, Vec<Maze>), Error> {
        let back = self.back.iter().map(|&index| self.plan.maze(index));
        Ok((self.plan.maze(self.front)?, back.collect::<Result<_, _>>()?))
    }
}
