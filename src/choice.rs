//! Options that take one of a library's named choices.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `all` by its name, and lists the names for help and shell completion.
pub fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).map(move |given| {
        let is_given = |&choice: &T| name(choice).eq_ignore_ascii_case(&given);
        let choice = all.iter().copied().find(is_given);
        choice.expect("only listed names get this far")
    })
}
