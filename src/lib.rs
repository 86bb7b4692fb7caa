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
