//! Gifts: the question, its buttons, and what the story and the card say of them.

use super::choices::Menu;
use super::terms::{fighter, short_name};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::moves::Move;
use crate::games::tower::rules::{Action, Climb, Combatant, Gift, Turn, advised_gift};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::game::parts::{Question, Section};

pub(super) fn label(table: &Table<Climb>, turn: Turn, to: CharacterId, gift: Gift) -> Line {
    let dice = turn.dice_of_gift(turn.fighter(), to, gift);
    t!(friends_do_give, lends = gift == Gift::Lend, dice = dice, name = short_name(table, Combatant::Fighter(to)))
}

/// "honour 2 · +1 die", or nothing.
pub(super) fn holdings(climb: &Climb, place: CharacterId) -> Line {
    let each = &climb.fighters()[place];
    let lent = (each.lent != 0).then(|| t!(friends_lent, more = each.lent > 0, dice = each.lent.unsigned_abs()));
    join!(" · "; (each.honour > 0).then(|| t!(friends_honour, honour = each.honour)), lent)
}

fn friend(table: &Table<Climb>, turn: Turn, place: CharacterId) -> Block {
    let now = turn.tracks(place);
    let state = match turn.duellist_at(place).filter(|_| !turn.warlord_lives()) {
        Some(duellist) => t!(friends_hits, hits = duellist.hits),
        None => join!("/"; now.kung_fu, now.chi, now.insight),
    };
    let is_ally = turn.are_allies(turn.fighter(), place).then(|| t!(field_ally));
    let is_rival = turn.are_rivals(turn.fighter(), place).then(|| t!(field_rival));
    Block::Item(join!(" · "; fighter(table, place), state, holdings(&turn, place), is_ally, is_rival))
}

/// The advised gift is a button, and the others are in a list.
pub(super) fn question(table: &Table<Climb>, turn: Turn, make: GameButtons, situation: Document) -> Question {
    let is_a_ghost = turn.is_a_ghost(turn.fighter());
    let advice = advised_gift(turn);
    let (mut buttons, mut others) = (Vec::new(), Vec::new());
    for action in turn.choices() {
        let Action::Give { to, gift } = action else { continue };
        let button = make.play(label(table, turn, to, gift), &Move::Act(action));
        if Some(action) == advice { buttons.push(button.highlighted()) } else { others.push(button) }
    }
    buttons
        .extend((!is_a_ghost).then(|| make.menu(t!(friends_do_keep), &Menu::Stairs).highlighted_if(advice.is_none())));
    let friends: Document =
        turn.standing().filter(|other| *other != turn.fighter()).map(|it| friend(table, turn, it)).collect();
    let text = document![friends, (!is_a_ghost).then(|| Block::SmallPrint(t!(friends_price)))];
    Question {
        situation,
        clause: t!(friends_ask_gift, ghost = is_a_ghost),
        choices: Section { text, rows: vec![Row::Buttons(buttons), Row::list(t!(friends_other_gifts), others)] },
        invitation: None,
    }
}
