//! Runs the command in a folder of its own.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the command in.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treadlight"));
        command
            .current_dir(&self.0)
            .arg("maze")
            .args(arguments.split_whitespace());
        command
    }

    pub fn output(&self, arguments: &str) -> Vec<u8> {
        let Output {
            status,
            stdout,
            stderr,
        } = self.command(arguments).output().unwrap();
        assert!(
            status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&stderr)
        );
        stdout
    }

    pub fn lines(&self, arguments: &str) -> Vec<Value> {
        String::from_utf8(self.output(arguments))
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn refusal(&self, arguments: &str) -> String {
        let Output {
            status,
            stdout,
            stderr,
        } = self.command(arguments).output().unwrap();
        assert!(
            matches!(status.code(), Some(1 | 2)) && stdout.is_empty(),
            "{arguments}: {status}"
        );
        String::from_utf8(stderr).unwrap()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: &str) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}
