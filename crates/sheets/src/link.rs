//! The addresses of `/maze` and `/maze/print`, whose fields are the options.

mod secret;
mod version1;

use treadlight_maze::Shape;
use treadlight_words::query::{Allowed, Fields};
use treadlight_words::{Cause, Failure};

use crate::error::quoted;
use crate::limits::Reach;
use crate::options::{DEFINITIONS, Definition, Format, Group, Kind, Options, Version};

/// The page that an address is of. Version 2 means the same on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Maze,
    Print,
}

impl Page {
    pub const fn path(self) -> &'static str {
        match self {
            Self::Maze => "/maze",
            Self::Print => "/maze/print",
        }
    }
}

/// The print page's ways in. Its `preset` says whether it is a book, and whether a class list goes with it.
pub const PRESETS: [&str; 4] = ["worksheet", "names", "exercise", "book"];
/// Holds a hidden word or outline, which its link must not give away.
const SECRET: &str = "secret";
/// Each field that is no option, and what it holds.
pub const OTHER_FIELDS: [(&str, &str); 3] = [
    (
        "v",
        "The version of this format, 1 or 2; with a seed and no version, it is 1",
    ),
    (
        "preset",
        "worksheet, exercise, book, or names if a class list is sent",
    ),
    (SECRET, "A hidden word or outline, as a link holds it"),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub options: Options,
    /// A class list goes with it, but is never in it.
    pub has_names: bool,
}

/// A query's fields, for those that are no part of a link.
pub fn fields(query: &str) -> Fields<'_> {
    Fields::new(query, |name, given, allowed| {
        let choices = match allowed {
            Allowed::Between(least, most) => format!("{least}–{most}"),
            Allowed::OneOf(words) => words.join(", "),
        };
        (Failure::new(Cause::Invalid, "query_choice").with("name", name))
            .with("value", quoted(given))
            .with("choices", choices)
    })
}

/// The page and the query of an address, with or without its host, or of a bare query.
pub fn split(address: &str) -> Option<(Page, &str)> {
    let address = address.trim().split('#').next().unwrap_or_default();
    let (path, query) = match address.split_once('?') {
        Some((path, query)) if !path.contains('=') => (path, query),
        _ if address.contains('=') => ("", address),
        _ => (address, ""),
    };
    let path = path.trim_end_matches("index.html").trim_end_matches('/');
    let is_of = |page: &Page| format!("/{path}").ends_with(page.path());
    let page = match path {
        "" if query.is_empty() => return None,
        "" if fields(query).text("preset").is_some() => Page::Print,
        "" => Page::Maze,
        _ => [Page::Maze, Page::Print].into_iter().find(is_of)?,
    };
    Some((page, query))
}

impl Link {
    pub fn read(page: Page, query: &str, reach: Reach) -> Result<Self, Failure> {
        let fields = fields(query);
        let first = match page {
            Page::Maze => Version::Maze1,
            Page::Print => Version::Print1,
        };
        let version = match fields.text("v") {
            Some("1") => first,
            None if version1::is_meant(&fields) => first,
            Some("2") | None => Version::Two,
            Some(other) => {
                return Err(
                    Failure::new(Cause::Invalid, "maze_version").with("value", quoted(other))
                );
            }
        };
        let preset = match version {
            Version::Maze1 => None,
            _ => fields.one_of("preset", &PRESETS.map(|name| (name, name)))?,
        };
        let secret = fields.text(SECRET).map(secret::reveal).transpose()?;
        let mut options = Options {
            version,
            ..Options::default()
        };
        for option in DEFINITIONS
            .iter()
            .filter(|option| version1::reads(version, option.name))
        {
            let revealed = secret
                .as_ref()
                .and_then(|secret| secret.strip_prefix(option.name)?.strip_prefix('='));
            if let Some(text) = given(&fields, option).or(revealed) {
                options.set(option, text, reach)?;
            }
        }
        options.book |= preset == Some("book");
        options.doors |= page == Page::Print && fields.text("v") != Some("2");
        let has_names = preset == Some("names");
        Ok(Self {
            options: version1::without_conflicts(options, has_names),
            has_names,
        })
    }

    /// Like [`read`](Self::read) for `/maze`, with what is to be made of its maze. Those options
    /// are beside a link, so its version does not decide which count.
    pub fn read_with_output(query: &str, reach: Reach) -> Result<Options, Failure> {
        let (mut options, fields) = (Self::read(Page::Maze, query, reach)?.options, fields(query));
        for option in DEFINITIONS.iter().filter(|it| it.group >= Group::Output) {
            if let Some(text) = given(&fields, option) {
                options.set(option, text, reach)?;
            }
        }
        Ok(options)
    }

