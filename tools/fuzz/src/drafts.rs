//! What the editor is sent is refused, or gives a report whose draft and link read back.

use serde_json::{Value, json};
use treadlight_game::editor::EditorTask;

pub fn run(bytes: &[u8]) {
    for task in [EditorTask::Check, EditorTask::Import] {
        let Ok(report) = task.run(bytes).map(|report| json!(report)) else {
            continue;
        };
        let draft = report["draft"].to_string();
        let hints = |task: EditorTask, text: &str| -> Value {
            json!(task.run(text.as_bytes()).unwrap())["hints"].take()
        };
        assert_eq!(hints(EditorTask::Check, &draft), report["hints"]);
        if let Some(link) = report["exports"]["link"].as_str() {
            assert_eq!(hints(EditorTask::Import, link), report["hints"]);
        }
        if report["hints"].as_array().unwrap().len() <= 25
            && let Ok(repaired) = EditorTask::Repair.run(draft.as_bytes())
        {
            assert_eq!(json!(repaired)["fairness"], "fair");
        }
    }
}
