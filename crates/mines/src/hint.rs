//! Hints, what they mean, and their JSON form.

use std::{borrow::Cow, fmt};

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use crate::shape::{FREE_NAME, FreeCells, Shape};

/// What a cell says about the mines near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "HintJson", into = "HintJson")]
pub struct Hint {
    /// The cells counted.
    pub shape: Shape,
    /// How the count is shown.
    pub shows: Shows,
}

/// How a hint shows its count.
///
/// The last five compare it with *the others*: the other cells of its shape, walls left out, each
/// with the count of its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shows {
    /// The count itself.
    Count(u8),
    /// The count is odd.
    Odd,
    /// The count is even.
    Even,
    /// More than each of the others.
    Highest,
    /// Equal to the largest of the others.
    High,
    /// Equal to the smallest of the others, and less than the largest.
    Low,
    /// Less than each of the others.
    Lowest,
    /// Equal to the last digit of the sum of the others.
    Sum,
}

const SIGNS: [(Shows, &str); 7] = [
    (Shows::Odd, "odd"),
    (Shows::Even, "even"),
    (Shows::Highest, "highest"),
    (Shows::High, "high"),
    (Shows::Low, "low"),
    (Shows::Lowest, "lowest"),
    (Shows::Sum, "sum"),
];

impl Shows {
    /// Every word that a sign is written as.
    pub fn sign_words() -> impl Iterator<Item = &'static str> {
        SIGNS.into_iter().map(|(_, word)| word)
    }

    pub(crate) fn compares(self) -> bool {
        !matches!(self, Self::Count(_) | Self::Odd | Self::Even)
    }

    /// Whether this is true of a hint that counts `count`, beside others that count `others`.
    pub(crate) fn holds(self, count: u8, mut others: impl Iterator<Item = u8> + Clone) -> bool {
        match self {
            Self::Count(shown) => shown == count,
            Self::Odd => count % 2 == 1,
            Self::Even => count.is_multiple_of(2),
            Self::Highest => others.all(|other| count > other),
            Self::High => others.max() == Some(count),
            Self::Low => others.clone().min() == Some(count) && others.max() > Some(count),
            Self::Lowest => others.all(|other| count < other),
            Self::Sum => others.sum::<u8>() % 10 == count,
        }
    }
}

impl fmt::Display for Shows {
    /// The number, or the sign's name in JSON.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(out),
            _ => SIGNS
                .iter()
                .filter(|sign| sign.0 == *self)
                .try_for_each(|sign| sign.1.fmt(out)),
        }
    }
}

impl Serialize for Shows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => serializer.serialize_u8(*count),
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Shows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShowsVisitor)
    }
}

struct ShowsVisitor;

impl Visitor<'_> for ShowsVisitor {
    type Value = Shows;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "a count from 0 to 9, or one of {}",
            SIGNS.map(|sign| sign.1).join(", ")
        )
    }

    fn visit_u64<E: de::Error>(self, count: u64) -> Result<Shows, E> {
        match count {
            0..=9 => Ok(Shows::Count(count as u8)),
            _ => Err(E::invalid_value(Unexpected::Unsigned(count), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, count: i64) -> Result<Shows, E> {
        match u64::try_from(count) {
            Ok(count) => self.visit_u64(count),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(count), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Shows, E> {
        let sign = SIGNS.iter().find(|sign| sign.1 == name);
        sign.map(|sign| sign.0)
            .ok_or_else(|| E::invalid_value(Unexpected::Str(name), &self))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a hint with a shape and what it shows")]
struct HintJson {
    shape: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<(i32, i32)>>,
    shows: Shows,
}

impl From<Hint> for HintJson {
    fn from(Hint { shape, shows }: Hint) -> Self {
        let cells = matches!(shape, Shape::Free(_)).then(|| shape.offsets().collect());
        Self {
            shape: shape.name().into(),
            cells,
            shows,
        }
    }
}

impl TryFrom<HintJson> for Hint {
    type Error = String;

    fn try_from(json: HintJson) -> Result<Self, String> {
        let (shape, cells, shows) = (json.shape, json.cells, json.shows);
        let shape = match Shape::fixed().find(|fixed| fixed.name() == shape) {
            Some(fixed) => fixed,
            None if shape == FREE_NAME => cells.and_then(FreeCells::new).map(Shape::Free).ok_or(
                "a free shape needs \"cells\": 2 to 8 different offsets, each from -1 to 1",
            )?,
            None => {
                let names: Vec<_> = Shape::fixed().map(Shape::name).collect();
                let names = names.join(", ");
                return Err(format!(
                    "unknown shape {shape:?}, expected one of {names}, {FREE_NAME}"
                ));
            }
        };
        Ok(Self { shape, shows })
    }
}
