//! The zone in which days begin. The database keeps its first, so that all nodes agree, and no day
//! jumps when a laptop travels or the data moves to another machine.

use std::array;

use jiff::tz::TimeZone;
use treadlight_store::{Error, Result, Store};

/// `chosen` outranks the database's own. Earlier releases kept none, and counted days in UTC.
pub async fn settle(store: &dyn Store, chosen: Option<TimeZone>, is_new: bool) -> Result<TimeZone> {
    let first = chosen.clone().or_else(|| is_new.then(TimeZone::system));
    let name = first
        .as_ref()
        .and_then(TimeZone::iana_name)
        .unwrap_or("UTC");
    // Like a secret, it is stored by whichever node comes first. Every zone's name fits one.
    let padded = array::from_fn(|index| *name.as_bytes().get(index).unwrap_or(&b' '));
    let kept = store.secret("time_zone", padded).await?;
    let kept = String::from_utf8_lossy(&kept);
    let kept = kept.trim_end();
    chosen.or_else(|| TimeZone::get(kept).ok()).ok_or_else(|| {
        Error::Unusable(format!(
            "the database's time zone, {kept:?}, is not known here; name one with --time-zone"
        ))
    })
}
