//! A duel among friends: how it stands, its question, and an exchange in words.

use strum::VariantArray;

use super::gifts::holdings;
use super::terms::{fighter, short_name, technique};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::moves::Move;
use crate::games::tower::rules::{Blow, Climb, Combatant, Duel, EXCHANGES, Gambit};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::lists::in_a_list;
use crate::view::game::beat::Throw;
use crate::view::game::passage::{Passage, PassageKind};

pub(super) fn gambit_name(gambit: Gambit) -> Line {
    match gambit {
        Gambit::Strike => t!(gambit_strike),
        Gambit::Feint => t!(gambit_feint),
        Gambit::Guard => t!(gambit_guard),
    }
}

pub(super) fn gambit_buttons(make: GameButtons) -> impl Iterator<Item = Button> {
    Gambit::VARIANTS.iter().map(move |gambit| {
        let label = t!(friends_do_gambit, gambit = gambit_name(*gambit), beaten = gambit_name(gambit.beats()));
        make.play(label, &Move::Gambit(*gambit))
    })
}

/// It says who has chosen, and never what.
pub(super) fn standing(table: &Table<Climb>, climb: &Climb, duel: &Duel) -> Document {
    let is_for_the_throne = !climb.warlord_lives();
    let mut text =
        Document::from(t!(friends_duel_title, throne = is_for_the_throne, exchange = duel.exchange, of = EXCHANGES));
    for each in &duel.duellists {
        let holds = is_for_the_throne.then(|| holdings(climb, each.fighter));
        let is_ready = each.is_ready.then(|| t!(friends_has_chosen));
        text.push(
            join!(" · "; fighter(table, each.fighter).bold(), t!(friends_hits, hits = each.hits), holds, is_ready),
        );
    }
    text
}

/// What a duellist will roll, whichever gambit they choose.
pub(super) fn next_blow(table: &Table<Climb>, climb: &Climb, duel: &Duel, place: CharacterId) -> Line {
    let (id, dice, chi) = climb.next_blow(duel, place);
    t!(
        friends_next_blow,
        technique = technique(table, id),
        dice = dice,
        chi = chi,
        insight = climb.insight_in_a_duel(id)
    )
}

pub(super) fn heading(table: &Table<Climb>, duellists: &[CharacterId], exchange: u8, for_the_throne: bool) -> Passage {
    let names = in_a_list(duellists.iter().map(|place| short_name(table, Combatant::Fighter(*place)).into()).collect());
    let title = t!(friends_duelling, throne = for_the_throne, names = names, exchange = exchange, of = EXCHANGES);
    Passage { about: duellists.to_vec(), ..Passage::new(PassageKind::Chapter, Block::Heading(title)) }
}

pub(super) fn clash(table: &Table<Climb>, exchange: u8, blows: &[Blow]) -> Passage {
    let name = |blow: &Blow| short_name(table, Combatant::Fighter(blow.technique.owner));
    let told = |blow: &Blow| {
        let gambit = <&str>::from(blow.gambit);
        t!(
            friends_blow,
            name = name(blow),
            gambit = gambit,
            technique = technique(table, blow.technique),
            read = blow.read
        )
    };
    let thrown = |blow: &Blow| {
        let die = |face: &u8| Glyph::Die(if *face <= blow.hits_on { Face::Hit } else { Face::Miss }, *face);
        Throw { who: name(blow).into(), dice: blow.faces.iter().map(die).collect(), is_told: true }
    };
    let score = Line::join(", ", blows.iter().map(|blow| join!(" "; name(blow), blow.hits_so_far)));
    let caption = document![t!(friends_exchange, exchange = exchange), blows.iter().map(told).collect::<Document>()];
    Passage {
        throws: blows.iter().map(thrown).collect(),
        changes: vec![t!(friends_score, score = score, last = exchange == EXCHANGES).into()],
        ..Passage::new(PassageKind::Milestone, caption)
    }
}
