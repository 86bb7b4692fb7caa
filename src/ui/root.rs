//! The root view: which page shows.

use leptos::prelude::*;

use super::{
    App, Route, browser_pages,
    context::Offline,
    pages,
    parts::{button, keyed, live, nothing, toasts, when},
};

pub fn root(route: Route) -> AnyView {
    let app = App::provide(route);
    // Keyed, so that one page's elements and state are never reused for the next.
    let page = keyed(
        move || app.route(),
        move |route| match route {
            Route::Home => pages::home(),
            Route::SetUp(kind) => pages::set_up(kind),
            Route::Rules(kind) => pages::rules(kind),
            Route::NotFound => pages::lost(
                "There is no such page",
                "Check the address, or start again from the home page.",
            ),
            route => keyed(
                move || app.ready.get(),
                move |ready| {
                    if ready {
                        browser_pages::page(route.clone())
                    } else {
                        pages::waiting("Loading…")
                    }
                },
            ),
        },
    );
    let update = live(move || {
        if app.offline.get() != Offline::Outdated {
            return nothing();
        }
        view! {
            <aside class="banner update" aria-label="Update">
                <span role="status">"A new version is ready. Your games are safe."</span>
                {button("Update").class("small").on(|| drop(window().location().reload()))}
                {button("Later").class("small quiet").on(move || app.offline.set(Offline::Ready))}
            </aside>
        }
        .into_any()
    });
    view! {
        <p class="banner failed">"The game did not load. Check your connection and reload."</p>
        {update}
        {page}
        {when(move || app.toasts.open_sheets.get() == 0, toasts)}
    }
    .into_any()
}
