//! What is being typed: this device's drafts, which outlive a reload, and other people's, live.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    client::{Link, Session, storage},
    rules::leftovers::{LeftoversView, MAX_TEXT, Preview, Role},
    table::wire::Signal,
    ui::parts::effect,
};

/// One sentence's drafts. Each role has its own, so taking a part back costs nobody their words.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Page {
    /// The game, by the version that it began at, and the sentence in it.
    sentence: (u32, usize),
    texts: [String; 3],
    spend: Vec<String>,
}

/// The current writer's text, and what it would do.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    pub spend: Vec<String>,
    pub preview: Preview,
}

#[derive(Clone, Copy)]
pub struct Drafts {
    session: Session,
    view: Memo<Arc<LeftoversView>>,
    page: RwSignal<Page>,
    pub current: Memo<Draft>,
}

fn key(session: Session) -> String {
    format!("draft.{}", session.name())
}

fn sentence(session: Session, view: Memo<Arc<LeftoversView>>) -> (u32, usize) {
    (
        session.view.read().as_ref().map_or(0, |table| table.began),
        view.read().position.story.len(),
    )
}

impl Drafts {
    pub fn new(session: Session, view: Memo<Arc<LeftoversView>>) -> Self {
        let page = RwSignal::new(storage::get(&key(session)).unwrap_or_default());
        let theirs = RwSignal::new(None);
        effect(move || {
            if let heard @ Some((_, Signal::Typing { .. })) = session.heard.get() {
                theirs.set(heard);
            }
        });
        let current = Memo::new(move |_| {
            let game = view.get();
            let Some(role) = game.writer() else {
                return Draft::default();
            };
            let (text, spend) = if session.holds(game.seat_of(role)) {
                let Page { texts, spend, .. } =
                    Page::for_sentence(page.get(), sentence(session, view));
                (
                    texts[role as usize].clone(),
                    if role == Role::Storyteller {
                        spend
                    } else {
                        Vec::new()
                    },
                )
            } else {
                match theirs.get() {
                    Some((
                        _,
                        Signal::Typing {
                            step, text, spend, ..
                        },
                    )) if step == session.step() => (text, spend),
                    _ => Default::default(),
                }
            };
            Draft {
                preview: game.preview(&text, &spend),
                text,
                spend,
            }
        });
        let drafts = Self {
            session,
            view,
            page,
            current,
        };
        effect(move || drafts.show_the_room());
        drafts
    }

    /// Also runs when someone arrives, so that they see what has been typed so far.
    fn show_the_room(self) {
        let session = self.session;
        let view = self.view.read();
        if view.outcome().is_some() {
            return storage::remove(&key(session));
        }
        session.presence.track();
        let writer = view
            .writer()
            .map(|role| view.seat_of(role))
            .filter(|seat| session.holds(*seat));
        if let Some(seat) = writer.filter(|_| session.link.get() == Link::Live) {
            let Draft { text, spend, .. } = self.current.get();
            session.signal(Signal::Typing {
                seat,
                step: session.step(),
                text: text.chars().take(MAX_TEXT).collect(),
                spend,
            });
        }
    }

    pub fn write(self, role: Role, text: String) {
        self.change(&|page| page.texts[role as usize].clone_from(&text));
    }

    pub fn spend(self, spend: Vec<String>) {
        self.change(&|page| page.spend.clone_from(&spend));
    }

    fn change(self, change: &dyn Fn(&mut Page)) {
        let mut page =
            untrack(|| Page::for_sentence(self.page.get(), sentence(self.session, self.view)));
        change(&mut page);
        storage::set(&key(self.session), &page);
        self.page.set(page);
    }
}

impl Page {
    fn for_sentence(page: Self, sentence: (u32, usize)) -> Self {
        if page.sentence == sentence {
            page
        } else {
            Self {
                sentence,
                ..Self::default()
            }
        }
    }
}
