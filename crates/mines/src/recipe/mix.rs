//! Which cells get which shapes and signs.

use std::ops::RangeInclusive;

use crate::field::{Minefield, Terrain};
use crate::shape::FREE_NAME;
use crate::{FreeCells, Random, Shape, Shows, table};

/// Which hints a custom board has. Each mix adds to the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintMix {
    /// Numbers that count the 3×3 square.
    #[default]
    Plain,
    /// Rows and columns.
    Lines,
    /// Plus, X, H, I and free shapes.
    Shapes,
    /// Odd and even.
    Parity,
    /// The comparing hints.
    Everything,
}

impl HintMix {
    /// Every mix.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Lines,
        Self::Shapes,
        Self::Parity,
        Self::Everything,
    ];

    /// Its name in lower case, such as `"plain"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Lines => "lines",
            Self::Shapes => "shapes",
            Self::Parity => "parity",
            Self::Everything => "everything",
        }
    }
}

/// How many cells get each shape and sign. A count that does not fit means as many as do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HintCounts {
    /// The fixed shapes other than the plain block.
    pub shapes: Vec<(Shape, RangeInclusive<u32>)>,
    pub free: RangeInclusive<u32>,
    pub parity: RangeInclusive<u32>,
    pub extreme: RangeInclusive<u32>,
    /// Whether `sum` is shown wherever it is true.
    pub sum: bool,
}

impl HintCounts {
    pub fn from_row(row: &table::Row) -> Self {
        Self {
            // Even a count of 0 consumes a random number, so a new column would change old seeds.
            shapes: Shape::fixed()
                .filter(|shape| row.has(shape.name()))
                .map(|shape| (shape, row.range(shape.name())))
                .collect(),
            free: row.range(FREE_NAME),
            parity: row.range("parity"),
            extreme: row.range("extreme"),
            sum: row.number("sum") > 0,
        }
    }

    /// The counts are for a hundred cells, and follow the last stages of the campaign. Seeds
    /// depend on these lists, so a new shape needs a new mix.
    pub fn preset(hints: HintMix, cells: u32) -> Self {
        let share = |from: HintMix, percent: u32| {
            let count = if hints as u8 >= from as u8 {
                (cells * percent).div_ceil(100)
            } else {
                0
            };
            count..=count
        };
        let lines = [Shape::Row, Shape::Column].map(|shape| (shape, share(HintMix::Lines, 5)));
        let others = [Shape::Plus, Shape::X, Shape::H, Shape::I]
            .map(|shape| (shape, share(HintMix::Shapes, 4)));
        Self {
            shapes: lines.into_iter().chain(others).collect(),
            free: share(HintMix::Shapes, 4),
            parity: share(HintMix::Parity, 7),
            extreme: share(HintMix::Everything, 6),
            sum: hints == HintMix::Everything,
        }
    }

    pub fn features(&self) -> impl Iterator<Item = &'static str> {
        let shapes = self
            .shapes
            .iter()
            .map(|(shape, count)| (shape.name(), count));
        let counted = shapes.chain([
            (FREE_NAME, &self.free),
            ("parity", &self.parity),
            ("extreme", &self.extreme),
        ]);
        counted
            .filter(|(_, count)| *count.end() > 0)
            .map(|(name, _)| name)
            .chain(self.sum.then_some("sum"))
    }

    /// Gives every cell its hint, and says how many signs were drawn.
    pub fn assign(&self, field: &mut Minefield, random: &mut Random) -> SignCounts {
        let floor: Vec<usize> = field.floor().collect();
        self.assign_shapes(field, &floor, random);
        let signs = SignCounts {
            parity: random.within(&self.parity),
            extreme: random.within(&self.extreme),
            sum: self.sum,
        };
        signs.show(field, &floor, random);
        signs
    }

    fn assign_shapes(&self, field: &mut Minefield, cells: &[usize], random: &mut Random) {
        // All shapes are drawn from one deck, so that on a small board each loses a fair share.
        let mut deck: Vec<Option<Shape>> = vec![None; random.within(&self.free) as usize];
        for (shape, count) in &self.shapes {
            deck.extend((0..random.within(count)).map(|_| Some(*shape)));
        }
        let mut plain = cells.to_vec();
        while let (Some(card), Some(cell)) = (random.take(&mut deck), random.take(&mut plain)) {
            field.hints[cell].shape = card.unwrap_or_else(|| free_shape(field, cell, random));
        }
    }
}

