//! Seats on shared tablets, results that stay, and homework.

use serde_json::{Value, json};

use crate::{
    rooms::{Room, refusal, solution},
    support::*,
};

impl Room<'_> {
    async fn join(&self, visitor: &Visitor, nickname: &str) -> Answer {
        self.post("/join", visitor, json!({ "nickname": nickname }))
            .await
    }

    async fn seated(&self, nickname: &str) -> Visitor {
        let visitor = self.site.player().await;
        assert_eq!(self.join(&visitor, nickname).await.status, 200);
        visitor
    }

    async fn post(&self, rest: &str, visitor: &Visitor, body: Value) -> Answer {
        self.site.post(&self.path(rest), visitor, body).await
    }

    async fn delete(&self, path: &str, visitor: &Visitor) {
        let cookie = [("cookie", &*visitor.cookie)];
        assert!(
            self.site
                .request("DELETE", path, &cookie, None)
                .await
                .status
                < 300
        );
    }

    async fn open_maze(&self, round: usize, visitor: &Visitor) {
        let path = self.path(&format!("/rounds/{round}/maze"));
        eventually(async || {
            (self.site.get(&path, Some(visitor)).await.status == 200).then_some(())
        })
        .await;
    }

    async fn walk(&self, round: usize, visitor: &Visitor) -> Answer {
        self.open_maze(round, visitor).await;
        // With no outage, what a page says of the time is not believed.
        let walk = json!({ "cells": solution(self, round).await, "at": 1 });
        self.post(&format!("/rounds/{round}/walk"), visitor, walk)
            .await
    }

    /// The first and the last field of each row.
    async fn totals_in_csv(&self, query: &str) -> Value {
        let csv = self.get(&format!("/results.csv{query}")).await.text;
        let rows = csv.lines().skip(1).map(|row| {
            let total: u32 = row.rsplit(',').next().unwrap().parse().unwrap();
            json!([row.split('"').nth(1), total])
        });
        rows.collect()
    }
}

#[tokio::test]
async fn each_child_on_a_tablet_has_a_seat_and_no_second_look_at_a_race() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=4").await;
    let (tablet, other) = (room.seated("Zra").await, room.seated("Sam").await);
    assert_eq!(room.join(&tablet, "Zara").await.json["you"]["seat"], 1);
    let rename = async |by, name: &str| {
        room.post("/players/1", by, json!({ "nickname": name }))
            .await
    };
    assert_eq!(refusal(rename(&other, "Mine").await).1, "room_not_owner");
    assert_eq!(refusal(rename(&tablet, "fuck").await).1, "nickname_refused");
    assert_eq!(
        refusal(room.join(&tablet, "fuck").await).1,
        "nickname_refused"
    );

    room.by_owner("/start", json!({})).await;
    room.open_maze(1, &tablet).await;
    assert_eq!(room.join(&tablet, "sam").await.json["you"]["seat"], 3);
    assert_eq!(refusal(room.walk(1, &tablet).await).1, "room_round_over");
    assert_eq!(refusal(rename(&tablet, "Mine").await).1, "room_name_fixed");
    assert_eq!(room.walk(1, &other).await.json["state"], "ended");
    assert_eq!(
        room.column("nickname").await,
        json!(["Zara", "Sam", "sam (2)"])
    );
    assert_eq!(
        room.column("presence").await,
        json!(["left", "seated", "seated"])
    );

    room.by_owner("/start", json!({})).await;
    room.walk(2, &tablet).await;
    assert_eq!(room.column("total").await, json!([0, 100, 100]));
    let left = room.post("/players/3/leave", &tablet, json!({})).await.json;
    assert_eq!(
        (&left["you"]["seat"], &left["you"]["earlier"][1]["seat"]),
        (&json!(null), &json!(3))
    );
    assert_eq!(
        room.post("/join", &other, json!({ "seat": 3 }))
            .await
            .status,
        404
    );
    assert_eq!(room.join(&tablet, "Zara").await.json["you"]["seat"], 1);
    assert_eq!(
        site.get("/api/player", Some(&tablet)).await.json["nickname"],
        "Ada"
    );
}

