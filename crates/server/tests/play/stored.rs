//! Each release's links and database still give what they gave then. Never edit the recordings.
//!
//! Each line of one holds an `ask` and its `answer`. An answer may gain fields, and a text in angle
//! brackets stands for any value.

use std::{fs, sync::Arc};

use serde_json::Value;
use treadlight_server::verify;

use crate::support::*;

#[tokio::test]
async fn stored_links_and_runs_give_what_the_first_release_gave() {
    let folder = tempfile::tempdir().unwrap();
    let database = include_bytes!("../golden/0.1.0.db");
    fs::write(folder.path().join("treadlight.db"), database).unwrap();
    let site = Site::in_folder(Arc::new(folder), |_| {}).await;

    assert_answers(&site, include_str!("../golden/stored-1.jsonl")).await;
}

/// The server was killed, so the file has a journal beside its compressed logs and its rooms.
#[tokio::test]
async fn stored_runs_and_rooms_give_what_the_second_release_gave() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("treadlight.db");
    fs::write(&path, include_bytes!("../golden/stored-2.db")).unwrap();
    // Or else the rooms, and their owner who has no run, would be deleted for their age.
    let renewal = format!(
        "UPDATE players SET created_at = {}; UPDATE room_parts SET expires_at = {}",
        now(),
        now() + 86_400_000
    );
    (rusqlite::Connection::open(path).unwrap())
        .execute_batch(&renewal)
        .unwrap();
    let site = Site::in_folder(Arc::new(folder), |_| {}).await;

    assert_answers(&site, include_str!("../golden/stored-2.jsonl")).await;
    verify(&*site.store, |finding| panic!("{finding:?}"))
        .await
        .unwrap();
}

async fn assert_answers(site: &Site, recording: &str) {
    for line in recording.lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let (ask, recorded) = (&line["ask"], &line["answer"]);
        if let Some(path) = ask["path"].as_str() {
            let cookie = Vec::from_iter(ask["headers"]["cookie"].as_str().map(|it| ("cookie", it)));
            let answer = site.request("GET", path, &cookie, None).await;
            assert_holds(path, &recorded["json"], &answer.json);
        } else {
            let mut client = site.connect(&site.player().await).await;
            let view = client.ask(ask["send"].clone()).await;
            for part in ["/run/mode", "/stage", "/frame/cells"] {
                let [recorded, actual] = [&recorded[0], &view].map(|it| it.pointer(part).unwrap());
                assert_holds(&format!("{ask} {part}"), recorded, actual);
            }
        }
    }
}

fn assert_holds(place: &str, recorded: &Value, actual: &Value) {
    match (recorded, actual) {
        (Value::String(text), _) if text.starts_with('<') => {}
        (Value::Object(fields), Value::Object(_)) => {
            for (name, field) in fields {
                assert_holds(&format!("{place}/{name}"), field, &actual[name]);
            }
        }
        (Value::Array(recorded), Value::Array(actual)) if recorded.len() == actual.len() => {
            for (index, (recorded, actual)) in recorded.iter().zip(actual).enumerate() {
                assert_holds(&format!("{place}/{index}"), recorded, actual);
            }
        }
        _ => assert_eq!(recorded, actual, "{place}"),
    }
}
