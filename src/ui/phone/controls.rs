//! When each control on the page last appeared, moved or changed its label.

use leptos::prelude::{document, window};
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
    changed: Changed,
}

/// A control that has just appeared has done both.
#[derive(Clone, Copy, Default)]
pub struct Changed {
    pub relabelled: f64,
    pub moved: f64,
}

#[derive(Default)]
pub struct Controls(Vec<Control>);

impl Controls {
    /// Looks at the page, and dates whatever differs from last time to `now`.
    pub fn survey(&mut self, now: f64, has_scrolled: bool) {
        let Ok(found) = document().query_selector_all(CONTROLS) else {
            return;
        };
        let elements = (0..found.length()).filter_map(|at| found.get(at)?.dyn_into().ok());
        let control = |element: HtmlElement| {
            let (label, place) = (label_of(&element), place_of(&element));
            let was = self.find(&element);
            let unmoved = was.filter(|was| {
                let still = |axis: usize| (was.place[axis] - place[axis]).abs() < MOVED_PIXELS;
                still(0) && (still(1) || has_scrolled && is_sticky(&element))
            });
            Control {
                changed: Changed {
                    relabelled: was
                        .filter(|was| was.label == label)
                        .map_or(now, |was| was.changed.relabelled),
                    moved: unmoved.map_or(now, |was| was.changed.moved),
                },
                element,
                label,
                place,
            }
        };
        self.0 = elements.map(control).collect();
    }

    pub fn changed(&self, element: &HtmlElement) -> Changed {
        self.find(element)
            .map(|control| control.changed)
            .unwrap_or_default()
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

/// The element, and each that it is placed within.
fn placings(element: &HtmlElement) -> impl Iterator<Item = HtmlElement> {
    let parent = |element: &HtmlElement| element.offset_parent()?.dyn_into().ok();
    std::iter::successors(Some(element.clone()), parent)
}

/// Offsets leave out scrolling and animation, neither of which takes anyone by surprise.
fn place_of(element: &HtmlElement) -> [i32; 2] {
    placings(element).fold([0, 0], |[x, y], step| {
        [x + step.offset_left(), y + step.offset_top()]
    })
}

/// Scrolling does change the offset of what sticks to an edge.
fn is_sticky(element: &HtmlElement) -> bool {
    let styles = placings(element).filter_map(|step| window().get_computed_style(&step).ok()?);
    styles
        .filter_map(|style| style.get_property_value("position").ok())
        .any(|position| position == "sticky")
}
