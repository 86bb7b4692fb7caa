//! The short message that is on show, if there is one.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    client::{browser, files},
    wording::t,
};

const UNDO_MS: u32 = 20_000;

#[derive(Clone)]
pub struct Toast {
    id: u64,
    pub text: String,
    pub warning: bool,
    /// No `Callback`, which would go with its page while the toast stays.
    pub undo: Option<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy, Default)]
pub struct Toasts {
    pub shown: RwSignal<Option<Toast>>,
}

impl Toasts {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn say(self, text: String) {
        self.show(text, false, None);
    }

    /// Something was refused or went wrong.
    pub fn warn(self, text: String) {
        self.show(text, true, None);
    }

    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.show(text, false, Some(Arc::new(undo)));
    }

    /// Copies `text`, and says `done` or that the browser would not.
    pub fn copy(self, text: String, done: String) {
        browser::spawn(async move {
            if files::copy(&text).await {
                self.say(done);
            } else {
                self.warn(t!("copy-refused"));
            }
        });
    }

    pub fn clear(self) {
        self.clear_if(|_| true);
    }

    /// Takes down a warning that no longer applies.
    pub fn clear_warning(self) {
        self.clear_if(|toast| toast.warning);
    }

    fn clear_if(self, wanted: impl Fn(&Toast) -> bool) {
        self.shown
            .maybe_update(|shown| shown.take_if(|toast| wanted(toast)).is_some());
    }

    fn show(self, text: String, warning: bool, undo: Option<Arc<dyn Fn() + Send + Sync>>) {
        let id = browser::random_number();
        let reading_time = match undo {
            Some(_) => UNDO_MS,
            None => 3500 + 50 * text.len().min(200) as u32,
        };
        self.shown.set(Some(Toast {
            id,
            text,
            warning,
            undo,
        }));
        browser::spawn(async move {
            browser::sleep(reading_time).await;
            self.clear_if(|toast| toast.id == id);
        });
    }
}
