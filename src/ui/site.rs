//! Facts about how this copy of the app is served.

use std::sync::OnceLock;

pub struct Site {
    /// The folder of this build's assets.
    pub assets: String,
    /// Static files with no server: routes live in the fragment, and there are no rooms.
    pub exported: bool,
}

static SITE: OnceLock<Site> = OnceLock::new();

impl Site {
    /// Called once, before any page is drawn.
    pub fn install(self) {
        SITE.get_or_init(|| self);
    }

    pub fn get() -> &'static Self {
        SITE.get().expect("the site is installed at start-up")
    }
}
