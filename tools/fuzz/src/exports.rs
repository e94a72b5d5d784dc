//! No export, run's log, checkpoint or stored room makes its reader panic.

use std::io::Cursor;

use treadlight_game::{
    log,
    room::{Head, Pulse, version_1},
};
use treadlight_store::archive;

pub fn run(bytes: &[u8]) {
    archive::check(Cursor::new(bytes)).ok();
    if let Ok(text) = str::from_utf8(bytes) {
        Head::read(text);
        Pulse::read(text);
        version_1::head(text, 0);
        let mut lines = text.lines().map(String::from).peekable();
        // A list on the first line is taken as a checkpoint's state.
        let state = lines.next_if(|line| line.starts_with('['));
        let log = log::Log {
            position: state.is_some().into(),
            state,
            entries: lines.collect(),
        };
        if let Ok((run, _)) = log::restore(log) {
            run.sight(run.time());
        }
    }
}
