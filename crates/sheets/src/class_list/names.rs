//! Chooses a table's column of names, and reads a child from each row that has one.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::entry::{ClassList, Entry};
use super::row::Row;
use super::table::{Field, Table, most};
use super::words::{self, Header};
use crate::error::quoted;

/// The most columns that make one name, or that stand in for it.
const MAX_JOINED: usize = 8;
/// No child's name fills so many cells, so lines that are this long hold several.
const RUNNING_CELLS: usize = 4;

/// Where the names are.
enum Choice {
    /// The cells of these columns make one name together.
    Joined(Vec<usize>),
    /// Each of these columns is a list of its own.
    Each(Vec<usize>),
    EveryCell,
}

struct Child {
    entry: Entry,
    /// The rest of their name, if the list has it.
    family: String,
}

/// Gives nothing if the column is unclear.
pub(super) fn read(table: &Table, wanted: &str) -> Option<ClassList> {
    let choice = match wanted {
        _ if table.fields.is_empty() => Choice::Each(Vec::new()),
        "" if is_running(table) => Choice::EveryCell,
        "" if table
            .fields
            .iter()
            .any(|field| kind(field) > Some(Header::Family)) =>
        {
            by_header(table)?
        }
        "" => by_content(table)?,
        _ => named(table, wanted)?,
    };
    let mut children = match choice {
        Choice::Joined(columns) => children(table, &columns, &other_names(table, &columns)),
        Choice::Each(columns) => columns
            .chunks(1)
            .flat_map(|it| children(table, it, &[]))
            .collect(),
        Choice::EveryCell => {
            let is_name = match is_all_numbers(table) {
                true => words::is_number,
                false => |cell: &str| words::has_letters(words::bare(cell)),
            };
            (table.body.iter())
                .flat_map(|row| every_cell(row, is_name))
                .collect()
        }
    };
    tell_apart(&mut children);
    let names = Vec::from_iter(children.into_iter().map(|child| child.entry));
    let mut read = Vec::from_iter(names.iter().map(|entry| entry.row));
    read.sort_unstable();
    let left_out = (table.top.iter().chain(table.body))
        .filter(|row| read.binary_search(&row.number).is_err())
        .map(|row| Entry {
            row: row.number,
            name: quoted(&Vec::from_iter(row.filled().take(3)).join(" ")),
        });
    Some(ClassList {
        left_out: left_out.collect(),
        names,
        ..ClassList::default()
    })
}

/// "Student" may head numbers.
fn kind(field: &Field) -> Option<Header> {
    let has_letters = || {
        most(&field.values, |cell| {
            words::has_letters(cell) && !cell.contains('@')
        })
    };
    field.kind.filter(|&kind| match kind {
        Header::Child => field.is_wordy,
        Header::Other => true,
        _ => has_letters(),
    })
}

/// Whether it is names between commas: one line, or long lines of uneven length.
fn is_running(table: &Table) -> bool {
    let widths = || table.body.iter().map(|row| row.cells.len());
    let is_uneven = widths().max() >= Some(RUNNING_CELLS) && widths().min() < widths().max();
    table.header.cells.len() < 2
        && table.fields.len() > 1
        && (table.body.len() == 1 || is_uneven)
        && (is_all_numbers(table)
            || table
                .fields
                .iter()
                .all(|field| field.is_wordy && field.is_varied))
}

fn named(table: &Table, wanted: &str) -> Option<Choice> {
    let find = |part: &str| {
        let mut columns = table.fields.iter().map(|field| field.column);
        let has_title = |&column: &usize| {
            let title = table.header.cell(column);
            let plain = |text: &str| {
                (
                    words::key(text),
                    text.replace(|it: char| !it.is_numeric(), ""),
                )
            };
            words::has_letters(part) && plain(title) == plain(part)
        };
        (columns.clone().find(has_title))
            .or_else(|| columns.find(|it| part.trim().parse() == Ok(it + 1)))
    };
    match wanted.splitn(MAX_JOINED, '+').map(find).collect() {
        Some(columns) => Some(Choice::Joined(columns)),
        None => wanted
            .eq_ignore_ascii_case("all")
            .then_some(Choice::EveryCell),
    }
}

