//! What players mean to do: where they are heading, and what they have asked of each other.
//!
//! Plans are table talk. They bind nobody, make no event and leave undo as it was.

mod headings;
mod plan;
mod requests;
mod upkeep;

pub use plan::{Favour, Heading, Objection, Plan, Plans, Request, Standing};
