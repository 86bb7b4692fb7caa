//! What has been typed at a table. A draft outlives a reload, and one that play has passed by is
//! kept until it is used or dismissed.

use std::rc::Rc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::corrections::Corrections;
use crate::{
    client::library::Small,
    rules::leftovers::{self, Part, Role},
    table::{Action, Command, GameView, TableView},
};

/// A game, by the version that it began at, and a sentence in it.
pub type SentenceId = (u32, usize);

pub fn sentence_of(view: &TableView) -> SentenceId {
    (
        view.began,
        view.game.as_ref().map_or(0, |game| game.story().len()),
    )
}

/// One sentence's drafts. Each role has its own, and writing a part leaves it here, so a part that
/// is taken back or refused costs nobody their words.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SentenceDrafts {
    sentence: SentenceId,
    pub texts: [String; 3],
    pub spend: Vec<String>,
    #[serde(default)]
    pub corrections: [Corrections; 3],
    /// Each text has been written, or its writer chose to pass.
    #[serde(default)]
    settled: [bool; 3],
}

impl SentenceDrafts {
    /// These drafts if they are for the sentence, or else empty ones.
    pub fn for_sentence(self, sentence: SentenceId) -> Self {
        if self.sentence == sentence {
            return self;
        }
        Self {
            sentence,
            ..Self::default()
        }
    }

    pub fn write(&mut self, role: Role, text: String) {
        let at = role as usize;
        self.corrections[at].follow_edit(&self.texts[at], &text);
        (self.texts[at], self.settled[at]) = (text, false);
    }

    /// The parts that the sentence has so far, and whether it can get no more.
    fn parts<'a>(&self, view: &'a TableView) -> (&'a [Part], bool) {
        let (began, sentence) = self.sentence;
        let Some(GameView::Leftovers(game)) = view.game.as_ref().filter(|_| view.began == began)
        else {
            return (&[], true);
        };
        match game.position.story.get(sentence) {
            Some(finished) => (&finished.parts, true),
            None if sentence == game.position.story.len() => {
                (&game.position.parts, game.outcome().is_some())
            }
            None => (&[], true),
        }
    }

    /// Takes out the text of a role whose chance has gone, unless it was used.
    fn salvage(&mut self, at: usize) -> Option<String> {
        let is_lost = !self.settled[at] && !self.texts[at].trim().is_empty();
        is_lost.then(|| std::mem::take(&mut self.texts[at]))
    }
}

/// The rules tidy a part's spaces.
fn is_same(one: &str, other: &str) -> bool {
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
    letters(one) == letters(other)
}

/// Words that were typed and never got where they were meant for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unwritten {
    pub text: String,
    pub is_chat: bool,
}

/// One table's drafts and unwritten words. Storage is the truth, as tabs share it.
#[derive(Clone)]
pub struct Notepad {
    small: Rc<Small>,
    /// The saved game's id or the room's code.
    name: String,
    pub drafts: ArcRwSignal<SentenceDrafts>,
    pub unwritten: ArcRwSignal<Vec<Unwritten>>,
}

impl Notepad {
    pub fn open(small: Rc<Small>, name: &str) -> Self {
        let pad = Self {
            drafts: ArcRwSignal::new(small.get(&format!("draft.{name}")).unwrap_or_default()),
            unwritten: ArcRwSignal::new(
                small.get(&format!("unwritten.{name}")).unwrap_or_default(),
            ),
            name: name.to_owned(),
            small,
        };
        pad.take_in_overtaken();
        pad
    }

    /// An earlier release kept one such text, under a key of its own.
    fn take_in_overtaken(&self) {
        #[derive(Deserialize)]
        struct Earlier {
            overtaken: Option<String>,
        }
        let key = self.key("overtaken");
        if let Some(Earlier { overtaken }) = self.small.get(&key) {
            self.keep(overtaken, false);
            if !self.small.is_unsaved(&self.key("unwritten")) {
                self.small.remove(&key);
            }
        }
    }

