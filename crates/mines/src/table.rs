//! Reads the CSV files that are compiled into the crate. A test reads every row, so a bad one is a
//! bug and panics.

use std::{collections::BTreeMap, ops::RangeInclusive};

/// One line of a file, read by column name. A column that the file lacks reads as 0.
pub(crate) struct Row(BTreeMap<String, String>);

pub(crate) fn rows(file: &str) -> Vec<Row> {
    let rows = csv::Reader::from_reader(file.as_bytes()).into_deserialize();
    rows.map(|row| Row(row.expect("the tables are CSV")))
        .collect()
}

impl Row {
    pub fn has(&self, column: &str) -> bool {
        self.0.contains_key(column)
    }

    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).map_or("0", String::as_str)
    }

    /// `3`, or `1-3`.
    pub fn range(&self, column: &str) -> RangeInclusive<u32> {
        let text = self.text(column);
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let number = |text: &str| text.parse().expect("the tables hold numbers");
        number(low)..=number(high)
    }

    pub fn number(&self, column: &str) -> u32 {
        *self.range(column).start()
    }
}
