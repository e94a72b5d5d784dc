//! What the text of one cell is likely to be. The words are in `words.txt`.

use std::{collections::HashMap, sync::LazyLock};

/// What a header says of its column. The later in this list, the better for a child's maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Header {
    /// Something other than the child's name.
    Other,
    Family,
    /// The child, by name or by number.
    Child,
    Name,
    Given,
    Preferred,
}

const HEADERS: [(&str, Header); 6] = [
    ("other", Header::Other),
    ("family", Header::Family),
    ("child", Header::Child),
    ("name", Header::Name),
    ("given", Header::Given),
    ("preferred", Header::Preferred),
];

/// For each meaning and each [`key`], whether the word is sure to be nobody's name.
static WORDS: LazyLock<HashMap<&str, HashMap<String, bool>>> = LazyLock::new(|| {
    let mut words = HashMap::<_, HashMap<_, _>>::new();
    let lines = include_str!("words.txt").lines();
    for (meaning, list) in
        lines.filter_map(|line| line.split_once(':').filter(|_| !line.starts_with('#')))
    {
        let listed = list
            .split(',')
            .map(|word| (key(word), !word.ends_with('?')));
        words.entry(meaning).or_default().extend(listed);
    }
    words
});

fn means(meaning: &str, key: &str) -> Option<bool> {
    WORDS[meaning].get(key).copied()
}

/// Its letters, in lower case.
pub(super) fn key(text: &str) -> String {
    let lower = text.chars().flat_map(char::to_lowercase);
    lower.filter(|it| it.is_alphabetic()).collect()
}

/// The keys of its words. A capital begins one, as in `studentName`.
fn keys(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for character in text.chars() {
        spaced.extend((last.is_lowercase() && character.is_uppercase()).then_some(' '));
        spaced.push(character);
        last = character;
    }
    let words = spaced.split(|it: char| it.is_ascii() && !it.is_alphabetic() || it == '’');
    words.map(key).filter(|key| !key.is_empty()).collect()
}

/// Without a remark, as in "Name (English)".
fn before_bracket(cell: &str) -> &str {
    cell.split(['(', '（', '[']).next().unwrap_or(cell)
}

/// What it would say as a header, and whether it is sure to be one.
pub(super) fn header(cell: &str) -> Option<(Header, bool)> {
    let find = |key: &str| {
        (HEADERS.iter()).find_map(|&(meaning, header)| Some((header, means(meaning, key)?)))
    };
    if cell.contains('@') {
        return None;
    } else if let Some(found) = find(&key(cell)).or_else(|| find(&key(before_bracket(cell)))) {
        return Some(found);
    }
    // As in "Pupil's first name", "Nom et prénom" or "Student ID".
    let mut words = keys(before_bracket(cell));
    words.retain(|word| means("filler", word).is_none());
    let is_sure = words.len() > 1 || words.iter().any(|word| find(word).is_some_and(|it| it.1));
    let is_child = |word: &String| matches!(find(word), Some((Header::Child, _)));
    if !words.iter().all(is_child) {
        words.retain(|word| !is_child(word));
    }
    if let Some((header, _)) = find(&words.concat()) {
        return Some((header, is_sure));
    }
    let parts: Vec<_> = words.iter().map(|word| find(word)).collect::<Option<_>>()?;
    let header = parts.iter().map(|part| part.0).min()?;
    Some((
        if header == Header::Other {
            header
        } else {
            Header::Name
        },
        parts.iter().any(|part| part.1),
    ))
}

/// Whether it is what an export or a teacher puts in a row of its own, such as "Points Possible".
pub(super) fn is_extra(cell: &str) -> bool {
    let label = cell.split(':').next().unwrap_or(cell);
    cell.ends_with(':') || means("extra", &key(label)).is_some()
}

/// Whether it reads as a title, such as "Class 3" or "3학년 2반".
pub(super) fn is_title(cell: &str) -> bool {
    let (cell, lower) = (before_bracket(cell), key(before_bracket(cell)));
    let found = Vec::from_iter(keys(cell).iter().filter_map(|word| means("title", word)));
    // A Korean class is called after a flower or an animal.
    let is_class = |word: &str| word.ends_with('반') && word.chars().count() > 3;
    found.contains(&true)
        || found.len() + usize::from(cell.contains(char::is_numeric)) > 1
        || cell.split(' ').any(is_class)
        || WORDS["part"].keys().any(|part| lower.contains(part))
}

/// A `#` on its own heads a column of numbers, `#1` is one of them, and `#REF!` stands in for one.
pub(super) fn is_comment(cell: &str) -> bool {
    let is_prose = |rest: &str| {
        rest.trim_start().starts_with(char::is_alphabetic)
            && !rest
                .bytes()
                .all(|it| it.is_ascii_uppercase() || b"/!?0".contains(&it))
    };
    cell.starts_with("```") || cell.strip_prefix('#').is_some_and(is_prose)
}

/// Whether it could be a header in words that are not known.
pub(super) fn may_be_header(cell: &str) -> bool {
    header(cell).is_some()
        || ["#", "№", "N°"].contains(&cell)
        || is_like_a_name(cell) && !cell.starts_with('#') && means("mark", &key(cell)).is_none()
}

/// Drops what lists put before a name, such as `1.`, `(2)`, `3번`, `④` or a bullet, and a line to
/// write on after it.
pub(super) fn bare(cell: &str) -> &str {
    let text = cell.trim_end_matches(['_', ' ']).trim_start_matches([
        '-', '–', '—', '*', '•', '·', '●', '○', '▪', '◦', '☐', '□', '\u{f0b7}', ' ',
    ]);
    let opened = text.trim_start_matches(['(', '[', '#']);
    let rest = opened.trim_start_matches(char::is_numeric);
    if rest.len() == opened.len() {
        return text;
    }
    let rest = rest.strip_prefix('번').unwrap_or(rest);
    rest.trim_start_matches(['.', ')', ']', ':', '-', '–', ' '])
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether it is a whole number and no more, such as `7` or `7번`.
pub(super) fn is_number(cell: &str) -> bool {
    let digits = cell.strip_suffix('번').unwrap_or(cell);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}

/// Whether it is a number, a date, a code or an address.
pub(super) fn is_data(cell: &str) -> bool {
    let name = before_bracket(bare(cell));
    let digits = name.chars().filter(|it| it.is_numeric()).count();
    !cell.is_empty() && (!has_letters(name) || digits > 1 || name.contains('@'))
}

/// Whether it could be a name, and not data or a mark such as `F` or `4B`.
pub(super) fn is_like_a_name(cell: &str) -> bool {
    !is_data(cell) && bare(cell).chars().filter(|it| it.is_alphabetic()).count() > 1
}

/// Whether it is in Hangul or Chinese characters, where a name is one word with the family's first.
pub(super) fn is_east_asian(text: &str) -> bool {
    (text.chars()).all(|it| matches!(it, '가'..='힣' | '\u{4e00}'..='\u{9fff}'))
}

/// Turns a register's "Park, Mia" into "Mia Park".
pub(super) fn in_spoken_order(name: &str) -> String {
    let parts = name.split_once(',');
    match parts.map(|(family, given)| (family.trim(), given.trim())) {
        Some((family, given)) if is_east_asian(family) && is_east_asian(given) => {
            format!("{family}{given}")
        }
        Some((family, given))
            if !given.contains(',') && !["jr", "sr", "ii", "iii"].contains(&&*key(given)) =>
        {
            format!("{given} {family}").trim().into()
        }
        _ => name.into(),
    }
}
