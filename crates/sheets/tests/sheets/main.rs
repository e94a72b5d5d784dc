//! Options, links, class lists and plans, through the crate's public interface.

mod books;
mod class_lists;
mod contours;
mod exercises;
mod links;
mod pdf;
mod sets;
mod version1;
mod worksheets;

use std::{collections::HashMap, fs, sync::LazyLock};

use treadlight_maze::Maze;
use treadlight_print::Fonts;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Context, Error, Plan, class_list, limits::Reach};
use treadlight_words::{Failure, Words};

type Texts = LazyLock<HashMap<String, String>>;

fn texts(language: &str) -> HashMap<String, String> {
    let folder = format!("{}/../pages/locales/{language}", env!("CARGO_MANIFEST_DIR"));
    let read = |path| serde_json::from_slice::<HashMap<_, _>>(&fs::read(path).unwrap()).unwrap();
    let files = fs::read_dir(folder).unwrap();
    files.flat_map(|file| read(file.unwrap().path())).collect()
}

struct English;

impl Words for English {
    fn find(&self, key: &str) -> Option<&str> {
        static TEXTS: Texts = LazyLock::new(|| texts("en"));
        TEXTS.get(key).map(String::as_str)
    }
}

struct Korean;

impl Words for Korean {
    fn find(&self, key: &str) -> Option<&str> {
        static TEXTS: Texts = LazyLock::new(|| texts("ko"));
        TEXTS.get(key).map(String::as_str)
    }
}

fn context(reach: Reach) -> Context {
    Context::new(reach, English, Fonts::embedded(), 1)
}

/// The plan of a query of version 2, as the command makes it. Its seed is 1 unless it has one.
fn try_plan(query: &str, list: Option<&str>) -> Result<Plan, Error> {
    let link = Link::read(Page::Print, &format!("v=2&{query}"), Reach::Command)?;
    let names = list.map(|list| {
        class_list::read(list.as_bytes(), None, Reach::Command)
            .unwrap()
            .names
    });
    Plan::new(link.options, names.as_deref(), context(Reach::Command))
}

fn plan(query: &str) -> Plan {
    try_plan(query, None).unwrap_or_else(|error| panic!("{query}: {}", message(error)))
}

fn mazes(plan: &Plan) -> Vec<Maze> {
    plan.mazes(0..plan.count()).unwrap()
}

fn message(error: impl Into<Failure>) -> String {
    error.into().message(&English)
}
