//! Gathers what is asked for from an address, the flags and the files that they name.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use treadlight_pages::Language;
use treadlight_sheets::class_list::{self, Entry};
use treadlight_sheets::limits::Reach;
use treadlight_sheets::link::{self, Link, Page};
use treadlight_sheets::{Options, exercise};
use treadlight_words::Failure;

use super::flags::{explain, flag};
use super::{Args, outline};
use crate::input;
use crate::terminal::say;

const MAX_LIST_MEBIBYTES: u64 = class_list::MAX_KILOBYTES.div_ceil(1024) as u64;

/// Of the names that were read, and of the rows that were not.
const MAX_SHOWN: usize = 8;

pub struct Asked {
    pub options: Options,
    pub names: Option<Vec<Entry>>,
    /// Unless the title or the letters are to tell it.
    language: Option<Language>,
}

impl Asked {
    pub fn read(args: &Args) -> Result<Self> {
        let (link, language) = args
            .link
            .as_deref()
            .map(read_address)
            .transpose()?
            .unwrap_or_default();
        ensure!(
            !link.has_names || args.names.is_some(),
            "an address never holds its class list: add --names FILE"
        );
        let mut options = link.options;
        args.flags.apply(&mut options).map_err(explain)?;
        outline::read(args, &mut options)?;
        if let Some(text) = options
            .exercise
            .as_mut()
            .filter(|_| args.flags.has("exercise"))
        {
            *text = with_file_text(text)?;
        }
        let names = args.names.as_ref().map(|path| {
            read_names(path, args.name_column.as_deref())
                .with_context(|| format!("cannot use {} as a class list", path.display()))
        });
        Ok(Self {
            options,
            names: names.transpose()?,
            language: args.language.or(language),
        })
    }

    pub fn language(&self) -> Language {
        let options = &self.options;
        let exercise = options.exercise.iter().filter(|text| !text.is_ascii());
        let texts = [&options.title, &options.instruction, &options.word];
        let of_text = (texts.into_iter().flatten().chain(exercise).next())
            .map(|text| Language::of_title(text));
        let of_most_names = || {
            let languages = Vec::from_iter(
                (self.names.as_ref()?.iter()).map(|entry| Language::of_title(&entry.name)),
            );
            let alike = |own: &&Language| languages.iter().filter(|other| other == own).count();
            languages.iter().max_by_key(alike).copied()
        };
        (self.language.or(of_text).or_else(of_most_names)).unwrap_or_default()
    }

    /// The address that gives the same mazes. Notes about it go to standard error.
    pub fn address(&self) -> Result<String> {
        let link = Link {
            options: self.options.clone(),
            has_names: self.names.is_some(),
        };
        let read = |reach| Link::read(link.page(), &link.query(), reach).map_err(explain);
        let again = read(Reach::Command)?.options;
        let lost = self.options.given().find(|option| !again.has(option.name));
        if let Some(option) = lost {
            bail!("an address with v=1 cannot hold {}", flag(option.name));
        }
        let outline = |options: &Options| {
            (options.mask.clone().or(options.picture.clone())).map(|code| code.mask)
        };
        if outline(&again) != outline(&self.options) {
            say!(
                "note: the outline is too fine for an address, which holds a coarser one and so another maze"
            );
        }
        if let Err(error) = read(Reach::Page) {
            say!("note: only --link takes this address, as it is past the page's limits. {error}");
        }
        let language = self.language();
        Ok(
            match self.language.is_some()
                || (link.page() == Page::Print && language != Language::default())
            {
                true => format!("{}&lang={}", link.address(), language.code()),
                false => link.address(),
            },
        )
    }
}

fn read_address(address: &str) -> Result<(Link, Option<Language>)> {
    let (page, query) = link::split(address)
        .context("--link takes an address of /maze or /maze/print, such as /maze?v=2&seed=7")?;
    let link = Link::read(page, query, Reach::Command).map_err(explain);
    let language = link::fields(query)
        .text("lang")
        .and_then(Language::from_code);
    Ok((link.context("cannot use that address")?, language))
}

/// Puts a file's text in place of its name, for the exercises that take one.
fn with_file_text(exercise: &str) -> Result<String> {
    let takes_file = |kind: &str| exercise::KINDS.contains(&(&kind.to_ascii_lowercase(), ""));
    let Some((kind, path)) = exercise
        .split_once(':')
        .filter(|(kind, _)| takes_file(kind))
    else {
        return Ok(exercise.into());
    };
    let text = (input::read(Path::new(path), MAX_LIST_MEBIBYTES))
        .and_then(|bytes| exercise::file_text(&bytes).map_err(explain));
    let text = text.with_context(|| format!("cannot use {path} for an exercise"))?;
    let limit = exercise::MAX_CHARACTERS;
    ensure!(
        kind.len() + text.chars().count() < limit,
        "{path} is too long: the limit is {limit} characters"
    );
    Ok(format!("{}:{}", kind.to_ascii_lowercase(), text.trim_end()))
}

fn read_names(path: &Path, column: Option<&str>) -> Result<Vec<Entry>> {
    let bytes = input::read(path, MAX_LIST_MEBIBYTES)?;
    let list = class_list::read(&bytes, column, Reach::Command)
        .map_err(|error| explain(Failure::from(error)))?;
    say!(
        "note: read {}; left out {}",
        counted(&list.names, "name", |entry| entry.name.clone()),
        counted(&list.left_out, "row", |entry| format!(
            "{} “{}”",
            entry.row, entry.name
        )),
    );
    if !list.other_sheets.is_empty() {
        say!(
            "note: did not read {}; choose one as --name-column SHEET:",
            counted(&list.other_sheets, "other sheet", String::clone)
        );
    }
    Ok(list.names)
}

/// Such as "2 names (Mia, Leo)".
fn counted<T>(items: &[T], noun: &str, show: impl Fn(&T) -> String) -> String {
    let mut shown = Vec::from_iter(items.iter().take(MAX_SHOWN).map(show));
    shown.extend((items.len() > MAX_SHOWN).then(|| "…".into()));
    match items.len() {
        0 => format!("0 {noun}s"),
        1 => format!("1 {noun} ({})", shown[0]),
        count => format!("{count} {noun}s ({})", shown.join(", ")),
    }
}
