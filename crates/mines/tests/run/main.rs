//! The rules of a run, through the public API.

mod invariants;
mod rules;
mod survival;

use treadlight_mines::{
    Board, Pos, Random, State,
    run::{Action, Deal, Entry, Event, Millis, Run, Sight, Terms, Tile},
};

/// A run with its log and its time, played as a server would.
struct Game {
    run: Run,
    log: Vec<Entry>,
    now: Millis,
    random: Random,
}

impl Game {
    fn new(deal: Deal) -> Self {
        let first = Entry::deal(deal, 0);
        let mut game = Self {
            run: Run::begin(&first).unwrap(),
            log: vec![first],
            now: 0,
            random: Random::from_seed(1),
        };
        game.wait(0);
        game
    }

    fn on(grid: &str, terms: Terms) -> Self {
        Self::new(deal(grid, terms))
    }

    fn apply(&mut self, entry: Entry) -> Vec<Event> {
        let events = self.run.apply(&entry).unwrap();
        self.log.push(entry);
        events
    }

    fn wait(&mut self, millis: Millis) -> Vec<Event> {
        self.now += millis;
        let events = self.apply(Entry::Tick(self.now));
        while let Some(newest) = self.run.wants_section_after() {
            let section = newest.next(&mut self.random).unwrap();
            self.apply(Entry::Section(section.into()));
        }
        events
    }

    fn act(&mut self, action: Action) -> Vec<Event> {
        let entry = self
            .run
            .decide(action, self.sight().blasts, self.now, &mut self.random);
        self.apply(entry)
    }

    /// Takes a step for each of the letters `udlr`, and returns the events of the last.
    fn walk(&mut self, way: &str) -> Vec<Event> {
        let step = |letter| {
            let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)]["udlr".find(letter).unwrap()];
            let Pos { x, y } = self.sight().position;
            self.act(Action::Step(Pos::new(
                x.wrapping_add_signed(dx),
                y.wrapping_add_signed(dy),
            )))
        };
        way.chars().map(step).last().unwrap()
    }

    fn sight(&self) -> Sight {
        self.run.sight(self.now)
    }

    fn tile(&self, x: u32, y: u32) -> Tile {
        *self.sight().tile(Pos::new(x, y)).unwrap()
    }

    /// The states, a row to a word: hidden `?`, seen `o`, safe `.`, mine `*`, wall `#`.
    fn picture(&self) -> String {
        let letter = |(pos, tile): (Pos, &Tile)| {
            let states = [
                State::Hidden,
                State::Seen,
                State::Safe,
                State::Mine,
                State::Wall,
            ];
            let index = states
                .iter()
                .position(|&state| state == tile.state)
                .unwrap();
            format!(
                "{}{}",
                if pos.x == 0 { " " } else { "" },
                &"?o.*#"[index..=index]
            )
        };
        self.sight()
            .tiles()
            .map(letter)
            .collect::<String>()
            .trim()
            .into()
    }
}

fn deal(grid: &str, terms: Terms) -> Deal {
    let board = Board::parse(&grid.replace(' ', "\n")).unwrap().into();
    Deal::Board { board, terms }
}

/// Replays a log after a trip through its stored form.
fn restored(log: &[Entry]) -> Run {
    let log: Vec<Entry> = serde_json::from_str(&serde_json::to_string(log).unwrap()).unwrap();
    let mut run = Run::begin(&log[0]).unwrap();
    for entry in &log[1..] {
        run.apply(entry).unwrap();
    }
    run
}
