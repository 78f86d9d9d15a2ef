//! How much the host allows a player, a server or a file.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub sheets_per_player: usize,
    pub games_per_player: usize,
    pub games_per_server: usize,
    pub presses_per_second: u32,
    pub narration_length: usize,
    pub import_bytes: usize,
    pub portrait_bytes: usize,
    pub portrait_pixels: usize,
    pub script_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sheets_per_player: 50,
            games_per_player: 100,
            games_per_server: 2000,
            presses_per_second: 5,
            narration_length: 4000,
            import_bytes: 64 << 10,
            portrait_bytes: 16 << 20,
            portrait_pixels: 52_000_000,
            script_bytes: 16 << 20,
        }
    }
}
