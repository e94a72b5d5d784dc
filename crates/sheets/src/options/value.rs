//! The text form of each type that an option can have.

use treadlight_maze::{Algorithm, Difficulty, Goal, Place, Size};
use treadlight_print::booklet::{CoverDesign, Stock};
use treadlight_print::style::{Colour, Corners};
use treadlight_print::{Furniture, Paper};

use super::{age::Age, corridor::Corridor, kind::Kind, mask_code::MaskCode, theme::Theme};

/// A field of the options.
pub(super) trait Value: Sized {
    fn read(text: &str) -> Option<Self>;

    /// `None` if it is not given.
    fn write(&self) -> Option<String>;
}

trait Item: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> Option<String> {
        self.then(|| self.to_string())
    }
}

impl<T: Item> Value for Option<T> {
    fn read(text: &str) -> Option<Self> {
        T::read(text).map(Some)
    }

    fn write(&self) -> Option<String> {
        self.as_ref().map(T::write)
    }
}

impl<T: Item> Value for Vec<T> {
    fn read(text: &str) -> Option<Self> {
        text.split_terminator(',')
            .map(|item| T::read(item.trim()))
            .collect()
    }

    fn write(&self) -> Option<String> {
        (!self.is_empty()).then(|| Vec::from_iter(self.iter().map(T::write)).join(","))
    }
}

/// Types that parse and display themselves.
macro_rules! parsed {
    ($($type:ty),*) => {$(
        impl Item for $type {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

parsed!(
    u32,
    u64,
    usize,
    std::num::NonZeroUsize,
    String,
    Age,
    Algorithm,
    Corridor,
    Difficulty,
    Goal,
    MaskCode,
    Paper,
    Place,
    Size
);

/// Types that list and name their choices.
macro_rules! named {
    ($($type:ty),*) => {$(
        impl Item for $type {
            fn read(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.name() == text)
            }

            fn write(&self) -> String {
                self.name().into()
            }
        }
    )*};
}

named!(Corners, CoverDesign, Furniture, Kind, Stock, Theme);

impl Item for Colour {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string().replace('#', "")
    }
}
