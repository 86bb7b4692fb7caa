//! The creation being edited. Its text is the only truth: every tool reads it and rewrites it.

use leptos::prelude::*;

use crate::{
    client::{browser, creations::Creation},
    rules::typed::{self, Mistake},
    table::{Content, ContentKind},
};

const MOST_UNDOS: usize = 100;

#[derive(Clone, Copy)]
pub struct Work {
    pub kind: ContentKind,
    pub creation: RwSignal<Creation>,
    pub checked: Memo<Result<Content, Mistake>>,
    earlier: RwSignal<Vec<String>>,
}

impl Work {
    pub fn open(opened: Creation) -> Self {
        let (kind, key) = (opened.kind, opened.key.clone());
        let creation = RwSignal::new(opened);
        // Another tab may have it open too.
        browser::listen("storage", move |_| {
            if let Some(stored) = Creation::at(&key) {
                creation.set(stored);
            }
        });
        Self {
            kind,
            creation,
            checked: Memo::new(move |_| creation.read().read()),
            earlier: RwSignal::default(),
        }
    }

    pub fn text(self) -> String {
        self.creation.read().text.clone()
    }

    pub fn mistake(self) -> Option<Mistake> {
        self.checked.read().as_ref().err().cloned()
    }

    /// Why a tool that needs a playable creation is unavailable.
    pub fn unplayable(self) -> Option<String> {
        self.mistake()
            .map(|mistake| format!("First put this right: {mistake}."))
    }

    /// Changes the text as part of the step that is under way.
    pub fn set(self, text: String) {
        let mut creation = self.creation.write();
        creation.text = text;
        creation.save();
    }

    /// Starts a step that Undo takes back as one: a stroke of the brush, or a spell of typing.
    pub fn begin_step(self) {
        let (text, mut earlier) = (self.text(), self.earlier.write());
        if earlier.last() != Some(&text) {
            earlier.push(text);
        }
        if earlier.len() > MOST_UNDOS {
            earlier.remove(0);
        }
    }

    pub fn change(self, text: String) {
        self.begin_step();
        self.set(text);
    }

    pub fn change_header(self, key: &str, value: &str) {
        self.change(typed::with_header(&self.text(), key, value));
    }

    /// Replaces the text with a tidy printing of it, under the comments that it had.
    pub fn reprint(self, printed: &str) {
        let text = self.text();
        let comments = text
            .lines()
            .filter(|line| line.trim_start().starts_with('#'));
        self.set(comments.map(|line| format!("{line}\n")).collect::<String>() + printed);
    }

    pub fn can_undo(self) -> bool {
        let text = self.text();
        self.earlier.read().iter().any(|earlier| *earlier != text)
    }

    pub fn undo(self) {
        let (text, mut earlier) = (self.text(), self.earlier.write());
        if let Some(before) = std::iter::from_fn(|| earlier.pop()).find(|before| *before != text) {
            self.set(before);
        }
    }
}
