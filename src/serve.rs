//! `treadlight serve`

mod listen;

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    process,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::Context;
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tracing::level_filters::LevelFilter;
use treadlight_server::{Limits, NameFilter, Server, Settings};

use crate::{database::Database, name_filter::WordsFile};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(
        long,
        env = "TREADLIGHT_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "HOST:PORT"
    )]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Where the days and weeks of the daily board and the leaderboards begin, such as Asia/Seoul [default: the zone in which the database was first served]
    #[arg(long, env = "TREADLIGHT_TIME_ZONE", value_name = "ZONE", value_parser = time_zone)]
    time_zone: Option<TimeZone>,
    /// A reverse proxy whose X-Forwarded-For is believed; repeat it, or separate with commas
    #[arg(long, env = "TREADLIGHT_TRUSTED_PROXY", value_name = "IP[/BITS]", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// The site's public origin, needed only if a proxy changes the Host header
    #[arg(long, env = "TREADLIGHT_ORIGIN", value_name = "https://HOST", value_delimiter = ',', value_parser = origin)]
    origin: Vec<String>,
    /// The path that the site lives under, such as /games
    #[arg(long, env = "TREADLIGHT_BASE_PATH", value_name = "/PATH", value_parser = base_path)]
    base_path: Option<String>,
    /// A site whose pages may embed a maze or a board, or * for any; repeat it, or separate with commas
    #[arg(long, env = "TREADLIGHT_FRAME_ANCESTOR", value_name = "https://HOST", value_delimiter = ',', value_parser = frame_ancestor)]
    frame_ancestor: Vec<String>,
    /// Keep all play on the server, even if this program has the engine for offline play
    #[arg(long, env = "TREADLIGHT_NO_OFFLINE")]
    no_offline: bool,
    #[command(flatten)]
    names: WordsFile,
    /// How logs are written to standard error
    #[arg(
        long,
        env = "TREADLIGHT_LOG_FORMAT",
        default_value = "text",
        value_name = "FORMAT"
    )]
    log_format: LogFormat,
    /// off, error, warn, info, or debug, which adds a line for each request
    #[arg(
        long,
        env = "TREADLIGHT_LOG_LEVEL",
        default_value = "info",
        value_name = "LEVEL"
    )]
    log_level: LevelFilter,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// Game sockets on this node
    #[arg(long, env = "TREADLIGHT_MAX_SOCKETS", value_name = "N", default_value_t = Limits::DEFAULT.sockets)]
    max_sockets: NonZeroU32,
    /// Game sockets from one address's players, and other connections from all of it; each player, and its guests, get fewer sockets
    #[arg(long, env = "TREADLIGHT_SOCKETS_PER_ADDRESS", value_name = "N", default_value_t = Limits::DEFAULT.sockets_per_address)]
    sockets_per_address: NonZeroU32,
    /// New players from one address
    #[arg(long, env = "TREADLIGHT_PLAYERS_PER_HOUR", value_name = "N", default_value_t = Limits::DEFAULT.players_per_hour)]
    players_per_hour: NonZeroU32,
    /// New runs and rooms from one address's players; each player, and its guests, get less
    #[arg(long, env = "TREADLIGHT_RUNS_PER_MINUTE", value_name = "N", default_value_t = Limits::DEFAULT.runs_per_minute)]
    runs_per_minute: NonZeroU32,
    /// HTTP requests from one address's players; each player, and its guests, get less
    #[arg(long, env = "TREADLIGHT_REQUESTS_PER_MINUTE", value_name = "N", default_value_t = Limits::DEFAULT.requests_per_minute)]
    requests_per_minute: NonZeroU32,
    /// Messages on one socket; four seconds' worth may come at once
    #[arg(long, env = "TREADLIGHT_MESSAGES_PER_SECOND", value_name = "N", default_value_t = Limits::DEFAULT.messages_per_second)]
    messages_per_second: NonZeroU32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(args));
    // Dropping the runtime would wait for jobs that nobody wants any more.
    runtime.shutdown_timeout(Duration::from_millis(500));
    served
}

