//! The workshop.

use leptos::prelude::*;

pub fn page() -> AnyView {
    super::pages::frame("workshop", view! { <h1>"Workshop"</h1> }.into_any())
}
