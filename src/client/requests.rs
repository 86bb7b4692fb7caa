//! Asking the server.

use super::browser;
use crate::{
    table::wire::{Failure, Fault},
    wording::t,
};

/// How long to wait for an answer before asking again.
pub const PATIENCE_MS: u32 = 6000;

/// A call to the server, given up after `ms`: traffic can vanish without any error.
pub async fn answered<T>(
    ms: u32,
    call: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let answer = browser::within(ms, call).await;
    let answer = answer.unwrap_or_else(|| Err(Fault::Unreachable.saying(t!("server-silent"))));
    answer.inspect_err(|failure| {
        if failure.error == Fault::Outdated {
            browser::report_new_version();
        }
    })
}
