//! Hangul syllables, put together from block letters so that their strokes never run together.

use std::{collections::HashMap, sync::LazyLock};

use super::metrics::Metrics;
use super::stroke::{Design, Pen, Stroke, scaled, table};

static LETTERS: LazyLock<HashMap<char, Design>> =
    LazyLock::new(|| table(include_str!("hangul.txt")));

/// These are in Unicode's order.
const INITIALS: &str = "ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
const FINALS: &str = " ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
/// The part of each vowel that lies under the initial, and the part that stands beside it.
const VOWELS: &str = ",ㅏ ,ㅐ ,ㅑ ,ㅒ ,ㅓ ,ㅔ ,ㅕ ,ㅖ ㅗ, ㅗ,ㅏ ㅗ,ㅐ ㅗ,ㅣ ㅛ, ㅜ, ㅜ,ㅝ ㅜ,ㅞ ㅜ,ㅣ ㅠ, ㅡ, ㅡ,ㅣ ,ㅣ";

const ACROSS: usize = 0;
const DOWN: usize = 1;
/// A syllable's height, in half steps.
const HEIGHT: i32 = 7;

pub(super) enum Block {
    Letter(&'static Design),
    /// Blocks that follow each other along an axis.
    Stack(usize, Vec<Block>),
    /// A block that leaves some of its room free at both ends of an axis.
    Inset(usize, Box<Block>),
}

impl Block {
    pub(super) fn syllable(character: char) -> Option<Self> {
        let index = ('가'..='힣')
            .contains(&character)
            .then(|| character as usize - '가' as usize)?;
        let (under, beside) = VOWELS.split(' ').nth(index / 28 % 21)?.split_once(',')?;
        let initial = match INITIALS.split(' ').nth(index / (28 * 21))? {
            "ㄱ" if under.is_empty() => "ᄀ",
            other => other,
        };
        let last = FINALS.split(' ').nth(index % 28)?;
        let letters = |text: &str| {
            Self::stack(
                ACROSS,
                text.chars().map(|it| Some(Self::Letter(&LETTERS[&it]))),
            )
        };
        let inset = |axis: usize, text: &str| Some(Self::Inset(axis, Box::new(letters(text)?)));
        let left = match (under, beside, last) {
            ("", _, "") => inset(DOWN, initial),
            ("", ..) => letters(initial),
            _ => Self::stack(DOWN, [inset(ACROSS, initial), letters(under)]),
        };
        let left = match (under, beside) {
            ("ㅗ" | "ㅡ", "ㅏ" | "ㅐ" | "ㅣ") if last.is_empty() => {
                Some(Self::Inset(DOWN, Box::new(left?)))
            }
            _ => left,
        };
        Self::stack(
            DOWN,
            [
                Self::stack(ACROSS, [left, letters(beside)]),
                inset(ACROSS, last),
            ],
        )
    }

    fn stack(axis: usize, blocks: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        let blocks: Vec<_> = blocks.into_iter().flatten().collect();
        (!blocks.is_empty()).then_some(Self::Stack(axis, blocks))
    }

    /// The least distance between its outermost strokes.
    fn least(&self, axis: usize, pen: Pen) -> i32 {
        let pitch = <[i32; 2]>::from(pen.pitch())[axis];
        match self {
            Self::Letter(design) => (design.numbers[axis] * pitch + 5) / 10,
            Self::Inset(_, block) => block.least(axis, pen),
            Self::Stack(along, blocks) => {
                let each = blocks.iter().map(|block| block.least(axis, pen));
                if *along == axis {
                    each.map(|least| least + pitch).sum::<i32>() - pitch
                } else {
                    each.max().unwrap_or(0)
                }
            }
        }
    }

    pub(super) fn least_step(&self, pen: Pen) -> i32 {
        (2 * self.least(DOWN, pen) + HEIGHT - 1) / HEIGHT
    }

    pub(super) fn strokes(&self, Metrics { pen, span, step }: Metrics) -> Vec<Stroke> {
        let size = [self.least(ACROSS, pen).max(span * 9 / 4), step * HEIGHT / 2];
        self.place([0, -size[DOWN] - pen.height], size, pen)
    }

    fn place(&self, mut corner: [i32; 2], mut size: [i32; 2], pen: Pen) -> Vec<Stroke> {
        match self {
            Self::Letter(design) => {
                if design.is_centred() && size[ACROSS] > self.least(ACROSS, pen) {
                    size[ACROSS] -= size[ACROSS] % 2;
                }
                design.strokes(pen, |(x, y)| {
                    (
                        corner[ACROSS] + scaled(x, size[ACROSS]),
                        corner[DOWN] + scaled(y, size[DOWN]),
                    )
                })
            }
            &Self::Inset(axis, ref block) => {
                let margin = ((size[axis] - block.least(axis, pen)) / 2).min(size[axis] / 7);
                corner[axis] += margin;
                size[axis] -= 2 * margin;
                block.place(corner, size, pen)
            }
            &Self::Stack(axis, ref blocks) => {
                let pitch = <[i32; 2]>::from(pen.pitch())[axis];
                let mut spare = size[axis] - self.least(axis, pen);
                // Spare room widens the gaps by a cell first, then each block by its share.
                let gaps = blocks.len() as i32 - 1;
                let wider = i32::from(spare > 2 * gaps);
                spare -= wider * gaps;
                let mut shares: i32 = blocks.iter().map(|block| block.least(axis, pen)).sum();
                let mut strokes = Vec::new();
                for block in blocks {
                    let least = block.least(axis, pen);
                    let extra = (spare * least + shares / 2) / shares.max(1);
                    (spare, shares) = (spare - extra, shares - least);
                    size[axis] = least + extra;
                    strokes.extend(block.place(corner, size, pen));
                    corner[axis] += size[axis] + pitch + wider;
                }
                strokes
            }
        }
    }
}