fn by_header(table: &Table) -> Option<Choice> {
    let kinds = Vec::from_iter(table.fields.iter().map(|field| (field, kind(field))));
    let of_kind = |wanted| {
        kinds
            .iter()
            .filter(move |it| it.1 == Some(wanted))
            .map(|it| it.0)
    };
    let ranks = [
        Header::Given,
        Header::Name,
        Header::Child,
        Header::Preferred,
    ];
    let best = ranks
        .into_iter()
        .find(|&rank| of_kind(rank).next().is_some())?;
    let fields = Vec::from_iter(of_kind(best).take(MAX_JOINED));
    let (field, column) = (fields[0], fields[0].column);
    if fields.len() > 1 {
        // A long register is folded into halves, each with the same headers.
        let titles =
            |it: &Field| [it.column.wrapping_sub(1), it.column].map(|it| table.header.cell(it));
        let is_folded = fields.iter().all(|other| titles(other) == titles(field));
        return is_folded.then(|| Choice::Each(fields.iter().map(|it| it.column).collect()));
    }
    // A header that is merged over two columns does not say which is which.
    let is_under_it = |other: &Field| {
        other.column == column + 1
            && other.may_hold_names()
            && table.header.cell(other.column).is_empty()
    };
    if best != Header::Given && table.fields.iter().any(is_under_it) {
        return None;
    }
    let is_short = |name: &&str| name.chars().count() < 3;
    let is_east_asian = |field: &Field| most(&field.values, |cell| words::is_east_asian(cell));
    let family = of_kind(Header::Family).find(|family| {
        is_east_asian(family) && is_east_asian(field) && most(&field.values, is_short)
    });
    Some(Choice::Joined(
        family.iter().map(|it| it.column).chain([column]).collect(),
    ))
}

fn by_content(table: &Table) -> Option<Choice> {
    let only = |test: &dyn Fn(&Field) -> bool| {
        let mut found = table.fields.iter().filter(|field| test(field));
        found.next().filter(|_| found.next().is_none())
    };
    let field = only(&|_| true).or_else(|| only(&|field| field.may_hold_names()))?;
    Some(Choice::Joined(vec![field.column]))
}

/// The other columns that hold some of a child's name, the likeliest to be the family's first.
fn other_names<'a>(table: &'a Table, chosen: &[usize]) -> Vec<&'a Field<'a>> {
    let is_name = |field: &&Field| match kind(field) {
        Some(kind) => kind > Header::Other,
        None => {
            field.column.abs_diff(chosen[0]) == 1
                && field.may_hold_names()
                && table.header.cell(field.column).is_empty()
        }
    };
    let others = table
        .fields
        .iter()
        .filter(|field| !chosen.contains(&field.column));
    let mut others = Vec::from_iter(others.filter(is_name).take(MAX_JOINED));
    others.sort_by_key(|field| field.kind);
    others
}

