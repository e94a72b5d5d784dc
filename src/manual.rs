//! `treadlight completions` and `treadlight man`

use std::{fs, io::Write, path::PathBuf};

use anyhow::Context;
use clap_complete::Shell;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a shell's completion script
    Completions { shell: Shell },
    /// Write the manual pages into a folder
    Man { folder: PathBuf },
}

pub fn run(command: Command, mut cli: clap::Command) -> anyhow::Result<()> {
    match command {
        Command::Completions { shell } => {
            // Written to memory first, as the generator panics if its reader leaves.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli, "treadlight", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Man { folder } => fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(cli, &folder))
            .with_context(|| format!("cannot write to {}", folder.display())),
    }
}
