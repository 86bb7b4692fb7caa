//! The store that several nodes share. None has any authority: the version check orders their
//! writes. Each write is one statement, and so one round trip and one transaction.

mod nodes;
mod queries;
mod schema;
mod tls;
mod url;

pub use self::{
    nodes::{Heard, Standing},
    queries::Postgres,
    url::Url,
};
