//! Who is asking, and where.

use crate::core::ids::{ChannelId, ServerId, UserId};
use crate::core::language::Language;
use crate::core::names::Names;

#[derive(Clone, Debug)]
pub struct Caller {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that holds this thread.
    pub parent: Option<ChannelId>,
    pub user: UserId,
    pub interaction: u64,
    /// For a form that has come back, the interaction that opened it.
    pub form: Option<u64>,
    /// The request is the answer to a question about whether it is meant.
    pub is_confirmed: bool,
    /// May manage the server.
    pub manager: bool,
    pub roles: Vec<u64>,
    /// That of their app, browser or terminal.
    pub device: Language,
    /// Their own, their channel's, and those of whatever their command mentions.
    pub names: Names,
}

impl Caller {
    /// What the journal knows this request by. A form that is sent twice is one request.
    pub fn request(&self) -> u64 {
        self.form.unwrap_or(self.interaction)
    }
}
