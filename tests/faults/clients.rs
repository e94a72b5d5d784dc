//! A client misbehaves.

use std::time::Duration;

use tokio::{net::TcpSocket, time::timeout};
use treadlight_bots::{Bot, Socket, join, wire::Reply};

use super::{audit::audit, site::Site, swarm::Swarm};

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_never_reads_is_dropped_and_can_come_back() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let connect = async || {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        socket.connect(server.address).await.unwrap()
    };
    let mut stream = connect().await;
    let cookie = join(&mut stream).await.unwrap();
    let mut socket = Socket::open(stream, &cookie).await.unwrap();
    let (mut bot, mut reply_log) = (Bot::default(), Vec::new());
    let mut write_down = |reply: &Reply| reply_log.push(reply.clone());
    for _ in 0..5 {
        bot.play(&mut socket, &mut write_down).await.unwrap();
    }

    // Each is refused, and the refusals pile up until the server can send no more.
    let unread = async { while socket.send(Bot::act(999, 0, None)).await.is_ok() {} };
    let others = async {
        let swarm = Swarm::at(&server, 2).await;
        swarm.each_plays(20).await;
        swarm.stop().await
    };
    let (dropped, mut reply_logs) = tokio::join!(timeout(Duration::from_secs(180), unread), others);
    dropped.expect("the server keeps the socket");

    let mut socket = Socket::open(connect().await, &cookie).await.unwrap();
    bot.resume(&mut socket, &mut write_down).await.unwrap();
    bot.play(&mut socket, &mut write_down).await.unwrap();
    reply_logs.push(reply_log);
    audit(&site, &reply_logs).await;
}
