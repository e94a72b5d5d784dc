//! Finds the columns of a file of words or questions.

use treadlight_words::{Cause, Failure};

use crate::error::quoted;

/// A row's number, and its cells.
pub(super) type Line = (usize, Vec<String>);

/// A title may take this many rows above the header.
const TITLE_ROWS: usize = 5;
const QUESTIONS: &str = "question questions q term prompt word words spelling 문제 질문 낱말 단어";
/// Other headers are known by a part.
const RIGHT: &str = "answer correct right definition 정답 답";
const WRONG: &str = "wrong incorrect distractor 오답";
const CHOICES: &str = "option choice 보기 선택지";

/// The rows under any header, each as a question or a word, its answer, and any wrong answers.
pub(super) fn in_order(mut rows: Vec<Line>) -> Result<Vec<Line>, Failure> {
    let is_question = |cell: &String| QUESTIONS.split(' ').any(|it| it == cell.to_lowercase());
    // In a plain list, only the first line can be a header: "word" may be one to spell.
    let header = rows
        .iter()
        .take(TITLE_ROWS + 1)
        .enumerate()
        .find_map(|(index, (_, cells))| {
            let column = cells.iter().position(is_question)?;
            (index == 0 || cells.len() > 1).then_some((index, column))
        });
    let Some((index, question)) = header.filter(|_| rows.len() > 1) else {
        return Ok(without_numbers(rows));
    };
    let headers = Vec::from_iter(rows[index].1.iter().map(|cell| cell.to_lowercase()));
    let named = |parts: &str| {
        Vec::from_iter(
            (0..headers.len())
                .filter(|&at| parts.split(' ').any(|part| headers[at].contains(part))),
        )
    };
    let (wrong, choices) = (named(WRONG), named(CHOICES));
    let right = named(RIGHT)
        .into_iter()
        .find(|at| !wrong.contains(at))
        .unwrap_or(question + 1);
    let pick = |(row, cells): Line| {
        let cell = |at: &usize| cells.get(*at).cloned().unwrap_or_default();
        let mut others = Vec::from_iter(choices.iter().filter(|&&at| at != right).map(cell));
        if !others.is_empty() && !others.contains(&cell(&right)) {
            let failure = Failure::new(Cause::Invalid, "exercise_not_a_choice").with("row", row);
            return Err(failure.with("value", quoted(&cell(&right))));
        }
        others.retain(|choice| *choice != cell(&right));
        let unnamed = (headers.len().max(right + 1)..cells.len()).map(|at| cell(&at));
        let all = [question, right]
            .iter()
            .chain(&wrong)
            .map(cell)
            .chain(others)
            .chain(unnamed)
            .collect();
        Ok((row, all))
    };
    rows.split_off(index + 1).into_iter().map(pick).collect()
}

/// Leaves out empty columns, and one that counts the rows. `1,one` and `2,two` are a quiz of their own.
fn without_numbers(mut rows: Vec<Line>) -> Vec<Line> {
    let width = rows
        .iter()
        .map(|(_, cells)| cells.len())
        .fold(0, usize::max);
    let is_filled = |at: usize| {
        rows.iter()
            .any(|(_, cells)| cells.get(at).is_some_and(|it| !it.is_empty()))
    };
    let filled = Vec::from_iter((0..width).map(is_filled));
    for (_, cells) in &mut rows {
        let mut is_kept = filled.iter();
        cells.retain(|_| is_kept.next() == Some(&true));
    }
    let is_counted = |((_, cells), number): (&Line, usize)| {
        cells.len() > 2 && cells[0].trim_end_matches('.') == number.to_string()
    };
    if rows.iter().zip(1..).all(is_counted) {
        rows.iter_mut().for_each(|(_, cells)| drop(cells.remove(0)));
    }
    rows
}
