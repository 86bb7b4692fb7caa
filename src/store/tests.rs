//! One suite for both databases. PostgreSQL's half needs a cluster, so it is ignored unless asked
//! for: `scripts/test postgres` starts one and names it in `STRAGGLERS_TEST_POSTGRES`.

use std::path::PathBuf;

use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::*;

/// An empty database for one test.
struct Scratch {
    location: Location,
    name: String,
}

impl Scratch {
    async fn sqlite() -> Self {
        let name = format!("stragglers-{:x}", rand::random::<u64>());
        let location = Location::File(std::env::temp_dir().join(&name).join("rooms.db"));
        Self { location, name }
    }

    async fn postgres() -> Self {
        let name = format!("scratch_{:x}", rand::random::<u64>());
        on_cluster("postgres", &format!("CREATE DATABASE {name}")).await;
        let location = Location::read(&cluster_url(&name)).unwrap();
        Self { location, name }
    }

    async fn open(&self) -> Store {
        Store::open(&self.location).await.unwrap()
    }

    /// Runs SQL behind the store's back.
    async fn execute(&self, sql: &str) {
        match &self.location {
            Location::File(path) => {
                rusqlite::Connection::open(path)
                    .unwrap()
                    .execute_batch(sql)
                    .unwrap();
            }
            Location::Server(_) => on_cluster(&self.name, sql).await,
        }
    }

    async fn set_schema(&self, version: u32) {
        let setting = match self.location {
            Location::File(_) => "PRAGMA user_version",
            Location::Server(_) => "UPDATE stragglers_schema SET version",
        };
        self.execute(&format!("{setting} = {version}")).await;
    }

    fn folder(&self) -> PathBuf {
        std::env::temp_dir().join(&self.name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        drop(std::fs::remove_dir_all(self.folder()));
    }
}

fn cluster_url(database: &str) -> String {
    let cluster = std::env::var("STRAGGLERS_TEST_POSTGRES");
    format!("{}/{database}", cluster.expect("run scripts/test postgres"))
}

async fn on_cluster(database: &str, sql: &str) {
    let connecting = tokio_postgres::connect(&cluster_url(database), tokio_postgres::NoTls).await;
    let (client, connection) = connecting.unwrap();
    tokio::spawn(connection);
    client.batch_execute(sql).await.unwrap();
}

fn row(version: u32) -> Row {
    Row {
        version,
        command_id: format!("id {version}"),
        entry: format!("'entry' \"{version}\" 🥥"),
        chat: version.is_multiple_of(3),
    }
}

/// A room after this many commands.
fn room(code: &str, version: u32) -> Whole {
    Whole {
        code: code.into(),
        touched: 1000,
        snapshot: Snapshot {
            version,
            text: format!("snapshot {version} of {code}"),
        },
        journal: (1..=version).map(row).collect(),
    }
}

async fn assert_holds(store: &Store, room: &Whole) {
    assert_eq!(
        store.load(&room.code).await,
        Ok(Some(room.snapshot.clone()))
    );
    assert_eq!(
        store.journal(&room.code, 0, u32::MAX).await,
        Ok(room.journal.clone())
    );
}

async fn advance(store: &Store, code: &str, version: u32) -> Stored<bool> {
    store
        .commit(code, room(code, version).snapshot.text, row(version))
        .await
}

async fn a_code_is_taken_once(db: Scratch) {
    let store = db.open().await;
    assert_eq!(store.load("A").await, Ok(None));
    assert_eq!(store.create(&room("A", 2)).await, Ok(true));
    assert_eq!(store.create(&room("A", 5)).await, Ok(false));
    assert_holds(&store, &room("A", 2)).await;
    assert_eq!(store.count().await, Ok(1));
}

async fn a_commit_must_follow_the_stored_version(db: Scratch) {
    let store = db.open().await;
    store.create(&room("A", 1)).await.unwrap();
    for (code, version, taken) in [
        ("A", 1, false),
        ("A", 3, false),
        ("B", 1, false),
        ("A", 2, true),
    ] {
        assert_eq!(advance(&store, code, version).await, Ok(taken));
    }
    assert_holds(&db.open().await, &room("A", 2)).await;
}

async fn one_of_many_racing_commits_wins(db: Scratch) {
    let stores = [db.open().await, db.open().await];
    stores[0].create(&room("A", 0)).await.unwrap();
    let race = (0..20).map(|racer| stores[racer % 2].commit("A", racer.to_string(), row(1)));
    let won: Vec<bool> = join_all(race)
        .await
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let winner: usize = stores[1]
        .load("A")
        .await
        .unwrap()
        .unwrap()
        .text
        .parse()
        .unwrap();
    assert_eq!(
        won,
        (0..20).map(|racer| racer == winner).collect::<Vec<_>>()
    );
}

async fn the_journal_is_read_by_range(db: Scratch) {
    let store = db.open().await;
    store.create(&room("A", 5)).await.unwrap();
    store.create(&room("B", 5)).await.unwrap();
    assert_eq!(store.journal("A", 2, 4).await, Ok(vec![row(3), row(4)]));
    for (chat, most_rows, most_bytes, versions) in [
        (false, 9, 999, vec![2, 4, 5]),
        (false, 2, 999, vec![4, 5]),
        (false, 9, 20, vec![5]),
        (true, 9, 999, vec![3]),
    ] {
        let wanted = Latest {
            chat,
            after: 1,
            until: 5,
            most_rows,
            most_bytes,
        };
        let rows = versions.into_iter().map(row).collect();
        assert_eq!(store.latest("A", wanted).await, Ok(rows));
    }
}

async fn a_command_id_is_committed_once(db: Scratch) {
    let store = db.open().await;
    store.create(&room("A", 1)).await.unwrap();
    for (version, id, taken) in [
        (2, "id 1", false),
        (2, "", true),
        (3, "", true),
        (4, "id 4", true),
    ] {
        let row = Row {
            command_id: id.into(),
            ..row(version)
        };
        assert_eq!(store.commit("A", String::new(), row).await, Ok(taken));
    }
    assert_eq!(store.has_command("A", "id 4").await, Ok(true));
    assert_eq!(store.has_command("B", "id 4").await, Ok(false));
}

async fn chat_in_the_first_schema_is_found(db: Scratch) {
    db.open().await;
    db.execute(
        r#"DROP INDEX journal_by_kind; DROP INDEX journal_by_id; ALTER TABLE journal DROP COLUMN chat;
        INSERT INTO journal VALUES
            ('A', 1, '', '{"version":1,"events":[{"said":{"name":"Ann","text":"Hi"}}]}'),
            ('A', 2, '', '{"version":2,"events":[{"notice":"\"events\":[{\"said\":"}]}')"#,
    )
    .await;
    db.set_schema(1).await;
    let rows = db.open().await.journal("A", 0, 2).await.unwrap();
    assert_eq!([rows[0].chat, rows[1].chat], [true, false]);
}

async fn a_failed_commit_changes_nothing_and_fails_no_other_room(db: Scratch) {
    let store = db.open().await;
    let codes = ["A", "B", "C", "D"];
    for code in codes {
        store.create(&room(code, 0)).await.unwrap();
    }
    db.execute("INSERT INTO journal VALUES ('C', 1, 'in', 'the way', false)")
        .await;
    let results = join_all(codes.map(|code| advance(&store, code, 1))).await;
    for (code, result) in codes.into_iter().zip(results) {
        let version = u32::from(code != "C");
        assert_eq!(result.is_ok(), version == 1);
        assert_eq!(
            store.load(code).await,
            Ok(Some(room(code, version).snapshot))
        );
    }
}

async fn only_idle_rooms_expire(db: Scratch) {
    let store = db.open().await;
    store.create(&room("IDLE", 1)).await.unwrap();
    store.create(&room("BUSY", 1)).await.unwrap();
    advance(&store, "BUSY", 2).await.unwrap();
    assert_eq!(store.expire(1000).await, Ok(0));
    assert_eq!(store.expire(now() - 60).await, Ok(1));
    assert_eq!(store.load("IDLE").await, Ok(None));
    assert_eq!(store.journal("IDLE", 0, 9).await, Ok(Vec::new()));
    assert_holds(&store, &room("BUSY", 2)).await;
}

async fn a_newer_schema_is_refused_and_left_alone(db: Scratch) {
    db.open().await.create(&room("A", 1)).await.unwrap();
    db.set_schema(3).await;
    for _ in 0..2 {
        let why = Store::open(&db.location).await.err().unwrap();
        assert!(why.0.contains("newer Stragglers (schema 3"), "{why}");
    }
    db.set_schema(2).await;
    assert_holds(&db.open().await, &room("A", 1)).await;
}

async fn rooms_are_copied_whole_from_a_file(db: Scratch) {
    let file = Scratch::sqlite().await;
    let (from, to) = (file.open().await, db.open().await);
    from.create(&room("A", 3)).await.unwrap();
    assert_eq!(from.copy("A", 1000, &to).await, Ok(true));
    assert_eq!(from.copy("A", 2000, &to).await, Ok(false));
    assert_holds(&to, &room("A", 3)).await;
    assert_eq!(to.played_before(now()).await, Ok(vec![("A".into(), 1000)]));
    assert_eq!(to.check().await, Ok(()));
}

macro_rules! on_both {
    ($($test:ident,)*) => {
        mod on_sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(super::Scratch::sqlite().await).await;
            }
        )*}
        mod on_postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(super::Scratch::postgres().await).await;
            }
        )*}
    };
}

