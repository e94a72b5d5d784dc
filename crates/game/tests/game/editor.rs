use serde_json::{Value, json};
use treadlight_game::editor::EditorTask;

use crate::shell::Keys;

fn import(text: &str) -> Result<Value, String> {
    let report = EditorTask::Import.run(text.as_bytes());
    (report.map(|it| json!(it))).map_err(|failure| failure.message(&Keys))
}

#[test]
fn a_board_comes_back_from_every_form_in_which_it_goes_out() {
    let first = import(include_str!("../../../mines/tests/boards/every-hint.json")).unwrap();
    let [link, file] = ["link", "json"].map(|form| first["exports"][form].as_str().unwrap());
    let escaped = link.replace('&', "&amp;");
    for text in [
        file.to_owned(),
        format!("https://example.org/mines/practice/play?{link}\r\n"),
        format!(
            "Treadlight · Practice\n1,250 points\nhttps://example.org/mines/practice/play/?{link}"
        ),
        format!(
            r#"<iframe src="https://example.org/embed/mines?{escaped}&amp;lang=en" title="Avoid Mines"></iframe>"#
        ),
    ] {
        assert_eq!(import(&text).as_ref(), Ok(&first), "{text}");
    }
    let stage = import("/mines/practice/play?v=1&board=stage&stage=45&seed=7").unwrap();
    assert_eq!(stage["draft"]["width"], 20);
}

#[test]
fn a_board_that_the_editor_cannot_draw_is_refused_with_the_limit() {
    let grid = |width, height| (".".repeat(width) + "\n").repeat(height);
    assert!(import(&grid(40, 30)).is_ok());
    for (width, height) in [(41, 5), (5, 31), (1, 9)] {
        let refusal = import(&grid(width, height)).unwrap_err();
        assert!(refusal.contains("most=40 × 30"), "{refusal}");
    }
}
