//! Finds a sheet's header, and what each of its columns holds.

use std::collections::{BTreeMap, HashSet};

use super::entry::Column;
use super::row::Row;
use super::words::{self, Header};
use crate::error::quoted;

/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 20;
/// Of those, how many may look like the rows beneath it.
const MAX_UNKNOWN_TITLES: usize = 2;
/// Of one sheet's columns.
const MAX_OFFERS: usize = 12;

pub(super) struct Table<'a> {
    /// The titles and the header.
    pub(super) top: &'a [Row],
    pub(super) body: &'a [Row],
    /// It has no cells if the sheet has no header.
    pub(super) header: Row,
    /// Those that hold something, from the left.
    pub(super) fields: Vec<Field<'a>>,
}

pub(super) struct Field<'a> {
    pub(super) column: usize,
    pub(super) kind: Option<Header>,
    pub(super) values: Vec<&'a str>,
    /// Whether most of its values could be names.
    pub(super) is_wordy: bool,
    /// A column of groups or roles repeats itself, as names seldom do.
    pub(super) is_varied: bool,
}

impl Field<'_> {
    pub(super) fn may_hold_names(&self) -> bool {
        self.is_wordy && self.is_varied && self.kind != Some(Header::Other)
    }
}

pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

impl<'a> Table<'a> {
    /// `wanted` is what was given as the column, which may be a header in words that are not known.
    pub(super) fn new(rows: &'a [Row], wanted: &str) -> Self {
        let titles = title_rows(rows);
        let found = known_header(rows, titles, wanted)
            .or_else(|| heads_data(rows, titles).then_some(titles));
        let mut header = found.map_or_else(Row::default, |index| rows[index].clone());
        let mut start = found.map_or(titles, |index| index + 1);
        // A header that is merged over two columns may have "Last" and "First" beneath it.
        if let Some(second) = rows
            .get(start)
            .filter(|row| found.is_some() && row.cells.len() > 1)
            && second.filled().all(|cell| words::header(cell).is_some())
        {
            let cells = header.cells.iter().chain(&second.cells).cloned();
            header.cells = BTreeMap::from_iter(cells).into_iter().collect();
            start += 1;
        }
        let (top, body) = rows.split_at(start);
        let mut columns = BTreeMap::<_, Vec<_>>::new();
        for (column, cell) in body.iter().flat_map(|row| &row.cells) {
            let values = columns.entry(*column).or_default();
            values.extend((!words::is_extra(cell)).then_some(cell.as_str()));
        }
        columns.retain(|_, values| !values.is_empty());
        let field = |(column, values): (usize, Vec<&'a str>)| Field {
            column,
            kind: words::header(header.cell(column)).map(|(kind, _)| kind),
            is_wordy: most(&values, |cell| words::is_like_a_name(cell)),
            is_varied: 2 * HashSet::<&&str>::from_iter(&values).len() > values.len(),
            values,
        };
        let fields = columns.into_iter().map(field).collect();
        Self {
            top,
            body,
            header,
            fields,
        }
    }

    pub(super) fn heads_names(&self) -> bool {
        self.fields
            .iter()
            .any(|field| field.kind > Some(Header::Other))
    }

    /// The columns that a teacher may choose from, and each two beside each other that may make a name.
    pub(super) fn offers(&self) -> Vec<Column> {
        let offer = |fields: &[&Field]| {
            let row = self.body.iter().find(|row| {
                fields
                    .iter()
                    .map(|it| row.cell(it.column))
                    .all(|it| !it.is_empty() && !words::is_extra(it))
            })?;
            let each = |text: &dyn Fn(usize) -> String| {
                Vec::from_iter(fields.iter().map(|it| text(it.column)))
            };
            let titles = each(&|column| quoted(self.header.cell(column)));
            Some(Column {
                value: each(&|column| (column + 1).to_string()).join("+"),
                number: fields[0].column + 1,
                sheet: None,
                header: titles
                    .iter()
                    .all(|it| !it.is_empty())
                    .then(|| titles.join(" + ")),
                example: each(&|column| quoted(row.cell(column))).join(" "),
            })
        };
        let is_likely = |field: &&Field| field.is_wordy || field.kind > Some(Header::Other);
        let mut singles = Vec::from_iter(self.fields.iter().filter(is_likely));
        if singles.is_empty() {
            singles.extend(&self.fields);
        }
        // The likeliest are kept, in their own order.
        singles.sort_by_key(|field| (field.kind <= Some(Header::Other), !field.may_hold_names()));
        singles.truncate(MAX_OFFERS);
        singles.sort_by_key(|field| field.column);
        let pairs = (singles.windows(2))
            .filter(|pair| {
                pair.iter()
                    .all(|it| it.may_hold_names() || it.kind > Some(Header::Other))
            })
            .flat_map(|pair| [offer(pair), offer(&[pair[1], pair[0]])]);
        singles
            .chunks(1)
            .map(offer)
            .chain(pairs)
            .flatten()
            .collect()
    }
}

