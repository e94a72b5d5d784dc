//! One stage: steps, items and marks on its ground.

use std::{ops::Range, sync::Arc};

use super::{
    Deal, Event, Factors, Item, MAX_MARKS, Mark, Millis, Refusal, Supplies, Tally, Terms,
    clock::Clock,
    ground::{Ground, Plot, steps_between, within},
    score::{self, FULL_CLEAR, MISSED, NO_ITEMS},
    scroll::Scroll,
};
use crate::{Board, Pos, State, strip};

/// What the player is trying to get across.
#[derive(Clone, Debug)]
pub enum Course {
    Board(Arc<Board>),
    Strip(Scroll),
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub terms: Terms,
    pub course: Course,
    pub ground: Ground,
    pub clock: Clock,
    pub start: Pos,
    pub position: Pos,
    pub steps: u32,
    pub used_item: bool,
    pub hit_mine: bool,
    /// Counted once, as every sight needs it.
    pub mines: Option<u32>,
    /// On a board, this follows from its size, walls and mine total, so it is no secret.
    safe_cells: u32,
}

impl Stage {
    pub fn new(deal: &Deal, at: Millis) -> Self {
        let (terms, course, mut ground, start, opening) = match deal {
            Deal::Board { board, terms } => {
                let mut ground = Ground::new(board.height());
                ground.extend(board.width(), |pos| (board.is_mine(pos), board.hint(pos)));
                ground.change([board.goal()], |goal| goal.state = State::Safe);
                let course = Course::Board(board.clone());
                (*terms, course, ground, board.start(), board.opening())
            }
            Deal::Strip { section, terms } => {
                let mut ground = Ground::new(strip::HEIGHT);
                let course = Course::Strip(Scroll::new(section, &mut ground));
                (*terms, course, ground, Pos::new(0, 0), strip::OPENING)
            }
        };
        let side = |from: u32, end: u32| from..from.saturating_add(opening).min(end);
        for y in side(start.y, ground.height()) {
            ground.change(
                side(start.x, ground.end()).map(|x| Pos::new(x, y)),
                Plot::uncover,
            );
        }
        let count = |fits: fn(&&Plot) -> bool| ground.plots().filter(fits).count() as u32;
        let mut stage = Self {
            mines: matches!(course, Course::Board(_)).then(|| count(|plot| plot.mined)),
            safe_cells: count(|plot| !plot.mined && plot.state != State::Wall),
            terms,
            course,
            ground,
            clock: Clock::started(at),
            start,
            position: start,
            steps: 0,
            used_item: false,
            hit_mine: false,
        };
        stage.stand_on(start);
        stage
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.course {
            Course::Board(board) => Some(board),
            Course::Strip(_) => None,
        }
    }

    pub fn scroll(&self) -> Option<&Scroll> {
        match &self.course {
            Course::Board(_) => None,
            Course::Strip(scroll) => Some(scroll),
        }
    }

    /// The columns that the player can see and act on.
    pub fn columns(&self) -> Range<u32> {
        match &self.course {
            Course::Board(board) => 0..board.width(),
            Course::Strip(scroll) => scroll.pace.left..scroll.pace.left + strip::WINDOW,
        }
    }

    fn in_sight(&self, pos: Pos) -> Option<&Plot> {
        self.ground
            .get(pos)
            .filter(|_| self.columns().contains(&pos.x))
    }

    fn beside(&self, pos: Pos) -> Result<Option<&Plot>, Refusal> {
        match steps_between(self.position, pos) {
            1 => Ok(self.in_sight(pos)),
            _ => Err(Refusal::NotAdjacent),
        }
    }

    fn stand_on(&mut self, pos: Pos) {
        self.position = pos;
        self.ground.change(within(1, pos), Plot::show_hint);
        self.ground.change([pos], |plot| {
            plot.uncover();
            plot.walked = true;
        });
    }

    pub fn step(&mut self, to: Pos, supplies: &mut Supplies) -> Result<Vec<Event>, Refusal> {
        let open = |plot: &&Plot| !matches!(plot.state, State::Mine | State::Wall);
        let plot = *self.beside(to)?.filter(open).ok_or(Refusal::Blocked)?;
        self.steps += 1;
        if plot.mined {
            self.ground.change([to], Plot::uncover);
            self.hit_mine = true;
            return Ok(vec![Event::Blast(to)]);
        }
        self.stand_on(to);
        let Course::Strip(scroll) = &mut self.course else {
            return Ok(Vec::new());
        };
        if !plot.walked {
            scroll.walk(to);
        }
        Ok(scroll
            .collect(to, supplies)
            .into_iter()
            .map(Event::Took)
            .collect())
    }

