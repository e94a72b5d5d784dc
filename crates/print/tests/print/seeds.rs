//! Pins what seeds mean. People keep seeds in links and on paper, so a line of `seeds*.txt` may be
//! added but never changed.

use treadlight_maze::{Difficulty, Spec};
use treadlight_print::{Drawing, mask};

use super::written;
use crate::read_mask;

fn spec(options: &str) -> Spec {
    options
        .split_whitespace()
        .fold(Spec::new(), |spec, option| {
            match option.split_once('=').unwrap() {
                ("shape", value) => spec.shape(value.parse().unwrap()),
                ("size", value) => spec.size(value.parse::<treadlight_maze::Size>().unwrap()),
                ("algorithm", value) => spec.algorithm(value.parse().unwrap()),
                ("goal", value) => spec.goal(value.parse().unwrap()),
                ("loops", value) => spec.loops(value.parse().unwrap()),
                ("difficulty", value) => {
                    spec.pick(Some(value.parse::<Difficulty>().unwrap()), false)
                }
                ("doors", value) => spec.doors(value.parse().unwrap()),
                ("weave", value) => spec.weave(value.parse().unwrap()),
                ("hidden", value) => spec.hidden(value.parse().unwrap()),
                ("seed", value) => spec.seed(value.parse().unwrap()),
                ("word", value) => spec.mask(mask::from_word(&value.replace('_', " ")).unwrap()),
                ("mask", rows) => spec.mask(read_mask(rows.replace('/', "\n").as_bytes()).unwrap()),
                ("picture", "blots") => spec.mask(read_mask(include_bytes!("blots.png")).unwrap()),
                other => panic!("unknown option {other:?}"),
            }
        })
}

/// FNV-1a of the fields that version 1 of the JSON began with, so that others may join them.
fn fingerprint(spec: &Spec) -> String {
    let maze = spec.build().unwrap();
    let json: serde_json::Value =
        serde_json::from_slice(&written(|out| Drawing::new(&maze).json(out))).unwrap();
    let fields = ["cells", "passages", "start", "goal", "solution"]
        .map(|field| json[field].to_string())
        .join(" ");
    let hash = fields
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    format!("{hash:016x}")
}

#[test]
fn every_seed_still_gives_its_maze() {
    let changed: Vec<_> = [include_str!("seeds.txt"), include_str!("seeds-kinds.txt")]
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| {
            let (pinned, options) = line.split_once(' ').unwrap();
            let found = fingerprint(&spec(options));
            (found != pinned).then(|| format!("{found} {options}"))
        })
        .collect();
    assert!(
        changed.is_empty(),
        "these now give other mazes:\n{}",
        changed.join("\n")
    );
}
