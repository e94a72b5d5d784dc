//! Makes the next section.
//!
//! The work is done on the finished section, its draft and a new draft, side by side. The finished
//! one stays as it is; the other two are repaired together.

use std::{ops::Range, sync::LazyLock};

use super::fairness::StripCheck;
use super::{HEIGHT, OPENING, Pickup, PickupKind, SECTION, Section};
use crate::field::{Minefield, Terrain};
use crate::layout::{Zone, lay_connected, repair};
use crate::recipe::{HintCounts, SignCounts};
use crate::stencil::Stencil;
use crate::table::{self, Row};
use crate::{GenerateError, Pos, Random};

/// The columns of a draft that the hints before it depend on: a comparing hint reaches to its
/// others, and they reach as far again.
const PINNED: u32 = 2 * Stencil::REACH as u32;

const ROUNDS: u32 = 30_000;
const STALLED_ROUNDS: u32 = 300;
const DRAFT_TRIES: u32 = 300;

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
        let mut field = Minefield::empty(left + 2 * SECTION, HEIGHT);
        match before {
            Some(before) => copy(&before.field, 0..2 * SECTION, &mut field, 0),
            None => copy(&draft(number, random)?, 0..SECTION, &mut field, 0),
        }
        let next = draft(number.saturating_add(1), random)?;
        copy(&next, 0..SECTION, &mut field, left + SECTION);

        let zones = [
            zone(&field, left, before.map_or(0, |_| PINNED)),
            zone(&field, left + SECTION, 0),
        ];
        zones
            .iter()
            .for_each(|zone| zone.signs.show(&mut field, &zone.cells, random));
        let mut fairness = StripCheck::new(&field, left, field.grid.width);
        let limits = (&mut rounds, STALLED_ROUNDS);
        if repair(&mut field, &zones, &mut fairness, limits, random) {
            let mut kept = Minefield::empty(2 * SECTION, HEIGHT);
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

/// The CSV row for a section. The last one repeats.
fn row(number: u32) -> &'static Row {
    static ROWS: LazyLock<Vec<Row>> =
        LazyLock::new(|| table::rows(include_str!("../../tables/survival.csv")));
    &ROWS[ROWS.len().min(number as usize) - 1]
}

/// A section's walls, mines and hints, laid as if it stood alone.
fn draft(number: u32, random: &mut Random) -> Result<Minefield, GenerateError> {
    let row = row(number);
    for _ in 0..DRAFT_TRIES {
        let mut field = Minefield::empty(SECTION, HEIGHT);
        let grid = field.grid;
        // Walls that touch no other cannot close the strip, here or across a seam.
        let mut cells: Vec<usize> = grid.area(1..SECTION - 1, 0..HEIGHT).collect();
        for _ in 0..random.within(&row.range("walls")) {
            let Some(wall) = random.take(&mut cells) else {
                break;
            };
            field.terrain[wall] = Terrain::Wall;
            cells.retain(|&cell| grid.block(wall).all(|near| near != cell));
        }
        let entry = if number == 1 { 0 } else { random.below(HEIGHT) };
        let exit = Pos::new(SECTION - 1, random.below(HEIGHT));
        let ends = [Pos::new(0, entry), exit].map(|end| grid.index(end));
        if lay_connected(&mut field, ends, random.within(&row.range("mines")), random) {
            HintCounts::from_row(row).assign(&mut field, random);
            return Ok(field);
        }
    }
    Err(GenerateError::NoFairBoard)
}

fn copy(from: &Minefield, columns: Range<u32>, to: &mut Minefield, left: u32) {
    let targets = to.grid.area(left..left + columns.len() as u32, 0..HEIGHT);
    for (source, target) in from.grid.area(columns, 0..HEIGHT).zip(targets) {
        to.terrain[target] = from.terrain[source];
        if from.terrain[source] != Terrain::Wall {
            to.hints[target] = from.hints[source];
        }
    }
}

fn zone(field: &Minefield, left: u32, pinned: u32) -> Zone {
    let floor = |from| {
        field
            .grid
            .area(from..left + SECTION, 0..HEIGHT)
            .filter(|&cell| field.terrain[cell] != Terrain::Wall)
    };
    let cells: Vec<usize> = floor(left).collect();
    let start = field.grid.index(Pos::new(0, 0));
    let movable = floor(left + pinned).filter(|&cell| cell != start).collect();
    Zone {
        signs: SignCounts::of(field, &cells),
        cells,
        movable,
    }
}

fn pickups(field: &Minefield, number: u32, random: &mut Random) -> Vec<Pickup> {
    let kinds: Vec<PickupKind> = PICKUP_ODDS
        .iter()
        .flat_map(|&(kind, odds)| std::iter::repeat_n(kind, odds))
        .collect();
    // Placed without regard to the mines, so that they give none away.
    let first_column = if number == 1 { OPENING } else { 1 };
    let mut corners: Vec<usize> = field.grid.area(first_column..SECTION, 1..HEIGHT).collect();
    let count = random.within(&row(number).range("pickups"));
    let pickup = |_| {
        Some(Pickup {
            corner: field.grid.pos(random.take(&mut corners)?),
            kind: random.pick(&kinds)?,
        })
    };
    (0..count).filter_map(pickup).collect()
}
