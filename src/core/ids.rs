//! Ids that cannot be mixed up, and who is asking.

use serde::{Deserialize, Serialize};

use super::words::Arg;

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

impl From<UserId> for Arg {
    fn from(user: UserId) -> Self {
        Self::Markup(format!("<@{}>", user.0))
    }
}

/// Someone who may have been erased since.
impl From<Option<UserId>> for Arg {
    fn from(user: Option<UserId>) -> Self {
        user.map_or_else(|| Self::Markup(crate::core::words::t!("someone")), Self::from)
    }
}

impl From<ChannelId> for Arg {
    fn from(channel: ChannelId) -> Self {
        Self::Markup(format!("<#{}>", channel.0))
    }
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
