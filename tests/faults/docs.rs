//! The examples in the user docs, run as they are written.

use std::{env, fs, path::Path, process::Command};

use tokio::net::TcpStream;
use treadlight_bots::{Socket, fetch, join};

use super::{
    audit,
    site::{PROGRAM, Site, succeed},
    swarm::Swarm,
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Every fenced block of that language in the READMEs and under `docs/`.
fn blocks(language: &str) -> Vec<String> {
    let folders = [ROOT.into(), format!("{ROOT}/docs")];
    let files = folders
        .iter()
        .flat_map(|it| fs::read_dir(it).unwrap())
        .map(|it| it.unwrap().path());
    let mut pages =
        Vec::from_iter(files.filter(|path| path.extension().is_some_and(|it| it == "md")));
    pages.sort();
    let (mut found, opening) = (Vec::new(), format!("{language}\n"));
    for page in pages {
        let text = fs::read_to_string(page).unwrap();
        let fenced = text.split("```").skip(1).step_by(2);
        found.extend(
            fenced
                .filter_map(|block| block.strip_prefix(&opening))
                .map(String::from),
        );
    }
    assert!(!found.is_empty(), "no block is marked {language}");
    found
}

/// Returns all that the line printed. It runs in the site's folder, on the site's database.
fn run(site: &Site, line: &str) -> String {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let mut shell = Command::new("bash");
    shell
        .args(["-o", "pipefail", "-c", line])
        .current_dir(site.path(""));
    shell.env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()));
    succeed(shell.env("TREADLIGHT_DATABASE", &site.database))
}

#[tokio::test(flavor = "multi_thread")]
async fn every_command_succeeds() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let told = Swarm::at(&server, 2).await.stop().await;
    let mut runs = told
        .chunks(1)
        .map(|one| *audit::by_run(one).keys().next().unwrap());
    for list in ["class.csv", "명단.csv"] {
        fs::write(site.path(list), "Name\nMia\n김민준\n").unwrap();
    }
    run(
        &site,
        "treadlight maze --word O --size 6 --format png -o drawing.jpg",
    );

    let blocks = blocks("sh");
    let lines = blocks.iter().flat_map(|block| block.lines());
    let commands = lines.map(|line| {
        line.split(" #")
            .next()
            .unwrap()
            .trim_end_matches([' ', '&'])
    });
    for command in commands.filter(|line| line.starts_with("treadlight ")) {
        // A server would take the example's port and never end, so only its flags are tried.
        let only_flags = command.starts_with("treadlight serve")
            || (command.starts_with("treadlight site") && !treadlight_pages::assets::has_engine());
        match command.strip_suffix("RUN") {
            Some(start) => run(&site, &format!("{start}{}", runs.next().unwrap())),
            None if only_flags => run(&site, &format!("{command} --help")),
            None => run(&site, command),
        };
    }
    assert_eq!(runs.next(), None);
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let site = Site::on_sqlite();
    for block in blocks("console") {
        for example in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, printed) = example.split_once('\n').unwrap();
            assert_eq!(run(&site, command).trim_end(), printed.trim_end());
        }
    }
    let boards = blocks("json");
    let board = boards.iter().find(|it| it.contains("\"mines\"")).unwrap();
    fs::write(site.path("board.json"), board).unwrap();
    site.succeed(&["mines", "solve", "board.json"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_address_opens_and_every_message_is_answered_as_shown() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    let cookie = join(&mut stream).await.unwrap();
    let mut socket = Socket::open(stream, &cookie).await.unwrap();
    let shown = [blocks("text"), blocks("console")].concat().concat();
    let (mut addresses, mut replies) = (0, 0);
    for line in shown.lines() {
        if line.starts_with('/') {
            let (status, _) = fetch(server.address, line, &cookie, None).await.unwrap();
            assert_eq!(status, 200, "{line}");
            addresses += 1;
        } else if let Some(message) = line.strip_prefix("→ ") {
            socket.send(message.into()).await.unwrap();
        } else if let Some(reply) = line.strip_prefix("← ") {
            let (kind, _) = reply.split_once(',').unwrap();
            let heard = socket.receive().await.unwrap();
            assert!(heard.starts_with(kind), "{heard}");
            replies += 1;
        }
    }
    assert!(addresses > 0 && replies > 0);
}
