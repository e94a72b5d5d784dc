//! Shared by this crate's unit tests.

use std::{env, fs, path::Path};

use proptest::test_runner::{Config, RngSeed};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Fails unless the file under web/js holds `text`. With `REGENERATE=1` it writes the file instead.
pub fn assert_generated(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("web/js")
        .join(file);
    let text = format!(
        "// Generated from Rust by `REGENERATE=1 cargo test -p treadlight-server`.\n\n{text}"
    );
    if env::var_os("REGENERATE").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let fresh = fs::read_to_string(&path).unwrap().lines().eq(text.lines());
    assert!(fresh, "{file} is stale; run this test with REGENERATE=1");
}

/// The TypeScript declarations of the types named.
macro_rules! declarations {
    ($($name:ty),* $(,)?) => {{
        let config = ts_rs::Config::new().with_large_int("number");
        [$(format!(
            "{}export {}\n",
            <$name as ts_rs::TS>::docs().unwrap_or_default(),
            <$name as ts_rs::TS>::decl(&config),
        )),*].join("\n")
    }};
}
pub(crate) use declarations;
