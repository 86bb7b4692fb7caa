//! Words, the parts and sentences that they make, and what typed text would do.

mod preview;
mod sentence;
pub mod word;

pub use preview::{Allowance, Fault, Preview};
pub use sentence::{Part, Passage, Payer, Sentence, passages, words};
