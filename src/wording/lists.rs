//! Several things in one phrase, joined as the language joins them.

use super::t;

/// "Ann, Bo and Cy". Empty if there is nothing to list.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    let before = (items.into_iter()).reduce(|first, second| t!("list-more", first, second));
    match before {
        Some(first) => t!("list-and", first, second = last),
        None => last,
    }
}

/// "Ann, Bo, Cy", for a caption that is not a sentence.
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    let joined = (items.into_iter()).reduce(|first, second| t!("list-series", first, second));
    joined.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::{Language, isolated};

    #[test]
    fn only_the_last_two_are_joined_by_and() {
        let names = ["Ann", "Bo", "Cy"].map(String::from);
        let lists = [0, 1, 2, 3].map(|count| list(names[..count].to_vec()));
        assert_eq!(lists, ["", "Ann", "Ann and Bo", "Ann, Bo and Cy"]);
    }

    #[test]
    fn spanish_says_e_before_the_sound_of_i() {
        let spanish = Language::find("es").unwrap();
        for (last, and) in [("Iván", "e"), ("Hilda", "e"), ("hierba", "y"), ("Bo", "y")] {
            let last = isolated(last);
            let listed = spanish.write(|| list(["Ana".into(), last.clone()]));
            assert_eq!(listed, format!("Ana {and} {last}"));
        }
    }
}
