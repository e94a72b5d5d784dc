use super::*;

pub async fn a_run_needs_a_free_id_a_free_slot_and_a_player(store: Fixture) {
    store.join("ann").await;
    store.join("bob").await;
    store.start("a", "ann").await;
    assert_eq!(store.run("a").await.unwrap(), Some(run("a", "ann")));

    let in_slot_a = |id, player| Run {
        slot: "a".into(),
        ..run(id, player)
    };
    let log = entries(7..9);
    refused!(store.create_run(&run("a", "ann"), &log), IdTaken);
    refused!(store.create_run(&run("a", "bob"), &log), IdTaken);
    refused!(store.create_run(&in_slot_a("b", "ann"), &log), SlotTaken);
    refused!(store.create_run(&run("b", "eve"), &log), NotFound("player"));
    assert_eq!(store.run("b").await.unwrap(), None);
    assert_eq!(store.log("a").await.unwrap(), ["0"]);

    store.create_run(&in_slot_a("c", "bob"), &[]).await.unwrap();
    store.append(&ending("a", outcome(1, 300))).await.unwrap();
    store
        .create_run(&in_slot_a("b", "ann"), &log)
        .await
        .unwrap();
    assert_eq!(store.log("b").await.unwrap(), log);

    // An id that comes back brings nothing of the removed run with it.
    store.append(&step("b", 2)).await.unwrap();
    store.remove_run("b").await.unwrap();
    refused!(store.remove_run("b"), NotFound("run"));
    store.start("b", "ann").await;
    store.append(&step("b", 1)).await.unwrap();
    assert_eq!(store.log("b").await.unwrap(), entries(0..2));
}

pub async fn runs_are_listed_in_order(store: Fixture) {
    store.join("ann").await;
    store.join("bob").await;
    for (id, started_at, deadline) in [("a", 2, 30), ("b", 3, 10), ("c", 1, 20)] {
        let run = Run {
            started_at,
            deadline,
            ..run(id, "ann")
        };
        store.create_run(&run, &entries(0..1)).await.unwrap();
    }
    for (id, finished_at) in [("d", 5), ("e", 7), ("f", 6)] {
        store.finish(id, "ann", outcome(1, finished_at)).await;
    }
    store.start("g", "bob").await;

    assert_eq!(ids(store.runs_under_way("ann").await), ["b", "a", "c"]);
    assert_eq!(ids(store.past_runs("ann", 0, 2).await), ["e", "f"]);
    assert_eq!(ids(store.past_runs("ann", 2, 2).await), ["d"]);
    assert!(ids(store.past_runs("ann", 0, 0).await).is_empty());
    assert_eq!(ids(store.runs_after("b", 3).await), ["c", "d", "e"]);
    let mut found = ids(store.runs(&["g", "x", "d"].map(String::from)).await);
    found.sort();
    assert_eq!(found, ["d", "g"]);
    assert_eq!(ids(store.overdue_runs(30, 9).await), ["b", "c"]);
    assert_eq!(ids(store.overdue_runs(30, 1).await), ["b"]);

    store.append(&step("b", 1)).await.unwrap();
    let overdue = ids(store.overdue_runs(Millis::MAX, 9).await);
    assert_eq!(overdue, ["c", "a", "b", "g"]);
}

pub async fn a_claim_shuts_out_the_earlier_writer(store: Fixture) {
    store.join("ann").await;
    store.start("a", "ann").await;
    store.append(&step("a", 1)).await.unwrap();
    assert_eq!(store.claims_since(0).await.unwrap(), []);

    let other = store.other_node().await;
    let (claimed, log) = other.claim("a", &anyone(), 500).await.unwrap();
    assert_eq!((claimed.epoch, log.entries), (2, entries(0..2)));
    refused!(store.append(&step("a", 1)), Superseded);
    refused!(store.append(&step("a", 2)), Superseded);
    assert_eq!(store.claims_since(500).await.unwrap(), [("a".into(), 2)]);
    assert_eq!(store.claims_since(501).await.unwrap(), []);

    let last = Append {
        epoch: 2,
        outcome: Some(outcome(u32::MAX, 600)),
        ..step("a", 2)
    };
    other.append(&last).await.unwrap();
    assert_eq!(store.run("a").await.unwrap().unwrap().outcome, last.outcome);
    assert_eq!(store.claims_since(500).await.unwrap(), [("a".into(), 2)]);
    refused!(store.claim("a", &anyone(), 700), Superseded);
    refused!(store.claim("b", &anyone(), 700), NotFound("run"));
}

pub async fn a_claim_is_refused_to_a_stale_client_and_before_the_deadline(store: Fixture) {
    use Claimant::*;
    store.join("ann").await;
    store.start("a", "ann").await;
    store.ping_writes().await.unwrap();
    let claim = async |by| store.claim("a", &by, 0).await;
    claim(Reconnecting("laptop".into())).await.unwrap();
    let (run, _) = claim(Client("phone".into())).await.unwrap();

    refused!(claim(Reconnecting("laptop".into())), Superseded);
    refused!(claim(Closing(run.deadline)), Superseded);
    assert_eq!(store.run("a").await.unwrap().unwrap(), run);

    claim(Closing(run.deadline + 1)).await.unwrap();
    refused!(claim(Reconnecting("laptop".into())), Superseded);
    claim(Reconnecting("phone".into())).await.unwrap();
}

pub async fn a_deadline_moves_with_each_append(store: Fixture) {
    store.join("ann").await;
    store.start("a", "ann").await;
    let other = store.other_node().await;
    for (position, deadline) in (1..).zip([9500, 9200, 100, 9900, 9900, 1 << 40, 50]) {
        let append = Append {
            deadline,
            ..step("a", position)
        };
        store.append(&append).await.unwrap();
        assert_eq!(
            other.runs_under_way("ann").await.unwrap()[0].deadline,
            deadline
        );
        refused!(
            other.claim("a", &Claimant::Closing(deadline), 0),
            Superseded
        );
        assert_eq!(other.overdue_runs(deadline, 9).await.unwrap(), []);
        assert_eq!(ids(other.overdue_runs(deadline + 1, 9).await), ["a"]);
    }
}

pub async fn an_export_imports_as_the_same_records(store: Fixture) {
    let source = archive::sample().await;
    let records = everything(&source).await;
    assert_eq!(records.len(), 6);

    assert_eq!(store.import(records.clone()).await.unwrap(), 6);
    assert_eq!(store.import(records.clone()).await.unwrap(), 0);
    assert_eq!(everything(&store).await, records);
    assert_eq!(store.listed("today").await, ["better"]);
    assert_eq!(store.prune(Millis::MAX).await.unwrap(), 0);
    store.append(&step("live", 2)).await.unwrap();
    assert_eq!(store.log("live").await.unwrap(), entries(0..3));
}

pub async fn totals_sum_up_each_slot(store: Fixture) {
    store.join("ada").await;
    for (id, score, won) in [("a", 70, true), ("b", 90, false)] {
        let run = Run {
            slot: "campaign".into(),
            ..run(id, "ada")
        };
        store.create_run(&run, &entries(0..1)).await.unwrap();
        store
            .append(&ending(
                id,
                Outcome {
                    won,
                    ..outcome(score, 300)
                },
            ))
            .await
            .unwrap();
    }
    store.start("under way", "ada").await;
    let mode = run("a", "ada").mode;
    let totals = Totals {
        mode,
        runs: 2,
        won: 1,
        best_score: 90,
        farthest_stage: 3,
    };
    assert_eq!(store.totals("ada").await.unwrap(), [totals]);
}
