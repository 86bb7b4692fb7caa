//! The games that rooms have left behind, in SQLite.

use rusqlite::{Connection, params};

use super::{Sqlite, connection::text};
use crate::store::{GameRow, Stored};

impl Sqlite {
    pub async fn games(
        &self,
        code: &str,
        after: u32,
        before: u32,
        most: u32,
    ) -> Stored<Vec<GameRow>> {
        const SELECT: &str = "SELECT began, version, about, '' FROM games
            WHERE code = ? AND version > ? AND began < ? ORDER BY began DESC LIMIT ?";
        self.select(SELECT, (code.to_owned(), after, before, most), game_row)
            .await
    }

    pub async fn games_from(&self, code: &str, began: u32, most: u32) -> Stored<Vec<GameRow>> {
        const SELECT: &str = "SELECT began, version, about, snapshot FROM games
            WHERE code = ? AND began >= ? ORDER BY began LIMIT ?";
        self.select(SELECT, (code.to_owned(), began, most), game_row)
            .await
    }

    pub async fn add_games(&self, code: &str, games: Vec<GameRow>) -> Stored<()> {
        let code = code.to_owned();
        let add = move |db: &Connection| {
            games
                .iter()
                .try_for_each(|game| add_game(db, &code, game))?;
            Ok(true)
        };
        self.write(add).await.map(drop)
    }
}

pub(super) fn add_game(db: &Connection, code: &str, game: &GameRow) -> rusqlite::Result<()> {
    const ADD: &str = "INSERT INTO games SELECT code, ?2, ?3, ?4, ?5 FROM rooms WHERE code = ?1
        ON CONFLICT DO NOTHING";
    let values = params![code, game.began, game.version, game.about, game.table];
    db.prepare_cached(ADD)?.execute(values).map(drop)
}

fn game_row(row: &rusqlite::Row) -> rusqlite::Result<GameRow> {
    Ok(GameRow {
        began: row.get(0)?,
        version: row.get(1)?,
        about: text(row, 2)?,
        table: text(row, 3)?,
    })
}
