//! Throwaway MongoDB servers on loopback, for tests and load runs.

#[cfg(feature = "driver")]
mod admin;

use std::{
    env,
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

#[cfg(feature = "driver")]
pub use mongodb::bson::doc;
use tempfile::TempDir;

#[cfg(feature = "driver")]
pub use self::admin::ReplicaSet;

const TIMEOUT: Duration = Duration::from_secs(180);

/// The `mongod` that `TREADLIGHT_MONGOD` names. Without one, says loudly that a test is skipped.
///
/// # Panics
/// If there is none and `CI` is set.
pub fn program() -> Option<PathBuf> {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty());
    let program = set("TREADLIGHT_MONGOD").map(PathBuf::from);
    if program.is_none() {
        let advice = "set TREADLIGHT_MONGOD to what scripts/find-mongod prints";
        assert!(set("CI").is_none(), "CI may not skip MongoDB: {advice}");
        // Not eprintln!, whose output the test runner hides.
        writeln!(io::stderr(), "SKIPPED a MongoDB test: {advice}").ok();
    }
    program
}

/// Stopped, and its data deleted, when dropped.
pub struct Mongod {
    command: Command,
    child: Child,
    port: u16,
    folder: TempDir,
}

impl Mongod {
    pub fn start(program: &Path) -> io::Result<Self> {
        Self::start_with(program, &[])
    }

    pub fn restart_with(&mut self, more_arguments: &[&str]) -> io::Result<()> {
        self.kill();
        self.command.args(more_arguments);
        self.revive()
    }

    fn start_with(program: &Path, arguments: &[&str]) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let port = free_port()?;
        let mut command = Command::new(program);
        command
            .args(["--bind_ip", "127.0.0.1", "--nounixsocket"])
            .args(["--wiredTigerCacheSizeGB", "1", "--port", &port.to_string()])
            .args(["--setParameter", "diagnosticDataCollectionEnabled=false"])
            .args(arguments)
            .arg("--dbpath")
            .arg(folder.path())
            .stdin(Stdio::null());
        let mut server = Self {
            child: spawn(&mut command, folder.path())?,
            command,
            port,
            folder,
        };
        server.wait_until_listening()?;
        Ok(server)
    }

    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// As `kill -9` would.
    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }

    /// Starts it again with the same data and port.
    pub fn revive(&mut self) -> io::Result<()> {
        self.child = spawn(&mut self.command, self.folder.path())?;
        self.wait_until_listening()
    }

    fn wait_until_listening(&mut self) -> io::Result<()> {
        let began = Instant::now();
        while began.elapsed() < TIMEOUT {
            let log = fs::read_to_string(self.folder.path().join("log"))?;
            if let Some(status) = self.child.try_wait()? {
                return Err(io::Error::other(format!("mongod: {status}\n{log}")));
            } else if log.contains("Waiting for connections") {
                return Ok(());
            }
            thread::sleep(Duration::from_millis(50));
        }
        Err(io::Error::other("gave up waiting for mongod to listen"))
    }
}

impl Drop for Mongod {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(command: &mut Command, folder: &Path) -> io::Result<Child> {
    let log = File::create(folder.join("log"))?;
    command.stderr(log.try_clone()?).stdout(log).spawn()
}

/// Below the range that the system hands out, so that nothing takes it while its server is down.
pub fn free_port() -> io::Result<u16> {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| RandomState::new().hash_one(0).into());
    (0..100)
        .map(|_| 12_000 + (NEXT.fetch_add(1, Ordering::Relaxed) % 20_000) as u16)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .ok_or_else(|| io::Error::other("no port is free"))
}
