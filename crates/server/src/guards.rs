//! What one player, and one address, may ask of the server.

mod allowance;
mod caller;
mod codes;
mod concurrency;
mod origin;
mod request;
#[cfg(test)]
mod tests;

use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex},
};

use axum::http::HeaderValue;
use governor::Quota;
use hashlink::LruCache;
use treadlight_game::{Cause, Failure, ids};
use treadlight_store::Hash;

use allowance::{Account, Rate, Shares};
pub use caller::Caller;
use caller::Network;
use codes::CodeGuesses;
pub use concurrency::Permit;
use concurrency::{ConcurrencyLimit, Full};
pub use request::screen;

use crate::{
    metrics::Metrics,
    settings::{Limits, Settings},
};

/// A pupil in a room holds two.
const SOCKETS: Shares<u32> = Shares {
    player: 40,
    players: Limits::DEFAULT.sockets_per_address.get(),
    guests: 2_000,
};
/// In a minute. A pupil who walks a room's maze makes up to 100.
const REQUESTS: Shares<u32> = Shares {
    player: 1_200,
    players: Limits::DEFAULT.requests_per_minute.get(),
    guests: 20_000,
};
/// In a minute.
const RUNS: Shares<u32> = Shares {
    player: 120,
    players: Limits::DEFAULT.runs_per_minute.get(),
    guests: 1_200,
};
/// The site's own files come from memory, and a first visit asks for over 200.
const FILES_A_REQUEST: NonZeroU32 = NonZeroU32::new(2).unwrap();
const COOKIES_REMEMBERED: usize = 50_000;

pub struct Guards {
    pub settings: Settings,
    /// Content security policies: for the pages under `/embed`, and for all else.
    embedded_policy: HeaderValue,
    policy: HeaderValue,
    metrics: Arc<Metrics>,
    /// Whose each cookie is, as the store has lately told a handler. A refusal thus costs the store nothing.
    cookies: Mutex<LruCache<Hash, Hash>>,
    connections: ConcurrencyLimit,
    sockets: ConcurrencyLimit,
    requests: Rate,
    files: Rate,
    players: Rate,
    runs: Rate,
    codes: CodeGuesses,
}

impl Guards {
    pub fn new(settings: Settings, metrics: Arc<Metrics>) -> Self {
        let limits = settings.limits;
        let sockets = SOCKETS.within(limits.sockets_per_address);
        let files = limits.requests_per_minute.saturating_mul(FILES_A_REQUEST);
        Self {
            cookies: Mutex::new(LruCache::new(COOKIES_REMEMBERED)),
            connections: ConcurrencyLimit::new(
                Shares::alike(limits.sockets_per_address),
                NonZeroU32::MAX,
            ),
            sockets: ConcurrencyLimit::new(sockets, limits.sockets),
            requests: Rate::new(
                REQUESTS
                    .within(limits.requests_per_minute)
                    .map(Quota::per_minute),
            ),
            files: Rate::new(Shares::alike(Quota::per_minute(files))),
            players: Rate::new(Shares::alike(Quota::per_hour(limits.players_per_hour))),
            runs: Rate::new(RUNS.within(limits.runs_per_minute).map(Quota::per_minute)),
            codes: CodeGuesses::new(),
            embedded_policy: request::policy(&settings.frame_ancestors),
            policy: request::policy(&[]),
            settings,
            metrics,
        }
    }

    /// From now on, what comes with this cookie is counted against its player.
    pub fn recognise(&self, cookie: Hash, player: &str) {
        let player = ids::hash(player);
        self.cookies.lock().unwrap().insert(cookie, player);
    }

    /// A proxy speaks for many, so its connections are not counted.
    pub fn admit_connection(&self, peer: IpAddr) -> Result<Option<Permit>, Failure> {
        let direct = !caller::is_proxy(peer, &self.settings.trusted_proxies);
        direct
            .then(|| self.admit(&self.connections, vec![Account::Guests(Network::of(peer))]))
            .transpose()
    }

    pub fn admit_socket(&self, caller: Caller) -> Result<Permit, Failure> {
        self.admit(&self.sockets, self.accounts(caller))
    }

    pub fn admit_player(&self, caller: Caller) -> Result<(), Failure> {
        self.spend(
            &self.players,
            [Account::Guests(caller.network)],
            "too_many_players",
        )
    }

    pub fn admit_run(&self, caller: Caller) -> Result<(), Failure> {
        self.spend(&self.runs, self.accounts(caller), "too_many_runs")
    }

    /// For a room's code from somebody whom that room does not know.
    pub fn admit_code(&self, caller: Caller, is_right: bool) -> Result<(), Failure> {
        let admits = |account| self.codes.admits(account, is_right);
        (self.accounts(caller).into_iter().all(admits).then_some(()))
            .ok_or_else(|| self.refuse(Cause::TooMany, "too_many_codes"))
    }

    fn admit_request(&self, caller: Caller, is_for_a_file: bool) -> Result<(), Failure> {
        let (rate, accounts) = match is_for_a_file {
            true => (&self.files, vec![Account::Guests(caller.network)]),
            false => (&self.requests, self.accounts(caller)),
        };
        self.spend(rate, accounts, "too_many_requests")
    }

    pub fn messages_per_second(&self) -> NonZeroU32 {
        self.settings.limits.messages_per_second
    }

    pub fn forget_idle(&self) {
        self.codes.forget_idle();
        for rate in [&self.requests, &self.files, &self.players, &self.runs] {
            rate.forget_idle();
        }
    }

    /// The player's own comes first, so that what it refuses is not charged to the others.
    fn accounts(&self, Caller { network, cookie }: Caller) -> Vec<Account> {
        match cookie.and_then(|cookie| self.cookies.lock().unwrap().get(&cookie).copied()) {
            Some(player) => vec![Account::Player(player), Account::Players(network)],
            None => vec![Account::Guests(network)],
        }
    }

    fn admit(&self, limit: &ConcurrencyLimit, accounts: Vec<Account>) -> Result<Permit, Failure> {
        limit.admit(accounts).map_err(|full| match full {
            Full::Account(limit) => self
                .refuse(Cause::TooMany, "too_many_sockets")
                .with("limit", limit),
            Full::Server => self.refuse(Cause::Unavailable, "server_full"),
        })
    }

    fn spend(
        &self,
        rate: &Rate,
        accounts: impl IntoIterator<Item = Account>,
        code: &'static str,
    ) -> Result<(), Failure> {
        let spent = accounts.into_iter().try_for_each(|it| rate.spend(it));
        spent.map_err(|limit| self.refuse(Cause::TooMany, code).with("limit", limit))
    }

    fn refuse(&self, cause: Cause, code: &'static str) -> Failure {
        self.metrics.refused(code);
        Failure::new(cause, code)
    }
}
