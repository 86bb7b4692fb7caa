//! A view that a redraw leaves alone. Leptos's erased views set every attribute afresh, and for a
//! drawing that means copying it out of the sprite and laying it out again.

use leptos::{
    attr::{Attribute, any_attribute::AnyAttribute},
    prelude::*,
    tachys::{
        hydration::Cursor,
        renderer::types::{Element, Node},
        view::{Position, PositionState, any_view::AnyViewState},
    },
};

/// `view`, redrawn only when `key` differs from the last one in its place.
pub fn still(key: String, view: AnyView) -> AnyView {
    Still(key, view).into_any()
}

struct Still<T>(String, T);

impl Render for Still<AnyView> {
    type State = Still<AnyViewState>;

    fn build(self) -> Self::State {
        Still(self.0, self.1.build())
    }

    fn rebuild(self, state: &mut Self::State) {
        if self.0 != state.0 {
            state.0 = self.0;
            self.1.rebuild(&mut state.1);
        }
    }
}

impl Mountable for Still<AnyViewState> {
    fn unmount(&mut self) {
        self.1.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.1.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.1.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.1.elements()
    }
}

impl AddAnyAttr for Still<AnyView> {
    type Output<A: Attribute> = <AnyView as AddAnyAttr>::Output<A>;

    fn add_any_attr<A: Attribute>(self, attribute: A) -> Self::Output<A> {
        self.1.add_any_attr(attribute)
    }
}

impl RenderHtml for Still<AnyView> {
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
        extra: Vec<AnyAttribute>,
    ) {
        self.1
            .to_html_with_buf(html, position, escape, mark_branches, extra);
    }

    fn hydrate<const FROM_SERVER: bool>(
        self,
        cursor: &Cursor,
        position: &PositionState,
    ) -> Self::State {
        Still(self.0, self.1.hydrate::<FROM_SERVER>(cursor, position))
    }

    fn into_owned(self) -> Self {
        self
    }
}
