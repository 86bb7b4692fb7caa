//! What kind of thing a character is.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GraphemeExtend, Script,
};

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && DefaultIgnorableCodePoint::for_char(c)
}

/// An accent or a vowel sign, which is drawn on the letter before it.
pub fn is_mark(c: char) -> bool {
    !c.is_ascii() && GraphemeExtend::for_char(c)
}

/// A letter or a digit that can be seen. Unicode counts some blank fillers as letters.
pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_invisible(c) && !is_mark(c)
}

pub fn script(c: char) -> Script {
    match c {
        // Both kana share the long vowel sign, so Unicode gives it to neither.
        'ー' | 'ｰ' => Script::Katakana,
        _ => Script::for_char(c),
    }
}

pub fn is_chinese_or_japanese(c: char) -> bool {
    use Script as S;
    !c.is_ascii() && matches!(script(c), S::Han | S::Hiragana | S::Katakana | S::Bopomofo)
}

/// Whether its script leaves no space between words.
pub fn is_unspaced(c: char) -> bool {
    use Script as S;
    is_chinese_or_japanese(c)
        || !c.is_ascii()
            && matches!(
                script(c),
                S::Thai | S::Lao | S::Khmer | S::Myanmar | S::Tibetan
            )
}

/// Whether it belongs to the word after it.
pub fn is_opener(c: char) -> bool {
    "([{“‘„«‹¿¡「『（［｛【〔〈《〖〝｢".contains(c)
}
