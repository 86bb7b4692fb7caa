//! Serving the pages, the assets, the API and the socket.

pub mod assets;
mod banner;
mod connections;
pub mod document;
mod headers;
mod router;
mod serve;
mod socket;
mod visitor;

pub use self::serve::{Options, cannot_use, serve};
