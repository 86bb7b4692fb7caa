//! Zooming and panning. Distances are fractions of the unzoomed chart's side.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use crate::{
    client::browser,
    rules::castaway::{SIDE, Square},
};

const MOST_ZOOM: f64 = 3.2;

/// How many pixels a finger may wander and still be tapping.
const TAP_SLACK: f64 = 9.0;

/// How many pixels a browser may move a tap by.
const MOST_NUDGE: f64 = 30.0;

pub type Point = [f64; 2];

#[derive(Clone, Default)]
struct Lens {
    /// How much larger than life, so 0 shows the whole island.
    extra: f64,
    /// How far the island is shifted up and to the left.
    shift: Point,
    /// Each pointer that is down, and where it was last heeded, in pixels.
    fingers: Vec<(i32, Point)>,
    /// Whether the latest touch was a drag or a pinch.
    dragged: bool,
    /// Where the latest touch began, in pixels.
    touched: Point,
}

impl Lens {
    /// Zooms by `factor`, and brings what was at `from` to `to`.
    fn carry(&mut self, from: Point, to: Point, factor: f64) {
        let before = 1.0 + self.extra;
        self.extra = between(1.0, before * factor, MOST_ZOOM) - 1.0;
        for axis in 0..2 {
            let shift = (self.shift[axis] + from[axis]) * (1.0 + self.extra) / before - to[axis];
            self.shift[axis] = between(0.0, shift, self.extra);
        }
    }

    fn place_of(&self, square: Square) -> Point {
        let along = [square.column(), square.row()];
        [0, 1].map(|axis| {
            (along[axis] as f64 + 0.5) / SIDE as f64 * (1.0 + self.extra) - self.shift[axis]
        })
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn grasp(&self) -> (Point, f64) {
        let (one, other) = (self.fingers[0].1, self.fingers[1 % self.fingers.len()].1);
        let middle = [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0);
        (on_chart(middle), apart(one, other).max(1.0))
    }
}

/// `f64::clamp` would bring the code that prints floats into the wasm, for its panic message.
fn between(least: f64, value: f64, most: f64) -> f64 {
    value.min(most).max(least)
}

pub fn apart(one: Point, other: Point) -> f64 {
    let (across, down) = (one[0] - other[0], one[1] - other[1]);
    (across * across + down * down).sqrt()
}

fn pixel(event: &MouseEvent) -> Point {
    [event.client_x().into(), event.client_y().into()]
}

fn on_chart(pixel: Point) -> Point {
    browser::find(".chart").map_or([0.5; 2], |chart| {
        let edges = chart.get_bounding_client_rect();
        let side = edges.width().max(1.0);
        [
            (pixel[0] - edges.left()) / side,
            (pixel[1] - edges.top()) / side,
        ]
    })
}

#[derive(Clone, Copy)]
pub struct Camera {
    lens: RwSignal<Lens>,
    /// The square that has the grid's focus, which is what zooming in goes to.
    pub cursor: RwSignal<Square>,
}

impl Camera {
    pub fn new() -> Self {
        Self {
            lens: RwSignal::default(),
            cursor: RwSignal::default(),
        }
    }

    pub fn transform(self) -> String {
        let lens = self.lens.read();
        let [x, y, zoom] =
            [-lens.shift[0], -lens.shift[1], 1.0 + lens.extra].map(|part| (part * 1e4) as i32);
        format!("translate({x}e-2%, {y}e-2%) scale({zoom}e-4)")
    }

    pub fn zoom(self, factor: f64) {
        let cursor = self.cursor.get_untracked();
        self.lens
            .update(|lens| lens.carry(lens.place_of(cursor), [0.5; 2], factor));
    }

    /// Puts the cursor on a square, and pans just enough to keep it well in sight.
    pub fn follow(self, square: Square) {
        self.cursor.set(square);
        self.lens.update(|lens| {
            let now = lens.place_of(square);
            lens.carry(now, now.map(|along| between(0.3, along, 0.7)), 1.0);
        });
    }

    /// Where a click was really made, unless it only ended a drag. A phone moves a tap on to
    /// anything focusable nearby, which would turn a change of mind into a second tap.
    pub fn tap(self, click: &MouseEvent) -> Option<Point> {
        let (lens, clicked) = (self.lens.read_untracked(), pixel(click));
        let nudged = apart(lens.touched, clicked) < MOST_NUDGE;
        (!lens.dragged).then_some(if nudged { lens.touched } else { clicked })
    }

    pub fn square_at(self, pixel: Point) -> Option<Square> {
        let (lens, at) = (self.lens.read_untracked(), on_chart(pixel));
        let [column, row] = [0, 1].map(|axis| {
            ((at[axis] + lens.shift[axis]) / (1.0 + lens.extra) * SIDE as f64) as usize
        });
        Square::at(column, row)
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let at = on_chart(pixel(event));
        let factor = 1.0 - between(-40.0, event.delta_y(), 40.0) / 250.0;
        self.lens.update(|lens| lens.carry(at, at, factor));
    }

    pub fn press(self, event: &PointerEvent) {
        let mut lens = self.lens.write_untracked();
        if event.is_primary() {
            lens.fingers.clear();
        }
        lens.fingers.push((event.pointer_id(), pixel(event)));
        lens.dragged = lens.fingers.len() > 1;
        lens.touched = pixel(event);
    }

    pub fn drag(self, event: &PointerEvent) {
        self.lens.maybe_update(|lens| {
            let now = pixel(event);
            let finger = lens
                .fingers
                .iter()
                .position(|(id, _)| *id == event.pointer_id());
            let Some(finger) = finger else {
                return false;
            };
            lens.dragged |= apart(lens.fingers[finger].1, now) > TAP_SLACK;
            if lens.dragged {
                let (from, spread) = lens.grasp();
                lens.fingers[finger].1 = now;
                let (to, wider) = lens.grasp();
                lens.carry(from, to, wider / spread);
            }
            lens.dragged
        });
    }

    pub fn lift(self, event: &PointerEvent) {
        (self.lens.write_untracked().fingers).retain(|(id, _)| *id != event.pointer_id());
    }
}
