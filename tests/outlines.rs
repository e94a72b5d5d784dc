//! Pictures, masks, emoji and the gallery on the command line.

use std::process::{Command, Output};

const INPUTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/crates/print/tests/pictures/inputs"
);

/// Its output if it succeeds, and what it said on standard error.
fn run(arguments: &str) -> (Option<String>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_treadlight"));
    command
        .current_dir(INPUTS)
        .args(arguments.split_whitespace());
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(matches!(status.code(), Some(0..=2)), "{stderr}");
    (status.success().then_some(stdout), stderr)
}

/// The maze's cell count, and the notes about it.
fn cells(options: &str) -> (u64, String) {
    let (stats, notes) = run(&format!("maze --seed 1 --format stats {options}"));
    let stats: serde_json::Value = serde_json::from_str(&stats.expect(&notes)).unwrap();
    (stats["cells"].as_u64().unwrap(), notes)
}

#[test]
fn every_picture_of_the_fish_gives_the_fish_without_a_note() {
    // Its body and tail cover 267 of 26 by 14 units, which is 1,420 cells at 60 across.
    for options in [
        "--picture light-on-black.png",
        "--picture line-drawing.png",
        "--picture two-tone-transparent.png",
        "--picture fish.svg",
        "--picture fish.webp",
        "--mask fish.svg",
        "--mask fish.webp",
        "--mask light-on-black.png",
        "--mask light-on-black.png --invert",
    ] {
        let (count, notes) = cells(options);
        assert!(
            (1300..1550).contains(&count) && notes.is_empty(),
            "{options}: {count} {notes}"
        );
    }
    assert!(cells("--picture line-drawing.png --reading 2").0 < 500);
    assert!(cells("--picture line-drawing.png --invert").0 > 1600);
    assert!(cells("--mask light-on-black.png --reading 2").0 > 1600);
}

#[test]
fn a_mask_of_dots_and_crosses_says_which_is_a_cell() {
    let (count, note) = cells("--mask dots-and-x.txt");
    assert_eq!(count, 22);
    assert!(note.contains("took . for a cell"), "{note}");
    assert!(
        cells("--mask dots-and-x.txt --invert")
            .1
            .contains("took X for a cell")
    );
}

#[test]
fn the_gallery_is_listed_searched_and_used() {
    assert!(run("outlines").0.unwrap().lines().count() >= 100);
    for query in ["christmas tree", "크리스마스트리"] {
        assert!(
            run(&format!("outlines {query}"))
                .0
                .unwrap()
                .starts_with("christmas-tree ")
        );
    }
    let tree = run("maze --seed 1 --word 🎄").0.unwrap();
    assert_eq!(
        run("maze --seed 1 --outline christmas-tree").0.unwrap(),
        tree
    );
}

#[test]
fn mistakes_are_explained() {
    for (arguments, advice) in [
        ("maze --invert", "--picture"),
        ("maze --invert --word a", "--invert"),
        ("maze --picture fish.svg --mask fish.svg", "--mask"),
        ("maze --picture fish.svg --outline cat", "--outline"),
        ("maze --mask fish.svg --reading 3", "no reading 3"),
        ("maze --picture fish.svg --reading 4", "no reading 4"),
        ("maze --picture dots-and-x.txt", "use --mask"),
        ("maze --picture missing.png", "missing.png"),
        ("maze --outline dino", "t-rex"),
        ("maze --outline zzz", "treadlight outlines"),
        ("outlines zzz", "--word"),
    ] {
        let (output, error) = run(arguments);
        assert!(
            output.is_none() && error.contains(advice),
            "{arguments}: {error}"
        );
    }
}
