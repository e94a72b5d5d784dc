//! Where a backup or an export goes. Both hold secrets, and neither may replace the database.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use crate::unfinished;

/// A file that only its owner can read, and that takes its name only once it is whole.
pub struct PrivateFile {
    pub file: NamedTempFile,
    target: PathBuf,
    _beside: SqliteFiles,
}

/// What SQLite may leave beside a file that it could not finish.
struct SqliteFiles([PathBuf; 3]);

impl Drop for SqliteFiles {
    fn drop(&mut self) {
        self.0.iter().for_each(|path| _ = fs::remove_file(path));
    }
}

impl PrivateFile {
    pub fn of(target: &Path, database: &str) -> anyhow::Result<Self> {
        let draft = Self::beside(target, database);
        draft.with_context(|| format!("cannot write {}", target.display()))
    }

    fn beside(target: &Path, database: &str) -> anyhow::Result<Self> {
        let (target, folder) = unfinished::destination(target)?;
        ensure!(
            target.is_file() || !target.exists(),
            "it is not a plain file"
        );
        if let Ok(database) = fs::canonicalize(database) {
            let own = ["", "-wal", "-shm"].map(|suffix| suffixed(&database, suffix));
            ensure!(!own.contains(&target), "it is the database itself");
        }
        ensure!(
            !suffixed(&target, "-wal").exists(),
            "it is a database in use"
        );
        let file = unfinished::create(|| NamedTempFile::with_prefix_in(unfinished::PREFIX, folder));
        // The full error names the temporary file, which would confuse the user.
        let file = file.map_err(|error| io::Error::from(error.kind()))?;
        let beside = ["-journal", "-wal", "-shm"].map(|suffix| suffixed(file.path(), suffix));
        unfinished::hold().extend(beside.clone());
        Ok(Self {
            file,
            target,
            _beside: SqliteFiles(beside),
        })
    }

    pub fn keep(self) -> anyhow::Result<()> {
        let Self { file, target, .. } = self;
        // SQLite closes a file without a word if its log does not fit into it.
        ensure!(
            !suffixed(file.path(), "-wal").exists(),
            "cannot finish {}; the disk may be full",
            target.display()
        );
        (file.as_file().sync_all())
            .and_then(|()| file.persist(&target).map(drop).map_err(io::Error::from))
            .with_context(|| format!("cannot write {}", target.display()))
    }
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}
