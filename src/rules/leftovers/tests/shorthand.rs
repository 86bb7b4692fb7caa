//! Short ways for any test to write and read a story.

use crate::rules::leftovers::{Action, LeftoversView, Preview};

impl Action {
    /// A part whose writer leaves the breaks to the rules.
    pub fn write(text: impl Into<String>, spend: Vec<String>) -> Self {
        Self::Write {
            text: text.into(),
            spend,
            breaks: None,
        }
    }
}

impl LeftoversView {
    pub fn preview(&self, text: &str, spend: &[String]) -> Preview {
        self.preview_parted(text, spend, None)
    }

    /// The finished sentences as plain text, one to a line.
    pub fn story_text(&self) -> String {
        let lines = self
            .position
            .story
            .iter()
            .map(|it| it.text(self.language()));
        let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
        lines.join("\n")
    }

    /// The score: finished sentences less the map's par, so lower is better (rule 30).
    pub fn over_par(&self) -> isize {
        self.position.story.len() as isize - self.map().par() as isize
    }
}
