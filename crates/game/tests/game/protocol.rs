use serde_json::{Value, json};
use treadlight_game::{Ruleset, review::Review};
use treadlight_mines::Board;

use crate::shell::*;

fn start(mode: Value) -> Value {
    json!({ "type": "start", "mode": mode })
}

#[test]
fn nothing_is_revealed_until_it_is_stored() {
    let (mut shell, _) = Shell::playing(FIELD);
    shell.send_act(step([1, 0]));
    shell.send(json!({ "type": "ping" }));
    assert!(shell.session.take_replies().is_empty());
    let commit = shell.session.run().unwrap().take_commit().unwrap();
    assert!(shell.session.take_replies().is_empty());
    shell.session.run().unwrap().committed(commit.entries.len());
    assert_eq!(shell.session.take_replies().len(), 2);
}

#[test]
fn boards_that_look_alike_produce_identical_messages() {
    // The mines on the right give them different shortest paths and different reachable cells.
    let grids = [
        "...*......\n........*.\n........*.\n........*.\n........*.",
        "...*....*.\n.........*\n..........\n.......*..\n......*...",
    ];
    let [first, second] = grids.map(|grid| {
        let (mut shell, view) = Shell::playing(grid);
        let (xs, ys) = ([1, 2, 3, 0, 1, 2, 3, 3, 3], [0, 0, 0, 1, 1, 1, 1, 0, 2]);
        let steps = xs.into_iter().zip(ys).map(step);
        let chords =
            (0..4).flat_map(|x| (0..4).map(move |y| json!({ "kind": "chord", "at": [x, y] })));
        let marks = ["mine", "maybe_a"]
            .map(|mark| json!({ "kind": "mark", "cells": [[4, 1]], "mark": mark }));
        // The progress is all that a rival in a room is told.
        let told = steps
            .chain(marks)
            .chain(chords)
            .map(|action| (shell.act(action), shell.session.progress()));
        (view, Vec::from_iter(told))
    });
    assert_eq!(first.1[2].0["events"][0]["kind"], "blast");
    let has_marked = |(frame, _): &(Value, u8)| frame["cells"][0]["mark"] == "safe";
    assert!(first.1.iter().any(has_marked) && first.1.last().unwrap().1 > 0);
    assert_eq!(first, second);
}

#[test]
fn keys_typed_before_a_blast_was_known_are_dropped() {
    let (mut shell, _) = Shell::playing(FIELD);
    // The last would be a legal step from the start, where the blast sends the player.
    for to in [[1, 0], [2, 0], [3, 0], [0, 1]] {
        shell.send_act(step(to));
    }
    let frame = &shell.wait(0)[3]["frame"];
    assert_eq!(frame["events"][0]["reason"], "stale");
    assert_eq!(frame["status"]["position"], json!([0, 0]));
    shell.blasts = 1;
    assert_eq!(shell.act(step([0, 1]))["status"]["position"], json!([0, 1]));
}

#[test]
fn a_position_before_the_board_is_refused_like_any_other_off_it() {
    let (mut shell, _) = Shell::playing(FIELD);
    for to in [[-1, 0], [0, -1], [99, 0]] {
        assert_eq!(shell.act(step(to))["events"][0]["kind"], "refused");
    }
    assert_eq!(shell.act(step([1, 0]))["n"], 4);
}

#[test]
fn a_repeated_action_has_no_second_effect_and_a_gap_is_refused() {
    let (mut shell, _) = Shell::playing(FIELD);
    shell.act(step([1, 0]));
    shell.act(step([0, 0]));
    let act = |n| json!({ "type": "act", "n": n, "blasts": 0, "action": step([1, 0]) });
    shell.send(act(1));
    for n in [9, 0] {
        assert_eq!(shell.ask(act(n))["code"], "out_of_order");
    }
    let view = shell.ask(json!({ "type": "resume", "mode": { "kind": "campaign" } }));
    assert_eq!(view["frame"]["n"], 2);
    assert_eq!(view["frame"]["status"]["position"], json!([0, 0]));
}

#[test]
fn a_cleared_stage_leads_to_the_next_and_an_ending_to_one_result() {
    let (mut shell, _) = Shell::playing("..\n*.");
    shell.act(step([1, 0]));
    let score = shell.act(step([1, 1]))["status"]["score"].take();
    assert_eq!(
        shell.act(json!({ "kind": "next" }))["status"]["phase"],
        "playing"
    );
    shell.send_act(json!({ "kind": "give_up" }));
    let result = &shell.wait(0)[1]["result"];
    assert_eq!((&result["score"], &result["stage"]), (&score, &json!(2)));
    shell.send_act(step([1, 0]));
    assert!(shell.wait(0).is_empty());
}

