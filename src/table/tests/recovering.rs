//! Games that were played over, rebuilt from the journal.

use super::*;
use crate::table::saved::{Sent, recover};

struct Played {
    table: Table,
    journal: Vec<Sent>,
    /// Each game as it was left, the latest first.
    left: Vec<TableView>,
}

impl Played {
    fn start(kind: Kind) -> Self {
        let save = bot_game(kind, 5, 0);
        Self {
            table: save.table,
            journal: save
                .journal
                .into_iter()
                .map(|entry| (entry, Some(ANN)))
                .collect(),
            left: Vec::new(),
        }
    }

    fn moves(mut self, most: usize) -> Self {
        let moves = std::iter::from_fn(|| self.table.bot_moves()).take(most);
        self.journal.extend(moves.map(|entry| (entry, None)));
        self
    }

    fn then(mut self, command: Command) -> Self {
        if matches!(command, Command::Again(_) | Command::End) {
            self.left.insert(0, self.table.view());
        }
        self.journal
            .push((self.table.ask(ANN, command).unwrap(), Some(ANN)));
        self
    }

    fn recovered(&self) -> Vec<TableView> {
        let games = recover(&self.journal, &self.table.view(), || Seeded::from_number(0));
        games.iter().map(|game| game.save.table.view()).collect()
    }
}

#[test]
fn every_story_comes_back_whatever_was_chosen_since() {
    let room = Played::start(Kind::Leftovers)
        .moves(999)
        .then(Command::Again(Next::Rematch));
    let room = room.moves(12).then(Command::End);
    let room = room.then(Command::Choose(Kind::Castaway.default_setting()));
    let facts = |views: &[TableView]| {
        Vec::from_iter(
            views
                .iter()
                .map(|it| (it.began, it.game.clone(), it.roster.names())),
        )
    };
    assert!(room.left.len() == 2 && facts(&room.recovered()) == facts(&room.left));
}

#[test]
fn an_expedition_comes_back_only_while_its_island_is_known() {
    let room = Played::start(Kind::Castaway)
        .moves(9999)
        .then(Command::Again(Next::Rematch));
    let room = room
        .moves(40)
        .then(Command::End)
        .then(Command::Start)
        .moves(5);
    let tabletops = |views: &[TableView]| {
        Vec::from_iter(views.iter().map(|view| match &view.game {
            Some(GameView::Castaway(game)) => (game.now().clone(), Summary::of(view)),
            _ => panic!("not Castaway"),
        }))
    };
    assert!(room.left.len() == 2 && tabletops(&room.recovered()) == tabletops(&room.left));
    let room = room
        .then(Command::End)
        .then(Command::Choose(Kind::Castaway.default_setting()));
    assert!(room.recovered().is_empty());
}
