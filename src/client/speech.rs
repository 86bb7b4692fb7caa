//! The browser's own voices.

use leptos::prelude::{IsDisposed, Notify, StoredValue, Track, Trigger, on_cleanup, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::browser;

fn synthesis() -> Option<SpeechSynthesis> {
    browser::has(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

/// The voices that this device has. Most browsers list them some time after they are first asked.
#[derive(Clone, Copy)]
pub struct Voices {
    changed: Trigger,
}

impl Voices {
    /// For as long as the current component lives.
    pub fn watch() -> Self {
        let changed = Trigger::new();
        if let Some(synthesis) = synthesis() {
            let listener = Closure::<dyn Fn()>::new(move || changed.notify()).into_js_value();
            synthesis.set_onvoiceschanged(Some(listener.unchecked_ref()));
            synthesis.get_voices();
        }
        Self { changed }
    }

    /// The best voice for a language. One on the device comes first, as it sends the words nowhere.
    pub fn speaking(self, language: &str) -> Option<Voice> {
        self.changed.track();
        let all = synthesis()?.get_voices().into_iter();
        let voices = all.map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
        let fitting = voices.filter(|voice| same_language(&voice.lang(), language));
        let best = fitting.min_by_key(|voice| (!voice.local_service(), !voice.default()));
        best.map(Voice)
    }
}

/// Whatever the region. Android writes `es_ES` for `es-ES`.
fn same_language(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|tag| tag.split(['-', '_']).next().unwrap_or_default());
    !one.is_empty() && one.eq_ignore_ascii_case(other)
}

pub struct Voice(SpeechSynthesisVoice);

impl Voice {
    /// Speaks until the current effect runs again, or its component goes. If it gets to the end
    /// first, `done` is told whether the browser did say the words.
    pub fn say(&self, words: &str, done: impl Fn(bool) + 'static) {
        let speech = synthesis().zip(SpeechSynthesisUtterance::new_with_text(words).ok());
        let Some((synthesis, utterance)) = speech else {
            return done(false);
        };
        utterance.set_voice(Some(&self.0));
        utterance.set_lang(&self.0.lang());
        // Kept here too, since a browser may collect an utterance before it has ended.
        let kept = StoredValue::new_local(utterance.clone());
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            if !kept.is_disposed() {
                done(event.type_() == "end");
            }
        });
        let listener = listener.into_js_value();
        utterance.set_onend(Some(listener.unchecked_ref()));
        utterance.set_onerror(Some(listener.unchecked_ref()));
        synthesis.speak(&utterance);
        on_cleanup(hush);
    }
}

fn hush() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_fits_a_story_in_its_language_whatever_the_region() {
        assert!(same_language("es-MX", "es") && same_language("es_ES", "es"));
        assert!(!same_language("fil-PH", "fi") && !same_language("", ""));
    }
}
