//! Boards as the editor draws, repairs and shares them.

use treadlight_mines::{
    Board, Layout, Level, Pos, Random, Recipe, Shows, challenge,
    draft::{Draft, Terrain},
    solve,
};

fn maps() -> impl Iterator<Item = Board> {
    let generate = |map: &challenge::Challenge| {
        map.recipe
            .generate(Layout::Scatter, &mut Random::from_seed(3))
    };
    challenge::all()
        .iter()
        .map(move |map| generate(map).unwrap())
}

#[test]
fn a_code_and_a_draft_each_hold_the_whole_board() {
    for board in maps() {
        assert_eq!(Board::from_code(&board.to_code()).as_ref(), Some(&board));
        assert_eq!(Draft::from(&board).board().unwrap(), board);
    }
}

#[test]
fn a_code_that_is_cut_or_mistyped_gives_no_board() {
    let code = maps().nth(13).unwrap().to_code();
    for index in 0..code.len() {
        let other = if &code[index..=index] == "A" {
            "B"
        } else {
            "A"
        };
        assert_eq!(Board::from_code(&code[..index]), None);
        assert_eq!(
            Board::from_code(&[&code[..index], other, &code[index + 1..]].concat()),
            None,
            "{index}"
        );
    }
    assert_eq!(Board::from_code("지뢰"), None);
}

#[test]
fn hints_follow_the_mines_and_keep_their_kind() {
    let mut draft = Draft::empty(5, 5);
    draft.cells[1].hint.shows = Shows::Odd;
    let shown = |draft: &Draft| [0, 1].map(|index| draft.hints().unwrap()[index].unwrap().shows);
    assert_eq!(shown(&draft), [Shows::Count(0), Shows::Even]);
    let index = draft.index(Pos::new(1, 1));
    draft.cells[index].terrain = Terrain::Mine;
    assert_eq!(shown(&draft), [Shows::Count(1), Shows::Odd]);
}

#[test]
fn unfair_boards_are_made_fair_with_few_changes() {
    let is_fair = |board: &Board| solve::reasoned(board, Level::Three).clearable;
    let scattered = |seed| {
        Recipe::custom(10, 8, 24)
            .unwrap()
            .generate(Layout::Scatter, &mut Random::from_seed(seed))
            .unwrap()
    };
    for board in (0..)
        .map(scattered)
        .filter(|board| !is_fair(board))
        .take(12)
    {
        let before = Draft::from(&board);
        let after = before.made_fair().unwrap();
        assert!(is_fair(&after.board().unwrap()), "{board}");
        let changes = before
            .cells
            .iter()
            .zip(&after.cells)
            .filter(|(was, is)| was.terrain != is.terrain)
            .count();
        assert!(changes <= 8, "{changes} changes to\n{board}");
        assert_eq!(after.made_fair(), Some(after));
    }
}

#[test]
fn a_blocked_draft_is_given_a_path() {
    let mut draft = Draft::empty(6, 4);
    for y in 0..4 {
        draft.cells[y * 6 + 3].terrain = Terrain::Wall;
    }
    assert!(draft.board().is_err());
    assert!(draft.made_fair().unwrap().board().is_ok());
}
