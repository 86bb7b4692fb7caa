//! What `--database` names. Nothing here ever shows a password.

use std::{fmt, path::PathBuf};

use super::postgres::Url;

pub enum Location {
    File(PathBuf),
    Server(Box<Url>),
}

impl Location {
    pub fn read(given: &str) -> Result<Self, String> {
        if given.starts_with("postgres://") || given.starts_with("postgresql://") {
            let url =
                Url::read(given).map_err(|why| format!("the database URL is wrong: {why}"))?;
            return Ok(Self::Server(Box::new(url)));
        }
        // A mistyped URL must not become a file with a password for its name.
        let meant_as_url = given.contains("://")
            || given.contains("password=")
            || given.split_once('@').is_some_and(|(user, _)| {
                let past_drive_letter = user.get(2..).unwrap_or_default();
                past_drive_letter.contains(':')
            });
        // SQLite gives meanings of its own to some relative names, such as ":memory:".
        let path = std::path::absolute(given).ok().filter(|_| !meant_as_url);
        path.map(Self::File).ok_or_else(|| {
            "a database is a file's path, or a URL like postgres://USER:PASSWORD@HOST/NAME".into()
        })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Server(url) => url.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(given: &str) -> Result<String, String> {
        Location::read(given).map(|location| location.to_string())
    }

    #[test]
    fn a_url_is_shown_without_its_password() {
        for given in [
            "postgres://ann:hunter2@db.example/games",
            "postgresql://ann:hunter2%40@db.example:5432/games?sslmode=require",
            "postgres://db.example/games?user=ann&password=hunter2",
        ] {
            assert_eq!(shown(given).unwrap(), "postgres://db.example:5432/games");
        }
    }

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for (given, cause) in [
            ("postgres://ann:hunter2/games", "port"),
            ("postgres://ann:x@hunter2@db.example/games", "%40"),
            ("postgres://db.example/games?password=x@hunter2", "%40"),
            ("postgres://ann:hunter2@/games", "host"),
            ("postgres://ann:hunter2@db.example?sslmode=on", "sslmode"),
            ("postgres://a:hunter2@db?sslmode=verify-ca", "sslrootcert"),
            ("postgres://ann:hunter2@db.example?colour=red", "colour"),
            ("postgres:/ann:hunter2@db.example/games", "postgres://"),
            ("mysql://ann:hunter2@db.example/games", "postgres://"),
            ("host=db.example password=hunter2", "postgres://"),
            ("", "path"),
        ] {
            let why = shown(given).unwrap_err();
            assert!(why.contains(cause) && !why.contains("hunter2"), "{why}");
        }
    }
}
