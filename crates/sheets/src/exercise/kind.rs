//! Reads what is to be practised: `times:7`, or a teacher's own words or questions.

use std::ops::RangeInclusive;

use treadlight_print::{Fonts, typeset};
use treadlight_words::{Cause, Failure};

use super::columns::{self, Line};
use crate::class_list;
use crate::error::{Error, quoted};
use crate::limits::EXERCISE_KILOBYTES;

/// Each with an example of what follows its colon. That is a file's text if there is none.
pub const KINDS: [(&str, &str); 7] = [
    ("times", "7"),
    ("count", "2"),
    ("add", "20"),
    ("subtract", "20"),
    ("letter", "b"),
    ("spell", ""),
    ("quiz", ""),
];
/// Of the whole option.
pub const MAX_CHARACTERS: usize = 30_000;
pub(super) const QUIZ_LENGTH: usize = 8;
const MAX_ROWS: usize = 200;
const WORD_LETTERS: RangeInclusive<usize> = 2..=14;
/// A first line of several words that has one of these is a title.
const TITLE_PARTS: [&str; 7] = [
    "spelling",
    "words",
    "week ",
    "list",
    "받아쓰기",
    "낱말",
    "단어",
];
/// It has two lines beside its box.
const QUESTION_CHARACTERS: usize = 120;
/// It has two lines in a cell.
const ANSWER_CHARACTERS: usize = 20;

#[derive(Clone, Debug)]
pub enum Exercise {
    Times(i32),
    Count(i32),
    /// With the largest number.
    Add(i32),
    Subtract(i32),
    Letter(char),
    /// A sheet has the first.
    Spell(Vec<Word>),
    Quiz(Vec<Question>),
}

#[derive(Clone, Debug)]
pub struct Word {
    pub(super) text: String,
    /// Without its spaces.
    pub(super) letters: Vec<char>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub(super) text: String,
    pub(super) right: String,
    /// Without any, the other questions' answers serve.
    pub(super) wrong: Vec<String>,
}

/// A file of words or questions, as the text that follows the colon.
pub fn file_text(bytes: &[u8]) -> Result<String, Failure> {
    class_list::text(bytes)
}

/// Refuses an exercise that no link can hold.
pub fn check_link(text: &str) -> Result<(), Failure> {
    let length: usize = form_urlencoded::byte_serialize(text.as_bytes())
        .map(str::len)
        .sum();
    match length > 1000 * EXERCISE_KILOBYTES {
        true => Err(refusal("exercise_link").with("limit", EXERCISE_KILOBYTES)),
        false => Ok(()),
    }
}

impl Exercise {
    pub(crate) fn read(text: &str, fonts: &Fonts) -> Result<Self, Error> {
        let (kind, given) = text.split_once(':').unwrap_or((text, ""));
        let number = |least: i32, most: i32| {
            let number = given
                .trim()
                .parse()
                .ok()
                .filter(|it| (least..=most).contains(it));
            number.ok_or_else(|| {
                refusal("exercise_number")
                    .with("value", quoted(text))
                    .with("least", least)
                    .with("most", most)
            })
        };
        let rows = || match class_list::rows(&file_text(given.as_bytes())?)? {
            rows if rows.len() > MAX_ROWS => Err(refusal("exercise_rows").with("limit", MAX_ROWS)),
            rows => columns::in_order(rows),
        };
        Ok(match &*kind.trim().to_ascii_lowercase() {
            "times" => Self::Times(number(2, 20)?),
            "count" => Self::Count(number(1, 100)?),
            "add" => Self::Add(number(5, 1000)?),
            "subtract" => Self::Subtract(number(5, 1000)?),
            "letter" => match Vec::from_iter(typeset::tidy(given).chars())[..] {
                [letter] if letter.is_alphanumeric() => {
                    typeset::check(&letter.to_string(), fonts)?;
                    Self::Letter(letter)
                }
                _ => {
                    return Err(refusal("exercise_letter")
                        .with("value", quoted(given))
                        .into());
                }
            },
            "spell" => Self::Spell(words(&printable(rows()?, fonts)?)?),
            "quiz" => Self::Quiz(questions(&printable(rows()?, fonts)?)?),
            _ => return Err(refusal("exercise_kind").with("value", quoted(text)).into()),
        })
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Times(_) => "times",
            Self::Count(_) => "count",
            Self::Add(_) => "add",
            Self::Subtract(_) => "subtract",
            Self::Letter(_) => "letter",
            Self::Spell(_) => "spell",
            Self::Quiz(_) => "quiz",
        }
    }

    /// How many different sheets take turns.
    pub(crate) fn turns(&self) -> usize {
        match self {
            Self::Spell(words) => words.len(),
            _ => 1,
        }
    }

    /// One of those, with the option's text that gives it alone if that differs.
    pub(crate) fn turn(&self, turn: usize) -> (Self, Option<String>) {
        match self {
            Self::Spell(words) => (
                Self::Spell(vec![words[turn].clone()]),
                Some(format!("spell:{}", words[turn].text)),
            ),
            _ => (self.clone(), None),
        }
    }
}