/// The row that best names its columns, unlike "Teacher, Ms Lee" above it.
fn known_header(rows: &[Row], titles: usize, wanted: &str) -> Option<usize> {
    let is_wanted = |cell: &str| {
        words::has_letters(cell)
            && wanted
                .split('+')
                .any(|it| it.trim().to_lowercase() == cell.to_lowercase())
    };
    let rank = |index: usize| {
        // A role such as "Student" stands in row after row.
        let is_repeated = |(column, cell): &(usize, String)| {
            let mut beside = [index.wrapping_sub(1), index + 1]
                .into_iter()
                .filter_map(|it| rows.get(it));
            beside.any(|row| row.cell(*column) == cell)
        };
        let cells = rows[index].cells.iter().filter(|cell| !is_repeated(cell));
        let known = Vec::from_iter(cells.filter_map(|(_, cell)| match is_wanted(cell) {
            true => Some((Header::Name, true)),
            false => words::header(cell),
        }));
        let best = known.iter().max()?;
        let names_them = best.0 > Header::Other;
        let (row, width) = (&rows[index], rows[index].cells.len());
        let is_sure = names_them && best.1
            || known.len() > 1 && !words::is_data(row.first().trim_start_matches(['#', '№']));
        // Several rows like it above it are children, among whom a header was sorted.
        let above = rows[titles.min(index)..index].iter();
        let is_on_top = above.filter(|row| row.cells.len() >= width).count() <= MAX_UNKNOWN_TITLES;
        (is_sure && is_on_top).then_some((names_them, width.min(2), known.len()))
    };
    let ranked =
        (0..rows.len().min(MAX_TITLE_ROWS + 1)).filter_map(|index| Some((rank(index)?, index)));
    let (rank, index) = ranked.rev().max_by_key(|&(rank, _)| rank)?;
    // Under the children, "Total" and "Class" are no header.
    (rank.0 || index + 1 < rows.len() && index <= titles).then_some(index)
}

/// A header in unknown words shows by standing over numbers, dates or addresses, and having none.
fn heads_data(rows: &[Row], index: usize) -> bool {
    let Some((first, rest)) = rows[index..].split_first() else {
        return false;
    };
    let is_of_data =
        |&&(column, _): &&(usize, String)| most(rest, |row| words::is_data(row.cell(column)));
    let mut titles = first.cells.iter().filter(is_of_data).peekable();
    titles.peek().is_some()
        && first.cells.len() > 1
        && titles.all(|(_, cell)| words::may_be_header(cell))
}

/// How many rows stand above the table.
fn title_rows(rows: &[Row]) -> usize {
    let is_title = |&index: &usize| {
        let (row, rest) = (&rows[index], &rows[index + 1..]);
        // Among names, a number on its own is another child's.
        let has_names = rest
            .iter()
            .any(|it| words::has_letters(words::bare(it.first())));
        let is_numbered = |row: &Row| {
            let is_child = has_names && row.cells.len() == 1 && words::is_number(row.first());
            words::bare(row.first()) != row.first() && !is_child
        };
        let is_narrower = |by: usize| most(rest, |other| other.cells.len() >= row.cells.len() + by);
        let is_label = words::is_title(row.first()) || words::is_extra(row.first());
        match row.cells.len() {
            1 => {
                is_label
                    || words::is_comment(row.first())
                    || !is_numbered(row) && (most(rest, is_numbered) || is_narrower(2))
                    || rest[0].follows_gap && is_narrower(1)
            }
            _ => row.first().ends_with(':') || is_label && (rest[0].follows_gap || is_narrower(1)),
        }
    };
    (0..rows.len().saturating_sub(1).min(MAX_TITLE_ROWS))
        .take_while(is_title)
        .count()
}