fn children(table: &Table, columns: &[usize], others: &[&Field]) -> Vec<Child> {
    let joined = |row: &Row| {
        let parts = Vec::from_iter(columns.iter().map(|&it| words::bare(row.cell(it))));
        let gap = if parts.iter().all(|part| words::is_east_asian(part)) {
            ""
        } else {
            " "
        };
        words::in_spoken_order(parts.join(gap).trim())
    };
    let (title, are_names) = (
        joined(&table.header),
        most(table.body, |row| !words::is_data(&joined(row))),
    );
    let is_numbered =
        |row: &Row| row.first().starts_with(char::is_numeric) && words::key(row.first()).is_empty();
    let has_numbers = most(table.body, is_numbered);
    // Only some children have a preferred name, which then stands in for their usual one.
    let is_usual = |field: &Field| columns == [field.column] && field.kind > Some(Header::Family);
    let preferred = (others.iter())
        .find(|field| field.kind == Some(Header::Preferred) && table.fields.iter().any(is_usual));
    let takes_numbers = columns.len() == 1 && numbers_are_children(table, columns[0]);
    let child = |(index, row): (usize, &Row)| {
        let number = row.cell(columns[0]);
        // A total is set apart from the names.
        if takes_numbers && words::is_number(number) && !(are_names && row.follows_gap) {
            return Some(Child {
                entry: Entry {
                    row: row.number,
                    name: number.into(),
                },
                family: String::new(),
            });
        }
        let cell = |field: &&Field| {
            Some(words::bare(row.cell(field.column))).filter(|it| words::has_letters(it))
        };
        let family = others.iter().find_map(cell).unwrap_or_default();
        let own = preferred
            .and_then(cell)
            .map_or_else(|| joined(row), str::to_owned);
        // A child with one name may have it under Surname. A footer is set apart.
        let (name, family) = match words::has_letters(&own) {
            true => (own, family),
            false if row.follows_gap && row.cells.len() == 1 => return None,
            false => (words::in_spoken_order(family), ""),
        };
        let is_first = index == 0 && title.is_empty();
        let is_header = name == title
            || words::header(&name)
                .is_some_and(|(kind, is_sure)| kind > Header::Other && (is_sure || is_first));
        let is_enrolled = has_numbers && is_numbered(row);
        let is_remark = words::is_extra(&name)
            || words::is_extra(&format!("{name} {family}"))
            || words::is_comment(row.first())
            || name.starts_with('#')
            || !is_enrolled
                && (words::is_title(&name) || has_numbers && words::is_extra(row.first()))
            || row.cells.len() == 1 && are_names && words::is_data(&name);
        (words::has_letters(&name) && !is_header && !is_remark).then(|| Child {
            entry: Entry {
                row: row.number,
                name,
            },
            family: family.into(),
        })
    };
    table.body.iter().enumerate().filter_map(child).collect()
}

fn is_all_numbers(table: &Table) -> bool {
    table
        .body
        .iter()
        .flat_map(Row::filled)
        .all(words::is_number)
}

/// Whether a number on its own in this column is a child, as in a class that goes by numbers.
fn numbers_are_children(table: &Table, column: usize) -> bool {
    let cells = Vec::from_iter(table.body.iter().map(|row| row.cell(column)));
    // A table that is copied from a page may come with each cell on its own line.
    let takes_turns = cells.len() > 3
        && (cells.iter().enumerate()).all(|(index, it)| words::is_number(it) == (index % 2 == 0));
    // Where the names are numbered, it is a line that was left blank.
    let are_numbered = most(&cells, |it| {
        !words::is_number(it) && it.starts_with(char::is_numeric)
    });
    !takes_turns
        && (most(&cells, |it| words::is_number(it)) || table.fields.len() == 1 && !are_numbered)
}

fn every_cell(row: &Row, is_name: fn(&str) -> bool) -> impl Iterator<Item = Child> {
    let names = row.filled().filter(move |cell| is_name(cell));
    let names = names.map(|cell| match words::is_number(cell) {
        true => cell,
        false => words::bare(cell),
    });
    names.map(|name| Child {
        entry: Entry {
            row: row.number,
            name: words::in_spoken_order(name),
        },
        family: String::new(),
    })
}

/// Children with one name get their family's initial, or else its name, or else a number.
fn tell_apart(children: &mut [Child]) {
    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for child in children {
        namesakes
            .entry(child.entry.name.to_lowercase())
            .or_default()
            .push(child);
    }
    for group in namesakes.values_mut().filter(|group| group.len() > 1) {
        let whole = Vec::from_iter(group.iter().map(|child| {
            // The other column may hold the whole name.
            let words = child.family.split([' ', ',']);
            Vec::from_iter(words.filter(|it| !it.is_empty() && *it != child.entry.name)).join(" ")
        }));
        let initial = |family: &String| match family.starts_with(char::is_uppercase) {
            true => family.graphemes(true).take(1).collect(),
            false => family.clone(),
        };
        let are_distinct = |endings: &Vec<String>| {
            let mut sorted = endings.clone();
            sorted.sort_unstable();
            sorted.windows(2).all(|pair| pair[0] != pair[1])
        };
        let endings = [whole.iter().map(initial).collect(), whole]
            .into_iter()
            .find(are_distinct);
        for (index, child) in group.iter_mut().enumerate() {
            let ending =
                (endings.as_ref()).map_or_else(|| (index + 1).to_string(), |it| it[index].clone());
            child.entry.name = format!("{} {ending}", child.entry.name).trim_end().into();
        }
    }
}
