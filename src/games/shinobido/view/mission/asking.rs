//! The panel on which the GM puts a check together.

use super::terms::{difficulty, test};
use crate::core::text;
use crate::engine::table::Table;
use crate::games::shinobido::content::{Difficulty, Foe};
use crate::games::shinobido::play::mission::asking::{Proposal, STAKES, bit};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::mission::{Approach, Attempt, Member};
use crate::games::shinobido::rules::{Attribute, Mission, Shinobido};
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::{attribute, name};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::paged;
use crate::view::common::numbers::percent;

fn approach(table: &Table<Shinobido>, proposal: Proposal) -> Approach {
    let Proposal { attribute, difficulty, .. } = proposal;
    let opposed = proposal
        .against
        .and_then(|id| table.content.foe(id).ok())
        .map(|foe| (attribute, foe.sheet.attributes[attribute]));
    Approach { attribute, difficulty, risk: None, opposed }
}

fn chances(table: &Table<Shinobido>, proposal: Proposal, standing: &[Member]) -> Document {
    let attempt = Attempt::plain(0, 0);
    let line = |member: &Member| {
        let chance = percent(approach(table, proposal).chance(member, attempt));
        Block::Item(t!(with_detail, what = name(table, member.place), detail = chance))
    };
    standing
        .iter()
        .filter(|member| proposal.who == 0 || proposal.who & bit(table, member.place) != 0)
        .map(line)
        .collect()
}

pub fn panel(table: &Table<Shinobido>, now: Proposal) -> Card {
    let make = GameButtons::of_game(table.id());
    let look = |label: Line, changed: Proposal| make.panel(label, &Panel::Check(changed));
    let option = |label: Line, changed: Proposal| look(label, changed).highlighted_if(changed == now);
    let standing: Vec<Member> = table.mission().into_iter().flat_map(Mission::squad).filter(Member::is_fit).collect();

    let attributes = Attribute::all().map(|each| option(attribute(each), Proposal { attribute: each, ..now }));
    let difficulties = Difficulty::all().map(Difficulty::modifier);
    let difficulties = difficulties.map(|each| option(difficulty(each), Proposal { difficulty: each, ..now }));
    let toggle = |member: &Member| {
        let label = t!(
            asking_toggle,
            name = name(table, member.place),
            all = now.who == 0,
            asked = now.who & bit(table, member.place) != 0
        );
        look(label, Proposal { who: now.who ^ bit(table, member.place), ..now })
    };
    // Leaving out the only one who is asked comes to the same, and a list cannot hold one value twice.
    let everyone = (!now.who.is_power_of_two()).then(|| option(t!(asking_everyone), Proposal { who: 0, ..now }));
    let against =
        |foe: &Foe| option(t!(asking_against, name = &foe.sheet.name), Proposal { against: Some(foe.known_by), ..now });
    let unopposed = option(t!(asking_unopposed), Proposal { against: None, ..now });
    let rolls = now.is_secret.then(|| Payload::of(&Panel::Secret));
    let buttons: Vec<Button> = vec![
        make.press(t!(button_ask_now, secret = now.is_secret), Press::Tool(Payload::of(&Tool::Ask(now)), rolls))
            .highlighted(),
        look(t!(button_secrecy, secret = now.is_secret), Proposal { is_secret: !now.is_secret, ..now }),
    ];
    let text = document![
        blocks!(asking_panel, test = test(approach(table, now))),
        chances(table, now, &standing),
        now.is_secret.then(|| blocks!(asking_secret)),
    ];
    Card::new(text).with([
        Row::list(t!(asking_attribute_list), attributes),
        Row::list(t!(asking_difficulty_list), difficulties),
        Row::list(t!(asking_who_list), everyone.into_iter().chain(standing.iter().map(toggle))),
        Row::list(
            t!(asking_against_list),
            [unopposed].into_iter().chain(paged(table.content.foes().map(against), now.page, |label, page| {
                look(label, Proposal { page, ..now })
            })),
        ),
        Row::Buttons(buttons),
    ])
}

pub fn form(proposal: Proposal) -> Form {
    let stakes = Field::line(STAKES, t!(field_stakes), text::DETAIL).hint(t!(hint_stakes));
    Form::new(t!(shinobi_form_check, attribute = attribute(proposal.attribute)), [stakes])
}
