use std::{cmp::Reverse, collections::HashSet};

use futures_util::future::join_all;

use super::*;

pub async fn each_player_is_listed_once_with_their_best(store: Fixture) {
    store.join("ann").await;
    store.join("bob").await;
    let yesterday = Outcome {
        periods: vec!["all".into(), "yesterday".into()],
        ..outcome(9, 100)
    };
    store.finish("a-best", "ann", yesterday).await;
    store.finish("a-late", "ann", outcome(5, 400)).await;
    store.finish("a-later", "ann", outcome(5, 500)).await;
    store.finish("b-early", "bob", outcome(5, 300)).await;
    store.start("b-live", "bob").await;
    assert_eq!(store.listed("all").await, ["a-best", "b-early"]);
    assert_eq!(store.listed("today").await, ["b-early", "a-late"]);
    assert!(store.listed("tomorrow").await.is_empty());
    let bests = store.bests("ann", "all").await.unwrap();
    assert_eq!(bests, [("campaign".into(), 9)]);

    store.rename_player("ann", "Anna").await.unwrap();
    let expected = Standing {
        rank: 2,
        player: "ann".into(),
        nickname: "Anna".into(),
        run: "a-late".into(),
        score: 5,
        grade: Some("F".into()),
        stage: 3,
        finished_at: 400,
        time: None,
    };
    let around = store.around(&ranking("today"), "ann", 0).await.unwrap();
    assert_eq!(around, [expected]);
    let absent = store.around(&ranking("yesterday"), "bob", 2).await;
    assert_eq!(absent.unwrap(), []);

    store.remove_run("a-best").await.unwrap();
    assert_eq!(store.listed("all").await, ["b-early", "a-late"]);
    assert!(store.listed("yesterday").await.is_empty());
}

pub async fn a_standing_has_the_time_of_its_own_run(store: Fixture) {
    let time = |played_ms| RunTime {
        played_ms,
        too_fast: played_ms < 10,
    };
    let listed = async || store.page(&ranking("all"), 0, 1).await.unwrap().standings[0].time;
    store.join("ann").await;
    let timed = Outcome {
        time: Some(time(5)),
        ..outcome(1, 300)
    };
    store.finish("timed", "ann", timed).await;
    assert_eq!(listed().await, Some(time(5)));

    store.finish("old", "ann", outcome(2, 400)).await;
    assert_eq!(listed().await, None);
    store.set_run_time("old", time(70)).await.unwrap();
    assert_eq!(listed().await, Some(time(70)));
    let copy = sqlite::fresh().await;
    copy.import(everything(&store).await).await.unwrap();
    let copied = copy.run("old").await.unwrap().unwrap().outcome.unwrap();
    assert_eq!(copied.time, Some(time(70)));

    store.remove_run("old").await.unwrap();
    assert_eq!(listed().await, Some(time(5)));
}

pub async fn a_hidden_player_keeps_their_runs_and_gets_their_places_back(store: Fixture) {
    let (host, mut all) = (store.other_node().await, Vec::new());
    for number in 0..12 {
        let id = format!("p{number}");
        store.join(&id).await;
        store.finish(&id, &id, outcome(100 - number, 300)).await;
        all.push(id);
    }
    let ranked = |runs: &[String]| Vec::from_iter((1..).zip(runs.to_vec()));
    matches_everywhere(&store, &ranked(&all)).await;

    store.start("best", "p5").await;
    let last = ending("best", outcome(200, 400));
    let (hid, ended) = tokio::join!(host.set_hidden("p5", true), store.append(&last));
    hid.and(ended).unwrap();
    store.finish("later", "p5", outcome(150, 500)).await;
    all.remove(5);
    matches_everywhere(&store, &ranked(&all)).await;
    assert_eq!(store.around(&ranking("today"), "p5", 2).await.unwrap(), []);
    assert_eq!(
        ids(store.past_runs("p5", 0, 9).await),
        ["later", "best", "p5"]
    );

    let copy = sqlite::fresh().await;
    copy.import(everything(&store).await).await.unwrap();
    assert_eq!(copy.listed("all").await, all);

    host.set_hidden("p5", false).await.unwrap();
    all.insert(0, "best".into());
    matches_everywhere(&store, &ranked(&all)).await;
    assert_eq!(store.listed("today").await, all);
    refused!(host.set_hidden("nobody", true), NotFound("player"));
}

pub async fn ranks_match_a_sorted_list(store: Fixture) {
    for player in 0..40 {
        store.join(&player.to_string()).await;
    }
    let mut roll = dice(2);
    let mut runs = Vec::new();
    for turn in 1..=240 {
        if roll(10) < 3 + turn / 50 && !runs.is_empty() {
            let (_, _, id, _): (_, _, String, String) = runs.remove(roll(runs.len() as u32) as _);
            store.remove_run(&id).await.unwrap();
        } else {
            let (id, player) = (format!("r{turn}"), roll(40).to_string());
            let (score, time) = (roll(4) * 70_000, Millis::from(roll(4)) - 1);
            store.finish(&id, &player, outcome(score, time)).await;
            runs.push((Reverse(score), time, id, player));
        }
        if turn % 40 == 0 {
            runs.sort();
            let mut seen = HashSet::new();
            let bests = runs.iter().filter(|run| seen.insert(&run.3));
            let ranked = (1..).zip(bests).map(|(rank, run)| (rank, run.2.clone()));
            matches_everywhere(&store, &ranked.collect::<Vec<_>>()).await;
        }
    }
}

async fn matches_everywhere(store: &Fixture, expected: &[(u32, String)]) {
    let brief = |standings: &[Standing]| -> Vec<_> {
        let pairs = standings.iter().map(|it| (it.rank, it.run.clone()));
        pairs.collect()
    };
    let (all, total) = (ranking("all"), expected.len());
    for index in 0..total {
        let page = store.page(&all, index as u32, 5).await.unwrap();
        assert_eq!(page.total as usize, total);
        assert_eq!(
            brief(&page.standings),
            expected[index..total.min(index + 5)]
        );
        let around = store.around(&all, &page.standings[0].player, 2).await;
        let neighbours = index.saturating_sub(2)..total.min(index + 3);
        assert_eq!(brief(&around.unwrap()), expected[neighbours]);
    }
    for (offset, limit) in [(total as u32, 5), (u32::MAX, u32::MAX), (0, 0)] {
        assert_eq!(store.page(&all, offset, limit).await.unwrap().standings, []);
    }
}

pub async fn runs_that_end_at_once_are_all_counted(store: Fixture) {
    let nodes = [store.clone(), store.other_node().await];
    let mut endings = Vec::new();
    for player in 0..8 {
        store.join(&player.to_string()).await;
        for attempt in 0..4 {
            let id = format!("{player}-{attempt}");
            store.start(&id, &player.to_string()).await;
            endings.push(ending(&id, outcome(100 - player * 10 + attempt, 300)));
        }
    }
    let appends = endings.iter().zip(nodes.iter().cycle());
    for result in join_all(appends.map(|(ending, node)| node.append(ending))).await {
        result.unwrap();
    }
    let expected: Vec<_> = (0..8).map(|it| (it + 1, format!("{it}-3"))).collect();
    matches_everywhere(&store, &expected).await;
}
