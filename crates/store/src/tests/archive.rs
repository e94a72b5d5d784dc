use super::*;
use crate::archive::{self, Counts};

/// What version 1 wrote for [`sample`]. Every later version must read it.
const VERSION_1: &str = include_str!("export-1.jsonl");
/// The same for version 2, with a medal and a room.
const VERSION_2: &str = include_str!("export-2.jsonl");
/// The same for version 3, with a hidden player, a run's time and a barred name as well.
const VERSION_3: &str = include_str!("export-3.jsonl");

pub async fn sample() -> Fixture {
    let source = sqlite::fresh().await;
    source.secret("daily", [7; 32]).await.unwrap();
    source.join("ann").await;
    source.join("bob").await;
    let code = hash("code");
    source.set_transfer_code("ann", &code).await.unwrap();
    source.redeem_transfer_code(&code, &[1; 32]).await.unwrap();
    source.finish("worse", "ann", outcome(1, 300)).await;
    source.finish("better", "ann", outcome(2, 400)).await;
    source.start("live", "bob").await;
    source.append(&step("live", 1)).await.unwrap();
    source
}

pub async fn a_backup_is_a_sqlite_file_with_everything(store: Fixture) {
    let records = everything(&*sample().await).await;
    store.import(records.clone()).await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db");
    back_up(&store.location, &copy).await.unwrap();
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);

    let restored = open_existing(copy.to_str().unwrap()).await.unwrap();
    assert_eq!(everything(&restored).await, records);
    let page = restored.page(&ranking("all"), 0, 5).await.unwrap();
    assert_eq!(page.standings[0].run, "better");
}

#[tokio::test]
async fn the_format_is_pinned() {
    let mut written = Vec::new();
    let store = sample().await;
    store
        .add_achievements("ann", &[("journey-1".into(), 7)].into())
        .await
        .unwrap();
    store
        .put_room_part(&RoomPart {
            owner: "ann".into(),
            ..rooms::part("room/head", "ann", 1)
        })
        .await
        .unwrap();
    let imported = async |export: &str| {
        let copy = sqlite::fresh().await;
        archive::import(export.as_bytes(), &**copy).await.unwrap();
        everything(&copy).await
    };
    assert_eq!(imported(VERSION_2).await, everything(&store).await);

    store.set_hidden("bob", true).await.unwrap();
    let time = RunTime {
        played_ms: 150,
        too_fast: true,
    };
    store.set_run_time("better", time).await.unwrap();
    let (fingerprint, until) = ([9; 32], 700);
    store
        .bar_name(&BarredName { fingerprint, until })
        .await
        .unwrap();
    let counts = archive::export(&**store, &mut written).await;
    assert_eq!(String::from_utf8(written).unwrap(), VERSION_3);
    assert_eq!(imported(VERSION_3).await, everything(&store).await);
    let Counts { players, runs, .. } = counts.unwrap();
    assert_eq!((players, runs), (2, 3));
}

/// The file is [`VERSION_2`] as a database of version 3 holds it.
#[tokio::test]
async fn a_sqlite_file_of_version_3_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db").display().to_string();
    std::fs::write(&path, include_bytes!("sqlite-3.db")).unwrap();
    let (store, expected) = (Fixture::at(path, folder).await, sqlite::fresh().await);
    archive::import(VERSION_2.as_bytes(), &**expected)
        .await
        .unwrap();
    assert_eq!(everything(&store).await, everything(&expected).await);
    for (hidden, listed) in [(true, 0), (false, 1)] {
        store.set_hidden("ann", hidden).await.unwrap();
        assert_eq!(store.listed("all").await.len(), listed);
    }
}

#[tokio::test]
async fn an_export_reads_the_same_however_it_was_saved() {
    let expected = everything(&*sample().await).await;
    let windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "  \r\n"));
    let units = || windows.encode_utf16();
    for bytes in [
        VERSION_1.trim_end().into(),
        windows.clone().into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        let store = sqlite::fresh().await;
        assert_eq!(
            archive::import(&*bytes, &**store).await.unwrap(),
            archive::check(&*bytes).unwrap()
        );
        assert_eq!(everything(&store).await, expected);
    }
}

#[test]
fn a_bad_export_is_refused_with_its_line() {
    let lines: Vec<_> = VERSION_1.split_inclusive('\n').collect();
    let picked = |order: &[usize]| order.iter().map(|&line| lines[line - 1]).collect();
    let edited = |from, to| VERSION_1.replacen(from, to, 1);
    for (text, reason) in [
        (String::new(), "line 1: this is not a Treadlight export"),
        ("a,b\n".into(), "line 1: this is not a Treadlight export"),
        (edited(":1}", ":4}"), "line 1: it was written by a newer"),
        (picked(&[1, 2, 3]), "line 4: the file is cut short"),
        (VERSION_1[..200].into(), "line 3: the file is cut short"),
        (
            picked(&[1, 2, 3, 4, 5, 6, 8]),
            "line 7: the file should hold",
        ),
        (
            picked(&[1, 2, 3, 5, 6]),
            "line 5: no earlier line has the player",
        ),
        (picked(&[1, 3, 3]), "line 3: an earlier line has the player"),
        (VERSION_1.repeat(2), "line 9: there is more after the end"),
        (edited("0707", "07"), "line 2: "),
        (
            edited("\"score\":2", "\"score\":-2"),
            "line 5: invalid value",
        ),
        (edited("[\"0\"", "[\"0\\n\""), "line 5: a log entry must be"),
    ] {
        let message = archive::check(text.as_bytes())
            .expect_err(reason)
            .to_string();
        assert!(message.starts_with(reason), "{message}, not {reason}");
    }
    let mut damaged = VERSION_1.as_bytes().to_vec();
    damaged[VERSION_1.find('지').unwrap()] = 0xff;
    let message = archive::check(&*damaged).err().unwrap();
    assert!(message.to_string().starts_with("line 3: "), "{message}");
}
