//! `links-1.txt` was recorded with the second release, so none of its lines may change. Each has an
//! address, a hash of its mazes' JSON and, for `/maze`, its full spelling or `=` if it is that.

use sha2::{Digest, Sha256};
use treadlight_print::Drawing;
use treadlight_sheets::link::{self, Link, Page};
use treadlight_sheets::{Plan, class_list, limits::Reach};

use crate::{context, mazes, message};

const NAMES: &str = "Mia\nAlexander\n김민준\nCharlotte Anne\nZoë\nΕλένη\n";

fn outcome(address: &str) -> String {
    let (page, query) = link::split(address).unwrap();
    let link = Link::read(page, query, Reach::Page)
        .unwrap_or_else(|error| panic!("{address}: {}", message(error)));
    let names = (link.has_names).then(|| {
        class_list::read(NAMES.as_bytes(), None, Reach::Page)
            .unwrap()
            .names
    });
    let plan = Plan::new(link.options.clone(), names.as_deref(), context(Reach::Page));
    let plan = plan.unwrap_or_else(|error| panic!("{address}: {}", message(error)));
    let mut json = Vec::new();
    for maze in mazes(&plan) {
        Drawing::new(&maze)
            .style(link.options.style())
            .json(&mut json)
            .unwrap();
    }
    let hash = String::from_iter(
        Sha256::digest(json)[..8]
            .iter()
            .map(|byte| format!("{byte:02x}")),
    );
    // A hidden word is no longer spelt out, but its drawing is still stored under that spelling.
    let spelling = Link::from(plan.options().clone()).plain_query();
    match page {
        Page::Print => hash,
        Page::Maze if spelling == query => format!("{hash} ="),
        Page::Maze => format!("{hash} {spelling}"),
    }
}

fn assert_kept(path: &str) {
    let lines = include_str!("links-1.txt")
        .lines()
        .filter(|line| line.starts_with(path));
    let lines = Vec::from_iter(lines.map(|line| line.split_once(' ').unwrap()));
    let changed = Vec::from_iter(
        lines
            .iter()
            .filter(|(address, recorded)| outcome(address) != *recorded),
    );
    assert!(lines.len() > 50 && changed.is_empty(), "{changed:#?}");
}

#[test]
fn addresses_of_the_maze_page_keep_their_mazes() {
    assert_kept("/maze?");
}

#[test]
fn addresses_of_the_print_page_keep_their_mazes() {
    assert_kept("/maze/print?");
}
