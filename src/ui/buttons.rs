//! Making the buttons of one prompt, or of one sheet.

use std::fmt::Display;

use super::card::Button;
use super::codec::{Code, Payload};
use super::control::{Control, GameTag, Press, PromptRef, Purpose, SheetPress, Writing};
use crate::core::ids::{GameId, SheetId};
use crate::core::refusal::plain;

#[derive(Clone, Copy)]
pub struct GameButtons(pub PromptRef);

impl GameButtons {
    /// For buttons that work whatever is asked.
    pub fn of_game(game: GameId) -> Self {
        Self(PromptRef { game, prompt: 0, proxy: false })
    }

    pub fn press(self, label: impl Display, press: Press) -> Button {
        Button::new(label, &Control::Game(self.0, press))
    }

    pub fn play(self, label: impl Display, chosen: &impl Code) -> Button {
        self.press(label, Press::Move(Payload::of(chosen)))
    }

    pub fn tool(self, label: impl Display, tool: &impl Code) -> Button {
        self.press(label, Press::Tool(Payload::of(tool), None))
    }

    /// A tool that is followed by a panel, which is usually the one that it is on.
    pub fn tool_then(self, label: impl Display, tool: &impl Code, panel: &impl Code) -> Button {
        self.press(label, Press::Tool(Payload::of(tool), Some(Payload::of(panel))))
    }

    pub fn panel(self, label: impl Display, panel: &impl Code) -> Button {
        self.press(label, Press::Panel(Payload::of(panel)))
    }

    pub fn write(self, label: impl Display, writing: Writing) -> Button {
        self.press(label, Press::Write(writing))
    }

    pub fn menu(self, label: impl Display, menu: &impl Code) -> Button {
        self.press(label, Press::Menu(Payload::of(menu)))
    }

    pub fn order(self, label: impl Display, order: &impl Code) -> Button {
        self.press(label, Press::Order(Payload::of(order)))
    }

    pub fn back(self) -> Button {
        self.press(plain!(button_back), Press::Back).pinned()
    }
}

#[derive(Clone, Copy)]
pub struct SheetButtons(pub GameTag, pub SheetId);

impl SheetButtons {
    pub fn press(self, label: impl Display, press: SheetPress) -> Button {
        Button::new(label, &Control::Sheet(self.0, self.1, press))
    }

    pub fn use_for(self, label: impl Display, purpose: Purpose) -> Button {
        Button::new(label, &Control::Choose(self.0, Some(self.1), purpose))
    }

    pub fn check(self, label: impl Display, check: &impl Code) -> Button {
        self.press(label, SheetPress::Check(Payload::of(check)))
    }

    pub fn page(self, label: impl Display, page: &impl Code) -> Button {
        self.press(label, SheetPress::Page(Payload::of(page)))
    }

    pub fn edit(self, label: impl Display, edit: &impl Code) -> Button {
        self.press(label, SheetPress::Edit(Payload::of(edit)))
    }
}
