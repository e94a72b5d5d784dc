//! The maze routes, called without a socket.

mod kinds;
mod outlines;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    body::{Body, Bytes, to_bytes},
    extract::ConnectInfo,
    http::Request,
};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tempfile::TempDir;
use treadlight_maze::{Mask, Shape, Spec};
use treadlight_print::{Drawing, mask::Reading};
use treadlight_sheets::{limits, options::MaskCode};

use crate::{app::App, routes, settings::Settings};

struct Site {
    router: TowerToHyperService<Router>,
    _folder: TempDir,
}

impl Site {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store = treadlight_store::open(folder.path().join("db").to_str().unwrap())
            .await
            .unwrap();
        let app = App::new(store, Settings::default()).await.unwrap();
        Self {
            router: TowerToHyperService::new(routes::router(Arc::new(app))),
            _folder: folder,
        }
    }

    async fn send(&self, method: &str, path: &str, body: Vec<u8>) -> (u16, Bytes) {
        let peer = ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 1)));
        let request = Request::builder().method(method).uri(path).extension(peer);
        let response = self
            .router
            .call(request.body(Body::from(body)).unwrap())
            .await
            .unwrap();
        (
            response.status().as_u16(),
            to_bytes(response.into_body(), usize::MAX).await.unwrap(),
        )
    }

    async fn get(&self, path: &str) -> (u16, Bytes) {
        self.send("GET", path, Vec::new()).await
    }

    async fn upload(&self, file: impl Into<Vec<u8>>) -> (u16, Bytes) {
        self.send("POST", "/api/maze/readings", file.into()).await
    }
}

#[track_caller]
fn assert_refused((status, body): (u16, Bytes), expected: u16, code: &str, says: &str) {
    let refusal: Value = serde_json::from_slice(&body).unwrap();
    assert_eq!(
        (status, refusal["code"].as_str()),
        (expected, Some(code)),
        "{refusal}"
    );
    let message = refusal["message"].as_str().unwrap();
    assert!(
        message.contains(says) && !message.contains('{'),
        "{message}"
    );
}

fn drawn(
    spec: Spec,
    draw: impl Fn(Drawing, &mut Vec<u8>) -> Result<(), treadlight_print::Error>,
) -> (u16, Bytes) {
    let mut file = Vec::new();
    draw(Drawing::new(&spec.build().unwrap()), &mut file).unwrap();
    (200, file.into())
}

/// The start of a PNG that claims this size.
fn png_header(width: u32, height: u32) -> Vec<u8> {
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    let header = [
        &b"IHDR"[..],
        &width.to_be_bytes(),
        &height.to_be_bytes(),
        &[8, 0, 0, 0, 0],
    ]
    .concat();
    for chunk in [header, b"IDAT".to_vec()] {
        let mut sum = flate2::Crc::new();
        sum.update(&chunk);
        file.extend(
            [
                &(chunk.len() as u32 - 4).to_be_bytes(),
                &chunk[..],
                &sum.sum().to_be_bytes(),
            ]
            .concat(),
        );
    }
    file
}

#[tokio::test]
async fn each_limit_and_bad_pairing_is_refused_with_its_reason() {
    let site = Site::new().await;
    let slab = MaskCode::from(Mask::from_fn(400, |_, _| true).unwrap());
    let cases = [
        ("size=2", "option_value", "from 3 to 200"),
        ("size=201", "option_value", "from 3 to 200"),
        ("size=20x201", "option_value", "“20x201”"),
        ("size=4.5", "option_value", "whole numbers"),
        ("loops=101", "option_value", "from 0 to 100"),
        ("seed=-1", "option_value", "18446744073709551615"),
        ("v=3", "maze_version", "“3”"),
        ("shape=star", "option_value", "square, rings"),
        ("shape=rings&size=5x6", "maze_uneven", "square"),
        (
            "shape=hexagon&algorithm=eller",
            "maze_needs_rectangle",
            "rows and columns",
        ),
        ("shape=rings&word=A", "maze_needs_squares", "square cells"),
        (
            "word=A&mask=5x3.60.u28JAA",
            "option_excludes",
            "cannot go with",
        ),
        (&format!("word={}", "a".repeat(41)), "option_value", "40"),
        ("word=%E1%88%B0&size=30", "maze_glyph", "ሰ"),
        ("mask=9x9.9x9.AAAA", "option_value", "cut short"),
        ("mask=4000.9.AAAA", "option_value", "damaged"),
        (&format!("mask={slab}"), "maze_cells", "150,000"),
        ("size=201&lang=ko", "option_value", "3부터 200까지"),
    ];
    for (query, code, says) in cases {
        assert_refused(
            site.get(&format!("/api/maze/sheet?{query}")).await,
            400,
            code,
            says,
        );
    }
}

