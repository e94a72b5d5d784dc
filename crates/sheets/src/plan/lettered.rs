//! A maze in the letters of a word or a child's name.

use treadlight_maze::{Difficulty, Shape};
use treadlight_print::Error as PrintError;
use treadlight_print::booklet::{DoorSides, POINTS_A_MILLIMETRE, Puzzle, Surround};
use treadlight_print::lettering::{NameError, Space};
use treadlight_print::style::Style;
use treadlight_words::{Cause, Failure, Message};

use super::setting::Setting;
use super::shaped::{Draft, too_large};
use super::template::{self, Template};
use crate::error::{Error, quoted};
use crate::options::{Kind, Version};

/// Room is kept round a name for the arrows of cells of this many points, or of wider corridors.
const NAME_CELL: f64 = 16.0;
/// Of a plain maze in place of a name's. It then has about as many cells.
const PLAIN_CORRIDOR_MM: f64 = 9.0;

impl Setting<'_> {
    fn surround_of_letters(&self) -> Surround {
        self.surround(
            self.chooses_ends().then_some(DoorSides::LeftAndRight),
            false,
        )
    }

    fn space(&self, corridor_mm: Option<f64>) -> Space {
        let is_revised = self.options.version == Version::Two;
        // Unless a corridor must be kept, the letters shrink for heavy walls and the maze stays the same.
        let style = match is_revised && corridor_mm.is_none() {
            true => Style::new(),
            false => self.options.style(),
        };
        let (width, height) =
            self.surround_of_letters()
                .inside(self.layout.room(), NAME_CELL, style);
        let size_mm = (width / POINTS_A_MILLIMETRE, height / POINTS_A_MILLIMETRE);
        Space {
            size_mm,
            corridor_mm,
            keeps_words_whole: is_revised,
        }
    }

    /// Refuses names, each with its corridor, that are too large in all. Setting them would take far
    /// longer to find that out.
    pub(super) fn check_letters<'a>(
        &self,
        names: impl Iterator<Item = (&'a str, Option<f64>)>,
    ) -> Result<(), Error> {
        let mut spare = self.context.reach.booklet_cells();
        let mut last = None;
        for (name, corridor_mm) in names {
            let cells = match last {
                Some((same, cells)) if same == (name, corridor_mm) => cells,
                _ => self
                    .context
                    .typesetter()?
                    .box_cells(name, self.space(corridor_mm))
                    .unwrap_or(0),
            };
            last = Some(((name, corridor_mm), cells));
            spare = spare.checked_sub(cells).ok_or_else(|| too_large(self))?;
        }
        Ok(())
    }

    /// A name from that `row` of a list, or a word. It comes with a notice if its corridors are
    /// narrow, or if the child has to have a plain maze.
    pub(super) fn lettered(
        &self,
        name: &str,
        row: Option<usize>,
        corridor_mm: Option<f64>,
        level: Option<Difficulty>,
    ) -> Result<(Template, Option<Message>), Error> {
        let (given, typesetter) = (self.options, self.context.typesetter()?);
        let (lettering, is_narrowed) = match typesetter.lettering(name, self.space(corridor_mm)) {
            // A corridor that was not asked for in millimetres gives way to the name.
            Err(NameError::NoRoom {
                widest_corridor_mm: widest @ Some(_),
            }) if given.corridor.is_none() => (
                typesetter.lettering(name, self.space(widest)),
                given.age.is_some(),
            ),
            lettering => (lettering, false),
        };
        let unprintable = match typesetter.check_heading(name) {
            Err(PrintError::MissingGlyph { character }) if row.is_some() => {
                Some(NameError::MissingGlyph { character })
            }
            Err(error @ PrintError::FontNotLoaded { .. }) => return Err(error.into()),
            _ => None,
        };
        let child = row
            .filter(|_| unprintable.is_none())
            .map(|_| name.to_owned());
        let lettering = match unprintable.map_or(lettering, Err) {
            Ok(lettering) => lettering,
            Err(NameError::Font(error)) => return Err(error.into()),
            Err(reason) if row.is_none() => return Err(refusal(name, row, reason).into()),
            Err(reason) => {
                let key = if child.is_some() {
                    "booklet.notice.plain_maze"
                } else {
                    "booklet.notice.unnamed_maze"
                };
                let notice =
                    Message::new(key).with_message("reason", refusal(name, row, reason).into());
                return Ok((self.plain(child, corridor_mm, level)?, Some(notice)));
            }
        };
        let is_cramped = lettering.is_cramped() && given.corridor.is_none();
        let notice = (is_narrowed || is_cramped).then(|| {
            Message::new("booklet.notice.narrow_name")
                .with("name", lettering.name())
                .with("corridor", format!("{:.1}", lettering.corridor_mm()))
        });

        let options = self.options_of_one(level);
        let spec = template::spec(&options, Some(lettering.mask()), false, self.context);
        let series = spec.series(1)?;
        let mut puzzle = Puzzle::new(series.summary(), self.surround_of_letters());
        let filling = puzzle.cell_in(self.layout.room(), given.style());
        puzzle.cell = Some(filling.min(lettering.corridor_mm() * POINTS_A_MILLIMETRE));
        (puzzle.lettering, puzzle.child) = (Some(lettering), child);
        let template = Template {
            options,
            // The letters depend on the page, which one maze's link does not hold.
            is_linked: false,
            mask: puzzle
                .lettering
                .as_ref()
                .map(|lettering| lettering.mask().clone()),
            spec,
            series,
            puzzle,
            may_lack_level: given.difficulty.is_none(),
            exercise: None,
        };
        Ok((template, notice))
    }

    fn plain(
        &self,
        child: Option<String>,
        corridor_mm: Option<f64>,
        level: Option<Difficulty>,
    ) -> Result<Template, Error> {
        let mut draft = Draft::new(self, Kind::Shape(Shape::Square), None, level);
        draft.fit_reader(corridor_mm.unwrap_or(PLAIN_CORRIDOR_MM))?;
        let mut template = draft.finish(Some(self.context.reach.booklet_cells()))?;
        template.puzzle.child = child;
        Ok(template)
    }
}

fn refusal(name: &str, row: Option<usize>, reason: NameError) -> Failure {
    let failure = match reason {
        NameError::TooLong { limit, .. } => {
            Failure::new(Cause::Invalid, "print_name_length").with("limit", limit)
        }
        NameError::MissingGlyph { character } => Failure::new(Cause::Invalid, "print_name_letter")
            .with("character", character.escape_debug()),
        NameError::NoRoom {
            widest_corridor_mm: Some(widest),
        } => Failure::new(Cause::Invalid, "print_name_corridor").with("corridor", widest),
        NameError::NoRoom { .. } => Failure::new(Cause::Invalid, "print_name_room"),
        _ => Failure::new(Cause::Invalid, "print_name_empty"),
    };
    let subject = match row {
        Some(row) => Message::new("booklet.name_in_row").with("row", row),
        None => Message::new("booklet.word"),
    };
    failure.with_message("subject", subject.with("name", quoted(name)))
}
