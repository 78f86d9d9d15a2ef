//! The journal as a story: passages that both the thread and the chronicle are made of.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::parts::{Introduction, Term};
use super::{moments, tones};
use crate::engine::flavour::filled;
use crate::engine::game::Game;
use crate::engine::journal::{Entry, Note, StoryEvent, StoryItem, Strand, Words};
use crate::engine::moments::Offered;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::Face;
use crate::ui::line::{Line, Token};
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::{self, blocks, t};

/// An item of the story, with what is needed to put it into words.
pub struct Told<'a, G: Game> {
    pub item: &'a StoryItem<G>,
    /// The item before it in the same entry, so that two can share a sentence.
    pub previous: Option<&'a StoryItem<G>>,
    entry: &'a Entry<G>,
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

#[derive(Clone, Debug)]
pub enum Speech {
    /// The bot's.
    Filler(Line),
    Own(Speaker, Line),
}

impl Speech {
    fn block(self) -> Block {
        match self {
            Self::Filler(line) => Block::Speech(line),
            Self::Own(speaker, line) => Block::Words(speaker, line),
        }
    }

    pub fn line_mut(&mut self) -> &mut Line {
        let (Self::Filler(line) | Self::Own(_, line)) = self;
        line
    }
}

impl<G: Game> Told<'_, G> {
    /// There is none if its author has been erased.
    pub fn speech(&self, words: &Words, cue: &Cue) -> Option<Speech> {
        match words {
            Words::Stock(line) => Some(Speech::Filler(filled(line, cue.names))),
            Words::Typed(place) => Some(Speech::Own(cue.speaker.clone(), narration(self.entry.prose.get(*place)?))),
            Words::FromSheet => {
                narration(cue.on_the_sheet).unless_empty(|line| Some(Speech::Own(cue.speaker.clone(), line)))
            }
            Words::Unspoken => None,
        }
    }

    /// As plain text, for a name or a title.
    pub fn text<'w>(&'w self, words: &'w Words) -> Option<&'w str> {
        match words {
            Words::Stock(line) => Some(line),
            Words::Typed(place) => self.entry.prose.get(*place).map(String::as_str),
            Words::FromSheet | Words::Unspoken => None,
        }
    }

    pub fn speeches(&self, cue: &Cue) -> Vec<Speech> {
        self.item.words.iter().filter_map(|words| self.speech(words, cue)).collect()
    }
}

/// What the chronicle makes of a passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PassageKind {
    Chapter,
    Scene,
    Action,
    /// An action that a recap never folds away.
    Milestone,
    Flashback,
    Epilogue,
    /// Says which strand follows. It is shown only where the story turns from another.
    Signpost,
    /// Sums and the table's own business, which only the thread shows.
    Bookkeeping,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub kind: PassageKind,
    /// What happened, in the referee's words.
    pub caption: Document,
    pub speeches: Vec<Speech>,
    /// The die that the speeches tell of.
    pub die: Option<(Face, u8)>,
    /// What follows the speeches: the dice that they were written before.
    pub after: Line,
    /// It has taken the previous passage into its own sentence.
    pub absorbs_previous: bool,
    pub strand: Option<Strand>,
    /// What heads it, if it follows a passage of another strand.
    pub signpost: Document,
}

impl Passage {
    pub fn new(kind: PassageKind, caption: impl Into<Document>) -> Self {
        Self {
            kind,
            caption: caption.into(),
            speeches: Vec::new(),
            die: None,
            after: Line::default(),
            absorbs_previous: false,
            strand: None,
            signpost: Document::default(),
        }
    }

    pub fn action(caption: Line) -> Self {
        Self::new(PassageKind::Action, caption)
    }

    pub fn bookkeeping(caption: impl Into<Document>) -> Self {
        Self::new(PassageKind::Bookkeeping, caption)
    }

    pub fn milestone(caption: Line) -> Self {
        Self::new(PassageKind::Milestone, caption)
    }

    pub(super) fn has_a_persons_words(&self) -> bool {
        self.speeches.iter().any(|speech| matches!(speech, Speech::Own(..)))
    }

    pub(super) fn in_the_thread(self) -> Document {
        let speeches: Document = self.speeches.into_iter().map(Speech::block).collect();
        document![self.caption, speeches, self.after]
    }
}

/// Sets passages one below another, with a signpost wherever the story turns to another strand.
#[derive(Default)]
pub(super) struct Signposting {
    last: Option<Strand>,
}

impl Signposting {
    pub fn write(&mut self, mut passage: Passage) -> Document {
        let turns = std::mem::replace(&mut self.last, passage.strand) != passage.strand;
        let signpost = std::mem::take(&mut passage.signpost);
        document![(turns && passage.kind != PassageKind::Chapter).then_some(signpost), passage.in_the_thread()]
    }
}

