//! Where everyone stands: the fight, the floors, and how it all ended.

use std::cmp::Reverse;

use super::terms::{bonus, fighter, flashback, glyph, name, status, technique, track};
use super::{duels, gifts, guards, saga};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::state::TurnState;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::rules::{
    Action, Climb, Combatant, Fight, FightSide, Outcome, Role, Status, Track, Tracks, Turn,
};
use crate::ui::buttons::GameButtons;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::numbers::boxes;
use crate::view::game::parts::Board;

pub fn board(table: &Table<Climb>, climb: &Climb, make: GameButtons) -> Board {
    let mut buttons = Vec::new();

    if table.is_over() {
        return Board { text: summary(table, climb), buttons };
    }
    if table.unclaimed_undead().next().is_some() {
        buttons.push(make.tool(t!(button_haunt), &Tool::Haunt));
    }
    buttons.extend(guards::button(table, make));
    let final_duel = climb.standing().next().and_then(|it| climb.duel_of(it)).filter(|_| !climb.warlord_lives());
    let everyone = final_duel
        .map(|duel| duels::standing(table, climb, duel))
        .or_else(|| climb.is_group().then(|| floors(table, climb)));
    let up_now = climb.turns().next().filter(|_| !climb.is_together()).map(|turn| of_turn(table, turn));
    Board { text: Document::paragraphs([everyone.into(), up_now.into()]), buttons }
}

/// With a no-break space, so that a phone wraps the line between tracks.
fn labelled(label: Line, boxes: Line) -> Line {
    join!("\u{a0}"; label, boxes)
}

/// "Kung-Fu ■■□ · Chi ■■■"
fn tracks(now: Tracks, levels: Tracks) -> Line {
    let one = |each: Track| labelled(track(each), boxes(now[each], levels[each] - now[each]));
    Line::join(" · ", Track::all().filter(|each| levels[*each] > 0).map(one))
}

fn fight_side(table: &Table<Climb>, climb: &Climb, side: &FightSide) -> Document {
    let declared = side.technique.map(|id| {
        let effect = if side.cancelled { t!(tower_cancelled) } else { bonus(climb.bonus(Some(id))) };
        t!(with_detail, what = technique(table, id), detail = effect)
    });
    let gu = (side.gu > 0).then(|| labelled(t!(track_gu), boxes(side.gu, 0)));
    document![
        join!(" · "; name(table, side.who).bold(), declared),
        join!(" · "; tracks(side.now, side.levels), gu, side.who.fighter().map(|place| gifts::holdings(climb, place))),
        Line::join("", side.pool.dice().map(glyph)),
    ]
}

pub(super) fn of_turn(table: &Table<Climb>, turn: Turn) -> Document {
    match turn.fight() {
        Some(fight) => in_a_fight(table, turn, fight),
        None if turn.is_a_ghost(turn.fighter()) => t!(
            friends_ghost_title,
            name = fighter(table, turn.fighter()),
            dead = turn.fighters()[turn.fighter()].status == Status::Dead
        )
        .into(),
        None => match turn.duel_of(turn.fighter()).filter(|_| turn.allows(&Action::Ready)) {
            Some(duel) => duels::standing(table, &turn, duel),
            None => between_fights(table, turn.climb(), turn.fighter()),
        },
    }
}

fn in_a_fight(table: &Table<Climb>, turn: Turn, fight: &Fight) -> Document {
    let climb = turn.climb();
    document![
        t!(tower_fight_title, floor = turn.floor(), exchange = fight.exchange, duel = fight.foe().is_none()),
        fight_side(table, climb, &fight[Role::Challenger]),
        fight_side(table, climb, &fight[Role::Defender]),
        saga::conditions(table, turn, fight),
    ]
}

pub(super) fn between_fights(table: &Table<Climb>, climb: &Climb, place: CharacterId) -> Document {
    let up = &climb.fighters()[place];
    let usable = up.flashbacks.iter().copied().filter(|each| climb.may_ever_use(place, *each));
    document![
        t!(tower_standing_title, name = fighter(table, place), floor = up.floor),
        join!(" · "; tracks(up.now, up.levels.get()), gifts::holdings(climb, place)),
        Line::join(", ", usable.map(flashback)).unless_empty(|left| t!(tower_flashbacks_left, flashbacks = left)),
    ]
}

