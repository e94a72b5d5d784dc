//! The files of `web/`, served under an address that changes whenever any of them does.
//!
//! One version covers them all, so modules import each other by relative path and browsers may still
//! keep every file for good. Debug builds read the folder at start-up; others embed it.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::Read,
    sync::{LazyLock, OnceLock},
};

use flate2::{Compression, read::GzEncoder};
use rust_embed::EmbeddedFile;
use treadlight_game::ids;
use treadlight_print::Fonts;

use crate::language::Language;

const VERSION_LENGTH: usize = 10;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

pub struct Asset {
    pub data: Cow<'static, [u8]>,
    pub content_type: String,
    hash: [u8; 32],
    /// The modules that this one imports statically.
    imports: Vec<String>,
    gzipped: OnceLock<Vec<u8>>,
}

static ASSETS: LazyLock<BTreeMap<String, Asset>> = LazyLock::new(|| {
    let asset = |path: String, content_type: &str, hash, data: Cow<'static, [u8]>| {
        let (imports, data) = match str::from_utf8(&data) {
            // Comments and types would be a quarter of a first load.
            Ok(source) if path.ends_with(".js") => {
                let bare =
                    minifier::js::minify(source).unwrap_or_else(|why| panic!("{path}: {why}"));
                (imports(&path, source), bare.to_string().into_bytes().into())
            }
            _ => (Vec::new(), data),
        };
        let (content_type, gzipped) = (content_type.into(), OnceLock::new());
        (
            path,
            Asset {
                data,
                content_type,
                hash,
                imports,
                gzipped,
            },
        )
    };
    let mut assets = BTreeMap::from_iter(
        Files::iter()
            .filter(|path| !path.ends_with(".d.ts"))
            .filter_map(|path| {
                let EmbeddedFile { data, metadata } = Files::get(&path)?;
                Some(asset(
                    path.into(),
                    metadata.mimetype(),
                    metadata.sha256_hash(),
                    data,
                ))
            }),
    );
    if has_engine() {
        assets.extend(Language::all().map(|language| {
            let words = language.engine_words();
            let path = format!("engine/words/{}.json", language.code());
            asset(path, "application/json", ids::hash(&words), words.into())
        }));
        // Fonts come from packages of exact versions, so their sizes tell them apart well enough.
        assets.extend(Fonts::files().map(|(name, file)| {
            asset(
                format!("engine/fonts/{name}"),
                "font/ttf",
                ids::hash(file.len().to_le_bytes()),
                file,
            )
        }));
    }
    assets
});

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let contents = ASSETS
        .iter()
        .flat_map(|(path, asset)| path.bytes().chain(asset.hash));
    ids::base32(&ids::hash(Vec::from_iter(contents))[..VERSION_LENGTH])
});

/// Whether `scripts/engine` was run before this program was built.
pub fn has_engine() -> bool {
    Files::iter().any(|path| path == "engine/game_bg.wasm")
}

/// Printing code and fonts are large, so a browser fetches them when it first needs them.
pub(crate) fn is_fetched_late(path: &str) -> bool {
    path.starts_with("engine/print") || path.starts_with("engine/fonts/")
}

pub(crate) fn all() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    ASSETS.iter().map(|(path, asset)| (&**path, &*asset.data))
}

/// The address of a file, given its path inside `web/`.
pub fn url(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

/// Whether `icons.svg` has this symbol.
pub fn has_icon(name: &str) -> bool {
    let icons = str::from_utf8(&ASSETS["icons.svg"].data);
    icons.is_ok_and(|icons| icons.contains(&format!(" id=\"{name}\"")))
}

/// The scripts and all that they import, so that a page can fetch them in one round trip.
pub fn modules_of<'a>(scripts: &[&'a str]) -> Vec<&'a str> {
    let mut modules = scripts.to_vec();
    let mut visited = 0;
    while let Some(&module) = modules.get(visited) {
        for import in ASSETS.get(module).iter().flat_map(|asset| &asset.imports) {
            if !modules.contains(&import.as_str()) {
                modules.push(import);
            }
        }
        visited += 1;
    }
    modules
}

/// An import that this misses still loads, only later.
fn imports(path: &str, source: &str) -> Vec<String> {
    let statements = source.lines().filter(|line| {
        let reexport = line.starts_with("export {") || line.starts_with("export *");
        reexport || line.starts_with("import ") || line.starts_with("} from ")
    });
    let targets = statements.filter_map(|line| line.split(['"', '\'']).nth(1));
    let resolve = |target: &str| {
        let mut folders: Vec<&str> = path.split('/').collect();
        folders.pop();
        for step in target.split('/') {
            match step {
                "." => {}
                ".." => drop(folders.pop()),
                name => folders.push(name),
            }
        }
        folders.join("/")
    };
    targets.map(resolve).collect()
}

pub fn find(path: &str) -> Option<&'static Asset> {
    ASSETS.get(path)
}

impl Asset {
    pub fn gzipped(&self) -> &[u8] {
        self.gzipped.get_or_init(|| {
            let mut packed = Vec::new();
            let mut encoder = GzEncoder::new(&*self.data, Compression::best());
            encoder.read_to_end(&mut packed).expect("it is in memory");
            packed
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn static_imports_are_found_and_type_imports_are_not() {
        let source = "/** @import { A } from \"./a.js\" */\nimport { t } from \"../i18n.js\";\n\
                      import {\n  b,\n} from \"./b.js\";\nexport const c = \"./c.js\";";
        assert_eq!(
            imports("js/game/main.js", source),
            ["js/i18n.js", "js/game/b.js"]
        );
    }

    #[test]
    fn every_import_names_a_file() {
        for (path, asset) in ASSETS.iter() {
            for import in &asset.imports {
                assert!(ASSETS.contains_key(import), "{path} imports {import}");
            }
        }
    }
}
