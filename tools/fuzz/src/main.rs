//! Every fuzz target, in one binary. `scripts/fuzz` links it with libFuzzer, and names a target in `FUZZ_TARGET`.

#![cfg_attr(fuzzing, no_main)]

mod actions;
mod boards;
mod carve;
mod class_lists;
mod drafts;
mod exports;
// A link to the tests' file, which `cargo package` follows where it would not follow a `#[path]`.
mod game;
mod links;
mod masks;
mod messages;
mod nicknames;
mod pictures;
mod repeats;
mod svg;

use std::{env, sync::LazyLock};

/// Each has a folder of its name under `seeds/`.
static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match &*env::var("FUZZ_TARGET").unwrap_or_default() {
        "actions" => actions::run,
        "boards" => boards::run,
        "class_lists" => class_lists::run,
        "drafts" => drafts::run,
        "exports" => exports::run,
        "links" => links::run,
        "masks" => masks::run,
        "messages" => messages::run,
        "nicknames" => nicknames::run,
        "pictures" => pictures::run,
        "svg" => svg::run,
        other => panic!("there is no fuzz target {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

/// Without libFuzzer, runs the target once on each file named.
#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let mut files = env::args_os().skip(1);
    files.try_for_each(|file| std::fs::read(file).map(|bytes| TARGET(&bytes)))
}
