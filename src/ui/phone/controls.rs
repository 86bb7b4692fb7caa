//! When each control on the page last appeared, moved or changed its label.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A sheet counts, because a tap on its backdrop closes it.
pub const CONTROLS: &str = "button, a, label, summary, dialog";

/// A nudge of less than this leaves the same control under a finger.
const MOVED_PIXELS: i32 = 12;

struct Control {
    element: HtmlElement,
    label: Option<String>,
    place: [i32; 2],
    changed: f64,
}

#[derive(Default)]
pub struct Controls(Vec<Control>);

impl Controls {
    /// Looks at the page, and dates whatever differs from last time to `now`.
    pub fn survey(&mut self, now: f64) {
        let Ok(found) = document().query_selector_all(CONTROLS) else {
            return;
        };
        let elements = (0..found.length()).filter_map(|at| found.get(at)?.dyn_into().ok());
        let control = |element: HtmlElement| {
            let (label, place) = (label_of(&element), place_of(&element));
            let unchanged = self.find(&element).filter(|was| {
                let still = |axis: usize| (was.place[axis] - place[axis]).abs() < MOVED_PIXELS;
                was.label == label && still(0) && still(1)
            });
            Control {
                changed: unchanged.map_or(now, |was| was.changed),
                element,
                label,
                place,
            }
        };
        self.0 = elements.map(control).collect();
    }

    pub fn changed(&self, element: &HtmlElement) -> f64 {
        self.find(element).map_or(0.0, |control| control.changed)
    }

    fn find(&self, element: &HtmlElement) -> Option<&Control> {
        self.0.iter().find(|control| control.element == *element)
    }
}

fn label_of(element: &HtmlElement) -> Option<String> {
    element
        .get_attribute("aria-label")
        .or_else(|| element.text_content())
}

/// Offsets leave out scrolling and animation, neither of which takes anyone by surprise.
fn place_of(element: &HtmlElement) -> [i32; 2] {
    let parent = |element: &HtmlElement| element.offset_parent()?.dyn_into().ok();
    std::iter::successors(Some(element.clone()), parent).fold([0, 0], |[x, y], step| {
        [x + step.offset_left(), y + step.offset_top()]
    })
}
