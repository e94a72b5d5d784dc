//! What a room plays, and the judging of it.

use serde::{Deserialize, Serialize};
use treadlight_maze::Maze;
use treadlight_mines::{
    Board, Pos, Random,
    run::{Deal, Sight, Terms},
};

use super::Round;
use treadlight_print::Fonts;
use treadlight_sheets::{
    Context, Options, Plan,
    limits::Reach,
    link::{Link, Page},
    options::Version,
};
use treadlight_words::{Cause, Failure, NoWords};

use crate::{job::Done, practice::Practice};

/// Each node keeps the maze of every round under way, to judge its walks.
const MAX_MAZE_CELLS: u64 = 5_000;
const MAX_MAZE_NANOSECONDS: u64 = 50_000_000;
pub const MAX_WALK_STEPS: usize = 20_000;
/// Blasts that can be survived. They keep a child in the round, and are too few to blast a way through.
const LIVES: u32 = 5;
/// Only the goal itself is ten tenths.
const NEARLY: usize = 9;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Mines,
    Maze,
}

/// What each round is made from. The link's own seed is never used.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub link: String,
}

/// One round's puzzle. It is secret until the round ends.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealt {
    /// Its code.
    Board(String),
    /// Its link.
    Maze(String),
}

impl Puzzle {
    /// Takes a whole address or just its query, and checks that a round can be made from it.
    pub fn new(game: Game, text: &str, random: [u8; 32]) -> Result<Self, Failure> {
        let link = canonical_link(game, text)?;
        let puzzle = Self { game, link };
        puzzle.deal(random)?;
        Ok(puzzle)
    }

    /// Whether [`Puzzle::new`] makes this puzzle of them. It deals nothing.
    pub fn is_from(&self, game: Game, text: &str) -> bool {
        self.game == game && canonical_link(game, text).is_ok_and(|link| link == self.link)
    }

    pub fn deal(&self, random: [u8; 32]) -> Result<Dealt, Failure> {
        if self.game == Game::Mines {
            let source = Practice::parse(&self.link, 0)?.source;
            let board = source.board(&mut Random::from_key(random))?;
            return Ok(Dealt::Board(board.to_code()));
        }
        let plan = plan(Options {
            version: Version::Two,
            seed: Some(u64::from_le_bytes(std::array::from_fn(|index| {
                random[index]
            }))),
            ..maze_options(&self.link)?
        })?;
        if plan.cells(0..1) > MAX_MAZE_CELLS || plan.cost(0..1) > MAX_MAZE_NANOSECONDS {
            return Err(
                Failure::new(Cause::TooLarge, "room_maze_large").with("limit", MAX_MAZE_CELLS)
            );
        }
        plan.maze(0)?;
        Ok(Dealt::Maze(Link::from(plan.options().clone()).query()))
    }
}

fn canonical_link(game: Game, text: &str) -> Result<String, Failure> {
    let text = text.trim().split('#').next().unwrap_or_default();
    let query = text
        .split_once('?')
        .filter(|(path, _)| !path.contains('='))
        .map_or(text, |(_, query)| query);
    Ok(match game {
        Game::Mines => Practice::parse(query, 0)?.link,
        // A maze link has a default for every field, so any stray text would pass for one.
        Game::Maze if !query.is_empty() && !query.contains('=') => {
            return Err(Failure::new(Cause::Invalid, "room_link"));
        }
        Game::Maze => Link::from(maze_options(query)?).query(),
    })
}

fn maze_options(query: &str) -> Result<Options, Failure> {
    let mut options = Link::read(Page::Maze, query, Reach::Page)?.options;
    // A race is won by any way, so it cannot be an exercise.
    if options.exercise.is_some() {
        return Err(Failure::new(Cause::Invalid, "room_exercise"));
    }
    options.seed.get_or_insert(0);
    Ok(options.of_one_maze())
}

fn plan(options: Options) -> Result<Plan, Failure> {
    let context = Context::new(Reach::Page, NoWords, Fonts::embedded(), 0);
    Ok(Plan::of_one_maze(options, context)?)
}

impl Round {
    pub fn game(&self) -> Game {
        match self.dealt {
            Dealt::Board(_) => Game::Mines,
            Dealt::Maze(_) => Game::Maze,
        }
    }

    pub fn board(&self) -> Result<Board, Failure> {
        match &self.dealt {
            Dealt::Board(code) => Board::from_code(code).ok_or_else(Failure::not_found),
            Dealt::Maze(_) => Err(Failure::new(Cause::Conflict, "room_plays_maze")),
        }
    }

    /// The query of its maze.
    pub fn maze_link(&self) -> Result<&str, Failure> {
        match &self.dealt {
            Dealt::Maze(link) => Ok(link),
            Dealt::Board(_) => Err(Failure::not_found()),
        }
    }

    pub fn carve(&self) -> Result<Maze, Failure> {
        Ok(plan(maze_options(self.maze_link()?)?)?.maze(0)?)
    }

    /// There are no items, since luck with those would decide a race.
    pub fn deal(&self) -> Result<Done, Failure> {
        let mut terms = Terms::default();
        (terms.seconds, terms.grant.lives) = (self.limit.map(|limit| (limit / 1000) as u32), LIVES);
        Ok(Done::Deal(Deal::Board {
            board: self.board()?.into(),
            terms,
        }))
    }
}

/// Judges a whole walk, given as the cells after the start. Returns its progress, and whether it is at the goal.
pub fn judge_walk(maze: &Maze, cells: &[usize]) -> Result<(u8, bool), Failure> {
    if cells.len() > MAX_WALK_STEPS {
        return Err(Failure::new(Cause::TooLarge, "room_walk_long").with("limit", MAX_WALK_STEPS));
    }

    let (mut trail, mut here) = (Vec::new(), maze.start());
    for &cell in cells {
        if here == maze.goal() || !maze.exits(here).any(|open| open == cell) {
            return Err(Failure::new(Cause::Unusable, "room_walk"));
        }
        if trail.pop_if(|last| *last == cell).is_none() {
            trail.push(here);
        }
        here = cell;
    }
    // The trail's length, right or wrong. The true distance would tell its walker which way is warm.
    let progress = (10 * trail.len() / maze.solution().len()).min(NEARLY) as u8;
    Ok((progress, here == maze.goal()))
}

/// How near the goal the player has been as the crow flies, in tenths. Every path passes each of those
/// distances, so it tells a rival of no cell.
pub fn progress_on_board(sight: &Sight) -> u8 {
    let Some(goal) = sight.goal else { return 0 };
    let distance = |pos: Pos| pos.steps_to(goal) as usize;
    let (whole, walked) = (
        distance(sight.start),
        sight.tiles().filter(|(_, tile)| tile.walked),
    );
    let left = walked.map(|(pos, _)| distance(pos)).fold(whole, usize::min);
    (10 * (whole - left) / whole).min(NEARLY) as u8
}