/// An entry that cannot be put into words must not hold up all that come after it.
pub(super) fn passages<G: Game>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    if !entry.may_be_told(table) {
        return Vec::new();
    }
    let told = catch_unwind(AssertUnwindSafe(|| tell(table, entry)));
    told.unwrap_or_else(|_| vec![placeholder(&entry.prose)])
}

/// Whatever its author typed is kept.
fn placeholder(prose: &[String]) -> Passage {
    Passage {
        speeches: prose.iter().map(|text| Speech::Filler(narration(text))).collect(),
        ..Passage::action(t!(note_unreadable))
    }
}

fn tell<G: Game>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut previous = None;
    let mut signposts = BTreeMap::new();
    for item in &entry.body.story {
        let told = Told { item, previous, entry };
        // Without its words, such a passage would say nothing.
        let spoken = |speaker, passage| {
            let speeches = told.speeches(&Cue::of(speaker));
            (!speeches.is_empty()).then_some(Passage { speeches, ..passage })
        };
        let passage = match &item.what {
            StoryEvent::Table(Note::Said(seat)) => spoken(speaker(table, *seat), Passage::action(Line::default())),
            StoryEvent::Table(Note::SaidAs(sheet)) => {
                entry.prose.get(1).and_then(|name| spoken(Speaker::new(name, *sheet), Passage::action(Line::default())))
            }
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

pub(super) fn in_the_thread<G: Game>(table: &Table<G>, entry: &Entry<G>, signposting: &mut Signposting) -> Document {
    // What a thread is owed must not change when its game ends.
    if entry.body.is_secret {
        return Document::default();
    }
    // A typed message is in the thread already.
    let without_words = entry.body.is_typed_in_thread.then(|| Entry { prose: Vec::new(), ..entry.clone() });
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

/// The start of the thread, with each player's character face to face.
fn began<G: Game>(table: &Table<G>) -> Document {
    let Introduction { opening, cast, .. } = G::introduction(table);
    let players = cast.into_iter().filter(|member| member.opens_the_story);
    let players: Document = players.map(|member| Block::Words(member.speaker, member.about)).collect();
    document![opening, blocks!(note_sealed, commitment = &table.fairness.commitment), players]
}

fn noted<G: Game>(table: &Table<G>, entry: &Entry<G>, note: &Note) -> Document {
    let name = |seat: &Seat| seat_name(table, *seat);
    let by = wording::person(entry.author);
    let subject = || wording::person(entry.subject);
    match note {
        Note::Began => began(table),
        Note::Said(_) | Note::SaidAs(_) | Note::Told(_) | Note::Unreadable => Document::default(),
        Note::Reworded { .. } => blocks!(note_reworded, by = by),
        Note::RemovedFromLobby => blocks!(note_removed_from_lobby, by = by),
        Note::Ended => blocks!(note_ended, by = by),
        Note::Planned(seat) => blocks!(note_planned, name = name(seat)),
        Note::OrderActed(seat) => blocks!(note_order_acted, name = name(seat)),
        Note::Autopilot { seat, on } => blocks!(note_autopilot, by = by, name = name(seat), on = *on),
        Note::Away(Some(until)) => blocks!(note_away, person = subject(), until = Token::Date(*until)),
        Note::Away(None) => blocks!(note_back, person = subject()),
        Note::TimedOut(seat) => blocks!(note_timed_out, name = name(seat)),
        Note::Paused(paused) => blocks!(note_paused, by = by, paused = *paused),
        Note::Tone(tone) => blocks!(note_tone, by = by, tone = tones::name(*tone)),
        Note::Stalled => blocks!(note_stalled),
        Note::Undone { verb, rolled, alone, .. } => {
            blocks!(note_undone, by = subject(), verb = verb, rolled = *rolled, alone = *alone)
        }
        Note::UndoRefused => blocks!(note_undo_refused, by = by),
        Note::UndoLapsed => blocks!(note_undo_lapsed),
        Note::Nudged => blocks!(note_nudged, by = by),
        Note::MovedFor(seat) => blocks!(note_moved_for, by = by, name = name(seat)),
        Note::Handed { seat: Seat::Gm, to_bot } => blocks!(note_new_gm, bot = *to_bot, person = subject()),
        Note::Handed { seat, to_bot: true } => blocks!(note_handed_to_bot, by = by, name = name(seat)),
        Note::Handed { seat, to_bot: false } => blocks!(note_handed, by = by, name = name(seat), person = subject()),
        Note::Removed(seat) => blocks!(note_removed, by = by, name = name(seat)),
        Note::Appointed => blocks!(note_appointed, by = by, person = subject()),
        Note::Corrected => blocks!(note_corrected, by = by),
        Note::Erased => blocks!(note_erased),
        Note::Resumed => blocks!(note_resumed, by = by),
    }
}
