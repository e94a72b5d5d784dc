use futures_util::{FutureExt, future::join_all};

use super::*;

async fn with_a_run(store: &Fixture) {
    store.join("ann").await;
    store.start("a", "ann").await;
}

pub async fn an_append_needs_the_right_epoch_and_position(store: Fixture) {
    with_a_run(&store).await;
    let good = step("a", 1);
    let changed = |change: fn(&mut Append)| {
        let mut append = good.clone();
        change(&mut append);
        append
    };
    refused!(store.append(&step("a", 2)), Superseded);
    refused!(store.append(&step("b", 1)), Superseded);
    refused!(store.append(&changed(|it| it.epoch = 2)), Superseded);
    refused!(store.append(&changed(|it| it.position = 0)), Superseded);
    refused!(store.append(&changed(|it| it.entries.clear())), Unusable(_));
    refused!(
        store.append(&changed(|it| it.entries[0] += "\n")),
        Unusable(_)
    );
    assert_eq!(store.log("a").await.unwrap(), ["0"]);

    store.append(&ending("a", outcome(1, 300))).await.unwrap();
    refused!(store.append(&step("a", 2)), Superseded);
}

pub async fn a_repeated_append_has_no_second_effect(store: Fixture) {
    with_a_run(&store).await;
    let two = Append {
        entries: entries(1..3),
        ..step("a", 1)
    };
    let last = Append {
        outcome: Some(outcome(5, 300)),
        ..step("a", 3)
    };
    for append in [&two, &two, &last, &last] {
        store.append(append).await.unwrap();
    }
    refused!(store.append(&two), Superseded);
    let other_ending = Append {
        outcome: Some(outcome(6, 300)),
        ..last
    };
    refused!(store.append(&other_ending), Superseded);
    assert_eq!(store.log("a").await.unwrap(), entries(0..4));
    assert_eq!(store.listed("all").await, ["a"]);
}

pub async fn interleaved_logs_stay_whole_across_nodes(store: Fixture) {
    store.join("ann").await;
    let mut logs = vec![entries(0..1); 6];
    for run in 0..logs.len() {
        store.start(&run.to_string(), "ann").await;
    }
    let nodes = [store.clone(), store.other_node().await];
    let mut roll = dice(1);
    for turn in 0..400 {
        let run = roll(6).min(roll(6)) as usize;
        let mut append = step(&run.to_string(), logs[run].len() as u32);
        match roll(20) {
            0 => append.entries.push(format!("\"{}\"", "판".repeat(20_000))),
            1 => append.deadline += turn,
            _ => {}
        }
        let node = &nodes[turn as usize / 60 % 2];
        node.append(&append).await.unwrap();
        logs[run].extend(append.entries);
        if turn % 25 == 0 {
            assert_eq!(store.log(&append.run).await.unwrap(), logs[run]);
        }
    }
    let restarted = store.other_node().await;
    for (run, log) in logs.iter().enumerate() {
        assert_eq!(
            &restarted
                .claim(&run.to_string(), &anyone(), 0)
                .await
                .unwrap()
                .1
                .entries,
            log
        );
    }
}

pub async fn of_racing_writers_one_wins(store: Fixture) {
    with_a_run(&store).await;
    let appends: Vec<_> = (0..8)
        .map(|writer| Append {
            entries: vec![format!("[{writer}]")],
            ..step("a", 1)
        })
        .collect();
    let results = join_all(appends.iter().map(|append| store.append(append))).await;
    let winners = appends.iter().zip(results).filter(|(_, it)| it.is_ok());
    let told: Vec<_> = winners.map(|(it, _)| it.entries[0].clone()).collect();
    assert_eq!(told.len(), 1);
    assert_eq!(store.log("a").await.unwrap()[1..], told);
}

pub async fn a_claim_returns_every_acknowledged_append(store: Fixture) {
    with_a_run(&store).await;
    let other = store.other_node().await;
    let (mut epoch, mut length) = (1, 1);
    for _ in 0..20 {
        let play = async {
            let append = |position| Append {
                epoch,
                ..step("a", position)
            };
            let mut position = length;
            while position < length + 20 && store.append(&append(position)).await.is_ok() {
                position += 1;
            }
            position
        };
        let by = anyone();
        let (acknowledged, claim) = tokio::join!(play, other.claim("a", &by, 0));
        let (run, log) = claim.unwrap();
        assert_eq!(log.entries, entries(0..acknowledged));
        (epoch, length) = (run.epoch, acknowledged);
    }
}

pub async fn a_dropped_append_is_whole_or_absent(store: Fixture) {
    with_a_run(&store).await;
    let last = ending("a", outcome(5, 300));
    store.append(&last).now_or_never();
    store.append(&last).await.unwrap();
    assert_eq!(store.log("a").await.unwrap(), entries(0..2));
    assert_eq!(store.listed("all").await, ["a"]);
}

pub async fn a_stage_is_read_between_its_checkpoints(store: Fixture) {
    store.join("ann").await;
    store.start("a", "ann").await;
    // The first stages have none, as in a run that was begun by an earlier release.
    let begins = |stage: u32| if stage < 3 { 0 } else { 7 * stage };
    for position in 1..50 {
        let mut append = step("a", position);
        let stage = (position / 7).max(2);
        if position == begins(stage) {
            append.checkpoints.push(Checkpoint {
                stage,
                position,
                state: format!("$ {stage}"),
            });
        }
        append.outcome = (position == 49).then(|| outcome(1, 300));
        for _ in 0..1 + position % 2 {
            store.append(&append).await.unwrap();
        }
        for asked in (2..=stage).chain([99]) {
            let (first, end) = (
                asked.min(stage),
                if asked < stage {
                    begins(asked + 1)
                } else {
                    position + 1
                },
            );
            let expected = Log {
                position: begins(first),
                state: (first > 2).then(|| format!("$ {first}")),
                entries: entries(begins(first)..end),
            };
            assert_eq!(store.stage_log("a", asked).await.unwrap(), expected);
        }
    }
    assert_eq!(store.log("a").await.unwrap(), entries(0..50));
}
