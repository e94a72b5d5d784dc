//! Which database a command works on.

use std::{fs, sync::Arc};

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
        if let Some(location) = &self.database {
            return Ok(location.clone());
        }
        let folders = ProjectDirs::from("", "", "treadlight").context(
            "this user has no home folder for the database; name a file with --database",
        )?;
        let folder = folders.data_dir();
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder.join("treadlight.db").display().to_string())
    }

    pub async fn open(&self) -> anyhow::Result<Arc<dyn Store>> {
        Ok(treadlight_store::open(&self.location()?).await?)
    }
}
