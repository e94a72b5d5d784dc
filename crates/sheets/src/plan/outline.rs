//! What gives a plan's mazes their outlines.

use treadlight_maze::{Mask, Shape};
use treadlight_print::mask;

use crate::class_list::Entry;
use crate::context::Context;
use crate::error::Error;
use crate::exercise::Exercise;
use crate::options::{Kind, Options, Version};

/// Version 1 of the print page reduced every mask to this many squares a side.
const PRINT_1_MASK_SIDE: u32 = 256;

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
        Ok(match (names, &options.word, file) {
            (Some(names), ..) => Self::Names(names),
            (_, Some(word), _)
                if wants_lettering(options, fits_paper)
                    && context.typesetter()?.has_letters(word)? =>
            {
                Self::Word(word)
            }
            (_, Some(word), _) => Self::Masks(vec![context.typesetter()?.word_mask(word)?]),
            (.., Some(file)) if options.version == Version::Print1 => {
                Self::Masks(vec![mask::reduced(&file.mask, PRINT_1_MASK_SIDE)?])
            }
            (.., Some(file)) => Self::Masks(vec![file.mask.clone()]),
            _ if options.outline.is_empty() => Self::None,
            _ => Self::Masks(
                options
                    .outline
                    .iter()
                    .map(|name| context.typesetter()?.gallery_mask(name))
                    .collect::<Result<_, _>>()?,
            ),
        })
    }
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
