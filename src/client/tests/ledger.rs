//! What the players have done and been told, and checking that it is all so.

use std::collections::BTreeSet;

use super::{server::Server, tab::Tab};
use crate::{
    client::{library::id_in_room, platform::Records},
    rooms::to_json,
    table::{Code, Entry, Event, GameId, records::Finish, saved::Save},
};

/// A game as far as it had been played.
#[derive(Clone, PartialEq)]
pub struct Moves {
    pub id: Option<GameId>,
    events: Vec<Vec<Event>>,
}

impl Moves {
    pub fn new(id: Option<GameId>, journal: &[Entry]) -> Self {
        let moves = journal.iter().filter(|entry| entry.is_play());
        Self {
            id,
            events: moves.map(|entry| entry.events.clone()).collect(),
        }
    }

    pub fn of(save: &Save) -> Self {
        Self::new(save.table.id(), &save.journal)
    }

    fn holds(&self, other: &Self) -> bool {
        self.events.starts_with(&other.events)
            && (self.id == other.id || self.events == other.events)
    }
}

/// All that one device has, or should have.
#[derive(Clone, Default)]
pub struct Holdings {
    pub games: Vec<Moves>,
    pub creations: BTreeSet<String>,
}

impl Holdings {
    pub async fn of(tab: &Tab) -> Self {
        Self {
            games: tab.games().await.iter().map(Moves::of).collect(),
            creations: creations(tab).into_iter().collect(),
        }
    }

    pub fn add_game(&mut self, game: Moves) {
        self.games.retain(|known| !game.holds(known));
        self.games.push(game);
    }

    pub fn add(&mut self, other: &Self) {
        other
            .games
            .iter()
            .for_each(|game| self.add_game(game.clone()));
        self.creations.extend(other.creations.clone());
    }

    pub fn forget_game(&mut self, game: &Moves) {
        self.games.retain(|known| !game.holds(known));
    }

    pub fn check_within(&self, found: &Self, claim: &str) {
        for game in &self.games {
            let moves = game.events.len();
            assert!(
                found.games.iter().any(|it| it.holds(game)),
                "{claim}, and a game of {moves} moves is missing"
            );
        }
        let missing: Vec<_> = self.creations.difference(&found.creations).collect();
        assert!(
            missing.is_empty(),
            "{claim}, and these are missing: {missing:?}"
        );
    }
}

/// Each one's text, even if it is deleted.
fn creations(tab: &Tab) -> Vec<String> {
    let database = tab.browser.database.borrow();
    let listings = database
        .iter()
        .filter(|(key, _)| key.starts_with("index/map."));
    let listings =
        listings.map(|(_, json)| serde_json::from_str::<serde_json::Value>(json).unwrap());
    let singles = listings.filter(|listing| listing["double_of"].is_null());
    singles
        .map(|listing| {
            listing["kept"]["creation"]["text"]
                .as_str()
                .unwrap()
                .to_owned()
        })
        .collect()
}

/// Typed once, and nowhere else.
pub struct Word {
    pub text: String,
    /// The table's name.
    pub table: String,
    pub is_chat: bool,
    pub was_accepted: bool,
}

#[derive(Default)]
pub struct Ledger {
    pub holdings: Holdings,
    pub words: Vec<Word>,
    /// The room, the token and the `began` of each game in which a move was accepted.
    pub played: Vec<(Code, String, u32)>,
    /// It took a game in while the shelf could not be read, and so may have an earlier state twice.
    pub took_in_blind: bool,
}

impl Ledger {
    /// `erased` are the games that anyone has erased for good.
    pub async fn check(
        &self,
        tab: &Tab,
        server: &Server,
        rooms: &[Code],
        erased: &[Option<GameId>],
    ) {
        let (saves, found) = (tab.games().await, Holdings::of(tab).await);
        self.holdings.check_within(&found, "all was saved");
        self.check_doubles(tab, &found);
        let mut journals = Vec::new();
        for code in rooms {
            let journal = server.journal(*code).await;
            self.check_room(tab, *code, &journal, &saves, erased).await;
            journals.extend(journal);
        }
        self.check_words(&tab.browser.small.borrow(), &journals, &saves);
    }

