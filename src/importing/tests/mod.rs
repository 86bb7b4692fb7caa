//! The importer, from bytes or text to what the rules make of it.

mod bounds;
mod files;
mod lists;
mod loose;
mod questions;
mod sheets;

use super::{Choices, Import, Skip};

fn import(text: &str) -> Import {
    Import::of(text, &Choices::default()).unwrap()
}

/// The printed form, or else the first question or mistake.
fn said(text: &str) -> String {
    match Import::of(text, &Choices::default()) {
        Ok(Import {
            open_question: Some(question),
            is_partial: false,
            ..
        }) => question.to_string(),
        Ok(Import {
            content: Ok(content),
            ..
        }) => content.to_string(),
        Ok(Import {
            content: Err(mistake),
            ..
        })
        | Err(mistake) => mistake.to_string(),
    }
}

/// Each text reads as `plain` does, skipping the lines (`L`) and columns (`C`) that are listed.
#[track_caller]
fn assert_all_read_as(plain: &str, cases: &[(impl AsRef<str>, &str)]) {
    let wanted = import(plain).kind.parse(plain).unwrap().to_string();
    let place = |skip: &Skip| match skip {
        Skip::Column { number, .. } => format!("C{number}"),
        Skip::Row { line, .. } => format!("L{line}"),
    };
    let wrong = cases.iter().filter_map(|(text, skipped)| {
        let (text, read) = (text.as_ref(), said(text.as_ref()));
        let imported = Import::of(text, &Choices::default());
        let places: Vec<_> = imported
            .iter()
            .flat_map(|it| &it.skipped)
            .map(place)
            .collect();
        let is_right = read == wanted && places.join(" ") == *skipped;
        (!is_right).then(|| format!("{text}\ngave {read:?}, skipping {places:?}\n\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
fn assert_all_refused(cases: &[(impl AsRef<str>, &str)]) {
    let wrong = cases.iter().filter_map(|(text, start)| {
        let (text, said) = (text.as_ref(), said(text.as_ref()));
        (!said.starts_with(start)).then(|| format!("{text}\ngave {said}\n\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
