//! What is being typed: this device's drafts, which outlive a reload, and other people's, live.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    client::{
        Contact, Session, segmenter,
        tables::{SentenceDrafts, sentence_of},
    },
    rules::leftovers::{LeftoversView, MAX_TEXT, Payer, Preview, Role, Typography},
    table::wire,
    ui::table::AtTable,
};

fn typed_for(role: Role, mut drafts: SentenceDrafts, view: &LeftoversView) -> TypedText {
    if role != Role::Storyteller {
        drafts.spend.clear();
    }
    let text = drafts.texts[role as usize].clone();
    let breaks = view.has_choices(&text).then(|| {
        let suggested = view.suggest_breaks(&text, segmenter::word_starts(&text).as_deref());
        drafts.corrections[role as usize].apply(suggested)
    });
    (text, drafts.spend, breaks)
}

/// A text, the pink words to spend on it, and its breaks.
type TypedText = (String, Vec<String>, Option<Vec<usize>>);

/// The current writer's text, and what it would do.
#[derive(Clone, Default, PartialEq)]
pub struct TypedPart {
    pub text: String,
    /// The pink words that they have chosen to spend.
    pub spend: Vec<String>,
    /// Where its words begin, if the writer has a say in it.
    pub breaks: Option<Vec<usize>>,
    pub preview: Preview,
}

impl TypedPart {
    pub fn new(view: &LeftoversView, (text, spend, breaks): TypedText) -> Self {
        Self {
            preview: view.preview_parted(&text, &spend, breaks.as_deref()),
            text,
            spend,
            breaks,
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

    /// Whether the next word follows this one with no space.
    pub fn abuts(&self, index: usize) -> bool {
        let pair = self.preview.words.get(index..index + 2);
        pair.is_some_and(|pair| pair[0].range.end == pair[1].range.start)
    }

    /// The text without the free word, which may be a name in another script.
    pub fn own_words(&self) -> String {
        let words = self.words().zip(&self.preview.words);
        let own = words.filter(|(_, typed)| typed.paid != Ok(Payer::Free));
        own.map(|(word, _)| word).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Drafts {
    session: Session,
    pub current: Memo<TypedPart>,
    /// The next part that this device writes, if the sentence has one left for it.
    pub role: Memo<Option<Role>>,
    /// What is typed for that part, perhaps ahead of its turn. With none, the current writer's.
    pub in_box: Memo<TypedPart>,
    /// That of the sentence under way, with the draft.
    pub typography: Memo<Typography>,
}

impl Drafts {
    pub fn new(table: AtTable, view: Memo<Arc<LeftoversView>>) -> Self {
        let session = table.session;
        let own = Memo::new(move |_| {
            let sentence = session.view.read().as_ref().map(sentence_of);
            session
                .drafts
                .get()
                .for_sentence(sentence.unwrap_or_default())
        });
        let heard = last_typing_heard(session);
        let current = Memo::new(move |_| {
            let view = view.get();
            let Some(role) = view.writer() else {
                return TypedPart::default();
            };
            let typed = if session.holds(view.seat_of(role)) {
                typed_for(role, own.get(), &view)
            } else {
                let heard = heard.get().filter(|(step, _)| *step == session.step());
                heard.map(|(_, typed)| typed).unwrap_or_default()
            };
            TypedPart::new(&view, typed)
        });
        let role = Memo::new(move |_| {
            let view = view.read();
            let mut to_come = Role::ALL.into_iter().skip(view.writer()? as usize);
            to_come.find(|role| table.plays(view.seat_of(*role)))
        });
        let in_box = Memo::new(move |_| {
            let view = view.get();
            let Some(role) = role.get().filter(|role| Some(*role) != view.writer()) else {
                return current.get();
            };
            let ahead = looking_ahead(&view, &current.read(), role);
            let typed = typed_for(role, own.get(), &ahead);
            TypedPart::new(&ahead, typed)
        });
        Effect::new(move || share_typing(session, &view.get(), current));
        Self {
            session,
            current,
            role,
            in_box,
            typography: Memo::new(move |_| {
                let own_words = current.read().own_words();
                view.with(|view| {
                    view.position
                        .sentence_typography(&own_words, view.language())
                })
            }),
        }
    }

    pub fn write(self, role: Role, text: String) {
        self.session.draft(|drafts| drafts.write(role, text));
    }

    pub fn correct(self, role: Role, place: usize, is_break: bool) {
        (self.session).draft(|drafts| drafts.corrections[role as usize].set(place, is_break));
    }

    pub fn spend(self, spend: Vec<String>) {
        self.session.draft(|drafts| drafts.spend = spend);
    }
}

/// The game as `role` would find it if the writer stopped at what they have typed, and anyone
/// between them passed.
fn looking_ahead(view: &LeftoversView, typed: &TypedPart, role: Role) -> LeftoversView {
    let mut ahead = view.clone();
    let mut typed = Some(typed.clone()).filter(|typed| typed.preview.refusal.is_none());
    while let Some(writer) = ahead.writer().filter(|writer| *writer != role) {
        let TypedPart { text, preview, .. } = typed.take().unwrap_or_default();
        let part = preview.part(ahead.seat_of(writer), &text);
        ahead.position.parts.push(part);
    }
    ahead
}

/// With the step that it was typed at.
type HeardTyping = (u32, TypedText);

fn last_typing_heard(session: Session) -> RwSignal<Option<HeardTyping>> {
    let heard = RwSignal::new(None);
    // An effect, as a memo that nobody is reading would miss typing that a ping follows.
    Effect::new(move || {
        if let Some((_, signal)) = session.heard.get()
            && let wire::Signal::Typing {
                step,
                text,
                spend,
                breaks,
                ..
            } = signal
        {
            heard.set(Some((step, (text, spend, breaks))));
        }
    });
    heard
}

fn share_typing(session: Session, view: &LeftoversView, current: Memo<TypedPart>) {
    // Whoever arrives is shown what has been typed so far.
    session.presence.track();
    if let Some(seat) = view.writer().map(|role| view.seat_of(role))
        && session.holds(seat)
        && session.link.get() == Contact::Live
    {
        let TypedPart {
            text,
            spend,
            breaks,
            ..
        } = current.get();
        session.signal(wire::Signal::Typing {
            seat,
            step: session.step(),
            text: text.chars().take(MAX_TEXT).collect(),
            spend,
            breaks,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::writing_on;

    #[test]
    fn a_draft_is_paid_for_by_its_own_dice_from_where_the_writer_has_got_to() {
        let view = writing_on("3 *mop 20", [2, 1, 3]);
        let draft_after = |opening: &str| {
            let typed = TypedPart::new(&view, (opening.into(), Vec::new(), None));
            looking_ahead(&view, &typed, Role::LeftAlly).preview("but mop", &[])
        };
        assert_eq!(draft_after("Ann").words_left, 2);
        assert_eq!(draft_after("Ann hides").words[1].paid, Ok(Payer::Printed));
        assert_eq!(draft_after("Ann has far too many words").pen, 2);
    }
}
