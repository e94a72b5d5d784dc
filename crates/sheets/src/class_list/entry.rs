//! What reading a class list gives.

use treadlight_words::Failure;

/// One name of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its line in the file, from 1.
    pub row: usize,
    /// The name, without any number or bullet before it.
    pub name: String,
}

/// A column that might hold the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its place, from 1.
    pub number: usize,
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
