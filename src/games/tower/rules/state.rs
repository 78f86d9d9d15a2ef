//! A game of the Tower in play, and what can be read from it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::together::Round;
use super::turn::{OpenTurn, Turn};
use super::{Bonus, Combatant, Duel, FightSide, Levels, Role, Sheet, Stairs, Style, TechniqueId, Tracks};
use crate::engine::rules::{ByCharacter, CharacterId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum HouseRule {
    Together,
    OneFloor,
    SecondBreath,
    OldFriends,
    FadingInsight,
}

impl HouseRule {
    pub(crate) fn needs_a_group(self) -> bool {
        matches!(self, Self::Together | Self::OneFloor)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default)]
    pub house_rules: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Style::is_book")]
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Standing,
    Broken,
    Dead,
    Left,
}

impl Status {
    pub(crate) fn is_in_the_tower(self) -> bool {
        matches!(self, Self::Standing | Self::Broken)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Flashback {
    Look,
    Drive,
    Ally,
    Rival,
}

impl Flashback {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Tower,
    Reign(CharacterId),
    Abdicate(CharacterId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub levels: Levels,
    pub now: Tracks,
    pub techniques: [Bonus; 3],
    pub ally: Option<CharacterId>,
    pub rival: Option<CharacterId>,
    pub floor: u8,
    /// The highest floor cleared. Floors are cleared in order, so all below it are too.
    pub cleared: u8,
    pub status: Status,
    /// Those not yet used.
    pub flashbacks: Vec<Flashback>,
    /// Rivals whom this fighter has beaten.
    pub beaten: Vec<CharacterId>,
    pub thrown_by_warlord: bool,
    /// In a Saga, the technique of their last exchange.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resting: Option<TechniqueId>,
    /// In a Saga, the ways up to the lowest floor that they have not cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stairs: Option<Stairs>,
    /// Among friends, the dice that their next roll gains or loses.
    #[serde(default, skip_serializing_if = "is_nought")]
    pub lent: i8,
    #[serde(default, skip_serializing_if = "is_nought")]
    pub honour: u8,
}

fn is_nought<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

impl Fighter {
    /// The floor that their record shows: the one they are on, or a higher one that they cleared.
    pub fn height(&self) -> u8 {
        self.floor.max(self.cleared)
    }
}

/// Who holds the top floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Throne {
    Warlord {
        now: Tracks,
        gu: u8,
    },
    Champion {
        fighter: CharacterId,
        unasked: Vec<CharacterId>,
    },
    /// Under `together`: the Warlord has fallen, and the round is being played out.
    Empty {
        slayer: CharacterId,
    },
    /// Under `together`: the final duels.
    Contested {
        slayer: CharacterId,
    },
}

impl Throne {
    /// As a climb finds it.
    pub fn of(style: Style) -> Self {
        let (now, gu) = style.foe_on(style.top());
        Self::Warlord { now, gu }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]

pub struct Climb {
    /// The version of the rules that it is played by. A rule that has changed asks this.
    pub(super) version: u32,
    pub(super) house_rules: Vec<HouseRule>,
    #[serde(default, skip_serializing_if = "Style::is_book")]
    pub(super) style: Style,
    pub(super) fighters: Vec<Fighter>,
    pub(super) order: Vec<CharacterId>,
    pub(super) turns: Vec<OpenTurn>,
    /// None unless the game is played together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<Round>,
    pub(super) idle_turns: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) duels: Vec<Duel>,
    /// The techniques of a guard who has risen from another game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) risen: Option<[Bonus; 3]>,
    pub(super) throne: Throne,
    /// Floors, and the dead who guard them.
    pub(super) undead: Vec<(u8, CharacterId)>,
    /// Techniques that Gu can copy.
    pub(super) seen: Vec<TechniqueId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) outcome: Option<Outcome>,
}

impl Climb {
    pub(super) fn at_the_gate(version: u32, cast: &[Sheet], options: &Options) -> Self {
        let fighter = |(place, sheet): (CharacterId, &Sheet)| {
            let named = |name: &Option<String>| {
                cast.id_where(|other| Some(&other.name) == name.as_ref()).filter(|other| *other != place)
            };
            Fighter {
                levels: sheet.levels,
                now: sheet.levels.get(),
                techniques: sheet.techniques.each_ref().map(|technique| technique.bonus),
                ally: named(&sheet.ally),
                rival: named(&sheet.rival),
                floor: 0,
                cleared: 0,
                status: Status::Standing,
                flashbacks: Flashback::VARIANTS.to_vec(),
                beaten: Vec::new(),
                thrown_by_warlord: false,
                resting: None,
                stairs: None,
                lent: 0,
                honour: 0,
            }
        };

        Self {
            version,
            house_rules: options.house_rules.clone(),
            style: options.style,
            fighters: cast.with_ids().map(fighter).collect(),
            order: cast.ids().collect(),
            turns: Vec::new(),
            round: None,
            idle_turns: 0,
            duels: Vec::new(),
            risen: None,
            throne: Throne::of(options.style),
            undead: Vec::new(),
            seen: Vec::new(),
            outcome: None,
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// The Warlord's floor.
    pub fn top(&self) -> u8 {
        self.style.top()
    }

    /// The floor below the Warlord's.
    pub(crate) fn last_landing(&self) -> u8 {
        self.top() - 1
    }

    pub(crate) fn plays_with(&self, rule: HouseRule) -> bool {
        self.house_rules.contains(&rule)
    }

    pub(crate) fn is_group(&self) -> bool {
        self.fighters.len() > 1
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub(crate) fn order(&self) -> &[CharacterId] {
        &self.order
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn is_standing(&self, fighter: CharacterId) -> bool {
        self.fighters[fighter].status == Status::Standing
    }

    /// It is enough that either names the other.
    pub(crate) fn are_allies(&self, one: CharacterId, other: CharacterId) -> bool {
        self.fighters[one].ally == Some(other) || self.fighters[other].ally == Some(one)
    }

    /// It is enough that either names the other.
    pub(crate) fn are_rivals(&self, one: CharacterId, other: CharacterId) -> bool {
        self.fighters[one].rival == Some(other) || self.fighters[other].rival == Some(one)
    }

    pub(crate) fn warlord_lives(&self) -> bool {
        matches!(self.throne, Throne::Warlord { .. })
    }

    pub(crate) fn champion(&self) -> Option<CharacterId> {
        if let Throne::Champion { fighter, .. } = self.throne { Some(fighter) } else { None }
    }

    /// The Warlord's tracks and Gu, while he lives.
    pub(crate) fn warlord(&self) -> Option<(Tracks, u8)> {
        // Among friends each fighter meets a shape of their own, and its wounds are not his.
        match (&self.throne, self.side_of(Combatant::Warlord).filter(|_| !self.is_among_friends())) {
            (_, Some(side)) => Some((side.now, side.gu)),
            (Throne::Warlord { now, gu }, None) => Some((*now, *gu)),
            (_, None) => None,
        }
    }

    pub(crate) fn undead(&self) -> &[(u8, CharacterId)] {
        &self.undead
    }

    pub(crate) fn is_warlord_worn(&self) -> bool {
        self.warlord().is_some_and(|warlord| warlord != self.style.foe_on(self.top()))
    }

    /// An Ally or a Rival who is not in the game gives no flashback, but for a house rule.
    pub(crate) fn may_ever_use(&self, fighter: CharacterId, flashback: Flashback) -> bool {
        match flashback {
            _ if !self.style.has_flashbacks() => false,
            _ if self.plays_with(HouseRule::OldFriends) => true,
            Flashback::Ally => self.fighters[fighter].ally.is_some(),
            Flashback::Rival => self.fighters[fighter].rival.is_some(),
            Flashback::Look | Flashback::Drive => true,
        }
    }

    /// A fighter's current values, in or out of a fight.
    pub fn tracks(&self, fighter: CharacterId) -> Tracks {
        self.side_of(Combatant::Fighter(fighter)).map_or(self.fighters[fighter].now, |side| side.now)
    }

    pub(super) fn side_of(&self, who: Combatant) -> Option<&FightSide> {
        let fights = self.turns().filter_map(Turn::fight);
        fights.flat_map(|fight| Role::BOTH.map(|role| &fight[role])).find(|side| side.who == who)
    }

    pub fn bonus(&self, technique: Option<TechniqueId>) -> Tracks {
        let of =
            |id: TechniqueId| Some(self.fighters.of(id.owner).map(|it| it.techniques).or(self.risen)?[id.slot].get());
        technique.and_then(of).unwrap_or_default()
    }

    /// What a side's technique gives it, unless it is cancelled.
    pub(crate) fn bonus_of(&self, side: &FightSide) -> Tracks {
        self.bonus(side.technique_in_force())
    }

    /// The standing fighters in the order of play, starting after this one and ending with them.
    pub(crate) fn standing_after(&self, fighter: CharacterId) -> impl Iterator<Item = CharacterId> {
        let from = self.order.iter().position(|other| *other == fighter).map_or(0, |place| place + 1);
        let round = self.order.iter().cycle().skip(from).take(self.order.len()).copied();
        round.filter(|other| self.is_standing(*other))
    }
}
