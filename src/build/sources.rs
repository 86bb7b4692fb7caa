//! Reading folders of source files.

use std::fs;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A file's name and bytes.
pub type Asset = (String, Vec<u8>);

/// What a folder holds, in name order, without anything hidden.
pub fn names(folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// A folder's files with this ending.
pub fn files(folder: &str, ending: &str) -> Result<Vec<Asset>> {
    let names = names(folder)?.into_iter();
    names
        .filter(|name| name.ends_with(ending))
        .map(|name| Ok((name.clone(), fs::read(format!("{folder}/{name}"))?)))
        .collect()
}

pub fn joined(folder: &str, ending: &str) -> Result<Vec<u8>> {
    let files = files(folder, ending)?.into_iter();
    Ok(files.flat_map(|(_, bytes)| bytes).collect())
}
