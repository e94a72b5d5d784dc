//! Rooms, from their making to their deletion.

use std::sync::Arc;

use futures_util::future::join_all;
use serde_json::{Value, json};
use treadlight_store::RoomPart;

use crate::support::*;

pub struct Room<'a> {
    pub site: &'a Site,
    pub code: String,
    pub owner: Visitor,
}

impl<'a> Room<'a> {
    pub async fn new(site: &'a Site, game: &str, link: &str) -> Self {
        Self::with(site, json!({ "game": game, "link": link })).await
    }

    pub async fn with(site: &'a Site, choices: Value) -> Self {
        let owner = site.player().await;
        let made = site.post("/api/rooms", &owner, choices).await;
        assert_eq!(made.status, 200, "{}", made.text);
        let code = made.json["code"].as_str().unwrap().into();
        Self { site, code, owner }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.code)
    }

    pub async fn by_owner(&self, rest: &str, body: Value) -> Answer {
        self.site.post(&self.path(rest), &self.owner, body).await
    }

    async fn member(&self) -> Visitor {
        let visitor = self.site.player().await;
        let joined = self
            .site
            .post(&self.path("/join"), &visitor, json!({}))
            .await;
        assert_eq!(joined.status, 200, "{}", joined.text);
        visitor
    }

    pub async fn get(&self, rest: &str) -> Answer {
        self.site.get(&self.path(rest), Some(&self.owner)).await
    }

    pub async fn column(&self, name: &str) -> Value {
        let players = self.get("").await.json["players"].take();
        players
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player[name].clone())
            .collect()
    }

    pub fn mode(&self) -> Value {
        json!({ "kind": "room", "code": self.code })
    }
}

pub fn refusal(answer: Answer) -> (u16, String) {
    assert!(!answer.text.contains("missing text"));
    (
        answer.status,
        answer.json["code"].as_str().unwrap_or_default().into(),
    )
}

#[tokio::test]
async fn a_round_deals_one_secret_board_to_all_nodes_and_places_those_who_cross() {
    let site = Site::new().await;
    let (other, room) = (
        site.twin().await,
        Room::new(&site, "mines", "stage=3&seed=1").await,
    );
    let players = [room.member().await, room.member().await];
    let mut clients = [
        site.connect(&players[0]).await,
        other.connect(&players[1]).await,
    ];
    for client in &mut clients {
        client
            .send(json!({ "type": "start", "mode": room.mode() }))
            .await;
    }
    assert_eq!(room.get("").await.json["state"], "waiting");
    let refused = site
        .post(&room.path("/start"), &players[0], json!({}))
        .await;
    assert_eq!(refusal(refused), (403, "room_not_owner".into()));
    for _ in 0..2 {
        assert_eq!(room.by_owner("/start", json!({})).await.json["round"], 1);
    }
    let views = join_all(clients.iter_mut().map(Client::hear)).await;
    assert_eq!(views[0]["frame"]["cells"], views[1]["frame"]["cells"]);
    assert_eq!(
        (&views[0]["run"]["ranked"], &views[0]["run"]["coach"]),
        (&json!(false), &json!(false))
    );
    let [first, second] = &mut clients;
    assert_eq!(
        first.ask(json!({ "type": "coach" })).await["code"],
        "no_coach"
    );
    assert_eq!(
        first.act(json!({ "kind": "undo" })).await["events"][0]["kind"],
        "refused"
    );

    let mut watcher = Client::connect_to(site.address, &room.path("/socket"), &[])
        .await
        .unwrap();
    assert_eq!(watcher.hear().await["players"].as_array().unwrap().len(), 2);
    other.cross(second).await;
    while watcher.hear().await["players"][0]["place"] != 1 {}

    // Whoever has finished could otherwise show the board to those who have not.
    let closed = [
        room.path("/rounds/1/answer"),
        format!("/api/runs/{}/stages/1", second.run),
        format!("/api/runs/{}/stages/1/review", second.run),
    ];
    for path in &closed {
        assert_eq!(
            site.get(path, Some(&players[1])).await.status,
            403,
            "{path}"
        );
    }
    let late = room.member().await;
    let mut latecomer = site.connect(&late).await;
    assert_eq!(
        latecomer.start(room.mode()).await["frame"]["cells"],
        views[0]["frame"]["cells"]
    );
    site.cross(first).await;
    eventually(async || (room.column("place").await == json!([2, 1, null])).then_some(())).await;

    assert_eq!(
        room.by_owner("/end", json!({})).await.json["state"],
        "ended"
    );
    assert_eq!(room.column("total").await, json!([95, 100, 0]));
    for path in &closed {
        assert_eq!(
            site.get(path, Some(&players[0])).await.status,
            200,
            "{path}"
        );
    }
    assert_eq!(
        site.store.run(&first.run).await.unwrap().unwrap().table,
        None
    );

    let board = site.board(&first.run).await;
    room.by_owner("/rematch", json!({})).await;
    assert_eq!(room.column("total").await, json!([0, 0, 0]));
    let mut again = site.connect(&players[0]).await;
    again.start(room.mode()).await;
    assert_ne!(site.board(&again.run).await, board);
}

