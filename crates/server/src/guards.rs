//! What one address may ask of the server.

mod address;
mod headcount;
mod origin;
mod request;

use std::{net::IpAddr, num::NonZeroU32, sync::Arc};

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub use address::Address;
pub use headcount::Place;
use headcount::{Full, Headcount};
pub use request::screen;

use crate::{Settings, failure::Failure, metrics::Metrics};

pub struct Guards {
    settings: Settings,
    metrics: Arc<Metrics>,
    connections: Headcount,
    sockets: Headcount,
    requests: Rate,
    players: Rate,
    runs: Rate,
}

struct Rate {
    limiter: DefaultKeyedRateLimiter<Address>,
    code: &'static str,
    limit: NonZeroU32,
}

impl Rate {
    fn new(code: &'static str, limit: NonZeroU32, per: fn(NonZeroU32) -> Quota) -> Self {
        let limiter = RateLimiter::keyed(per(limit));
        Self {
            limiter,
            code,
            limit,
        }
    }
}

impl Guards {
    pub fn new(settings: Settings, metrics: Arc<Metrics>) -> Self {
        let limits = settings.limits;
        Self {
            connections: Headcount::new(limits.sockets_per_address, NonZeroU32::MAX),
            sockets: Headcount::new(limits.sockets_per_address, limits.sockets),
            requests: Rate::new(
                "too_many_requests",
                limits.requests_per_minute,
                Quota::per_minute,
            ),
            players: Rate::new("too_many_players", limits.players_per_hour, Quota::per_hour),
            runs: Rate::new("too_many_runs", limits.runs_per_minute, Quota::per_minute),
            settings,
            metrics,
        }
    }

    /// A proxy speaks for many, so its connections are not counted.
    pub fn admit_connection(&self, peer: IpAddr) -> Result<Option<Place>, Failure> {
        let direct = !address::is_proxy(peer, &self.settings.trusted_proxies);
        direct
            .then(|| self.admit(&self.connections, Address::of(peer)))
            .transpose()
    }

    pub fn admit_socket(&self, address: Address) -> Result<Place, Failure> {
        self.admit(&self.sockets, address)
    }

    pub fn admit_player(&self, address: Address) -> Result<(), Failure> {
        self.spend(&self.players, address)
    }

    pub fn admit_run(&self, address: Address) -> Result<(), Failure> {
        self.spend(&self.runs, address)
    }

    pub fn messages_per_second(&self) -> NonZeroU32 {
        self.settings.limits.messages_per_second
    }

    /// Forgets the addresses whose allowance is whole again.
    pub fn forget_idle(&self) {
        for rate in [&self.requests, &self.players, &self.runs] {
            rate.limiter.retain_recent();
            rate.limiter.shrink_to_fit();
        }
    }

    fn admit(&self, headcount: &Headcount, address: Address) -> Result<Place, Failure> {
        headcount.admit(address).map_err(|full| match full {
            Full::Address(limit) => self
                .refuse(StatusCode::TOO_MANY_REQUESTS, "too_many_sockets")
                .with("limit", limit),
            Full::Server => self.refuse(StatusCode::SERVICE_UNAVAILABLE, "server_full"),
        })
    }

    fn spend(&self, rate: &Rate, address: Address) -> Result<(), Failure> {
        (rate.limiter.check_key(&address)).map_err(|_| {
            self.refuse(StatusCode::TOO_MANY_REQUESTS, rate.code)
                .with("limit", rate.limit)
        })
    }

    fn refuse(&self, status: StatusCode, code: &'static str) -> Failure {
        self.metrics.refused(code);
        Failure::new(status, code)
    }
}
