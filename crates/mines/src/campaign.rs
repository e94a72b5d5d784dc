//! The 45 stages of the campaign.
//!
//! ```
//! use treadlight_mines::{Layout, Random, campaign};
//!
//! let stage = campaign::stage(1)?;
//! let board = stage.recipe.generate(Layout::Fair, &mut Random::from_seed(7))?;
//! assert_eq!((board.width(), board.height(), stage.seconds), (6, 6, 150));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::LazyLock;

use crate::recipe::Walls;
use crate::{Items, Recipe, table};

/// How many stages there are.
pub const STAGES: u32 = 45;

const OPENING: u32 = 3;

/// One stage: how its boards are made, and what the player is given for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// How its boards are made.
    pub recipe: Recipe,
    /// The time allowed.
    pub seconds: u32,
    /// Spare lives granted before it.
    pub lives: u32,
    /// Items granted before it.
    pub items: Items,
}

/// A stage number outside the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no stage {0}: the stages are 1 to {STAGES}")]
pub struct UnknownStage(u32);

/// The stage with this number, from 1 to [`STAGES`].
pub fn stage(number: u32) -> Result<&'static Stage, UnknownStage> {
    static ALL: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        table::rows(include_str!("../tables/campaign.csv"))
            .iter()
            .map(read_stage)
            .collect()
    });
    number
        .checked_sub(1)
        .and_then(|index| ALL.get(index as usize))
        .ok_or(UnknownStage(number))
}

fn read_stage(row: &table::Row) -> Stage {
    Stage {
        recipe: Recipe::from_row(row, OPENING, Walls::None),
        seconds: row.number("seconds"),
        lives: row.number("grant_lives"),
        items: Items {
            lens: row.number("grant_lens"),
            scope: row.number("grant_scope"),
            radar: row.number("grant_radar"),
            hammer: 0,
        },
    }
}