/// The cells after the start of a round's maze, whose link is read from the store.
pub async fn solution(room: &Room<'_>, round: usize) -> Vec<u64> {
    let head = room
        .site
        .store
        .room_parts(&room.code, "room/head")
        .await
        .unwrap()
        .remove(0);
    let head: Value = serde_json::from_str(&head.state).unwrap();
    let link = head["rounds"][round - 1]["dealt"]["maze"].as_str().unwrap();
    let mut maze = room
        .site
        .get(&format!("/api/maze/file?{link}&format=json"), None)
        .await
        .json;
    serde_json::from_value::<Vec<u64>>(maze["solution"].take())
        .unwrap()
        .split_off(1)
}

#[tokio::test]
async fn the_server_judges_a_maze_walk_and_the_results_open_safely() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=6&seed=1").await;
    let (player, _idle) = (room.member().await, room.member().await);
    for (seat, nickname) in [(1, "김민준"), (2, "=1+1,\"x\"")] {
        assert_eq!(
            room.by_owner(&format!("/players/{seat}"), json!({ "nickname": nickname }))
                .await
                .status,
            200
        );
    }
    room.by_owner("/start", json!({})).await;
    assert_eq!(
        refusal(room.get("/rounds/1/maze").await),
        (409, "room_counting_down".into())
    );
    let sheet =
        eventually(async || Some(room.get("/rounds/1/maze").await).filter(|it| it.status == 200))
            .await
            .json["sheet"]
            .take();
    assert!(
        !sheet.to_string().contains("seed") && sheet["solution"] == json!([]),
        "{sheet}"
    );

    let (cells, path) = (solution(&room, 1).await, room.path("/rounds/1/walk"));
    let report = async |cells: &[u64]| site.post(&path, &player, json!({ "cells": cells })).await;
    let carved = async || {
        let metrics = site.get("/metrics", None).await.text;
        let count = metrics
            .lines()
            .find_map(|line| line.strip_prefix("treadlight_mazes_made_total "));
        count.unwrap().parse::<u32>().unwrap()
    };
    let before = carved().await;
    for _ in 0..5 {
        assert_eq!(report(&[]).await.status, 200);
    }
    assert_eq!(carved().await, before + 1);
    for through_walls in [&cells[cells.len() - 1..], &cells[1..], &[9999]] {
        assert_eq!(
            refusal(report(through_walls).await),
            (422, "room_walk".into())
        );
    }
    report(&cells[..3]).await;
    assert_eq!(
        site.get(&room.path("/rounds/1/maze"), Some(&player))
            .await
            .json["walk"],
        json!(cells[..3])
    );
    assert_eq!(room.get("/rounds/1/maze?seat=1").await.status, 403);
    assert_eq!(report(&cells).await.json["players"][0]["place"], 1);

    room.by_owner("/end", json!({})).await;
    assert_eq!(
        site.get(&room.path("/results.csv"), Some(&player))
            .await
            .status,
        403
    );
    let csv = room.get("/results.csv").await.text;
    let rows = Vec::from_iter(csv.split("\r\n"));
    assert!(
        rows[0].starts_with("\u{feff}\"Name\"")
            && rows[1].starts_with("\"김민준\",1,")
            && rows[1].ends_with(",100,100"),
        "{csv}"
    );
    assert!(rows[2].starts_with("\"'=1+1,\"\"x\"\"\","), "{csv}");
}

