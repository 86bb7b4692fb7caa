//! The 400 squares as a grid that takes taps and keys. Its cells are made once and then only
//! renamed, which is what keeps a tap quick on a slow phone.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use super::{
    bits::focus_soon,
    camera::{Camera, Point, apart},
    shore::Shore,
    task::{Aim, Task},
    words::square_contents,
};
use crate::{
    client::browser,
    rules::castaway::{SIDE, Square, SquareSet},
    ui::parts::effect,
};

/// How many pixels a tap may miss a token by, and any other target.
const TOKEN_PULL: f64 = 15.0;
const TARGET_PULL: f64 = 20.0;

fn cell(square: Square) -> Option<Element> {
    document().get_element_by_id(&format!("square-{}", square.index()))
}

pub fn grid(shore: Shore, camera: Camera) -> AnyView {
    let mut cells = String::new();
    for row in 0..SIDE {
        cells += r#"<div role="row">"#;
        for index in row * SIDE..(row + 1) * SIDE {
            cells += &format!(r#"<div role="gridcell" id="square-{index}"></div>"#);
        }
        cells += "</div>";
    }
    let node = NodeRef::<Div>::new();
    keep_named(shore, node);
    rove(shore, camera, node);
    view! {
        <div class="squares" role="grid" aria-label="The island" node_ref=node inner_html=cells
            on:click=move |click| tap(shore, camera, &click)
            on:keydown=move |key| press(shore, camera, &key)></div>
    }
    .into_any()
}

fn keep_named(shore: Shore, node: NodeRef<Div>) {
    let (mut cells, mut named) = (Vec::new(), Vec::new());
    effect(move || {
        if node.get().is_none() {
            return;
        }
        let view = shore.view.get();
        if cells.is_empty() {
            let place = |square| format!("{square}, {}", view.island().terrain(square).name());
            cells.extend(Square::all().filter_map(|square| Some((cell(square)?, place(square)))));
        }
        let contents = square_contents(&view, &shore.task.get(), &shore.table.session.names());
        for (at, ((cell, place), content)) in cells.iter().zip(&contents).enumerate() {
            if named.get(at) != Some(content) {
                drop(cell.set_attribute("aria-label", &format!("{place}{content}")));
            }
        }
        named = contents;
    });
}

/// One cell takes the focus. It starts each move under the piece that is to move.
fn rove(shore: Shore, camera: Camera, node: NodeRef<Div>) {
    let mut followed = None;
    effect(move || {
        let view = shore.view.get();
        let at = view.player(view.waiting_on().unwrap_or(view.turn())).at;
        if followed.replace((at, view.stage())) != followed {
            camera.follow(at);
        }
    });
    let mut last: Option<Element> = None;
    effect(move || {
        let Some(now) = node.get().and(cell(camera.cursor.get())) else {
            return;
        };
        let wanted = match shore.task.get() {
            Task::Turn(_) => shore.view.get().steps_left() > 0,
            Task::Shunt(_) | Task::Place(..) => true,
            Task::Watch | Task::MakeRoom(_) => false,
        };
        now.set_class_name(if wanted { "next" } else { "" });
        drop(now.set_attribute("tabindex", "0"));
        if let Some(last) = last.replace(now.clone()).filter(|last| *last != now) {
            if browser::find(".squares :focus").is_some() {
                drop(now.unchecked_ref::<HtmlElement>().focus());
            }
            last.set_class_name("");
            drop(last.remove_attribute("tabindex"));
        }
    });
}

fn pick(shore: Shore, square: Square) {
    match shore.table.pings.is_aiming() {
        true => shore.table.pings.send(square.index()),
        false => shore.choose(square),
    }
}

fn tap(shore: Shore, camera: Camera, click: &MouseEvent) {
    // A click from a screen reader has no count, and names its square exactly.
    let square = if click.detail() == 0 {
        let clicked = event_target::<Element>(click);
        Square::all().find(|square| cell(*square).as_ref() == Some(&clicked))
    } else {
        camera.tap(click).and_then(|at| {
            let tapped = camera.square_at(at)?;
            let meant = snap(shore, tapped, at).filter(|_| !shore.table.pings.is_aiming());
            meant.or(Some(tapped))
        })
    };
    if let Some(square) = square {
        camera.cursor.set(square);
        pick(shore, square);
    }
}

/// What a tap was probably meant for. The pull is in pixels, so zooming in does away with it.
fn snap(shore: Shore, tapped: Square, at: Point) -> Option<Square> {
    let view = shore.view.get();
    let targets = shore.task.get().targets(&view);
    let within = |squares: SquareSet, pull: f64| {
        let gap = |square: Square| {
            let edges = cell(square)?.get_bounding_client_rect();
            let middle = [
                edges.left() + edges.width() / 2.0,
                edges.top() + edges.height() / 2.0,
            ];
            let gap = apart(middle, at);
            // The middle of a square always means that square, however small it is drawn.
            let pull = if targets.contains(tapped) {
                pull.min(edges.width() * 0.85)
            } else {
                pull
            };
            (gap < pull).then_some((gap as u32, square))
        };
        let near = (squares & tapped.around()).iter();
        Some(near.filter_map(gap).min()?.1)
    };
    let aimed = shore
        .aim
        .read()
        .square
        .map_or(SquareSet::NONE, SquareSet::of);
    let likely = targets & (view.tokens() | aimed);
    let has_meaning = (targets | view.pieces() | view.tokens()).contains(tapped);
    within(likely, TOKEN_PULL).or_else(|| within(targets, TARGET_PULL).filter(|_| !has_meaning))
}

fn press(shore: Shore, camera: Camera, key: &KeyboardEvent) {
    let at = camera.cursor.get();
    let to = match key.key().as_str() {
        _ if key.alt_key() || key.ctrl_key() || key.meta_key() => return,
        "ArrowLeft" => at.offset(-1, 0),
        "ArrowRight" => at.offset(1, 0),
        "ArrowUp" => at.offset(0, -1),
        "ArrowDown" => at.offset(0, 1),
        "Home" => Square::at(0, at.row()),
        "End" => Square::at(SIDE - 1, at.row()),
        "PageUp" => Square::at(at.column(), 0),
        "PageDown" => Square::at(at.column(), SIDE - 1),
        "Enter" | " " if key.repeat() => None,
        "Enter" | " " => {
            pick(shore, at);
            None
        }
        "Escape" => {
            shore.aim.set(Aim::default());
            focus_soon(".next");
            None
        }
        _ => return,
    };
    key.prevent_default();
    if let Some(to) = to {
        camera.follow(to);
    }
}
