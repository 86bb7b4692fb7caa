//! The part of the island in sight, and the pointers that move it.

use leptos::{html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::game::CastawayTable;
use crate::{
    rules::castaway::Square,
    ui::castaway::model::{
        gesture::Gesture,
        lens::{Lens, Point},
        snapping::Tap,
    },
};

#[derive(Clone, Copy)]
pub struct Camera {
    /// The box that the whole island fills.
    pub chart: NodeRef<Div>,
    /// The square that has the grid's focus, which is what zooming in goes to.
    pub cursor: RwSignal<Square>,
    lens: RwSignal<Lens>,
    gesture: StoredValue<Gesture>,
}

impl Camera {
    /// It starts each move on the piece that is to move.
    pub fn new(game: CastawayTable) -> Self {
        let spotlight =
            Memo::new(move |_| game.here.with(|here| (here.spotlight(), here.view.stage())));
        let camera = Self {
            chart: NodeRef::new(),
            cursor: RwSignal::new(spotlight.get_untracked().0),
            lens: RwSignal::new(Lens::WHOLE_ISLAND),
            gesture: StoredValue::default(),
        };
        Effect::new(move || camera.follow(spotlight.get().0));
        camera
    }

    pub fn transform(self) -> String {
        let Lens { zoom, shift } = self.lens.get();
        let [x, y] = shift.map(|along| along * -100.0);
        format!("translate({x}%, {y}%) scale({zoom})")
    }

    pub fn zoom(self, factor: f64) {
        self.adjust(|lens| lens.zoomed_on(self.cursor.get_untracked(), factor));
    }

    pub fn follow(self, square: Square) {
        self.cursor.set(square);
        self.adjust(|lens| lens.following(square));
    }

    /// None for the click that ends a drag.
    pub fn tap(self, click: &MouseEvent) -> Option<Tap> {
        let (lens, at) = (
            self.lens.get_untracked(),
            self.gesture.read_value().tap(pixel(click))?,
        );
        Some(Tap {
            at: lens.on_island(self.on_chart(at)),
            square_pixels: lens.square_side() * self.edges().1,
        })
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let at = self.on_chart(pixel(event));
        let factor = 1.0 - event.delta_y().clamp(-40.0, 40.0) / 250.0;
        self.adjust(|lens| lens.carried(at, at, factor));
    }

    pub fn press(self, event: &PointerEvent) {
        (self.gesture.write_value()).press(event.pointer_id(), pixel(event), event.is_primary());
    }

    pub fn slide(self, event: &PointerEvent) {
        if let Some(drag) = self
            .gesture
            .write_value()
            .slide(event.pointer_id(), pixel(event))
        {
            let (from, to) = (self.on_chart(drag.from), self.on_chart(drag.to));
            self.adjust(|lens| lens.carried(from, to, drag.spread));
        }
    }

    pub fn lift(self, event: &PointerEvent) {
        self.gesture.write_value().lift(event.pointer_id());
    }

    fn adjust(self, change: impl FnOnce(Lens) -> Lens) {
        (self.lens).maybe_update(|lens| std::mem::replace(lens, change(*lens)) != *lens);
    }

    /// The chart's top left corner and its side, in pixels.
    fn edges(self) -> (Point, f64) {
        self.chart.get_untracked().map_or(([0.0; 2], 1.0), |chart| {
            let edges = chart.get_bounding_client_rect();
            ([edges.left(), edges.top()], edges.width().max(1.0))
        })
    }

    fn on_chart(self, pixel: Point) -> Point {
        let (corner, side) = self.edges();
        [0, 1].map(|axis| (pixel[axis] - corner[axis]) / side)
    }
}

fn pixel(event: &MouseEvent) -> Point {
    [event.client_x().into(), event.client_y().into()]
}