#[test]
fn only_unranked_modes_have_the_coach_and_pauses() {
    for (mode, assisted) in [
        (json!({ "kind": "campaign" }), false),
        (json!({ "kind": "survival" }), false),
        (json!({ "kind": "daily" }), false),
        (json!({ "kind": "challenge", "map": "beginner-01" }), false),
        (json!({ "kind": "practice", "link": "stage=3" }), true),
        (json!({ "kind": "tutorial" }), true),
        (json!({ "kind": "journey", "number": 5 }), true),
        (json!({ "kind": "past_daily", "date": "1969-12-30" }), true),
    ] {
        let mut shell = Shell::new();
        assert_eq!(shell.ask(start(mode))["run"]["ranked"], !assisted);
        let answer = shell.ask(json!({ "type": "coach" }));
        assert_eq!(answer["type"] == "advice", assisted, "{answer}");
        assert_eq!(
            shell.act(json!({ "kind": "pause" }))["status"]["paused"],
            assisted
        );
    }
}

#[test]
fn a_review_explains_the_last_twenty_blasts() {
    let mut shell = Shell::new();
    let mode = shell.ask(start(json!({ "kind": "tutorial" })))["run"]["mode"].take();
    for to in [[0, 1], [0, 2]] {
        shell.act(step(to));
    }
    for _ in 0..25 {
        shell.act(step([0, 3]));
        shell.act(json!({ "kind": "undo" }));
    }
    for to in [[1, 2], [2, 2], [3, 2]] {
        shell.act(step(to));
    }
    shell.act(json!({ "kind": "give_up" }));
    let ruleset = Ruleset::stored(&mode.to_string()).unwrap();
    let review = json!(Review::of(shell.log.into(), 1, &ruleset, &Keys).unwrap());
    let blasts = review["blasts"].as_array().unwrap();
    let ways = Vec::from_iter(blasts.iter().map(|it| json!([it["from"], it["at"]])));
    assert_eq!(ways[..19], vec![json!([[0, 2], [0, 3]]); 19]);
    assert_eq!(ways[19..], [json!([[2, 2], [3, 2]])]);
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let yesterday = json!({ "kind": "daily", "date": "1969-12-31" });
    for (request, code) in [
        (json!({ "type": "coach" }), "no_run"),
        (
            start(json!({ "kind": "journey", "number": 0 })),
            "unknown_journey",
        ),
        (
            start(json!({ "kind": "past_daily", "date": "1970-01-01" })),
            "not_past",
        ),
        (
            start(json!({ "kind": "practice", "link": "v=1&board=own&code=AAAA" })),
            "board_link_damaged",
        ),
        (
            start(json!({ "kind": "challenge", "map": "campaign" })),
            "unknown_map",
        ),
        (
            start(json!({ "kind": "practice", "link": "stage=46" })),
            "bad_link",
        ),
        (
            json!({ "type": "start", "mode": yesterday, "careful": true }),
            "day_over",
        ),
    ] {
        assert_eq!(Shell::new().ask(request)["code"], code);
    }
}

#[test]
fn a_campaign_grants_its_lives_and_teaches_each_rule_before_its_stage() {
    let mut shell = Shell::new();
    shell.ask(start(json!({ "kind": "campaign" })));
    let (mut taught, mut lives) = (Vec::new(), 5);
    for stage in 1..=45 {
        let deal: Value = serde_json::from_str(shell.log.last().unwrap()).unwrap();
        let board = Board::parse(&deal["deal"]["deal"]["board"]["board"].to_string()).unwrap();
        let mut status = Value::Null;
        for pos in &board.shortest_route()[1..] {
            status = shell.act(step([pos.x, pos.y]))["status"].take();
        }
        lives += match stage {
            11 | 21 => 3,
            31 => 2,
            41 => 1,
            _ => 0,
        };
        assert_eq!(status["supplies"]["lives"], lives, "stage {stage}");
        assert_eq!(status["ending"] == "won", stage == 45);
        if let Some(lessons) = status["upcoming"]["lessons"].as_array() {
            taught.extend(
                lessons
                    .iter()
                    .map(|it| format!("{} {}", stage + 1, it.as_str().unwrap())),
            );
            shell.act(json!({ "kind": "next" }));
        }
    }
    assert_eq!(
        taught.join(", "),
        "2 lens, 2 no_items, 3 scope, 4 radar, 5 full_clear, 6 moves, 11 row, 15 column, 19 parity, \
         23 plus, 27 x, 31 extreme, 34 h, 37 i, 41 free"
    );
}
