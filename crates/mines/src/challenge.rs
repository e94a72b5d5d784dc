//! The named maps: eighteen challenges and three labyrinths.
//!
//! ```
//! use treadlight_mines::{Layout, Random, challenge};
//!
//! let map = challenge::named("beginner-01")?;
//! let board = map.recipe.generate(Layout::Fair, &mut Random::from_seed(7))?;
//! assert_eq!((board.mine_count(), map.stars), (20, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::LazyLock;

use crate::recipe::Walls;
use crate::{Items, Recipe, table};

const OPENING: u32 = 4;

/// One named map.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Challenge {
    /// Its name, such as `"expert-03"`.
    pub id: &'static str,
    /// How hard it is, from 1 to 5.
    pub stars: u32,
    /// How its boards are made.
    pub recipe: Recipe,
    /// The time allowed.
    pub seconds: u32,
    /// The items that the player starts with.
    pub items: Items,
}

/// A name that no map has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no map {name:?}: the maps are {}", all().iter().map(|map| map.id).collect::<Vec<_>>().join(", "))]
pub struct UnknownChallenge {
    name: String,
}

/// Every map, in the order in which to offer them.
pub fn all() -> &'static [Challenge] {
    static ROWS: LazyLock<Vec<table::Row>> =
        LazyLock::new(|| table::rows(include_str!("../tables/challenges.csv")));
    static ALL: LazyLock<Vec<Challenge>> =
        LazyLock::new(|| ROWS.iter().map(read_challenge).collect());
    &ALL
}

/// The map with this id.
pub fn named(id: &str) -> Result<&'static Challenge, UnknownChallenge> {
    all()
        .iter()
        .find(|map| map.id == id)
        .ok_or_else(|| UnknownChallenge {
            name: id.to_owned(),
        })
}

fn read_challenge(row: &'static table::Row) -> Challenge {
    let id = row.text("map");
    let walls = if row.number("maze") > 0 {
        Walls::Maze
    } else {
        Walls::drawn_for(id)
    };
    Challenge {
        id,
        stars: row.number("stars"),
        recipe: Recipe::from_row(row, OPENING, walls),
        seconds: row.number("seconds"),
        items: Items {
            lens: row.number("lens"),
            scope: row.number("scope"),
            radar: row.number("radar"),
            hammer: row.number("hammer"),
        },
    }
}