async fn serve(args: Args) -> anyhow::Result<()> {
    start_logging(args.log_format, args.log_level);
    // Each player holds a file, and most systems allow 1,024 until asked for more.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let names = args.names.read()?;
    let listener = listen::bind(&args.listen).await?;
    let location = args.database.location()?;
    let store = args.database.open().await?;
    let _only_server = treadlight_store::lock_for_serving(&location)?;
    let (data, bound) = (
        treadlight_store::describe(&location),
        listener.local_addr()?,
    );
    let settings = args.settings(names, bound);
    let greeting = listen::greeting(bound, &settings, &data);
    let server = Server::new(store, settings).await?;
    let stop = stop_signal()?;
    // A closed standard output is no reason not to serve.
    write!(io::stdout(), "{greeting}").ok();
    let stop = async {
        stop.await;
        // Even a disk that hangs must not keep the process. All that was answered is stored.
        thread::spawn(|| {
            thread::sleep(Server::STOP_TIME);
            process::exit(0);
        });
    };
    server.serve(listener, stop).await;
    Ok(())
}

impl Args {
    fn settings(self, names: NameFilter, bound: SocketAddr) -> Settings {
        let limits = self.limits;
        Settings {
            time_zone: self.time_zone,
            network_address: Arc::new(move || listen::network_address(bound)),
            trusted_proxies: self.trusted_proxy,
            origins: self.origin,
            base_path: self.base_path.unwrap_or_default(),
            frame_ancestors: self.frame_ancestor,
            offline: !self.no_offline && treadlight_pages::assets::has_engine(),
            names,
            limits: Limits {
                sockets: limits.max_sockets,
                sockets_per_address: limits.sockets_per_address,
                players_per_hour: limits.players_per_hour,
                runs_per_minute: limits.runs_per_minute,
                requests_per_minute: limits.requests_per_minute,
                messages_per_second: limits.messages_per_second,
            },
        }
    }
}

fn start_logging(format: LogFormat, level: LevelFilter) {
    use tracing_subscriber::{filter::Targets, fmt, prelude::*};
    // Libraries keep to warnings: below that, some would log whole messages and their secrets.
    let ours = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_target("treadlight", level);
    let lines = fmt::layer().with_writer(io::stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(ours).init();
}

#[cfg(unix)]
fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt()).context("cannot listen for Ctrl+C")?;
    let mut terminate = signal(SignalKind::terminate()).context("cannot listen for SIGTERM")?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c().context("cannot listen for Ctrl+C")?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn time_zone(name: &str) -> Result<TimeZone, &'static str> {
    TimeZone::get(name.trim())
        .map_err(|_| "no such time zone; use a name such as Asia/Seoul or UTC")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
    .map_err(|_| "write an address such as 127.0.0.1, or a network such as fd00::/8")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/');
    match text.split_once("://") {
        Some(("http" | "https", host))
            if !host.is_empty() && host.chars().all(is_host_character) =>
        {
            Ok(text.into())
        }
        _ => Err("write a scheme and a host with no path, such as https://play.example.org"),
    }
}

fn is_host_character(character: char) -> bool {
    character.is_alphanumeric() || "-._:[]*".contains(character)
}

fn frame_ancestor(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "*" => Ok("*".into()),
        text if text.is_ascii() => origin(text),
        _ => Err("write an international name in its xn-- form"),
    }
}

fn base_path(text: &str) -> Result<String, &'static str> {
    let names: Vec<_> = text
        .trim()
        .split('/')
        .filter(|name| !name.is_empty())
        .collect();
    let is_plain = |name: &&str| {
        !name.starts_with('.')
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "-._~".contains(it))
    };
    match names.iter().all(is_plain) {
        true => Ok(names.iter().map(|name| format!("/{name}")).collect()),
        false => Err("write a path of letters, digits and dashes, such as /games"),
    }
}
