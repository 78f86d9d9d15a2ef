//! The events of an exchange, each as its part of one beat.

use super::saga;
use super::terms::{bonus, short_name, technique, track};
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, Combatant, Event, Pool, Quirk};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::numbers::faces;
use crate::view::game::beat::{Change, Throw};
use crate::view::game::passage::{Passage, PassageKind, Speech};

/// A side's words for the exchange, or for one die of it.
pub(super) fn throw(table: &Table<Climb>, by: Combatant, die: Option<Glyph>, speeches: Vec<Speech>) -> Passage {
    let throw = Throw { who: short_name(table, by).into(), dice: Vec::from_iter(die), is_told: !speeches.is_empty() };
    Passage { kind: PassageKind::Sequel, throws: vec![throw], speeches, ..Passage::default() }
}

/// None for an event that is no part of an exchange.
pub(super) fn passage(table: &Table<Climb>, event: &Event, mut speeches: Vec<Speech>) -> Option<Passage> {
    let who = |who| short_name(table, who);
    if let Event::Put { by, face, hit, parried, .. } = *event {
        let die = Glyph::Die(if hit { Face::Hit } else { Face::Miss }, face);
        let changes = Vec::from_iter(parried.then(|| t!(saga_parried, name = who(by)).into()));
        return Some(Passage { changes, ..throw(table, by, Some(die), speeches) });
    }
    // A beat has room for one answer of the bot's, which goes with a die.
    speeches.retain(Speech::is_a_persons);
    let unless_narrated = |phrase: Line, plainly: fn(Line) -> Passage| {
        if speeches.is_empty() { plainly(phrase) } else { Passage { speeches, ..Passage::milestone(phrase) } }
    };
    Some(match *event {
        Event::Declared { by, technique: id } => {
            let points = bonus(table.cast[id.owner].techniques[id.slot].bonus.get());
            let phrase =
                t!(tower_declared, name = who(by), gu = by.uses_gu(), technique = technique(table, id), bonus = points);
            unless_narrated(phrase, |phrase| Passage::on_the_card([phrase]))
        }
        Event::Rolled { ref pools, .. } => {
            let rolled = |(by, pool): &(Combatant, Pool)| {
                t!(tower_rolled, name = who(*by), faces = faces(pool.dice().map(|die| die.face)), chi = pool.hits_on())
            };
            Passage::on_the_card(pools.iter().map(rolled))
        }
        Event::Marked { by, track: marked } => {
            Passage::sequel(Change::Lost { who: who(by).into(), what: track(marked) })
        }
        Event::Insight { by, track: restored, recovered, cancelled } => {
            let recovers = (recovered > 0).then(|| t!(tower_recovers, boxes = recovered, track = track(restored)));
            let cancels = cancelled.map(|_| t!(tower_cancels));
            unless_narrated(
                t!(tower_insight, name = who(by), effects = join!(", "; recovers, cancels)),
                Passage::sequel,
            )
        }
        Event::GiftsUsed { fighter, dice } => Passage::on_the_card([t!(
            friends_gifts_used,
            name = who(Combatant::Fighter(fighter)),
            more = dice > 0,
            dice = dice.unsigned_abs()
        )]),
        Event::Averted(by) => Passage::sequel(t!(tower_averted, name = who(by))),
        Event::QuirkActed { foe, quirk } => Passage::sequel(match quirk {
            Quirk::Hungry => t!(saga_fed, foe = who(foe)),
            Quirk::Clumsy => t!(saga_tripped, foe = who(foe)),
            Quirk::Mirroring => return Some(Passage::on_the_card([t!(saga_mirrored, foe = who(foe))])),
            _ => Line::labelled(who(foe), saga::quirk_line(quirk)),
        }),
        _ => return None,
    })
}