fn refusal(code: &'static str) -> Failure {
    Failure::new(Cause::Invalid, code)
}

fn printable(rows: Vec<Line>, fonts: &Fonts) -> Result<Vec<Line>, Error> {
    for (row, cells) in &rows {
        for cell in cells {
            match typeset::check(cell, fonts) {
                Err(treadlight_print::Error::MissingGlyph { character }) => {
                    return Err(refusal("exercise_glyph")
                        .with("row", row)
                        .with("character", character.escape_debug())
                        .into());
                }
                checked => checked?,
            }
        }
    }
    Ok(rows)
}

/// Every cell is a word, but for numbers.
fn words(rows: &[Line]) -> Result<Vec<Word>, Failure> {
    let mut words = Vec::new();
    let is_title = |cell: &String| {
        cell.contains(' ')
            && TITLE_PARTS
                .iter()
                .any(|part| cell.to_lowercase().contains(part))
    };
    let has_title = rows.len() > 1 && rows[0].1.iter().all(is_title);
    for (row, cells) in &rows[usize::from(has_title)..] {
        for cell in cells
            .iter()
            .filter(|cell| cell.contains(char::is_alphabetic))
        {
            let word = cell.trim_start_matches(|it: char| !it.is_alphabetic());
            let letters = Vec::from_iter(word.chars().filter(|it| *it != ' '));
            if !WORD_LETTERS.contains(&letters.len()) {
                let failure = refusal("exercise_word")
                    .with("row", row)
                    .with("value", quoted(word));
                return Err(failure
                    .with("least", WORD_LETTERS.start())
                    .with("most", WORD_LETTERS.end()));
            }
            words.push(Word {
                text: word.into(),
                letters,
            });
        }
    }
    match words.len() {
        0 => Err(refusal("exercise_no_words")),
        count if count > MAX_ROWS => Err(refusal("exercise_rows").with("limit", MAX_ROWS)),
        _ => Ok(words),
    }
}

/// A row has a question, its answer, and any wrong answers.
fn questions(rows: &[Line]) -> Result<Vec<Question>, Failure> {
    let question = |(row, cells): &Line| {
        let refuse = |code| refusal(code).with("row", row);
        let [text, right, wrong @ ..] = &cells[..] else {
            return Err(refuse("exercise_no_answer"));
        };
        let wrong = Vec::from_iter(wrong.iter().filter(|it| !it.is_empty()).cloned());
        let is_long = |text: &String, limit| text.chars().count() > limit;
        if text.is_empty() || right.is_empty() {
            Err(refuse("exercise_no_answer"))
        } else if is_long(text, QUESTION_CHARACTERS) {
            Err(refuse("exercise_question_length").with("limit", QUESTION_CHARACTERS))
        } else if let Some(long) = cells[1..].iter().find(|it| is_long(it, ANSWER_CHARACTERS)) {
            Err(refuse("exercise_answer_length")
                .with("value", quoted(long))
                .with("limit", ANSWER_CHARACTERS))
        } else if wrong.contains(right) {
            Err(refuse("exercise_same_answer").with("value", quoted(right)))
        } else if wrong.is_empty()
            && rows.len() >= QUIZ_LENGTH
            && rows.iter().all(|(_, other)| other.get(1) == Some(right))
        {
            Err(refuse("exercise_no_wrong_answer"))
        } else {
            Ok(Question {
                text: text.clone(),
                right: right.clone(),
                wrong,
            })
        }
    };
    match rows.iter().map(question).collect::<Result<Vec<_>, _>>()? {
        few if few.len() < QUIZ_LENGTH => Err(refusal("exercise_few_questions")
            .with("found", few.len())
            .with("least", QUIZ_LENGTH)),
        questions => Ok(questions),
    }
}
