//! PDF booklets.

use treadlight_maze::{Maze, Spec};
use treadlight_print::{Booklet, Error, Fonts, Labels, Paper, mask};

use super::{every_shape, written};

fn mazes(spec: Spec, count: usize) -> Vec<Maze> {
    spec.series(count)
        .unwrap()
        .iter()
        .map(Result::unwrap)
        .collect()
}

fn pdf(booklet: Booklet, mazes: &[Maze]) -> Vec<u8> {
    written(|out| booklet.write(mazes, out))
}

/// The width and height of each page, in whole points.
fn pages(pdf: &[u8]) -> Vec<(u32, u32)> {
    let size = |after: &str| {
        let numbers: Vec<f32> = after[..after.find(']').unwrap()]
            .split([' ', '['])
            .filter_map(|number| number.parse().ok())
            .collect();
        (numbers[2].round() as u32, numbers[3].round() as u32)
    };
    String::from_utf8_lossy(pdf)
        .split("/MediaBox")
        .skip(1)
        .map(size)
        .collect()
}

#[test]
fn pages_follow_the_paper_and_the_mazes_a_page() {
    let thirty = mazes(Spec::new().size(8), 30);
    for (per_page, count) in [(1, 30), (2, 15), (4, 8), (6, 5)] {
        assert_eq!(
            pages(&pdf(Booklet::new().per_page(per_page), &thirty)),
            vec![(595, 842); count]
        );
    }
    assert_eq!(
        pages(&pdf(
            Booklet::new().paper(Paper::LETTER).answers(true),
            &thirty
        )),
        vec![(612, 792); 30 + 5]
    );
}

#[test]
fn large_mazes_get_fewer_answers_a_page() {
    assert_eq!(
        pages(&pdf(
            Booklet::new().answers(true),
            &mazes(Spec::new().size(70), 6)
        ))
        .len(),
        6 + 3
    );
}

#[test]
fn a_name_turns_the_page_sideways() {
    let name = mazes(Spec::new().mask(mask::from_word("김민준").unwrap()), 1);
    assert_eq!(pages(&pdf(Booklet::new(), &name)), [(842, 595)]);
}

#[test]
fn it_is_vectors_and_a_subset_of_the_font() {
    let pdf = pdf(
        Booklet::new().title("3학년 (2반) \\ 미로").answers(true),
        &every_shape(5).collect::<Vec<_>>(),
    );
    let text = String::from_utf8_lossy(&pdf);
    assert!(
        text.contains("/FontFile2")
            && !text.contains("/Subtype/Image")
            && !text.contains("/Subtype /Image")
    );
    assert!(pdf.len() < 100_000);
}

#[test]
fn labels_are_printed_or_refused() {
    let mazes = mazes(Spec::new().size(3), 1);
    let with_goal = |goal: &str| {
        let mut labels = Labels::default();
        labels.goal = goal.into();
        Booklet::new().labels(labels)
    };
    assert_eq!(pdf(with_goal("Goal"), &mazes), pdf(Booklet::new(), &mazes));
    assert_ne!(pdf(with_goal("도착"), &mazes), pdf(Booklet::new(), &mazes));
    assert!(matches!(
        with_goal("ሰ").write(&mazes, std::io::sink()),
        Err(Error::MissingGlyph { character: 'ሰ' })
    ));
}

#[test]
fn a_title_may_hold_emoji() {
    let mazes = mazes(Spec::new().size(3), 1);
    let titled = |title| pdf(Booklet::new().title(title), &mazes).len();
    assert!(titled("Fun 🎃") > titled("Fun") + 300);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let refusal = |booklet: Booklet, mazes, cells| {
        booklet.check(mazes, cells, &Fonts::embedded()).unwrap_err()
    };
    assert!(matches!(
        refusal(Booklet::new().per_page(3), 1, 9),
        Error::BadPerPage { count: 3 }
    ));
    assert!(matches!(
        refusal(Booklet::new().title("Fun ሰ"), 1, 9),
        Error::MissingGlyph { character: 'ሰ' }
    ));
    assert!(matches!(
        refusal(Booklet::new().title("a".repeat(81)), 1, 9),
        Error::TitleTooLong { .. }
    ));
    assert!(matches!(
        refusal(Booklet::new(), 0, 0),
        Error::BadMazeCount { .. }
    ));
    assert!(matches!(
        refusal(Booklet::new(), 1, Booklet::MAX_CELLS + 1),
        Error::BookletTooLarge { .. }
    ));
}
