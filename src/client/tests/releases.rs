//! What the second release stored, in a browser and on its server.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use serde::Deserialize;

use super::{
    browser::Browser,
    server::Server,
    tab::Tab,
    time::{simulate, wait},
};
use crate::{
    client::{
        library::{Opened, Tally},
        platform::Records,
    },
    rules::daily::Day,
    store::InMemory,
    table::{Code, ContentKind, Kind},
};

const BACKUP: &str = include_str!("../../../tests/fixtures/everything.v1.backup.json");

/// It has a finished story, a day's game with a draft, and a seat. It has one game of Castaway twice,
/// from importing its file, and one map twice, from restoring a backup.
fn browser() -> Rc<Browser> {
    #[derive(Deserialize)]
    struct Stored {
        #[serde(rename = "indexedDB")]
        database: Records,
        #[serde(rename = "localStorage")]
        small: Records,
    }
    let stored: Stored =
        serde_json::from_str(include_str!("../../../tests/fixtures/browser.v2.json")).unwrap();
    let small = stored
        .small
        .into_iter()
        .map(|(key, text)| (key.replace("stragglers.", ""), text));
    Rc::new(Browser {
        database: RefCell::new(stored.database),
        small: RefCell::new(small.collect()),
        ..Browser::default()
    })
}

fn server() -> Rc<Server> {
    let dump = include_str!("../../../tests/fixtures/rooms-played-over.v3.sql");
    Server::on("https://games.test", InMemory::holding(dump))
}

async fn upgraded() -> Tab {
    let tab = Tab::open(&browser(), &server()).await;
    wait(100).await;
    tab
}

#[test]
fn all_of_it_opens_and_its_doubles_show_once() {
    simulate(1, async {
        let tab = upgraded().await;
        assert_eq!(
            (
                tab.games().await.len(),
                tab.library.creations(ContentKind::Map).len()
            ),
            (3, 1)
        );
        let keys = tab.browser.database.borrow().clone().into_keys();
        for id in keys.filter_map(|key| Some(key.strip_prefix("index/game.")?.to_owned())) {
            assert!(
                tab.open_game(&id).await.view.get_untracked().is_some(),
                "{id}"
            );
        }
        let Some(Opened::First(id)) = tab
            .library
            .open_day(Kind::Leftovers, Day::read("2026-12-26").unwrap())
        else {
            panic!("the day's first attempt has gone");
        };
        tab.open_game(&id).await;
        assert_eq!(tab.in_the_box().unwrap(), "Step tiptoes");
        assert_eq!(tab.library.finishes().len(), 1);
    });
}

#[test]
fn its_backup_restores_without_its_doubles_and_adds_nothing_where_it_was_made() {
    simulate(1, async {
        assert_eq!(
            upgraded().await.library.restore(BACKUP).await,
            Ok(Tally::default())
        );
        let added = Tab::new(&server())
            .await
            .library
            .restore(BACKUP)
            .await
            .unwrap();
        assert_eq!(
            added,
            Tally {
                games: 3,
                creations: 1,
                seats: 1,
                records: 2,
                ..Tally::default()
            }
        );
    });
}

#[test]
fn the_games_that_its_rooms_played_over_are_recovered() {
    simulate(1, async {
        let tab = upgraded().await;
        let (code, _) = tab.go_home().await[0];
        let mut news = Vec::from_iter(
            tab.library
                .news_from(code)
                .into_iter()
                .map(|(_, it)| (it.progress.is_over(), it.players)),
        );
        news.sort();
        assert!(
            !news[0].0
                && news[1] == (true, vec!["Ann".into(), "Bo".into(), "Cy".into()])
                && news.len() == 2
        );
        assert_eq!(
            (tab.games().await.len(), tab.library.finishes().len()),
            (5, 2)
        );

        let rooms = tab
            .way
            .server
            .rooms()
            .store
            .played_before(i64::MAX)
            .await
            .unwrap();
        let island = rooms
            .iter()
            .map(|(code, _)| Code::read(code).unwrap())
            .find(|other| *other != code)
            .unwrap();
        tab.library
            .note_visit(island, &format!("{:-<32}", "Bo"), None);
        let games = tab.library.ended_games(&tab.way, island, 0).await.unwrap();
        assert!(games.len() == 1 && games[0].yours && games[0].summary.game == Kind::Castaway);
        let id = tab
            .library
            .take_down(&tab.way, island, &games[0])
            .await
            .unwrap();
        assert!(tab.load(&id).await.unwrap().journal.len() > 15);
    });
}

#[test]
fn words_that_the_timer_overtook_are_still_offered() {
    simulate(1, async {
        let tab = upgraded().await;
        let id = &tab.game_ids()[0];
        let kept = r#"{"typing":null,"overtaken":"Ann juggles"}"#;
        tab.browser
            .small
            .borrow_mut()
            .insert(format!("overtaken.{id}"), kept.into());
        for _ in 0..2 {
            tab.open_game(id).await;
            assert_eq!(tab.unwritten(), ["Ann juggles"]);
        }
    });
}
