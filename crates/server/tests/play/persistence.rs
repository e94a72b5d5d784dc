use std::{fs, sync::Arc};

use serde_json::json;
use treadlight_game::log;
use treadlight_server::{Verified, verify};

use crate::support::*;

#[tokio::test]
async fn a_second_tab_takes_over_with_all_that_the_first_had_seen() {
    let site = Site::new().await;
    let (visitor, mut first) = site.playing(FIELD).await;
    first.walk([[1, 0], [2, 0], [3, 0], [0, 1]]).await;
    first
        .act(json!({ "kind": "mark", "cells": [[4, 3]], "mark": "mine" }))
        .await;

    let mut second = site.connect(&visitor).await;
    let frame = second.start(mode("campaign")).await["frame"].take();
    assert_eq!(first.hear().await["notice"], "taken_over");
    assert!(first.hear().await.is_null());

    let cell = |at| {
        frame["cells"]
            .as_array()
            .unwrap()
            .iter()
            .find(|cell| cell["at"] == at)
            .unwrap()
    };
    assert_eq!(
        (&cell(json!([3, 0]))["state"], &cell(json!([4, 3]))["mark"]),
        (&json!("mine"), &json!("mine"))
    );
    assert_eq!(
        (
            &frame["status"]["supplies"]["lives"],
            &frame["status"]["position"]
        ),
        (&json!(4), &json!([0, 1]))
    );
}

#[tokio::test]
async fn a_writer_on_another_node_is_told_without_acting() {
    let site = Site::new().await;
    let (visitor, mut first) = site.playing(FIELD).await;
    let other = site.twin().await;
    let mut second = other.connect(&visitor).await;
    second.resume(mode("campaign")).await;
    assert_eq!(first.hear().await["notice"], "taken_over");
    assert_eq!(second.act(step([1, 0])).await["events"], json!([]));
}

#[tokio::test]
async fn a_stopping_server_tells_its_players_and_the_next_resumes_them() {
    let site = Site::new().await;
    let (visitor, mut client) = site.playing(FIELD).await;
    client.act(step([1, 0])).await;
    let next = site.twin().await;
    let told = async { [client.hear().await, client.hear().await] };
    let ((), [notice, end]) = tokio::join!(site.stop(), told);
    assert_eq!(
        (&notice["notice"], end.is_null()),
        (&json!("restarting"), true)
    );
    let view = next.connect(&visitor).await.resume(mode("campaign")).await;
    assert_eq!(view["frame"]["status"]["position"], json!([1, 0]));
}

#[tokio::test]
async fn an_abandoned_run_is_closed_when_its_time_runs_out_and_listed() {
    let site = Site::new().await;
    let (visitor, dealt_at) = (site.player().await, now() - 200_000);
    let id = site
        .plant(&visitor, "campaign", first_stage(FIELD), dealt_at)
        .await;
    let outcome = eventually(async || site.store.run(&id).await.unwrap().unwrap().outcome).await;
    assert!((outcome.finished_at - dealt_at - 150_000).abs() < 5_000);
    assert_eq!(
        site.get("/api/leaderboards/campaign", None).await.json["entries"][0]["rank"],
        1
    );

    let mut client = site.connect(&visitor).await;
    let view = client
        .ask(json!({ "type": "resume", "mode": mode("campaign"), "run": id }))
        .await;
    assert_eq!(view["frame"]["status"]["ending"], "time");
    assert_eq!(client.hear().await["result"]["best"], true);
}

#[tokio::test]
async fn a_connected_player_is_told_when_time_runs_out() {
    let site = Site::new().await;
    let visitor = site.player().await;
    let mut client = site.connect(&visitor).await;
    let id = site
        .plant(&visitor, "campaign", first_stage(FIELD), now() - 149_000)
        .await;
    let mut reply = client
        .ask(json!({ "type": "resume", "mode": mode("campaign"), "run": id }))
        .await;
    if reply["frame"]["status"]["phase"] == "playing" {
        reply = client.hear().await;
    }
    assert_eq!(reply["frame"]["status"]["ending"], "time");
    assert_eq!(reply["frame"]["status"]["elapsed_ms"], 150_000);
}

#[tokio::test]
async fn nobody_can_resume_another_players_run() {
    let site = Site::new().await;
    let (_, mut owner) = site.playing(FIELD).await;
    let mut other = site.connect(&site.player().await).await;
    let reply = other
        .ask(json!({ "type": "resume", "mode": mode("campaign"), "run": owner.run }))
        .await;
    assert_eq!(reply["type"], "idle");
    assert_eq!(owner.act(step([1, 0])).await["events"], json!([]));
}

