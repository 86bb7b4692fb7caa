//! The 400 squares as a grid that takes taps and keys.

use leptos::{html::Div, prelude::*, task};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use crate::{
    rules::castaway::{SIDE, Square, SquareSet},
    ui::castaway::{
        model::{
            labels::{SquareContents, place_name},
            press::Press,
            tapping::awaits_a_square,
        },
        state::{Camera, CastawayTable},
    },
    wording::t,
};

#[component]
pub fn Grid(camera: Camera) -> impl IntoView {
    let game = CastawayTable::get();
    let grid = NodeRef::<Div>::new();
    focus_follows_cursor(grid, camera);
    let cursor = Selector::new(move || camera.cursor.get().index());
    let next = Memo::new(move |_| awaits_a_square(&game.here.read(), &game.aim.read()));
    let labels = square_labels(game);
    let rows = labels.chunks(SIDE).enumerate().map(|(row, labels)| {
        let cells = (row * SIDE..).zip(labels).map(|(index, &label)| {
            view! { <Cell index label cursor=cursor.clone() next /> }
        });
        view! { <div role="row">{cells.collect_view()}</div> }
    });

    view! {
        <div
            class="squares"
            role="grid"
            aria-label=t!("castaway-island")
            node_ref=grid
            on:click=move |click| tap(game, camera, &click)
            on:keydown=move |key| press_key(game, camera, &key)
        >
            {rows.collect_view()}
        </div>
    }
}

#[component]
fn Cell(
    index: usize,
    label: ReadSignal<String>,
    cursor: Selector<usize>,
    /// Whether the cursor's cell takes the focus when the game moves on.
    next: Memo<bool>,
) -> impl IntoView {
    let is_cursor = move || cursor.selected(&index);
    let is_next = is_cursor.clone();
    view! {
        <div
            role="gridcell"
            aria-label=label
            tabindex=move || is_cursor().then_some(0)
            data-next=move || is_next() && next.get()
            data-square=index
        ></div>
    }
}

/// In reading order. One effect sets just those that a move has changed, and no other cell wakes.
fn square_labels(game: CastawayTable) -> Vec<ReadSignal<String>> {
    let here = game.here.get_untracked();
    let places: Vec<String> = Square::all()
        .map(|square| place_name(&here, square))
        .collect();
    let (labels, setters): (_, Vec<_>) = places.iter().map(|place| signal(place.clone())).unzip();
    let relabel = RenderEffect::new(move |before: Option<SquareContents>| {
        let contents = SquareContents::of(&game.here.read());
        let changed = before.map_or(SquareSet::ALL, |before| contents.changed_since(&before));
        for square in changed.iter() {
            setters[square.index()].set(contents.label(&places[square.index()], square));
        }
        contents
    });
    on_cleanup(move || drop(relabel));
    labels
}

fn focus_follows_cursor(grid: NodeRef<Div>, camera: Camera) {
    Effect::new(move || {
        camera.cursor.track();
        let Some(grid) = grid
            .get()
            .filter(|grid| grid.matches(":focus-within") == Ok(true))
        else {
            return;
        };
        task::spawn_local(async move {
            // The cell cannot take the focus until it has its `tabindex`.
            task::tick().await;
            if let Ok(Some(cell)) = grid.query_selector("[tabindex]") {
                drop(cell.unchecked_into::<HtmlElement>().focus());
            }
        });
    });
}

fn pick(game: CastawayTable, square: Square) {
    if game.table.pings.is_aiming() {
        game.table.pings.send(square.index());
    } else {
        game.press(Press::Choose(square));
    }
}

fn tap(game: CastawayTable, camera: Camera, click: &MouseEvent) {
    if let Some(square) = tapped_square(game, camera, click) {
        camera.cursor.set(square);
        pick(game, square);
    }
}

fn tapped_square(game: CastawayTable, camera: Camera, click: &MouseEvent) -> Option<Square> {
    // A click from a screen reader has no count, and names its square exactly.
    if click.detail() == 0 {
        let index = event_target::<Element>(click).get_attribute("data-square")?;
        return Square::all().nth(index.parse().ok()?);
    }
    let tap = camera.tap(click)?;
    if game.table.pings.is_aiming() {
        tap.square()
    } else {
        tap.snapped(&game.here.read(), game.aim.read().square)
    }
}

fn press_key(game: CastawayTable, camera: Camera, key: &KeyboardEvent) {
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
            pick(game, at);
            None
        }
        "Escape" => {
            game.press(Press::DropAim);
            None
        }
        _ => return,
    };
    key.prevent_default();
    if let Some(to) = to {
        camera.follow(to);
    }
}
