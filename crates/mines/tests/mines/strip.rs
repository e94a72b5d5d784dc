//! The survival strip, played by someone who sees only the window.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::player::{Player, Truth, positions};
use treadlight_mines::strip::{HEIGHT, OPENING, PickupKind, SECTION, Section, WINDOW};
use treadlight_mines::{Cell, Level, Pos, Random, Shows, State, View, solve};

/// How far a hint at the window's edge counts beyond it.
const PADDING: u32 = 2;

fn strip(seed: u64, sections: usize) -> Vec<Section> {
    let random = &mut Random::from_seed(seed);
    let first = Section::first(random).unwrap();
    std::iter::successors(Some(first), |last| Some(last.next(random).unwrap()))
        .take(sections)
        .collect()
}

fn truth(strip: &[Section], pos: Pos) -> Truth {
    let (section, pos) = (
        &strip[(pos.x / SECTION) as usize],
        Pos::new(pos.x % SECTION, pos.y),
    );
    assert_eq!(section.is_wall(pos), section.hint(pos).is_none());
    section.hint(pos).map(|hint| (hint, section.is_mine(pos)))
}

/// The safe cells that follow from the window alone. Whatever scrolled away is forgotten.
fn provable(known: &View, window: &Range<u32>) -> Vec<Pos> {
    let columns = window.start.saturating_sub(PADDING)..window.end + PADDING;
    let cell = |pos: Pos| {
        if window.contains(&pos.x) {
            known.cell(pos).unwrap()
        } else {
            Cell::default()
        }
    };
    let cells = positions(columns.clone(), HEIGHT).map(cell).collect();
    let view = View::new(columns.len() as u32, HEIGHT, cells);
    let safe = solve::deduce(&view, Level::Two)
        .into_iter()
        .flat_map(|step| step.safe);
    safe.map(|pos| Pos::new(pos.x + columns.start, pos.y))
        .collect()
}

/// Walks all that can be proved and reached inside the window, and says what that is.
fn explore(player: &mut Player<impl Fn(Pos) -> Truth>, window: &Range<u32>) -> BTreeSet<Pos> {
    let mut walked = BTreeSet::from([player.view.player]);
    loop {
        let safe = provable(&player.view, window);
        let before = walked.len();
        let mut pending: Vec<Pos> = walked.iter().copied().collect();
        while let Some(pos) = pending.pop() {
            player.stand(pos, window);
            let near = positions(
                pos.x.saturating_sub(1).max(window.start)..(pos.x + 2).min(window.end),
                HEIGHT,
            );
            for side in near.filter(|side| side.x.abs_diff(pos.x) + side.y.abs_diff(pos.y) == 1) {
                if (safe.contains(&side) || player.view.cell(side).unwrap().state == State::Safe)
                    && walked.insert(side)
                {
                    pending.push(side);
                }
            }
        }
        if walked.len() == before {
            return walked;
        }
    }
}

#[test]
fn wherever_the_window_stands_its_middle_can_be_proved_and_walked() {
    for seed in 0..3 {
        let strip = strip(seed, 13);
        let width = strip.len() as u32 * SECTION;
        let mut player = Player::new(width, HEIGHT, OPENING, |pos| truth(&strip, pos));
        player.stand(Pos::new(0, 0), &(0..WINDOW));
        let random = &mut Random::from_seed(seed);
        for left in 0..=width - WINDOW {
            let walked = explore(&mut player, &(left..left + WINDOW));
            let is_safe = |&pos: &Pos| matches!(truth(&strip, pos), Some((_, false)));
            let middle: Vec<Pos> = positions(left + 5..left + 10, HEIGHT)
                .filter(is_safe)
                .collect();
            assert!(
                middle.iter().all(|pos| walked.contains(pos)),
                "seed {seed}, window at {left}"
            );
            assert!(
                middle.iter().any(|pos| pos.x == left + 9),
                "seed {seed}, window at {left}"
            );
            player.view.player = middle[random.below(middle.len() as u32) as usize];
        }
    }
}

#[test]
fn hints_count_the_strip_across_the_seams() {
    let strip = strip(7, 13);
    let under = |pos: Pos| {
        let offsets = truth(&strip, pos).unwrap().0.shape.offsets();
        let cells = offsets.filter_map(move |(dx, dy)| {
            Some(Pos::new(
                pos.x.checked_add_signed(dx)?,
                pos.y.checked_add_signed(dy)?,
            ))
        });
        cells
            .filter(|&cell| cell.y < HEIGHT && truth(&strip, cell).is_some())
            .collect::<Vec<Pos>>()
    };
    let count = |pos| {
        under(pos)
            .into_iter()
            .filter(|&cell| truth(&strip, cell).unwrap().1)
            .count()
    };
    for pos in positions(0..12 * SECTION, HEIGHT) {
        let Some((hint, _)) = truth(&strip, pos) else {
            continue;
        };
        let others: Vec<usize> = under(pos)
            .into_iter()
            .filter(|&other| other != pos)
            .map(count)
            .collect();
        let (own, least, most) = (
            count(pos),
            others.iter().min().copied(),
            others.iter().max().copied(),
        );
        let holds = match hint.shows {
            Shows::Count(shown) => own == usize::from(shown),
            Shows::Odd => own % 2 == 1,
            Shows::Even => own % 2 == 0,
            Shows::Highest => Some(own) > most,
            Shows::High => Some(own) == most,
            Shows::Low => Some(own) == least && Some(own) < most,
            Shows::Lowest => Some(own) < least,
            other => panic!("the strip has no {other}"),
        };
        assert!(holds, "{pos}: {hint:?}");
    }
}

#[test]
fn sections_follow_the_table_and_its_last_row_repeats() {
    let mut kinds = Vec::new();
    for (section, number) in strip(3, 14).iter().zip(1..) {
        let count = |is: fn(&Section, Pos) -> bool| {
            positions(0..SECTION, HEIGHT)
                .filter(|&pos| is(section, pos))
                .count() as u32
        };
        let mines = if number <= 10 {
            29 + number..=29 + number
        } else {
            35..=45
        };
        assert_eq!(section.number(), number);
        assert!(mines.contains(&count(Section::is_mine)), "section {number}");
        assert_eq!(
            count(Section::is_wall) >= 3,
            number >= 8,
            "section {number}"
        );
        assert!((3..=9).contains(&section.pickups().len()));
        for pickup in section.pickups() {
            assert!(
                (1..SECTION).contains(&pickup.corner.x) && (1..HEIGHT).contains(&pickup.corner.y)
            );
            kinds.push(pickup.kind);
        }
    }
    let share = |kind| kinds.iter().filter(|&&drawn| drawn == kind).count();
    assert!(share(PickupKind::Lens) > share(PickupKind::Life));
}

#[test]
fn a_stored_section_goes_on_as_the_original_would() {
    let section = strip(5, 9).pop().unwrap();
    let json = serde_json::to_string(&section).unwrap();
    let stored: Section = serde_json::from_str(&json).unwrap();
    assert_eq!(stored, section);
    assert_eq!(
        stored.next(&mut Random::from_seed(1)),
        section.next(&mut Random::from_seed(1))
    );

    let later = serde_json::from_str::<Section>(&json.replace("\"version\":1", "\"version\":2"));
    assert!(later.unwrap_err().to_string().contains("version 2"));
}
