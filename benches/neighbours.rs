//! How long a plain page or a game's start waits while heavy requests queue, beside an idle server.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use anyhow::ensure;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    task::JoinSet,
};
use treadlight_bots::{Server, Socket, join};

const TRIES: usize = 200;
/// Five clients ask for each without a pause, with a new seed every time.
const HEAVY: [&str; 3] = [
    "/maze?v=1&shape=rings&size=50&algorithm=wilson&goal=longest&loops=100&difficulty=hard",
    "/api/maze/booklet?count=120&size=50&answers=true",
    "/api/maze/file?size=200&format=png",
];
const PLAIN: [&str; 6] = [
    "/",
    "/maze",
    "/maze/daily",
    r#"{"kind":"tutorial"}"#,
    r#"{"kind":"campaign"}"#,
    r#"{"kind":"practice","link":"stage=45"}"#,
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let database = folder.path().join("treadlight.db").display().to_string();
    let server = Server::treadlight(Command::new(env!("CARGO_BIN_EXE_treadlight")), &database)?;
    let address = server.address;
    let idle = slowest_waits(&server).await?;
    let mut crowd = JoinSet::new();
    for path in HEAVY.repeat(5) {
        crowd.spawn(async move {
            while get(TcpStream::connect(address).await?, path).await.is_ok() {}
            anyhow::Ok(())
        });
    }
    let busy = slowest_waits(&server).await?;
    ensure!(crowd.try_join_next().is_none(), "a heavy request failed");
    println!("| Page or start | p99, idle | p99, while heavy requests queue |\n|---|--:|--:|");
    for (name, (idle, busy)) in PLAIN.iter().zip(idle.iter().zip(busy)) {
        println!("| `{name}` | {idle:.1?} | {busy:.1?} |");
    }
    Ok(())
}

async fn slowest_waits(server: &Server) -> anyhow::Result<Vec<Duration>> {
    let mut slowest = Vec::new();
    for subject in PLAIN {
        let mut waits = Vec::new();
        for _ in 0..TRIES {
            let mut stream = TcpStream::connect(server.address).await?;
            waits.push(if subject.starts_with('/') {
                get(stream, subject).await?
            } else {
                let cookie = join(&mut stream).await?;
                start(Socket::open(stream, &cookie).await?, subject).await?
            });
        }
        waits.sort();
        slowest.push(waits[TRIES * 99 / 100 - 1]);
    }
    Ok(slowest)
}

async fn get(mut stream: TcpStream, path: &str) -> anyhow::Result<Duration> {
    let (began, mut answer) = (Instant::now(), Vec::new());
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_end(&mut answer).await?;
    ensure!(answer.starts_with(b"HTTP/1.1 200"), "{path} was refused");
    Ok(began.elapsed())
}

async fn start(mut socket: Socket, mode: &str) -> anyhow::Result<Duration> {
    let began = Instant::now();
    socket
        .send(format!(r#"{{"type":"start","mode":{mode}}}"#))
        .await?;
    ensure!(
        socket.receive().await?.contains(r#""type":"view""#),
        "{mode} was refused"
    );
    Ok(began.elapsed())
}
