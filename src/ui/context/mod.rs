//! What every page shares. The root provides each of these, and any component may `get` one.

mod library;
mod player_names;
mod preferences;
mod readiness;
mod router;
mod screen_language;
mod sheets;
mod stories;
mod toasts;

pub use self::{
    library::{LibraryHandle, use_library},
    player_names::PlayerNames,
    preferences::Preferences,
    readiness::{Offline, Readiness},
    router::Router,
    screen_language::ScreenLanguage,
    sheets::Sheets,
    stories::{Stories, Supply},
    toasts::Toasts,
};
