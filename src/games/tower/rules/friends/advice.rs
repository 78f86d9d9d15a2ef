//! The advice on gifts. It never steals, and lends to whoever has least left.

use crate::core::choice::best;
use crate::engine::rules::CharacterId;
use crate::games::tower::rules::{Action, Ask, Climb, Gift, Turn};

/// A fighter with fewer spare boxes keeps their dice. It was found by simulation (docs/figures.md).
const SPARE_TO_LEND: i16 = 5;

/// The hits that a fighter could take, and the dice that they are owed or owe.
fn spare(climb: &Climb, fighter: CharacterId) -> i16 {
    let now = climb.tracks(fighter);
    i16::from(now.kung_fu + now.chi + 2 * now.insight) - 2 + 2 * i16::from(climb.fighters()[fighter].lent)
}

/// None where the advice is to keep one's dice, or none can be given.
pub(crate) fn gift(turn: Turn) -> Option<Action> {
    let (me, (_, ask)) = (turn.fighter(), turn.prompt());
    let can_afford_it = spare(&turn, me) >= SPARE_TO_LEND && turn.fighters()[me].cleared < turn.last_landing();
    if !turn.may_give() || !(ask == Ask::Gift || (ask == Ask::Move && can_afford_it)) {
        return None;
    }
    let need = |other: &CharacterId| {
        let lead = turn.duellist_at(*other).filter(|_| !turn.warlord_lives()).map_or(0, |each| each.hits);
        let has_yet_to_fight = turn.turn_with(*other).is_some();
        (
            turn.are_allies(me, *other),
            !turn.are_rivals(me, *other),
            -i16::from(lead),
            has_yet_to_fight,
            -spare(&turn, *other),
        )
    };
    let to = best(turn.standing_after(me).filter(|other| *other != me), need)?;
    Some(Action::Give { to, gift: Gift::Lend })
}
