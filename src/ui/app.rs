//! What every page shares: the address, the toast and the preferences.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent};

use super::{
    Route,
    parts::{Toast, effect},
};
use crate::client::{browser, preferences::Preference};

/// How long after a tap a second one is a slip of the finger.
const DOUBLE_TAP_MS: u64 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    NotYet,
    Ready,
    /// A newer build is installed, and a reload will run it.
    Outdated,
}

#[derive(Clone, Copy)]
pub struct App {
    route: RwSignal<Route>,
    /// What follows the `#` after the route.
    pub fragment: RwSignal<String>,
    /// False on the server, and until the wasm can answer.
    pub ready: RwSignal<bool>,
    pub offline: RwSignal<Offline>,
    pub toast: RwSignal<Option<Toast>>,
    /// While any is, it shows the toast in place of the page.
    pub open_sheets: RwSignal<u32>,
    preferences_changed: RwSignal<bool>,
}

impl App {
    pub fn provide(route: Route) -> Self {
        let app = Self {
            route: RwSignal::new(route),
            fragment: RwSignal::default(),
            ready: RwSignal::new(false),
            offline: RwSignal::new(Offline::NotYet),
            toast: RwSignal::new(None),
            open_sheets: RwSignal::new(0),
            preferences_changed: RwSignal::new(false),
        };
        provide_context(app);
        effect(move || untrack(|| app.wake()));
        app
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn go(self, route: &Route) {
        self.go_to(&route.href());
    }

    pub fn go_to(self, href: &str) {
        drop(
            window()
                .history()
                .map(|history| history.push_state_with_url(&JsValue::NULL, "", Some(href))),
        );
        self.follow_address();
    }

    /// Takes the fragment out of the address bar and the history, once it has been used.
    pub fn drop_fragment(self) {
        let href = self.route.read_untracked().href();
        drop(
            window()
                .history()
                .map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&href))),
        );
        self.fragment.set(String::new());
    }

    fn follow_address(self) {
        let (route, fragment) = Route::current();
        self.fragment.set(fragment);
        if *self.route.read_untracked() == route {
            return;
        }
        document().set_title(&route.title());
        self.route.set(route);
        self.toast.set(None);
    }

    pub fn prefers(self, preference: Preference) -> bool {
        self.preferences_changed.track();
        preference.is_on()
    }

    pub fn prefer(self, preference: Preference, on: bool) {
        preference.set(on);
        self.preferences_changed.set(true);
    }

    fn wake(self) {
        self.follow_address();
        self.ready.set(true);
        browser::listen("popstate", move |_| self.follow_address());
        browser::listen("click", move |event| {
            self.follow_link(&event.unchecked_into())
        });
        browser::listen("offlinechange", move |_| {
            let state = document()
                .document_element()
                .and_then(|root| root.get_attribute("data-offline"));
            self.offline.set(if state.as_deref() == Some("ready") {
                Offline::Ready
            } else {
                Offline::Outdated
            });
        });
        ignore_double_taps();
    }

    fn follow_link(self, click: &MouseEvent) {
        let plain = click.button() == 0
            && !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
        if let Some(href) =
            closest(click, "a[href^='/']:not([target])").and_then(|link| link.get_attribute("href"))
            && plain
        {
            click.prevent_default();
            self.go_to(&href);
        }
    }
}

fn closest(click: &MouseEvent, selector: &str) -> Option<Element> {
    click
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// On one device a move is answered at once, so a double tap would land on whatever came next.
fn ignore_double_taps() {
    let last = std::cell::Cell::new(0);
    let guard = wasm_bindgen::closure::Closure::<dyn Fn(_)>::new(move |click: MouseEvent| {
        if closest(&click, "button:not(.repeats)").is_none() {
            return;
        }
        if click.detail() > 1 && browser::now().abs_diff(last.get()) < DOUBLE_TAP_MS {
            click.stop_propagation();
            click.prevent_default();
        } else {
            last.set(browser::now());
        }
    });
    drop(window().add_event_listener_with_callback_and_bool(
        "click",
        guard.into_js_value().unchecked_ref(),
        true,
    ));
}
