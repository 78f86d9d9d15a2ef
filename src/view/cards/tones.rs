//! Choosing a game's tone.

use strum::VariantArray;

use crate::engine::flavour::tone::Tone;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::wording::{blocks, t};
use crate::view::common::tones::{tone_about, tone_name};
use crate::view::game::Showable;

/// It opens the panel.
pub fn button<G: Showable>(table: &Table<G>) -> Button {
    GameButtons(table.prompt_ref()).press(t!(button_tone, tone = tone_name(table.tone)), Press::Tones)
}

pub fn panel<G: Showable>(table: &Table<G>) -> Card {
    let make = GameButtons(table.prompt_ref());
    let describe = |tone: &Tone| Block::Item(t!(home_way_in, name = tone_name(*tone), about = tone_about(*tone)));
    let choose =
        |tone: &Tone| make.press(tone_name(*tone), Press::Tone(Payload::of(tone))).highlighted_if(*tone == table.tone);
    let tones: Document = Tone::VARIANTS.iter().map(describe).collect();
    Card::new(document![t!(tone_panel), tones, blocks!(tone_panel_default)])
        .with_buttons(Tone::VARIANTS.iter().map(choose))
}
