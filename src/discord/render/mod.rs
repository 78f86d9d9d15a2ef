//! Cards and forms as Discord's messages.

pub mod fallbacks;
pub mod forms;
pub mod layout;
pub mod markdown;
pub mod uploads;
pub mod watermark;
pub mod wire;
