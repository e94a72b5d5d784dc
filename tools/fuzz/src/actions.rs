//! Any sequence of actions keeps a run's invariants, and replays to the same state.

use treadlight_mines::{Layout, Random, challenge, run::Deal};

use crate::game::{Game, check_all, generous, strip};

pub fn run(bytes: &[u8]) {
    let [map, seed, actions @ ..] = bytes else {
        return;
    };
    let seed = u64::from(*seed);
    let game = match challenge::all().get(usize::from(map % 24)) {
        Some(map) => {
            let board = map
                .recipe
                .generate(Layout::Scatter, &mut Random::from_seed(seed));
            let (board, terms) = (board.unwrap().into(), generous());
            Game::new(Deal::Board { board, terms })
        }
        None => strip(seed),
    };
    check_all(game, actions);
}
