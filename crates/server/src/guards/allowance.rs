//! How an address's limits are shared out, so that one client who floods costs a school nothing.
//!
//! A player has a small allowance of their own. An address has two more: one for all its players, which stops whoever
//! makes new ones, and one for its guests.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use treadlight_store::Hash;

use super::caller::Network;

/// Whom something is counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Account {
    /// By the hash of their id.
    Player(Hash),
    Players(Network),
    Guests(Network),
}

/// A value for each kind of account.
#[derive(Clone, Copy)]
pub struct Shares<T> {
    pub player: T,
    pub players: T,
    pub guests: T,
}

impl<T> Shares<T> {
    /// For what is counted by address alone.
    pub fn alike(value: T) -> Self
    where
        T: Copy,
    {
        Self {
            player: value,
            players: value,
            guests: value,
        }
    }

    pub fn of(&self, account: Account) -> &T {
        match account {
            Account::Player(_) => &self.player,
            Account::Players(_) => &self.players,
            Account::Guests(_) => &self.guests,
        }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> Shares<U> {
        Shares {
            player: change(self.player),
            players: change(self.players),
            guests: change(self.guests),
        }
    }
}

impl Shares<u32> {
    /// For the limit that the host has set in place of `self.players`. A share grows with it, and shrinks only to fit.
    pub fn within(self, limit: NonZeroU32) -> Shares<NonZeroU32> {
        self.map(|share| {
            let grown = u64::from(share) * u64::from(limit.get()) / u64::from(self.players);
            NonZeroU32::new((grown as u32).max(share)).map_or(limit, |share| share.min(limit))
        })
    }
}

pub struct Rate(Shares<(DefaultKeyedRateLimiter<Account>, NonZeroU32)>);

impl Rate {
    pub fn new(quotas: Shares<Quota>) -> Self {
        Self(quotas.map(|quota| (RateLimiter::keyed(quota), quota.burst_size())))
    }

    /// Fails with the limit that was met.
    pub fn spend(&self, account: Account) -> Result<(), NonZeroU32> {
        let (limiter, limit) = self.0.of(account);
        limiter.check_key(&account).map_err(|_| *limit)
    }

    /// Forgets the accounts whose allowance is whole again.
    pub fn forget_idle(&self) {
        for (limiter, _) in [&self.0.player, &self.0.players, &self.0.guests] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
