//! Exercises, judged from their mazes and labels alone.

use std::collections::{HashMap, HashSet};

use treadlight_maze::Maze;
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Plan, limits::Reach};

use crate::{English, mazes, message, pdf, plan, try_plan};

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

fn quiz(rows: usize) -> String {
    String::from_iter((1..=rows).map(|number| format!("Twice {number}?,{}%0A", 2 * number)))
}

/// The labels along each way from the start to the goal that `may_follow` allows, with its cells.
fn ways(maze: &Maze, may_follow: &dyn Fn(&[&str], &str) -> bool) -> Vec<Vec<usize>> {
    let labels: HashMap<_, _> = maze
        .labels()
        .iter()
        .map(|(cell, text)| (*cell, &**text))
        .collect();
    let (mut open, mut found) = (vec![vec![maze.start()]], Vec::new());
    while let Some(way) = open.pop().filter(|_| found.len() < 20) {
        let (here, passed) = (
            way[way.len() - 1],
            Vec::from_iter(way.iter().filter_map(|cell| labels.get(cell).copied())),
        );
        let is_allowed = |next: &usize| {
            !way.contains(next)
                && labels
                    .get(next)
                    .is_none_or(|text| may_follow(&passed, text))
        };
        match here == maze.goal() {
            true => found.push(way),
            false => open.extend(
                maze.exits(here)
                    .filter(is_allowed)
                    .map(|next| [&way[..], &[next]].concat()),
            ),
        }
    }
    found
}

/// Checks seeded sheets of every level. `is_right` is given the labels passed, and the next.
fn assert_one_right_way(
    exercise: &str,
    least_asked: usize,
    is_right: &dyn Fn(&[&str], &str) -> bool,
) {
    for level in LEVELS {
        let plan = plan(&format!("exercise={exercise}&difficulty={level}&count=5"));
        let mazes = mazes(&plan);
        for (index, maze) in mazes.iter().enumerate() {
            let (case, solution) = (
                format!("{exercise} {level} {}", maze.seed()),
                maze.solution(),
            );
            assert_eq!(
                ways(maze, is_right),
                std::slice::from_ref(&solution),
                "{case}"
            );
            assert!(
                ways(maze, &|_, _| true).len() >= if least_asked < 8 { 2 } else { 5 },
                "{case}"
            );
            assert!(
                (maze.distances()[maze.goal()] as usize) < solution.len() - 1,
                "{case}: the shortest way is right"
            );
            let wrong_turns = solution
                .iter()
                .flat_map(|&cell| maze.exits(cell))
                .filter(|cell| !solution.contains(cell))
                .collect::<Vec<_>>();
            assert!(
                wrong_turns.iter().all(|&cell| maze.exits(cell).count() > 1),
                "{case}: a wrong way ends at once"
            );
            assert!(
                wrong_turns.len() >= least_asked
                    && plan.task(index).unwrap().answers.len() >= least_asked,
                "{case}"
            );
        }
        assert_eq!(
            HashSet::<Vec<_>>::from_iter(mazes.iter().map(|maze| maze.passages().collect())).len(),
            5
        );
    }
}

fn number(text: &str) -> i32 {
    text.parse().unwrap()
}

#[test]
fn only_one_way_keeps_to_a_table_or_a_count() {
    for step in [2, 7, 10] {
        assert_one_right_way(&format!("times:{step}"), 8, &|_, next| {
            number(next) % step == 0
        });
        assert_one_right_way(&format!("count:{step}"), 8, &|_, next| {
            number(next) % step == 0
        });
    }
    let plan = plan("exercise=count:1");
    let counted = ways(&plan.maze(0).unwrap(), &|passed, next| {
        number(next) == passed.len() as i32 + 1
    });
    assert_eq!(counted, [plan.maze(0).unwrap().solution()]);
}

#[test]
fn only_one_way_answers_every_sum() {
    for (kind, sign, factor) in [("add", '+', 1), ("subtract", '−', -1)] {
        for limit in [5, 20, 1000] {
            assert_one_right_way(&format!("{kind}:{limit}"), 8, &|passed, next| {
                let Some((one, other)) = passed.last().and_then(|sum| sum.split_once(sign)) else {
                    return next.contains(sign);
                };
                let result = number(one) + factor * number(other);
                assert!((0..=limit).contains(&result) && number(one) <= limit);
                next == result.to_string()
            });
        }
    }
}

#[test]
fn only_one_way_has_the_letter_or_spells_the_word() {
    for letter in ["b", "Q", "ㄱ", "ㅘ", "강", "λ"] {
        assert_one_right_way(&format!("letter:{letter}"), 8, &|_, next| next == letter);
    }
    for word in ["go", "book", "Mississippi", "깨끗하다", "responsibility"] {
        let spells = |passed: &[&str], next: &str| word.starts_with(&(passed.concat() + next));
        assert_one_right_way(&format!("spell:{word}"), word.chars().count(), &spells);
    }
}

#[test]
fn only_one_way_answers_a_quiz() {
    assert_one_right_way(
        &format!("quiz:{}", quiz(8)),
        8,
        &|passed, next| match passed
            .last()
            .and_then(|label| label.strip_prefix('(')?.strip_suffix(')'))
        {
            Some(asked) => next == (2 * number(asked)).to_string(),
            None => next.starts_with('('),
        },
    );
    let long = plan(&format!("exercise=quiz:{}&count=2", quiz(30)));
    assert_ne!(
        long.task(0).unwrap().questions,
        long.task(1).unwrap().questions
    );
}