#[tokio::test]
async fn removal_and_deletion_take_only_the_name_and_the_csv_agrees() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=4").await;
    let pupils = [
        room.seated("Ana").await,
        room.seated("Bo").await,
        room.seated("007").await,
    ];
    room.by_owner("/start", json!({})).await;
    for pupil in &pupils {
        room.walk(1, pupil).await;
    }
    let times = room.column("time_ms").await;
    assert!(times[0].as_i64().unwrap() < times[2].as_i64().unwrap());

    room.delete(&room.path("/players/1"), &room.owner).await;
    room.delete("/api/player", &pupils[1]).await;
    assert_eq!(room.column("place").await, json!([1, 2, 3]));
    assert_eq!(room.column("time_ms").await, times);
    assert_eq!(
        room.totals_in_csv("").await,
        json!([["#1", 100], ["#2", 95], ["'007", 90]])
    );
    assert!(
        !site
            .get(&room.path(""), Some(&pupils[2]))
            .await
            .text
            .contains("Ana")
    );
    let parts = site.store.room_parts(&room.code, "").await.unwrap();
    assert!(
        parts
            .iter()
            .all(|part| !format!("{part:?}").contains(&pupils[1].id))
    );
    assert_eq!(
        refusal(room.join(&pupils[0], "Other").await).1,
        "room_removed"
    );

    assert_eq!(
        room.get("").await.json["you"]["removed"][0]["nickname"],
        "Ana"
    );
    assert_eq!(
        room.post("/players/1/restore", &pupils[2], json!({}))
            .await
            .status,
        403
    );
    room.by_owner("/players/1/restore", json!({})).await;
    assert_eq!(
        site.get(&room.path(""), Some(&pupils[0])).await.json["you"]["seat"],
        1
    );
    room.seated("Di").await;
    assert_eq!(room.column("seat").await, json!([1, 2, 3, 4]));

    room.by_owner("/rematch", json!({})).await;
    room.walk(2, &pupils[2]).await;
    assert_eq!(room.column("total").await, json!([0, 100, 0]));
    assert_eq!(
        room.totals_in_csv("").await,
        json!([["Ana", 0], ["'007", 100], ["Di", 0]])
    );
    assert!(!room.get("/results.csv").await.text.contains("Round 2"));
    assert_eq!(
        room.totals_in_csv("?match=1").await,
        json!([["Ana", 100], ["#2", 95], ["'007", 90]])
    );
}

#[tokio::test]
async fn names_are_picked_from_a_list_or_generated_and_a_lock_stops_only_joining() {
    let site = Site::new().await;
    let room = Room::with(
        &site,
        json!({ "class_list": "Sam\n김민준\nBo", "title": "3B" }),
    )
    .await;
    let (tablet, other) = (room.seated("sam").await, site.player().await);
    assert_eq!(
        room.get("").await.json["free_names"],
        json!(["김민준", "Bo"])
    );
    assert_eq!(
        refusal(room.join(&other, "Sam").await),
        (409, "room_name_taken".into())
    );
    assert_eq!(
        refusal(room.join(&other, "Zed").await),
        (422, "room_name_unlisted".into())
    );
    room.by_owner("/players/1/leave", json!({})).await;
    assert_eq!(room.join(&other, "Sam").await.json["you"]["seat"], 1);

    room.by_owner("/settings", json!({ "names": "generated" }))
        .await;
    let name = room.join(&tablet, "Typed").await.json["players"][1]["nickname"].take();
    assert_eq!(name.as_str().unwrap().split(' ').count(), 3);

    let mut projector = Client::connect_to(site.address, &room.path("/socket"), &[])
        .await
        .unwrap();
    room.by_owner("/settings", json!({ "locked": true })).await;
    while projector.hear().await["locked"].as_bool() == Some(false) {}
    room.by_owner("/start", json!({})).await;
    assert_eq!(projector.hear().await["state"], "running");
    assert_eq!(
        site.get(&format!("/r/{}?projector", room.code), None)
            .await
            .status,
        200
    );

    let listed = async |visitor| site.get("/api/rooms", Some(visitor)).await.json;
    assert_eq!(listed(&room.owner).await[0]["title"], "3B");
    assert_eq!(listed(&tablet).await, json!([]));
}

