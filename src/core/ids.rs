//! The ids of people, places and things.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )+};
}
ids!(UserId, ServerId, ChannelId, MessageId, GameId, SheetId, PackId);

/// The two worlds that may share a database, and never see each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Realm {
    /// Discord: its servers, and people's direct messages with the bot.
    Servers,
    /// This machine's terminal and browser.
    Local,
}

impl ServerId {
    pub const LOCAL: Self = Self(0);
    /// No id of Discord's has this bit, so SQLite holds such a place as a negative number.
    const DIRECT: u64 = 1 << 63;

    /// One person's direct messages with the bot, which are a place of their own.
    pub fn direct(person: UserId) -> Self {
        Self(Self::DIRECT | person.0)
    }

    pub fn is_direct(self) -> bool {
        self.0 & Self::DIRECT != 0
    }

    /// As Discord's links have it.
    pub fn in_links(self) -> String {
        if self.is_direct() { "@me".to_owned() } else { self.0.to_string() }
    }

    pub fn realm(self) -> Realm {
        if self == Self::LOCAL { Realm::Local } else { Realm::Servers }
    }
}
