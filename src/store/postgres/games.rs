//! The games that rooms have left behind, in PostgreSQL.

use super::queries::{GameColumns, Postgres, SCHEMA, Values, version};
use crate::store::{GameRow, Stored};

impl Postgres {
    pub async fn games(
        &self,
        code: &str,
        after: u32,
        before: u32,
        most: u32,
    ) -> Stored<Vec<GameRow>> {
        const SELECT: &str = "SELECT version, began, about, '' FROM games
            WHERE code = $1 AND version > $2 AND began < $3 ORDER BY began DESC LIMIT $4";
        let [after, before, most] = [after, before, most].map(i64::from);
        self.select(SELECT, &[&code, &after, &before, &most], game_row)
            .await
    }

    pub async fn games_from(&self, code: &str, began: u32, most: u32) -> Stored<Vec<GameRow>> {
        const SELECT: &str = "SELECT version, began, about, snapshot FROM games
            WHERE code = $1 AND began >= $2 ORDER BY began LIMIT $3";
        let [began, most] = [began, most].map(i64::from);
        self.select(SELECT, &[&code, &began, &most], game_row).await
    }

    pub async fn add_games(&self, code: &str, games: Vec<GameRow>) -> Stored<()> {
        const ADD: &str = "
            INSERT INTO games
            SELECT code, new.* FROM rooms, unnest($2::bigint[], $3::bigint[], $4::text[], $5::text[]) AS new
            WHERE code = $1 AND (SELECT version FROM stragglers_schema) = $6
            ON CONFLICT DO NOTHING RETURNING code";
        let games = GameColumns::of(&games);
        let values: &Values = &[
            &code,
            &games.began,
            &games.versions,
            &games.about,
            &games.tables,
            &SCHEMA,
        ];
        self.write(ADD, values).await.map(drop)
    }
}

fn game_row(row: &tokio_postgres::Row) -> Result<GameRow, tokio_postgres::Error> {
    Ok(GameRow {
        version: version(row)?,
        began: u32::try_from(row.try_get::<_, i64>(1)?).unwrap_or(u32::MAX),
        about: row.try_get(2)?,
        table: row.try_get(3)?,
    })
}