#[tokio::test]
async fn homework_deals_each_puzzle_at_once_on_the_pupils_own_clock() {
    let site = Site::new().await;
    for (choices, code) in [
        (json!({ "pace": "own", "days": 31 }), "room_days"),
        (json!({ "days": 7 }), "room_needs_own_pace"),
        (json!({ "puzzles": vec![json!({}); 11] }), "room_puzzles"),
        (json!({ "names": "list" }), "room_list_missing"),
    ] {
        let refused = site.post("/api/rooms", &site.player().await, choices).await;
        assert_eq!(refusal(refused), (400, code.into()));
    }
    let puzzles =
        json!([{ "game": "maze", "link": "size=4" }, { "game": "mines", "link": "stage=2" }]);
    let choices = json!({ "pace": "own", "days": 7, "puzzles": puzzles, "class_list": "Ana\nBo" });
    let room = Room::with(&site, choices).await;
    let news = room.by_owner("/start", json!({})).await.json;
    let days = |field: &str| (news[field].as_i64().unwrap() - now()) / 86_400_000 + 1;
    assert_eq!((days("ends_at"), days("expires_at")), (7, 37));
    assert_eq!(
        site.get(&room.path("/rounds/1/maze"), None).await.status,
        403
    );

    // Ana leaves her board half done, and Bo takes the tablet.
    let tablet = room.seated("Ana").await;
    let mut ana = site.connect(&tablet).await;
    let asked = now();
    let view = ana.start(room.mode()).await;
    assert!(view["frame"]["status"]["elapsed_ms"].as_i64().unwrap() <= now() - asked + 5);
    assert_eq!(view["stage"]["seconds"], 600);
    room.join(&tablet, "Bo").await;
    let mut bo = site.connect(&tablet).await;
    bo.start(room.mode()).await;
    assert_ne!(bo.run, ana.run);
    site.cross(&mut bo).await;
    assert_eq!(bo.hear().await["type"], "result");
    assert_eq!(bo.start(room.mode()).await["code"], "room_nothing_left");
    assert_eq!(room.walk(1, &tablet).await.json["state"], "running");
    assert_eq!(room.column("shares_with").await, json!([null, 1]));
    assert_eq!(room.get("/rounds/2/answer").await.status, 403);
    assert_eq!(
        site.get("/api/rooms", Some(&tablet)).await.json[0]["code"],
        room.code
    );

    // She goes on at home.
    let home = room.seated("Ana").await;
    let mut again = site.connect(&home).await;
    again
        .ask(json!({ "type": "resume", "mode": room.mode(), "run": ana.run }))
        .await;
    assert_eq!(again.run, ana.run);
    site.cross(&mut again).await;
    assert_eq!(
        room.by_owner("/end", json!({})).await.json["state"],
        "ended"
    );
    assert_eq!(
        room.totals_in_csv("").await,
        json!([["Ana", 95], ["Bo", 200]])
    );
}

#[tokio::test]
async fn homework_with_no_clock_has_no_limit_times_or_places() {
    let site = Site::new().await;
    let room = Room::with(
        &site,
        json!({ "link": "stage=2", "pace": "own", "clock": false }),
    )
    .await;
    room.by_owner("/start", json!({})).await;
    for _ in 0..2 {
        let mut client = site.connect(&site.player().await).await;
        assert_eq!(
            client.start(room.mode()).await["stage"]["seconds"],
            json!(null)
        );
        site.cross(&mut client).await;
    }
    assert_eq!(room.column("total").await, json!([100, 100]));
    assert_eq!(room.column("time_ms").await, json!([null, null]));
}

/// Never edit the recording: an export, and what was answered of its room.
#[tokio::test]
async fn a_room_of_format_1_opens_with_the_results_that_it_had() {
    let site = Site::new().await;
    let recorded: Value = serde_json::from_str(include_str!("../golden/room-1.json")).unwrap();
    let expiry = recorded["room"]["expires_at"].to_string();
    let export =
        include_str!("../golden/room-1.jsonl").replace(&expiry, &(now() + 86_400_000).to_string());
    treadlight_store::archive::import(export.as_bytes(), &*site.store)
        .await
        .unwrap();
    let visitor = |name: &str| Visitor {
        cookie: recorded["cookies"][name].as_str().unwrap().into(),
        id: String::new(),
    };
    let (code, owner) = (
        recorded["room"]["code"].as_str().unwrap().into(),
        visitor("owner"),
    );
    let room = Room {
        site: &site,
        code,
        owner,
    };
    assert_eq!(
        site.get("/api/rooms", Some(&room.owner)).await.json[0]["rounds"],
        3
    );

    let news = room.get("").await.json;
    for field in [
        "state",
        "game",
        "round",
        "round_of_match",
        "starts_at",
        "ends_at",
        "minutes",
        "locked",
    ] {
        assert_eq!(news[field], recorded["room"][field], "{field}");
    }
    for field in ["seat", "nickname", "place", "time_ms", "done", "total"] {
        let players = recorded["room"]["players"].as_array().unwrap().iter();
        assert_eq!(
            room.column(field).await,
            Value::from_iter(players.map(|it| it[field].clone()))
        );
    }
    let replay = &recorded["room"]["players"][0]["replay"];
    assert_eq!(&news["players"][0]["replay"], replay);
    assert_eq!(
        room.totals_in_csv("?match=1").await,
        json!([["Ana", 100], ["김민준", 95]])
    );
    assert_eq!(
        room.get("/rounds/1/maze?seat=1").await.json["walk"],
        json!(solution(&room, 1).await)
    );
    assert_eq!(
        refusal(room.join(&visitor("rude"), "Rude").await).1,
        "room_removed"
    );

    room.delete("/api/player", &visitor("minjun")).await;
    room.by_owner("/start", json!({})).await;
    let mut client = site.connect(&visitor("ana")).await;
    client.start(room.mode()).await;
    site.cross(&mut client).await;
    assert_eq!(room.column("total").await, json!([290, 200]));
}
