//! The free words as players type them, for a language that is not listed.

use serde::{Deserialize, Serialize};

use super::definition::{Definition, Joining};
use crate::rules::leftovers::{
    Refusal,
    story::{name::check_name, typography::Typography},
};

/// How many forms of one free word may be typed.
pub const MAX_FORMS: usize = 6;

/// Each word may be several forms, with commas between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnWords {
    pub and: String,
    pub but: String,
    pub monster: String,
    #[serde(default)]
    pub right_to_left: bool,
    #[serde(default)]
    pub joining: Joining,
}

impl OwnWords {
    /// The forms in what was typed for one word. Each is held to the limits of a name.
    pub fn forms(typed: &str) -> Result<Vec<String>, Refusal> {
        let forms = typed.split([',', '،', '、', '，']);
        let forms = forms.filter(|form| !form.trim().is_empty());
        let forms: Vec<&str> = forms.take(MAX_FORMS + 1).collect();
        let checked = |form| {
            check_name(form).map_err(|refusal| match refusal {
                Refusal::NameBlank => Refusal::FreeWordBlank,
                _ => Refusal::FreeWordTooLong,
            })
        };
        match forms.len() {
            0 => Err(Refusal::FreeWordBlank),
            1..=MAX_FORMS => forms.into_iter().map(checked).collect(),
            _ => Err(Refusal::TooManyForms),
        }
    }

    pub(super) fn define(&self) -> Result<Definition, Refusal> {
        let script = Typography::of(&self.monster).unwrap_or_default();
        Ok(Definition {
            forms: [
                Self::forms(&self.and)?,
                Self::forms(&self.but)?,
                Self::forms(&self.monster)?,
            ],
            joining: self.joining,
            typography: Typography {
                is_right_to_left: self.right_to_left,
                is_spaced: self.joining != Joining::None,
                full_stop: script.full_stop,
            },
            ..Definition::default()
        })
    }

    pub(super) fn of(definition: &Definition) -> Self {
        let [and, but, monster] = definition.forms.each_ref().map(|forms| forms.join(", "));
        Self {
            and,
            but,
            monster,
            right_to_left: definition.typography.is_right_to_left,
            joining: definition.joining,
        }
    }
}
