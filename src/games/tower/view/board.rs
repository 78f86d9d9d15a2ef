//! Where everyone stands: the fight, the floors, and how it all ended.

use super::{bonus, fighter, flashback, name, technique, track};
use crate::core::words::t;
use crate::engine::table::Table;
use crate::engine::view::{digits, join, variant};
use crate::games::tower::rules::{
    Climb, Combatant, Die, Fight, FightSide, Outcome, Pool, Role, Status, TOP, Track, Tracks,
};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::markdown::escape;

/// "Kung-Fu ■■□ · Chi ■■■"
fn boxes(now: Tracks, levels: Tracks) -> String {
    let one = |each: Track| {
        let (full, marked) = ("■".repeat(now[each].into()), "□".repeat((levels[each] - now[each]).into()));
        // No-break spaces, so that a phone wraps the line between tracks.
        format!("{}\u{a0}{full}{marked}", track(each))
    };
    join(Track::ALL.into_iter().filter(|each| levels[*each] > 0).map(one), " · ")
}

pub(super) fn glyph(die: Die) -> Glyph {
    let face = match (die.spent, die.hit) {
        (true, _) => Face::Spent,
        (false, true) => Face::Hit,
        (false, false) => Face::Miss,
    };
    Glyph::Die(face, die.face)
}

/// A row of dice, and the same in words.
fn dice(pool: &Pool) -> String {
    if pool.dice().next().is_none() {
        return String::new();
    }
    let faces = |key: &str, hit: bool| {
        let faces = digits(pool.unplayed().filter(|die| die.hit == hit).map(|die| die.face));
        if faces.is_empty() { faces } else { t!(key, faces = faces) }
    };
    let words = join([faces("tower-dice-hits", true), faces("tower-dice-misses", false)], " · ");
    let row: String = pool.dice().map(|die| glyph(die).to_string()).collect();
    format!("{row} {}", if words.is_empty() { t!("tower-dice-spent") } else { words })
}

fn side(table: &Table<Climb>, climb: &Climb, side: &FightSide) -> String {
    let declared = side.technique.map(|id| {
        let effect = if side.cancelled { t!("tower-cancelled") } else { bonus(climb.bonus(Some(id))) };
        format!("{} ({effect})", escape(technique(table, id)))
    });
    let gu =
        if side.gu > 0 { format!("{}\u{a0}{}", t!("track-gu"), "■".repeat(side.gu.into())) } else { String::new() };
    let title = join([format!("**{}**", name(table, side.who)), declared.unwrap_or_default()], " · ");
    join([title, join([boxes(side.now, side.levels), gu], " · "), dice(&side.pool)], "\n")
}

fn fight(table: &Table<Climb>, climb: &Climb, fight: &Fight) -> String {
    let floor = climb.fighters()[climb.turn()].floor;
    let title = t!("tower-fight-title", floor = floor, exchange = fight.exchange, duel = fight.foe().is_none());
    join([title].into_iter().chain(Role::BOTH.map(|role| side(table, climb, &fight[role]))), "\n")
}

fn between_fights(table: &Table<Climb>, climb: &Climb) -> String {
    let up = &climb.fighters()[climb.turn()];
    let flashbacks = up.flashbacks.iter().filter(|flashback| climb.may_ever_use(climb.turn(), **flashback));
    let flashbacks = join(flashbacks.copied().map(flashback), ", ");
    let left = if flashbacks.is_empty() { flashbacks } else { t!("tower-flashbacks-left", flashbacks = flashbacks) };
    let title = t!("tower-standing-title", name = fighter(table, climb.turn()), floor = up.floor);
    join([title, boxes(up.now, up.levels.get()), left], "\n")
}

/// A line per fighter, the highest first.
fn floors(table: &Table<Climb>, climb: &Climb) -> String {
    let next =
        climb.standing_after(climb.turn()).next().filter(|next| *next != climb.turn() && climb.champion().is_none());
    let mut places = climb.order().to_vec();
    places.sort_by_key(|place| std::cmp::Reverse(climb.fighters()[*place].floor));
    let line = |place: usize| {
        let (now, each) = (climb.tracks(place), &climb.fighters()[place]);
        let state = match each.status {
            Status::Standing => format!("{}/{}/{}", now.kung_fu, now.chi, now.insight),
            status => t!(format!("tower-status-{}", variant(status))),
        };
        let turn = match place {
            _ if place == climb.turn() => t!("turn-now"),
            _ if Some(place) == next => t!("turn-next"),
            _ => String::new(),
        };
        join([t!("tower-floor", floor = each.floor), fighter(table, place), state, turn], " · ")
    };
    let undead = climb.undead().iter().map(|(floor, dead)| {
        format!("{} · {}", t!("tower-floor", floor = *floor), name(table, Combatant::Undead(*dead)))
    });
    let wounded = climb.warlord().filter(|warlord| *warlord != Climb::guard_of(TOP));
    let warlord = wounded.map(|(now, gu)| t!("tower-warlord-wounds", kung_fu = now.kung_fu, chi = now.chi, gu = gu));
    join(
        [t!("tower-floors-heading")].into_iter().chain(warlord).chain(places.into_iter().map(line)).chain(undead),
        "\n",
    )
}

pub(super) fn board(table: &Table<Climb>, climb: &Climb) -> String {
    let now = climb.fight().map_or_else(|| between_fights(table, climb), |now| fight(table, climb, now));
    if climb.is_group() { format!("{}\n\n{now}", floors(table, climb)) } else { now }
}

pub(super) fn summary(table: &Table<Climb>, climb: &Climb) -> String {
    let title = match climb.outcome() {
        Some(Outcome::Reign(champion)) => t!("tower-end-reign", name = fighter(table, champion)),
        Some(Outcome::Abdicate(champion)) => t!("tower-end-abdicate", name = fighter(table, champion)),
        Some(Outcome::Tower) => t!("tower-end-tower"),
        None => t!("tower-end-early"),
    };
    let line = |place: &usize| {
        let each = &climb.fighters()[*place];
        let champion = climb.champion() == Some(*place);
        let fate = if champion { "champion".to_owned() } else { variant(each.status) };
        t!("tower-end-fighter", name = fighter(table, *place), fate = fate, floor = each.floor, cleared = each.cleared)
    };
    let deeds =
        table.turn_state().map(|m| t!("tower-end-deeds", exchanges = m.exchanges, breakthroughs = m.breakthroughs));
    join([title].into_iter().chain(climb.order().iter().map(line)).chain(deeds), "\n")
}
