use jiff::tz::{Offset, TimeZone};
use serde_json::{Value, json};
use treadlight_mines::{
    Layout, Random, campaign,
    run::{Deal, Terms},
    strip::Section,
};

use crate::support::*;

fn practice(link: &str) -> Value {
    json!({ "kind": "practice", "link": link })
}

/// A site where it is about noon, so that no test crosses midnight.
async fn at_noon() -> Site {
    let hours = 12 - (now() / 3_600_000 % 24) as i32;
    Site::with(|settings| {
        settings.time_zone = Some(TimeZone::fixed(Offset::from_seconds(hours * 3600).unwrap()))
    })
    .await
}

#[tokio::test]
async fn a_challenge_has_no_spare_life_and_its_own_table() {
    let site = Site::new().await;
    let mut client = site.connect(&site.player().await).await;
    let map = json!({ "kind": "challenge", "map": "beginner-01" });
    client.start(map.clone()).await;
    let first = site.board(&client.run).await;
    let won = site.cross(&mut client).await;
    assert_eq!(
        (&won["ending"], &won["tally"]["factors"]["no_items"]),
        (&json!("won"), &Value::Null)
    );
    assert_eq!(client.hear().await["result"]["table"], "beginner-01");

    client.start(map).await;
    let board = site.board(&client.run).await;
    assert_ne!(json!(board), json!(first));
    let unknown_mine = |pos| board.is_mine(pos) && pos.x.max(pos.y) >= board.opening();
    assert_eq!(
        client.walk(walk(&board, unknown_mine)).await["status"]["ending"],
        "mine"
    );
    assert_eq!(client.hear().await["result"]["best"], false);
}

#[tokio::test]
async fn a_practice_link_gives_the_board_of_its_seed_with_a_coach_and_no_rank() {
    let site = Site::new().await;
    let mut client = site.connect(&site.player().await).await;
    client.start(practice("stage=30&seed=7&clock=off")).await;
    let (left, board) = (client.run.clone(), site.board(&client.run).await);
    let recipe = &campaign::stage(30).unwrap().recipe;
    assert_eq!(
        json!(board),
        json!(
            recipe
                .generate(Layout::Fair, &mut Random::from_seed(7))
                .unwrap()
        )
    );

    let advice = client.ask(json!({ "type": "coach" })).await;
    assert!(!board.is_mine(serde_json::from_value(advice["step"].clone()).unwrap()));
    assert_eq!(
        client.act(json!({ "kind": "pause" })).await["status"]["paused"],
        true
    );

    assert_eq!(
        client.resume(practice("stage=30&seed=8")).await["type"],
        "idle"
    );
    client.start(practice("stage=30&seed=8")).await;
    assert!(
        site.store
            .run(&left)
            .await
            .unwrap()
            .unwrap()
            .outcome
            .is_some()
    );
    assert_eq!(site.cross(&mut client).await["ending"], "won");
    assert_eq!(client.hear().await["result"]["table"], Value::Null);
    let advice = client.ask(json!({ "type": "coach" })).await;
    assert_eq!(
        (&advice["step"], &advice["proof"]),
        (&Value::Null, &json!([]))
    );
}

#[tokio::test]
async fn the_daily_board_is_shared_listed_once_and_closed() {
    let site = at_noon().await;
    let visitor = site.player().await;
    let mut client = site.connect(&visitor).await;
    let view = client
        .start(json!({ "kind": "daily", "date": "2099-01-01" }))
        .await;
    assert_ne!(view["run"]["mode"]["date"], "2099-01-01");
    let (first, board) = (client.run.clone(), site.board(&client.run).await);
    site.cross(&mut client).await;
    let result = client.hear().await["result"].take();
    assert_eq!((&result["rank"], &result["streak"]), (&json!(1), &json!(1)));
    assert!(result["closed_until"].as_i64().unwrap() > now() + 11 * 3_600_000);
    for part in ["stages/1", "stages/1/review"] {
        assert_eq!(
            site.get(&format!("/api/runs/{first}/{part}"), Some(&visitor))
                .await
                .json["code"],
            "closed"
        );
    }

    assert_eq!(client.start(mode("daily")).await["run"]["ranked"], false);
    assert_eq!(
        client.ask(json!({ "type": "coach" })).await["code"],
        "no_coach"
    );
    assert_eq!(client.give_up().await["rank"], Value::Null);
    let day = format!("board-{}", view["run"]["mode"]["date"].as_str().unwrap());
    let achievements = site.post("/api/player/achievements", &visitor, json!({}));
    assert_eq!(achievements.await.json, json!({ day: 3 }));

    let retrier = site.player().await;
    let mut retry = site.connect(&retrier).await;
    retry.start(mode("daily")).await;
    retry.give_up().await;
    retry.start(mode("daily")).await;
    site.cross(&mut retry).await;
    let profile = site.get("/me", Some(&retrier)).await.text;
    let best = profile
        .split(r#"<td class="number score">"#)
        .nth(1)
        .unwrap();
    assert!(best.starts_with("0<"), "{best}");

    for (site, same) in [(&site, true), (&at_noon().await, false)] {
        let mut other = site.connect(&site.player().await).await;
        other.start(mode("daily")).await;
        assert_eq!(json!(site.board(&other.run).await) == json!(board), same);
    }
}

#[tokio::test]
async fn the_survival_window_moves_by_the_servers_clock() {
    let site = Site::new().await;
    let visitor = site.player().await;
    let mut client = site.connect(&visitor).await;
    let view = client.start(mode("survival")).await;
    assert_eq!(view["frame"]["status"]["window"]["moves_at_ms"], 30_000);
    client.give_up().await;

    let section = Section::first(&mut Random::from_seed(1)).unwrap().into();
    let deal = Deal::Strip {
        section,
        terms: Terms::survival(),
    };
    let id = site.plant(&visitor, "survival", deal, now() - 29_000).await;
    let mut reply = client
        .ask(json!({ "type": "resume", "mode": mode("survival"), "run": id }))
        .await;
    if reply["frame"]["status"]["phase"] == "playing" {
        reply = client.hear().await;
    }
    let status = &reply["frame"]["status"];
    assert_eq!(
        (&status["ending"], &status["window"]["left"]),
        (&json!("left_behind"), &json!(1))
    );
    assert_eq!(client.hear().await["result"]["score"], 30 + 100);
}