    fn check_doubles(&self, tab: &Tab, found: &Holdings) {
        // A lobby has no id: each return to one makes another, as each rematch makes a game.
        for (at, game) in found
            .games
            .iter()
            .enumerate()
            .filter(|(_, it)| it.id.is_some())
        {
            let is_double = |other: &Moves| match self.took_in_blind {
                true => other == game,
                false => other.id == game.id && (other.holds(game) || game.holds(other)),
            };
            assert!(
                !found.games[..at].iter().any(is_double),
                "a game is on the shelf twice"
            );
        }
        assert_eq!(
            creations(tab).len(),
            found.creations.len(),
            "a creation is here twice"
        );
    }

    async fn check_room(
        &self,
        tab: &Tab,
        code: Code,
        journal: &[Entry],
        saves: &[Save],
        erased: &[Option<GameId>],
    ) {
        let Some(own) = tab
            .library
            .joined_rooms()
            .into_iter()
            .find(|(joined, _)| *joined == code)
        else {
            return;
        };
        let (token, library) = (own.1.token, &tab.library);
        let now = tab
            .way
            .server
            .view(code, &token)
            .await
            .expect("a seat that is listed is not there");
        let ended = library.ended_games(&tab.way, code, 0).await.unwrap();
        for (.., began) in self
            .played
            .iter()
            .filter(|it| (it.0, &it.1) == (code, &token))
        {
            let is_kept = ended.iter().any(|game| game.began == *began && game.yours);
            assert!(
                is_kept || *began == now.began && now.outcome().is_none(),
                "the room forgot a game"
            );
        }
        for game in ended.iter().filter(|game| game.yours) {
            let text =
                crate::client::platform::Network::game(&tab.way, code, &token, game.began).await;
            let kept = Save::read(&text.unwrap()).unwrap();
            let (view, moves) = (kept.table.view(), Moves::of(&kept));
            let rows = journal
                .iter()
                .filter(|entry| (game.began + 1..=game.version).contains(&entry.version));
            assert!(
                moves == Moves::new(view.id, &Vec::from_iter(rows.cloned())),
                "the room's copy lacks moves"
            );
            if erased.contains(&view.id) {
                continue;
            }
            let shelved = saves.iter().find(|save| Moves::of(save).holds(&moves));
            let shelved = shelved
                .unwrap_or_else(|| panic!("{} is not on the shelf", id_in_room(code, game.began)));
            if let Some(key) = Finish::key(&view) {
                assert!(
                    library.finish(&key).is_some(),
                    "a finished game has no record"
                );
                let days = view
                    .daily
                    .map(|daily| library.attempt(view.setting.kind(), daily.day));
                assert!(
                    days.is_none_or(|day| day.is_some_and(|it| it.begun)),
                    "a day is not counted"
                );
                let (ours, theirs) = (shelved.table.view().game.unwrap(), view.game.unwrap());
                let parts = ours
                    .story()
                    .iter()
                    .zip(theirs.story())
                    .flat_map(|(a, b)| a.parts.iter().zip(&b.parts));
                assert!(
                    parts
                        .clone()
                        .all(|(ours, theirs)| ours.corrections >= theirs.corrections),
                    "a correction is missing"
                );
            }
        }
    }

    fn check_words(&self, small: &Records, journals: &[Entry], saves: &[Save]) {
        let is_typed = |key: &str| key.starts_with("draft.") || key.starts_with("unwritten.");
        let offered = String::from_iter(
            small
                .iter()
                .filter(|(key, _)| is_typed(key))
                .map(|(_, text)| &**text),
        );
        let (in_rooms, shelved) = (to_json(&journals), to_json(&saves));
        for Word {
            text,
            is_chat,
            was_accepted,
            ..
        } in &self.words
        {
            let sent = in_rooms.matches(text).count();
            assert!(
                sent > 0 || shelved.contains(text) || offered.contains(text),
                "{text} was typed, and is lost"
            );
            assert!(!is_chat || sent <= 1, "{text} was said twice");
            assert!(
                !was_accepted || sent == 1,
                "{text} was accepted, and is not in the room"
            );
        }
    }
}
