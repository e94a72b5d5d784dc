//! A rank among a million on MongoDB, beside the plain count that it replaces.

use std::{path::Path, time::Duration};

use mongodb::{
    Client,
    bson::{Document, doc},
};
use treadlight_mongod::Mongod;
use treadlight_store::{Outcome, Ranking, Run};

use crate::{RANKED, id, scatter, time};

fn score(number: u32) -> u32 {
    scatter(number) % 200_000
}

fn place(number: u32) -> String {
    format!(
        "{:08x}{:016x}{}",
        u32::MAX - score(number),
        1u64 << 63,
        id(number)
    )
}

pub async fn rankings(program: &Path) {
    let mongod = Mongod::start(program).unwrap();
    let address = format!("mongodb://{}/bench", mongod.host());
    let store = treadlight_store::open(&address).await.unwrap();
    // Written directly, since a million imports that each wait for the journal would take an hour.
    let database = Client::with_uri_str(&address)
        .await
        .unwrap()
        .default_database()
        .unwrap();
    let [players, standings] =
        ["players", "standings"].map(|name| database.collection::<Document>(name));
    let player = |&number: &u32| doc! { "_id": id(number), "nickname": "Bot", "created_at": 0_i64, "cookies": [], "idle": false, "removed": false };
    let standing = |&number: &u32| {
        doc! {
            "table": "campaign", "period": "all", "player": id(number), "place": place(number),
            "run": id(number), "score": score(number), "stage": 1, "finished_at": 0_i64,
        }
    };
    for batch in Vec::from_iter(0..RANKED).chunks(50_000) {
        tokio::try_join!(
            players.insert_many(batch.iter().map(player)),
            standings.insert_many(batch.iter().map(standing))
        )
        .unwrap();
    }

    let all = Ranking {
        table: "campaign".into(),
        period: "all".into(),
    };
    let bands = database.collection::<Document>("bands");
    let mut known = u64::MAX;
    // The first reader has the bands made.
    while std::mem::replace(&mut known, bands.count_documents(doc! {}).await.unwrap()) != known {
        store.page(&all, 0, 1).await.unwrap();
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
    let anyone = |turn| scatter(turn) % RANKED;
    let rank = async |number| store.around(&all, &id(number), 0).await.unwrap()[0].rank;
    let finish = async |number: u32| {
        let outcome = Outcome {
            score: score(number) + 999,
            grade: None,
            stage: 1,
            won: false,
            finished_at: 0,
            time: None,
            periods: vec!["all".into()],
        };
        let run = Run {
            id: format!("{}b", id(number)),
            player: id(number),
            slot: "campaign".into(),
            mode: "{}".into(),
            table: Some("campaign".into()),
            started_at: 0,
            deadline: 0,
            epoch: 1,
            client: None,
            outcome: Some(outcome),
        };
        store.create_run(&run, &[]).await.unwrap();
    };

    println!("| A million ranked players on MongoDB | Median | Slowest |\n|---|--:|--:|");
    time("Top page of 50", 200, async |_| {
        drop(store.page(&all, 0, 50).await.unwrap())
    })
    .await;
    time("My rank and neighbours", 200, async |turn| {
        drop(store.around(&all, &id(anyone(turn)), 2).await.unwrap())
    })
    .await;
    time(
        "Storing a better run, and then my rank",
        200,
        async |turn| {
            finish(anyone(turn + 1000)).await;
            rank(anyone(turn + 1000)).await;
        },
    )
    .await;
    let mut counted = Vec::new();
    time("My rank by a plain indexed count", 20, async |turn| {
        let down_to_me =
            doc! { "table": "campaign", "period": "all", "place": { "$lte": place(anyone(turn)) } };
        counted.push((
            anyone(turn),
            standings.count_documents(down_to_me).await.unwrap(),
        ));
    })
    .await;
    for (number, count) in counted {
        assert_eq!(u64::from(rank(number).await), count);
    }
    println!();
}
