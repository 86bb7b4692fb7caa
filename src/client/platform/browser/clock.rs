//! The browser's clock, timers and entropy.

use js_sys::{Date, Promise};
use leptos::prelude::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::client::platform::{Clock, Task};

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn utc_offset(&self, at: u32) -> i32 {
        let moment = Date::new(&(f64::from(at) * 1000.0).into());
        moment.get_timezone_offset() as i32 * -60
    }

    fn sleep(&self, ms: u32) -> Task<()> {
        let timer = Promise::new(&mut |wake, _| {
            drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms as i32));
        });
        Box::pin(async { drop(JsFuture::from(timer).await) })
    }

    fn start(&self, work: Task<()>) {
        spawn_local(work);
    }

    /// `getRandomValues`, unlike `randomUUID`, is there on plain HTTP too.
    fn entropy(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        let crypto = window().crypto().ok();
        let filled = crypto.and_then(|it| it.get_random_values_with_u8_array(&mut bytes).ok());
        filled.expect("every browser with wasm has getRandomValues");
        bytes
    }
}
