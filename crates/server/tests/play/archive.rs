use serde_json::json;
use treadlight_server::verify;
use treadlight_store::{Append, Outcome};

use crate::support::*;

#[tokio::test]
async fn a_run_under_way_shows_nothing_but_its_ended_stages_to_its_player() {
    let site = Site::new().await;
    let (owner, mut client) = site.playing(FIELD).await;
    let (other, run) = (site.player().await, format!("/api/runs/{}", client.run));
    let review = |stage| format!("{run}/stages/{stage}/review");
    assert_eq!(site.get(&review(1), Some(&owner)).await.status, 404);

    site.cross(&mut client).await;
    client.act(json!({ "kind": "next" })).await;
    assert_eq!(site.get(&review(1), Some(&owner)).await.status, 200);
    assert_eq!(site.get(&review(2), Some(&owner)).await.status, 404);
    for path in [run.clone(), format!("{run}/stages/1"), review(1)] {
        assert_eq!(site.get(&path, Some(&other)).await.status, 404);
        assert_eq!(site.get(&path, None).await.status, 404);
    }

    client.give_up().await;
    assert_eq!(site.get(&run, None).await.json["replays"], 2);
    assert_eq!(site.get(&review(2), None).await.status, 200);
    assert_eq!(site.get(&review(3), None).await.status, 404);
}

#[tokio::test]
async fn a_replay_holds_the_frames_that_the_player_was_sent() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    let mut frames = Vec::new();
    for action in [
        step([1, 0]),
        step([2, 0]),
        step([3, 0]),
        step([0, 1]),
        json!({ "kind": "give_up" }),
    ] {
        frames.push(client.act(action).await);
    }
    let replay = site
        .get(&format!("/api/runs/{}/stages/1", client.run), None)
        .await
        .json;
    assert_eq!(replay["frames"].as_array().unwrap()[1..], frames);
}

#[tokio::test]
async fn a_review_proves_the_mine_or_another_step() {
    let site = Site::new().await;
    let review_of = async |grid, walk: &[[u32; 2]]| {
        let (_, mut client) = site.playing(grid).await;
        client.walk(walk).await;
        client.give_up().await;
        site.get(
            &format!("/api/runs/{}/stages/1/review?lang=ko", client.run),
            None,
        )
        .await
        .json
    };
    let review = review_of(FIELD, &[[1, 0], [2, 0], [3, 0]]).await;
    let blast = &review["blasts"][0];
    assert_eq!(review["cells"].as_array().unwrap().len(), 24);
    assert_eq!(
        (&blast["verdict"], &blast["from"]),
        (&json!("provable"), &json!([2, 0]))
    );
    let last = blast["proof"].as_array().unwrap().last().unwrap();
    assert!(last["mines"].as_array().unwrap().contains(&json!([3, 0])));
    assert!(last["text"].as_str().unwrap().contains("지뢰"));

    // The hints in sight fit a mine on [3, 1] as well as the two on [3, 0] and [3, 3].
    let blast = &review_of(
        "...*...\n.......\n.......\n...*...\n......*\n.*.....",
        &[[1, 0], [2, 0], [3, 0]],
    )
    .await["blasts"][0];
    assert_eq!(blast["verdict"], "other_step");
    let last = blast["proof"].as_array().unwrap().last().unwrap();
    assert!(last["safe"].as_array().unwrap().contains(&blast["step"]));
}

#[tokio::test]
async fn verify_reports_a_score_that_the_log_does_not_give() {
    let site = Site::new().await;
    let (_, mut honest) = site.playing(FIELD).await;
    site.cross(&mut honest).await;
    honest.give_up().await;

    let forged = site
        .plant(&site.player().await, "campaign", first_stage(FIELD), now())
        .await;
    let outcome = Outcome {
        score: 9000,
        grade: None,
        stage: 1,
        won: false,
        finished_at: now(),
        time: None,
        periods: vec![],
    };
    let append = Append {
        checkpoints: Vec::new(),
        run: forged.clone(),
        epoch: 0,
        position: 1,
        entries: vec![json!({ "act": { "at": now(), "action": "give_up" } }).to_string()],
        deadline: 0,
        outcome: Some(outcome),
    };
    site.store.append(&append).await.unwrap();

    let mut findings = Vec::new();
    let verified = verify(&*site.store, |finding| findings.push(finding))
        .await
        .unwrap();
    assert_eq!(
        (verified.ended, verified.faulty, &findings[0].run),
        (2, 1, &forged)
    );
    assert!(findings[0].problem.contains("score 9000") && findings[0].problem.contains("score 0"));
}

#[tokio::test]
async fn a_long_replay_is_streamed_and_whole() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    for mark in ["mine", "safe"].repeat(150) {
        client
            .act(json!({ "kind": "mark", "cells": [[4, 2], [5, 2]], "mark": mark }))
            .await;
    }
    client.give_up().await;
    let replay = site
        .get(&format!("/api/runs/{}/stages/1", client.run), None)
        .await;
    assert_eq!(replay.headers["transfer-encoding"], "chunked");
    assert!(replay.text.len() > 64 << 10);
    assert_eq!(replay.json["frames"].as_array().unwrap().len(), 302);
    assert_eq!(
        site.get(&format!("/api/runs/{}/stages/2", client.run), None)
            .await
            .status,
        404
    );
}

#[tokio::test]
async fn an_unranked_run_is_kept_as_long_as_the_results_of_homework() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    client.give_up().await;
    let played = site.store.run(&client.run).await.unwrap().unwrap();
    for days in [59, 61] {
        let mut run = played.clone();
        (run.id, run.table) = (days.to_string(), None);
        let outcome = run.outcome.as_mut().unwrap();
        (outcome.finished_at, outcome.periods) = (now() - days * 86_400_000, Vec::new());
        let entries = site.store.log(&client.run).await.unwrap();
        site.store.create_run(&run, &entries).await.unwrap();
    }
    let _pruning = site.twin().await;
    eventually(async || site.store.run("61").await.unwrap().is_none().then_some(())).await;
    assert!(site.store.run("59").await.unwrap().is_some());
}
