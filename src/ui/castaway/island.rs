//! The board, in layers from the ground up. Each layer redraws alone, and the ground never does.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{
    camera::Camera,
    grid::grid,
    marks::{marks, rulers},
    motion::Motion,
    shore::Shore,
    sprites,
};
use crate::{
    client::browser,
    ui::parts::{all, block, terrain},
};

pub fn island(shore: Shore, camera: Camera) -> AnyView {
    let motion = Motion::new(shore);
    browser::listen("pointermove", move |event| {
        camera.drag(event.unchecked_ref())
    });
    for event in ["pointerup", "pointercancel"] {
        browser::listen(event, move |event| camera.lift(event.unchecked_ref()));
    }
    let layers = all([
        terrain(shore.view.get_untracked().island().sketch()),
        rulers(),
        marks(shore),
        sprites::cards(shore),
        sprites::tokens(shore),
        sprites::pieces(shore, motion),
        sprites::ping(shore),
        grid(shore, camera),
    ]);
    let world =
        view! { <div class="world" style:transform=move || camera.transform()>{layers}</div> };
    view! {
        <div class="ocean" on:wheel=move |event| camera.wheel(&event)
            on:pointerdown=move |event| { motion.put_card_away(); camera.press(&event); }>
            {all([block("chart", [world.into_any()]), motion.drawn_card(shore)])}
        </div>
    }
    .into_any()
}
