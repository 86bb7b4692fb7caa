//! An address names a creation by its key, in the fragment.

use crate::{
    client::library::Creation,
    ui::{Route, context::Router},
};

pub fn href(route: Route, creation: &Creation) -> String {
    format!("{}#{}", route.href(), creation.key)
}

pub fn edit(router: Router, creation: &Creation) {
    router.go_to(&href(Route::Workshop, creation));
}
