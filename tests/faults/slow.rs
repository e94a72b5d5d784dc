//! The store is slow rather than gone, and neighbours ask for heavy work.

use std::{fs, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};
use treadlight_bots::{Bot, Server, Socket, join, wire::Reply};

use super::{
    audit::audit,
    site::{Site, signal, until},
};

/// Estimated at a second, and far slower in a debug build.
const HEAVY: &str = "/api/maze/sheet?v=1&shape=rings&size=70&algorithm=wilson&goal=longest&loops=100&difficulty=hard";

async fn send(server: &Server, head: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    let request = format!("{head}\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

async fn ask(server: &Server, path: &str) -> TcpStream {
    send(server, &format!("GET {path} HTTP/1.1")).await
}

async fn answer(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).await.unwrap();
    text
}

async fn metric(server: &Server, name: &str) -> u32 {
    let text = answer(ask(server, "/metrics").await).await;
    let mut values = text
        .lines()
        .filter_map(|line| line.strip_prefix(&format!("treadlight_{name} ")));
    values.next().unwrap().parse().unwrap()
}

async fn until_running(server: &Server, jobs: u32) {
    let reached = async {
        while metric(server, "maze_jobs").await != jobs {
            sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(Duration::from_secs(180), reached).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn on_a_slow_disk_each_move_takes_one_commit_and_no_time() {
    let site = Site::on_sqlite();
    let mut program = site.preloading("slow_sync.c");
    program.env("SLOW_DISK", site.path("slow"));
    let server = site.serve_by(program);
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    let cookie = join(&mut stream).await.unwrap();
    let mut socket = Socket::open(stream, &cookie).await.unwrap();

    fs::write(site.path("slow"), "").unwrap();
    let (mut bot, mut reply_log) = (Bot::default(), Vec::new());
    for _ in 0..4 {
        let turn = bot.play(&mut socket, |reply: &Reply| reply_log.push(reply.clone()));
        timeout(Duration::from_secs(120), turn)
            .await
            .expect("no answer")
            .unwrap();
    }
    assert_eq!(metric(&server, "commit_seconds_count").await, 3);
    let last = reply_log.last().unwrap().frame.as_ref().unwrap();
    assert!(
        last.status.elapsed_ms < 3_000,
        "a wait was charged: {last:?}"
    );
    fs::remove_file(site.path("slow")).unwrap();
    audit(&site, &[reply_log]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn heavy_work_holds_up_no_page_and_stops_when_its_client_leaves() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let mut clients = Vec::new();
    for seed in 0..5 {
        clients.push(ask(&server, &format!("{HEAVY}&seed={seed}")).await);
    }
    until_running(&server, 1).await;
    let pages = ["/maze", "/maze/daily", "/api/maze/file?word=Ada"];
    for page in pages {
        assert!(
            answer(ask(&server, page).await)
                .await
                .starts_with("HTTP/1.1 200")
        );
    }
    drop(clients);
    until_running(&server, 0).await;
    assert_eq!(
        metric(&server, "mazes_made_total").await,
        pages.len() as u32
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_same_maze_is_made_once_and_too_costly_a_one_never() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let mut clients = Vec::new();
    for _ in 0..5 {
        clients.push(ask(&server, "/maze?seed=1&size=60&difficulty=hard").await);
    }
    for client in clients {
        assert!(answer(client).await.starts_with("HTTP/1.1 200"));
    }
    let costly = "/api/maze/sheet?v=1&shape=rings&size=200&algorithm=aldous-broder&goal=longest&loops=100&difficulty=hard";
    let refusal = answer(ask(&server, costly).await).await;
    assert!(
        refusal.contains("maze_costly") && refusal.contains("Change"),
        "{refusal}"
    );
    assert_eq!(metric(&server, "mazes_made_total").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_does_not_wait_for_a_queue_of_heavy_work() {
    let site = Site::on_sqlite();
    let mut server = site.serve();
    let mut clients = Vec::new();
    for seed in 0..100 {
        clients.push(ask(&server, &format!("{HEAVY}&seed={seed}")).await);
    }
    until_running(&server, 1).await;
    signal(server.process.id(), "TERM");
    until("it exits", || server.process.try_wait().unwrap().is_some()).await;
    assert!(server.process.wait().unwrap().success());
    assert!(answer(clients.pop().unwrap()).await.contains("busy"));
}

#[tokio::test(flavor = "multi_thread")]
async fn quiet_uploads_hold_up_no_other_and_are_dropped() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let upload = async || {
        send(
            &server,
            "POST /api/maze/readings HTTP/1.1\r\nContent-Length: 5",
        )
        .await
    };
    let mut quiet = Vec::new();
    for _ in 0..8 {
        quiet.push(upload().await);
    }
    let mut ninth = upload().await;
    ninth.write_all(b"##\n##").await.unwrap();
    assert!(answer(ninth).await.starts_with("HTTP/1.1 200"));
    assert!(answer(quiet.remove(0)).await.contains("upload_stalled"));
}

#[tokio::test(flavor = "multi_thread")]
async fn six_hundred_pages_can_connect_before_one_is_accepted() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let site = Site::on_sqlite();
    let server = site.serve();
    signal(server.process.id(), "STOP");
    let mut pages = Vec::new();
    for _ in 0..600 {
        let connected = timeout(Duration::from_secs(30), ask(&server, "/healthz")).await;
        pages.push(connected.expect("the backlog is full"));
    }
    signal(server.process.id(), "CONT");
    assert!(answer(pages.pop().unwrap()).await.ends_with("ok\n"));
}
