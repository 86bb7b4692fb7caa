//! The public API.

mod functions;
#[cfg(feature = "ssr")]
mod serve;

pub use functions::*;
#[cfg(feature = "ssr")]
pub use serve::Caller;
