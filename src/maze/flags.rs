//! A flag for each option of the table, and refusals that call options by their flags.

use std::{collections::HashMap, path::PathBuf};

use anyhow::anyhow;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use treadlight_pages::Language;
use treadlight_sheets::limits::Reach;
use treadlight_sheets::options::{DEFINITIONS, Definition, Format, Group};
use treadlight_sheets::{Error, Options};
use treadlight_words::{Failure, Words};

/// A range that goes further than this is no help in the help.
const MOST_SHOWN: u64 = 1000;

/// The options that were given as flags.
pub struct Flags(ArgMatches);

impl Flags {
    /// Sets all but those that name files.
    pub fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        for option in DEFINITIONS {
            let text = match option.format {
                Format::File => None,
                Format::Flag => self.0.get_flag(option.name).then(|| "true".into()),
                _ => (self.0.get_many::<String>(option.name))
                    .map(|all| Vec::from_iter(all.cloned()).join(",")),
            };
            text.map_or(Ok(()), |text| options.set(option, &text, Reach::Command))?;
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.value_source(name) == Some(clap::parser::ValueSource::CommandLine)
    }

    pub fn file(&self, name: &str) -> Option<&PathBuf> {
        self.0.get_one(name)
    }
}

impl clap::FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

impl clap::Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(DEFINITIONS.iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

pub fn flag(name: &str) -> String {
    format!("--{}", long(name))
}

fn long(name: &str) -> String {
    name.replace('_', "-")
}

pub const fn heading(group: Group) -> &'static str {
    match group {
        Group::Maze => "The maze",
        Group::Outline => "Outlines",
        Group::Walls => "Walls",
        Group::Reader => "Worksheets",
        Group::Output => "Output",
        Group::Pages => "Booklets (PDF)",
        Group::Book => "Books",
    }
}

fn argument(option: &'static Definition) -> Arg {
    let mut help = option.help.to_owned();
    if let Format::Whole(least, most @ ..=MOST_SHOWN) = option.format {
        help += &format!(", from {least} to {most}");
    }
    if let Some(default) = option.default {
        help += &format!(" [default: {default}]");
    }
    let argument = Arg::new(option.name)
        .long(long(option.name))
        .visible_aliases(option.alias.map(long))
        .help(help)
        .help_heading(heading(option.group))
        .conflicts_with_all(option.excludes);
    let valued = argument.clone().value_name(option.placeholder);
    let choice = |all: Vec<&'static str>| {
        (valued.clone().ignore_case(true)).value_parser(PossibleValuesParser::new(all))
    };
    match option.format {
        Format::Flag => argument.action(ArgAction::SetTrue),
        Format::File => valued.value_parser(value_parser!(PathBuf)),
        Format::Choice(all) => choice(all()),
        Format::Choices(all) => choice(all()).value_delimiter(',').action(ArgAction::Append),
        _ => valued.value_parser(move |text: &str| {
            match Options::default().set(option, text, Reach::Command) {
                Ok(()) => Ok(text.to_owned()),
                Err(_) => Err(option.advice(Reach::Command).text(&Language::default())),
            }
        }),
    }
}

/// English, in which each option's label is its flag.
pub struct FlagWords(HashMap<String, String>);

impl FlagWords {
    pub fn new() -> Self {
        let names = DEFINITIONS.iter().map(|option| option.name);
        let names = names.chain(["names", "name_column", "cover"]);
        Self(
            names
                .map(|name| (format!("option.{name}"), flag(name)))
                .collect(),
        )
    }
}

impl Words for FlagWords {
    fn find(&self, key: &str) -> Option<&str> {
        (self.0.get(key).map(String::as_str)).or_else(|| Language::default().find(key))
    }
}

pub fn explain(error: impl Into<Error>) -> anyhow::Error {
    match error.into() {
        Error::Library(error) => error.into(),
        other => anyhow!(Failure::from(other).message(&FlagWords::new())),
    }
}
