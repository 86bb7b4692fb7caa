//! Painting an island, by pointer or keyboard.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{div, paragraph, work::Work};
use crate::{
    rules::{
        castaway::{Patch, SIDE, Sketch, Square, SquareSet, Terrain},
        typed,
    },
    ui::{
        App,
        parts::{art, button, choice, live, terrain},
    },
};

const KEYS: &str =
    "The arrows move, Space paints, Shift and an arrow does both, and 1 to 8 choose the paint.";

#[derive(Clone, Copy)]
struct Brush {
    paint: Terrain,
    wide: bool,
    /// How a slot is laid.
    upright: bool,
    at: Square,
}

impl Brush {
    /// The squares under it. A slot is laid whole, and kept on the board.
    fn covers(self) -> SquareSet {
        if self.paint.letter().is_none() {
            return if self.wide {
                self.at.around()
            } else {
                SquareSet::of(self.at)
            };
        }
        let mut slot = Patch {
            corner: self.at,
            upright: self.upright,
        };
        let (column, row) = (
            self.at.column().min(SIDE - slot.width()),
            self.at.row().min(SIDE - slot.height()),
        );
        slot.corner = Square::at(column, row).unwrap_or_default();
        slot.squares()
    }

    fn apply(self, sketch: &mut Sketch) {
        if self.paint.letter().is_some() {
            for square in sketch.squares_of(self.paint).iter() {
                sketch.paint(square, Terrain::Beach);
            }
        }
        for square in self.covers().iter() {
            sketch.paint(square, self.paint);
        }
    }
}

#[derive(Clone, Copy)]
struct Painter {
    app: App,
    work: Work,
    brush: RwSignal<Brush>,
    /// While the pointer is down: the text from before it went down.
    stroke: RwSignal<Option<String>>,
}

impl Painter {
    /// Painting over a text that cannot be read would lose it.
    fn begin(self) -> bool {
        match Sketch::read(&self.work.text()) {
            Ok(_) => self.work.begin_step(),
            Err(_) => {
                self.app.warn(self.work.unplayable().unwrap_or_default());
                return false;
            }
        }
        true
    }

    /// Paints every square on the way, as a quick drag skips some.
    fn paint_from(self, from: Square) {
        let mut brush = self.brush.get();
        let is_slot = brush.paint.letter().is_some();
        // A dragged slot leaves no trail.
        let before = self.stroke.get().filter(|_| is_slot);
        let Ok(mut sketch) = Sketch::read(&before.unwrap_or_else(|| self.work.text())) else {
            return;
        };
        let (to, steps) = (brush.at, from.distance(brush.at).max(1));
        for step in if is_slot { steps } else { 1 }..=steps {
            let between = |along: fn(Square) -> usize| {
                (along(from) * (steps - step) + along(to) * step + steps / 2) / steps
            };
            brush.at = Square::at(between(Square::column), between(Square::row)).unwrap_or(to);
            brush.apply(&mut sketch);
        }
        self.work.reprint(&sketch.to_string());
    }

    fn press(self, event: PointerEvent) {
        if event.button() == 0 && event.is_primary() && self.begin() {
            drop(event_target::<Element>(&event).set_pointer_capture(event.pointer_id()));
            self.stroke.set(Some(self.work.text()));
            self.brush.write().at = square_under(&event);
            self.paint_from(square_under(&event));
        }
    }

    fn drag(self, event: PointerEvent) {
        let (from, to) = (self.brush.get().at, square_under(&event));
        if from != to && event.is_primary() {
            self.brush.write().at = to;
            if self.stroke.read().is_some() {
                self.paint_from(from);
            }
        }
    }

    fn key(self, event: KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (key, from) = (event.key(), self.brush.get().at);
        let (east, south) = match &*key {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            " " | "Enter" => (0, 0),
            _ => {
                if let Some((paint, _)) = Terrain::ALL
                    .into_iter()
                    .zip(b'1'..)
                    .find(|(_, digit)| key.as_bytes() == [*digit])
                {
                    self.brush.write().paint = paint;
                }
                return;
            }
        };
        event.prevent_default();
        self.brush.write().at = from.offset(east, south).unwrap_or(from);
        if (event.shift_key() || (east, south) == (0, 0)) && self.begin() {
            self.paint_from(from);
        }
    }
}

/// The nearest square, if a drag has left the board.
fn square_under(event: &PointerEvent) -> Square {
    let board: Element = event_target(event);
    let along = |offset: i32, length: i32| {
        (offset.max(0) as usize * SIDE / length.max(1) as usize).min(SIDE - 1)
    };
    Square::at(
        along(event.offset_x(), board.client_width()),
        along(event.offset_y(), board.client_height()),
    )
    .unwrap_or_default()
}

