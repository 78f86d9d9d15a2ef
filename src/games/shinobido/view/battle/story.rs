//! A battle's events in words.

use super::sides;
use crate::engine::journal::Entry;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::players::Bravo;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::tactics::KI_WOUNDS;
use crate::games::shinobido::rules::{
    Action, Aim, Attack, Conclusion, Event, Means, MissionStep, Roll, Ruling, Shinobido, TechniqueKind, Value,
};
use crate::games::shinobido::view::sums::{rolled, tried, with_dice};
use crate::games::shinobido::view::terms::{means, name, number, short_name, wound};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::document::Block;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::people;
use crate::view::game::passage::{Passage, PassageKind};
use crate::view::game::told::{Cue, Told};

fn is_described(action: &Action) -> bool {
    let is_a_stunt = matches!(action, Action::Stunt { .. } | Action::AimedStunt(_));
    let is_a_check = matches!(action, Action::Mission(MissionStep::Roll(_)));
    is_a_stunt
        || is_a_check
        || matches!(action, Action::Attack(_) | Action::Ward(_) | Action::Support { .. } | Action::Surge)
}

/// A Bravo for whoever described this move, when there is anyone to give it.
pub fn post_buttons(table: &Table<Shinobido>, entry: &Entry<Shinobido>) -> Vec<Button> {
    let has_audience = table.seating.began_in_lobby && table.seating.people().len() > 1 && !table.is_over();
    let is_a_persons = entry.body.is_move || entry.body.is_planned;
    match entry.first_action() {
        Some((Seat::Character(place), action)) if is_described(action) && has_audience && is_a_persons => {
            vec![GameButtons(table.prompt_ref()).tool(t!(button_bravo), &Tool::Bravo(Bravo { whom: *place }))]
        }
        _ => Vec::new(),
    }
}

/// Who acts in an event that can be narrated, on whom, and with what.
fn parties(event: &Event) -> Option<(CharacterId, CharacterId, Means)> {
    Some(match *event {
        Event::Attacked { by, attack, .. } => (by, attack.target, attack.means),
        Event::Warded { by, against, technique, .. } => (by, against, Means::Technique(technique)),
        Event::Guarded { by, whom, technique, .. } | Event::Mended { by, whom, technique, .. } => {
            (by, whom, Means::Technique(technique))
        }
        Event::AimedStunt { by, aim, .. } => (by, aim.target().unwrap_or(by), Means::BareHands),
        Event::Charged { by, .. }
        | Event::Drew { by, .. }
        | Event::Passed(by)
        | Event::Stunt { by, .. }
        | Event::Surged { by, .. }
        | Event::Joined { by, .. }
        | Event::Withdrew(by) => (by, by, Means::BareHands),
        _ => return None,
    })
}

/// An event with its words. A mission's own events have a file of their own.
pub fn passage(table: &Table<Shinobido>, event: &Event, told: &Told<Shinobido>) -> Option<Passage> {
    let mut passage = by_the_rules(table, event)?;
    if table.cast.ids().any(|place| table.hides_numbers_of(place)) {
        passage.sums.clear();
    }
    let Some((actor, target, with)) = parties(event) else { return Some(passage) };
    let names = [
        ("actor", short_name(table, actor)),
        ("target", short_name(table, target)),
        ("technique", &means(table, actor, with)),
    ];
    let used = if let Means::Technique(slot) = with { table.cast[actor].sheet.techniques.get(slot) } else { None };
    let on_the_sheet = used.map_or("", |technique| &technique.description);
    let cue = Cue { speaker: people::speaker(table, Seat::Character(actor)), names: &names, on_the_sheet };
    Some(Passage { speeches: told.speeches(&cue), about: vec![actor, target], ..passage })
}

fn attacked(table: &Table<Shinobido>, by: CharacterId, attack: Attack, cost: u8) -> Line {
    // A stored event may name a slot that the sheet lacks.
    let sheet = &table.cast[by].sheet;
    let is_ambush = |slot: usize| sheet.techniques.get(slot).is_some_and(|each| each.art.kind == TechniqueKind::Ambush);
    let specialty = attack.specialty.and_then(|slot| sheet.specialties.get(slot));
    let line = t!(
        shinobi_attacked,
        name = short_name(table, by),
        target = short_name(table, attack.target),
        ambush = matches!(attack.means, Means::Technique(slot) if is_ambush(slot)),
        bare = attack.means == Means::BareHands,
        with = means(table, by, attack.means),
        cost = cost,
    );
    join!(" "; line, specialty.map(|name| t!(shinobi_using, name = name)))
}

