//! From what the host typed to an open store.

use std::{path::Path, sync::Arc};

use crate::{Error, Result, Store, sqlite::Sqlite};

/// Opens a SQLite file, creating it if need be, or a `mongodb://` address.
pub async fn open(location: &str) -> Result<Arc<dyn Store>> {
    match scheme(location) {
        None => Ok(Arc::new(Sqlite::open(file(location)?).await?)),
        Some("mongodb" | "mongodb+srv") => open_mongodb(location).await,
        Some(_) => Err(Error::Unusable(format!(
            "cannot use {}: the database is a SQLite file or a mongodb:// address",
            describe(location)
        ))),
    }
}

/// Like [`open`], but a mistyped file name is an error instead of a new, empty database.
pub async fn open_existing(location: &str) -> Result<Arc<dyn Store>> {
    existing_file(location)?;
    open(location).await
}

/// `None` for an address.
pub(crate) fn existing_file(location: &str) -> Result<Option<&Path>> {
    if scheme(location).is_some() {
        return Ok(None);
    }
    let path = file(location)?;
    match path.try_exists() {
        Ok(false) => Err(Error::Unusable(format!(
            "there is no database at {location}"
        ))),
        _ => Ok(Some(path)),
    }
}

/// The location as it may be shown: an address loses its user, password and options.
pub fn describe(location: &str) -> String {
    let Some((scheme, rest)) = location.split_once("://") else {
        return location.into();
    };
    let (credentials, rest) = rest.rsplit_once('@').unwrap_or(("", rest));
    // That `@` may belong to a password among the options, in which case so does the rest.
    if credentials.contains('?') {
        return format!("{scheme}://…");
    }
    let hosts_and_name = rest.split('?').next().unwrap_or_default();
    format!("{scheme}://{hosts_and_name}")
}

fn scheme(location: &str) -> Option<&str> {
    location.split_once("://").map(|(scheme, _)| scheme)
}

fn file(location: &str) -> Result<&Path> {
    match location {
        "" | ":memory:" => Err(Error::Unusable("the database needs a file name".into())),
        _ => Ok(Path::new(location)),
    }
}

#[cfg(feature = "mongodb")]
async fn open_mongodb(address: &str) -> Result<Arc<dyn Store>> {
    let opened = crate::mongo::Mongo::open(address).await;
    Ok(Arc::new(
        opened.map_err(|error| error.at(describe(address)))?,
    ))
}

#[cfg(not(feature = "mongodb"))]
async fn open_mongodb(_address: &str) -> Result<Arc<dyn Store>> {
    Err(Error::Unusable(
        "this treadlight was built without MongoDB; build it with `--features mongodb`".into(),
    ))
}
