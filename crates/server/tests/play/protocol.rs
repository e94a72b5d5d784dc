use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test]
async fn a_cleared_stage_is_scored_by_the_server_and_listed() {
    let site = Site::new().await;
    let mut client = site.connect(&site.player().await).await;
    assert_eq!(client.resume(mode("campaign")).await["type"], "idle");
    let view = client.start(mode("campaign")).await;
    assert_eq!(
        (
            &view["stage"]["mines"],
            &view["frame"]["status"]["supplies"]["lives"]
        ),
        (&json!(4), &json!(5))
    );

    let status = site.cross(&mut client).await;
    let tally = |part: &str| status["tally"][part].as_u64().unwrap();
    assert_eq!(status["phase"], "cleared");
    assert_eq!(
        status["score"],
        50 * tally("safe_cells") + tally("seconds_left")
    );
    assert_eq!(status["upcoming"]["lessons"], json!(["lens", "no_items"]));

    let second = client.act(json!({ "kind": "next" })).await;
    assert_eq!(second["status"]["supplies"]["lens"], 10);
    assert_eq!(second["status"]["elapsed_ms"], 0);

    let result = client.give_up().await;
    assert_eq!(
        (&result["score"], &result["rank"]),
        (&status["score"], &json!(1))
    );
    let entry = &site.get("/api/leaderboards/campaign", None).await.json["entries"][0];
    assert_eq!(
        (&entry["nickname"], &entry["score"]),
        (&json!("Ada"), &status["score"])
    );
}

#[tokio::test]
async fn boards_that_look_alike_produce_identical_messages() {
    // The mines on the right give them different shortest paths and different reachable cells.
    let grids = [
        "...*......\n........*.\n........*.\n........*.\n........*.",
        "...*....*.\n.........*\n..........\n.......*..\n......*...",
    ];
    let site = Site::new().await;
    let mut heard = Vec::new();
    for grid in grids {
        let (_, mut client) = site.playing(grid).await;
        let mut replies = vec![client.resume(mode("campaign")).await];
        for to in [
            [1, 0],
            [2, 0],
            [3, 0],
            [0, 1],
            [1, 1],
            [2, 1],
            [3, 1],
            [3, 0],
            [3, 2],
        ] {
            client.send_act(step(to)).await;
            replies.push(client.hear().await);
        }
        replies[0]["run"]["id"].take();
        replies
            .iter_mut()
            .for_each(|reply| drop(reply["frame"]["status"]["elapsed_ms"].take()));
        heard.push(replies);
    }
    assert_eq!(heard[0][3]["frame"]["events"][0]["kind"], "blast");
    assert_eq!(heard[0], heard[1]);
}

#[tokio::test]
async fn keys_typed_before_a_blast_was_known_are_dropped() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    // The last would be a legal step from the start, where the blast sends the player.
    for to in [[1, 0], [2, 0], [3, 0], [0, 1]] {
        client.send_act(step(to)).await;
    }
    let mut frame = Value::Null;
    for _ in 0..4 {
        frame = client.hear().await["frame"].take();
    }
    assert_eq!(
        frame["events"],
        json!([{ "kind": "refused", "reason": "stale" }])
    );
    assert_eq!(frame["status"]["position"], json!([0, 0]));
    assert_eq!(
        client.act(step([0, 1])).await["status"]["position"],
        json!([0, 1])
    );
}

#[tokio::test]
async fn a_position_before_the_board_is_refused_like_any_other_off_it() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    for to in [[-1, 0], [0, -1], [99, 0]] {
        assert_eq!(client.act(step(to)).await["events"][0]["kind"], "refused");
    }
    assert_eq!(client.act(step([1, 0])).await["n"], 4);
}

#[tokio::test]
async fn a_repeated_action_has_no_second_effect_and_a_gap_is_refused() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    client.walk([[1, 0], [0, 0]]).await;
    let act = |n| json!({ "type": "act", "n": n, "blasts": 0, "action": step([1, 0]) });
    client.send(act(1)).await;
    for n in [9, 0] {
        assert_eq!(client.ask(act(n)).await["code"], "out_of_order");
    }
    let frame = &client.resume(mode("campaign")).await["frame"];
    assert_eq!(
        (&frame["n"], &frame["status"]["position"]),
        (&json!(2), &json!([0, 0]))
    );
}

#[tokio::test]
async fn a_malformed_message_is_refused_with_its_cause_and_play_goes_on() {
    let site = Site::new().await;
    let (_, mut client) = site.playing(FIELD).await;
    let act = |action| {
        Message::text(json!({ "type": "act", "n": 1, "blasts": 0, "action": action }).to_string())
    };
    let cases = [
        (Message::text("{"), "EOF"),
        (Message::text("[".repeat(4000)), "did not understand"),
        (
            Message::text(r#"{"type":"score"}"#),
            "unknown variant `score`",
        ),
        (
            Message::text(r#"{"type":"act","n":1}"#),
            "missing field `blasts`",
        ),
        (Message::binary(vec![1, 2]), "binary"),
        (act(step([0.5, 0.0])), "0.5"),
        (
            act(json!({ "kind": "mark", "cells": vec![[4, 2]; 65], "mark": "mine" })),
            "more than 64",
        ),
    ];
    for (message, cause) in cases {
        client.socket.send(message).await.unwrap();
        let reply = client.hear().await;
        assert_eq!(reply["code"], "bad_message");
        assert!(
            reply["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    assert_eq!(
        client.act(step([u32::MAX; 2])).await["events"][0]["reason"],
        "not_adjacent"
    );
    assert_eq!(
        client.act(step([1, 0])).await["status"]["position"],
        json!([1, 0])
    );
}

#[tokio::test]
async fn requests_that_cannot_be_met_say_why_in_the_players_language() {
    let site = Site::new().await;
    let mut stranger = Client::connect(site.address, &[("accept-language", "ko")])
        .await
        .unwrap();
    assert_eq!(stranger.start(mode("campaign")).await["code"], "no_player");
    let refusal = stranger.ask(json!({ "type": "coach" })).await;
    assert_eq!(refusal["code"], "no_run");
    assert!(
        refusal["message"]
            .as_str()
            .unwrap()
            .contains("진행 중인 게임")
    );

    let mut client = site.connect(&site.player().await).await;
    assert_eq!(
        client
            .start(json!({ "kind": "challenge", "map": "campaign" }))
            .await["code"],
        "unknown_map"
    );
    assert_eq!(
        client
            .start(json!({ "kind": "practice", "link": "stage=46" }))
            .await["code"],
        "bad_link"
    );
}
