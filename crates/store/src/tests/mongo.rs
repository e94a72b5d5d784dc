use std::{
    sync::{
        Mutex, Weak,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use mongodb::{
    Client, Database,
    bson::{Document, doc},
};
use treadlight_mongod::Mongod;

use super::*;

/// Tests that overlap share a server, and the last to finish stops it.
fn new_address() -> Option<(String, Arc<Mongod>)> {
    static SHARED: Mutex<Weak<Mongod>> = Mutex::new(Weak::new());
    static DATABASES: AtomicU32 = AtomicU32::new(0);
    let program = treadlight_mongod::program()?;
    let mut shared = SHARED.lock().unwrap();
    let start = || Arc::new(Mongod::start(&program).unwrap());
    let server = shared.upgrade().unwrap_or_else(start);
    *shared = Arc::downgrade(&server);
    let number = DATABASES.fetch_add(1, Ordering::Relaxed);
    let host = server.host();
    let address = format!("mongodb://{host}/test{number}?serverSelectionTimeoutMS=120000");
    Some((address, server))
}

pub async fn fresh() -> Option<Fixture> {
    let (address, server) = new_address()?;
    Some(Fixture::at(address, server).await)
}

async fn direct(address: &str) -> Database {
    let client = Client::with_uri_str(address).await.unwrap();
    client.default_database().unwrap()
}

async fn set(database: &Database, collection: &str, id: &str, fields: Document) {
    let collection = database.collection::<Document>(collection);
    let update = collection.update_one(doc! { "_id": id }, doc! { "$set": fields });
    update.upsert(true).await.unwrap();
}

#[tokio::test]
async fn what_is_not_ours_is_refused_untouched() {
    let Some((address, _server)) = new_address() else {
        return;
    };
    let database = direct(&address).await;
    for (collection, reason) in [("notes", "another program's"), ("treadlight", "newer")] {
        set(&database, collection, "format", doc! { "version": 99_i64 }).await;
        let message = open(&address).await.err().unwrap().to_string();
        assert!(message.contains(reason), "{message}");
        assert_eq!(
            database.list_collection_names().await.unwrap(),
            [collection]
        );
        database.drop().await.unwrap();
    }
}

#[tokio::test]
async fn a_mistyped_name_is_not_taken_for_an_empty_database() {
    let Some((address, _server)) = new_address() else {
        return;
    };
    let message = open_existing(&address).await.err().unwrap().to_string();
    assert!(message.contains("no database there"), "{message}");
    let folder = tempfile::tempdir().unwrap();
    back_up(&address, &folder.path().join("copy.db"))
        .await
        .unwrap_err();
    let made = direct(&address).await.list_collection_names().await;
    assert!(made.unwrap().is_empty());
}

/// `dump` has a collection and a document a line.
async fn restored(dump: &str) -> Option<Fixture> {
    let (address, server) = new_address()?;
    let database = direct(&address).await;
    for line in dump.lines() {
        let (collection, document): (String, Document) = serde_json::from_str(line).unwrap();
        database
            .collection(&collection)
            .insert_one(document)
            .await
            .unwrap();
    }
    Some(Fixture::at(address, server).await)
}

/// The second release wrote both files. It was killed with a run's last actions only in the journal.
#[tokio::test]
async fn a_database_of_version_2_opens_whole() {
    let Some(store) = restored(include_str!("mongodb-2.jsonl")).await else {
        return;
    };
    let (expected, export) = (
        sqlite::fresh().await,
        include_bytes!("mongodb-2-export.jsonl"),
    );
    crate::archive::import(&export[..], &**expected)
        .await
        .unwrap();
    assert_eq!(store.listed("all").await, expected.listed("all").await);
    let mut exports = [Vec::new(), Vec::new()];
    for (store, export) in [store, expected].iter().zip(&mut exports) {
        crate::archive::export(&***store, export).await.unwrap();
    }
    assert_eq!(exports[0], exports[1]);
}

/// The file is the sample as version 1 holds it.
#[tokio::test]
async fn a_database_of_version_1_opens_whole_and_plays_on() {
    let Some(store) = restored(include_str!("mongodb-1.jsonl")).await else {
        return;
    };
    let sample = super::archive::sample().await;
    assert_eq!(everything(&store).await, everything(&sample).await);

    store.append(&step("live", 2)).await.unwrap();
    assert_eq!(store.log("live").await.unwrap(), entries(0..3));
    store.join("eve").await;
    store.finish("sooner", "bob", outcome(2, 399)).await;
    store.finish("later", "eve", outcome(2, 401)).await;
    assert_eq!(store.listed("all").await, ["sooner", "better", "later"]);
}

#[tokio::test]
async fn no_message_holds_a_password() {
    let Some((_, server)) = new_address() else {
        return;
    };
    for template in [
        "mongodb://me:hunter2@HOST",
        "mongodb://me:hunter2/x@HOST",
        "mongodb://me:x@hunter2@HOST",
        "mongodb://me:hunter2%zz@HOST",
        "mongodb://HOST/?password=hunter2",
        "mongodb+srv://me:hunter2@HOST",
    ] {
        let address = template.replace("HOST", &server.host());
        let message = open(&address).await.err().unwrap().to_string();
        assert!(!message.contains("hunter2"), "{message}");
        assert!(message.contains(&server.host()), "{message}");
    }
}

#[tokio::test]
async fn another_node_finishes_what_a_dead_one_began() {
    let Some(store) = fresh().await else { return };
    for player in ["ann", "bob", "eve"] {
        store.join(player).await;
    }
    store.start("ended", "ann").await;
    store.finish("second", "bob", outcome(2, 300)).await;
    store.finish("removed", "bob", outcome(3, 300)).await;
    store.finish("eve's", "eve", outcome(4, 300)).await;

    // Each is the first write of a longer change.
    let database = direct(&store.location).await;
    let outcome = mongodb::bson::serialize_to_bson(&outcome(9, 300)).unwrap();
    let ended = doc! { "state": "ended", "unsettled": true, "outcome": outcome };
    set(&database, "runs", "ended", ended).await;
    let removed = doc! { "state": "removed", "unsettled": true };
    set(&database, "runs", "removed", removed).await;
    set(&database, "players", "eve", doc! { "removed": true }).await;

    store.other_node().await;
    assert_eq!(store.listed("all").await, ["ended", "second"]);
    for collection in ["players", "runs"] {
        let collection = database.collection::<Document>(collection);
        assert_eq!(collection.count_documents(doc! {}).await.unwrap(), 2);
    }
}

/// A run whose entries 1 and 2 are in the journal, and a way to look at the database.
async fn with_a_journal(store: &Fixture) -> Database {
    store.join("ann").await;
    store.start("a", "ann").await;
    for position in 1..3 {
        store.append(&step("a", position)).await.unwrap();
    }
    direct(&store.location).await
}

async fn run_document(database: &Database) -> Document {
    let runs = database.collection("runs");
    runs.find_one(doc! { "_id": "a" }).await.unwrap().unwrap()
}

#[tokio::test]
async fn the_journal_empties_into_the_runs_that_remain() {
    let Some(store) = fresh().await else { return };
    let database = with_a_journal(&store).await;
    store.start("removed", "ann").await;
    store.append(&step("removed", 1)).await.unwrap();
    store.remove_run("removed").await.unwrap();
    refused!(store.append(&step("removed", 2)), Superseded);

    let journal = database.collection::<Document>("journal");
    while journal.count_documents(doc! {}).await.unwrap() > 0 {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(store.log("a").await.unwrap(), entries(0..3));
    store.append(&step("a", 3)).await.unwrap();
    assert_eq!(store.log("a").await.unwrap(), entries(0..4));
}

#[tokio::test]
async fn an_export_holds_what_is_only_in_the_journal() {
    let Some(store) = fresh().await else { return };
    with_a_journal(&store).await;
    let records = everything(&open_to_read(&store.location).await.unwrap()).await;
    let logs = records.into_iter().filter_map(|record| match record {
        Record::Run { log, .. } => Some(log),
        _ => None,
    });
    assert_eq!(Vec::from_iter(logs), [entries(0..3)]);
}

#[tokio::test]
async fn a_claim_cut_short_loses_nothing_from_the_journal() {
    let Some(store) = fresh().await else { return };
    let database = with_a_journal(&store).await;
    let fenced = doc! { "epoch": 2_i64, "fenced_epoch": 1_i64 };
    set(&database, "runs", "a", fenced).await;

    assert_eq!(store.log("a").await.unwrap(), entries(0..3));
    let other = store.other_node().await;
    let (run, log) = other.claim("a", &anyone(), 0).await.unwrap();
    assert_eq!((run.epoch, log.entries), (3, entries(0..3)));
    assert!(!run_document(&database).await.contains_key("fenced_epoch"));
}

#[tokio::test]
async fn what_a_superseded_writer_leaves_in_the_journal_never_counts() {
    let Some(store) = fresh().await else { return };
    with_a_journal(&store).await;
    let other = store.other_node().await;
    other.claim("a", &anyone(), 0).await.unwrap();
    refused!(store.append(&step("a", 3)), Superseded);

    assert_eq!(other.log("a").await.unwrap(), entries(0..3));
    let (_, log) = other.claim("a", &anyone(), 0).await.unwrap();
    assert_eq!(log.entries, entries(0..3));
}

#[tokio::test]
async fn a_log_may_outgrow_a_document() {
    let Some(store) = fresh().await else { return };
    store.join("ann").await;
    store.start("a", "ann").await;
    let mut log = entries(0..1);
    for position in 1..=20 {
        let mut append = step("a", position);
        append.entries[0] += &"0".repeat(1 << 20);
        store.append(&append).await.unwrap();
        log.extend(append.entries);
    }
    assert!(store.log("a").await.unwrap() == log);
}

#[tokio::test(flavor = "multi_thread")]
async fn ranks_stay_true_when_a_node_dies_before_it_tells_the_bands() {
    let Some(store) = fresh().await else { return };
    for score in 1..=20 {
        let name = score.to_string();
        store.join(&name).await;
        store.finish(&name, &name, outcome(score, 300)).await;
    }
    let (database, all) = (direct(&store.location).await, ranking("all"));
    let bands = database.collection::<Document>("bands");
    let uncounted = doc! { "$expr": { "$ne": ["$changes", "$count.changes"] } };
    while bands.count_documents(doc! {}).await.unwrap() < 5
        || bands.count_documents(uncounted.clone()).await.unwrap() > 0
    {
        store.page(&all, 0, 1).await.unwrap();
    }

    // Player 10's best run has moved their standing, and no more.
    store.start("best", "10").await;
    let ended = doc! { "state": "ended", "unsettled": true, "outcome": mongodb::bson::serialize_to_bson(&outcome(99, 300)).unwrap() };
    set(&database, "runs", "best", ended).await;
    let moved = doc! { "$set": { "run": "best", "place": outcome(99, 300).sort_key("best"), "left": [outcome(10, 300).sort_key("10")] } };
    database
        .collection::<Document>("standings")
        .update_one(doc! { "player": "10", "period": "all" }, moved)
        .await
        .unwrap();

    store.other_node().await;
    for (player, rank) in [("10", 1), ("11", 11), ("1", 20)] {
        assert_eq!(store.around(&all, player, 0).await.unwrap()[0].rank, rank);
    }
}
