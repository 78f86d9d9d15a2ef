//! Choosing a game's tone.

use strum::VariantArray;

use crate::engine::flavour::tone::Tone;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};

pub fn name(tone: Tone) -> Line {
    match tone {
        Tone::Wry => t!(tone_wry),
        Tone::Grave => t!(tone_grave),
        Tone::Plain => t!(tone_plain),
    }
}

pub fn about(tone: Tone) -> Line {
    match tone {
        Tone::Wry => t!(tone_wry_about),
        Tone::Grave => t!(tone_grave_about),
        Tone::Plain => t!(tone_plain_about),
    }
}

/// It opens the panel.
pub fn button<G: Game>(table: &Table<G>) -> Button {
    GameButtons(table.prompt_ref()).press(t!(button_tone, tone = name(table.tone)), Press::Tones)
}

pub fn panel<G: Game>(table: &Table<G>) -> Card {
    let make = GameButtons(table.prompt_ref());
    let describe = |tone: &Tone| Block::Item(t!(home_way_in, name = name(*tone), about = about(*tone)));
    let choose =
        |tone: &Tone| make.press(name(*tone), Press::Tone(Payload::of(tone))).highlighted_if(*tone == table.tone);
    let tones: Document = Tone::VARIANTS.iter().map(describe).collect();
    Card::new(document![t!(tone_panel), tones, blocks!(tone_panel_default)])
        .with_buttons(Tone::VARIANTS.iter().map(choose))
}