fn on_their_floor(table: &Table<Climb>, climb: &Climb, place: CharacterId) -> Line {
    let each = &climb.fighters()[place];
    let Tracks { kung_fu, chi, insight } = climb.tracks(place);
    let state = if each.status == Status::Standing { join!("/"; kung_fu, chi, insight) } else { status(each.status) };
    let doing = if climb.is_together() { in_this_round(table, climb, place) } else { in_the_order(climb, place) };
    let holds = climb.is_standing(place).then(|| gifts::holdings(climb, place));
    join!(" · "; fighter(table, place), state, holds, doing.filter(|_| climb.is_standing(place)))
}

fn in_the_order(climb: &Climb, place: CharacterId) -> Option<Line> {
    let up = climb.turns().next()?.fighter();
    let is_next = climb.champion().is_none() && climb.standing_after(up).next() == Some(place);
    if place == up { Some(t!(turn_now)) } else { is_next.then(|| t!(turn_next)) }
}

fn in_this_round(table: &Table<Climb>, climb: &Climb, place: CharacterId) -> Option<Line> {
    let Some(turn) = climb.turn_with(place) else {
        let state = if climb.is_queued(place) { t!(tower_queued) } else { t!(turn_done) };
        return climb.is_standing(place).then_some(state);
    };
    let opponent = match turn.fight() {
        _ if turn.fighter() != place => Some(Combatant::Fighter(turn.fighter())),
        Some(fight) => Some(fight[Role::Defender].who),
        None => turn.duellist().map(Combatant::Fighter),
    };
    Some(opponent.map_or_else(|| t!(turn_now), |foe| t!(tower_against, foe = name(table, foe))))
}

/// A line per fighter, the highest first.
fn floors(table: &Table<Climb>, climb: &Climb) -> Document {
    let heading =
        climb.round().map_or_else(|| t!(tower_floors_heading), |round| t!(tower_round_heading, round = round));
    let mut text = Document::from(heading);
    if let Some((now, gu)) = climb.warlord()
        && climb.is_warlord_worn()
    {
        text.push(t!(tower_warlord_wounds, floor = climb.top(), kung_fu = now.kung_fu, chi = now.chi, gu = gu));
    }
    let mut places = climb.order().to_vec();
    places.sort_by_key(|place| Reverse(climb.fighters()[*place].floor));
    let floor_of = |place: &CharacterId| climb.fighters()[*place].floor;
    for on_one_floor in places.chunk_by(|one, other| floor_of(one) == floor_of(other)) {
        let floor = t!(tower_floor, floor = floor_of(&on_one_floor[0]));
        let lines = on_one_floor.iter().map(|place| on_their_floor(table, climb, *place));
        // Together, most share a floor, and their lines are longer.
        text.push(if climb.is_together() {
            document![Block::SmallPrint(floor), lines.collect::<Document>()]
        } else {
            lines.map(|line| join!(" · "; floor.clone(), line)).collect()
        });
    }
    for &(floor, dead) in climb.undead() {
        text.push(join!(" · "; t!(tower_floor, floor = floor), name(table, Combatant::Undead(dead))));
    }
    text
}

fn fate(table: &Table<Climb>, climb: &Climb, place: CharacterId) -> Line {
    let name = fighter(table, place);
    let each = &climb.fighters()[place];
    match each.status {
        _ if climb.champion() == Some(place) => t!(tower_end_champion, name = name),
        Status::Dead => t!(tower_end_dead, name = name, floor = each.floor),
        Status::Broken => t!(tower_end_broken, name = name, floor = each.floor),
        Status::Left => t!(tower_end_left, name = name, cleared = each.cleared, floors = climb.top()),
        Status::Standing => t!(tower_end_standing, name = name, cleared = each.cleared, floors = climb.top()),
    }
}

fn summary(table: &Table<Climb>, climb: &Climb) -> Document {
    let title = match climb.outcome() {
        Some(Outcome::Reign(champion)) => blocks!(tower_end_reign, name = fighter(table, champion)),
        Some(Outcome::Abdicate(champion)) => blocks!(tower_end_abdicate, name = fighter(table, champion)),
        Some(Outcome::Tower) => blocks!(tower_end_tower),
        None => blocks!(tower_end_early),
    };
    let fates: Document = climb.order().iter().map(|place| fate(table, climb, *place)).collect();
    let deeds =
        |state: &TurnState| t!(tower_end_deeds, exchanges = state.exchanges, breakthroughs = state.breakthroughs);
    document![title, fates, table.turn_state().map(deeds)]
}
