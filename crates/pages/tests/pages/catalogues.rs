//! Every language says everything, and the code asks for nothing that is not there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// The part that holds each key, and its text.
type Catalogue = BTreeMap<String, (String, String)>;

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let expand = |path: PathBuf| match path.is_dir() {
        true => files_under(&path),
        false => vec![path],
    };
    entries(folder).into_iter().flat_map(expand).collect()
}

fn catalogue(folder: &Path) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for file in entries(folder) {
        let part = file.file_stem().unwrap().to_string_lossy().into_owned();
        let texts: BTreeMap<String, String> = serde_json::from_slice(&fs::read(&file).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        for (key, text) in texts {
            let earlier = catalogue.insert(key.clone(), (part.clone(), text));
            assert_eq!(earlier, None, "{key} is also in {}", file.display());
        }
    }
    catalogue
}

/// What must be alike in every language. Not every language has a singular.
fn outline(catalogue: &Catalogue) -> BTreeSet<(&str, &str, BTreeSet<&str>)> {
    let singular = |key: &str| {
        let plural = key.strip_suffix(".one");
        plural.is_some_and(|plural| catalogue.contains_key(plural))
    };
    let shared = catalogue.iter().filter(|(key, _)| !singular(key));
    shared
        .map(|(key, (part, text))| {
            let pieces = text.split('{').skip(1);
            let names = pieces.filter_map(|piece| Some(piece.split_once('}')?.0));
            (part.as_str(), key.as_str(), names.collect())
        })
        .collect()
}

/// The literal keys passed to `function`. Their dot tells them from what a namesake is passed.
fn literals<'a>(source: &'a str, function: &str) -> Vec<&'a str> {
    let calls = source.match_indices(function).filter(|&(at, _)| {
        function.starts_with('.') || !source[..at].ends_with(|it: char| it.is_alphanumeric())
    });
    let arguments = calls.map(|(at, _)| source[at + function.len()..].trim_start());
    let quoted = arguments.filter_map(|rest| rest.strip_prefix('"')?.split('"').next());
    quoted.filter(|it| it.contains('.')).collect()
}

fn failure_keys(source: &str) -> impl Iterator<Item = String> {
    source.split("Failure::new(").skip(1).filter_map(|call| {
        let code = call.split_once(')')?.0.split('"').nth(1)?;
        Some(format!("error.{code}"))
    })
}

#[test]
fn every_language_has_every_key_with_the_same_placeholders() {
    let english = catalogue(Path::new("locales/en"));
    for folder in entries("locales") {
        let other = catalogue(&folder);
        let (expected, found) = (outline(&english), outline(&other));
        let odd: Vec<_> = expected.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "{}: {odd:#?}", folder.display());
    }
}

#[test]
fn every_key_that_the_code_names_exists() {
    let english = catalogue(Path::new("locales/en"));
    let mut used = BTreeSet::new();
    for (folder, functions) in [
        ("src", &[".text(", ".format("][..]),
        ("web/js", &["t("]),
        ("../game/src", &[]),
        ("../sheets/src", &[".text(", "Message::new(", "Pattern("]),
        ("../requests/src", &[]),
        ("../server/src", &[]),
    ] {
        let before = used.len();
        for file in files_under(Path::new(folder)) {
            let source = fs::read_to_string(file).unwrap();
            let keys = functions.iter().flat_map(|it| literals(&source, it));
            used.extend(keys.map(String::from).chain(failure_keys(&source)));
        }
        assert!(used.len() > before, "no keys were found in {folder}");
    }
    used.retain(|key| !english.contains_key(key));
    assert!(used.is_empty(), "not in the catalogue: {used:#?}");
}

#[test]
fn korean_has_one_word_for_each_thing() {
    let korean = catalogue(Path::new("locales/ko"));
    for (stray, usual) in [
        ("되돌리기", "실행 취소"),
        ("순위 없는", "순위 미반영"),
        ("순위 제외", "순위 미반영"),
        ("시간 제한", "시간제한"),
        ("새로고침", "새로 고침"),
        ("여행", "여정"),
    ] {
        for (key, (_, text)) in &korean {
            assert!(!text.contains(stray), "{key}: write {usual} for {stray}");
        }
    }
}

#[test]
fn every_shape_and_option_has_its_words() {
    let hints = treadlight_mines::Shape::fixed().map(|shape| shape.name());
    let hints = hints.flat_map(|name| {
        [
            format!("shape.{name}"),
            format!("help.shape.{name}"),
            format!("game.lesson.{name}.text"),
        ]
    });
    let mazes = treadlight_maze::Shape::ALL.iter();
    let mut keys: Vec<_> = hints
        .chain(mazes.map(|shape| format!("maze.shape.{shape}")))
        .chain(
            (treadlight_sheets::options::DEFINITIONS.iter())
                .map(|it| format!("option.{}", it.name)),
        )
        .collect();
    let english = catalogue(Path::new("locales/en"));
    keys.retain(|key| !english.contains_key(key));
    assert!(keys.is_empty(), "not in the catalogue: {keys:#?}");
}
