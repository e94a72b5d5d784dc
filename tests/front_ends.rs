//! The command, the server and the engine make the same files from the same options.

use std::{collections::BTreeMap, fs, process::Command};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{RngSeed, TestRunner};
use treadlight_bots::Server;
use treadlight_engine::Mazes;
use treadlight_print::Fonts;

const PROGRAM: &str = env!("CARGO_BIN_EXE_treadlight");
const NAMES: &str = "Mia\n김민준\n";

/// Sets of flags, with one choice from each list.
fn flags() -> impl Strategy<Value = Vec<&'static str>> {
    let mazes = vec![
        "--size 7",
        "--size 9x5 --shape hexagon --difficulty hard",
        "--size 4 --shape rings --doors --goal-at centre",
        "--size 8 --weave 60 --algorithm kruskal",
        "--size 6 --shape square,triangle --loops 40 --count 3",
        "--word Al",
        "--word 한 --size 40 --hidden",
        "--outline cat,rocket --corridor 9 --count 2",
        "--age 5 --count 3 --replace 2",
        "--age 4..7 --count 4",
        "--corridor 14..9 --count 3 --doors",
        "--book --count 3 --age 6 --author Zoë",
        "--book --theme sea --pages 24 --blank-backs --instruction Swim!",
        "--names names.txt",
        "--exercise add:20",
    ];
    let extras = vec![
        "--paper letter",
        "--title A&B=🎃",
        "--per-page 2",
        "--solution",
        "--wall-weight 20",
        "--corners square",
        "--without seed,name",
    ];
    let languages = vec!["--language en", "--language ko"];
    (select(mazes), subsequence(extras, 0..4), select(languages)).prop_map(
        |(maze, extras, language)| {
            let suits = |extra: &&str| !(maze.contains("exercise") && extra.contains("per-page"));
            let all = [maze, language]
                .into_iter()
                .chain(extras.into_iter().filter(suits));
            all.flat_map(str::split_whitespace).collect()
        },
    )
}

fn engine(language: &str) -> Mazes {
    let folder = format!(
        "{}/crates/pages/locales/{language}",
        env!("CARGO_MANIFEST_DIR")
    );
    let read = |path| {
        serde_json::from_slice::<BTreeMap<String, String>>(&fs::read(path).unwrap()).unwrap()
    };
    let files = fs::read_dir(folder).unwrap();
    let words = BTreeMap::from_iter(files.flat_map(|file| read(file.unwrap().path())));
    Mazes::new(&serde_json::to_string(&words).unwrap())
}

/// As the worker does it, with each font added only when it is asked for.
fn ask(engine: &mut Mazes, path: &str, query: &str) -> Vec<u8> {
    loop {
        let outcome = engine.answer(path, query.into(), NAMES.into()).unwrap();
        let Some(font) = outcome.missing_font else {
            return outcome.bytes.unwrap();
        };
        let (_, file) = Fonts::files().find(|(name, _)| *name == font).unwrap();
        assert!(engine.add_font(&font, file.into()));
    }
}

#[test]
fn the_same_options_give_the_same_files_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("names.txt"), NAMES).unwrap();
    let database = folder.path().join("treadlight.db");
    let server = Server::treadlight(Command::new(PROGRAM), database.to_str().unwrap()).unwrap();
    let command = |flags: &[&str], format: &str| {
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(&folder)
            .args(["maze", "--format", format]);
        let output = command.args(flags).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    };
    let config = ProptestConfig {
        cases: 32,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&(flags(), any::<u64>()), |(flags, seed)| {
        let seed = seed.to_string();
        let flags = [&flags[..], &["--seed", &seed]].concat();
        let address = String::from_utf8(command(&flags, "link")).unwrap();
        let (page, query) = address.trim().split_once('?').unwrap();
        let mut engine = engine(query.rsplit_once("lang=").unwrap().1);
        let url = |path: &str, query: &str| format!("http://{}{path}?{query}", server.address);

        let (pdf, path) = (command(&flags, "pdf"), "/api/maze/worksheets/pdf");
        let names = ["--names", "names.txt"]
            .into_iter()
            .filter(|_| flags.contains(&"--names"));
        let linked = Vec::from_iter(["--link", &address].into_iter().chain(names));
        prop_assert!(command(&linked, "pdf") == pdf, "--link");
        let mut served = ureq::post(url(path, query)).send(NAMES).unwrap();
        prop_assert!(
            served.body_mut().read_to_vec().unwrap() == pdf,
            "the server"
        );
        prop_assert!(ask(&mut engine, path, query) == pdf, "the engine");

        if flags.contains(&"--book") {
            command(&[&flags[..], &["--cover", "cover.pdf"]].concat(), "pdf");
            let cover = fs::read(folder.path().join("cover.pdf")).unwrap();
            let path = "/api/maze/worksheets/cover";
            let mut served = ureq::get(url(path, query)).call().unwrap();
            prop_assert!(
                served.body_mut().read_to_vec().unwrap() == cover,
                "the server's cover"
            );
            prop_assert!(ask(&mut engine, path, query) == cover, "the engine's cover");
        }

        for format in ["svg", "pdf"].into_iter().filter(|_| page == "/maze") {
            let (file, path) = (command(&linked, format), "/api/maze/file");
            let query = format!("{query}&format={format}");
            let mut served = ureq::get(url(path, &query)).call().unwrap();
            prop_assert!(
                served.body_mut().read_to_vec().unwrap() == file,
                "the server's {}",
                format
            );
            prop_assert!(
                ask(&mut engine, path, &query) == file,
                "the engine's {}",
                format
            );
        }
        Ok(())
    });
    outcome.unwrap();
}
