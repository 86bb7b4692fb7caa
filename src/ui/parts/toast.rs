//! A short message that comes and goes.

use std::sync::Arc;

use leptos::prelude::*;

use super::{all, button, live, nothing};
use crate::{client::browser, ui::App};

#[derive(Clone)]
pub struct Toast {
    id: u64,
    text: String,
    warning: bool,
    undo: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl App {
    pub fn say(self, text: impl Into<String>) {
        self.show(text.into(), false, None);
    }

    /// Something was refused or went wrong.
    pub fn warn(self, text: impl Into<String>) {
        self.show(text.into(), true, None);
    }

    /// Takes down a warning that no longer applies.
    pub fn calm(self) {
        self.toast
            .maybe_update(|toast| toast.take_if(|toast| toast.warning).is_some());
    }

    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.show(text, false, Some(Arc::new(undo)));
    }

    fn show(self, text: String, warning: bool, undo: Option<Arc<dyn Fn() + Send + Sync>>) {
        let id = browser::random_number();
        let reading_time = if undo.is_some() {
            20_000
        } else {
            3500 + 50 * text.len().min(200) as u32
        };
        self.toast.set(Some(Toast {
            id,
            text,
            warning,
            undo,
        }));
        browser::spawn(async move {
            browser::sleep(reading_time).await;
            if self
                .toast
                .read_untracked()
                .as_ref()
                .is_some_and(|toast| toast.id == id)
            {
                self.toast.set(None);
            }
        });
    }
}

pub fn toasts() -> AnyView {
    let app = App::get();
    let toast = live(move || {
        let Some(Toast {
            text,
            warning,
            undo,
            ..
        }) = app.toast.get()
        else {
            return nothing();
        };
        let undo = undo.map(|undo| {
            button("Undo").class("small").on(move || {
                app.toast.set(None);
                undo();
            })
        });
        let class = if warning { "toast warning" } else { "toast" };
        view! { <div class=class><span>{text}</span>{all(undo)}</div> }.into_any()
    });
    view! { <div class="toasts" aria-live="assertive">{toast}</div> }.into_any()
}
