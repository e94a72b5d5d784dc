//! The formats that `treadlight maze` writes.

use std::path::Path;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use treadlight_sheets::FileFormat::{self, Json, Pdf, Png, Stats, Svg, Text};

#[derive(Clone, Copy)]
pub enum Format {
    File(FileFormat),
    /// The address that gives the same mazes.
    Link,
}

impl Format {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let names = FileFormat::ALL
            .into_iter()
            .map(|(name, _)| name)
            .chain(["link"]);
        PossibleValuesParser::new(names).map(|given| {
            let file = FileFormat::ALL
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(&given));
            file.map_or(Self::Link, |&(_, format)| Self::File(format))
        })
    }

    pub fn of_file(path: Option<&Path>) -> Result<Self> {
        let extension = path
            .and_then(Path::extension)
            .unwrap_or_default()
            .to_string_lossy();
        Ok(Self::File(match extension.to_lowercase().as_str() {
            "" | "txt" | "text" => Text,
            "json" | "jsonl" | "ndjson" => Json,
            "stats" => Stats,
            "svg" => Svg,
            "png" => Png,
            "pdf" => Pdf,
            _ => bail!(
                "unknown extension .{extension}: use .txt, .json, .svg, .png or .pdf, or give --format"
            ),
        }))
    }
}
