//! The files of `web/`, served under an address that changes whenever any of them does.
//!
//! One version covers them all, so modules import each other by relative path and browsers may still
//! keep every file for good. Debug builds read the folder at start-up; others embed it.

use std::{
    collections::BTreeMap,
    io::Read,
    sync::{LazyLock, OnceLock},
};

use axum::{
    extract::Path,
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use rust_embed::EmbeddedFile;

use crate::{failure::Failure, secrets};

const VERSION_LENGTH: usize = 10;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

struct Asset {
    file: EmbeddedFile,
    /// The modules that this one imports statically.
    imports: Vec<String>,
    gzipped: OnceLock<Vec<u8>>,
}

static ASSETS: LazyLock<BTreeMap<String, Asset>> = LazyLock::new(|| {
    let served = Files::iter().filter(|path| !path.ends_with(".d.ts"));
    served
        .filter_map(|path| {
            let file = Files::get(&path)?;
            let asset = Asset {
                imports: imports(&path, str::from_utf8(&file.data).unwrap_or_default()),
                gzipped: OnceLock::new(),
                file,
            };
            Some((path.into_owned(), asset))
        })
        .collect()
});

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut contents = Vec::new();
    for (path, asset) in ASSETS.iter() {
        contents.extend(path.bytes().chain(asset.file.metadata.sha256_hash()));
    }
    secrets::spell(&secrets::hash(contents)[..VERSION_LENGTH])
});

/// The address of a file, given its path inside `web/`.
pub fn url(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

/// Whether `icons.svg` has this symbol.
pub fn has_icon(name: &str) -> bool {
    let icons = str::from_utf8(&ASSETS["icons.svg"].file.data);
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

fn gzip(data: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(data, Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory cannot fail");
    packed
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING);
    let accepted = accepted.and_then(|it| it.to_str().ok()).unwrap_or_default();
    accepted.split(',').any(|choice| {
        let (name, weight) = choice.split_once('=').unwrap_or((choice, "1"));
        name.trim().starts_with("gzip") && weight.trim().parse() != Ok(0.0)
    })
}

/// `GET /assets/{version}/{*path}`
pub async fn serve(
    Path((version, path)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let asset = ASSETS.get(&path).ok_or_else(Failure::not_found)?;
    // A page from before an upgrade asks for the old version, which must not be kept as such.
    let caching = if version == *VERSION {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    let head = [
        (header::CONTENT_TYPE, asset.file.metadata.mimetype()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let data: &'static [u8] = &asset.file.data;
    if !accepts_gzip(&headers) {
        return Ok((head, data).into_response());
    }
    let packed = asset.gzipped.get_or_init(|| gzip(data)).as_slice();
    let encoding = [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))];
    Ok((head, encoding, packed).into_response())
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
