//! What generated boards promise.

use treadlight_mines::{
    Board, GenerateError, HintMix, Layout, Level, Pos, Random, Recipe, Shape, Shows, campaign,
    challenge, solve,
};

fn stage(number: u32) -> &'static Recipe {
    &campaign::stage(number).unwrap().recipe
}

fn map(id: &str) -> &'static Recipe {
    &challenge::named(id).unwrap().recipe
}

fn boards(recipe: &Recipe, layout: Layout, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        recipe
            .generate(layout, &mut Random::from_seed(seed))
            .unwrap()
    })
}

fn cells(board: &Board) -> impl Iterator<Item = Pos> {
    (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Pos::new(x, y)))
}

fn count(board: &Board, is: impl Fn(Pos) -> bool) -> u32 {
    cells(board).filter(|&pos| is(pos)).count() as u32
}

fn has_full_square(board: &Board) -> bool {
    cells(board)
        .any(|pos| (0..9).all(|cell| board.is_mine(Pos::new(pos.x + cell % 3, pos.y + cell / 3))))
}

fn assert_fair(recipe: &Recipe, board: &Board) {
    assert_eq!(
        (board.width(), board.height(), board.mine_count()),
        (recipe.width(), recipe.height(), recipe.mines())
    );
    assert!(!has_full_square(board), "\n{board}");
    assert_eq!(
        board.reachable().len() as u32,
        count(board, |pos| !board.is_mine(pos) && !board.is_wall(pos)),
        "\n{board}"
    );
    assert!(
        solve::reasoned(board, recipe.level()).clearable,
        "\n{board}"
    );
    assert!(solve::perfect(board).unwrap().clearable, "\n{board}");
}

#[test]
fn every_stage_is_fair_at_its_level() {
    for number in 1..=campaign::STAGES {
        assert_eq!(
            stage(number).level(),
            if number <= 5 { Level::One } else { Level::Two }
        );
        for board in boards(stage(number), Layout::Fair, 20) {
            assert_fair(stage(number), &board);
            assert_eq!(board.opening(), 3);
            assert!(
                number < 21 || !solve::reasoned(&board, Level::One).crossable,
                "stage {number}"
            );
        }
    }
}

#[test]
fn every_map_is_fair_and_the_expert_ones_need_level_3() {
    assert_eq!(challenge::all().len(), 21);
    for map in challenge::all() {
        for board in boards(&map.recipe, Layout::Fair, 6) {
            assert_fair(&map.recipe, &board);
            assert_eq!(board.opening(), 4);
            assert_eq!(
                solve::reasoned(&board, Level::Two).crossable,
                !map.id.starts_with("expert"),
                "{}",
                map.id
            );
        }
    }
}

#[test]
fn drawn_walls_are_as_many_as_the_table_says() {
    for row in include_str!("../../tables/challenges.csv")
        .lines()
        .skip(1)
        .filter(|row| !row.starts_with("labyrinth"))
    {
        let row: Vec<&str> = row.split(',').collect();
        let board = boards(map(row[0]), Layout::Scatter, 1).next().unwrap();
        assert_eq!(
            count(&board, |pos| board.is_wall(pos)).to_string(),
            row[16],
            "{}",
            row[0]
        );
    }
}

#[test]
fn a_labyrinth_is_a_fresh_maze_with_loops_and_wide_corridors() {
    let mut mazes = Vec::new();
    for board in boards(map("labyrinth-02"), Layout::Fair, 10) {
        assert!(cells(&board).all(|pos| !board.is_wall(pos) || pos.x % 4 == 3 || pos.y % 4 == 3));
        let is_door =
            |pos: Pos| matches!((pos.x % 4, pos.y % 4), (3, 1) | (1, 3)) && !board.is_wall(pos);
        assert!(
            count(&board, is_door) >= 6 * 4,
            "a maze without loops has a door fewer than rooms"
        );
        mazes.push(board.to_string().replace('*', "."));
    }
    mazes.dedup();
    assert_eq!(mazes.len(), 10);
}

#[test]
fn the_last_stage_is_not_dull() {
    let boards: Vec<Board> = boards(stage(45), Layout::Fair, 300).collect();
    assert!(boards.iter().map(Board::shortest_path).sum::<u32>() >= 32 * 300);
    let mines_in = |quarter| {
        boards
            .iter()
            .map(|board| {
                count(board, |pos| {
                    board.is_mine(pos) && (pos.x / 10, pos.y / 5) == quarter
                })
            })
            .sum::<u32>()
    };
    let percent =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|quarter| mines_in(quarter) * 100 / (50 * 300));
    assert!(
        percent.iter().max().unwrap() - percent.iter().min().unwrap() < 6,
        "{percent:?}"
    );
}

#[test]
fn the_campaign_asks_more_from_one_part_to_the_next() {
    let hard_steps = |first: u32| -> u32 {
        let boards = (first..first + 9).flat_map(|number| boards(stage(number), Layout::Fair, 20));
        boards
            .map(|board| solve::reasoned(&board, Level::Two).deductions[1])
            .sum()
    };
    let parts = [1, 10, 19, 28, 37].map(hard_steps);
    assert!(parts.is_sorted(), "{parts:?}");
}

