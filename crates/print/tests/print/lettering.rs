//! Names in block letters.

use treadlight_maze::Spec;
use treadlight_print::Fonts;
use treadlight_print::lettering::{Lettering, NameError, Space};

/// A4, turned, less margins and furniture.
const ROOM: (f64, f64) = (250.0, 155.0);

fn lettering_of(name: &str, corridor_mm: Option<f64>) -> Result<Lettering, NameError> {
    let space = Space {
        size_mm: ROOM,
        corridor_mm,
        keeps_words_whole: true,
    };
    Lettering::new(name, space, &Fonts::embedded())
}

#[test]
fn names_in_every_script_are_one_maze_that_is_entered_on_the_left() {
    for name in [
        "Mia",
        "Nguyễn Thị Hường",
        "Zoë O'Neil-Åberg",
        "김민준",
        "박하늘별",
        "Софья",
        "Ελένη",
        "さくら",
        "李明",
        "Jo 2",
    ] {
        let lettering = lettering_of(name, None).unwrap_or_else(|error| panic!("{name}: {error}"));
        let maze = Spec::new()
            .mask(lettering.mask().clone())
            .doors(true)
            .seed(1)
            .build()
            .unwrap();
        let size = lettering.mask().size();
        let cells = (0..size.width * size.height).filter(|cell| {
            lettering
                .mask()
                .contains(cell % size.width, cell / size.width)
        });
        assert_eq!(maze.cell_count(), cells.count(), "{name} fell apart");
        assert!(
            maze.centre(maze.start()).x < maze.centre(maze.goal()).x,
            "{name}"
        );
        assert!(
            f64::from(size.width) * lettering.corridor_mm() <= ROOM.0 + 1e-9,
            "{name}"
        );
    }
}

#[test]
fn every_hangul_vowel_and_final_can_be_drawn() {
    // 41 shares no factor with the 28 finals or the 21 vowels.
    for syllable in ('가'..='힣').step_by(41) {
        let lettering = lettering_of(&syllable.to_string(), Some(5.0));
        assert!(
            lettering.is_ok_and(|it| it.letter_runs().count() > 0),
            "{syllable}"
        );
    }
}

#[test]
fn what_cannot_be_drawn_says_why() {
    let refusal = |name: &str, corridor| lettering_of(name, corridor).unwrap_err();
    assert!(matches!(refusal(" - ", None), NameError::Empty));
    assert!(matches!(
        refusal(&"a".repeat(41), None),
        NameError::TooLong { length: 41, .. }
    ));
    assert!(matches!(
        refusal("Mia \u{13000}", None),
        NameError::MissingGlyph {
            character: '\u{13000}'
        }
    ));
    let NameError::NoRoom {
        widest_corridor_mm: Some(widest),
    } = refusal("Christopher", Some(15.0))
    else {
        panic!("it names the width that fits");
    };
    assert!(lettering_of("Christopher", Some(widest)).is_ok());
}

#[test]
fn a_shaped_name_is_one_maze_that_is_entered_where_it_is_read_from() {
    for (name, from_the_right) in [
        ("ليلى", true),
        ("عبد الله 2", true),
        ("נועה", true),
        ("น้ำฝน", false),
        ("लक्ष्मी", false),
        ("সৌম্য", false),
        ("கோபி", false),
    ] {
        let lettering = lettering_of(name, None).unwrap_or_else(|error| panic!("{name}: {error}"));
        let maze = Spec::new()
            .mask(lettering.mask().clone())
            .doors(true)
            .seed(1)
            .build()
            .unwrap();
        let (start, goal) = (maze.centre(maze.start()), maze.centre(maze.goal()));
        assert_eq!(start.x > goal.x, from_the_right, "{name}");
        assert_eq!(maze.doors().count(), 2, "{name}");
    }
}

#[test]
fn a_word_that_must_break_is_set_as_if_its_hyphen_had_been_typed() {
    let mask = |name| lettering_of(name, Some(6.0)).unwrap().mask().clone();
    assert!(mask("Charlotte") == mask("Char-lotte"));
}
