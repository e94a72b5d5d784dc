//! Which database a command works on.

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::Context;
use directories::ProjectDirs;
use treadlight_store::Store;

#[derive(clap::Args)]
pub struct Database {
    /// A SQLite file, or a mongodb:// address [default: treadlight.db in the user's data folder]
    #[arg(
        long,
        env = "TREADLIGHT_DATABASE",
        hide_env_values = true,
        value_name = "FILE | mongodb://…"
    )]
    database: Option<String>,
}

impl Database {
    pub fn location(&self) -> anyhow::Result<String> {
        match &self.database {
            Some(location) => Ok(location.clone()),
            None => Ok(data_folder()?.join("treadlight.db").display().to_string()),
        }
    }

    /// Creates it if need be.
    pub async fn open(&self) -> anyhow::Result<Arc<dyn Store>> {
        if self.database.is_none() {
            let folder = data_folder()?;
            fs::create_dir_all(&folder).with_context(|| {
                format!(
                    "cannot create {}; name a file with --database",
                    folder.display()
                )
            })?;
        }
        Ok(treadlight_store::open(&self.location()?).await?)
    }
}

fn data_folder() -> anyhow::Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "treadlight")
        .context("this user has no home folder for the database; name a file with --database")?;
    Ok(folders.data_dir().into())
}
