//! The contexts as one value, for the screens that are not yet components.

use leptos::prelude::*;

use super::{
    Route,
    context::{Offline, Preferences, Readiness, Router, Toasts},
};
use crate::client::preferences::Preference;

#[derive(Clone, Copy)]
pub struct App {
    router: Router,
    preferences: Preferences,
    pub toasts: Toasts,
    pub fragment: RwSignal<String>,
    pub ready: RwSignal<bool>,
    pub offline: RwSignal<Offline>,
}

impl App {
    pub fn get() -> Self {
        let (router, readiness) = (Router::get(), Readiness::get());
        Self {
            router,
            preferences: Preferences::get(),
            toasts: Toasts::get(),
            fragment: router.fragment,
            ready: readiness.awake,
            offline: readiness.offline,
        }
    }

    pub fn route(self) -> Route {
        self.router.route()
    }

    pub fn go(self, route: &Route) {
        self.router.go(route);
    }

    pub fn go_to(self, href: &str) {
        self.router.go_to(href);
    }

    pub fn drop_fragment(self) {
        self.router.drop_fragment();
    }

    pub fn prefers(self, preference: Preference) -> bool {
        self.preferences.is_on(preference)
    }

    pub fn prefer(self, preference: Preference, on: bool) {
        self.preferences.set(preference, on);
    }

    pub fn say(self, text: impl Into<String>) {
        self.toasts.say(text.into());
    }

    pub fn warn(self, text: impl Into<String>) {
        self.toasts.warn(text.into());
    }

    pub fn calm(self) {
        self.toasts.clear_warning();
    }

    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.toasts.offer_undo(text, undo);
    }
}
