//! A battle's events in words, with every sum written out.

use super::{attribute, means, name, signed};
use crate::core::words::t;
use crate::engine::journal::{StoryEvent, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::story::{Passage, PassageKind, seat_name};
use crate::engine::view::{join, variant};
use crate::games::shinobido::play::PlayEvent;
use crate::games::shinobido::play::check::Checked;
use crate::games::shinobido::rules::{Battle, Event, Means, Roll, TechniqueKind, Term};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::markdown::{escape, narration, quote};

fn number(number: i8) -> String {
    signed(number).replace('+', "")
}

/// The dice, then "green 5 − red 2 + Agility 3 = 6".
fn sum(roll: &Roll) -> String {
    let term = |(term, value): &(Term, i8)| {
        let label =
            if let Term::Attribute(each) = term { attribute(*each) } else { t!(format!("term-{}", variant(term))) };
        format!(" {} {label} {}", if *value < 0 || *term == Term::Defense { '−' } else { '+' }, value.abs())
    };
    let dice = format!("{}{}", Glyph::Die(Face::Green, roll.green), Glyph::Die(Face::Red, roll.red));
    let terms: String = roll.terms.iter().map(term).collect();
    t!("shinobi-sum", dice = dice, green = roll.green, red = roll.red, terms = terms, total = number(roll.total()))
}

fn outcome(roll: &Roll) -> String {
    t!("shinobi-outcome", sum = sum(roll), success = roll.succeeds(), steps = roll.dramatic_steps())
}

/// A check outside a battle.
pub fn check(&Checked { name, specialty, ref roll }: &Checked, description: &str) -> String {
    let title = join([t!("shinobi-check", name = escape(name)), specialty.map(escape).unwrap_or_default()], " · ");
    join([title, quote(&narration(description)), outcome(roll)], "\n")
}

pub(super) fn passage(table: &Table<Battle>, item: &StoryItem<Battle>, prose: &[String]) -> Option<Passage> {
    let event = match &item.what {
        StoryEvent::Rules(event) => event,
        StoryEvent::Play(PlayEvent::Modifier { whom, modifier }) => {
            return Some(Passage::new(
                PassageKind::Table,
                t!("shinobi-modified", name = name(table, *whom), by = signed(*modifier)),
            ));
        }
        StoryEvent::Table(_) => return None,
    };
    let (actor, target, with) = match *event {
        Event::Attacked { by, attack, .. } => (by, attack.target, attack.means),
        Event::Warded { by, against, technique, .. } => (by, against, Means::Technique(technique)),
        Event::Charged { by, .. }
        | Event::Stunt { by, .. }
        | Event::Surged { by, .. }
        | Event::Joined { by, .. }
        | Event::Withdrew(by) => (by, by, Means::BareHands),
        _ => return Some(happened(table, event)),
    };
    let ([actor_name, target], with) =
        ([actor, target].map(|place| table.name(Seat::Character(place))), means(table, actor, with));
    Some(happened(table, event).quoting(
        &item.words,
        prose,
        &[("actor", actor_name), ("target", target), ("technique", &with)],
    ))
}

fn happened(table: &Table<Battle>, event: &Event) -> Passage {
    let who = |place: usize| name(table, place);
    let text = match *event {
        Event::Round(round) => return Passage::new(PassageKind::Round, t!("shinobi-round", round = round)),
        Event::Initiative(ref rolls) => {
            let each = |(place, roll): &(usize, Roll)| format!("{} ({})", who(*place), number(roll.total()));
            t!("shinobi-initiative", order = join(rolls.iter().map(each), ", "))
        }
        Event::Joined { by, pile } => t!("shinobi-joined", name = who(by), pile = pile + 1),
        Event::Attacked { by, attack, cost } => {
            let sheet = &table.cast[by].sheet;
            let ambush = matches!(attack.means, Means::Technique(slot) if sheet.techniques[slot].art.kind == TechniqueKind::Ambush);
            let specialty = attack.specialty.map(|slot| t!("shinobi-using", name = escape(&sheet.specialties[slot])));
            let (with, bare) = (escape(&means(table, by, attack.means)), attack.means == Means::BareHands);
            let line = t!(
                "shinobi-attacked",
                name = who(by),
                target = who(attack.target),
                ambush = ambush,
                bare = bare,
                with = with,
                cost = cost
            );
            join([line, specialty.unwrap_or_default()], " ")
        }
        Event::Alert { by, ref roll } => {
            t!("shinobi-alert", name = who(by), sum = sum(roll), success = roll.succeeds())
        }
        Event::Warded { by, technique, cost, .. } => {
            t!(
                "shinobi-warded",
                name = who(by),
                with = escape(&means(table, by, Means::Technique(technique))),
                cost = cost
            )
        }
        Event::AttackRoll(ref roll) => t!("shinobi-attack-roll", sum = sum(roll), success = roll.succeeds()),
        Event::Soak { ref roll, .. } => t!("shinobi-soak", sum = sum(roll), success = roll.succeeds()),
        Event::Wounded { whom, wound, count, from_attack, from_soak } => {
            let extras = [("shinobi-from-attack", from_attack), ("shinobi-from-soak", from_soak)];
            let extras = join(
                extras.into_iter().filter(|(_, extra)| *extra > 0).map(|(key, extra)| t!(key, extra = extra)),
                ", ",
            );
            t!("shinobi-wounded", name = who(whom), count = count, wound = variant(wound), extras = extras)
        }
        Event::Surged { by, ref roll } => {
            let after = t!("shinobi-surge-roll", sum = sum(roll), success = roll.succeeds());
            return Passage { after, ..Passage::new(PassageKind::Line, t!("shinobi-surged", name = who(by))) };
        }
        Event::Stunt { by, ref roll } => {
            return Passage {
                after: outcome(roll),
                ..Passage::new(PassageKind::Line, t!("shinobi-stunt", name = who(by)))
            };
        }
        Event::Down(place) => t!("shinobi-down", name = who(place)),
        Event::Charged { by, ref draw } => t!("shinobi-charged", name = who(by), total = draw.iter().sum::<u8>()),
        Event::Passed(place) => t!("shinobi-passed", name = who(place)),
        Event::Withdrew(place) => t!("shinobi-withdrew", name = who(place)),
        Event::Bravo { by, whom } => t!("shinobi-bravo", by = seat_name(table, by), name = who(whom)),
        Event::Corrected { whom, what, value } => {
            let what = t!(format!("shinobi-value-{}", variant(what)));
            return Passage::new(
                PassageKind::Table,
                t!("corrected-value", name = who(whom), what = what, value = value),
            );
        }
        Event::Won { side } => {
            return Passage::new(PassageKind::Epilogue, t!("shinobi-won", side = escape(table.cast[side].side_name())));
        }
    };
    Passage::new(PassageKind::Line, text)
}
