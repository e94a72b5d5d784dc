//! The fields of version 1. Each page read only its own, and passed over any that did not apply.

use treadlight_words::query::Fields;

use crate::options::{DECIDED_BY_NAMES, DEFINITIONS, Options, Version};

const BOTH: &str = "seed shape algorithm loops rectangle hidden weave word mask solution";
const MAZE: &str = "size goal difficulty doors start_at goal_at wall_weight wall_colour corners transparent blocks";
const PRINT: &str =
    "count age corridor rising paper per_page title subtitle author without replace";
/// These came later and choose no mazes, so a book of version 1 can have them and keep its own.
const TRIMMINGS: [&str; 6] = [
    "instruction",
    "copyright",
    "blank_backs",
    "stock",
    "cover_design",
    "cover_colour",
];

pub(super) fn reads(version: Version, name: &str) -> bool {
    let own = match version {
        Version::Maze1 => MAZE,
        Version::Print1 if TRIMMINGS.contains(&name) => return true,
        Version::Print1 => PRINT,
        Version::Two => return true,
    };
    BOTH.split(' ')
        .chain(own.split(' '))
        .any(|known| known == name)
}

/// Whether a query with no version is of version 1: it has a seed, and nothing that came later.
pub(super) fn is_meant(fields: &Fields) -> bool {
    let is_later = |name: &str| {
        DEFINITIONS.iter().any(|option| option.name == name)
            && !reads(Version::Maze1, name)
            && (!reads(Version::Print1, name) || TRIMMINGS.contains(&name))
    };
    fields.text("seed").is_some()
        && !fields.names().any(is_later)
        && fields.text("difficulty") != Some("expert")
}

pub(super) fn without_conflicts(options: Options, has_names: bool) -> Options {
    if options.version == Version::Two {
        return options;
    }
    let (is_blocks, is_book) = (options.blocks, options.book);
    options.retain(|option| match option.name {
        "wall_weight" | "corners" => !is_blocks,
        _ if option.needs == Some("book") => is_book,
        name => !has_names || !DECIDED_BY_NAMES.contains(&name),
    })
}
