//! Random action sequences against what must always hold.

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use treadlight_mines::{
    Board, Layout, Pos, Random, State, challenge,
    run::{Action, Deal, Entry, Phase},
    strip::SECTION,
};

use super::{
    Game,
    game::{check_all, generous, strip},
    restored,
};

fn typed(width: u32, height: u32, mined: impl Fn(Pos) -> bool) -> Option<Board> {
    let row = |y| {
        (0..width)
            .map(|x| if mined(Pos::new(x, y)) { '*' } else { '.' })
            .collect::<String>()
    };
    Board::parse(&(0..height).map(row).collect::<Vec<_>>().join("\n")).ok()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn on_a_board_the_player_is_told_only_the_truth(seed: u64, bytes in vec(any::<u8>(), 0..250)) {
        let recipe = &challenge::named("expert-03").unwrap().recipe;
        let board = recipe.generate(Layout::Scatter, &mut Random::from_seed(seed)).unwrap();
        let game = check_all(Game::new(Deal::Board { board: board.clone().into(), terms: generous() }), &bytes);
        for (pos, tile) in game.sight().tiles().filter(|(_, tile)| !tile.broken) {
            prop_assert!(tile.hint.is_none() || tile.hint == board.hint(pos));
            prop_assert_ne!(tile.state, if board.is_mine(pos) { State::Safe } else { State::Mine });
        }
        prop_assert_eq!(game.run.uncovered().is_some(), game.run.phase() != Phase::Playing);
    }

    #[test]
    fn the_same_holds_on_the_strip(seed in 0..4u64, bytes in vec(any::<u8>(), 0..250)) {
        let game = check_all(strip(seed), &bytes);
        let sections: Vec<_> = game.log.iter().filter_map(|entry| match entry {
            Entry::Deal { deal: Deal::Strip { section, .. }, .. } | Entry::Section(section) => Some(section),
            _ => None,
        }).collect();
        for (pos, tile) in game.sight().tiles().filter(|(_, tile)| !tile.broken) {
            let (section, within) = (sections[(pos.x / SECTION) as usize], Pos::new(pos.x % SECTION, pos.y));
            prop_assert!(tile.hint.is_none() || tile.hint == section.hint(within));
            prop_assert_ne!(tile.state, if section.is_mine(within) { State::Safe } else { State::Mine });
            prop_assert!(tile.state != State::Wall || section.is_wall(within));
        }
        prop_assert_eq!(game.run.uncovered().is_some(), game.run.phase() != Phase::Playing);
    }

    #[test]
    fn mines_that_no_shown_hint_counts_leave_no_trace(seed: u64, bytes in vec(any::<u8>(), 0..80)) {
        let mut random = Random::from_seed(seed);
        let scattered = treadlight_mines::Recipe::custom(12, 12, 25).unwrap().generate(Layout::Scatter, &mut random).unwrap();
        let deal = |board: Board| Deal::Board { board: board.into(), terms: generous() };
        let game = check_all(Game::new(deal(scattered.clone())), &bytes);

        let sight = game.sight();
        let counted = |pos: Pos| sight.tiles().any(|(at, tile)| {
            (tile.hint.is_some() || Some(at) == sight.goal) && at.x.abs_diff(pos.x) <= 1 && at.y.abs_diff(pos.y) <= 1
        });
        let secret: Vec<_> = sight.tiles().map(|(pos, _)| pos).filter(|&pos| !counted(pos)).collect();
        let twin = typed(12, 12, |pos| {
            let mirrored = secret.iter().position(|&it| it == pos).map(|index| secret[secret.len() - 1 - index]);
            scattered.is_mine(mirrored.unwrap_or(pos))
        });
        prop_assume!(twin.is_some() && sight.tally.is_none());

        let (mut ours, mut theirs) = (restored(&game.log[..1]), restored(&[Entry::deal(deal(twin.unwrap()), 0)]));
        for entry in &game.log[1..] {
            prop_assert_eq!(ours.apply(entry), theirs.apply(entry));
            prop_assert_eq!(ours.sight(game.now), theirs.sight(game.now));
        }
        for _ in 0..20 {
            let undo = ours.decide(Action::Undo, sight.blasts, game.now, &mut random);
            prop_assert_eq!(ours.apply(&undo), theirs.apply(&undo));
            prop_assert_eq!(ours.sight(game.now), theirs.sight(game.now));
        }
    }
}
