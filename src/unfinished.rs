//! Deletes unfinished files when a signal ends the program, which runs no destructors.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub const PREFIX: &str = ".treadlight-";

/// Their names are random, so one that has since been moved or deleted can stay listed.
static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes a file, and lists it before any signal can take effect.
pub fn create(
    make: impl FnOnce() -> io::Result<tempfile::NamedTempFile>,
) -> io::Result<tempfile::NamedTempFile> {
    let mut paths = hold();
    #[cfg(unix)]
    if paths.is_empty() {
        watch()?;
    }
    make().inspect(|file| paths.push(file.path().into()))
}

/// A signal waits while this is held.
pub fn hold() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let paths = hold();
            paths.iter().for_each(|path| _ = std::fs::remove_file(path));
            // Dying of the signal, rather than exiting, also stops a shell's loop.
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
