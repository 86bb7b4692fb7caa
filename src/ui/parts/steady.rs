//! An element whose attributes are touched only when they change. Leptos's erased views remove
//! and set every attribute on each redraw, and the browser then styles and lays them out again.

use std::any::TypeId;

use leptos::{
    attr::{
        Attribute,
        any_attribute::{AnyAttribute, IntoAnyAttribute},
        custom::custom_attribute,
    },
    prelude::*,
    tachys::{
        hydration::Cursor,
        renderer::types::{Element, Node},
        view::{Position, PositionState, any_view::AnyViewState},
    },
};
use wasm_bindgen::JsCast;

type Attributes = Vec<(&'static str, String)>;

pub struct Steady<V = AnyView> {
    view: V,
    /// Leptos keeps the element for as long as its view's type stays the same.
    shape: TypeId,
    attributes: Attributes,
}

/// For one element that is redrawn on most moves. Finish with [`Steady::draw`].
pub fn steady<V: IntoAny + 'static>(element: V, class: &str) -> Steady {
    let steady = Steady {
        view: element.into_any(),
        shape: TypeId::of::<V>(),
        attributes: Vec::new(),
    };
    steady.with("class", class)
}

impl Steady {
    /// An empty value leaves the attribute out. `style` is for browser-only screens.
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        if !value.is_empty() {
            self.attributes.push((name, value.to_owned()));
        }
        self
    }

    pub fn draw(self) -> AnyView {
        self.into_any()
    }

    fn become_state(self, attach: impl FnOnce(AnyView) -> AnyViewState) -> Steady<AnyViewState> {
        Steady {
            view: attach(self.view),
            shape: self.shape,
            attributes: self.attributes,
        }
    }
}

impl Steady<AnyViewState> {
    fn write_changes_since(&self, before: &Attributes) {
        if self.attributes == *before {
            return;
        }
        let has = |name| self.attributes.iter().any(|(kept, _)| *kept == name);
        for element in self.view.elements() {
            for (name, _) in before.iter().filter(|(name, _)| !has(*name)) {
                write(&element, name, "");
            }
            for (name, value) in self.attributes.iter().filter(|now| !before.contains(now)) {
                write(&element, name, value);
            }
        }
    }
}

fn write(element: &Element, name: &str, value: &str) {
    match name {
        // The Content-Security-Policy allows this, but not the attribute.
        "style" => {
            web_sys::HtmlElement::style(element.unchecked_ref()).set_css_text(value);
        }
        _ if value.is_empty() => drop(element.remove_attribute(name)),
        _ => drop(element.set_attribute(name, value)),
    }
}

impl Render for Steady {
    type State = Steady<AnyViewState>;

    fn build(self) -> Self::State {
        let state = self.become_state(AnyView::build);
        state.write_changes_since(&Vec::new());
        state
    }

    fn rebuild(self, state: &mut Self::State) {
        self.view.rebuild(&mut state.view);
        let mut before = std::mem::replace(&mut state.attributes, self.attributes);
        if std::mem::replace(&mut state.shape, self.shape) != self.shape {
            before.clear();
        }
        state.write_changes_since(&before);
    }
}

impl Mountable for Steady<AnyViewState> {
    fn unmount(&mut self) {
        self.view.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.view.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.view.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.view.elements()
    }
}

impl AddAnyAttr for Steady {
    type Output<A: Attribute> = <AnyView as AddAnyAttr>::Output<A>;

    fn add_any_attr<A: Attribute>(self, attribute: A) -> Self::Output<A> {
        self.draw().add_any_attr(attribute)
    }
}

impl RenderHtml for Steady {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        position: &mut Position,
        escape: bool,
        mark_branches: bool,
        mut extra: Vec<AnyAttribute>,
    ) {
        let custom = |(name, value)| custom_attribute(name, value).into_any_attr();
        extra.extend(self.attributes.into_iter().map(custom));
        self.view
            .to_html_with_buf(html, position, escape, mark_branches, extra);
    }

    fn hydrate<const FROM_SERVER: bool>(
        self,
        cursor: &Cursor,
        position: &PositionState,
    ) -> Self::State {
        self.become_state(|view| view.hydrate::<FROM_SERVER>(cursor, position))
    }

    fn into_owned(self) -> Self {
        self
    }
}
