use std::collections::HashSet;

use serde_json::json;
use treadlight_store::{Append, Outcome};

use crate::support::*;

#[tokio::test]
async fn home_stays_open_while_the_store_fails_and_other_pages_offer_a_retry() {
    let site = Site::new().await;
    let visitor = site.player().await;
    let other_program = rusqlite::Connection::open(site.database()).unwrap();
    other_program
        .execute_batch("ALTER TABLE cookies RENAME TO mislaid")
        .unwrap();

    assert_eq!(site.get("/", Some(&visitor)).await.status, 200);
    let profile = site.get("/me", Some(&visitor)).await;
    assert!(profile.status >= 500, "{}", profile.status);
    assert!(profile.text.contains("Try again</a>"), "{}", profile.text);
    assert!(!profile.text.contains("no such table"));
}

#[tokio::test]
async fn only_a_board_known_to_be_fair_promises_that_no_guess_is_needed() {
    let site = Site::new().await;
    let own = treadlight_mines::Board::parse("....\n....\n....\n...*\n....").unwrap();
    for (query, is_fair) in [
        (
            "board=stage&stage=9&layout=fair&clock=on&seed=1".into(),
            true,
        ),
        (
            "board=stage&stage=9&layout=scatter&clock=on&seed=1".into(),
            false,
        ),
        (format!("board=own&code={}&clock=on", own.to_code()), false),
    ] {
        for path in ["/embed/mines", "/mines/practice/play"] {
            let page = site.get(&format!("{path}?v=1&{query}"), None).await.text;
            // What follows the content is the texts for scripts, the tutorial's among them.
            let shown = page.split_once("</main>").unwrap().0.to_lowercase();
            let promises = shown.contains("logic alone") || shown.contains("never have to guess");
            assert_eq!(promises, is_fair, "{path}?{query}");
        }
    }
}

#[tokio::test]
async fn a_table_shows_each_runs_time_and_marks_one_that_no_person_played() {
    let site = Site::new().await;
    let board = format!("{0}\n{0}", ".".repeat(30));
    for pause in [3, 2_500] {
        let (visitor, began) = (site.player().await, now() - 100_000);
        let id = site
            .plant(&visitor, "campaign", first_stage(&board), began)
            .await;
        let act = |at, action| {
            json!({ "act": { "at": began + at * pause, "action": action } }).to_string()
        };
        let steps = (1..25).map(|x| act(x, json!({ "step": [x, 0] })));
        let ending = Append {
            run: id,
            epoch: 0,
            position: 1,
            entries: steps.chain([act(25, json!("give_up"))]).collect(),
            checkpoints: Vec::new(),
            deadline: began,
            outcome: Some(Outcome {
                score: 0,
                grade: None,
                stage: 1,
                won: false,
                finished_at: began + 25 * pause,
                time: None,
                periods: vec!["all".into()],
            }),
        };
        site.store.append(&ending).await.unwrap();
    }
    let table = site.get("/api/leaderboards/campaign", None).await.json;
    let rows = [0, 1].map(|row| {
        json!([
            table["entries"][row]["time_ms"],
            table["entries"][row]["too_fast"]
        ])
    });
    assert_eq!(rows, [json!([75, true]), json!([62_500, false])]);
    let page = site.get("/leaderboards", None).await.text;
    assert!(page.contains(">1:02<") && page.matches("data-too-fast").count() == 1);

    // These runs were stored with no time, as older releases did. Now they have theirs.
    let run = table["entries"][1]["run"].as_str().unwrap();
    let kept = eventually(async || site.store.run(run).await.unwrap()?.outcome?.time).await;
    assert_eq!(kept.played_ms, 62_500);
}

#[tokio::test]
async fn a_past_day_s_table_leads_to_that_day_s_board() {
    let site = Site::new().await;
    let path = "/leaderboards?table=daily&date=2024-02-29";
    let page = site.get(path, None).await.text;
    assert!(page.contains(r#"href="/mines/daily/past?date=2024-02-29""#));
}

#[tokio::test]
async fn under_a_base_path_every_address_on_every_page_stays_inside_it() {
    let site = Site::with(|settings| settings.base_path = "/games".into()).await;
    let (visitor, mut client) = site.playing(FIELD).await;
    site.cross(&mut client).await;
    client.give_up().await;
    let room = site
        .post(
            "/api/rooms",
            &visitor,
            json!({ "game": "maze", "link": "" }),
        )
        .await;
    let lobby = format!("/games/r/{}", room.json["code"].as_str().unwrap());

    let (mut waiting, mut seen) = (
        vec!["/games/".to_owned(), "/games/nowhere".into(), lobby],
        HashSet::new(),
    );
    while let Some(page) = waiting.pop() {
        let html = site.get(&page, Some(&visitor)).await.text;
        let values = [" href=\"", " src=\"", " action=\""]
            .into_iter()
            .flat_map(|name| html.split(name).skip(1));
        let paths = values.filter_map(|value| value.split(['"', '?', '#']).next());
        for path in paths.filter(|path| path.starts_with('/')) {
            assert!(
                path.starts_with("/games/") && !path.starts_with("/games/games"),
                "{path} on {page}"
            );
            if !path.contains('.') && seen.insert(path.to_owned()) {
                waiting.push(path.into());
            }
        }
    }
    assert!(
        seen.iter().any(|path| path.contains("/replays/")),
        "{seen:?}"
    );
}

#[tokio::test]
async fn no_two_schemas_of_the_api_share_a_name() {
    let api = Site::new().await.get("/api/openapi.json", None).await.json;
    let described = &api["components"]["schemas"];
    let mut schemas = Vec::new();
    for schema in treadlight_requests::all().filter_map(|route| route.schema) {
        schema(&mut schemas);
    }
    for (name, schema) in schemas {
        assert_eq!(described[&name], json!(schema), "{name}");
    }
    assert!(described["Entry"]["properties"]["rank"].is_object());
}
