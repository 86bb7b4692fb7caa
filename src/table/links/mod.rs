//! Room codes and links, and what their previews may say.

pub mod billing;
pub mod code;
mod delivered;
pub mod link;
