//! Ids that cannot be mixed up, and who is asking.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )+};
}
ids!(UserId, ServerId, ChannelId, MessageId, GameId, SheetId);

impl ServerId {
    pub const TERMINAL: Self = Self(0);
}
