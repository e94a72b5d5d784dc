//! Local repair: move a mine near where the solver sticks, and solve again.

use super::Signs;
use super::scatter::in_full_block;
use crate::Random;
use crate::field::{Field, Tile};

/// How many moves are drawn in one round in search of one that the judge allows.
const DRAWS: usize = 40;

/// The first draws are gentle: they change only cells that were still unknown. After so many rounds
/// without a record, every other round skips them.
const GENTLE_DRAWS: usize = 10;
const GENTLE_ROUNDS: u32 = 8;

/// One round in this many keeps a move that made things worse, to get out of a dead end, as long
/// as the shortfall stays within `SETBACK` of the record.
const SETBACK_ODDS: u32 = 16;
const SETBACK: usize = 60;

/// Cells that keep one quota of mines and signs among them.
pub(crate) struct Zone {
    pub cells: Vec<usize>,
    /// Those of the cells whose mines may come and go.
    pub movable: Vec<usize>,
    pub signs: Signs,
}

/// Where a solver stuck.
pub(crate) struct Stuck {
    /// How much was left to do.
    pub shortfall: usize,
    /// The cells that it could not get past.
    pub edge: Vec<usize>,
    /// For each index, whether it was still unknown. Changing such a cell undoes the least.
    pub unknown: Vec<bool>,
}

pub(crate) trait Judge {
    /// A quick test of the mines alone.
    fn allows(&self, field: &Field) -> bool;

    /// `None` if the field is fair.
    fn judge(&mut self, field: &Field) -> Option<Stuck>;
}

/// Whether the field was made fair. Each round uses up one of `rounds`, and the repair gives up
/// after `patience` rounds in a row that set no record.
pub(crate) fn repair(
    field: &mut Field,
    zones: &[Zone],
    judge: &mut impl Judge,
    (rounds, patience): (&mut u32, u32),
    random: &mut Random,
) -> bool {
    let Some(mut stuck) = judge.judge(field) else {
        return true;
    };
    let (mut record, mut waited) = (stuck.shortfall, 0);
    let mut trial = field.clone();
    while *rounds > 0 && waited < patience {
        *rounds -= 1;
        waited += 1;
        trial.tiles.copy_from_slice(&field.tiles);
        trial.hints.copy_from_slice(&field.hints);
        // Some ties, such as two cells that every hint counts alike, survive any gentle move.
        let is_stalled = waited > GENTLE_ROUNDS && waited % 2 == 1;
        let first_draw = if is_stalled { GENTLE_DRAWS } else { 0 };
        if !(first_draw..DRAWS)
            .any(|draw| move_mine(&mut trial, zones, &stuck, draw, judge, random).is_some())
        {
            continue;
        }
        zones
            .iter()
            .for_each(|zone| zone.signs.show(&mut trial, &zone.cells, random));
        let Some(now) = judge.judge(&trial) else {
            *field = trial;
            return true;
        };
        if now.shortfall < record {
            (record, waited) = (now.shortfall, 0);
        }
        if now.shortfall <= stuck.shortfall
            || (now.shortfall <= record + SETBACK && random.below(SETBACK_ODDS) == 0)
        {
            std::mem::swap(field, &mut trial);
            stuck = now;
        }
    }
    false
}

/// Lays or lifts a mine at the edge, and does the opposite close by so that the quota holds and
/// no part of the board grows denser. Later draws look further afield.
fn move_mine(
    field: &mut Field,
    zones: &[Zone],
    stuck: &Stuck,
    draw: usize,
    judge: &impl Judge,
    random: &mut Random,
) -> Option<()> {
    let frame = field.frame;
    let is_fresh = |cell: usize| stuck.unknown[cell] || draw >= GENTLE_DRAWS;
    let around = |cell: usize, reach: u32| {
        let pos = frame.pos(cell);
        let span = |middle: u32| middle.saturating_sub(reach)..middle + reach + 1;
        frame.area(span(pos.x), span(pos.y))
    };
    let zone_of = |cell: &usize| {
        zones
            .iter()
            .position(|zone| zone.movable.binary_search(cell).is_ok())
    };

    let firsts = around(random.pick(&stuck.edge)?, 1 + (draw * 2 / DRAWS) as u32);
    let first = random.pick(
        &firsts
            .filter(|&cell| is_fresh(cell) && zone_of(&cell).is_some())
            .collect::<Vec<_>>(),
    )?;
    let zone = zone_of(&first);
    let suits = |&cell: &usize| {
        is_fresh(cell) && field.tiles[cell] != field.tiles[first] && zone_of(&cell) == zone
    };
    let second = random.pick(
        &around(first, 3 + draw as u32 / 4)
            .filter(suits)
            .collect::<Vec<_>>(),
    )?;

    field.tiles.swap(first, second);
    let mine = if field.tiles[first] == Tile::Mine {
        first
    } else {
        second
    };
    if in_full_block(field, mine) || !judge.allows(field) {
        field.tiles.swap(first, second);
        return None;
    }
    Some(())
}