    /// The page that has all its options.
    pub fn page(&self) -> Page {
        let options = &self.options;
        let has_several_words = (options.exercise.as_ref())
            .is_some_and(|it| it.starts_with("spell:") && it.contains(['\n', ',', ';', '\t']));
        // The maze page shows neither answers nor another maze than the first.
        let is_set = options.solution
            || !options.replace.is_empty()
            || self.has_names
            || has_several_words
            || options.count.is_some_and(|count| count > 1);
        match options.version {
            Version::Maze1 => Page::Maze,
            Version::Two if !is_set && options.given().all(|it| it.group < Group::Pages) => {
                Page::Maze
            }
            _ => Page::Print,
        }
    }

    pub fn address(&self) -> String {
        format!("{}?{}", self.page().path(), self.query())
    }

    /// Its one full spelling.
    pub fn query(&self) -> String {
        self.write(self.options.hidden)
    }

    /// Likewise, but a hidden word is spelt out.
    pub fn plain_query(&self) -> String {
        self.write(false)
    }

    /// What a browser stores the drawing under. A change of wall style keeps it, unless the walls
    /// take room from a maze that is fitted to its page, or take away a picture's contour.
    pub fn storage_key(&self) -> String {
        let options = &self.options;
        let is_picture = options.version == Version::Two
            && options.has_outline()
            && options.mask.is_none()
            && !(options.word.as_ref()).is_some_and(|word| word.contains(char::is_alphabetic))
            && !options.hidden;
        let is_fitted = options.given().any(|it| it.group == Group::Reader)
            || (is_picture && !options.allows_contour());
        let matters = |it: &Definition| {
            it.group != Group::Walls || (is_fitted && matches!(it.name, "wall_weight" | "blocks"))
        };
        Self::from(self.options.clone().retain(matters)).plain_query()
    }

    fn write(&self, is_secret: bool) -> String {
        let is_maze = self.page() == Page::Maze;
        let options = if is_maze {
            spelled_out(&self.options)
        } else {
            self.options.clone()
        };
        let mut query = format!(
            "v={}",
            if options.version == Version::Two {
                2
            } else {
                1
            }
        );
        match (self.has_names, options.book) {
            _ if is_maze => {}
            (true, _) => query += "&preset=names",
            (_, true) => query += "&preset=book",
            _ if options.exercise.is_some() => query += "&preset=exercise",
            _ => query += "&preset=worksheet",
        }
        for option in DEFINITIONS {
            let is_said = is_maze && matches!(option.name, "algorithm" | "loops");
            let is_preset = option.name == "book" && !self.has_names;
            let Some(value) = options
                .get(option.name)
                .filter(|_| !is_preset && (is_said || options.has(option.name)))
            else {
                continue;
            };
            let encoded = String::from_iter(form_urlencoded::byte_serialize(value.as_bytes()));
            query += &match option.format {
                _ if is_secret && matches!(option.name, "word" | "outline") => {
                    format!(
                        "&{SECRET}={}",
                        secret::conceal(&format!("{}={value}", option.name))
                    )
                }
                Format::Text(_) => format!("&{}={encoded}", option.name),
                _ => format!(
                    "&{}={}",
                    option.name,
                    encoded.replace("%2C", ",").replace("%3A", ":")
                ),
            };
        }
        query
    }
}

fn given<'a>(fields: &'a Fields, option: &Definition) -> Option<&'a str> {
    (fields.text(option.name)).or_else(|| fields.text(option.alias?))
}

impl From<Options> for Link {
    fn from(options: Options) -> Self {
        Self {
            options,
            has_names: false,
        }
    }
}

/// The address of one maze says its main options even if they were left out, so that it has one spelling.
fn spelled_out(options: &Options) -> Options {
    let mut options = options.clone();
    if options.exercise.is_some() {
        return options;
    }
    options.algorithm.get_or_insert_default();
    options.loops.get_or_insert_default();
    if options.given().any(|option| option.group == Group::Reader) {
        return options;
    }
    options.goal.get_or_insert_default();
    if options.shape.is_empty() {
        options.shape.push(Kind::Shape(Shape::default()));
    }
    if let [Kind::Shape(shape)] = options.shape[..]
        && !options.has_outline()
    {
        let sized_like = if options.rectangle {
            Shape::Square
        } else {
            shape
        };
        options.size.get_or_insert(sized_like.default_size().into());
    }
    options
}
