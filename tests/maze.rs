//! `treadlight maze`, run as a user would run it.

mod folder;

use std::fs;
use std::io::Read;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use self::folder::Folder;

#[test]
fn with_no_options_it_prints_a_new_maze_each_time() {
    let folder = Folder::new();
    let text = folder.output("");
    assert!(text.starts_with(b"+--+--+"));
    assert_ne!(text, folder.output(""));
}

#[test]
fn the_format_follows_the_extension_and_matches_standard_output() {
    let folder = Folder::new();
    let formats: [(_, _, &[u8]); 5] = [
        ("m.txt", "text", b"+--"),
        ("m.json", "json", b"{\"version\":1,\"cells\":[[0.5,0.5],"),
        ("m.svg", "svg", b"<svg"),
        ("m.PNG", "png", b"\x89PNG"),
        ("m.pdf", "pdf", b"%PDF"),
    ];
    for (name, format, opening) in formats {
        assert!(
            folder
                .output(&format!("--size 4 --seed 3 -o {name}"))
                .is_empty()
        );
        assert!(folder.read(name).starts_with(opening), "{name}");
        assert_eq!(
            folder.read(name),
            folder.output(&format!("--size 4 --seed 3 --format {format}"))
        );
    }
}

#[test]
fn a_batch_is_in_order_of_seed_on_any_number_of_cores() {
    let folder = Folder::new();
    let arguments = "--size 6 --seed 10 --count 5000 --format stats";
    let lines = folder.lines(arguments);
    assert!(
        lines
            .iter()
            .map(|line| line["seed"].as_u64().unwrap())
            .eq(10..5010)
    );
    assert_eq!(
        lines[4321],
        folder.lines("--size 6 --seed 4331 --format stats")[0]
    );
    let alone = folder
        .command(arguments)
        .env("RAYON_NUM_THREADS", "1")
        .output()
        .unwrap();
    assert_eq!(alone.stdout, folder.output(arguments));
}

#[test]
fn a_batch_of_pictures_goes_to_numbered_files() {
    let folder = Folder::new();
    folder.output("--size 4 --seed 1 --count 10 -o a.b.svg");
    assert_eq!(
        folder.names(),
        (1..=10)
            .map(|number| format!("a.b-{number:02}.svg"))
            .collect::<Vec<_>>()
    );
    assert_eq!(
        folder.read("a.b-03.svg"),
        folder.output("--size 4 --seed 3 --format svg")
    );
}

#[test]
fn options_reach_the_maze() {
    let folder = Folder::new();
    let maze = &folder
        .lines("--size 7x4 --algorithm eller --goal opposite --loops 100% --seed 1 --format json")
        [0];
    assert_eq!((&maze["start"], &maze["goal"]), (&0.into(), &27.into()));
    assert!(maze["passages"].as_array().unwrap().len() > 27);
    let stats =
        &folder.lines("--shape hexagon --size 4 --difficulty hard --seed 1 --format stats")[0];
    assert_eq!(
        (&stats["cells"], &stats["difficulty"]),
        (&37.into(), &"hard".into())
    );
    folder.write("mask.txt", "\u{feff}## #\r\n##\r\n");
    assert_eq!(
        folder.lines("--mask mask.txt --format stats")[0]["cells"],
        6
    );
}

