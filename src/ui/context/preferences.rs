//! This device's preferences, as signals.

use leptos::prelude::*;

use crate::client::preferences::Preference;

#[derive(Clone, Copy, Default)]
pub struct Preferences {
    changed: Trigger,
}

impl Preferences {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_on(self, preference: Preference) -> bool {
        self.changed.track();
        preference.is_on()
    }

    pub fn set(self, preference: Preference, on: bool) {
        preference.set(on);
        self.changed.notify();
    }
}
