//! A setting that is kept for the next visit. It refers to the player's creations and holds none of
//! their text, so it follows an edit and forgets one that is deleted.

use serde::{Deserialize, Serialize};

use super::{Library, What};
use crate::{
    rules::{
        castaway::{Deck, Island},
        leftovers::{Map, Theme},
    },
    table::{Content, ContentKind, Setting},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    /// With a built-in in place of each creation.
    setting: Setting,
    /// Their keys. None if an earlier release copied their text instead.
    #[serde(default)]
    creations: Option<Vec<String>>,
}

impl Chosen {
    pub fn has_creations(&self) -> bool {
        self.creations.iter().flatten().next().is_some()
    }
}

fn usual(kind: ContentKind, setting: &Setting) -> Content {
    match kind {
        ContentKind::Map => Content::Map(Map::of_theme_for(Theme::Spleen, &setting.language())),
        ContentKind::Island => Content::Island(Box::<Island>::default()),
        ContentKind::Deck => Content::Deck(Deck::default()),
    }
}

impl Library {
    pub fn refer(&self, setting: &Setting) -> Chosen {
        let (mut bare, mut keys) = (setting.clone(), Vec::new());
        for content in setting.contents() {
            let mut own = self.creations(content.kind()).into_iter();
            if let Some(creation) = own.find(|it| it.read().as_ref() == Ok(&content)) {
                bare = bare.with_only(usual(content.kind(), setting));
                keys.push(creation.key);
            }
        }
        Chosen {
            setting: bare,
            creations: Some(keys),
        }
    }

    /// With each creation as it is now. It tracks changes.
    pub fn resolve(&self, chosen: &Chosen) -> Setting {
        let contents: Vec<Content> = match &chosen.creations {
            Some(keys) => keys
                .iter()
                .filter_map(|key| self.creation(key)?.read().ok())
                .collect(),
            None => (chosen.setting.contents().iter())
                .filter_map(|copy| self.original(copy, &chosen.setting))
                .collect(),
        };
        contents
            .into_iter()
            .fold(chosen.setting.clone(), Setting::with_only)
    }

    /// What has become of the creation that a text was copied from, going by its name.
    fn original(&self, copy: &Content, setting: &Setting) -> Option<Content> {
        let (kind, name) = (copy.kind(), copy.name().to_owned());
        let own: Vec<Content> = self
            .creations(kind)
            .iter()
            .flat_map(|it| it.read())
            .collect();
        if own.contains(copy) || kind.built_in().contains(copy) {
            return None;
        }
        let namesake = own.into_iter().find(|it| it.name() == name);
        let deleted = What::Creation { kind, name };
        let is_deleted = || self.belongings().iter().any(|it| it.what == deleted);
        namesake.or_else(|| is_deleted().then(|| usual(kind, setting)))
    }
}
