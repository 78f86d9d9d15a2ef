//! A battle's events in words.

use super::sums::{outcome, sum};
use super::terms::{means, name, number, signed, wound};
use crate::engine::journal::{Entry, StoryEvent, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::story::{self, Cue, Passage, PassageKind, Speech, Told};
use crate::games::shinobido::play::{FreeAction, PlayEvent};
use crate::games::shinobido::rules::{Action, Attack, Battle, Event, Means, Roll, TechniqueKind, Value};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::document::Block;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

pub fn passage(table: &Table<Battle>, told: &Told<Battle>) -> Option<Passage> {
    let follows_an_attack =
        matches!(told.previous, Some(StoryItem { what: StoryEvent::Rules(Event::Attacked { .. }), .. }));
    match told.item.what {
        StoryEvent::Rules(Event::Reaches { .. }) if follows_an_attack => None,
        StoryEvent::Rules(ref event) => {
            Some(Passage { speeches: speeches(table, event, told), ..by_the_rules(table, event) })
        }
        StoryEvent::Play(PlayEvent::Modifier { whom, modifier }) => {
            Some(Passage::bookkeeping(t!(shinobi_modified, name = name(table, whom), by = signed(modifier))))
        }
        StoryEvent::Table(_) => None,
    }
}

/// A Bravo for whoever described this move, when there is anyone to give it.
pub fn post_buttons(table: &Table<Battle>, entry: &Entry<Battle>) -> Vec<Button> {
    let has_audience = table.seating.began_in_lobby() && table.seating.people().len() > 1 && !table.is_over();
    let is_a_persons = entry.body.is_move || entry.body.is_planned;
    match entry.first_action() {
        Some((Seat::Character(place), Action::Attack(_) | Action::Ward(_) | Action::Stunt { .. } | Action::Surge))
            if has_audience && is_a_persons =>
        {
            vec![GameButtons(table.prompt_ref()).free_action(t!(button_bravo), &FreeAction::Bravo(*place))]
        }
        _ => Vec::new(),
    }
}

fn speeches(table: &Table<Battle>, event: &Event, told: &Told<Battle>) -> Vec<Speech> {
    let (actor, target, with) = match *event {
        Event::Attacked { by, attack, .. } => (by, attack.target, attack.means),
        Event::Warded { by, against, technique, .. } => (by, against, Means::Technique(technique)),
        Event::Charged { by, .. }
        | Event::Stunt { by, .. }
        | Event::Surged { by, .. }
        | Event::Joined { by, .. }
        | Event::Withdrew(by) => (by, by, Means::BareHands),
        _ => return Vec::new(),
    };
    let names = [
        ("actor", table.name(Seat::Character(actor))),
        ("target", table.name(Seat::Character(target))),
        ("technique", &means(table, actor, with)),
    ];
    let used = if let Means::Technique(slot) = with { table.cast[actor].sheet.techniques.get(slot) } else { None };
    let on_the_sheet = used.map_or("", |technique| &technique.description);
    told.speeches(&Cue { speaker: story::speaker(table, Seat::Character(actor)), names: &names, on_the_sheet })
}

fn attacked(table: &Table<Battle>, by: usize, attack: Attack, cost: u8) -> Line {
    // In format 1 a latecomer could take the place of an undone one, whose attacks then name another sheet's slots.
    let sheet = &table.cast[by].sheet;
    let is_ambush = |slot: usize| sheet.techniques.get(slot).is_some_and(|each| each.art.kind == TechniqueKind::Ambush);
    let specialty = attack.specialty.and_then(|slot| sheet.specialties.get(slot));
    let line = t!(
        shinobi_attacked,
        name = name(table, by),
        target = name(table, attack.target),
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

fn by_the_rules(table: &Table<Battle>, event: &Event) -> Passage {
    let who = |place: usize| name(table, place);
    let action = Passage::action;
    match *event {
        // A round is too short to deserve a heading in the thread.
        Event::Round(round) => Passage::new(PassageKind::Chapter, Block::SmallPrint(t!(shinobi_round, round = round))),
        Event::Initiative(ref rolls) => {
            let each =
                |(place, roll): &(usize, Roll)| t!(with_detail, what = who(*place), detail = number(roll.total()));
            action(t!(shinobi_initiative, order = Line::join(", ", rolls.iter().map(each))))
        }
        Event::SideUp { side } => {
            Passage::bookkeeping(Block::SmallPrint(t!(shinobi_side_up, side = table.cast[side].side_name())))
        }
        Event::Reaches { by, target } => action(t!(shinobi_reaches, name = who(by), target = who(target))),
        Event::Forestalled { by, target } => action(t!(shinobi_forestalled, name = who(by), target = who(target))),
        Event::Joined { by, pile } => Passage::milestone(t!(shinobi_joined, name = who(by), pile = pile + 1)),
        Event::Attacked { by, attack, cost } => action(attacked(table, by, attack, cost)),
        Event::Alert { by, ref roll } => {
            action(t!(shinobi_alert, name = who(by), sum = sum(roll), success = roll.succeeds()))
        }
        Event::Warded { by, technique, cost, .. } => action(t!(
            shinobi_warded,
            name = who(by),
            with = means(table, by, Means::Technique(technique)),
            cost = cost
        )),
        Event::AttackRoll(ref roll) => action(t!(shinobi_attack_roll, sum = sum(roll), success = roll.succeeds())),
        Event::Soak { ref roll, .. } => action(t!(shinobi_soak, sum = sum(roll), success = roll.succeeds())),
        Event::Wounded { whom, wound: dealt, count, from_attack, from_soak } => {
            let extras = join!(
                ", ";
                (from_attack > 0).then(|| t!(shinobi_from_attack, extra = from_attack)),
                (from_soak > 0).then(|| t!(shinobi_from_soak, extra = from_soak)),
            );
            action(t!(shinobi_wounded, name = who(whom), count = count, wound = wound(dealt), extras = extras))
        }
        Event::Surged { by, ref roll } => {
            let after = t!(shinobi_surge_roll, sum = sum(roll), success = roll.succeeds());
            Passage { after, ..action(t!(shinobi_surged, name = who(by))) }
        }
        Event::Stunt { by, ref roll } => Passage { after: outcome(roll), ..action(t!(shinobi_stunt, name = who(by))) },
        Event::Down(place) => Passage::milestone(t!(shinobi_down, name = who(place))),
        Event::Charged { by, ref draw } => action(t!(shinobi_charged, name = who(by), total = draw.iter().sum::<u8>())),
        Event::Passed(place) => action(t!(shinobi_passed, name = who(place))),
        Event::Withdrew(place) => Passage::milestone(t!(shinobi_withdrew, name = who(place))),
        Event::Bravo { by, whom } => action(t!(shinobi_bravo, by = story::seat_name(table, by), name = who(whom))),
        Event::Corrected { whom, what, value } => {
            Passage::bookkeeping(t!(corrected_value, name = who(whom), what = value_name(what), value = value))
        }
        Event::Won { side } => {
            Passage::new(PassageKind::Epilogue, t!(shinobi_won, side = table.cast[side].side_name()))
        }
    }
}
