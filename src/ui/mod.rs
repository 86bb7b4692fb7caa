//! What people see. Components read a view and send actions; they hold no rules.

mod app;
mod arrange;
#[cfg(feature = "hydrate")]
mod browser_pages;
#[cfg(feature = "hydrate")]
mod castaway;
#[cfg(feature = "hydrate")]
mod leftovers;
mod pages;
mod parts;
mod root;
mod route;
mod site;
#[cfg(feature = "hydrate")]
mod table;
#[cfg(feature = "hydrate")]
mod workshop;

/// Tables and the workshop live in the browser's storage, so the server only ever draws their
/// waiting screen, and is spared compiling them.
#[cfg(not(feature = "hydrate"))]
mod browser_pages {
    pub fn page(_route: super::Route) -> leptos::prelude::AnyView {
        super::pages::waiting("Loading…")
    }
}

pub use self::{app::App, pages::pitch, root::root, route::Route, site::Site};
