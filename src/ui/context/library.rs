//! The device's library, for components.

use std::{ops::Deref, rc::Rc};

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use crate::client::library::Library;

/// It may be copied into any closure. The server draws pages without a library, so it must not be
/// used until the browser is awake.
#[derive(Clone, Copy, Default)]
pub struct LibraryHandle(Option<&'static SendWrapper<Rc<Library>>>);

impl LibraryHandle {
    /// The library lasts as long as the page.
    pub fn new(library: Rc<Library>) -> Self {
        Self(Some(Box::leak(Box::new(SendWrapper::new(library)))))
    }
}

impl Deref for LibraryHandle {
    type Target = Rc<Library>;

    fn deref(&self) -> &Rc<Library> {
        self.0.expect("only a browser has a library")
    }
}

pub fn use_library() -> LibraryHandle {
    expect_context()
}
