//! The first release's databases are read untouched, and upgraded through a kill at any write.

use std::fs;

use treadlight_bots::Server;

use super::site::Site;

const RELEASED: &[u8] = include_bytes!("../../crates/server/tests/golden/0.1.0.db");

/// Kills the server at each write in turn, until one gets as far as serving. Returns how many that took.
fn kill_each_upgrade(site: &Site, restore: impl Fn()) -> usize {
    restore();
    // Serving adds the time zone to the secrets.
    let exported = || {
        let export = site.succeed(&["export"]);
        let lines = export
            .lines()
            .filter(|line| !line.contains(r#""time_zone""#));
        Vec::from_iter(lines)
            .join("\n")
            .replace(r#""secrets":2"#, r#""secrets":1"#)
    };
    let before = exported();
    let is_killed = |write: &u32| {
        restore();
        let mut program = site.preloading("kill_at.c");
        program.env("KILL_AT", write.to_string());
        let was_killed = Server::treadlight(program, &site.database).is_err();
        drop(site.serve());
        assert_eq!(exported(), before, "write {write}");
        was_killed
    };
    (1..).take_while(is_killed).count()
}

#[test]
fn sqlite_is_upgraded_whole_after_any_kill() {
    let site = Site::on_sqlite();
    let restore = || {
        for beside in ["-wal", "-shm"] {
            fs::remove_file(site.database.clone() + beside).ok();
        }
        fs::write(&site.database, RELEASED).unwrap();
    };
    assert!(kill_each_upgrade(&site, restore) > 10);
    site.succeed(&["verify"]);
}

#[test]
fn reading_a_file_does_not_upgrade_it() {
    let site = Site::on_sqlite();
    fs::write(&site.database, RELEASED).unwrap();
    for command in [&["verify"][..], &["export"], &["backup", "copy.db"]] {
        site.succeed(command);
        assert!(fs::read(&site.database).unwrap() == RELEASED, "{command:?}");
    }
}

#[cfg(feature = "mongodb")]
#[test]
fn mongodb_is_upgraded_whole_after_any_kill() {
    use treadlight_mongod::doc;

    let Some((mongod, site)) = super::mongodb::standalone() else {
        return;
    };
    fs::write(site.path("old.db"), RELEASED).unwrap();
    site.succeed(&["export", "old.jsonl", "--database", "old.db"]);
    site.succeed(&["import", "old.jsonl"]);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let take_back_version_2 = || {
        let lower = doc! { "update": "treadlight", "updates": [{ "q": { "_id": "format" }, "u": { "version": 1_i64 } }] };
        for command in [
            lower,
            doc! { "drop": "bands" },
            doc! { "drop": "room_parts" },
        ] {
            runtime
                .block_on(mongod.command("treadlight", command))
                .unwrap();
        }
    };
    assert!(kill_each_upgrade(&site, take_back_version_2) > 5);
}
