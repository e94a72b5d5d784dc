//! Masks: trimming, scaling and bridging.

use std::collections::HashSet;

use proptest::prelude::*;
use treadlight_maze::{Algorithm, Error, Mask, Maze, Size, Spec};

use crate::{Graph, mask, seeded};

fn squares(maze: &Maze) -> HashSet<(u32, u32)> {
    maze.centres()
        .map(|centre| (centre.x as u32, centre.y as u32))
        .collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scattered_parts_become_one_perfect_maze(
        cells in prop::collection::hash_set((0..16u32, 0..12u32), 2..120),
        algorithm in prop::sample::select(Algorithm::ALL).prop_filter("general", |algorithm| !algorithm.needs_rectangle()),
    ) {
        let mask = Mask::from_fn((16, 12), |x, y| cells.contains(&(x, y))).unwrap();
        let maze = Spec::new().mask(mask.clone()).algorithm(algorithm).build().unwrap();
        prop_assert_eq!(Graph::of(&maze).distances(0).len(), maze.passages().count() + 1);
        let kept = squares(&maze).into_iter().filter(|&(x, y)| mask.contains(x, y));
        prop_assert_eq!(kept.count(), cells.len());
    }
}

#[test]
fn a_bridge_crosses_the_narrowest_gap_and_nothing_else_is_added() {
    let maze = Spec::new()
        .mask(mask(&["##.....#", "####..##", "##.....#"]))
        .build()
        .unwrap();
    assert_eq!(maze.cell_count(), 12 + 2);
    assert!(squares(&maze).is_superset(&HashSet::from([(4, 1), (5, 1)])));
    assert_eq!(
        Spec::new().mask(mask(&["###", "#.#", "###"])).cell_count(),
        Ok(8)
    );
}

#[test]
fn margins_are_trimmed() {
    assert_eq!(
        mask(&["....", ".##.", ".#..", "...."]).to_string(),
        "##\n#.\n"
    );
    assert_eq!(Mask::from_fn(5, |_, _| false), Err(Error::EmptyMask));
}

#[test]
fn a_size_scales_the_mask_and_keeps_its_proportions() {
    let small = mask(&["###", "#.."]);
    let large = small.fitted(6).unwrap();
    assert_eq!(large.to_string(), "######\n######\n##....\n##....\n");
    assert_eq!(large.fitted((100, 2)), Some(small.clone()));
    assert_eq!(
        Spec::new().mask(small.clone()).size(30).cell_count(),
        Ok(400)
    );
    assert_eq!(
        Spec::new()
            .mask(small.with_default_size(Size::from(9)))
            .cell_count(),
        Ok(36)
    );
}
