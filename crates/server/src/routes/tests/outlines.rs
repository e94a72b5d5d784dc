//! Readings of files, and the gallery.

use serde_json::{Value, json};
use treadlight_sheets::options::MaskCode;

use super::{Site, assert_refused};

async fn json_of(site: &Site, method: &str, route: &str, body: &str) -> Value {
    let path = format!("/api/maze/{route}");
    let (status, body) = site.send(method, &path, body.into()).await;
    assert_eq!(status, 200, "{route}");
    serde_json::from_slice(&body).unwrap()
}

#[tokio::test]
async fn text_of_crosses_and_dots_says_which_is_a_cell_and_can_be_inverted() {
    let site = Site::new().await;
    let found = json_of(&site, "POST", "readings", "..X\r\n.XX\r\n...\r\n").await;
    assert_eq!(found["cell_character"], ".");
    let rows = |field: &str| {
        let code = found["readings"][0][field].as_str().unwrap();
        code.parse::<MaskCode>().unwrap().mask.to_string()
    };
    assert_eq!(rows("mask"), "##.\n#..\n###\n");
    assert_eq!(rows("inverted"), ".#\n##\n");
}

#[tokio::test]
async fn formats_that_the_browser_decodes_are_left_to_it() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg'><circle r='9'/></svg>";
    let answer = Site::new().await.upload(svg).await;
    assert_refused(answer, 400, "maze_mask_character", "“<”");
}

#[tokio::test]
async fn a_links_outline_comes_at_one_square_a_cell() {
    let site = Site::new().await;
    let rows = json_of(&site, "GET", "outline?mask=5x3.60.u28JAA&size=5", "").await;
    assert_eq!(rows, json!(["#####", "#...#", "#####"]));
    assert_eq!(json_of(&site, "GET", "outline", "").await, json!([]));
}

#[tokio::test]
async fn the_gallery_is_searched_in_both_languages() {
    let site = Site::new().await;
    for words in ["Cats", "%EA%B3%A0%EC%96%91%EC%9D%B4"] {
        let found = json_of(&site, "GET", &format!("gallery?words={words}"), "").await;
        assert_eq!(found[0], "🐈");
    }
    let long = format!("/api/maze/gallery?words={}", "a".repeat(61));
    assert_refused(site.get(&long).await, 400, "maze_search_length", "60");
}
