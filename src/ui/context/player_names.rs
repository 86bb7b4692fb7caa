//! The names at the open table, so that sentences can keep them from a browser's translation.

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct PlayerNames(pub RwSignal<Vec<String>>);

impl PlayerNames {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn any_in(self, text: &str) -> bool {
        let names = self.0.read();
        names.iter().any(|name| text.contains(name))
    }
}
