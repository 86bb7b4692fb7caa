//! The language that the screens are drawn in, as a signal.

use leptos::prelude::*;

use crate::wording::Language;

#[derive(Clone, Copy)]
pub struct ScreenLanguage(pub RwSignal<Language>);

impl ScreenLanguage {
    pub fn new() -> Self {
        Self(RwSignal::new(Language::current()))
    }

    pub fn get() -> Self {
        expect_context()
    }
}
