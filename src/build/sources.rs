//! Reading folders of source files.

use std::fs;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A file's name and bytes.
pub type Asset = (String, Vec<u8>);

/// A folder's files in name order, without hidden ones.
pub fn files(folder: &str) -> Result<Vec<Asset>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            found.push((name, fs::read(entry.path())?));
        }
    }
    found.sort();
    Ok(found)
}

pub fn joined(folder: &str) -> Result<Vec<u8>> {
    let files = files(folder)?.into_iter();
    Ok(files.flat_map(|(_, bytes)| bytes).collect())
}
