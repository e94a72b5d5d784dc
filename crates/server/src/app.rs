//! What every handler shares.

use std::sync::Arc;

use treadlight_store::Store;

use crate::calendar::Calendar;

pub struct App {
    pub store: Arc<dyn Store>,
    pub calendar: Calendar,
}

pub type Shared = Arc<App>;
