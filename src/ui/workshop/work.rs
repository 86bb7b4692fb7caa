//! The creation being edited. Its text is the only truth: every tool reads it and rewrites it.

use leptos::prelude::*;

use super::{converting::choices_for, difference, history::History};
use crate::{
    client::library::Creation,
    importing::Import,
    rules::{
        castaway::{Sketch, Square},
        typed::{self, Cause, Mistake},
    },
    table::{Content, ContentKind},
    ui::context::{LibraryHandle, use_library},
    wording::t,
};

/// Deleting or pasting over more bytes than this is a step of its own, even while typing.
const SMALL_LOSS: usize = 16;

/// Gaining more bytes than this at once is pasting, and not typing.
const SMALL_GAIN: usize = 16;

/// Where a mistake is best put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeAt {
    Line(usize),
    Square(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub sentence: String,
    pub place: Option<MistakeAt>,
}

impl Problem {
    /// On an island that can be drawn, a mistake is in its squares and not in its lines.
    fn of(kind: ContentKind, text: &str, mistake: &Mistake) -> Self {
        let sketch = (kind == ContentKind::Island).then(|| Sketch::read(text).ok());
        let flaw = sketch.flatten().and_then(|sketch| sketch.check().err());
        let Some(square) = flaw.and_then(|flaw| flaw.squares.first().copied()) else {
            return Self {
                sentence: mistake.to_string(),
                place: mistake.line.map(MistakeAt::Line),
            };
        };
        let mistake = mistake.cause.to_string();
        Self {
            sentence: t!("workshop-at-square", square = square.to_string(), mistake),
            place: Some(MistakeAt::Square(square)),
        }
    }
}

/// What the importer makes of a text, if that is not what the rules make of it.
fn conversion(kind: ContentKind, text: &str) -> Option<Import> {
    let import = Import::of(text, &choices_for(Some(kind))).ok()?;
    (import.table.is_some() || import.differs_from(text)).then_some(import)
}

#[derive(Clone, Copy)]
pub struct Work {
    pub library: LibraryHandle,
    pub kind: ContentKind,
    pub creation: RwSignal<Creation>,
    pub checked: Memo<Result<Content, Mistake>>,
    pub problem: Memo<Option<Problem>>,
    /// Whether the text is a sheet, a list or loosely typed, and can be made plain.
    pub is_convertible: Memo<bool>,
    /// Whether the converter is open.
    pub is_converting: RwSignal<bool>,
    pub history: RwSignal<History>,
    /// The place that the player last asked to be shown.
    pub sought: RwSignal<Option<MistakeAt>>,
    /// Whether the next change joins the step before it.
    step_is_open: StoredValue<bool>,
}

impl Work {
    pub fn open(opened: Creation) -> Self {
        let library = use_library();
        let (kind, key) = (opened.kind, opened.key.clone());
        let (creation, history) = (RwSignal::new(opened), RwSignal::new(History::load(&key)));
        let step_is_open = StoredValue::new(false);
        // Another tab may have it open too.
        Effect::new(move || {
            if let Some(stored) = library
                .creation(&key)
                .filter(|it| *it != *creation.read_untracked())
            {
                history.set(History::load(&key));
                creation.set(stored);
                step_is_open.set_value(false);
            }
        });
        let checked = Memo::new(move |_| creation.read().read());
        let converted = Memo::new(move |_| conversion(kind, &creation.read().text));
        let is_convertible = Memo::new(move |_| converted.read().is_some());
        let problem = Memo::new(move |_| {
            let mistake = checked.read().as_ref().err().cloned();
            // A slip in plain text is still named, though the importer would get round it.
            let is_foreign = |import: &Import| {
                import.table.is_some()
                    || import.spread.is_some()
                    || mistake.as_ref().is_none_or(|it| it.cause == Cause::Cells)
            };
            if converted.read().as_ref().is_some_and(is_foreign) {
                let (sentence, place) = (t!("import-needed"), None);
                return Some(Problem { sentence, place });
            }
            Some(Problem::of(kind, &creation.read().text, &mistake?))
        });
        Self {
            library,
            kind,
            creation,
            checked,
            problem,
            is_convertible,
            is_converting: RwSignal::new(is_convertible.get_untracked()),
            history,
            sought: RwSignal::new(None),
            step_is_open,
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn text(self) -> String {
        self.creation.read().text.clone()
    }

    pub fn faulty_line(self) -> Option<usize> {
        self.checked.read().as_ref().err()?.line
    }

    /// Why a tool that needs a playable creation is unavailable.
    pub fn unplayable(self) -> Option<String> {
        let problem = self.problem.get()?;
        Some(t!("workshop-mend-first", mistake = problem.sentence))
    }

    /// Starts a step that Undo takes back as one: a stroke of the brush, or a spell of typing.
    pub fn begin_step(self) {
        self.step_is_open.set_value(false);
    }

    /// Changes the text as part of the step that is under way.
    pub fn continue_step(self, text: String) {
        if self.creation.read_untracked().text == text {
            return;
        }
        if self.step_is_open.get_value() {
            let mut creation = self.creation.write();
            creation.text = text;
            self.library.save(&creation);
        } else {
            self.travel(|history, now| history.record(std::mem::replace(now, text)));
            self.step_is_open.set_value(true);
        }
    }

    pub fn type_in(self, text: String) {
        let old = self.creation.read_untracked().text.clone();
        let removed = difference::between(&old, &text).removed;
        if removed > SMALL_LOSS {
            self.begin_step();
        }
        let is_pasted = text.len() + removed > old.len() + SMALL_GAIN;
        self.continue_step(text);
        if is_pasted && self.is_convertible.get_untracked() {
            self.is_converting.set(true);
        }
    }

    /// Changes the text in a step of its own.
    pub fn change(self, text: String) {
        self.begin_step();
        self.continue_step(text);
        self.begin_step();
    }

    pub fn change_header(self, key: &str, value: &str) {
        self.change(typed::with_header(&untrack(|| self.text()), key, value));
    }

    pub fn undo(self) {
        self.travel(History::undo);
    }

    pub fn redo(self) {
        self.travel(History::redo);
    }

    /// Changes the text and its history together, and saves both.
    fn travel(self, change: impl FnOnce(&mut History, &mut String)) {
        let (mut history, mut creation) = (self.history.write(), self.creation.write());
        change(&mut history, &mut creation.text);
        history.store(&creation.key);
        self.library.save(&creation);
        self.begin_step();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::workshop::starters;

    fn problem(text: &str) -> Problem {
        let kind = ContentKind::Island;
        Problem::of(kind, text, &kind.parse(text).err().unwrap())
    }

    #[test]
    fn a_painted_mistake_is_at_a_square_and_an_unreadable_row_is_on_a_line() {
        let blank = starters::blank(ContentKind::Island);
        let painted = problem(&blank.replacen("..", "HH", 1));
        assert_eq!(painted.place, Some(MistakeAt::Square(Square::FIRST)));
        assert!(
            painted.sentence.starts_with("square A1: the H slot"),
            "{painted:?}"
        );
        assert_eq!(
            problem(&blank.replacen("..", ".", 1)).place,
            Some(MistakeAt::Line(2))
        );
    }
}
