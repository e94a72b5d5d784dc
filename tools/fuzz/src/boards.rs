//! A board is refused, or survives a trip through its JSON and its code, and can be solved.

use treadlight_mines::{Board, solve};

pub fn run(bytes: &[u8]) {
    let text = str::from_utf8(bytes).ok();
    let Some(board) = text.and_then(|text| Board::parse(text).ok().or(Board::from_code(text)))
    else {
        return;
    };
    assert_eq!(
        Board::parse(&serde_json::to_string(&board).unwrap()).unwrap(),
        board
    );
    assert_eq!(Board::from_code(&board.to_code()).as_ref(), Some(&board));
    if board.width() * board.height() <= 64 {
        solve::perfect(&board).ok();
    }
}
