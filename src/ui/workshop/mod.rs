//! The workshop, where people make their own maps, islands and decks. The address's fragment says
//! what is open: nothing, a creation's key, or a creation that someone has shared.

mod bench;
mod deck;
mod editor;
mod island;
mod map;
mod print;
mod share;
mod starters;
mod trial;
mod typing;
mod work;

use leptos::prelude::*;

use super::{
    App, Route,
    parts::{effect, keyed},
    table::frame,
};
use crate::client::creations::Creation;

pub fn page() -> AnyView {
    let app = App::get();
    // Outlives each screen, so that the bench can say why a link or a file did not open.
    let refusal = RwSignal::new(String::new());
    keyed(
        move || app.fragment.get(),
        move |fragment| {
            let body = match Creation::at(&fragment) {
                Some(creation) => {
                    refusal.set(String::new());
                    editor::editor(creation)
                }
                None => {
                    share::receive(fragment, refusal);
                    bench::bench(refusal)
                }
            };
            let page = frame("workshop", body);
            effect(|| window().scroll_to_with_x_and_y(0.0, 0.0));
            page
        },
    )
}

fn href(route: Route, creation: &Creation) -> String {
    format!("{}#{}", route.href(), creation.key)
}

fn open(app: App, creation: &Creation) {
    app.go_to(&href(Route::Workshop, creation));
}

fn panel(title: &'static str, body: Vec<AnyView>) -> AnyView {
    view! { <section class="panel"><h2>{title}</h2>{body}</section> }.into_any()
}

fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}