on_both! {
    a_code_is_taken_once,
    a_commit_must_follow_the_stored_version,
    one_of_many_racing_commits_wins,
    the_journal_is_read_by_range,
    a_command_id_is_committed_once,
    chat_in_the_first_schema_is_found,
    a_failed_commit_changes_nothing_and_fails_no_other_room,
    only_idle_rooms_expire,
    a_newer_schema_is_refused_and_left_alone,
    rooms_are_copied_whole_from_a_file,
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_may_start_together() {
    let db = Scratch::postgres().await;
    for store in join_all((0..8).map(|_| db.open())).await {
        assert_eq!(store.check().await, Ok(()));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_running_node_stops_writing_once_a_newer_one_migrates() {
    let db = Scratch::postgres().await;
    let store = db.open().await;
    store.create(&room("A", 1)).await.unwrap();
    db.set_schema(3).await;
    assert!(advance(&store, "A", 2).await.is_err());
    assert!(store.create(&room("B", 0)).await.is_err());
    assert!(store.expire(now()).await.is_err());
    assert_holds(&store, &room("A", 1)).await;
    assert_eq!(store.count().await, Ok(1));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_long_message_reaches_the_other_nodes_whole() {
    let db = Scratch::postgres().await;
    let (one, other) = (db.open().await, db.open().await);
    let (one, other) = (one.shared().unwrap(), other.shared().unwrap());
    let (hear, mut heard) = mpsc::unbounded_channel();
    let talk = async {
        assert_eq!(heard.recv().await, Some(Heard::Listening));
        other.tell("its own").await.unwrap();
        let long = format!("x{}", "🥥".repeat(10_000));
        one.tell(&long).await.unwrap();
        assert_eq!(heard.recv().await, Some(Heard::Message(long)));
    };
    tokio::select! {
        () = talk => {}
        error = other.listen(|message| hear.send(message).unwrap()) => panic!("{error}"),
    }
}
