//! Stragglers: two co-operative tabletop games for the browser.
//!
//! This is an application. Its supported interfaces are the command line, the pages and the HTTP
//! API, all described in the README; the library exists to be compiled twice, natively and to wasm.

// Each half of the app uses part of the shared code. Only a build with both halves, which the
// lints make, can tell what is dead.
#![cfg_attr(
    not(all(feature = "ssr", feature = "hydrate")),
    allow(dead_code, unused_imports)
)]
#![recursion_limit = "256"]

// Each module imports only from those above it.
mod rules;

mod bots;

mod table;

mod importing;

mod wording;

#[cfg(feature = "ssr")]
mod store;

#[cfg(feature = "ssr")]
mod rooms;

#[cfg(feature = "web")]
mod api;

#[cfg(feature = "web")]
mod client;

#[cfg(feature = "web")]
mod ui;

#[cfg(feature = "ssr")]
mod server;

#[cfg(feature = "ssr")]
mod cli;

/// The binary's entry point, and no part of any promise.
#[cfg(feature = "ssr")]
#[doc(hidden)]
pub use cli::run;
