//! A section as it is stored.

use serde::{Deserialize, Serialize};

use super::{HEIGHT, Pickup, SECTION, Section};
use crate::board::Contents;
use crate::field::Field;
use crate::{BoardError, Hint, Pos};

const VERSION: u32 = 1;

/// `mines`, `walls` and `hints` are as in the board JSON, and cover the draft too.
#[derive(Serialize, Deserialize)]
pub(super) struct SectionJson {
    version: u32,
    number: u32,
    mines: Vec<Pos>,
    walls: Vec<Pos>,
    hints: Vec<Vec<Option<Hint>>>,
    pickups: Vec<Pickup>,
}

impl From<Section> for SectionJson {
    fn from(
        Section {
            number,
            field,
            pickups,
        }: Section,
    ) -> Self {
        let Contents {
            mines,
            walls,
            hints,
        } = Contents::of(&field);
        Self {
            version: VERSION,
            number,
            mines,
            walls,
            hints,
            pickups,
        }
    }
}

impl TryFrom<SectionJson> for Section {
    type Error = BoardError;

    fn try_from(json: SectionJson) -> Result<Self, BoardError> {
        let SectionJson {
            version,
            number,
            mines,
            walls,
            hints,
            pickups,
        } = json;
        if version != VERSION || number == 0 {
            return Err(BoardError::Format(format!(
                "this release cannot read section {number} of version {version}"
            )));
        }
        let mut field = Field::empty(2 * SECTION, HEIGHT);
        Contents {
            mines,
            walls,
            hints,
        }
        .fill(&mut field)?;
        Ok(Self {
            number,
            field,
            pickups,
        })
    }
}
