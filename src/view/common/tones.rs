//! The tones, in words.

use crate::engine::flavour::tone::Tone;
use crate::ui::line::Line;
use crate::ui::wording::t;

pub fn tone_name(tone: Tone) -> Line {
    match tone {
        Tone::Wry => t!(tone_wry),
        Tone::Grave => t!(tone_grave),
        Tone::Plain => t!(tone_plain),
    }
}

pub fn tone_about(tone: Tone) -> Line {
    match tone {
        Tone::Wry => t!(tone_wry_about),
        Tone::Grave => t!(tone_grave_about),
        Tone::Plain => t!(tone_plain_about),
    }
}
