//! What every page shares. The root provides each of these, and any component may `get` one.

mod preferences;
mod readiness;
mod router;
mod toasts;

pub use self::{
    preferences::Preferences,
    readiness::{Offline, Readiness},
    router::Router,
    toasts::Toasts,
};
