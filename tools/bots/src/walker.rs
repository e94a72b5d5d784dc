//! Where a bot steps next. It reasons from one number at a time and otherwise guesses, which is
//! cheap and gets it through the early stages about as a beginner would.

use std::collections::VecDeque;

use treadlight_mines::{Hint, Pos, Shows, State};

use crate::wire::{Cell, StageInfo};

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// How much nearer the goal must be than any other new cell for the bot to end the stage.
const GOAL_RELUCTANCE: u32 = 2;
/// A guess is made only if nothing proved is within reach.
const GUESS_RELUCTANCE: u32 = 10_000;

#[derive(Clone, Copy, Default)]
struct Spot {
    state: State,
    hint: Option<Hint>,
    walked: bool,
    /// Told or deduced.
    mined: Option<bool>,
    /// Its hint has nothing more to give.
    used: bool,
}

pub struct Walker {
    width: u32,
    height: u32,
    goal: Pos,
    spots: Vec<Spot>,
}

impl Walker {
    pub fn new(stage: &StageInfo) -> Self {
        Self {
            width: stage.width,
            height: stage.height,
            goal: stage.goal,
            spots: vec![Spot::default(); (stage.width * stage.height) as usize],
        }
    }

    pub fn cells(&self) -> usize {
        self.spots.len()
    }

    /// Whether the cells showed anything new of the board.
    pub fn learn(&mut self, cells: &[Cell]) -> bool {
        let mut revealed = false;
        for cell in cells {
            let index = self.index(cell.at);
            let spot = &mut self.spots[index];
            revealed |= (spot.state, spot.hint) != (cell.state, cell.hint);
            (spot.state, spot.hint, spot.walked) = (cell.state, cell.hint, cell.walked);
            spot.mined = match cell.state {
                State::Safe => Some(false),
                State::Mine => Some(true),
                _ => spot.mined,
            };
        }
        revealed
    }

    pub fn step(&mut self, from: Pos) -> Pos {
        let fresh = |pos: &Pos| {
            let spot = self.spots[self.index(*pos)];
            spot.mined == Some(false) && !spot.walked && *pos != self.goal
        };
        if let Some(beside) = self.sides(from).find(fresh) {
            return beside;
        }
        while self.deduce() {}
        self.towards_the_best(from)
    }

    fn deduce(&mut self) -> bool {
        let mut progress = false;
        for index in 0..self.spots.len() {
            let spot = self.spots[index];
            let Some(Hint { shape, shows }) = spot.hint.filter(|_| !spot.used) else {
                continue;
            };
            let Shows::Count(count) = shows else { continue };
            let at = Pos::new(index as u32 % self.width, index as u32 / self.width);
            let (mut mines, mut unknown) = (0, 0);
            for pos in shape.offsets().filter_map(|by| self.moved(at, by)) {
                let mined = self.spots[self.index(pos)].mined;
                mines += u8::from(mined == Some(true));
                unknown += u8::from(mined.is_none());
            }
            if count == mines || count == mines + unknown {
                for by in shape.offsets() {
                    if let Some(index) = self.moved(at, by).map(|pos| self.index(pos)) {
                        self.spots[index].mined.get_or_insert(count > mines);
                    }
                }
                self.spots[index].used = true;
                progress |= unknown > 0;
            }
        }
        progress
    }

    /// The first step of the shortest walk over walked ground to the most attractive new cell.
    fn towards_the_best(&self, from: Pos) -> Pos {
        let mut reached = vec![false; self.spots.len()];
        reached[self.index(from)] = true;
        let mut walks = VecDeque::from_iter(self.sides(from).map(|side| (side, side, 1)));
        let mut best = (u32::MAX, from);
        while let Some((pos, first_step, length)) = walks.pop_front()
            && length < best.0
        {
            if std::mem::replace(&mut reached[self.index(pos)], true) {
                continue;
            }
            let spot = self.spots[self.index(pos)];
            let reluctance = match spot.mined {
                Some(true) => continue,
                Some(false) if spot.walked => {
                    walks.extend(self.sides(pos).map(|next| (next, first_step, length + 1)));
                    continue;
                }
                Some(false) if pos == self.goal => GOAL_RELUCTANCE,
                Some(false) => 0,
                None => GUESS_RELUCTANCE,
            };
            if length + reluctance < best.0 {
                best = (length + reluctance, first_step);
            }
        }
        best.1
    }

    fn sides(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        SIDES.into_iter().filter_map(move |by| self.moved(pos, by))
    }

    fn moved(&self, pos: Pos, (dx, dy): (i32, i32)) -> Option<Pos> {
        let (x, y) = (pos.x.checked_add_signed(dx)?, pos.y.checked_add_signed(dy)?);
        (x < self.width && y < self.height).then(|| Pos::new(x, y))
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }
}