fn value_name(value: Value) -> Line {
    match value {
        Value::Focus => t!(shinobi_value_focus),
        Value::Defense => t!(shinobi_value_defense),
        Value::Bruising => t!(shinobi_value_bruising),
        Value::Lethal => t!(shinobi_value_lethal),
    }
}

fn wounded(table: &Table<Shinobido>, event: &Event) -> Option<Passage> {
    let Event::Wounded { whom, wound: dealt, count, from_attack, from_soak, with_ki } = *event else { return None };
    let from_ki = if with_ki { KI_WOUNDS } else { 0 };
    let extras = join!(
        ", ";
        (from_attack > 0).then(|| t!(shinobi_from_attack, extra = from_attack)),
        (from_soak > 0).then(|| t!(shinobi_from_soak, extra = from_soak)),
        with_ki.then(|| t!(tactics_from_ki, extra = from_ki)),
    );
    let is_limited = count < 1 + from_attack + from_soak + from_ki;
    let sum = if is_limited {
        t!(tactics_wounded_at_most)
    } else {
        extras.unless_empty(|extras| t!(shinobi_wounds_sum, extras = extras))
    };
    let change = t!(shinobi_wounded, name = short_name(table, whom), count = count, wound = wound(dealt));
    Some(Passage { sums: sum.unless_empty(|sum| vec![sum]), ..Passage::sequel(change) })
}

fn ruled(table: &Table<Shinobido>, ruling: Ruling) -> Passage {
    let who = |place: CharacterId| name(table, place);
    match ruling {
        Ruling::Wound { whom, wound: dealt, count } => {
            Passage::action(t!(ruled_wound, name = who(whom), count = count, wound = wound(dealt)))
        }
        Ruling::Heal { whom, count } => Passage::action(t!(ruled_heal, name = who(whom), count = count)),
        Ruling::Fell(whom) => Passage::action(t!(ruled_fell, name = who(whom))),
        Ruling::Rout(whom) => Passage::action(t!(ruled_rout, name = who(whom))),
        Ruling::ChangeSides { whom, side } => {
            Passage::milestone(t!(ruled_change_sides, name = who(whom), side = sides::of(table, side)))
        }
        Ruling::Conclude { how: Conclusion::Victory, .. } => Passage::milestone(t!(ruled_victory)),
        Ruling::Conclude { how: Conclusion::Surrender, winner } => {
            Passage::milestone(t!(ruled_surrender, side = sides::of(table, winner)))
        }
        Ruling::Conclude { how: Conclusion::Escape, winner } => {
            Passage::milestone(t!(ruled_escape, side = sides::of(table, winner)))
        }
    }
}

fn aimed_stunt(table: &Table<Shinobido>, by: CharacterId, aim: Aim, roll: &Roll, effect: u8) -> Passage {
    let target = short_name(table, aim.target().unwrap_or(by));
    let achieved = match aim {
        Aim::Expose(_) => t!(aim_exposed, name = target, by = effect),
        Aim::Hinder(_) => t!(aim_hindered, name = target, by = effect),
        Aim::Aid(_) => t!(aim_aided, name = target, by = effect),
        Aim::Rally(_) => t!(aim_rallied, name = target, by = effect),
        Aim::Advance => t!(aim_advanced, by = effect),
    };
    let caption = t!(aim_tried, name = short_name(table, by), aim = <&str>::from(aim), target = target);
    tried(caption, roll, roll.succeeds().then_some(achieved))
}

