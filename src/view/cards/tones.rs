//! Choosing a game's tone.

use strum::VariantArray;

use crate::engine::flavour::tone::Tone;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::wording::t;
use crate::view::common::tones::{tone_about, tone_name};
use crate::view::game::Showable;

pub fn list<G: Showable>(table: &Table<G>) -> Row {
    let make = GameButtons(table.prompt_ref());
    let option = |tone: &Tone| {
        let choose = make.press(t!(button_tone, tone = tone_name(*tone)), Press::Tone(Payload::of(tone)));
        choose.described(tone_about(*tone)).highlighted_if(*tone == table.tone)
    };
    Row::list(t!(tone_list), Tone::VARIANTS.iter().map(option))
}
