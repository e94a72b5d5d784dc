//! What the host may choose.

use std::{net::SocketAddr, num::NonZeroU32, sync::Arc};

use ipnet::IpNet;
use jiff::tz::TimeZone;

use crate::names::NameFilter;

#[derive(Clone)]
pub struct Settings {
    /// Where days and weeks begin. Without one, it is the database's own.
    pub time_zone: Option<TimeZone>,
    /// Where other devices reach this server. It is asked each time, as a laptop changes networks.
    pub network_address: Arc<dyn Fn() -> Option<SocketAddr> + Send + Sync>,
    /// Peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Origins that may act for a player, besides the one that a request's `Host` names.
    pub origins: Vec<String>,
    /// Empty, or a path such as `/games` that the site lives under.
    pub base_path: String,
    /// Origins whose pages may frame those under `/embed`, or `*` for any.
    pub frame_ancestors: Vec<String>,
    /// Whether browsers get the engine, to play unranked and offline with.
    pub offline: bool,
    pub names: NameFilter,
    pub limits: Limits,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_zone: Some(TimeZone::UTC),
            network_address: Arc::new(|| None),
            trusted_proxies: Vec::new(),
            origins: Vec::new(),
            base_path: String::new(),
            frame_ancestors: Vec::new(),
            offline: false,
            names: NameFilter::default(),
            limits: Limits::DEFAULT,
        }
    }
}

/// A rate may be spent all at once, and then refills evenly over its period. `guards/allowance.rs` shares out
/// what an address may have.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Game sockets on this node.
    pub sockets: NonZeroU32,
    /// Game sockets from one address, and as many other connections.
    pub sockets_per_address: NonZeroU32,
    /// New players from one address.
    pub players_per_hour: NonZeroU32,
    /// New runs from one address.
    pub runs_per_minute: NonZeroU32,
    /// Requests from one address.
    pub requests_per_minute: NonZeroU32,
    /// Messages on one socket.
    pub messages_per_second: NonZeroU32,
}

impl Limits {
    /// Room for a school of 600 behind one address.
    pub const DEFAULT: Self = Self {
        sockets: NonZeroU32::new(20_000).unwrap(),
        sockets_per_address: NonZeroU32::new(6_000).unwrap(),
        players_per_hour: NonZeroU32::new(2_000).unwrap(),
        runs_per_minute: NonZeroU32::new(3_000).unwrap(),
        requests_per_minute: NonZeroU32::new(120_000).unwrap(),
        messages_per_second: NonZeroU32::new(100).unwrap(),
    };
}
