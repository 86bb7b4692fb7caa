//! The document. What it is told reaches the components as events on the window.

use leptos::prelude::{document, window};
use web_sys::{CustomEvent, CustomEventInit, Event};

use crate::client::platform::Page;

/// The event whose detail is a warning to show.
pub const WARNING: &str = "warning";

pub struct BrowserPage;

impl Page for BrowserPage {
    fn is_hidden(&self) -> bool {
        document().hidden()
    }

    fn warn(&self, text: String) {
        let init = CustomEventInit::new();
        init.set_detail(&text.into());
        let event = CustomEvent::new_with_event_init_dict(WARNING, &init);
        drop(event.map(|event| window().dispatch_event(&event)));
    }

    /// As boot.js does when the service worker has a newer build. Plain HTTP has no worker, so there
    /// this is the only notice.
    fn offer_update(&self) {
        if let Some(root) = document().document_element() {
            drop(root.set_attribute("data-offline", "outdated"));
        }
        drop(Event::new("offlinechange").map(|event| window().dispatch_event(&event)));
    }
}
