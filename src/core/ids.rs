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

#[derive(Clone, Debug)]
pub struct Caller {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that holds this thread.
    pub parent: Option<ChannelId>,
    pub user: UserId,
    pub interaction: u64,
    /// May manage the server.
    pub manager: bool,
    pub roles: Vec<u64>,
}
