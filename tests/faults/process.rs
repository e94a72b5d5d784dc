//! The server is killed, or asked to stop.

use std::time::Duration;

use super::{
    audit::{self, audit},
    site::{Site, signal, until},
    swarm::{Swarm, notice},
};

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_kills_take_nothing_back() {
    let site = Site::on_sqlite();
    let mut server = site.serve();
    let swarm = Swarm::at(&server, 12).await;
    for kill in 0..100 {
        // The scheduler adds the chance: twelve bots are never at the same point twice.
        swarm.together_play(1 + kill * 37 % 60).await;
        tokio::time::sleep(Duration::from_millis(kill as u64 % 7)).await;
        drop(server);
        server = site.serve();
        swarm.send_to(&server);
    }
    swarm.each_plays(3).await;
    audit(&site, &swarm.stop().await).await;

    let file = rusqlite::Connection::open(&site.database).unwrap();
    let verdict = file.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    assert_eq!(verdict.unwrap(), "ok");
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_answers_what_was_begun_and_players_resume() {
    let site = Site::on_sqlite();
    let mut server = site.serve();
    let swarm = Swarm::at(&server, 12).await;
    let before = swarm.bookmark();

    signal(server.process.id(), "TERM");
    swarm.each_hears(&before, notice("restarting")).await;
    until("it exits", || server.process.try_wait().unwrap().is_some()).await;
    assert!(server.process.wait().unwrap().success());
    let log = site.database.clone() + "-wal";
    assert!(!std::fs::exists(log).unwrap(), "the file was not closed");

    let (store, reply_logs) = (audit::open(&site).await, swarm.reply_logs());
    for (id, told) in audit::by_run(&reply_logs) {
        let stored = audit::replay(&store, id).await.pop().unwrap().actions;
        assert_eq!(told.frames.last().unwrap().n, stored, "not all answered");
    }

    let server = site.serve();
    swarm.send_to(&server);
    swarm.each_plays(5).await;
    audit(&site, &swarm.stop().await).await;
}
