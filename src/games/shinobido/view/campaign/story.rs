//! A campaign's own events in words.

use super::growing::change_name;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::campaign::state::{Previously, Quoted};
use crate::games::shinobido::play::moves::Change;
use crate::games::shinobido::rules::{Growth, Shinobido};
use crate::games::shinobido::view::mission::terms::outcome;
use crate::games::shinobido::view::terms::{name, short_name};
use crate::ui::document::{Block, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::lists::in_a_list;
use crate::view::common::people;
use crate::view::game::passage::{Passage, PassageKind};
use crate::view::game::told::{Cue, Told};

pub fn previously(table: &Table<Shinobido>) -> Option<Passage> {
    let Previously { title, outcome: how, last_scene, turncoats, dying, loose_ends } =
        table.campaign()?.previously.as_ref()?;
    let list = |all: &[Quoted]| in_a_list(all.iter().map(|each| each.text.as_str().into()).collect());
    let mission = title.as_ref().map_or_else(|| t!(previously_untitled), |title| title.text.as_str().into());
    let last_scene = last_scene.as_ref().filter(|scene| Some(*scene) != title.as_ref());
    let told = join!(
        " ";
        t!(previously_mission, title = mission, outcome = how.map_or_else(|| t!(mission_unfinished), outcome)),
        last_scene.map(|scene| t!(previously_scene, scene = &scene.text)),
        list(turncoats).unless_empty(|names| t!(previously_turncoats, names = names)),
        list(dying).unless_empty(|names| t!(previously_dying, names = names)),
    );
    let open = Line::join(" · ", loose_ends.iter().map(|each| &each.text))
        .unless_empty(|ends| t!(previously_loose_ends, ends = ends));
    Some(Passage::new(PassageKind::Milestone, document![t!(previously), told, open]))
}

fn spoken_by(
    table: &Table<Shinobido>,
    by: CharacterId,
    told: &Told<Shinobido>,
    words: usize,
    passage: Passage,
) -> Passage {
    let cue = Cue::of(people::speaker(table, Seat::Character(by)));
    let speeches = told.item.words.iter().take(words).filter_map(|words| told.speech(words, &cue)).collect();
    Passage { speeches, about: vec![by], ..passage }
}

pub fn changed(table: &Table<Shinobido>, by: CharacterId, change: Change, told: &Told<Shinobido>) -> Passage {
    let who = name(table, by);
    let passage = match change {
        Change::Grow(Growth::Advance(_)) => {
            Passage::milestone(t!(changed_advance, name = who, advance = change_name(change)))
        }
        Change::Grow(Growth::Scar(_)) => {
            let named = told.item.words.get(1).and_then(|words| told.text(words));
            Passage::milestone(t!(
                changed_scar,
                name = who,
                scar = named.map_or_else(|| change_name(change), Line::from)
            ))
        }
        Change::Recover => Passage::milestone(t!(changed_recover, name = who)),
        Change::NoScar => Passage::action(t!(changed_no_scar, name = who)),
        Change::PullThrough => Passage::new(PassageKind::Chapter, Block::Heading(t!(changed_pull_through, name = who))),
        Change::Retire => Passage::new(PassageKind::Chapter, Block::Heading(t!(changed_retire, name = who))),
        Change::Die => Passage::new(PassageKind::Chapter, Block::Heading(t!(changed_die, name = who))),
    };
    Passage { about: Vec::new(), ..spoken_by(table, by, told, 1, passage) }
}

pub fn of_a_bond(
    table: &Table<Shinobido>,
    by: CharacterId,
    with: CharacterId,
    is_new: bool,
    told: &Told<Shinobido>,
) -> Passage {
    let caption = t!(bond_told, new = is_new, name = short_name(table, by), other = short_name(table, with));
    spoken_by(table, by, told, 1, Passage::milestone(caption))
}
