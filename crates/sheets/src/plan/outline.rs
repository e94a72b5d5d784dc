//! What gives a plan's mazes their outlines.

use treadlight_maze::{Mask, Shape, Size};
use treadlight_print::mask;

use crate::class_list::Entry;
use crate::context::Context;
use crate::error::Error;
use crate::exercise::Exercise;
use crate::limits;
use crate::options::{Kind, Options, Version};

/// Version 1 of the print page reduced every mask to this many squares a side.
const PRINT_1_MASK_SIDE: u32 = 256;
/// Unless it has a size, a long picture grows until it has this many cells on its shorter side.
const FEWEST_ROWS: u32 = 24;

pub(super) enum Outline<'a> {
    None,
    /// They take turns.
    Masks(Vec<Mask>),
    /// It is set in letters that fill the page.
    Word(&'a str),
    /// There is a maze for each.
    Names(&'a [Entry]),
    /// It has no outline, and lays out its own maze.
    Exercise(Exercise),
}

impl<'a> Outline<'a> {
    pub(super) fn new(
        options: &'a Options,
        names: Option<&'a [Entry]>,
        fits_paper: bool,
        context: &Context,
    ) -> Result<Self, Error> {
        let file = options.mask.as_ref().or(options.picture.as_ref());
        let has_contour = options.allows_contour();
        Ok(match (names, &options.word, file) {
            (Some(names), ..) => Self::Names(names),
            (_, Some(word), _)
                if wants_lettering(options, fits_paper)
                    && context.typesetter()?.has_letters(word)? =>
            {
                Self::Word(word)
            }
            (_, Some(word), _) => {
                Self::Masks(vec![context.typesetter()?.word_mask(word, has_contour)?])
            }
            (.., Some(file)) if options.version == Version::Print1 => {
                Self::Masks(vec![mask::reduced(&file.mask, PRINT_1_MASK_SIDE)?])
            }
            (.., Some(file)) if has_contour && options.mask.is_none() => {
                let contour = context.typesetter()?.contour(&file.mask);
                Self::Masks(vec![with_enough_rows(&file.mask).with_contour(contour)])
            }
            (.., Some(file)) => Self::Masks(vec![file.mask.clone()]),
            _ if options.outline.is_empty() => Self::None,
            _ => Self::Masks(
                options
                    .outline
                    .iter()
                    .map(|name| context.typesetter()?.gallery_mask(name, has_contour))
                    .collect::<Result<_, _>>()?,
            ),
        })
    }
}

fn with_enough_rows(picture: &Mask) -> Mask {
    let (Size { width, height }, usual) = (picture.size(), picture.default_size());
    let long_enough = (FEWEST_ROWS * width.max(height)).div_ceil(width.min(height));
    let side = long_enough.min(limits::PAGE_SIDE as u32);
    let size = Size::from((usual.width.max(side), usual.height.max(side)));
    picture.clone().with_default_size(size)
}

/// Lettering has plain square cells.
fn wants_lettering(options: &Options, fits_paper: bool) -> bool {
    let is_free = options.version == Version::Two && options.size.is_none();
    let is_plain = options
        .shape
        .iter()
        .all(|&kind| kind == Kind::Shape(Shape::Square));
    (fits_paper || is_free) && is_plain && !options.hidden && !options.has("weave")
}
