//! The wall clock jumps, and the host sleeps.

use std::{fs, process::Command, time::Instant};

use tokio::net::TcpStream;
use treadlight_bots::{Bot, Server, Socket, join, wire::Phase};

use super::{
    audit::{self, audit},
    site::{PROGRAM, Site, needed, succeed},
    swarm::Swarm,
};

#[tokio::test(flavor = "multi_thread")]
async fn a_jump_neither_gives_time_nor_takes_it() {
    let Some(faketime) = needed("faketime") else {
        return;
    };
    let site = Site::on_sqlite();
    let set_clock = |year: i16| {
        fs::write(site.path("next"), format!("@{year}-06-15 12:00:00\n")).unwrap();
        fs::rename(site.path("next"), site.path("clock")).unwrap();
    };
    set_clock(2031);
    let library =
        succeed(Command::new(faketime).args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]));
    let mut program = Command::new(PROGRAM);
    program
        .env("LD_PRELOAD", library.trim())
        .env("FAKETIME_TIMESTAMP_FILE", site.path("clock"))
        .env("FAKETIME_NO_CACHE", "1")
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    let began = Instant::now();
    let server = site.serve_by(program);
    let swarm = Swarm::at(&server, 3).await;

    for year in [2033, 2029, 2031] {
        set_clock(year);
        assert_eq!(year_at(&site, &server).await, year);
        swarm.each_plays(40).await;
    }

    let reply_logs = swarm.stop().await;
    let longest = began.elapsed().as_millis() as i64;
    for told in audit::by_run(&reply_logs).values() {
        for pair in told.frames.windows(2) {
            let (earlier, later) = (pair[0].status, pair[1].status);
            let same_stage = earlier.phase == Phase::Playing;
            assert!(later.elapsed_ms <= longest, "time was taken: {later:?}");
            assert!(
                !same_stage || later.elapsed_ms >= earlier.elapsed_ms,
                "time was given"
            );
        }
    }
    audit(&site, &reply_logs).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ranked_clock_runs_on_while_the_host_sleeps() {
    let site = Site::on_sqlite();
    let mut program = site.preloading("asleep.c");
    program.env("ASLEEP", site.path("asleep"));
    let server = site.serve_by(program);
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    let cookie = join(&mut stream).await.unwrap();
    let (mut socket, mut bot) = (Socket::open(stream, &cookie).await.unwrap(), Bot::default());
    bot.play(&mut socket, |_| {}).await.unwrap();

    fs::write(site.path("asleep"), "").unwrap();
    bot.play(&mut socket, |_| {}).await.unwrap();
    let (_, _, status) = bot.standing().unwrap();
    assert_eq!(status.phase, Phase::Playing);
    assert!(status.elapsed_ms >= 60_000, "{status:?}");
}

/// The year that the server writes on a new run.
async fn year_at(site: &Site, server: &Server) -> i16 {
    let reply_logs = Swarm::at(server, 1).await.stop().await;
    let id = *audit::by_run(&reply_logs).keys().next().unwrap();
    let run = audit::open(site).await.run(id).await.unwrap().unwrap();
    let started = jiff::Timestamp::from_millisecond(run.started_at).unwrap();
    jiff::tz::TimeZone::UTC.to_datetime(started).year()
}

#[tokio::test(flavor = "multi_thread")]
async fn days_begin_in_the_zone_where_the_database_was_first_served() {
    // At any moment, these two have different dates.
    let (east, west) = ("Pacific/Kiritimati", "Pacific/Pago_Pago");
    let expect = async |site: &Site, variables: &[(&str, &str)], zone: &str| {
        let mut program = Command::new(PROGRAM);
        program.envs(variables.iter().copied());
        let server = site.serve_by(program);
        let today = || jiff::Timestamp::now().in_tz(zone).unwrap().date();
        let before = today();
        let agent = ureq::config::Config::builder()
            .proxy(None)
            .build()
            .new_agent();
        let answer = agent.get(format!("http://{}/daily", server.address)).call();
        let page = answer.unwrap().body_mut().read_to_string().unwrap();
        let is_shown = |date| page.contains(&format!(r#"data-today="{date}""#));
        assert!(is_shown(before) || is_shown(today()), "{variables:?}");
    };
    let site = Site::on_sqlite();
    expect(&site, &[("TZ", east)], east).await;
    expect(&site, &[("TZ", west)], east).await;
    expect(&site, &[("TREADLIGHT_TIME_ZONE", west)], west).await;

    for zone in [east, west] {
        let earlier = Site::on_sqlite();
        let golden = "/crates/server/tests/golden/0.1.0.db";
        fs::copy(
            env!("CARGO_MANIFEST_DIR").to_owned() + golden,
            &earlier.database,
        )
        .unwrap();
        expect(&earlier, &[("TZ", zone)], "UTC").await;
    }
}
