//! A maze in a shape or an outline, of a given size or as large as fits its page.

use treadlight_maze::{Difficulty, Mask, Shape, Size};
use treadlight_print::booklet::{DoorSides, POINTS_A_MILLIMETRE, Puzzle, Surround};
use treadlight_words::{Cause, Failure, grouped};

use super::fit::Form;
use super::setting::Setting;
use super::template::{self, Template};
use crate::error::Error;
use crate::options::{Kind, Options, Version};

/// The weave of the `woven` kind, unless one is given.
const WEAVE: u32 = 70;
/// With fewer cells there are too few different mazes for a set, and no wrong way worth the name.
const FEWEST_CELLS: usize = 24;
/// A word can still be read with this share of the squares that its mask has by default. Hidden,
/// each is two cells wide, and so many cells of background lie round them.
const LEGIBLE_PERCENT: u32 = 40;
const HIDDEN_MARGINS: u32 = 8;
/// Nor is there a way to choose across a picture with fewer rows or columns.
const FEWEST_ROWS: u32 = 3;
const NARROWING: f64 = 0.95;
const NARROWEST_MM: f64 = 2.5;

/// A maze whose size may still be open.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    setting: &'a Setting<'a>,
    options: Options,
    mask: Option<&'a Mask>,
    form: Form,
    surround: Surround,
    has_upright_doors: bool,
    /// In points, once it is fitted.
    cell: Option<f64>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        setting: &'a Setting,
        kind: Kind,
        mask: Option<&'a Mask>,
        level: Option<Difficulty>,
    ) -> Self {
        let given = setting.options;
        let is_mixed = given.shape.len() > 1 || (given.shape.is_empty() && given.book);
        let weave = match kind {
            Kind::Woven if !given.has("weave") => Some(WEAVE),
            // In a mixture, weaving is for those that can have it.
            _ if is_mixed && !kind.has_square_cells() => None,
            _ => given.weave,
        };
        let is_uneven = given.size.is_some_and(|size| size.width != size.height);
        let shape = kind.shape();
        let form = Form {
            shape,
            is_rectangle: match kind {
                Kind::Shape(Shape::Hexagon | Shape::Triangle) => given.rectangle || is_uneven,
                _ => !matches!(shape, Shape::Circle | Shape::Rings),
            },
            has_mask: mask.is_some(),
        };
        let options = Options {
            shape: vec![Kind::Shape(shape)],
            // Asked of a round shape alone, it is refused.
            rectangle: match shape {
                Shape::Hexagon | Shape::Triangle => form.is_rectangle,
                _ => given.rectangle && !is_mixed && !setting.fits_paper,
            },
            weave,
            ..setting.options_of_one(level)
        };
        // A contour has such doors by itself.
        let has_contour =
            mask.is_some_and(Mask::has_contour) && shape == Shape::Square && !options.has("weave");
        let has_upright_doors = setting.chooses_ends()
            && (has_contour || !form.has_mask)
            && given.size.is_none_or(|size| form.has_room_for_doors(size));
        Self {
            surround: setting.surround(
                has_upright_doors.then_some(DoorSides::TopAndBottom),
                options.has("weave"),
            ),
            setting,
            options,
            mask,
            form,
            has_upright_doors,
            cell: None,
        }
    }

    /// Makes it as large as fits with walls that far apart, and gives its cells, unless none fits.
    pub(super) fn fit(&mut self, corridor_mm: f64) -> Result<Option<usize>, Error> {
        let spec = template::spec(&self.options, self.mask, false, self.setting.context);
        let cell = corridor_mm * POINTS_A_MILLIMETRE / spec.corridor();
        let (width, height) = self.setting.room(self.surround, cell);
        let largest = self.form.largest(&spec, (width / cell, height / cell))?;
        let has_doors = |(size, _): &(Size, usize)| {
            !self.has_upright_doors || self.form.has_room_for_doors(*size)
        };
        let (size, cells) = largest.filter(has_doors).unzip();
        (self.options.size, self.cell) = (size, Some(cell));
        Ok(cells)
    }

    /// Like `fit`, but a corridor that the plan chose narrows until the maze is worth solving.
    pub(super) fn fit_reader(&mut self, mut corridor_mm: f64) -> Result<(), Error> {
        loop {
            let cells = self.fit(corridor_mm)?;
            let may_narrow =
                self.setting.adjusts_corridors() && NARROWING * corridor_mm >= NARROWEST_MM;
            match cells {
                None | Some(..FEWEST_CELLS) if may_narrow => corridor_mm *= NARROWING,
                Some(_) if may_narrow && self.is_too_low() => corridor_mm *= NARROWING,
                Some(_) => return Ok(()),
                None => return Err(Failure::new(Cause::Invalid, "print_no_room").into()),
            }
        }
    }

    fn is_too_low(&self) -> bool {
        let picture = self.mask.filter(|mask| mask.has_contour());
        (picture.zip(self.options.size)).is_some_and(|(mask, frame)| {
            let Size { width, height } = mask.size();
            let shorter = width.min(height);
            (shorter * frame.width / width).min(shorter * frame.height / height) < FEWEST_ROWS
        })
    }

    /// Refuses to hide a word in too few cells for it to be read.
    fn check_legible(&self) -> Result<(), Error> {
        let options = &self.options;
        let word =
            (options.word.as_ref()).filter(|_| options.hidden && options.version == Version::Two);
        let (Some(word), Some(size), Some(mask)) = (word, options.size, self.mask) else {
            return Ok(());
        };
        let (squares, usual) = (mask.size(), mask.default_size());
        let cells = |side: u32| {
            let at_usual_size = side * usual.width.max(usual.height);
            2 * (at_usual_size * LEGIBLE_PERCENT).div_ceil(100 * squares.width.max(squares.height))
                + HIDDEN_MARGINS
        };
        let least = Size::from((cells(squares.width), cells(squares.height)));
        let is_small = size.width < least.width || size.height < least.height;
        if is_small && self.setting.context.typesetter()?.has_letters(word)? {
            let refusal = Failure::new(Cause::Invalid, "maze_hidden_illegible");
            return Err(refusal
                .with("size", least.to_string())
                .with("found", size.to_string())
                .into());
        }
        Ok(())
    }

    /// `spare_cells` is what is left of a booklet's limit, if the plan has one.
    pub(super) fn finish(mut self, spare_cells: Option<u64>) -> Result<Template, Error> {
        let (setting, context) = (self.setting, self.setting.context);
        let mut has_chosen_ends = false;
        // Without a mask this is quick, and the series below is not.
        if self.mask.is_none() {
            let summary = template::spec(&self.options, None, false, context).summary()?;
            if spare_cells.is_some_and(|spare| summary.cells as u64 > spare) {
                return Err(too_large(setting).into());
            }
            let size = self.options.size.filter(|_| self.has_upright_doors);
            if let Some((start, goal)) =
                size.and_then(|size| self.form.top_and_bottom(size, &summary))
            {
                (self.options.start_at, self.options.goal_at, has_chosen_ends) =
                    (Some(start), Some(goal), true);
            }
        }
        let spec = template::spec(&self.options, self.mask, has_chosen_ends, context);
        self.check_legible()?;
        let series = spec.series(1)?;
        if self.mask.is_some() && self.has_upright_doors && !series.summary().has_contour {
            // No corridor fitted inside the contour, and whole squares have doors on any side.
            (self.surround.doors, self.cell) = (DoorSides::Any, None);
        }
        let mut puzzle = Puzzle::new(series.summary(), self.surround);
        // A picture's size is a whole number of cells, so they grow a little to fill the page.
        let fills_page = series.summary().has_contour && setting.adjusts_corridors();
        puzzle.cell = self.cell.filter(|_| !fills_page);
        Ok(Template {
            is_linked: true,
            may_lack_level: setting.options.difficulty.is_none(),
            exercise: None,
            options: self.options,
            mask: self.mask.cloned(),
            spec,
            series,
            puzzle,
        })
    }
}

pub(super) fn too_large(setting: &Setting) -> Failure {
    let limit = setting.context.reach.booklet_cells();
    Failure::new(Cause::Invalid, "print_too_large").with("limit", grouped(limit, ","))
}
