//! What a Tower table keeps beside the rules, and what can be read from the two together.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hall::Reigning;
use super::lineups::Lineup;
use super::meetings::Meeting;
use super::memory::Acquaintances;
use super::pace::{Pace, Paces};
use super::preparing::PreparedFloor;
use super::variety::Variety;
use crate::core::ids::UserId;
use crate::core::refusal::plain;
use crate::core::text;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::game::{Revert, Strand, revert_list};
use crate::games::tower::content::Guard;
use crate::games::tower::rules::{ByRole, Climb, Combatant, Gambit, Role, Technique, TechniqueId, Turn};

/// What the table adds to one fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightState {
    /// It waits for its scene.
    pub scene_due: bool,
    /// For this exchange.
    #[serde(rename = "plans")]
    pub lineups: ByRole<Option<Lineup>>,
    /// The last person's seat to move. Asking them first for a lineup saves a hand-off.
    #[serde(rename = "at_hand")]
    pub last_mover: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// Where fighters take turns, the one fight is that of the first strand.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fights: BTreeMap<Strand, FightState>,
    pub exchanges: u32,
    pub breakthroughs: u32,
    /// The techniques whose description has been told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub described: Vec<TechniqueId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub meetings: Vec<Meeting>,
    /// The floors whose written room has been told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rooms_told: Vec<u8>,
    /// Those that are chosen and not yet shown. Nothing that anyone reads may depend on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gambits: Vec<(CharacterId, Gambit)>,
}

impl TurnState {
    pub fn fight(&self, strand: Option<Strand>) -> Option<&FightState> {
        self.fights.get(&strand.unwrap_or_default())
    }

    pub fn fight_mut(&mut self, strand: Option<Strand>) -> &mut FightState {
        self.fights.entry(strand.unwrap_or_default()).or_default()
    }
}

