//! What only a Saga shows: quirks, stairs and deceptions.

use super::terms::{credit, name, technique};
use crate::engine::flavour::tone::Tone;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::rules::{
    Action, Climb, Combatant, Deception, ExchangeStage, Fight, Quirk, Reveal, Role, Turn,
};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::t;

/// Its name, and its rule.
pub(super) fn quirk_words(quirk: Quirk) -> (Line, Line) {
    match quirk {
        Quirk::Armoured => (t!(quirk_armoured), t!(quirk_armoured_rule)),
        Quirk::Elusive => (t!(quirk_elusive), t!(quirk_elusive_rule)),
        Quirk::Stifling => (t!(quirk_stifling), t!(quirk_stifling_rule)),
        Quirk::Rooted => (t!(quirk_rooted), t!(quirk_rooted_rule)),
        Quirk::Unsteady => (t!(quirk_unsteady), t!(quirk_unsteady_rule)),
        Quirk::Wary => (t!(quirk_wary), t!(quirk_wary_rule)),
        Quirk::Hungry => (t!(quirk_hungry), t!(quirk_hungry_rule)),
        Quirk::Clumsy => (t!(quirk_clumsy), t!(quirk_clumsy_rule)),
        Quirk::Mirroring => (t!(quirk_mirroring), t!(quirk_mirroring_rule)),
        Quirk::Forgetful => (t!(quirk_forgetful), t!(quirk_forgetful_rule)),
        Quirk::Clouding => (t!(quirk_clouding), t!(quirk_clouding_rule)),
        Quirk::Draining => (t!(quirk_draining), t!(quirk_draining_rule)),
        Quirk::Stilling => (t!(quirk_stilling), t!(quirk_stilling_rule)),
        Quirk::Drilled => (t!(quirk_drilled), t!(quirk_drilled_rule)),
        Quirk::Exacting => (t!(quirk_exacting), t!(quirk_exacting_rule)),
    }
}

pub(super) fn quirk_name(quirk: Quirk) -> Line {
    let (name, _) = quirk_words(quirk);
    name
}

pub(super) fn quirk_line(quirk: Quirk) -> Line {
    let (name, rule) = quirk_words(quirk);
    t!(saga_quirk, name = name, rule = rule)
}

/// What the card says beneath the two sides of a fight.
pub(super) fn conditions(table: &Table<Climb>, turn: Turn, fight: &Fight) -> Document {
    let quirks: Document = fight.quirks.iter().copied().map(quirk_line).collect();
    let uncanny = fight.uncanny_stair.map(|_| t!(saga_uncanny_fight));
    let resting =
        if fight.stage == ExchangeStage::Declare { turn.resting(Some(fight), fight.asked().who) } else { None };
    let resting = resting.map(|id| t!(saga_resting, technique = technique(table, id)));
    let is_first_exchange = turn.style().is_saga() && fight.exchange == 1;
    let is_tempted = fight.stage == ExchangeStage::Declare || fight.breakthrough(Role::Challenger, 1).is_some();
    let may_later = is_first_exchange && is_tempted && turn.may_break_through(fight, Role::Challenger, 2);
    document![quirks, uncanny, Block::SmallPrint(join!(" "; resting, may_later.then(|| t!(saga_no_breakthrough_yet))))]
}

fn side(stair: usize) -> Line {
    t!(saga_stair, left = stair == 0)
}

fn stair_lines(table: &Table<Climb>, fight: &Fight, title: Line) -> Document {
    let foe = fight[Role::Defender].who;
    let is_the_bots = matches!(foe, Combatant::Guard { guard: Some(_), .. }) && table.tone != Tone::Plain;
    let hint = match table.guard(foe) {
        Some(guard) if is_the_bots => narration(guard.hint.names(table.tone)).or_else(|| guard.name.as_str().into()),
        Some(_) => Line::default(),
        None => t!(saga_undead_above, name = name(table, foe)),
    };
    let quirk = fight.quirks.first().copied().map(quirk_line);
    let uncanny = fight.uncanny_stair.map(|_| t!(saga_uncanny_stair));
    document![Line::labelled(title.bold(), hint), Block::SmallPrint(join!(" "; quirk, uncanny, credit(table, foe)))]
}

/// The ways up that a fighter has before them, each with its hint.
pub(super) fn stairs(table: &Table<Climb>, climb: &Climb, fighter: CharacterId) -> Document {
    let Some(stairs) = climb.stairs_before(fighter) else { return Document::default() };
    let above = |stair| climb.fight_above(fighter, stair);
    if stairs.first.techniques.is_some() {
        return t!(saga_undead_above, name = name(table, above(0)[Role::Defender].who)).into();
    }
    if stairs.second.is_none() {
        return above(0).quirks.first().map(|quirk| t!(saga_above, quirk = quirk_line(*quirk))).into();
    }
    [0, 1].map(|stair| stair_lines(table, &above(stair), side(stair))).into_iter().collect()
}

/// For `Climb` or `ClimbBy`.
pub(super) fn way_up_label(climb: &Climb, fighter: CharacterId, way: Action) -> Line {
    let Action::ClimbBy(stair) = way else {
        let next_floor = climb.fighters()[fighter].floor + 1;
        return t!(tower_do_climb, floor = next_floor, top = next_floor == climb.top());
    };
    let fight = climb.fight_above(fighter, stair);
    let quirk = fight.quirks.first().copied().map(quirk_name);
    Line::labelled(side(stair), join!(", "; quirk, fight.uncanny_stair.map(|_| t!(saga_uncanny))))
}

pub(super) fn revealed(
    table: &Table<Climb>,
    place: CharacterId,
    foe: Combatant,
    deception: Deception,
    how: Reveal,
) -> Line {
    let [name, foe] = [Combatant::Fighter(place), foe].map(|who| super::terms::short_name(table, who));
    match (how, deception) {
        (Reveal::SeenThrough, Deception::Quirk(quirk)) => {
            t!(saga_saw_quirk, name = name, foe = foe, quirk = quirk_line(quirk))
        }
        (Reveal::SeenThrough, Deception::Illusion) => t!(saga_saw_illusion, name = name, foe = foe),
        (Reveal::SeenThrough, Deception::FalseStair) => t!(saga_saw_false_stair, name = name),
        (Reveal::Sprung, Deception::Quirk(quirk)) => t!(saga_sprung_quirk, foe = foe, quirk = quirk_line(quirk)),
        (Reveal::Sprung, Deception::Illusion) => t!(saga_sprung_illusion, foe = foe),
        (Reveal::Sprung, Deception::FalseStair) => t!(saga_sprung_false_stair, name = name),
    }
}