/// The file was written by release 0.1.0 and must never be made again.
#[tokio::test]
async fn the_database_of_the_first_release_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("treadlight.db"),
        include_bytes!("../golden/0.1.0.db"),
    )
    .unwrap();
    let expected: serde_json::Value =
        serde_json::from_str(include_str!("../golden/0.1.0.json")).unwrap();
    let site = Site::in_folder(Arc::new(folder), |_| {}).await;

    let verified = verify(&*site.store, |finding| panic!("{finding:?}"))
        .await
        .unwrap();
    let Verified {
        ended, under_way, ..
    } = verified;
    assert_eq!(
        ended + under_way,
        expected["runs"].as_array().unwrap().len() as u64 + 1
    );

    for run in expected["runs"].as_array().unwrap() {
        let path = format!("/api/runs/{}", run["id"].as_str().unwrap());
        let summary = site.get(&path, None).await.json;
        assert_eq!(
            (&summary["score"], &summary["nickname"]),
            (&run["score"], &expected["nickname"])
        );
        let replay = site
            .get(&format!("{path}/stages/{}", summary["replays"]), None)
            .await;
        if replay.json["code"] != "closed" {
            assert_eq!(
                replay.json["frames"].as_array().unwrap().last().unwrap()["status"]["score"],
                run["score"]
            );
        }
    }
    let top = site.get("/api/leaderboards/campaign", None).await.json;
    assert_eq!(top["entries"][0]["score"], expected["runs"][0]["score"]);

    let waiting = &expected["between_stages"];
    let cookie = [("cookie", expected["cookie"].as_str().unwrap())];
    let mut client = Client::connect(site.address, &cookie).await.unwrap();
    let view = client
        .ask(json!({ "type": "resume", "mode": mode("campaign"), "run": waiting["id"] }))
        .await;
    assert_eq!(view["frame"]["status"]["score"], waiting["score"]);
}

#[tokio::test]
async fn a_stage_reads_the_same_from_its_checkpoint_as_from_the_whole_log() {
    let site = Site::new().await;
    let (visitor, mut client) = site.playing(FIELD).await;
    client.walk([[1, 0], [2, 0], [3, 0]]).await;
    for _ in 0..5 {
        site.cross(&mut client).await;
        client.act(json!({ "kind": "next" })).await;
        client.act(json!({ "kind": "item", "item": "lens" })).await;
    }
    site.cross(&mut client).await;
    assert!(site.store.stage_log(&client.run, 6).await.unwrap().position > 50);

    // An export holds no checkpoints.
    let (plain, (sink, mut source)) = (Site::new().await, tokio::sync::mpsc::channel(100));
    site.store.export(sink).await.unwrap();
    plain
        .store
        .import(Vec::from_iter(std::iter::from_fn(|| {
            source.try_recv().ok()
        })))
        .await
        .unwrap();
    assert_eq!(
        plain
            .store
            .stage_log(&client.run, 6)
            .await
            .unwrap()
            .position,
        0
    );
    for path in (1..=7).flat_map(|stage| {
        ["", "/review"].map(|what| format!("/api/runs/{}/stages/{stage}{what}", client.run))
    }) {
        let (ours, theirs) = (
            site.get(&path, Some(&visitor)).await,
            plain.get(&path, Some(&visitor)).await,
        );
        assert_eq!(
            (ours.status == 200, ours.text),
            (!path.contains("stages/7"), theirs.text),
            "{path}"
        );
    }
    let resumed = async |site: &Site| site.connect(&visitor).await.resume(mode("campaign")).await;
    assert_eq!(resumed(&site).await, resumed(&plain).await);
}

#[tokio::test]
async fn a_run_ends_with_the_time_of_its_whole_log_though_it_was_resumed_from_a_checkpoint() {
    let site = Site::new().await;
    let (visitor, mut client) = site.playing(FIELD).await;
    for _ in 0..3 {
        site.cross(&mut client).await;
        client.act(json!({ "kind": "next" })).await;
        client = site.connect(&visitor).await;
        client.resume(mode("campaign")).await;
    }
    client.give_up().await;
    let stored = site.store.run(&client.run).await.unwrap().unwrap();
    let whole = log::time(site.store.log(&client.run).await.unwrap()).unwrap();
    assert!(whole.played_ms > 0);
    assert_eq!(stored.outcome.unwrap().time, Some(whole));
}
