//! What must hold of any mask that a reader accepts.

use treadlight_maze::{Error, Mask, Spec};

pub const MAX_PIXELS: u64 = 1 << 16;

pub fn check(mask: Mask) {
    let spec = Spec::new().mask(mask);
    if spec.cell_count().is_ok_and(|cells| cells > 20_000) {
        return;
    }
    match spec.build() {
        Ok(maze) => assert_eq!(maze.passages().count() + 1, maze.centres().count()),
        Err(error) => assert!(matches!(error, Error::TooSmall { .. }), "{error}"),
    }
}