impl Revert for TurnState {
    fn revert(&mut self, before: &Self, after: &Self) {
        // Every field is named, so that a new one does not compile until it is taken out too.
        let Self { fights, exchanges, breakthroughs, described, meetings, rooms_told, gambits } = self;
        for strand in before.fights.keys().chain(after.fights.keys()) {
            match before.fights.get(strand) {
                earlier if earlier == after.fights.get(strand) => {}
                Some(earlier) => drop(fights.insert(*strand, earlier.clone())),
                None => drop(fights.remove(strand)),
            }
        }
        revert_list(described, &before.described, &after.described);
        revert_list(meetings, &before.meetings, &after.meetings);
        revert_list(rooms_told, &before.rooms_told, &after.rooms_told);
        revert_list(gambits, &before.gambits, &after.gambits);
        *exchanges = *exchanges + before.exchanges - after.exchanges;
        *breakthroughs = *breakthroughs + before.breakthroughs - after.breakthroughs;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableState {
    /// The one that was asked for, by an option or by the server.
    #[serde(default)]
    pub pace: Option<Pace>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub paces: BTreeMap<UserId, Paces>,
    /// The names of the foes met, kept so that new content renames nobody in an old story.
    pub foes: Vec<Foe>,
    /// The champion who reigned here when this game began.
    pub warlord: Option<Reigning>,
    /// Dead fighters whose players have taken the seat of their own undead.
    pub haunting: Vec<CharacterId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prepared: Vec<PreparedFloor>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub acquaintances: Vec<Acquaintances>,
    #[serde(default)]
    pub variety: Variety,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub who: Combatant,
    pub name: String,
    /// Who named them, if not the bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_by: Option<UserId>,
}

impl Table<Climb> {
    /// Whether this fighter is the very champion who reigns here.
    pub fn meets_themselves(&self, up: CharacterId) -> bool {
        let Some(reigning) = &self.table_state.warlord else { return false };
        self.seating.owner(up) == Some(reigning.owner) && text::same_name(&self.cast[up].name, &reigning.name)
    }

    pub fn turn_state(&self) -> Option<&TurnState> {
        self.play.as_ref().map(|play| &play.turn_state)
    }

    pub fn fight_state(&self, turn: Turn) -> Option<&FightState> {
        self.turn_state()?.fight(turn.strand())
    }

    pub fn lineup_of(&self, turn: Turn, role: Role) -> Option<&Lineup> {
        self.fight_state(turn)?.lineups[role].as_ref()
    }

    /// The seat that speaks for someone in this fighter's turn.
    pub fn voice(&self, who: Combatant, in_the_turn_of: CharacterId) -> Seat {
        match (who, self.rules()) {
            (Combatant::Undead(dead), _) if self.table_state.haunting.contains(&dead) => Seat::Character(dead),
            // He stays the Tower's whoever has taken the guards. His shapes go with the guards.
            (Combatant::Warlord, Some(climb)) if !climb.is_among_friends() => Seat::Opposition,
            (_, None) => Seat::Opposition,
            (_, Some(climb)) => climb.seat_of(who, in_the_turn_of),
        }
    }

    pub fn is_played_by_a_person(&self, who: Combatant, turn: Turn) -> bool {
        self.seating.played_by(self.voice(who, turn.fighter())).person().is_some()
    }

    /// The one whom the bot has for this place, whoever may have taken it.
    pub fn guard(&self, who: Combatant) -> Option<&Guard> {
        self.content.guard(self.dealer.salt, who)
    }

    /// The same, unless another has taken its place.
    pub fn guard_as_written(&self, who: Combatant) -> Option<&Guard> {
        self.guard(who).filter(|guard| guard.name == self.name_of(who))
    }

    pub fn name_of(&self, who: Combatant) -> String {
        let met = self.table_state.foes.iter().find(|foe| foe.who == who);
        match (who, met, &self.table_state.warlord) {
            (Combatant::Fighter(fighter), ..) => self.cast[fighter].name.clone(),
            (Combatant::Undead(dead), ..) => plain!(tower_undead_name, name = &self.cast[dead].name),
            (Combatant::Warlord, _, Some(reigning)) => plain!(tower_warlord_name, name = &reigning.name),
            (_, Some(foe), _) => foe.name.clone(),
            _ if let Some(risen) = self.risen_as(who) => plain!(tower_undead_name, name = &risen.name),
            _ => self.guard(who).map(|guard| guard.name.clone()).unwrap_or_default(),
        }
    }

    /// None for a risen guard's, once its owner is erased.
    pub fn technique(&self, id: TechniqueId) -> Option<&Technique> {
        let of_the_risen = || Some(&self.table_state.variety.risen.as_ref()?.techniques);
        self.cast.of(id.owner).map(|sheet| &sheet.techniques).or_else(of_the_risen)?.get(id.slot)
    }

    /// The foe whose scene is yet to be set.
    pub fn scene_due(&self, turn: Turn) -> Option<Combatant> {
        self.fight_state(turn)?.scene_due.then_some(turn.fight()?.foe()?.who)
    }

    /// The name for a scene's `{actor}`: who the foe was before the Tower had them.
    pub fn subject_of_scene(&self, foe: Combatant) -> String {
        match (foe, &self.table_state.warlord) {
            (Combatant::Undead(dead), _) => self.cast[dead].name.clone(),
            (Combatant::Warlord, Some(reigning)) => reigning.name.clone(),
            _ if let Some(risen) = self.risen_as(foe) => risen.name.clone(),
            _ => self.name_of(foe),
        }
    }

    /// The dead fighters who guard a floor and could still take that seat, each with their player.
    pub fn unclaimed_undead(&self) -> impl Iterator<Item = (CharacterId, UserId)> {
        let undead = self.rules().into_iter().flat_map(Climb::undead).map(|(_, dead)| *dead);
        undead
            .filter(|dead| !self.table_state.haunting.contains(dead))
            .filter_map(|dead| Some((dead, self.seating.played_by(Seat::Character(dead)).holder()?)))
    }
}
