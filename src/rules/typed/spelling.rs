//! Telling what a typist meant.

/// The choice that `typed` is probably a misspelling of.
pub fn did_you_mean<'a>(typed: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    choices
        .filter(|choice| typed.len() <= 4 * choice.len())
        .map(|choice| {
            (
                strsim::levenshtein(&typed, &choice.to_ascii_lowercase()),
                choice,
            )
        })
        .filter(|(distance, choice)| *distance <= 1 + choice.len() / 4 && *distance < choice.len())
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, choice)| choice)
}

/// Lower case, with nothing but letters and digits.
pub fn squeezed(text: &str) -> String {
    let kept = text.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| c.to_ascii_lowercase()).collect()
}
