//! The island that is painted on.

use leptos::{html::Div, prelude::*};
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{
    layers::{Coordinates, SquareMarks},
    paintbrush::Paintbrush,
};
use crate::{
    rules::{
        castaway::{SIDE, Sketch, Square, SquareSet, Terrain},
        typed,
    },
    ui::{
        components::IslandTerrain,
        context::Toasts,
        workshop::work::{MistakeAt, Work},
    },
    wording::t,
};

#[component]
pub fn Canvas(sketch: Memo<Sketch>, brush: RwSignal<Paintbrush>) -> impl IntoView {
    let work = Work::get();
    let painter = Painter {
        toasts: Toasts::get(),
        work,
        brush,
        stroke: StoredValue::new(None),
    };
    let canvas = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some((MistakeAt::Square(square), canvas)) =
            work.sought.get().zip(canvas.get_untracked())
        {
            brush.write().at = square;
            drop(canvas.focus());
        }
    });

    view! {
        <div
            class="canvas"
            node_ref=canvas
            role="application"
            aria-label=t!("workshop-canvas")
            aria-description=t!("workshop-canvas.keys")
            tabindex="0"
            on:pointerdown=move |event| painter.press(&event)
            on:pointermove=move |event| painter.drag(&event)
            on:lostpointercapture=move |_| painter.stroke.set_value(None)
            on:keydown=move |event| painter.key(&event)
        >
            <IslandTerrain sketch />
            <SquareMarks
                class="flaws"
                squares=Memo::new(move |_| flawed(&work.text()))
                mark="h10v10h-10zl10 10m0 -10l-10 10"
            />
            <SquareMarks
                class="brush"
                squares=Memo::new(move |_| brush.get().covers())
                mark="h10v10h-10z"
            />
            <Coordinates />
        </div>
    }
}

/// The squares that the mistake is about, or the row that cannot be read.
fn flawed(text: &str) -> SquareSet {
    let line = match Sketch::read(text).map(|sketch| sketch.check()) {
        Ok(Ok(_)) => None,
        Ok(Err(flaw)) => return flaw.squares.into_iter().collect(),
        Err(mistake) => mistake.line,
    };
    let Some(line) = line else {
        return SquareSet::NONE;
    };
    let above = typed::lines(text).unwrap_or_default().into_iter();
    let above = above.take_while(|above| above.number < line);
    let row = above
        .filter(|it| it.text.len() >= SIDE && it.header("name").is_none())
        .count();
    Square::all().filter(|square| square.row() == row).collect()
}

#[derive(Clone, Copy)]
struct Painter {
    toasts: Toasts,
    work: Work,
    brush: RwSignal<Paintbrush>,
    /// While the pointer is down: the text from before it went down.
    stroke: StoredValue<Option<String>>,
}

impl Painter {
    /// False if the text cannot be read, and so cannot be painted on.
    fn begin_stroke(self) -> bool {
        let is_readable = Sketch::read(&self.work.text()).is_ok();
        if is_readable {
            self.work.begin_step();
        } else {
            self.toasts.warn(self.work.unplayable().unwrap_or_default());
        }
        is_readable
    }

    fn paint_from(self, from: Square) {
        let brush = self.brush.get();
        // A dragged slot leaves no trail.
        let before = self.stroke.get_value().filter(|_| brush.lays_a_slot());
        let text = before.unwrap_or_else(|| self.work.text());
        if let Ok(painted) = Sketch::edit(&text, |sketch| brush.drag(from, sketch)) {
            self.work.continue_step(painted);
        }
    }

    fn press(self, event: &PointerEvent) {
        if event.button() == 0 && event.is_primary() && self.begin_stroke() {
            drop(event_target::<Element>(event).set_pointer_capture(event.pointer_id()));
            self.stroke.set_value(Some(self.work.text()));
            self.brush.write().at = square_under(event);
            self.paint_from(square_under(event));
        }
    }

    fn drag(self, event: &PointerEvent) {
        let (from, to) = (self.brush.get().at, square_under(event));
        if from != to && event.is_primary() {
            self.brush.write().at = to;
            if self.stroke.read_value().is_some() {
                self.paint_from(from);
            }
        }
    }

    fn key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (east, south) = match &*event.key() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            " " | "Enter" => (0, 0),
            other => return self.choose_paint(other),
        };
        event.prevent_default();
        let from = self.brush.get().at;
        self.brush.write().at = from.offset(east, south).unwrap_or(from);
        if (event.shift_key() || (east, south) == (0, 0)) && self.begin_stroke() {
            self.paint_from(from);
        }
    }

    /// The paints are numbered from 1.
    fn choose_paint(self, key: &str) {
        let index = key
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        if let Some(paint) = index.and_then(|index| Terrain::ALL.get(index)) {
            self.brush.write().paint = *paint;
        }
    }
}

/// The nearest square, if a drag has left the board.
fn square_under(event: &PointerEvent) -> Square {
    let board: Element = event_target(event);
    let along = |offset: i32, length: i32| {
        (offset.max(0) as usize * SIDE / length.max(1) as usize).min(SIDE - 1)
    };
    let column = along(event.offset_x(), board.client_width());
    let row = along(event.offset_y(), board.client_height());
    Square::at(column, row).unwrap_or_default()
}
