//! Latin block letters with their accents.

use std::{collections::HashMap, sync::LazyLock};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, compose};

use super::metrics::Metrics;
use super::stroke::{Bounds, Design, Pen, Stroke, scaled, table};

type Table = LazyLock<HashMap<char, Design>>;
static LETTERS: Table = LazyLock::new(|| table(include_str!("latin.txt")));
static MARKS: Table = LazyLock::new(|| table(include_str!("marks.txt")));

/// Unicode's combining classes.
const ATTACHED_BELOW: u8 = 202;
const ABOVE: u8 = 230;
/// It is part of the designs of ơ and ư.
const HORN: char = '\u{31b}';

pub(super) struct Latin {
    base: &'static Design,
    /// From the letter outwards, each with its combining class.
    marks: Vec<(&'static Design, u8)>,
}

impl Latin {
    pub(super) fn new(grapheme: &str) -> Option<Self> {
        let mut parts = grapheme.nfd();
        let mut base = parts.next()?;
        let mut marks = Vec::new();
        for mark in parts {
            match mark {
                HORN => base = compose(base, HORN)?,
                _ => marks.push((MARKS.get(&mark)?, canonical_combining_class(mark))),
            }
        }
        let has_mark_above = marks.iter().any(|&(_, class)| class == ABOVE);
        let base = match base {
            'i' if has_mark_above => 'ı',
            'j' if has_mark_above => 'ȷ',
            '’' | '‘' | 'ʻ' | 'ʼ' | '`' => '\'',
            '‐' | '‑' | '–' => '-',
            other => other,
        };
        Some(Self {
            base: LETTERS.get(&base)?,
            marks,
        })
    }

    pub(super) fn strokes(&self, metrics: Metrics) -> Vec<Stroke> {
        let Metrics { pen, span, step } = metrics;
        let tenths = self.base.numbers[0];
        // However narrow the letters are, each stem keeps its distance from the next.
        let least = (tenths + 5) / 10 * pen.pitch().0;
        let width = evened(self.base, ((tenths * span + 5) / 10).max(least));
        let ascent = metrics.ascent();
        let level = |y: i32| match y {
            ..4 => -2 * step - scaled(3 * (4 - y), ascent),
            4..=12 => -2 * step + ((y - 4) * step + 2) / 4,
            _ => scaled(3 * (y - 12), ascent),
        };
        let mut strokes = self
            .base
            .strokes(pen, |(x, y)| (scaled(x, width), level(y) - pen.height));

        let letter = Bounds::around(strokes.iter().map(Stroke::bounds));
        let side = (pen.height * 3 / 4).max(2);
        let pen = Pen {
            width: side,
            height: side,
        };
        for &(mark, class) in &self.marks {
            let [width, height] = [0, 1].map(|axis| (mark.numbers[axis] * pen.pitch().0 + 5) / 10);
            let width = evened(mark, width);
            let drawn = Bounds::around(strokes.iter().map(Stroke::bounds));
            let left = (letter.width() - width - side + 1).div_euclid(2);
            let top = match class {
                ABOVE => drawn.top - side / 2 - height - side,
                ATTACHED_BELOW => drawn.bottom - 1,
                _ => drawn.bottom + side / 2,
            };
            strokes.extend(mark.strokes(pen, |(x, y)| {
                (left + scaled(x, width), top + scaled(y, height))
            }));
        }
        strokes
    }
}

fn evened(design: &Design, width: i32) -> i32 {
    width + if design.is_centred() { width % 2 } else { 0 }
}
