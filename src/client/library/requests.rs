//! Asking the server.

use super::Library;
use crate::{
    table::wire::{Failure, Fault},
    wording::t,
};

/// How long to wait for an answer before asking again.
pub const PATIENCE_MS: u32 = 6000;

impl Library {
    /// A call to the server, given up after `ms`: traffic can vanish without any error.
    pub async fn answered<T>(
        &self,
        ms: u32,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let answer = self.clock.within(ms, call).await;
        let answer = answer.unwrap_or_else(|| Err(Fault::Unreachable.saying(t!("server-silent"))));
        answer.inspect_err(|failure| {
            if failure.error == Fault::Outdated {
                self.page.offer_update();
            }
        })
    }
}

/// Whether the room has expired, or this device is no longer a member of it.
pub fn is_final(failure: &Failure) -> bool {
    matches!(failure.error, Fault::NoRoom | Fault::Forbidden)
}