    fn key(&self, kind: &str) -> String {
        format!("{kind}.{}", self.name)
    }

    fn update<T>(&self, kind: &str, signal: &ArcRwSignal<T>, change: impl FnOnce(&mut T))
    where
        T: Clone + Default + PartialEq + Serialize + serde::de::DeserializeOwned + 'static,
    {
        let key = self.key(kind);
        let before: T = self.small.get(&key).unwrap_or_default();
        let mut value = before.clone();
        change(&mut value);
        if value == T::default() {
            self.small.remove(&key);
        } else if value != before {
            self.small.set(&key, &value);
        }
        if *signal.read_untracked() != value {
            signal.set(value);
        }
    }

    pub fn keep(&self, texts: impl IntoIterator<Item = String>, is_chat: bool) {
        let new: Vec<_> = texts
            .into_iter()
            .map(|text| Unwritten { text, is_chat })
            .collect();
        if !new.is_empty() {
            self.update("unwritten", &self.unwritten, |all| {
                let new: Vec<_> = new.into_iter().filter(|one| !all.contains(one)).collect();
                all.extend(new);
            });
        }
    }

    pub fn dismiss(&self, words: &Unwritten) {
        self.update("unwritten", &self.unwritten, |all| {
            all.retain(|one| one != words)
        });
    }

    pub fn edit(&self, sentence: SentenceId, change: impl FnOnce(&mut SentenceDrafts)) {
        self.update("draft", &self.drafts, |drafts| {
            if drafts.sentence != sentence {
                self.keep((0..3).filter_map(|at| drafts.salvage(at)), false);
                *drafts = drafts.clone().for_sentence(sentence);
            }
            change(drafts);
        });
    }

    /// A command of this device's has been applied, and `view` shows it.
    pub fn accept(&self, command: &Command, view: &TableView) {
        let Command::Play {
            seat,
            action: Action::Leftovers(action),
        } = command
        else {
            return;
        };
        self.update("draft", &self.drafts, |drafts| {
            let parts = drafts.parts(view).0;
            for at in 0..3 {
                drafts.settled[at] |= match action {
                    leftovers::Action::Write { text, .. } => {
                        !text.is_empty() && drafts.texts[at] == *text
                    }
                    leftovers::Action::Pass => {
                        !drafts.texts[at].is_empty()
                            && parts
                                .get(at)
                                .is_some_and(|it| it.seat == *seat && it.is_pass())
                    }
                    _ => false,
                };
            }
        });
    }

    /// `view` is confirmed, and no move of this device's is on its way.
    pub fn follow(&self, view: &TableView) {
        self.update("draft", &self.drafts, |drafts| {
            let (parts, is_past) = drafts.parts(view);
            for at in 0..3 {
                match parts.get(at) {
                    Some(part) if !part.is_pass() && is_same(&part.text, &drafts.texts[at]) => {
                        drafts.settled[at] = true
                    }
                    // It may have been taken back.
                    None if !is_past => drafts.settled[at] = false,
                    Some(_) | None => self.keep(drafts.salvage(at), false),
                }
            }
            if is_past {
                *drafts = SentenceDrafts::default();
            }
        });
    }

    /// Gives all that is typed here to another table, at which the same game goes on.
    pub fn copy_to(&self, other: &Self) {
        let drafts = self.drafts.get_untracked();
        other.edit(drafts.sentence, |theirs| {
            for (at, text) in drafts.texts.iter().enumerate() {
                if theirs.texts[at] != *text {
                    other.keep(theirs.salvage(at), false);
                }
            }
            *theirs = drafts;
        });
        let parts = self
            .unwritten
            .get_untracked()
            .into_iter()
            .filter(|one| !one.is_chat);
        other.keep(parts.map(|one| one.text), false);
    }

    pub fn clear(&self) {
        self.update("draft", &self.drafts, |drafts| {
            *drafts = SentenceDrafts::default()
        });
        self.update("unwritten", &self.unwritten, Vec::clear);
    }
}
