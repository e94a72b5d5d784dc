//! What the text of one cell is likely to be.

/// What a header says of its column. The later in this list, the better for a child's maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// In lower case, without spaces or punctuation.
const HEADERS: [(Header, &str); 6] = [
    (
        Header::Preferred,
        "preferredname preferredfirstname knownas",
    ),
    (
        Header::Given,
        "first firstname firstnames givenname givennames forename forenames",
    ),
    (
        Header::Name,
        "name names fullname 이름 성명 성함 학생명 원아명 유아명 아동명",
    ),
    (
        Header::Child,
        "student students pupil pupils child children learner learners 학생 원아 유아 아동",
    ),
    (Header::Family, "last lastname surname familyname 성 성씨"),
    (
        Header::Other,
        "no nr num number id group class grade year age gender sex email phone dob dateofbirth birthday notes \
         teacher parent 번호 순번 연번 학번 학년 반 모둠 성별 생년월일 연락처 비고",
    ),
];
/// These may stand before a header, as in "Student name".
const OWNERS: [&str; 11] = [
    "students", "student", "pupils", "pupil", "childs", "child", "learner", "legal", "학생",
    "원아", "유아",
];

const TITLE_WORDS: &str = "class classroom list register roster roll grade year room period term school group \
    kindergarten reception preschool students pupils children names attendance teacher total exported";
const KOREAN_TITLE_PARTS: [&str; 10] = [
    "학년",
    "명단",
    "명렬",
    "명부",
    "출석부",
    "학교",
    "유치원",
    "어린이집",
    "담임",
    "합계",
];

pub(super) fn key(text: &str) -> String {
    text.chars()
        .filter(|it| it.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub(super) fn header(cell: &str) -> Option<Header> {
    // As in "Name (English)".
    let key = key(cell.split('(').next()?);
    let find = |key: &str| {
        let found = HEADERS
            .iter()
            .find(|(_, words)| words.split(' ').any(|word| word == key));
        found.map(|&(header, _)| header)
    };
    let owned = |owner: &&str| {
        find(
            key.strip_prefix(owner)
                .or_else(|| key.strip_suffix(owner)?.strip_suffix("of"))?,
        )
    };
    find(&key).or_else(|| OWNERS.iter().find_map(owned))
}

/// Whether it reads as the title of a list or a total under it, such as "Class 3" or "3학년 2반".
pub(super) fn is_title(cell: &str) -> bool {
    let lower = without_number(cell).to_lowercase();
    let is_title_word = |word: &str| TITLE_WORDS.split(' ').any(|known| known == word);
    let is_class = |word: &str| {
        word.ends_with('반') && (word.chars().count() > 3 || word.contains(char::is_numeric))
    };
    lower.ends_with(':')
        || lower
            .split(|it: char| !it.is_alphabetic())
            .any(is_title_word)
        || lower.split(' ').any(is_class)
        || KOREAN_TITLE_PARTS.iter().any(|part| lower.contains(part))
}

/// Drops what lists put before a name, such as `1.`, `(2)`, `3번`, `④` or a bullet.
pub(super) fn without_number(cell: &str) -> &str {
    let text = cell.trim_start_matches([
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

/// Whether it could be a name, and not a number, a date, an address or a mark such as `F`.
pub(super) fn is_like_a_name(cell: &str) -> bool {
    let name = without_number(cell);
    let letters = name.chars().filter(|it| it.is_alphabetic()).count();
    letters > 1
        && name.chars().filter(|it| it.is_numeric()).count() < 2
        && !name.contains(['@', '/'])
}

pub(super) fn is_hangul(text: &str) -> bool {
    text.chars().all(|it| ('가'..='힣').contains(&it))
}

/// Turns a register's "Park, Mia" into "Mia Park".
pub(super) fn in_spoken_order(name: &str) -> String {
    match name
        .split_once(',')
        .map(|(family, given)| (family.trim(), given.trim()))
    {
        Some((family, given)) if is_hangul(family) && is_hangul(given) => {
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
