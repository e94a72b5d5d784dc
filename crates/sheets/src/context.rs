//! What planning needs from its shell.

use std::{panic::RefUnwindSafe, sync::Arc};

use treadlight_print::Fonts;
use treadlight_words::Words;

use crate::{error::Error, limits::Reach, typesetter::Typesetter};

#[derive(Clone)]
pub struct Context {
    pub reach: Reach,
    /// The language of what is printed.
    pub words: Arc<dyn Words + Send + Sync>,
    typesetter: Option<Arc<dyn Typesetter>>,
    /// For options that have no seed.
    pub fresh_seed: u64,
    /// Whether nobody waits for the result any more.
    pub(crate) is_abandoned: Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>,
}

impl Context {
    pub fn new(
        reach: Reach,
        words: impl Words + Send + Sync + 'static,
        fonts: Fonts,
        fresh_seed: u64,
    ) -> Self {
        Self {
            typesetter: Some(Arc::new(fonts)),
            ..Self::without_fonts(reach, words, fresh_seed)
        }
    }

    /// A plan that needs fonts then fails with [`Error::NeedsFonts`].
    pub fn without_fonts(
        reach: Reach,
        words: impl Words + Send + Sync + 'static,
        fresh_seed: u64,
    ) -> Self {
        Self {
            reach,
            words: Arc::new(words),
            typesetter: None,
            fresh_seed,
            is_abandoned: Arc::new(|| false),
        }
    }

    /// Work stops once that says that nobody waits for it.
    pub fn stop_when(
        self,
        is_abandoned: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self {
            is_abandoned: Arc::new(is_abandoned),
            ..self
        }
    }

    pub(crate) fn typesetter(&self) -> Result<&dyn Typesetter, Error> {
        self.typesetter.as_deref().ok_or(Error::NeedsFonts)
    }
}