#[tokio::test]
async fn wrong_locked_full_and_expired_rooms_each_say_so() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=5").await;
    let (stranger, removed) = (site.player().await, room.member().await);
    let join = async |visitor| refusal(site.post(&room.path("/join"), visitor, json!({})).await);
    assert_eq!(
        refusal(site.get("/api/rooms/123", None).await),
        (404, "room_unknown".into())
    );

    site.request(
        "DELETE",
        &room.path("/players/1"),
        &[("cookie", &room.owner.cookie)],
        None,
    )
    .await;
    assert_eq!(join(&removed).await, (403, "room_removed".into()));
    room.by_owner("/settings", json!({ "locked": true })).await;
    assert_eq!(join(&stranger).await, (403, "room_locked".into()));
    room.by_owner("/settings", json!({ "locked": false })).await;
    assert_eq!(
        refusal(room.by_owner("/settings", json!({ "minutes": 61 })).await),
        (400, "room_minutes".into())
    );

    join_all((0..100).map(|_| room.member())).await;
    assert_eq!(room.column("seat").await, json!(Vec::from_iter(2..=101)));
    assert_eq!(join(&stranger).await, (409, "room_full".into()));

    let head = site
        .store
        .room_parts(&room.code, "room/head")
        .await
        .unwrap()
        .remove(0);
    let old = RoomPart {
        room: "10000001".into(),
        version: 1,
        expires_at: now(),
        ..head
    };
    site.store.put_room_part(&old).await.unwrap();
    assert_eq!(
        refusal(site.get("/api/rooms/10000001", None).await),
        (404, "room_expired".into())
    );
}

#[tokio::test]
async fn guessing_at_codes_is_stopped_but_members_play_on() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=5").await;
    let member = room.member().await;
    let mut guesses = 0;
    while site
        .get(&format!("/api/rooms/{guesses:08}"), None)
        .await
        .status
        == 404
    {
        guesses += 1;
        assert!(guesses < 300);
    }
    assert_eq!(
        refusal(site.get(&room.path(""), None).await),
        (429, "too_many_codes".into())
    );
    assert_eq!(site.get(&room.path(""), Some(&member)).await.status, 200);
}

#[tokio::test]
async fn deleting_a_player_takes_their_seat_and_their_rooms() {
    let site = Site::new().await;
    let room = Room::new(&site, "maze", "size=5").await;
    let (leaver, stayer) = (room.member().await, room.member().await);
    let delete = async |visitor: &Visitor| {
        site.request(
            "DELETE",
            "/api/player",
            &[("cookie", &visitor.cookie)],
            None,
        )
        .await
    };
    delete(&leaver).await;
    assert_eq!(room.column("seat").await, json!([2]));
    delete(&room.owner).await;
    assert_eq!(site.get(&room.path(""), Some(&stayer)).await.status, 404);
    let parts = site.store.room_parts(&room.code, "").await.unwrap();
    assert!(
        parts
            .iter()
            .all(|part| part.player.is_empty() && part.state.is_empty())
    );
}

#[tokio::test]
async fn a_room_that_is_opened_at_localhost_invites_to_the_address_on_the_network() {
    let site = Site::with(|it| it.network_address = Arc::new(|| "192.0.2.7:80".parse().ok())).await;
    let room = Room::new(&site, "mines", "stage=1").await;
    let path = format!("/r/{}", room.code);
    for (headers, invited) in [
        (&[("host", "localhost:80")][..], "192.0.2.7:80"),
        (&[("host", "127.0.0.1:80")], "192.0.2.7:80"),
        (&[("host", "[::1]:80")], "192.0.2.7:80"),
        (&[("host", "0.0.0.0:80")], "192.0.2.7:80"),
        (&[("host", "school.example")], "school.example"),
        (
            &[("host", "localhost"), ("x-forwarded-for", "192.0.2.9")],
            "localhost",
        ),
    ] {
        let lobby = site.request("GET", &path, headers, None).await.text;
        let link = format!(r#"data-address="http://{invited}{path}""#);
        assert!(lobby.contains(&link), "{headers:?}");
    }
}
