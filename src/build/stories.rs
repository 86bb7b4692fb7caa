//! Each language's story content: its free words, its maps and its `.txt` files.

use std::{env, fs, path::Path};

use crate::sources::{Asset, Result, files, names};

const LISTED: &str = "src/rules/leftovers/language/free-words.txt";
const FREE_WORDS: &str = "free-words.txt";

struct Folder {
    tag: String,
    maps: String,
    texts: String,
}

/// Those that have maps.
fn folders() -> Result<Vec<Folder>> {
    let mut folders = Vec::new();
    for tag in names("locales")? {
        let maps = format!("locales/{tag}/maps");
        if Path::new(&maps).is_dir() {
            folders.push(Folder {
                maps: bundled(files(&maps, ".map")?)?,
                texts: bundled(files(&format!("locales/{tag}"), ".txt")?)?,
                tag,
            });
        }
    }
    Ok(folders)
}

/// As `rules/leftovers/language/folder.rs` reads them.
fn bundled(files: Vec<Asset>) -> Result<String> {
    let mut bundle = String::new();
    for (name, bytes) in files.into_iter().filter(|(name, _)| name != FREE_WORDS) {
        bundle += &format!("\u{c}{name}\n{}", String::from_utf8(bytes)?);
    }
    Ok(bundle)
}

/// What a browser fetches, such as `es.story`.
#[cfg(feature = "ssr")]
pub fn assets() -> Result<Vec<Asset>> {
    let fetched = folders()?.into_iter().filter(|folder| folder.tag != "en");
    let asset = |it: Folder| (format!("{}.story", it.tag), (it.maps + &it.texts).into());
    Ok(fetched.map(asset).collect())
}

/// Writes what `rules/leftovers/language` includes.
pub fn write(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={LISTED}");
    let mut free_words = fs::read_to_string(LISTED)?;
    for tag in names("locales")? {
        for (_, own) in files(&format!("locales/{tag}"), FREE_WORDS)? {
            free_words += &format!("\n{}", String::from_utf8(own)?);
        }
    }
    let lines = free_words.lines().filter(|line| !line.starts_with('#'));
    let free_words: String = lines.flat_map(|line| ["\n", line]).collect();
    fs::write(out.join(FREE_WORDS), free_words)?;

    let is_browser = env::var("CARGO_CFG_TARGET_FAMILY")?.contains("wasm");
    let (mut tags, mut maps, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for folder in folders()? {
        let built_in = |text| Some(text).filter(|_| !is_browser || folder.tag == "en");
        maps.push(built_in(folder.maps).unwrap_or_default());
        texts.push(built_in(folder.texts).unwrap_or_default());
        tags.push(folder.tag);
    }
    for (name, list) in [("tags", tags), ("maps", maps), ("texts", texts)] {
        fs::write(out.join(format!("story-{name}.rs")), format!("&{list:?}"))?;
    }
    Ok(())
}
