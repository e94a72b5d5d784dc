//! People keep seeds in links and on paper, so a line of `pinned.txt` may be added but never changed.

use treadlight_maze::Mask;
use treadlight_print::mask::{self, gallery};

use super::{best, input};

const PINNED: &str = include_str!("pinned.txt");

/// FNV-1a of all that decides its maze.
fn fingerprint(mask: &Mask) -> String {
    let text = format!("{}\n{mask}", mask.default_size());
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn every_outline_is_still_the_same() {
    let changed = |line: &str| {
        let (pinned, source) = line.split_once(' ').unwrap();
        let found = fingerprint(&match source.split_once('=').unwrap() {
            ("word", word) => mask::from_word(word).unwrap(),
            ("outline", name) => gallery::find(name).unwrap().mask().unwrap(),
            ("picture", name) => best(&input(name)),
            other => panic!("unknown source {other:?}"),
        });
        (found != pinned).then(|| format!("{found} {source}"))
    };
    let changed: Vec<_> = PINNED.lines().filter_map(changed).collect();
    assert!(
        changed.is_empty(),
        "these now give other mazes:\n{}",
        changed.join("\n")
    );
}

#[test]
fn the_whole_gallery_is_pinned() {
    for outline in gallery::all() {
        let ending = format!(" outline={}", outline.name());
        assert!(
            PINNED.lines().any(|line| line.ends_with(&ending)),
            "{ending}"
        );
    }
}
