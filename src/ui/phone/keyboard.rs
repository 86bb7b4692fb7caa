//! Safari ignores `interactive-widget`: its keyboard covers the page instead of shrinking it. This
//! tells the style sheets what is left, as `data-keyboard`, `--visible-top` and `--visible-height`.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, VisualViewport};

/// A toolbar that comes and goes takes fewer pixels than this.
const SMALLEST_KEYBOARD: f64 = 120.0;

/// For as long as the page lives.
pub fn follow_keyboard() {
    let Some(visible) = window().visual_viewport() else {
        return;
    };
    let measured = visible.clone();
    let listener = Closure::<dyn Fn()>::new(move || _ = report(&measured)).into_js_value();
    for event in ["resize", "scroll"] {
        drop(visible.add_event_listener_with_callback(event, listener.unchecked_ref()));
    }
}

fn report(visible: &VisualViewport) -> Option<()> {
    let root: HtmlElement = document().document_element()?.unchecked_into();
    // Zooming in shrinks the visual viewport too, and covers nothing.
    let covered = f64::from(root.client_height()) - visible.height() * visible.scale();
    if root
        .toggle_attribute_with_force("data-keyboard", covered > SMALLEST_KEYBOARD)
        .ok()?
    {
        for (name, pixels) in [
            ("--visible-top", visible.offset_top()),
            ("--visible-height", visible.height()),
        ] {
            root.style()
                .set_property(name, &format!("{}px", pixels as i32))
                .ok()?;
        }
    }
    Some(())
}
