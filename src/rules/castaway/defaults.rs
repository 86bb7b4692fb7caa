//! Lets serde leave out a field that says nothing.

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
