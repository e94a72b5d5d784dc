//! The ways to break a name into lines.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::letter::Letter;
use crate::shaping::{self, Piece};

const MAX_LINES: usize = 4;
const HYPHENS: [char; 3] = ['-', '‐', '–'];

pub(super) struct Lines {
    /// The letters of each line.
    pub(super) ranges: Vec<Range<usize>>,
    /// The same from the left, with any hyphen, once they are [`arranged`](Self::arranged).
    pub(super) rows: Vec<Vec<usize>>,
    /// How well it reads, from 1 for a single line down to 0.
    pub(super) merit: f64,
}

impl Lines {
    /// `hyphen` is the letter that ends a line within a word, if one does.
    pub(super) fn arranged(
        self,
        pieces: &[Piece],
        letters: &[Letter],
        hyphen: Option<usize>,
    ) -> Self {
        let row = |line: &Range<usize>| {
            let (last, next) = (line.end - 1, line.end);
            let breaks_word = pieces.get(next).is_some_and(|it| it.text != " ")
                && !pieces[last].text.starts_with(HYPHENS)
                && !(letters[last].is_syllable() && letters[next].is_syllable());
            let mut row = shaping::from_the_left(pieces, line.clone());
            row.extend(hyphen.filter(|_| breaks_word));
            row
        };
        Self {
            rows: self.ranges.iter().map(row).collect(),
            ..self
        }
    }

    pub(super) fn are_whole_words(&self) -> bool {
        self.merit > BETWEEN_SYLLABLES
    }
}

/// For each number of lines, the most even way to break between words, and the most even anywhere.
pub(super) fn choices(graphemes: &[&str], letters: &[Letter], widths: &[i32]) -> Vec<Lines> {
    let count = letters.len();
    let merits: Vec<f64> = (0..count).map(|at| merit(graphemes, letters, at)).collect();
    let unevenness = |lines: &Lines| {
        let width = |range: &Range<usize>| widths[range.clone()].iter().sum::<i32>();
        f64::from(lines.ranges.iter().map(width).max().unwrap_or(0)) / lines.merit.sqrt()
    };
    let line = |start: usize, end: usize| start..end - usize::from(graphemes[end - 1] == " ");
    let mut choices = Vec::new();
    for least_merit in [BETWEEN_WORDS, ANYWHERE] {
        // The best way to set each beginning of the name in the present number of lines.
        let one_line = |end| {
            (end > 0).then(|| Lines {
                ranges: vec![line(0, end)],
                rows: Vec::new(),
                merit: 1.0,
            })
        };
        let mut best: Vec<Option<Lines>> = (0..=count).map(one_line).collect();
        for _ in 0..MAX_LINES {
            let with_another = |end: usize| {
                let starts = (1..end).filter(|&start| merits[start] >= least_merit);
                let extended = starts.filter_map(|start| {
                    let before = best[start].as_ref()?;
                    Some(Lines {
                        ranges: [&before.ranges[..], &[line(start, end)]].concat(),
                        rows: Vec::new(),
                        merit: before.merit * merits[start],
                    })
                });
                extended.min_by(|one, other| unevenness(one).total_cmp(&unevenness(other)))
            };
            let next = (0..=count).map(with_another).collect();
            choices.extend(std::mem::replace(&mut best, next).pop().flatten());
        }
    }
    choices
}

const BETWEEN_WORDS: f64 = 0.95;
const BETWEEN_SYLLABLES: f64 = 0.5;
const ANYWHERE: f64 = 0.25;

/// Consonants that sound as one, or that begin a syllable together.
const ONSETS: &str = "ch ph sh th gh kh ng nh br cr dr fr gr pr tr bl cl fl gl pl qu";

/// How well a line reads that begins at that letter.
fn merit(graphemes: &[&str], letters: &[Letter], at: usize) -> f64 {
    let plain = |index: usize| {
        let first = graphemes.get(index).and_then(|it| it.nfd().next());
        first.unwrap_or(' ').to_ascii_lowercase()
    };
    let is_vowel = |index: usize| "aeiouy".contains(plain(index));
    let is_onset = |index: usize| {
        ONSETS
            .split(' ')
            .any(|it| it.chars().eq([plain(index), plain(index + 1)]))
    };
    if at == 0 || !plain(at).is_alphanumeric() {
        0.0
    } else if plain(at - 1) == ' ' || HYPHENS.contains(&plain(at - 1)) {
        BETWEEN_WORDS
    } else if letters[at - 1].is_syllable() && letters[at].is_syllable() {
        BETWEEN_SYLLABLES
    } else if at < 2 || !plain(at - 2).is_alphabetic() || !plain(at + 1).is_alphabetic() {
        // No letter is left on its own.
        0.0
    } else if !is_vowel(at) && !is_onset(at - 1) && is_vowel(at + 1 + usize::from(is_onset(at))) {
        BETWEEN_SYLLABLES
    } else {
        ANYWHERE
    }
}
