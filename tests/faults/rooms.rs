//! A room on MongoDB, with its members on different nodes.

use serde_json::{Value, json};
use tokio::net::TcpStream;
use treadlight_bots::{Bot, Server, Socket, fetch, join, wire::Phase};

use super::mongodb::standalone;

async fn post(node: &Server, path: &str, cookie: &str, body: Value) -> Value {
    let (status, answer) = fetch(node.address, path, cookie, Some(&body.to_string()))
        .await
        .unwrap();
    assert_eq!(status, 200, "{}", String::from_utf8_lossy(&answer));
    serde_json::from_slice(&answer).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_is_seen_across_nodes_and_outlasts_their_being_killed() {
    let Some((_mongod, site)) = standalone() else {
        return;
    };
    let mut nodes = [site.serve(), site.serve()];
    let connect = async |node: &Server| TcpStream::connect(node.address).await.unwrap();
    let cookies = [
        join(&mut connect(&nodes[0]).await).await.unwrap(),
        join(&mut connect(&nodes[1]).await).await.unwrap(),
    ];
    // Stage 1 has fewer mines than a player has lives.
    let code = post(
        &nodes[0],
        "/api/rooms",
        &cookies[0],
        json!({ "game": "mines", "link": "stage=1" }),
    )
    .await["code"]
        .take();
    let (path, mode) = (
        format!("/api/rooms/{}", code.as_str().unwrap()),
        json!({ "kind": "room", "code": code }),
    );
    for (node, cookie) in nodes.iter().zip(&cookies) {
        post(node, &format!("{path}/join"), cookie, json!({})).await;
    }
    post(&nodes[1], &format!("{path}/start"), &cookies[0], json!({})).await;

    for (seat, cookie) in cookies.iter().enumerate() {
        let mut bot = Bot::default();
        let mut socket = Socket::open(connect(&nodes[seat]).await, cookie)
            .await
            .unwrap();
        bot.start(&mut socket, mode.clone()).await.unwrap();
        bot.play(&mut socket, |_| {}).await.unwrap();
        let position = bot.standing().unwrap().2.position;

        nodes = [site.serve(), site.serve()];
        let mut news = Socket::open_at(
            connect(&nodes[1 - seat]).await,
            &format!("{path}/socket"),
            "",
        )
        .await
        .unwrap();
        socket = Socket::open(connect(&nodes[seat]).await, cookie)
            .await
            .unwrap();
        bot.start(&mut socket, mode.clone()).await.unwrap();
        assert_eq!(bot.standing().unwrap().2.position, position);
        while bot.standing().unwrap().2.phase == Phase::Playing {
            bot.play(&mut socket, |_| {}).await.unwrap();
        }
        while !news
            .receive()
            .await
            .unwrap()
            .contains(&format!("\"place\":{}", seat + 1))
        {}
    }
    let room = post(
        &site.serve(),
        &format!("{path}/join"),
        &cookies[0],
        json!({}),
    )
    .await;
    assert_eq!(
        (
            &room["state"],
            &room["players"][0]["total"],
            &room["players"][1]["total"]
        ),
        (&json!("ended"), &json!(100), &json!(95))
    );
}
