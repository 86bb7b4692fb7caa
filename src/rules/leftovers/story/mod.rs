//! Words, the parts and sentences that they make, and what typed text would do.

pub mod letter;
pub mod name;
pub mod parting;
mod preview;
mod sentence;
mod suggesting;
pub mod typography;
pub mod word;

pub use letter::is_unspaced;
pub use preview::{Allowance, Fault, Preview};
pub use sentence::{Part, Passage, Payer, Sentence, passages, typography, words};
pub use typography::Typography;