fn by_the_rules(table: &Table<Shinobido>, event: &Event) -> Option<Passage> {
    let who = |place: CharacterId| short_name(table, place);
    let technique = |place: CharacterId, slot: usize| means(table, place, Means::Technique(slot));
    let action = Passage::action;
    Some(match *event {
        // A round is too short to deserve a heading in the thread.
        Event::Round(round) => Passage::new(table.cards().round(), Block::SmallPrint(t!(shinobi_round, round = round))),
        Event::Initiative(ref rolls) => {
            let each = |(place, roll): &(CharacterId, Roll)| {
                t!(with_detail, what = who(*place), detail = number(roll.total()))
            };
            Passage {
                sums: vec![t!(shinobi_initiative, order = Line::join(", ", rolls.iter().map(each)))],
                ..Passage::default()
            }
        }
        Event::SideUp { side } => Passage::on_the_card([t!(shinobi_side_up, side = sides::of(table, side))]),
        // It begins a beat, and the roll that follows names its attacker.
        Event::Reaches { by, target } => Passage {
            about: vec![by, target],
            ..Passage::on_the_card([t!(shinobi_reaches, name = who(by), target = who(target))])
        },
        Event::Forestalled { by, target } => action(t!(shinobi_forestalled, name = who(by), target = who(target))),
        Event::Joined { by, pile } => Passage::milestone(t!(shinobi_joined, name = name(table, by), pile = pile + 1)),
        Event::Attacked { by, attack, cost } => action(attacked(table, by, attack, cost)),
        Event::Alert { by, ref roll } => {
            rolled(Some(t!(sum_of_alertness)), roll, [t!(shinobi_alert, name = who(by), success = roll.succeeds())])
        }
        Event::Warded { by, technique, cost, .. } => action(t!(
            shinobi_warded,
            name = who(by),
            with = means(table, by, Means::Technique(technique)),
            cost = cost
        )),
        Event::AttackRoll { ref roll, by } => {
            let success = roll.succeeds();
            let result = by.map_or_else(
                || t!(shinobi_attack_roll, success = success),
                |by| t!(shinobi_attack_roll_by, name = who(by), success = success),
            );
            rolled(Some(t!(sum_of_attack)), roll, [with_dice(roll, result)])
        }
        Event::Soak { ref roll, .. } => rolled(Some(t!(sum_of_soak)), roll, roll.succeeds().then(|| t!(shinobi_soak))),
        Event::Wounded { .. } => wounded(table, event)?,
        Event::Surged { by, ref roll } => {
            let result = with_dice(roll, t!(shinobi_surge_roll, success = roll.succeeds()));
            Passage {
                kind: PassageKind::Action,
                caption: t!(shinobi_surged, name = who(by)).into(),
                ..rolled(None, roll, [result])
            }
        }
        Event::Stunt { by, ref roll } => tried(t!(shinobi_stunt, name = who(by)), roll, None),
        Event::Down(place) => Passage::milestone(t!(shinobi_down, name = who(place))),
        Event::Charged { by, ref draw } => action(t!(shinobi_charged, name = who(by), total = draw.iter().sum::<u8>())),
        Event::Passed(place) => action(t!(shinobi_passed, name = who(place))),
        Event::Withdrew(place) => Passage::milestone(t!(shinobi_withdrew, name = who(place))),
        Event::Bravo { by, whom } => action(t!(shinobi_bravo, by = people::seat_name(table, by), name = who(whom))),
        Event::Corrected { whom, what, value } => {
            Passage::bookkeeping(t!(corrected_value, name = who(whom), what = value_name(what), value = value))
        }
        Event::Won { side } => Passage::new(table.cards().victory(), t!(shinobi_won, side = sides::of(table, side))),
        Event::Ruled(ruling) => ruled(table, ruling),
        Event::Mission(_) => return None,
        Event::Drew { by, amount } => action(t!(tactics_drew, name = who(by), amount = amount)),
        Event::Seized { by, amount, .. } => Passage::milestone(t!(tactics_seized, name = who(by), amount = amount)),
        Event::Guarded { by, whom, technique: slot, cost } => {
            action(t!(tactics_guarded, name = who(by), whom = who(whom), with = technique(by, slot), cost = cost))
        }
        Event::Mended { by, whom, technique: slot, cost, healed } => Passage {
            changes: vec![t!(ruled_heal, name = who(whom), count = healed).into()],
            ..action(t!(
                tactics_mended,
                own = by == whom,
                name = who(by),
                whom = who(whom),
                with = technique(by, slot),
                cost = cost
            ))
        },
        Event::Swept(place) => action(t!(tactics_swept, name = who(place))),
        Event::Bound { whom, penalty } => Passage::sequel(t!(tactics_bound, name = who(whom), by = penalty)),
        Event::Drained { by, whom, amount } => {
            Passage::sequel(t!(tactics_drained, name = who(by), whom = who(whom), amount = amount))
        }
        Event::AimedStunt { by, aim, ref roll, effect } => aimed_stunt(table, by, aim, roll, effect),
        Event::Reinforced(place) => Passage::milestone(t!(tactics_reinforced, name = name(table, place))),
        Event::Morale { by, ref roll } => {
            let result = t!(tactics_morale, name = who(by), success = roll.succeeds());
            Passage { kind: PassageKind::Action, ..rolled(Some(t!(sum_of_morale)), roll, [result]) }
        }
        Event::GoalMet => Passage::milestone(t!(goal_met)),
    })
}
