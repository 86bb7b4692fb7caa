//! What is being typed: this device's drafts, which outlive a reload, and other people's, live.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    client::{Link, Session, storage},
    rules::leftovers::{LeftoversView, MAX_TEXT, Preview, Role},
    table::wire,
};

/// A game, by the version that it began at, and a sentence in it.
type SentenceId = (u32, usize);

/// One sentence's drafts. Each role has its own, and writing a part leaves it here, so a part that
/// is taken back or refused costs nobody their words.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct SentenceDrafts {
    sentence: SentenceId,
    texts: [String; 3],
    spend: Vec<String>,
}

impl SentenceDrafts {
    /// These drafts if they are for the sentence, or else empty ones.
    fn for_sentence(self, sentence: SentenceId) -> Self {
        if self.sentence == sentence {
            return self;
        }
        Self {
            sentence,
            ..Self::default()
        }
    }

    fn of(mut self, role: Role) -> (String, Vec<String>) {
        if role != Role::Storyteller {
            self.spend.clear();
        }
        (self.texts[role as usize].clone(), self.spend)
    }
}

/// The current writer's text, and what it would do.
#[derive(Clone, Default, PartialEq)]
pub struct TypedPart {
    pub text: String,
    /// The pink words that they have chosen to spend.
    pub spend: Vec<String>,
    pub preview: Preview,
}

impl TypedPart {
    pub fn new(view: &LeftoversView, text: String, spend: Vec<String>) -> Self {
        Self {
            preview: view.preview(&text, &spend),
            text,
            spend,
        }
    }

    /// One for each of the preview's words.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.preview.words.iter();
        words.map(|word| &self.text[word.range.clone()])
    }

    pub fn word(&self, index: usize) -> String {
        self.words().nth(index).unwrap_or_default().to_owned()
    }
}

#[derive(Clone, Copy)]
pub struct Drafts {
    session: Session,
    sentence: Memo<SentenceId>,
    own: RwSignal<SentenceDrafts>,
    pub current: Memo<TypedPart>,
}

fn storage_key(session: Session) -> String {
    format!("draft.{}", session.name())
}

impl Drafts {
    pub fn new(session: Session, view: Memo<Arc<LeftoversView>>) -> Self {
        let stored: SentenceDrafts = storage::get(&storage_key(session)).unwrap_or_default();
        let own = RwSignal::new(stored);
        let sentence = Memo::new(move |_| {
            let began = session.view.read().as_ref().map_or(0, |table| table.began);
            (began, view.read().position.story.len())
        });
        let heard = last_typing_heard(session);
        let current = Memo::new(move |_| {
            let view = view.get();
            let Some(role) = view.writer() else {
                return TypedPart::default();
            };
            let (text, spend) = if session.holds(view.seat_of(role)) {
                own.get().for_sentence(sentence.get()).of(role)
            } else {
                let heard = heard.get().filter(|(step, _)| *step == session.step());
                heard.map(|(_, typed)| typed).unwrap_or_default()
            };
            TypedPart::new(&view, text, spend)
        });
        Effect::new(move || share_typing(session, &view.get(), current));
        Effect::new(move || {
            // An ending that the server has not confirmed may yet be withdrawn.
            if view.read().outcome().is_some() && !session.busy.get() {
                storage::remove(&storage_key(session));
            }
        });
        Self {
            session,
            sentence,
            own,
            current,
        }
    }

    pub fn write(self, role: Role, text: String) {
        self.change(|drafts| drafts.texts[role as usize] = text);
    }

    pub fn spend(self, spend: Vec<String>) {
        self.change(|drafts| drafts.spend = spend);
    }

    fn change(self, change: impl FnOnce(&mut SentenceDrafts)) {
        let mut drafts = untrack(|| self.own.get().for_sentence(self.sentence.get()));
        change(&mut drafts);
        storage::set(&storage_key(self.session), &drafts);
        self.own.set(drafts);
    }
}

/// The step that it was typed at, with the text and the pink words to spend.
type HeardTyping = (u32, (String, Vec<String>));

fn last_typing_heard(session: Session) -> RwSignal<Option<HeardTyping>> {
    let heard = RwSignal::new(None);
    // An effect, as a memo that nobody is reading would miss typing that a ping follows.
    Effect::new(move || {
        if let Some((_, signal)) = session.heard.get()
            && let wire::Signal::Typing {
                step, text, spend, ..
            } = signal
        {
            heard.set(Some((step, (text, spend))));
        }
    });
    heard
}

fn share_typing(session: Session, view: &LeftoversView, current: Memo<TypedPart>) {
    // Whoever arrives is shown what has been typed so far.
    session.presence.track();
    if let Some(seat) = view.writer().map(|role| view.seat_of(role))
        && session.holds(seat)
        && session.link.get() == Link::Live
    {
        let TypedPart { text, spend, .. } = current.get();
        session.signal(wire::Signal::Typing {
            seat,
            step: session.step(),
            text: text.chars().take(MAX_TEXT).collect(),
            spend,
        });
    }
}
