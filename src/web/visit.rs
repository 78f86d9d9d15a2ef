//! Who is looking, and at what. Both are in the address, so two tabs can be two players.

use std::collections::HashMap;
use std::fmt;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use super::failure::Failure;
use crate::core::ids::{GameId, UserId};
use crate::core::language::Language;
use crate::service::{FIRST_PLAYER, local_player};

const HOME: &str = "home";

#[derive(Clone, Copy, PartialEq)]
pub struct Visit {
    pub player: UserId,
    /// None is home.
    pub room: Option<GameId>,
    /// The browser's own.
    pub device: Language,
}

impl Visit {
    pub const FIRST: Self = Self { player: FIRST_PLAYER, room: None, device: Language::ENGLISH };

    pub fn to(self, room: Option<GameId>) -> Self {
        Self { room, ..self }
    }

    pub fn by(self, player: UserId) -> Self {
        Self { player, ..self }
    }

    fn read(path: &HashMap<String, String>, device: Language) -> Option<Self> {
        let player = local_player(path.get("player")?.parse().ok()?)?;
        let room = match path.get("room")?.as_str() {
            HOME => None,
            game => Some(GameId(game.parse().ok()?)),
        };
        Some(Self { player, room, device })
    }
}

/// Browsers list their languages in the order in which they are wanted.
pub fn language_of(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    Language::of_locales(accepted.split([',', ';']).map(str::trim))
}

/// Its page's path.
impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.room {
            Some(game) => write!(f, "/as/{}/{}", self.player.0, game.0),
            None => write!(f, "/as/{}/{HOME}", self.player.0),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let path = Path::from_request_parts(parts, state).await.ok();
        path.and_then(|Path(path)| Self::read(&path, language_of(&parts.headers))).ok_or(Failure::NotFound)
    }
}
