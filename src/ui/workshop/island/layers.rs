//! What is drawn over the island. A square is 10 by 10.

use leptos::prelude::*;

use crate::rules::castaway::{SIDE, SquareSet};

#[component]
pub fn SquareMarks(
    class: &'static str,
    squares: Memo<SquareSet>,
    /// The path of one mark, from its square's corner.
    mark: &'static str,
) -> impl IntoView {
    let path = move || {
        let squares = squares.get().iter();
        let marks = squares.map(|square| format!("M{}0 {}0{mark}", square.column(), square.row()));
        marks.collect::<String>()
    };
    view! {
        <svg class=class viewBox="0 0 200 200" aria-hidden="true">
            <path d=path></path>
        </svg>
    }
}

/// Letters along the top and numbers down the side, as mistakes name squares.
#[component]
pub fn Coordinates() -> impl IntoView {
    let labels = |(letter, at): (char, usize)| {
        view! {
            <text x=at * 10 + 5 y="-2">
                {letter}
            </text>
            <text x="-4" y=at * 10 + 7>
                {at + 1}
            </text>
        }
    };
    view! {
        <svg class="coordinates" viewBox="0 0 200 200" aria-hidden="true">
            {('A'..).zip(0..SIDE).map(labels).collect_view()}
        </svg>
    }
}