pub fn board(work: Work) -> AnyView {
    let brush = RwSignal::new(Brush {
        paint: Terrain::Brush,
        wide: false,
        upright: true,
        at: Square::FIRST,
    });
    let painter = Painter {
        app: App::get(),
        work,
        brush,
        stroke: RwSignal::new(None),
    };
    let sketch = Memo::new(move |last: Option<&Sketch>| {
        Sketch::read(&work.text())
            .unwrap_or_else(|_| last.cloned().unwrap_or_else(|| Sketch::blank("")))
    });
    let under_brush = move || {
        let Brush { at, paint, .. } = brush.get();
        format!(
            "{at} is {}. Drag to paint {}.",
            sketch.read().terrain(at).name(),
            paint.name()
        )
    };
    let canvas = view! {
        <div class="canvas" role="application" aria-label="The island" aria-description=KEYS tabindex="0"
            on:pointerdown=move |event| painter.press(event) on:pointermove=move |event| painter.drag(event)
            on:lostpointercapture=move |_| painter.stroke.set(None) on:keydown=move |event| painter.key(event)>
            {live(move || terrain(&sketch.read()))}
            {live(move || marks("flaws", flawed(work), "h10v10h-10zl10 10m0 -10l-10 10"))}
            {live(move || marks("brush", brush.get().covers(), "h10v10h-10z"))}
            {coordinates()}
        </div>
    };
    let position = view! { <p class="muted grow" aria-live="polite">{under_brush}</p> };
    let tools = vec![
        live(move || palette(brush)),
        div("row", vec![position.into_any(), live(move || shape(brush))]),
        paragraph("muted key", KEYS),
    ];
    div("painting", vec![canvas.into_any(), div("stack", tools)])
}

/// The squares that the mistake is about, or the row that cannot be read.
fn flawed(work: Work) -> SquareSet {
    let text = work.text();
    let line = match Sketch::read(&text) {
        Ok(sketch) => {
            return sketch
                .check()
                .err()
                .into_iter()
                .flat_map(|flaw| flaw.squares)
                .collect();
        }
        Err(mistake) => mistake.line,
    };
    let lines = typed::lines(&text).unwrap_or_default();
    let is_row_above = |above: &&typed::TypedLine| {
        Some(above.number) < line && above.text.len() >= SIDE && above.header("name").is_none()
    };
    let row = lines.iter().filter(is_row_above).count();
    Square::all()
        .filter(|square| line.is_some() && square.row() == row)
        .collect()
}

/// A layer over the island, on which a square is 10 by 10.
fn layer(class: &'static str, drawing: String) -> AnyView {
    view! { <svg class=class viewBox="0 0 200 200" aria-hidden="true" inner_html=drawing></svg> }
        .into_any()
}

fn marks(class: &'static str, squares: SquareSet, mark: &str) -> AnyView {
    let marks = squares
        .iter()
        .map(|square| format!("M{}0 {}0{mark}", square.column(), square.row()));
    layer(
        class,
        format!(r#"<path d="{}"/>"#, marks.collect::<String>()),
    )
}

/// Letters along the top and numbers down the side, as mistakes name squares.
pub fn coordinates() -> AnyView {
    let labels = ('A'..).zip(0..SIDE).map(|(letter, at)| {
        format!(
            r#"<text x="{at}5" y="-2">{letter}</text><text x="-4" y="{at}7">{}</text>"#,
            at + 1
        )
    });
    layer("coordinates", labels.collect())
}

fn palette(brush: RwSignal<Brush>) -> AnyView {
    let tile = |paint: Terrain| {
        let drawing = match (paint, paint.letter()) {
            (_, Some(letter)) => &format!("card-{}", letter.slug()),
            (Terrain::Grass, _) => "tuft",
            (Terrain::Brush, _) => "bush-1",
            (Terrain::Water, _) => "card-floatation-device",
            _ => "shell",
        };
        vec![art(drawing, "swatch"), paragraph("", paint.name())].into_any()
    };
    choice(
        "Paint",
        "paints",
        Terrain::ALL.map(tile).into(),
        Some(brush.get().paint as usize),
        move |at| brush.write().paint = Terrain::ALL[at],
    )
}

fn shape(brush: RwSignal<Brush>) -> AnyView {
    let Brush {
        paint,
        wide,
        upright,
        ..
    } = brush.get();
    match paint.letter() {
        Some(_) => button("Sideways")
            .icon("rotate")
            .class("small")
            .pressed(!upright)
            .on(move || brush.write().upright = !upright),
        None => button("Wide brush")
            .icon("pencil")
            .class("small")
            .pressed(wide)
            .on(move || brush.write().wide = !wide),
    }
}