#[tokio::test]
async fn every_shape_is_made_at_both_ends_of_the_stated_sizes() {
    let site = Site::new().await;
    for shape in Shape::ALL {
        for route in ["/maze", "/api/maze/distances", "/api/maze/carving"] {
            assert_eq!(
                site.get(&format!("{route}?shape={shape}&size=3")).await.0,
                200,
                "{route} {shape}"
            );
        }
        assert!(
            Spec::new()
                .shape(*shape)
                .size(limits::PAGE_SIDE as u32)
                .cell_count()
                .unwrap()
                <= limits::PAGE_CELLS
        );
    }
    assert_eq!(site.get("/api/maze/sheet?size=200").await.0, 200);
}

#[tokio::test]
async fn a_download_is_what_the_library_draws() {
    let file = Site::new()
        .await
        .get("/api/maze/file?shape=rings&size=5&seed=8&solution=true")
        .await;
    let spec = Spec::new().shape(Shape::Rings).size(5).seed(8);
    assert_eq!(
        file,
        drawn(spec, |drawing, file| drawing.solution(true).svg(file))
    );
}

#[tokio::test]
async fn an_uploaded_mask_gives_the_same_maze_through_its_link() {
    let site = Site::new().await;
    let text = "\u{feff}####  ##\r\n#..#  ##\r\n####\r\n";
    let uploaded: Value = serde_json::from_slice(&site.upload(text).await.1).unwrap();
    let code = uploaded["readings"][0]["mask"].as_str().unwrap();
    let spec = Spec::new()
        .mask(Reading::typed(text.as_bytes()).unwrap().mask().unwrap())
        .seed(4);
    for (size, spec) in [("", spec.clone()), ("24", spec.size(24))] {
        let file = site
            .get(&format!(
                "/api/maze/file?format=json&seed=4&size={size}&mask={code}"
            ))
            .await;
        assert_eq!(file, drawn(spec, |drawing, file| drawing.json(file)));
    }
}

#[tokio::test]
async fn uploads_are_bounded_and_checked() {
    let site = Site::new().await;
    assert_refused(
        site.upload(vec![b'#'; (limits::UPLOAD_MEGABYTES << 20) + 1])
            .await,
        413,
        "maze_upload",
        "12 MB",
    );
    assert_refused(
        site.upload(png_header(6000, 5000)).await,
        413,
        "maze_picture_size",
        "26,000,000",
    );
    assert_refused(
        site.upload(png_header(60, 50)).await,
        400,
        "maze_picture_damaged",
        "damaged",
    );
    assert_refused(
        site.upload(b"GIF89a\xff").await,
        400,
        "maze_mask_format",
        "PNG",
    );
    assert_refused(site.upload("").await, 400, "maze_mask_empty", "no cells");
    assert_refused(
        site.upload("##\n#?").await,
        400,
        "maze_mask_character",
        "Line 2, column 2",
    );
    assert_refused(
        site.upload("#".repeat(5000)).await,
        400,
        "maze_mask_side",
        "4096",
    );
}

#[tokio::test]
async fn booklets_are_bounded_and_checked() {
    let site = Site::new().await;
    let cases = [
        ("count=0", "option_value", "1 to 200"),
        ("count=201", "option_value", "1 to 200"),
        ("count=31&size=200", "print_too_large", "1,200,000"),
        ("per_page=3", "option_value", "1, 2, 4, 6"),
        ("paper=B9", "option_value", "6x9"),
        (&format!("title={}", "a".repeat(81)), "option_value", "80"),
    ];
    for (query, code, says) in cases {
        assert_refused(
            site.get(&format!("/api/maze/booklet?{query}")).await,
            400,
            code,
            says,
        );
    }
    let (status, file) = site
        .get("/api/maze/booklet?count=120&size=3&per_page=6&paper=letter")
        .await;
    assert!(status == 200 && file.starts_with(b"%PDF"));
}

#[tokio::test]
async fn the_print_routes_refuse_with_the_reason() {
    let site = Site::new().await;
    for (query, list, status, code, says) in [
        ("age=2", "", 400, "option_value", "from 3"),
        ("corridor=0", "", 400, "option_value", "1 to 50"),
        ("replace=0", "", 400, "option_value", "3,7"),
        ("show=1-13", "", 400, "print_pages", "12 pages"),
        (
            "preset=book&seed=1&pages=30",
            "",
            400,
            "print_pages_field",
            "show",
        ),
        ("v=1&pages=1-2", "", 400, "print_pages_field", "show"),
        ("preset=names", " \n", 400, "print_list_empty", "no names"),
        (
            "preset=names",
            &"Mia\n".repeat(201),
            400,
            "print_list_length",
            "200",
        ),
        (
            "preset=names",
            &"a".repeat(1_000_001),
            413,
            "print_list_size",
            "1000 KB",
        ),
    ] {
        let path = format!("/api/maze/worksheets/preview?{query}");
        assert_refused(
            site.send("POST", &path, list.into()).await,
            status,
            code,
            says,
        );
    }
}

#[tokio::test]
async fn what_a_link_says_stays_text_on_the_page() {
    let site = Site::new().await;
    for (field, expected) in [("word", 200), ("shape", 400)] {
        let (status, page) = site
            .get(&format!("/maze?{field}=%3C/script%3E%3Cxmp%3E"))
            .await;
        assert_eq!(status, expected);
        assert!(!String::from_utf8_lossy(&page).contains("<xmp>"));
    }
}
