//! Text from the bytes of a file, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A byte order mark overrules the detector.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    text.into_owned()
}
