//! A mask is refused, or gives a perfect maze or a reason why not.
#![no_main]

use treadlight_maze::{Shape, Spec};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mask) = treadlight_print::mask::from_bytes_within(bytes, 1 << 16) else {
        return;
    };
    let spec = Spec::new()
        .shape(Shape::ALL[bytes.len() % Shape::ALL.len()])
        .mask(mask);
    if spec.cell_count().is_ok_and(|cells| cells < 20_000)
        && let Ok(maze) = spec.build()
    {
        assert_eq!(maze.passages().count() + 1, maze.centres().count());
    }
});
