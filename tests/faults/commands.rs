//! What a host does to a database, mostly while it is served.

use std::{
    fs::{self, File},
    os::unix::fs::{FileExt, MetadataExt},
    process::Command,
};

use super::{
    audit::{self, audit},
    site::{PROGRAM, Site, succeed},
    swarm::Swarm,
};

const EXPORT: &str = include_str!("../../crates/store/src/tests/export-1.jsonl");

fn filled() -> Site {
    let site = Site::on_sqlite();
    fs::write(site.path("in.jsonl"), EXPORT).unwrap();
    let said = site.succeed(&["import", "in.jsonl"]);
    assert_eq!(said, "Imported 2 players and 3 runs\n");
    site
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_and_an_export_made_during_play_are_whole_and_private() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let swarm = Swarm::at(&server, 4).await;
    let (restored, imported) = (Site::on_sqlite(), Site::on_sqlite());
    let (told_by_then, file) = (swarm.reply_logs(), site.path("all.jsonl"));
    site.succeed(&["backup", &restored.database]);
    site.succeed(&["export", &file]);
    swarm.each_plays(3).await;
    audit(&site, &swarm.stop().await).await;

    for copy in [&restored.database, &file] {
        assert_eq!(fs::metadata(copy).unwrap().mode() & 0o777, 0o600);
    }
    let mut import = imported.command(&["import", "-"]);
    succeed(import.stdin(File::open(file).unwrap()));
    audit(&restored, &told_by_then).await;
    audit(&imported, &told_by_then).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn removing_a_player_in_play_stops_them_and_nobody_else() {
    let site = Site::on_sqlite();
    let server = site.serve();
    let (cheat, others) = tokio::join!(Swarm::at(&server, 1), Swarm::at(&server, 3));
    let (reply_logs, before) = (cheat.reply_logs(), cheat.bookmark());
    let run = *audit::by_run(&reply_logs).keys().next().unwrap();
    site.succeed(&["remove", "player", run]);
    let unknown = |code: &str| code == "no_player";
    (cheat.each_hears(&before, |it| it.code.as_deref().is_some_and(unknown))).await;
    others.each_plays(10).await;
    audit(&site, &others.stop().await).await;
}

#[test]
fn a_run_or_its_player_is_named_by_id_or_link() {
    let site = filled();
    let said = site.succeed(&["remove", "run", "http://localhost/replays/better?stage=2"]);
    assert!(said.contains("better") && said.contains("ann"), "{said}");
    let said = site.fail(&["remove", "run", "better"]);
    assert!(said.contains("there is no run \"better\""), "{said}");
    assert!(
        site.succeed(&["export"])
            .ends_with("2 players and 2 runs\n")
    );
    site.succeed(&["remove", "player", "worse"]);
    assert!(site.succeed(&["export"]).ends_with("1 player and 1 run\n"));
}

#[test]
fn a_bad_import_changes_nothing_and_a_repeated_one_says_so() {
    let site = Site::on_sqlite();
    fs::write(site.path("cut.jsonl"), &EXPORT[..EXPORT.len() - 10]).unwrap();
    assert_eq!(
        site.fail(&["import", "cut.jsonl"]),
        "error: nothing was imported from cut.jsonl: line 8: the file is cut short\n"
    );
    for command in [
        &["export"][..],
        &["backup", "copy"],
        &["remove", "run", "x"],
    ] {
        assert!(site.fail(command).contains("there is no database"));
    }
    assert_eq!(fs::read_dir(site.path("")).unwrap().count(), 1);

    let said = filled().succeed(&["import", "in.jsonl"]);
    let told = "Imported 0 players and 0 runs\nLeft out 2 players and 3 runs";
    assert!(said.starts_with(told), "{said}");
}

#[test]
fn an_import_past_a_limit_is_refused_in_little_memory() {
    let site = Site::on_sqlite();
    let header = EXPORT.lines().next().unwrap();
    let line = |start: &str, item: &str, count: u32| {
        format!(
            r"echo '{header}'; printf '{start}'; yes '{item}' | head -n {count} | tr -d '\n'; echo '0]}}'"
        )
    };
    for (input, reason) in [
        ("cat /dev/zero".into(), "this is not a Treadlight export"),
        (
            format!("echo '{header}'; cat /dev/zero"),
            "longer than 128 MB",
        ),
        (
            line(r#"{"type":"secret","x":["#, "[[[[0]]]],", 250_000),
            "longer than 2 MB",
        ),
        (
            line(r#"{"type":"run","log":["#, r#""","#, 2_000_000),
            "more than 2000000 entries",
        ),
    ] {
        let script =
            format!(r#"({input}) | (ulimit -d 1000000; exec "$0" import - --database "$1")"#);
        let output = Command::new("sh")
            .args(["-c", &script, PROGRAM, &site.database])
            .output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn an_empty_or_damaged_backup_does_not_verify() {
    let site = Site::on_sqlite();
    fs::write(&site.database, "").unwrap();
    assert!(site.fail(&["verify"]).contains("there is no database"));
    assert_eq!(fs::metadata(&site.database).unwrap().len(), 0);

    drop(site.serve());
    site.succeed(&["backup", "copy.db"]);
    let verify = ["verify", "--database", "copy.db"];
    site.succeed(&verify);
    assert!(site.fail(&["import", "copy.db"]).contains("it is a backup"));

    // Replaying runs never reads this table.
    let find = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'cookies'";
    let copy = rusqlite::Connection::open(site.path("copy.db")).unwrap();
    let page: u32 = copy.query_one(find, [], |row| row.get(0)).unwrap();
    drop(copy);
    let file = File::options().write(true).open(site.path("copy.db"));
    file.unwrap().write_all_at(&[0; 512], page.into()).unwrap();
    let said = site.fail(&verify);
    assert!(said.contains("damaged"), "{said}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stopped_servers_file_is_read_whole_on_a_read_only_mount() {
    let mut site = Site::on_sqlite();
    site.database = site.path("a?b#c%41.db");
    let server = site.serve();
    let told = Swarm::at(&server, 2).await.stop().await;
    drop(server);
    let read = async || {
        let (copy, imported) = (Site::on_sqlite(), Site::on_sqlite());
        let export = imported.path("all.jsonl");
        for command in [
            &["verify"][..],
            &["backup", &copy.database],
            &["export", &export],
        ] {
            let mut program = site.preloading("read_only.c");
            program.env("READ_ONLY", site.path("")).args(command);
            succeed(program.args(["--database", &site.database]));
        }
        imported.succeed(&["import", &export]);
        audit(&copy, &told).await;
        audit(&imported, &told).await;
    };
    // As a kill leaves it, as a copy without the index, and as a clean stop leaves it.
    read().await;
    fs::remove_file(format!("{}-shm", site.database)).unwrap();
    read().await;
    site.succeed(&["verify"]);
    assert!(!fs::exists(format!("{}-wal", site.database)).unwrap());
    read().await;
}

#[test]
fn a_backup_that_runs_out_of_room_leaves_nothing() {
    let (site, elsewhere) = (filled(), Site::on_sqlite());
    // SQLite leaves its journal only if the copy outgrows its cache.
    let file = rusqlite::Connection::open(&site.database).unwrap();
    file.execute_batch("CREATE TABLE filler AS SELECT zeroblob(5000000)")
        .unwrap();
    drop(file);
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        r#"trap "" XFSZ; ulimit -f 80; exec "$0" "$@""#,
        PROGRAM,
    ]);
    limited.args(["backup", &elsewhere.database, "--database", &site.database]);
    let said = String::from_utf8(limited.output().unwrap().stderr).unwrap();
    assert!(said.contains("nothing was backed up"), "{said}");
    assert_eq!(fs::read_dir(elsewhere.path("")).unwrap().count(), 0);
}

#[test]
fn a_copy_never_replaces_the_database_or_a_folder() {
    let site = filled();
    for command in ["backup", "export"] {
        for (target, reason) in [
            ("treadlight.db", "the database itself"),
            ("treadlight.db-wal", "the database itself"),
            (".", "not a plain file"),
            ("no/copy", "folder does not exist"),
        ] {
            let said = site.fail(&[command, target]);
            assert!(said.contains(reason), "{said}");
        }
    }
    let (exported, lines) = (site.succeed(&["export"]), Vec::from_iter(EXPORT.lines()));
    assert!(exported.contains(&lines[1..lines.len() - 1].join("\n")));
}

#[test]
fn a_second_server_on_one_file_is_refused_until_the_first_is_gone() {
    let site = Site::on_sqlite();
    let first = site.serve();
    std::os::unix::fs::symlink(&site.database, site.path("alias.db")).unwrap();
    for name in ["treadlight.db", "alias.db"] {
        let said = site.fail(&["serve", "--listen", "127.0.0.1:0", "--database", name]);
        assert!(said.contains("another treadlight is serving it"), "{said}");
    }
    drop(first);
    site.serve();
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let (site, name) = (filled(), "a\x1b[2J\x07\n\u{202e}\u{2066}\u{2028}b");
    let missing = format!("{name}/x");
    let misused = site
        .command(&["export", "-", name])
        .env("CLICOLOR_FORCE", "1")
        .output();
    for said in [
        site.succeed(&["backup", name]),
        site.fail(&["import", &missing]),
        site.fail(&["maze", "--mask", &missing]),
        site.fail(&["mines", "solve", &missing]),
        String::from_utf8(misused.unwrap().stderr).unwrap(),
    ] {
        assert!(
            said.contains(r"a\u{1b}[2J\u{7}\n\u{202e}\u{2066}\u{2028}b"),
            "{said:?}"
        );
    }
}
