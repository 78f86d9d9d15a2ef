//! The journal as a story: passages that both the thread and the chronicle are made of.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::moments;
use super::notes::noted;
use crate::core::refusal::plain;
use crate::engine::journal::notes::Note;
use crate::engine::journal::prose::{Part, Prose};
use crate::engine::journal::{Entry, StoryEvent};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::ui::document::Block;
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::common::people::{seat_name, short_name, speaker};
use crate::view::game::Showable;
use crate::view::game::passage::{Passage, PassageKind, Speech};
use crate::view::game::told::{Cue, Told};

/// An entry that cannot be put into words must not hold up all that come after it.
pub fn passages<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    if !entry.may_be_told(table) {
        return Vec::new();
    }
    let told = catch_unwind(AssertUnwindSafe(|| tell(table, entry)));
    told.unwrap_or_else(|_| vec![placeholder(&entry.prose)])
}

/// Whatever its author typed is kept.
fn placeholder(prose: &Prose) -> Passage {
    Passage {
        speeches: prose.texts().map(|text| Speech::Filler(narration(text))).collect(),
        ..Passage::action(t!(note_unreadable))
    }
}

fn tell<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    let earlier = G::as_it_was_told(table, entry.seq);
    let table = earlier.as_ref().unwrap_or(table);
    let mut passages = Vec::new();
    let mut previous = None;
    let mut signposts = BTreeMap::new();
    for item in &entry.body.story {
        let told = Told { item, previous, entry, table };
        // Without its words, such a passage would say nothing.
        let spoken = |speaker, about: Option<CharacterId>, passage| {
            let speeches = told.speeches(&Cue::of(speaker));
            (!speeches.is_empty()).then_some(Passage { speeches, about: Vec::from_iter(about), ..passage })
        };
        let talk = || Passage::new(PassageKind::Talk, Line::default());
        let passage = match &item.what {
            StoryEvent::Table(Note::Said(seat)) => spoken(speaker(table, *seat), seat.place(), talk()),
            StoryEvent::Table(Note::SaidAs(sheet)) => {
                entry.prose.get(Part::Name).and_then(|name| spoken(Speaker::new(name, *sheet), None, talk()))
            }
            StoryEvent::Table(Note::Told { seat, moment }) => {
                let name = short_name(table.name(*seat), table.cast.iter().map(G::name));
                let name = if seat.place().is_some() { name.into() } else { seat_name(table, *seat) };
                spoken(speaker(table, *seat), seat.place(), moments::passage(*moment, name))
            }
            StoryEvent::Table(Note::Whispered { from, to }) => {
                let aside = Passage::new(PassageKind::Talk, t!(whisper_caption, name = seat_name(table, *to)));
                spoken(speaker(table, *from), from.place(), aside)
            }
            StoryEvent::Table(Note::Pictured(picture)) => {
                let picture = Some(Speaker::new(plain!(picture_of_the_scene), Some(*picture)));
                Some(Passage {
                    picture,
                    ..Passage::new(PassageKind::Scene, Block::SmallPrint(t!(picture_of_the_scene)))
                })
            }
            StoryEvent::Table(Note::Unreadable) => Some(placeholder(&entry.prose)),
            StoryEvent::Table(note) => Some(Passage::bookkeeping(noted(table, entry, note))),
            StoryEvent::Rules(_) | StoryEvent::Play(_) => G::passage(table, &told),
        };
        match passage {
            Some(Passage { kind: PassageKind::Signpost, caption, .. }) => {
                signposts.insert(item.strand, caption);
            }
            Some(passage) => {
                let signpost = signposts.get(&item.strand).cloned().unwrap_or_default();
                passages.push(Passage { strand: item.strand, signpost, ..passage });
            }
            None => {}
        }
        previous = Some(item);
    }
    passages
}

pub fn in_the_thread<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    // What a thread is owed must not change when its game ends.
    if entry.body.is_secret {
        return Vec::new();
    }
    // A typed message is in the thread already.
    let without_words = entry.body.is_typed_in_thread.then(|| Entry { prose: Prose::default(), ..entry.clone() });
    passages(table, without_words.as_ref().unwrap_or(entry))
}
