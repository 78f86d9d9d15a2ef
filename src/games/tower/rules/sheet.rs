//! A fighter's sheet. Levels and bonuses are checked as they are made, so an illegal sheet cannot exist.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::core::refusal::{Refusal, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    KungFu,
    Chi,
    Insight,
}

impl Track {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// The tracks that fell a side when they are empty, and that Insight restores.
    pub(crate) const VITAL: [Self; 2] = [Self::KungFu, Self::Chi];
}

/// A number for each track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Tracks {
    pub kung_fu: u8,
    pub chi: u8,
    pub insight: u8,
}

impl Tracks {
    pub const fn new(kung_fu: u8, chi: u8, insight: u8) -> Self {
        Self { kung_fu, chi, insight }
    }

    pub fn total(self) -> u32 {
        Track::VARIANTS.iter().map(|track| u32::from(self[*track])).sum()
    }

    pub(crate) fn empty_track(self) -> Option<Track> {
        Track::VITAL.into_iter().find(|track| self[*track] == 0)
    }

    fn totalling(total: u8) -> impl Iterator<Item = Self> {
        (0..=total).rev().flat_map(move |k| (0..=total - k).rev().map(move |c| Self::new(k, c, total - k - c)))
    }
}

impl Index<Track> for Tracks {
    type Output = u8;
    fn index(&self, track: Track) -> &u8 {
        match track {
            Track::KungFu => &self.kung_fu,
            Track::Chi => &self.chi,
            Track::Insight => &self.insight,
        }
    }
}

impl IndexMut<Track> for Tracks {
    fn index_mut(&mut self, track: Track) -> &mut u8 {
        match track {
            Track::KungFu => &mut self.kung_fu,
            Track::Chi => &mut self.chi,
            Track::Insight => &mut self.insight,
        }
    }
}

/// Nine points in all, at least 1 on each track.
///
/// ```
/// use pagoda::rules::tower::{Levels, Tracks};
/// assert!(Levels::try_from(Tracks::new(4, 3, 2)).is_ok());
/// assert!(Levels::try_from(Tracks::new(5, 4, 0)).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Tracks")]
pub struct Levels(Tracks);

impl Levels {
    pub const EVEN: Self = Self(Tracks::new(3, 3, 3));

    pub fn all() -> impl Iterator<Item = Self> {
        Tracks::totalling(9).filter_map(|tracks| tracks.try_into().ok())
    }

    pub fn get(self) -> Tracks {
        self.0
    }
}

impl TryFrom<Tracks> for Levels {
    type Error = Refusal;
    fn try_from(tracks: Tracks) -> Result<Self, Refusal> {
        let Tracks { kung_fu, chi, insight } = tracks;
        let legal = tracks.total() == 9 && kung_fu.min(chi).min(insight) >= 1;
        require!(legal, tower_bad_levels, kung_fu = kung_fu, chi = chi, insight = insight);
        Ok(Self(tracks))
    }
}

/// A technique's three points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Tracks")]
pub struct Bonus(Tracks);

impl Bonus {
    pub(crate) const DEFAULTS: [Self; 3] =
        [Self(Tracks::new(3, 0, 0)), Self(Tracks::new(0, 3, 0)), Self(Tracks::new(1, 2, 0))];

    pub fn all() -> impl Iterator<Item = Self> {
        Tracks::totalling(3).map(Self)
    }

    pub fn get(self) -> Tracks {
        self.0
    }
}

impl TryFrom<Tracks> for Bonus {
    type Error = Refusal;
    fn try_from(tracks: Tracks) -> Result<Self, Refusal> {
        require!(tracks.total() == 3, tower_bad_bonus, total = tracks.total());
        Ok(Self(tracks))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Technique {
    pub name: String,
    #[serde(flatten)]
    pub bonus: Bonus,
    /// How it looks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    #[serde(flatten)]
    pub levels: Levels,
    pub techniques: [Technique; 3],
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub look: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub drive: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ally_reason: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rival_reason: String,
}

impl Sheet {
    /// What it says of a flashback's subject, which may be nothing.
    pub fn memory(&self, flashback: super::Flashback) -> &str {
        match flashback {
            super::Flashback::Look => &self.look,
            super::Flashback::Drive => &self.drive,
            super::Flashback::Ally => &self.ally_reason,
            super::Flashback::Rival => &self.rival_reason,
        }
    }

    /// A 3/3/3 fighter with the default techniques under these names.
    pub fn new(name: &str, techniques: [String; 3]) -> Self {
        let mut bonuses = Bonus::DEFAULTS.into_iter().cycle();
        Self {
            name: name.to_owned(),
            levels: Levels::EVEN,
            techniques: techniques.map(|name| Technique {
                name,
                bonus: bonuses.next().expect("a cycle never ends"),
                description: String::new(),
            }),
            look: String::new(),
            drive: String::new(),
            ally: None,
            ally_reason: String::new(),
            rival: None,
            rival_reason: String::new(),
        }
    }

    /// The names of the Ally and the Rival, where the sheet has them.
    pub(crate) fn bonds_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.ally.iter_mut().chain(&mut self.rival)
    }

    /// The default fighter with other levels, for simulations.
    pub fn with_levels(name: &str, levels: Levels) -> Self {
        Self { levels, ..Self::new(name, [1, 2, 3].map(|number| format!("{name} {number}"))) }
    }
}
