use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each file under `folder` that has this ending, with its text.
pub fn under(folder: impl AsRef<Path>, ending: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(under(&path, ending));
        } else if path.extension().is_some_and(|found| found == ending) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    found.sort();
    found
}
