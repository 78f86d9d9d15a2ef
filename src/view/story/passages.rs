//! The journal as a story: passages that both the thread and the chronicle are made of.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::moments;
use super::notes::noted;
use crate::engine::flavour::lines::filled;
use crate::engine::journal::prose::{Part, Prose};
use crate::engine::journal::{Entry, Note, StoryEvent, StoryItem, Words};
use crate::engine::rules::Seat;
use crate::engine::story::moments::Offered;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::ui::document::Document;
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::game::parts::Term;
use crate::view::game::passage::{Passage, PassageKind, Signposting, Speech};

/// An item of the story, with what is needed to put it into words.
pub struct Told<'a, G: Game> {
    pub item: &'a StoryItem<G>,
    /// The item before it in the same entry, so that two can share a sentence.
    pub previous: Option<&'a StoryItem<G>>,
    entry: &'a Entry<G>,
    table: &'a Table<G>,
}

/// What an item's words need to be told.
pub struct Cue<'a> {
    /// Whose they are, if a person wrote them.
    pub speaker: Speaker,
    /// They fill the bot's lines.
    pub names: &'a [(&'a str, &'a str)],
    /// What their sheet has for this occasion.
    pub on_the_sheet: &'a str,
}

impl Cue<'_> {
    pub fn of(speaker: Speaker) -> Self {
        Self { speaker, names: &[], on_the_sheet: "" }
    }
}

impl<G: Game> Told<'_, G> {
    /// There is none if its author has been erased.
    pub fn speech(&self, words: &Words, cue: &Cue) -> Option<Speech> {
        match words {
            Words::Stock(line) => Some(Speech::Filler(filled(line, cue.names))),
            Words::Typed(part) => Some(Speech::Own(cue.speaker.clone(), narration(self.entry.prose.get(*part)?))),
            Words::FromSheet => {
                narration(cue.on_the_sheet).unless_empty(|line| Some(Speech::Own(cue.speaker.clone(), line)))
            }
            Words::NameOf(_) | Words::Unspoken => None,
        }
    }

    /// As plain text, for a name or a title.
    pub fn text<'w>(&'w self, words: &'w Words) -> Option<&'w str> {
        match words {
            Words::Stock(line) => Some(line),
            Words::Typed(part) => self.entry.prose.get(*part),
            Words::NameOf(place) => Some(self.table.name(Seat::Character(*place))),
            Words::FromSheet | Words::Unspoken => None,
        }
    }

    pub fn speeches(&self, cue: &Cue) -> Vec<Speech> {
        self.item.words.iter().filter_map(|words| self.speech(words, cue)).collect()
    }
}

/// An entry that cannot be put into words must not hold up all that come after it.
pub fn passages<G: Game>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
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

fn tell<G: Game>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut previous = None;
    let mut signposts = BTreeMap::new();
    for item in &entry.body.story {
        let told = Told { item, previous, entry, table };
        // Without its words, such a passage would say nothing.
        let spoken = |speaker, passage| {
            let speeches = told.speeches(&Cue::of(speaker));
            (!speeches.is_empty()).then_some(Passage { speeches, ..passage })
        };
        let passage = match &item.what {
            StoryEvent::Table(Note::Said(seat)) => spoken(speaker(table, *seat), Passage::action(Line::default())),
            StoryEvent::Table(Note::SaidAs(sheet)) => entry
                .prose
                .get(Part::Name)
                .and_then(|name| spoken(Speaker::new(name, *sheet), Passage::action(Line::default()))),
            StoryEvent::Table(Note::Told(Offered { seat, moment })) => {
                spoken(speaker(table, *seat), moments::passage(*moment, seat_name(table, *seat)))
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
                if passage.absorbs_previous {
                    passages.pop();
                }
                let signpost = signposts.get(&item.strand).cloned().unwrap_or_default();
                passages.push(Passage { strand: item.strand, signpost, ..passage });
            }
            None => {}
        }
        previous = Some(item);
    }
    passages
}

pub fn in_the_thread<G: Game>(table: &Table<G>, entry: &Entry<G>, signposting: &mut Signposting) -> Document {
    // What a thread is owed must not change when its game ends.
    if entry.body.is_secret {
        return Document::default();
    }
    // A typed message is in the thread already.
    let without_words = entry.body.is_typed_in_thread.then(|| Entry { prose: Prose::default(), ..entry.clone() });
    passages(table, without_words.as_ref().unwrap_or(entry))
        .into_iter()
        .map(|passage| signposting.write(passage))
        .collect()
}

pub fn seat_name<G: Game>(table: &Table<G>, seat: Seat) -> Line {
    match seat {
        Seat::Character(_) => table.name(seat).into(),
        Seat::Opposition => G::term(Term::FoesSeat).into(),
        Seat::Gm => t!(seat_gm),
        Seat::FoesOf(place) => t!(seat_foes_of, name = table.name(Seat::Character(place))),
    }
}

pub fn speaker<G: Game>(table: &Table<G>, seat: Seat) -> Speaker {
    let seat = table.seating.standing_for(seat);
    let name = seat_name(table, seat).plain(|_| String::new());
    Speaker::new(name, seat.place().and_then(|place| table.seating.sheet(place)))
}
