//! Keeps a lasting fault from filling the log.

/// As `tracing::$level!`, but at most once a minute from each place that uses it.
macro_rules! once_a_minute {
    ($level:ident, $($event:tt)*) => {{
        use std::{num::NonZeroU32, sync::LazyLock};

        use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

        static LIMIT: LazyLock<DefaultDirectRateLimiter> = LazyLock::new(|| RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)));
        if LIMIT.check().is_ok() {
            tracing::$level!($($event)*);
        }
    }};
}
pub(crate) use once_a_minute;

/// One warning serves all who wait: players, requests and the periodic tasks.
pub fn outage(cause: &str) {
    once_a_minute!(warn, cause, "the database is not available");
}
