//! How corridors and levels go from the first maze of a set to the last.

use treadlight_maze::Difficulty;

use crate::options::{Corridor, Options, Version};

/// For a book with no age.
const BOOK: Corridor = Corridor([9.0, 3.5]);
/// For a set that rises, and has neither age nor size. An outline needs more cells to be known.
const RISING: Corridor = Corridor([16.0, 5.0]);
const RISING_OUTLINE: Corridor = Corridor([11.0, 4.5]);
/// A book for one age begins at that age's corridors, and ends at this share of them.
const BOOK_NARROWING: f64 = 0.8;
/// A set that rises to one age begins with corridors this many times as wide.
const RUN_UP: f64 = 1.7;
const WIDEST_MM: f64 = 32.0;

pub(super) struct Progression {
    corridor: Option<Corridor>,
    /// Each has an equal share of the mazes.
    levels: &'static [Difficulty],
    count: usize,
}

impl Progression {
    pub(super) fn new(options: &Options, has_names: bool, count: usize) -> Self {
        let is_book = options.book && !has_names;
        let (corridor, levels) = match options.version {
            Version::Two => of_version_2(options, is_book),
            _ => of_version_1(options, is_book),
        };
        Self {
            corridor: options
                .corridor
                .or(corridor)
                .filter(|_| options.size.is_none() && options.exercise.is_none()),
            levels: options
                .difficulty
                .map_or(levels, |level| between(level, level)),
            count,
        }
    }

    /// Whether the paper decides the size of the mazes.
    pub(super) fn fits_paper(&self) -> bool {
        self.corridor.is_some()
    }

    pub(super) fn has_several_levels(&self) -> bool {
        self.levels.len() > 1
    }

    pub(super) fn corridor_mm(&self, index: usize) -> Option<f64> {
        Some(self.corridor?.of_maze(index, self.count))
    }

    pub(super) fn level(&self, index: usize) -> Option<Difficulty> {
        let (count, levels) = (self.count, self.levels.len());
        // A set with fewer mazes than levels still has the first and the last.
        let place = match (2..levels).contains(&count) {
            true => index * (levels - 1) / (count - 1),
            false => (2 * index + 1) * levels / (2 * count),
        };
        self.levels.get(place).copied()
    }
}

type Choice = (Option<Corridor>, &'static [Difficulty]);

fn of_version_2(options: &Options, is_book: bool) -> Choice {
    let Some(age) = options.age else {
        return match options.rising {
            _ if is_book => (Some(BOOK), Difficulty::ALL),
            // A hidden picture needs a size of its own to be seen.
            true if options.hidden => (None, Difficulty::ALL),
            true if options.has_outline() => (Some(RISING_OUTLINE), Difficulty::ALL),
            true => (Some(RISING), Difficulty::ALL),
            false => (None, &[]),
        };
    };
    let ([wide, narrow], [low, high]) = (age.corridors_mm(), age.levels());
    let above = Difficulty::ALL.iter().copied().find(|&level| level > high);
    let above = above.unwrap_or(high);
    // A book has a level to rise to, even for the oldest.
    let low = if is_book {
        low.min(Difficulty::Hard)
    } else {
        low
    };
    let (corridors, levels) = match () {
        _ if age.is_range() && is_book && low == high => ([wide, narrow], between(low, above)),
        _ if age.is_range() => ([wide, narrow], between(low, high)),
        _ if is_book => ([wide, BOOK_NARROWING * wide], between(low, above)),
        _ if options.rising => (
            [(RUN_UP * wide).min(WIDEST_MM), wide],
            between(Difficulty::Easy, above),
        ),
        _ => ([wide, wide], between(low, low)),
    };
    (Some(Corridor(corridors)), levels)
}

fn of_version_1(options: &Options, is_book: bool) -> Choice {
    let is_rising = options.rising || is_book;
    let of_age = options.age.map(|age| match age.corridors_mm() {
        [last, _] if is_rising => Corridor([(2.2 * last).min(28.0).max(last + 6.0), last]),
        [last, _] => Corridor([last, last]),
    });
    let levels = match options.age.map(|age| age.levels()[0].min(Difficulty::Hard)) {
        _ if is_rising => between(Difficulty::Easy, Difficulty::Hard),
        Some(level) => between(level, level),
        None => &[],
    };
    (of_age.or(is_book.then_some(BOOK)), levels)
}

fn between(first: Difficulty, last: Difficulty) -> &'static [Difficulty] {
    &Difficulty::ALL[first as usize..=last as usize]
}
