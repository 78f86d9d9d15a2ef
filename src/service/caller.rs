//! Who is asking, and where.

use crate::core::ids::{ChannelId, ServerId, UserId};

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