#[test]
fn a_list_reads_the_same_however_it_was_typed() {
    let words = |list: &str| {
        let plan = plan(&format!("exercise=spell:{list}"));
        Vec::from_iter((0..plan.count()).map(|index| plan.task(index).unwrap().answers.concat()))
    };
    for list in [
        "cat%0Adog",
        "cat, dog",
        "Word%0D%0Acat%0D%0A%0D%0Adog",
        "1. cat%0A2. dog",
        "1,cat%0A2,dog",
        "Week 3 spellings%0Acat%0Adog",
    ] {
        assert_eq!(words(list), ["cat", "dog"], "{list}");
    }
    assert_eq!(
        plan("exercise=spell:ice cream").task(0).unwrap().title,
        "Spell “ice cream”"
    );
    let answers = |rows: String| {
        plan(&format!("exercise=quiz:{rows}"))
            .task(0)
            .unwrap()
            .answers
    };
    for rows in [
        quiz(8).replace(',', "%09"),
        quiz(8).replace(',', "%3B"),
        "Week 3%0A%0AQuestion,Answer%0A".to_owned() + &quiz(8),
        quiz(8).replace(',', ",,"),
        (1..=8).fold(
            "Notes,Correct,Question,Choice A,Choice B".into(),
            |rows, it| format!("{rows}%0Aeasy,{0},Twice {it}?,1,{0}", 2 * it),
        ),
    ] {
        assert_eq!(answers(rows), answers(quiz(8)));
    }
}

#[test]
fn what_is_no_exercise_is_refused_with_its_row() {
    for (exercise, says) in [
        ("times:1".into(), "from 2 to 20"),
        ("divide:2".into(), "no exercise"),
        ("letter:ab".into(), "one letter"),
        ("spell:".into(), "no words"),
        ("spell:cat%0Aa".into(), "Row 2"),
        (format!("quiz:{}", quiz(7)), "8 questions or more"),
        (format!("quiz:{}Why?", quiz(8)), "Row 9 needs"),
        (format!("quiz:{}Why?,a,a", quiz(8)), "Row 9 has “a”"),
        (
            format!("quiz:{}Why?,{}", quiz(8), "a".repeat(21)),
            "Row 9: “",
        ),
        (
            format!("quiz:{}Why?,\u{13000}", quiz(8)),
            "Row 9 cannot be printed",
        ),
        (
            "quiz:Question,Answer,Option A,Option B%0AWhy?,B,this,that".into(),
            "Row 2: the answer “B”",
        ),
        ("times:7&size=9".into(), "cannot go with"),
    ] {
        let refusal = message(
            try_plan(&format!("exercise={exercise}"), None)
                .err()
                .unwrap(),
        );
        assert!(refusal.contains(says), "{exercise}: {refusal}");
    }
}

#[test]
fn each_child_has_a_sheet_whose_link_gives_its_maze() {
    let class = try_plan(
        "exercise=spell:cat,dog&age=4",
        Some("Mia\n김민준\nAl \u{13000}"),
    )
    .unwrap();
    let children = Vec::from_iter((0..class.count()).map(|index| class.task(index).unwrap().child));
    assert_eq!(children, [Some("Mia".into()), Some("김민준".into()), None]);
    assert!(class.notices()[0].text(&English).starts_with("Row 3"));
    for (index, maze) in mazes(&class).iter().enumerate() {
        let alone = plan(&class.link(index).unwrap().query()).maze(0).unwrap();
        assert!(alone.passages().eq(maze.passages()) && alone.labels() == maze.labels());
    }
}

#[test]
fn a_sheet_has_large_type_and_keeps_inside_its_margins() {
    let pages = |plan: &Plan| {
        let mut file = Vec::new();
        (plan
            .document()
            .unwrap()
            .write_pdf(&mazes(plan), &mut file, |_, _| ()))
        .unwrap();
        pdf::pages(&file)
    };
    for exercise in [
        "times:12&difficulty=hard".into(),
        "add:100".into(),
        format!("quiz:{}", quiz(8)),
    ] {
        let plan = plan(&format!("exercise={exercise}&solution=true"));
        let [sheet, _key] = &pages(&plan)[..] else {
            panic!("a sheet and its key")
        };
        let above_footer = sheet
            .texts
            .iter()
            .filter(|text| text.0.1 < sheet.size.1 - 45.0);
        let sizes = Vec::from_iter(above_footer.map(|text| text.1));
        assert!(
            sizes.len() > 24 && sizes.iter().all(|&size| size >= 12.0),
            "{exercise}: {sizes:?}"
        );
        let [left, top, right, bottom] = sheet.inked();
        assert!(
            left.min(top)
                .min(sheet.size.0 - right)
                .min(sheet.size.1 - bottom)
                > 35.0,
            "{exercise}"
        );
    }
}

#[test]
fn a_page_takes_only_a_quiz_that_fits_its_link() {
    let read = |rows, reach| {
        let quiz = String::from_iter((0..rows).map(|row| format!("{},{row}%0A", "가".repeat(50))));
        Link::read(Page::Print, &format!("v=2&exercise=quiz:{quiz}"), reach)
    };
    assert!(read(100, Reach::Page).unwrap().address().len() < 51_000);
    assert!(message(read(120, Reach::Page).unwrap_err()).contains("too long for the link"));
    assert!(read(200, Reach::Command).is_ok());
}
