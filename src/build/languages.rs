//! Each folder in `locales` is a language.

use std::{fs, path::Path};

use crate::sources::{Asset, Result, joined, names};

/// Every language's messages as one file, such as `en.ftl`.
pub fn catalogues() -> Result<Vec<Asset>> {
    let catalogue = |tag| {
        Ok((
            format!("{tag}.ftl"),
            joined(&format!("locales/{tag}"), ".ftl")?,
        ))
    };
    let all = names("locales")?.into_iter().map(catalogue);
    let mut all: Vec<Asset> = all.collect::<Result<_>>()?;
    // A folder may hold only what stories need.
    all.retain(|(_, messages)| !messages.is_empty());
    Ok(all)
}

/// Writes the catalogues, the list that `wording/language.rs` includes, and every language's card
/// names, since a deck must read the same on every device.
pub fn write(out: &Path) -> Result<()> {
    let (mut list, mut cards) = (String::new(), String::new());
    for (file, messages) in catalogues()? {
        let tag = file.trim_end_matches(".ftl");
        let mut lines = str::from_utf8(&messages)?.lines();
        for card in lines.clone().filter_map(|line| line.strip_prefix("card-")) {
            cards += &format!("{card}\n");
        }
        let name = lines
            .find_map(|line| line.strip_prefix("-language = "))
            .ok_or(format!("locales/{tag} must give its name: -language = …"))?;
        list += &format!("language!({tag:?}, {name:?}),");
        fs::write(out.join(file), &messages)?;
    }
    fs::write(out.join("card-names.txt"), cards)?;
    Ok(fs::write(out.join("languages.rs"), format!("&[{list}]"))?)
}