    /// After a blast. On the strip the player is already one step back from the mine.
    pub fn send_back(&mut self) {
        if self.board().is_some() {
            self.position = self.start;
        }
    }

    /// The cells that an item could pick.
    pub fn targets(&self, item: Item) -> Vec<Pos> {
        let (reach, fits): (u32, fn(&Plot) -> bool) = match item {
            Item::Lens => (2, |plot| !plot.hint_shown && plot.hint.is_some()),
            Item::Scope => (2, |plot| plot.state == State::Hidden),
            Item::Radar => (1, Plot::is_unknown),
        };
        within(reach, self.position)
            .filter(|&pos| self.in_sight(pos).is_some_and(fits))
            .collect()
    }

    pub fn use_item(
        &mut self,
        item: Item,
        picked: Option<Pos>,
        supplies: &mut Supplies,
    ) -> Result<Event, Refusal> {
        let (stock, effect): (_, fn(&mut Plot)) = match item {
            Item::Lens => (&mut supplies.items.lens, Plot::show_hint),
            Item::Scope => (&mut supplies.items.scope, Plot::uncover),
            Item::Radar => (&mut supplies.items.radar, Plot::uncover),
        };
        let target = self.spend(stock, picked)?;
        self.ground.change([target], effect);
        Ok(Event::Used(item, target))
    }

    pub fn hammer(&mut self, at: Pos, supplies: &mut Supplies) -> Result<Event, Refusal> {
        let wall = self.beside(at)?.filter(|plot| plot.state == State::Wall);
        self.spend(&mut supplies.items.hammer, wall.map(|_| at))?;
        self.ground.break_wall(at);
        Ok(Event::Hammered(at))
    }

    fn spend(&mut self, stock: &mut u32, target: Option<Pos>) -> Result<Pos, Refusal> {
        let left = stock.checked_sub(1).ok_or(Refusal::NoItem)?;
        let target = target.ok_or(Refusal::NoTarget)?;
        *stock = left;
        self.used_item = true;
        Ok(target)
    }

    pub fn mark(&mut self, cells: &[Pos], mark: Option<Mark>) {
        for &pos in cells.iter().take(MAX_MARKS) {
            if self.in_sight(pos).is_some_and(Plot::is_unknown) {
                self.ground.change([pos], |plot| plot.mark = mark);
            }
        }
    }

    /// The score, if the player stands on the goal.
    pub fn tally(&self) -> Option<Tally> {
        let board = self.board().filter(|board| board.goal() == self.position)?;
        let known_safe = |plot: &Plot| plot.state == State::Safe;
        let reachable = board.reachable();
        let all_known = (reachable.iter()).all(|&pos| self.ground.get(pos).is_some_and(known_safe));
        let moves = score::moves_factor(self.steps, board.shortest_path(), reachable.len() as u32);
        let seconds_left = self.terms.seconds.map_or(0, |seconds| {
            ((Millis::from(seconds) * 1000 - self.clock.elapsed) / 1000) as u32
        });
        let safe_cells = self.ground.plots().filter(|plot| known_safe(plot)).count();
        Some(Tally::new(
            safe_cells as u32,
            seconds_left,
            self.factors(all_known, moves),
        ))
    }

    /// The best factors that what the player knows does not rule out. The true shortest path and
    /// reachable cells are secrets, so this takes the most generous that they could be.
    pub fn factors_in_reach(&self) -> Factors {
        let Some(board) = self.board() else {
            return Factors::default();
        };
        let steps = self.steps + steps_between(self.position, board.goal());
        let moves = score::moves_factor(
            steps,
            steps_between(self.start, board.goal()),
            self.safe_cells,
        );
        self.factors(true, moves)
    }

    fn factors(&self, all_known: bool, moves: u32) -> Factors {
        let earned = |kept: bool, factor: u32| if kept { factor } else { MISSED };
        let terms = &self.terms;
        Factors {
            no_items: terms.no_items.then(|| earned(!self.used_item, NO_ITEMS)),
            full_clear: (terms.full_clear).then(|| earned(all_known && !self.hit_mine, FULL_CLEAR)),
            moves: terms.moves.then_some(moves),
        }
    }
}
