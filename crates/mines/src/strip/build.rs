//! Makes the next section.
//!
//! The work is done on the finished section, its draft and a new draft, side by side. The finished
//! one stays as it is; the other two are repaired together.

use std::ops::Range;

use super::judge::StripJudge;
use super::{HEIGHT, OPENING, Pickup, PickupKind, SECTION, Section};
use crate::field::{Field, Tile};
use crate::layout::{Mix, Signs, Zone, lay_connected, repair};
use crate::stencil::Stencil;
use crate::table::{self, Row};
use crate::{GenerateError, Pos, Random};

/// The columns of a draft that the hints before it depend on: a comparing hint reaches to its
/// others, and they reach as far again.
const PINNED: u32 = 2 * Stencil::REACH as u32;

const ROUNDS: u32 = 30_000;
const PATIENCE: u32 = 300;

/// Out of 60.
const PICKUP_ODDS: [(PickupKind, usize); 6] = [
    (PickupKind::Lens, 24),
    (PickupKind::Scope, 12),
    (PickupKind::Hammer, 10),
    (PickupKind::Radar, 7),
    (PickupKind::Life, 6),
    (PickupKind::Slow, 1),
];

pub(super) fn section(
    before: Option<&Section>,
    random: &mut Random,
) -> Result<Section, GenerateError> {
    let number = before.map_or(1, |before| before.number.saturating_add(1));
    let left = if before.is_some() { SECTION } else { 0 };
    let mut rounds = ROUNDS;
    while rounds > 0 {
        rounds -= 1;
        let mut field = Field::empty(left + 2 * SECTION, HEIGHT);
        match before {
            Some(before) => copy(&before.field, 0..2 * SECTION, &mut field, 0),
            None => copy(&draft(number, random)?, 0..SECTION, &mut field, 0),
        }
        copy(
            &draft(number.saturating_add(1), random)?,
            0..SECTION,
            &mut field,
            left + SECTION,
        );

        let zones = [
            zone(&field, left, before.map_or(0, |_| PINNED)),
            zone(&field, left + SECTION, 0),
        ];
        zones
            .iter()
            .for_each(|zone| zone.signs.show(&mut field, &zone.cells, random));
        let mut judge = StripJudge::new(&field, left, field.frame.width);
        if repair(
            &mut field,
            &zones,
            &mut judge,
            (&mut rounds, PATIENCE),
            random,
        ) {
            let mut kept = Field::empty(2 * SECTION, HEIGHT);
            copy(&field, left..left + 2 * SECTION, &mut kept, 0);
            let pickups = pickups(&kept, number, random);
            return Ok(Section {
                number,
                field: kept,
                pickups,
            });
        }
    }
    Err(GenerateError::NoFairBoard)
}

/// The table's row for a section. The last one repeats.
fn row(number: u32) -> Row {
    table::rows(include_str!("../../tables/survival.csv"))
        .take(number as usize)
        .last()
        .expect("sections count from 1")
}

/// A section's walls, mines and hints, laid as if it stood alone.
fn draft(number: u32, random: &mut Random) -> Result<Field, GenerateError> {
    let row = row(number);
    for _ in 0..PATIENCE {
        let mut field = Field::empty(SECTION, HEIGHT);
        let frame = field.frame;
        // Walls that touch no other cannot close the strip, here or across a seam.
        let mut cells: Vec<usize> = frame.area(1..SECTION - 1, 0..HEIGHT).collect();
        for _ in 0..random.within(&row.range("walls")) {
            let Some(wall) = random.take(&mut cells) else {
                break;
            };
            field.tiles[wall] = Tile::Wall;
            cells.retain(|&cell| frame.block(wall).all(|near| near != cell));
        }
        let entry = if number == 1 { 0 } else { random.below(HEIGHT) };
        let ends = [
            Pos::new(0, entry),
            Pos::new(SECTION - 1, random.below(HEIGHT)),
        ]
        .map(|end| frame.index(end));
        if lay_connected(&mut field, ends, random.within(&row.range("mines")), random) {
            Mix::from_row(&row).deal(&mut field, random);
            return Ok(field);
        }
    }
    Err(GenerateError::NoFairBoard)
}

fn copy(from: &Field, columns: Range<u32>, to: &mut Field, left: u32) {
    let targets = to.frame.area(left..left + columns.len() as u32, 0..HEIGHT);
    for (source, target) in from.frame.area(columns, 0..HEIGHT).zip(targets) {
        to.tiles[target] = from.tiles[source];
        if from.tiles[source] != Tile::Wall {
            to.hints[target] = from.hints[source];
        }
    }
}

fn zone(field: &Field, left: u32, pinned: u32) -> Zone {
    let floor = |from| {
        field
            .frame
            .area(from..left + SECTION, 0..HEIGHT)
            .filter(|&cell| field.tiles[cell] != Tile::Wall)
    };
    let cells: Vec<usize> = floor(left).collect();
    let start = field.frame.index(Pos::new(0, 0));
    let movable = floor(left + pinned).filter(|&cell| cell != start).collect();
    Zone {
        signs: Signs::of(field, &cells),
        cells,
        movable,
    }
}

fn pickups(field: &Field, number: u32, random: &mut Random) -> Vec<Pickup> {
    let kinds: Vec<PickupKind> = PICKUP_ODDS
        .iter()
        .flat_map(|&(kind, odds)| std::iter::repeat_n(kind, odds))
        .collect();
    // The mines have no say in where they lie, or they would be a clue.
    let first_column = if number == 1 { OPENING } else { 1 };
    let mut corners: Vec<usize> = field.frame.area(first_column..SECTION, 1..HEIGHT).collect();
    let count = random.within(&row(number).range("pickups"));
    let pickup = |_| {
        Some(Pickup {
            corner: field.frame.pos(random.take(&mut corners)?),
            kind: random.pick(&kinds)?,
        })
    };
    (0..count).filter_map(pickup).collect()
}
