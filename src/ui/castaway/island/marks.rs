//! What is drawn on the ground: coordinates, the squares in reach, and the route or card aimed at.

use leptos::prelude::*;

use crate::{
    rules::castaway::{SIDE, Square, SquareSet},
    ui::{
        castaway::{
            model::marks::{Marks, Preview, marks, preview},
            state::CastawayTable,
        },
        components::outline,
        flow::For,
    },
};

/// A square's side, as in the terrain's drawing.
const UNIT: usize = 20;

/// Far more than any window shows of the sea.
const EVERYWHERE: &str = "M-999 -999h2400v2400H-999z";

#[component]
pub fn Layer(children: Children) -> impl IntoView {
    view! {
        <svg class="marks" viewBox="0 0 400 400" aria-hidden="true">
            {children()}
        </svg>
    }
}

#[component]
pub fn Rulers() -> impl IntoView {
    let labels = (b'A'..).zip(0..SIDE).map(|(letter, line)| {
        let along = line * UNIT + UNIT / 2;
        view! {
            <text x=along y="-8">
                {char::from(letter)}
            </text>
            <text x="-9" y=along>
                {line + 1}
            </text>
        }
    });
    view! { <Layer>{labels.collect_view()}</Layer> }
}

#[component]
pub fn GroundMarks() -> impl IntoView {
    let here = CastawayTable::get().here;
    let marks = Memo::new(move |_| marks(&here.read()));
    let edge = Memo::new(move |_| outline(marks.read().bright));
    let shade = move || edge.with(|edge| (!edge.is_empty()).then(|| format!("{EVERYWHERE}{edge}")));
    let shape = move |of: fn(&Marks) -> String| move || of(&marks.read());

    view! {
        <Layer>
            <path class="range" d=shape(|marks| outline(marks.range))></path>
            <path class="shade" d=shade></path>
            <path class="glow" d=edge></path>
            <path class="dots" d=shape(|marks| dots(marks.dots))></path>
            <path
                class="errand"
                d=shape(|marks| marks.errands.iter().copied().map(outline).collect())
            ></path>
            <For each=move || marks.read().victims.clone() key=|victim| victim.index() let:victim>
                <path class="peril" d=outline(victim.around())></path>
            </For>
        </Layer>
    }
}

#[component]
pub fn AimMarks() -> impl IntoView {
    let game = CastawayTable::get();
    let aimed = Memo::new(move |_| {
        let (seat, action) = game.intent.get()?;
        preview(&game.view.read(), seat, &action)
    });
    let shape = move |of: fn(&Preview) -> String| move || aimed.read().as_ref().map(of);

    view! {
        <Layer>
            <path class="trail" d=shape(trail)></path>
            <path class="footsteps" d=shape(trail)></path>
            <path class="aimed" d=shape(frame)></path>
        </Layer>
    }
}

fn middle(square: Square) -> String {
    let [x, y] = [square.column(), square.row()].map(|line| line * UNIT + UNIT / 2);
    format!("{x} {y}")
}

fn dots(squares: SquareSet) -> String {
    squares
        .iter()
        .map(|square| format!("M{}h.1", middle(square)))
        .collect()
}

fn trail(aimed: &Preview) -> String {
    path_through(&aimed.route)
}

pub fn path_through(route: &[Square]) -> String {
    let pen = |(at, square): (usize, &Square)| {
        format!("{}{}", if at == 0 { 'M' } else { 'L' }, middle(*square))
    };
    route.iter().enumerate().map(pen).collect()
}

fn frame(aimed: &Preview) -> String {
    let (x, y) = (aimed.corner.column() * UNIT, aimed.corner.row() * UNIT);
    format!(
        "M{x} {y}h{}v{}H{x}z",
        aimed.width * UNIT,
        aimed.height * UNIT
    )
}