#[test]
fn scattered_boards_keep_to_the_quota_and_may_force_a_guess() {
    let boards: Vec<Board> = boards(stage(45), Layout::Scatter, 40).collect();
    assert!(
        boards
            .iter()
            .all(|board| board.mine_count() <= 90 && !has_full_square(board))
    );
    let crossable = boards
        .iter()
        .filter(|board| solve::perfect(board).unwrap().crossable)
        .count();
    assert!((10..35).contains(&crossable), "{crossable}");
}

#[test]
fn hints_are_dealt_as_the_table_says() {
    for layout in [Layout::Fair, Layout::Scatter] {
        for board in boards(stage(45), layout, 30) {
            let hints = || cells(&board).map(|pos| (pos, board.hint(pos).unwrap()));
            for (name, range) in [
                ("row", 4..=7),
                ("column", 4..=7),
                ("plus", 5..=7),
                ("x", 5..=7),
                ("h", 6..=7),
                ("i", 6..=7),
                ("free", 7..=10),
            ] {
                assert!(
                    range.contains(
                        &hints()
                            .filter(|(_, hint)| hint.shape.name() == name)
                            .count()
                    ),
                    "{name}"
                );
            }
            let showing = |signs: &[Shows]| {
                hints()
                    .filter(|(_, hint)| signs.contains(&hint.shows))
                    .count()
            };
            assert!((10..=12).contains(&showing(&[Shows::Odd, Shows::Even])));
            assert!((8..=11).contains(&showing(&[
                Shows::Highest,
                Shows::High,
                Shows::Low,
                Shows::Lowest
            ])));
            assert_eq!(showing(&[Shows::Sum]), 0);
            for (pos, hint) in hints().filter(|(_, hint)| matches!(hint.shape, Shape::Free(_))) {
                let on_board = |(dx, dy)| {
                    board
                        .hint(Pos::new(
                            pos.x.wrapping_add_signed(dx),
                            pos.y.wrapping_add_signed(dy),
                        ))
                        .is_some()
                };
                assert!(
                    hint.shape
                        .offsets()
                        .any(|offset| offset != (0, 0) && on_board(offset))
                );
            }
        }
    }
}

#[test]
fn features_name_what_a_board_may_hold() {
    assert!(stage(10).features().is_empty());
    assert_eq!(stage(19).features(), ["row", "column", "parity"]);
    assert_eq!(
        map("expert-05").features(),
        ["free", "parity", "extreme", "walls"]
    );
    assert_eq!(
        Recipe::custom(5, 5, 5)
            .unwrap()
            .with_hints(HintMix::Everything)
            .features()
            .len(),
        10
    );
}

#[test]
fn custom_boards_are_fair_from_the_smallest_to_the_largest() {
    for (width, height, mines) in [
        (2, 2, 0),
        (2, 2, 1),
        (4, 30, 24),
        (40, 3, 15),
        (9, 9, 0),
        (12, 9, 50),
        (40, 30, 360),
    ] {
        for (hints, level) in [
            (HintMix::Plain, Level::One),
            (HintMix::Parity, Level::Two),
            (HintMix::Everything, Level::Three),
        ] {
            let recipe = Recipe::custom(width, height, mines)
                .unwrap()
                .with_hints(hints)
                .with_level(level);
            boards(&recipe, Layout::Fair, 2).for_each(|board| assert_fair(&recipe, &board));
        }
    }
}

#[test]
fn a_custom_board_calls_for_its_level() {
    let recipe = Recipe::custom(12, 10, 40)
        .unwrap()
        .with_hints(HintMix::Everything)
        .with_level(Level::Three);
    assert!(
        boards(&recipe, Layout::Fair, 5)
            .all(|board| !solve::reasoned(&board, Level::Two).clearable)
    );
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_eq!(
        Recipe::custom(41, 5, 1),
        Err(GenerateError::Size {
            width: 41,
            height: 5
        })
    );
    assert_eq!(
        Recipe::custom(5, 0, 1),
        Err(GenerateError::Size {
            width: 5,
            height: 0
        })
    );
    assert_eq!(
        Recipe::custom(5, 5, 17),
        Err(GenerateError::TooManyMines {
            mines: 17,
            most: 16
        })
    );
    let packed = Recipe::custom(20, 20, 361).unwrap();
    assert_eq!(
        packed.generate(Layout::Fair, &mut Random::from_seed(0)),
        Err(GenerateError::NoFairBoard)
    );
    assert!(
        packed
            .generate(Layout::Scatter, &mut Random::from_seed(0))
            .unwrap()
            .mine_count()
            < 361
    );
    assert!(campaign::stage(0).is_err() && campaign::stage(46).is_err());
    assert!(
        challenge::named("expert-07")
            .unwrap_err()
            .to_string()
            .contains("expert-06")
    );
}
