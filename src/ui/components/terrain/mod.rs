//! An island from above, as one drawing.

mod model;
mod outline;

use leptos::prelude::*;

use self::model::{TerrainPaths, gridlines};
pub use self::outline::outline;
use super::art_href;
use crate::{rules::castaway::Sketch, ui::flow::For};

/// Fills a square box. It is decoration: name the island or its squares nearby.
#[component]
pub fn IslandTerrain(#[prop(into)] sketch: Signal<Sketch>) -> impl IntoView {
    let ground = Memo::new(move |_| TerrainPaths::of(&sketch.read()));
    let shape = move |of: fn(&TerrainPaths) -> &String| move || of(&ground.read()).clone();
    let land = shape(|ground| &ground.land);

    view! {
        <svg class="terrain" viewBox="0 0 400 400" aria-hidden="true">
            <path class="sea" d="M0 0h400v400H0z"></path>
            <path class="shallows" d=land></path>
            <path class="sand" d=land></path>
            <path class="grass" d=shape(|ground| &ground.grass)></path>
            <path class="shoreline" d=land></path>
            <path class="strand" d=land></path>
            <path class="thicket" d=shape(|ground| &ground.thicket)></path>
            <path class="waves" d=shape(|ground| &ground.waves)></path>
            <path class="blades" d=shape(|ground| &ground.blades)></path>
            <path class="grains" d=shape(|ground| &ground.grains)></path>
            <For each=move || ground.read().scenery.clone() key=|drawing| *drawing let:drawing>
                <use
                    href=art_href(drawing.art)
                    x=drawing.x
                    y=drawing.y
                    width=drawing.size
                    height=drawing.size
                ></use>
            </For>
            <path class="slot" d=shape(|ground| &ground.slots)></path>
            <path class="scratched" d=shape(|ground| &ground.scratches)></path>
            <path class="gridlines" d=gridlines()></path>
        </svg>
    }
}
