//! The story content of a language's folder in `locales`: its maps and its `.txt` files.
//!
//! The build joins them into the asset `TAG.story`, in which a form feed and a name start each
//! file. A browser has English built in, and fetches any other.

use std::sync::OnceLock;

use super::story_language::StoryLanguage;

const FOLDERS: &[&str] = include!(concat!(env!("OUT_DIR"), "/story-tags.rs"));

/// By folder, or empty where it must be fetched. They are apart so that a page that lists maps
/// does not download the bots' phrases.
static MAPS: &[&str] = include!(concat!(env!("OUT_DIR"), "/story-maps.rs"));
static TEXTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/story-texts.rs"));

static FETCHED: [OnceLock<String>; FOLDERS.len()] = [const { OnceLock::new() }; FOLDERS.len()];

const FILE_START: char = '\u{c}';

impl StoryLanguage {
    fn folder(&self) -> Option<usize> {
        FOLDERS.iter().position(|tag| Some(*tag) == self.tag())
    }

    /// Whether it has maps and phrases of its own.
    pub fn has_folder(&self) -> bool {
        self.folder().is_some()
    }

    /// The asset that a browser has yet to fetch and [`Self::install`].
    pub fn missing_asset(&self) -> Option<String> {
        let at = self.folder()?;
        let is_missing = MAPS[at].is_empty() && FETCHED[at].get().is_none();
        is_missing.then(|| format!("{}.story", FOLDERS[at]))
    }

    /// False if `asset` is something else, such as a network's sign-in page.
    pub fn install(&self, asset: String) -> bool {
        let at = self.folder().filter(|_| asset.starts_with(FILE_START));
        at.map(|at| FETCHED[at].get_or_init(|| asset)).is_some()
    }

    /// A `.txt` file of its folder, such as `phrases.txt`. None if there is no such folder or
    /// file, or while [`Self::missing_asset`] names one.
    pub fn text(&self, name: &str) -> Option<&'static str> {
        self.file(TEXTS, name)
    }

    pub(in crate::rules::leftovers) fn map_text(&self, theme: &str) -> Option<&'static str> {
        self.file(MAPS, &format!("{theme}.map"))
    }

    fn file(&self, built_in: &[&'static str], name: &str) -> Option<&'static str> {
        let at = self.folder()?;
        let files = FETCHED[at].get().map_or(built_in[at], String::as_str);
        let mut files = files.split(FILE_START);
        files.find_map(|file| file.strip_prefix(name)?.strip_prefix('\n'))
    }
}