#[test]
fn doors_kinds_and_styles_reach_the_maze() {
    let folder = Folder::new();
    let json = |options: &str| {
        folder
            .lines(&format!("{options} --seed 1 --format json"))
            .remove(0)
    };
    let count = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(
        json("--size 7x4 --doors --goal opposite")["doors"].to_string(),
        "[[0,0.5],[7,3.5]]"
    );
    let placed = json("--size 7x5 --start-at 1,2 --goal-at centre");
    assert_eq!(
        (&placed["start"], &placed["goal"]),
        (&15.into(), &17.into())
    );
    assert_eq!(
        count(&json("--shape triangle --size 6 --rectangle")["cells"]),
        36
    );
    assert_eq!(count(&json("--size 3x2 --blocks")["blocks"]), 5);
    folder.write("mask.txt", "###\n#..\n");
    assert_eq!(count(&json("--mask mask.txt --hidden")["solution"]), 16);
    assert!(
        folder
            .output("--size 9 --weave 100 --seed 1")
            .contains(&b':')
    );

    let svg = folder
        .output("--wall-weight 30% --wall-color navy --corners square --transparent --format svg");
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(r##"stroke="#000080" stroke-width="0.3" stroke-linecap="butt""##));
    assert!(!svg.contains("<rect"));
}

#[test]
fn limits_on_output_are_checked_before_anything_is_carved() {
    // Carving this fails with a message of its own.
    let hopeless = "--size 20000x1 --algorithm aldous-broder --difficulty hard";
    let folder = Folder::new();
    for (options, cause) in [
        ("--cell-size 1000 -o o.png", "pixels is too large"),
        ("--cell-size 1 -o o.svg", "2 to 1000"),
        ("--blocks --cell-size 3 -o o.png", "even"),
        ("--wall-weight 0 -o o.pdf", "1 to 50"),
        ("--count 100001 -o o.svg", "100000 files"),
        ("--count 1001 -o o.pdf", "cells in all"),
        ("--per-page 3 -o o.pdf", "1, 2, 4, 6"),
    ] {
        let message = folder.refusal(&format!("{hopeless} {options}"));
        assert!(message.contains(cause), "{options}: {message}");
    }
    assert!(
        folder
            .refusal("--size 10000 --cell-size 11 -o o.png")
            .contains("pixels is too large")
    );
    assert!(folder.names().is_empty());
}

#[test]
fn data_describes_the_mazes_of_a_fitted_booklet() {
    let folder = Folder::new();
    let options =
        "--corridor 12..6 --shape square,rings,woven --count 4 --paper 6x9 --title Four --seed 3";
    let stats = folder.lines(&format!("{options} --format stats"));
    let corridors: Vec<_> = stats
        .iter()
        .map(|line| line["corridor_mm"].as_f64().unwrap())
        .collect();
    assert_eq!(corridors, [12.0, 9.52, 7.56, 6.0]);
    for (maze, stats) in folder
        .lines(&format!("{options} --format json"))
        .iter()
        .zip(&stats)
    {
        assert_eq!(maze["cells"].as_array().unwrap().len(), stats["cells"]);
    }
    let pdf = folder.output(&format!("{options} --format pdf"));
    assert_eq!(
        String::from_utf8_lossy(&pdf).matches("0 0 432 648").count(),
        4
    );
}

#[test]
fn shapes_take_turns_and_keep_their_seeds() {
    let folder = Folder::new();
    let mixed = folder.lines("--shape rings,hexagon --size 4 --count 3 --seed 5 --format json");
    for (maze, (shape, seed)) in mixed
        .iter()
        .zip([("rings", 5), ("hexagon", 6), ("rings", 7)])
    {
        assert_eq!(
            maze,
            &folder.lines(&format!(
                "--shape {shape} --size 4 --seed {seed} --format json"
            ))[0]
        );
    }
}

#[test]
fn an_address_gives_the_mazes_of_its_options_and_flags_change_it() {
    let folder = Folder::new();
    let address = |arguments: &str| {
        String::from_utf8(folder.output(&format!("{arguments} --format link"))).unwrap()
    };
    let rings = address("--seed 7 --shape rings --size 8");
    assert_eq!(
        rings,
        "/maze?v=2&seed=7&shape=rings&size=8&algorithm=backtracker&goal=farthest&loops=0\n"
    );
    assert_eq!(
        folder.output(&format!("--link http://localhost:8080{rings} --size 5")),
        folder.output("--seed 7 --shape rings --size 5")
    );
    assert_eq!(
        address("--seed 1 --age 6 --count 3 --title 미로"),
        "/maze/print?v=2&preset=worksheet&seed=1&age=6&count=3&title=%EB%AF%B8%EB%A1%9C&lang=ko\n"
    );
    assert!(address("--link /maze?seed=7").starts_with("/maze?v=1&seed=7&"));
    for (arguments, cause) in [
        (
            "--link /maze?seed=7 --age 5 --format link",
            "cannot hold --age",
        ),
        ("--link /mines?seed=7", "/maze/print"),
        ("--link /maze?loops=101", "--loops"),
        ("--link /maze/print?v=2&preset=names", "--names"),
    ] {
        assert!(folder.refusal(arguments).contains(cause), "{arguments}");
    }
}

#[test]
fn a_class_list_gives_a_sheet_for_each_child() {
    let folder = Folder::new();
    folder.write("class.csv", "No;Name;Group\n1;Mia;red\n2;김민준;blue\n");
    let pdf = folder.output("--names class.csv --solution --format pdf");
    assert_eq!(
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count(),
        2 + 1
    );
    folder.write("more.txt", "Name\nMia\nสมชาย\nሰላም\n");
    let output = folder
        .command("--names more.txt --format stats")
        .output()
        .unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{notes}");
    for note in [
        "read 3 names",
        "left out 1 row (1 “Name”)",
        "Row 4: “ሰላም”",
        "plain maze",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn a_teacher_gets_thirty_worksheets_with_answers() {
    let pdf = Folder::new().output("--count 30 --size 10 --per-page 2 --rising --solution --paper letter --title 미로 --format pdf");
    assert_eq!(
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count(),
        15 + 5
    );
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_file_alone() {
    let folder = Folder::new();
    folder.write("bad.txt", "##\n#?");
    let cases = [
        ("--size 0", "too small"),
        ("--size -3", "such as 30x20"),
        ("--size 20000", "the limit is 100000000"),
        ("--shape star", "hexagon"),
        ("--shape rings --algorithm eller", "rectangle"),
        ("--loops 101", "0 to 100"),
        ("--count 0", "--count"),
        ("--mask missing.txt", "missing.txt"),
        ("--mask bad.txt", "line 2, column 2"),
        ("--mask bad.txt --word a", "--word"),
        ("--word ሰ", "U+1230"),
        ("--age 2", "from 3"),
        ("--corridor 0", "from 1 to 50"),
        ("--corridor 8 --size 9", "--size"),
        ("--paper 6by9", "6x9"),
        ("--corridor 50 --per-page 6 --paper a5", "does not fit"),
        ("--per-page 5", "1, 2, 4, 6"),
        ("--count 10001", "10000 mazes"),
        ("--format svg --title a", "--title"),
        ("--format png --cell-size 1", "2 to 1000"),
        ("--weave 50 --shape rings", "square cells"),
        ("--hidden", "no picture"),
        ("--goal-at 20,0", "no cell 20,0"),
        ("--start-at left", "or centre"),
        ("--wall-colour mauve", "such as navy"),
        ("--wall-weight 51", "1 to 50"),
        ("--blocks --shape hexagon", "square cells"),
        ("--blocks --weave 9", "crossings"),
        ("--blocks --corners round", "--corners"),
        ("--transparent", "SVG and PNG"),
        ("--format text --wall-weight 20", "--wall-weight"),
        // This one fails only once the output is under way.
        (
            "--format json --size 20000x1 --algorithm aldous-broder --seed 1",
            "too long",
        ),
    ];
    for (arguments, cause) in cases {
        folder.write("kept.pdf", "precious");
        let message = folder.refusal(&format!("{arguments} -o kept.pdf"));
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!(folder.read("kept.pdf"), b"precious");
        assert_eq!(folder.names(), ["bad.txt", "kept.pdf"]);
    }
    assert!(folder.refusal("-o maze.jpg").contains(".jpg"));
    assert!(
        folder
            .refusal("-o nowhere/maze.svg")
            .contains("nowhere/maze.svg")
    );
    assert!(folder.refusal("--count 2 --format svg").contains("-o FILE"));
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    for format in ["json", "png"] {
        let folder = Folder::new();
        let mut command = folder.command(&format!("--size 400 --format {format}"));
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 8])
            .unwrap();
        let Output { status, stderr, .. } = child.wait_with_output().unwrap();
        assert!(
            status.success() && stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&stderr)
        );
    }
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let (file, link) = (
        folder.0.path().join("real.txt"),
        folder.0.path().join("link.txt"),
    );
    folder.write("real.txt", "old");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    folder.output("-o link.txt");
    assert!(link.is_symlink() && folder.read("real.txt").starts_with(b"+--"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn an_interrupted_command_leaves_only_the_old_file() {
    use std::os::unix::process::ExitStatusExt;

    for (signal, name) in [(2, "old.stats"), (15, "old.stats"), (2, "old.svg")] {
        let folder = Folder::new();
        folder.write(name, "precious");
        let arguments = format!("--size 50 --count 100000 -o {name}");
        let mut child = folder.command(&arguments).spawn().unwrap();
        while folder.names() == [name] && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        let kill = format!("kill -{signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(folder.names(), [name]);
        assert_eq!(folder.read(name), b"precious");
    }
}

#[test]
fn a_cover_is_written_with_its_book_or_not_at_all() {
    let (folder, book) = (Folder::new(), "--book --theme sea --pages 24 --paper 6x9");
    for (arguments, cause) in [
        ("--cover c.pdf -o b.pdf".into(), "--book"),
        (format!("{book} --cover ./b.pdf -o b.pdf"), "a file each"),
        (format!("{book} --cover c.png -o b.pdf"), ".pdf"),
        (format!("{book} --cover c.pdf -o nowhere/b.pdf"), "nowhere"),
        (format!("{book} --cover nowhere/c.pdf -o b.pdf"), "nowhere"),
    ] {
        let message = folder.refusal(&arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
        assert!(folder.names().is_empty());
    }
    folder.output(&format!("{book} --cover c.pdf -o b.pdf"));
    assert_eq!(folder.names(), ["b.pdf", "c.pdf"]);
    assert!(folder.read("c.pdf").starts_with(b"%PDF"));
}
