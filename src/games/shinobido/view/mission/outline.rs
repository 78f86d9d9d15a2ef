//! A written mission's plot, for the person who runs it.

use std::collections::VecDeque;

use super::terms::{outcome, title};
use crate::engine::table::Table;
use crate::games::shinobido::content::campaigns::OPENING;
use crate::games::shinobido::content::missions::{Beat, Scene};
use crate::games::shinobido::rules::Shinobido;
use crate::ui::card::Card;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

fn in_outline(table: &Table<Shinobido>, scene: &Scene) -> Document {
    let what = match &scene.beat {
        Beat::Check(test) if test.stakes.is_empty() => None,
        Beat::Check(test) => Some(t!(mission_stakes, stakes = table.with_names(&test.stakes))),
        Beat::Battle(fight) => Some(t!(outline_battle, name = table.with_names(&fight.leader.name))),
        Beat::Rest(_) => Some(t!(outline_rest)),
        Beat::Onward(_) => None,
        Beat::Ending(how) => Some(t!(outline_ending, outcome = outcome(*how))),
    };
    let next = scene.ways_on().into_iter().filter_map(|id| Some(table.with_names(&table.scene_called(id)?.title)));
    let is_now = table.scene().is_some_and(|now| std::ptr::eq(now, scene));
    document![
        join!(" · "; Line::from(table.with_names(&scene.title)).bold(), is_now.then(|| t!(turn_now))),
        Block::Speech(table.in_this_tone(&scene.text).into()),
        Block::SmallPrint(
            join!(" "; what, Line::join("; ", next).unless_empty(|next| t!(outline_next, scenes = next)))
        ),
    ]
}

/// The nearest scenes first, with any detour that a campaign would make as it stands.
pub fn card(table: &Table<Shinobido>) -> Card {
    let opens = table.written().into_iter().flat_map(|written| &written.opens).map(String::as_str);
    let mut to_tell: VecDeque<&str> = table.detour_before(OPENING).into_iter().chain(opens).collect();
    let (mut told, mut parts) = (Vec::new(), vec![Document::from(t!(outline_title, title = title(table)))]);
    while let Some(id) = to_tell.pop_front() {
        if let Some(scene) = table.scene_called(id).filter(|_| !told.contains(&id)) {
            told.push(id);
            parts.push(in_outline(table, scene));
            to_tell.extend(table.detour_before(id).into_iter().chain(scene.ways_on()));
        }
    }
    Card::paged(Document::paragraphs(parts))
}
