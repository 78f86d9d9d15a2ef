//! The buttons of a character's sheet.

use crate::core::ids::GameId;
use crate::ui::codec::{Payload, tags};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetPress {
    Page(Payload),
    Edit(Payload),
    Retire,
    /// The sheet, with all that can be done with it.
    Open,
    /// A roll outside any game.
    Check(Payload),
    Portrait,
    RemovePortrait,
    /// Brings it back from retirement.
    Restore,
}
tags!(SheetPress {
    0 => Page(page),
    1 => Edit(edit),
    2 => Retire,
    3 => Open,
    4 => Check(check),
    5 => Portrait,
    6 => RemovePortrait,
    7 => Restore,
});

/// What to do with a sheet, once there is one. A `Payload` here is the game's `Setup`.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Show,
    Edit,
    Retire,
    Export,
    /// Heal its lasting wounds.
    Rest,
    /// Work out its chances.
    Estimate(Payload),
    PlayAlone(Payload),
    OpenLobby(Payload),
    Join(GameId, Payload),
    /// As a foe of the GM's.
    BringIn(GameId),
    /// Give it the picture that came with this interaction.
    Portray(u64),
}
tags!(Purpose {
    0 => Show,
    1 => Edit,
    2 => Retire,

    8 => Rest,
    9 => Export,

    11 => BringIn(game),
    12 => Portray(upload),
    13 => Join(game, setup),
    14 => PlayAlone(setup),
    15 => OpenLobby(setup),
    16 => Estimate(setup),
});

/// What becomes of the sheet that has an imported one's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Namesake {
    Keep,
    Replace,
}
tags!(Namesake {
    0 => Keep,
    1 => Replace,
});

impl Purpose {
    pub fn starts_a_game(&self) -> bool {
        matches!(self, Self::PlayAlone(_) | Self::OpenLobby(_))
    }

    /// Whether the sheet is to be a player's character in a game.
    pub fn is_for_play(&self) -> bool {
        self.starts_a_game() || matches!(self, Self::Join(..))
    }
}
