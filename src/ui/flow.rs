//! `For`, `Show` and `ShowLet`, with the props of Leptos's own. Each boxes what it is given and calls
//! one function that is not generic, so the wasm holds Leptos's drawing code once and not at every use.

use std::{
    any::Any,
    hash::{DefaultHasher, Hash, Hasher},
    marker::PhantomData,
    sync::Arc,
};

use leptos::{control_flow, either::Either, prelude::*};

type Draw = Box<dyn FnOnce() -> AnyView + Send>;

#[derive(Clone)]
struct Key {
    hash: u64,
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl Key {
    fn new<K: Eq + Hash + Send + Sync + 'static>(value: K) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self {
            hash: hasher.finish(),
            value: Arc::new(value),
            equals: |one, other| one.downcast_ref::<K>() == other.downcast_ref(),
        }
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

#[component]
pub fn For<Each, Items, Item, KeyOf, K, Children, View>(
    each: Each,
    key: KeyOf,
    children: Children,
) -> impl IntoView
where
    Each: Fn() -> Items + Send + 'static,
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    KeyOf: Fn(&Item) -> K + Send + 'static,
    K: Eq + Hash + Send + Sync + 'static,
    Children: Fn(Item) -> View + Send + Clone + 'static,
    View: IntoView + 'static,
{
    rows(Box::new(move || {
        let row = |item| -> (Key, Draw) {
            let children = children.clone();
            (
                Key::new(key(&item)),
                Box::new(move || children(item).into_any()),
            )
        };
        each().into_iter().map(row).collect()
    }))
}

fn rows(each: Box<dyn Fn() -> Vec<(Key, Draw)> + Send>) -> AnyView {
    view! {
        <control_flow::For
            each
            key=|(key, _)| key.clone()
            children=|(_, draw): (Key, Draw)| draw()
        />
    }
    .into_any()
}

#[component(transparent)]
pub fn Show<When>(
    children: ChildrenFn,
    when: When,
    #[prop(optional, into)] fallback: ViewFn,
) -> impl IntoView
where
    When: Fn() -> bool + Send + Sync + 'static,
{
    shown(Box::new(when), children, fallback)
}

fn shown(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    children: ChildrenFn,
    fallback: ViewFn,
) -> AnyView {
    view! {
        <control_flow::Show when fallback>
            {children()}
        </control_flow::Show>
    }
    .into_any()
}

#[component(transparent)]
pub fn ShowLet<T, Children, View, Marker>(
    children: Children,
    some: impl control_flow::IntoOptionGetter<T, Marker>,
    #[prop(optional, into)] fallback: ViewFn,
    #[prop(optional)] _marker: PhantomData<(T, Marker)>,
) -> impl IntoView
where
    T: 'static,
    Children: Fn(T) -> View + Send + 'static,
    View: IntoView + 'static,
{
    let some = some.into_option_getter();
    or_else(
        Box::new(move || some.run().map(|it| children(it).into_any())),
        fallback,
    )
}

fn or_else(draw: Box<dyn Fn() -> Option<AnyView> + Send>, fallback: ViewFn) -> AnyView {
    (move || draw().map_or_else(|| Either::Right(fallback.run()), Either::Left)).into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_told_apart_by_their_values_and_not_by_a_hash() {
        let collision = Key {
            hash: Key::new("one").hash,
            ..Key::new("two")
        };
        assert!(Key::new("one") == Key::new("one"));
        assert!(Key::new("one") != collision);
    }
}
