//! The database as files. They hold every game's seed, so they are their owner's alone.

use std::{
    fs::{DirBuilder, File, TryLockError},
    io,
    path::Path,
};

use crate::store::{StoreError, Stored};

pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).open(path)
}

/// Makes an empty database if there is none. SQLite gives its other files the same permissions.
pub fn prepare(database: &Path) -> Stored<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    if let Some(folder) = database.parent() {
        let made = folders.recursive(true).create(folder);
        made.map_err(|error| StoreError(format!("its folder cannot be made: {error}")))?;
    }
    if !database.exists() {
        open_private(database).map_err(not_writable)?;
    }
    Ok(())
}

/// A file that was copied in may be readable by all. One that is not ours to change stays as it is.
pub fn make_private(database: &Path) {
    #[cfg(unix)]
    for ending in ["", "-wal", "-shm"] {
        let mut file = database.as_os_str().to_owned();
        file.push(ending);
        if let Ok(before) = std::fs::metadata(&file) {
            let mode = std::os::unix::fs::MetadataExt::mode(&before) & 0o700;
            drop(std::fs::set_permissions(
                file,
                std::os::unix::fs::PermissionsExt::from_mode(mode),
            ));
        }
    }
}

/// Keeps other servers out until the file is dropped or the process dies. The lock is on a file of
/// its own, because closing any handle on the database would drop SQLite's locks.
pub fn claim(database: &Path) -> Stored<File> {
    let database = database.canonicalize().map_err(not_writable)?;
    let lock = open_private(&database.with_added_extension("lock")).map_err(not_writable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError(
            "another Stragglers server is using it, and two would show each other's games out of \
             date; stop that one, choose another file with --database, or share PostgreSQL"
                .into(),
        )),
        Err(TryLockError::Error(error)) => Err(StoreError(format!("it cannot be locked: {error}"))),
    }
}

fn not_writable(error: io::Error) -> StoreError {
    StoreError(format!(
        "the database file or its folder is not writable: {error}"
    ))
}