/// Two to eight cells of the 3×3, at least one of them another cell that can hold a mine.
fn free_shape(field: &Minefield, cell: usize, random: &mut Random) -> Shape {
    let mut left: Vec<(i32, i32)> = Shape::Block.offsets().collect();
    let on_floor = |&offset: &(i32, i32)| {
        offset != (0, 0) && field.terrain[field.grid.shift(cell, offset)] != Terrain::Wall
    };
    let neighbours: Vec<(i32, i32)> = left.iter().copied().filter(on_floor).collect();
    let first = random.pick(&neighbours);
    left.retain(|&offset| Some(offset) != first);
    let more = random.within(&(1..=7));
    let cells = first
        .into_iter()
        .chain((0..more).filter_map(|_| random.take(&mut left)));
    FreeCells::new(cells).map_or(Shape::Block, Shape::Free)
}

/// How many signs one board shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SignCounts {
    pub parity: u32,
    pub extreme: u32,
    pub sum: bool,
}

const EXTREMES: [Shows; 4] = [Shows::Highest, Shows::High, Shows::Low, Shows::Lowest];

impl SignCounts {
    /// As many as these cells show now.
    pub fn of(field: &Minefield, cells: &[usize]) -> Self {
        let count = |signs: &[Shows]| {
            let shown = cells.iter().map(|&cell| field.hints[cell].shows);
            shown.filter(|shows| signs.contains(shows)).count() as u32
        };
        Self {
            parity: count(&[Shows::Odd, Shows::Even]),
            extreme: count(&EXTREMES),
            sum: count(&[Shows::Sum]) > 0,
        }
    }

    /// Makes the hints of `cells` true and gives them their signs. A sign stays where it is for as
    /// long as it can, so that moving one mine changes little.
    pub fn show(self, field: &mut Minefield, cells: &[usize], random: &mut Random) {
        let mut counts = vec![0; field.grid.len()];
        field
            .floor()
            .for_each(|cell| counts[cell] = field.count(cell));
        let comparing = |field: &Minefield, cell: usize, signs: &[Shows]| {
            let others = field.others(cell).map(|other| counts[other]);
            others.clone().next()?;
            signs
                .iter()
                .copied()
                .find(|sign| sign.holds(counts[cell], others.clone()))
        };
        let parity = |cell: usize| {
            if counts[cell] % 2 == 1 {
                Shows::Odd
            } else {
                Shows::Even
            }
        };

        let (mut parities, mut extremes) = (self.parity, self.extreme);
        let mut numbers = Vec::with_capacity(cells.len());
        for &cell in cells {
            let sum = if self.sum {
                comparing(field, cell, &[Shows::Sum])
            } else {
                None
            };
            let sign = sum.or_else(|| match field.hints[cell].shows {
                Shows::Count(_) | Shows::Sum => None,
                Shows::Odd | Shows::Even => Some(parity(cell)).inspect(|_| parities -= 1),
                _ => comparing(field, cell, &EXTREMES).inspect(|_| extremes -= 1),
            });
            field.hints[cell].shows = sign.unwrap_or(Shows::Count(counts[cell]));
            if sign.is_none() {
                numbers.push(cell);
            }
        }

        // Extremes are placed first, as parity can go anywhere.
        let mut passed_over = Vec::new();
        while extremes > 0
            && let Some(cell) = random.take(&mut numbers)
        {
            match comparing(field, cell, &EXTREMES) {
                Some(sign) => {
                    field.hints[cell].shows = sign;
                    extremes -= 1;
                }
                None => passed_over.push(cell),
            }
        }
        numbers.append(&mut passed_over);
        for cell in (0..parities).map_while(|_| random.take(&mut numbers)) {
            field.hints[cell].shows = parity(cell);
        }
    }
}
