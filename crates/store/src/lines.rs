//! Log entries as one text, which is how both stores keep them.

use crate::{Error, Result};

/// The most bytes that are read as one run. Play cannot make half as many.
pub const LONGEST_LOG: usize = 128 << 20;

/// Some entries, each followed by a line feed.
#[derive(Default)]
pub struct Lines {
    pub text: String,
    pub count: u32,
}

impl Lines {
    pub fn join(entries: &[String]) -> Result<Self> {
        check(entries)?;
        let mut text = String::with_capacity(entries.iter().map(|entry| entry.len() + 1).sum());
        for entry in entries {
            text.push_str(entry);
            text.push('\n');
        }
        let count = u32::try_from(entries.len())
            .map_err(|_| Error::Unusable("the log is too long".into()))?;
        Ok(Self { text, count })
    }
}

pub fn split(text: &str) -> Vec<String> {
    text.split_terminator('\n').map(str::to_owned).collect()
}

pub fn check(entries: &[String]) -> Result<()> {
    if entries.iter().any(|entry| entry.contains('\n')) {
        return Err(Error::Unusable("a log entry must be one line".into()));
    }
    Ok(())
}

pub fn check_append(entries: &[String]) -> Result<()> {
    if entries.is_empty() {
        return Err(Error::Unusable("an append needs an entry".into()));
    }
    check(entries)
}
