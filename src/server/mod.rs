//! Serving the pages, the assets, the API and the socket.

pub mod assets;
mod banner;
mod calls;
mod connections;
pub mod document;
mod headers;
mod health;
mod impatient;
mod language;
mod previews;
mod public_url;
mod router;
mod serve;
mod socket;
mod visitor;

pub use self::{
    public_url::PublicUrl,
    serve::{Options, cannot_use, serve},
};
