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
