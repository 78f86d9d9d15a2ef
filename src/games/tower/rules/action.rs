//! What is asked, what may be answered, and what then happens.

use serde::{Deserialize, Serialize};

use super::{
    Blow, Combatant, Deception, Flashback, Gambits, Gift, Outcome, Pool, Quirk, Reveal, Stairs, Style, Track, Tracks,
};
use crate::engine::rules::{CharacterId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Move,
    Declare,
    Breakthrough,
    Put,
    Mark,
    Fall,
    Challenge,
    Epilogue,
    /// Of a ghost.
    Gift,
    Gambit,
}

/// One of a fighter's three techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechniqueId {
    pub owner: CharacterId,
    pub slot: usize,
}

impl TechniqueId {
    /// It stands for the owner of a risen guard's techniques, who is not in the cast.
    pub(crate) const RISEN: CharacterId = CharacterId(super::MOST_FIGHTERS);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Climb,
    /// By one of a Saga's two stairs, from 0.
    ClimbBy(usize),
    Duel,
    Wait,
    Concede,
    Attack(Option<TechniqueId>),
    Flee,
    Breakthrough {
        floors: u8,
    },
    Decline,
    /// A die by its place in the pool, from 0.
    Put(usize),
    Mark(Track),
    Accept,
    Insight(Track),
    /// Spends Insight on what an uncanny stair hides.
    SeeThrough,
    Flashback(Flashback),
    Reign,
    Abdicate,
    Give {
        to: CharacterId,
        gift: Gift,
    },
    /// A duellist has chosen their gambit.
    Ready,
    /// Gives up the duel for the throne, in favour of this Ally.
    Yield(CharacterId),
    /// The Tower shows what each duellist chose, once all are ready. It needs no prompt.
    Clash(Gambits),
    /// The Tower shows a fighter the stairs to their next floor. It needs no prompt.
    Post {
        fighter: CharacterId,
        stairs: Stairs,
    },
    /// Someone alone, who has rolled nothing yet, goes back to the gate to play in another style. Only scripts take this step.
    Restyle(Style),
    /// The GM sets a current value.
    Correct {
        whose: Seat,
        track: Track,
        value: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Each fighter's dice, in the order of play that they decided.
    RolledOff(Vec<(CharacterId, Vec<u8>)>),
    Round(u32),
    /// A round of the final duels under `together`. In each pair the defender comes first.
    Paired {
        pairs: Vec<[CharacterId; 2]>,
        bye: Option<CharacterId>,
    },
    /// A climb onto a floor that was cleared before.
    Climbed {
        fighter: CharacterId,
        floor: u8,
    },
    Met {
        fighter: CharacterId,
        floor: u8,
        foe: Combatant,
    },
    Duel {
        challenger: CharacterId,
        defender: CharacterId,
        for_the_throne: bool,
    },
    Restyled(Style),
    Waited(CharacterId),
    Conceded(CharacterId),
    Fled(CharacterId),
    Declared {
        by: Combatant,
        technique: TechniqueId,
    },
    Rolled {
        exchange: u32,
        pools: [(Combatant, Pool); 2],
    },
    BrokeThrough {
        by: Combatant,
        foe: Combatant,
        floors: u8,
        hits: u8,
    },
    Put {
        by: Combatant,
        foe: Combatant,
        face: u8,
        hit: bool,
        /// It would have hit, but for a quirk.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        parried: bool,
    },
    Marked {
        by: Combatant,
        track: Track,
    },
    Insight {
        by: Combatant,
        track: Track,
        recovered: u8,
        cancelled: Option<TechniqueId>,
    },
    /// The challenger's miss has fed the foe or spoilt its hit, or the foe has mirrored their technique.
    QuirkActed {
        foe: Combatant,
        quirk: Quirk,
    },
    Revealed {
        fighter: CharacterId,
        foe: Combatant,
        deception: Deception,
        how: Reveal,
    },
    /// The hit that was about to be marked came to nothing.
    Averted(Combatant),
    Flashback {
        fighter: CharacterId,
        flashback: Flashback,
    },
    /// The Tower's side fell.
    Beaten {
        foe: Combatant,
        by: CharacterId,
    },
    Fell {
        fighter: CharacterId,
        by: Combatant,
        further_hits: u8,
        dead: bool,
    },
    Dropped {
        fighter: CharacterId,
        floor: u8,
    },
    Cleared {
        fighter: CharacterId,
        floor: u8,
    },
    SecondBreath {
        fighter: CharacterId,
        recovered: Tracks,
    },
    Rose {
        fighter: CharacterId,
        floor: u8,
    },
    Helped {
        fighter: CharacterId,
        by: CharacterId,
    },
    LostTheRace(CharacterId),
    Gave {
        by: CharacterId,
        to: CharacterId,
        gift: Gift,
        dice: u8,
        is_a_ghosts: bool,
    },
    /// The roll that follows has so many dice more, or fewer.
    GiftsUsed {
        fighter: CharacterId,
        dice: i8,
    },
    /// With everyone who faced one of his shapes.
    WarlordFell(Vec<CharacterId>),
    /// A duel for the throne begins, or an exchange of a rivalry.
    Duelling {
        duellists: Vec<CharacterId>,
        exchange: u8,
        for_the_throne: bool,
    },
    Readied(CharacterId),
    Clashed {
        exchange: u8,
        blows: Vec<Blow>,
    },
    RivalrySettled {
        winner: CharacterId,
        loser: CharacterId,
    },
    Yielded {
        by: CharacterId,
        to: CharacterId,
    },
    Corrected {
        whose: Combatant,
        track: Track,
        value: u8,
    },
    Ended(Outcome),
}
