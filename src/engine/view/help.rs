//! `/help`: the game in one screen, and a page per topic.

use serde::{Deserialize, Serialize};

use super::variant;
use crate::core::words::t;
use crate::ui::card::{Button, Card};
use crate::ui::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Tower,
    Fighters,
    Fights,
    Recovery,
    Groups,
    HouseRules,
    Commands,
    Shinobido,
    Battles,
    SlowPlay,
}

impl Topic {
    pub const ALL: [Self; 10] = [
        Self::Tower,
        Self::Fighters,
        Self::Fights,
        Self::Recovery,
        Self::Groups,
        Self::HouseRules,
        Self::Shinobido,
        Self::Battles,
        Self::SlowPlay,
        Self::Commands,
    ];

    pub fn of(kind: &str) -> Self {
        match kind {
            "tower" => Self::Tower,
            _ => Self::Shinobido,
        }
    }

    pub fn title(self) -> String {
        t!(format!("help-{}-title", variant(self)))
    }
}

pub fn page(topic: Topic) -> Card {
    let others = Topic::ALL.into_iter().filter(|other| *other != topic);
    Card::new(format!("### {}\n{}", topic.title(), t!(format!("help-{}", variant(topic)))))
        .with_buttons(others.map(|other| Button::new(other.title(), &Control::Help(other as u32))))
}
