//! Facts about how this copy of the app is served.

use std::sync::OnceLock;

#[derive(Default)]
pub struct Site {
    /// The folder of this build's assets.
    pub assets: String,
    /// What links for other people start with, if the server was told.
    pub origin: Option<String>,
    /// What comes before every path: nothing, or the like of `/games`.
    pub folder: String,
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
