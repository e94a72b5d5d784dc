//! Plays a board without guessing. This is the only part of a solver that holds the truth, and it
//! hands on just what the rules would show.

use super::TooHard;
use super::cnf::Budget;
use super::exact::Exact;
use super::knowledge::{Knowledge, Known};
use super::reasoner::Reasoner;
use crate::Level;
use crate::field::{Field, Tile};

pub(crate) struct Walker<'a> {
    field: &'a Field,
    reasoner: Reasoner,
    goal: Option<usize>,
    /// For each index, whether it can be seen and stood on.
    in_sight: Vec<bool>,
    walked: Vec<bool>,
    /// The cells walked, in order.
    pub order: Vec<usize>,
    /// How many deductions each level gave.
    pub deductions: [u32; 3],
    /// The highest level needed to reach the goal, once it is reached.
    pub crossed_at: Option<Level>,
    hardest: Level,
}

impl<'a> Walker<'a> {
    /// Knows only the walls that are in sight, and stands nowhere yet.
    pub fn new(field: &'a Field, in_sight: impl Iterator<Item = usize>) -> Self {
        let mut knowledge = Knowledge::blank(field.frame);
        let mut visible = vec![false; field.frame.len()];
        for cell in in_sight {
            match field.tiles[cell] {
                Tile::Wall => knowledge.known[cell] = Known::Wall,
                _ => visible[cell] = true,
            }
        }
        Self {
            field,
            reasoner: Reasoner::new(knowledge),
            goal: None,
            in_sight: visible,
            walked: vec![false; field.frame.len()],
            order: Vec::with_capacity(field.frame.len()),
            deductions: [0; 3],
            crossed_at: None,
            hardest: Level::One,
        }
    }

    /// Stands on the start of a whole board, knowing what the rules tell at the outset.
    pub fn at_start(field: &'a Field, [start, goal]: [usize; 2], opening: u32) -> Self {
        let mut walker = Self::new(field, field.frame.cells());
        walker.goal = Some(goal);
        let knowledge = &mut walker.reasoner.knowledge;
        knowledge.promise = Some([start, goal]);
        knowledge.mines_left = Some(field.all(Tile::Mine).count() as i64);
        knowledge.decide(goal, false);
        walker.learn_opening(opening);
        walker.enter(start);
        walker
    }

    pub fn learn_opening(&mut self, opening: u32) {
        for cell in self.field.frame.area(0..opening, 0..opening) {
            self.reasoner
                .knowledge
                .decide(cell, self.field.tiles[cell] == Tile::Mine);
            self.see(cell);
        }
    }

    /// Knows what having stood on a safe cell earlier has shown.
    pub fn remember(&mut self, cell: usize) {
        self.reasoner.knowledge.decide(cell, false);
        self.look_around(cell);
    }

    pub fn forget_promise(&mut self) {
        self.reasoner.knowledge.promise = None;
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.reasoner.knowledge
    }

    pub fn has_walked(&self, cell: usize) -> bool {
        self.walked[cell]
    }

    /// Whether the cell is a step away from the ground walked.
    pub fn is_beside(&self, cell: usize) -> bool {
        self.field
            .frame
            .sides(cell)
            .iter()
            .any(|&side| self.walked[side] && Some(side) != self.goal)
    }

    /// The unknown cells a step away.
    pub fn edge(&self) -> Vec<usize> {
        self.knowledge()
            .unknown()
            .filter(|&cell| self.in_sight[cell] && self.is_beside(cell))
            .collect()
    }

    /// For each index, whether it is still unknown.
    pub fn unknown(&self) -> Vec<bool> {
        self.knowledge()
            .known
            .iter()
            .map(|&known| known == Known::Unknown)
            .collect()
    }

    /// Steps onto a known safe cell, and on over all the known safe ground beyond it.
    pub fn enter(&mut self, first: usize) {
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            if self.walked[cell]
                || !self.in_sight[cell]
                || self.knowledge().known[cell] != Known::Safe
            {
                continue;
            }
            self.walked[cell] = true;
            self.order.push(cell);
            if Some(cell) == self.goal {
                self.crossed_at = Some(self.hardest);
                // With one path walked, the promise has nothing more to tell.
                self.forget_promise();
            } else {
                self.look_around(cell);
                pending.extend(self.field.frame.sides(cell));
            }
        }
    }

    fn look_around(&mut self, cell: usize) {
        self.field.frame.block(cell).for_each(|near| self.see(near));
    }

    fn see(&mut self, cell: usize) {
        if self.in_sight[cell] && self.knowledge().clues[cell].is_none() {
            self.reasoner.knowledge.show(cell, self.field.hints[cell]);
        }
    }

    /// Reasons and walks until `done`, or until nothing more follows at this level.
    pub fn reason(&mut self, level: Level, done: impl Fn(&Self) -> bool) {
        while !done(self)
            && let Some((rule, finding)) = self.reasoner.step(level)
        {
            self.count(rule.level());
            if !finding.mined {
                self.enter_those_beside(&finding.cells);
            }
        }
    }

    /// The same for a perfect player. The easy steps are left to the reasoner, which is quicker.
    pub fn prove(&mut self, budget: &Budget, done: impl Fn(&Self) -> bool) -> Result<(), TooHard> {
        loop {
            self.reason(Level::Two, &done);
            if done(self) {
                return Ok(());
            }
            let edge = self.edge();
            let safe = Exact::new(self.knowledge(), &edge, budget).surely(&edge, false)?;
            if safe.is_empty() {
                return Ok(());
            }
            self.count(Level::Three);
            safe.iter()
                .for_each(|&cell| self.reasoner.knowledge.decide(cell, false));
            self.enter_those_beside(&safe);
        }
    }

    /// Marks the mines at the edge that only the exact solver can prove, so that what is left there
    /// really cannot be told.
    pub fn prove_edge_mines(&mut self, budget: &Budget) -> Result<(), TooHard> {
        let edge = self.edge();
        let mines = Exact::new(self.knowledge(), &edge, budget).surely(&edge, true)?;
        mines
            .iter()
            .for_each(|&mine| self.reasoner.knowledge.decide(mine, true));
        Ok(())
    }

    fn count(&mut self, level: Level) {
        self.deductions[level as usize - 1] += 1;
        self.hardest = self.hardest.max(level);
    }

    fn enter_those_beside(&mut self, cells: &[usize]) {
        for &cell in cells {
            if self.is_beside(cell) {
                self.enter(cell);
            }
        }
    }
}
