//! How the party is doing.

mod goals;
mod teammates;

pub use self::{goals::Goals, teammates::Team};
