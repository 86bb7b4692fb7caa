//! What the screens that do not use the catalogue yet still call.

use super::{cards, log, names};
use crate::{
    rules::{
        castaway::{Card, Mode, Terrain},
        leftovers::{Face, Ink, Role},
    },
    table::{CodeMistake, Content, ContentKind, Entry, Kind, MemberId, Roster},
};

impl Card {
    pub fn name(self) -> &'static str {
        self.typed_name()
    }
    pub fn effect(self) -> &'static str {
        cards::effect(self).leak()
    }
    pub fn phrase(self) -> String {
        cards::phrase(self)
    }
}
impl Mode {
    pub fn name(self) -> &'static str {
        names::mode(self).leak()
    }
}
impl Terrain {
    pub fn name(self) -> &'static str {
        names::terrain(self).leak()
    }
}
impl Face {
    pub fn name(self) -> &'static str {
        names::face(self).leak()
    }
}
impl Ink {
    pub fn name(self) -> &'static str {
        names::ink(self).leak()
    }
}
impl Role {
    pub fn name(self) -> &'static str {
        names::role(self).leak()
    }
}
impl Kind {
    pub fn title(self) -> &'static str {
        names::game(self).leak()
    }
}
impl ContentKind {
    pub fn noun(self) -> &'static str {
        names::content_kind(self).leak()
    }
}

impl Content {
    pub fn sizes(&self) -> String {
        names::sizes(self)
    }
}
impl Entry {
    pub fn tell(&self, names: &[String]) -> Vec<String> {
        log::lines(self, names)
    }
}
impl Roster {
    pub fn name_of(&self, id: MemberId) -> &'static str {
        names::member(self, id).leak()
    }
}
impl From<CodeMistake> for String {
    fn from(mistake: CodeMistake) -> String {
        mistake.to_string()
    }
}
