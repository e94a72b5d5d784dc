//! What reading a class list gives.

use serde::Serialize;
use treadlight_words::Failure;
use utoipa::ToSchema;

/// Every row of the list that is not empty is in `names` or in `left_out`.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassList {
    /// The children. There are none while it is unclear which column holds them.
    pub names: Vec<Entry>,
    /// Titles, headers, totals and rows with no name, each by its first words.
    pub left_out: Vec<Entry>,
    /// The sheets of a workbook that were not read.
    pub other_sheets: Vec<String>,
    /// What may be chosen as the column of names.
    pub columns: Vec<Column>,
}

/// One name of a class list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[schema(as = ClassListEntry)]
pub struct Entry {
    /// Its line in the file, from 1.
    pub row: usize,
    /// The name, without any number or bullet before it.
    pub name: String,
}

/// A column that might hold the names, or two that might together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Column {
    /// What chooses it, as the query's `column`.
    pub value: String,
    /// Its place, from 1.
    pub number: usize,
    /// Its sheet, if the workbook has several.
    pub sheet: Option<String>,
    /// Its header, if the list has a row that is known to hold headers.
    pub header: Option<String>,
    /// Its first value.
    pub example: String,
}

#[derive(Clone, Debug)]
pub enum ListError {
    /// Any of these might hold the names, so the teacher has to say which.
    UnclearColumn(Vec<Column>),
    Refused(Failure),
}

impl From<Failure> for ListError {
    fn from(failure: Failure) -> Self {
        Self::Refused(failure)
    }
}
