//! The journal: an entry per commit, from which the thread, the record, the chronicle and undo are all made.

pub mod notes;
pub mod prose;

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use self::notes::Note;
use self::prose::{Part, Prose};
use super::rules::{CharacterId, Seat};
use super::table::Table;
use super::table::game::{Game, Strand};
use crate::core::dice::Revealed;
use crate::core::ids::UserId;

#[derive(Clone, Debug)]
pub struct Entry<G: Game> {
    pub seq: u64,
    pub author: Option<UserId>,
    /// The person whom a note is about.
    pub subject: Option<UserId>,
    /// What the author typed. Empty once they are erased.
    pub prose: Prose,
    pub undone: bool,
    pub body: Body<G>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Body<G: Game> {
    /// The interaction that its dice were rolled for; 0 if there was none.
    pub interaction: u64,
    /// The author answered the prompt, and so may take this entry back.
    pub is_move: bool,
    /// The author's plan answered it, which they may take back too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_planned: bool,
    pub steps: Vec<PlayedStep<G>>,
    pub story: Vec<StoryItem<G>>,
    pub show: Show,
    /// Its prose is a copy of a message that its author typed in the thread.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_typed_in_thread: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Call>,
    /// The earlier entries whose calls are fully answered as of this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answered_calls: Vec<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_the_game: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_secret: bool,
}

/// Where several are awaited, any move removes the card, so a ping goes in a message of its own, which is removed
/// once it is answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// One for each person.
    pub seats: Vec<Seat>,
    pub is_a_reminder: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct PlayedStep<G: Game> {
    /// None for the start.
    pub action: Option<(Seat, G::Action)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<DrawnDice>,
    #[serde(default, skip_serializing_if = "Revealed::is_empty")]
    pub revealed: Revealed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DrawnDice {
    /// The number of the first die.
    pub counter: u64,
    pub faces: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct StoryItem<G: Game> {
    pub what: StoryEvent<G>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<Words>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strand: Option<Strand>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub enum StoryEvent<G: Game> {
    #[serde(rename = "event")]
    Rules(G::Event),
    #[serde(rename = "tale")]
    Play(G::PlayEvent),
    #[serde(rename = "note")]
    Table(Note),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Words {
    /// One of the bot's lines, with its placeholders unfilled.
    Stock(String),
    Typed(Part),
    /// What the character's sheet has for this occasion.
    FromSheet,
    /// The name of this character of the cast, which is never copied: its owner may erase it.
    NameOf(CharacterId),
    /// Nobody typed any, and the bot supplies none.
    Unspoken,
}

/// What an entry asks of the thread, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Show {
    Nothing,
    /// The card changes in place, unless that would wake an archived thread.
    Quiet,
    /// The card changes in place.
    Card,
    /// The story so far becomes a lasting post, and a new card follows.
    Post,
    /// As `Post`, and the new card pings whoever is awaited, unless the entry has a `Call`.
    Summons,
}

impl<G: Game> Entry<G> {
    pub(super) fn new(seq: u64) -> Self {
        let body = Body {
            interaction: 0,
            is_move: false,
            is_planned: false,
            steps: Vec::new(),
            story: Vec::new(),
            show: Show::Card,
            is_typed_in_thread: false,
            call: None,
            answered_calls: Vec::new(),
            ends_the_game: false,
            is_secret: false,
        };
        Self { seq, author: None, subject: None, prose: Prose::default(), undone: false, body }
    }

    /// What the story has in place of an entry that cannot be read.
    pub fn unreadable(seq: u64) -> Self {
        let mut entry = Self::new(seq);
        entry.body.story.push(StoryItem { what: StoryEvent::Table(Note::Unreadable), words: Vec::new(), strand: None });
        entry.body.show = Show::Post;
        entry
    }

    /// False for a secret, until the game is over.
    pub fn may_be_told(&self, table: &Table<G>) -> bool {
        !self.body.is_secret || table.is_over()
    }

    pub fn first_action(&self) -> Option<&(Seat, G::Action)> {
        self.body.steps.first()?.action.as_ref()
    }

    pub fn has_a_step_by(&self, seat: Seat) -> bool {
        self.body.steps.iter().any(|step| step.action.as_ref().is_some_and(|(by, _)| *by == seat))
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.body.story.iter().filter_map(|item| match &item.what {
            StoryEvent::Table(note) => Some(note),
            _ => None,
        })
    }

    /// The earlier entry whose narration this one corrects.
    pub fn rewords(&self) -> Option<u64> {
        self.notes().find_map(|note| match note {
            Note::Reworded { seq } => Some(*seq),
            _ => None,
        })
    }

    /// The earlier entry whose words this one withdraws.
    pub fn withdraws(&self) -> Option<u64> {
        self.notes().find_map(|note| if let Note::Withdrew { seq } = note { Some(*seq) } else { None })
    }

    /// The earlier entry that this one cheers.
    pub fn cheers(&self) -> Option<u64> {
        self.notes().find_map(|note| if let Note::Cheered { seq } = note { Some(*seq) } else { None })
    }

    /// The earlier entry whose private prose this one lets everyone read.
    pub fn discloses(&self) -> Option<u64> {
        self.notes().find_map(|note| if let Note::Disclosed { seq } = note { Some(*seq) } else { None })
    }

    /// Who whispers in it, and to whom.
    pub fn whisper(&self) -> Option<(Seat, Seat)> {
        self.notes().find_map(|note| if let Note::Whispered { from, to } = note { Some((*from, *to)) } else { None })
    }

    /// The title that it gives the story. There is none once its author is erased.
    pub fn title(&self) -> Option<&str> {
        self.prose.get(Part::Name).filter(|_| self.notes().any(|note| *note == Note::Titled))
    }

    /// The first entry that this one takes back.
    pub fn undoes_from(&self) -> Option<u64> {
        self.notes().find_map(|note| if let Note::Undone { from, .. } = note { Some(*from) } else { None })
    }

    /// The seat whose moment it tells, if it tells one.
    pub fn teller(&self) -> Option<Seat> {
        self.notes().find_map(|note| if let Note::Told { seat, .. } = note { Some(*seat) } else { None })
    }

    /// The text of a correction. There is none once its author is erased.
    pub fn new_words(&self) -> Option<NewWords<'_>> {
        Some(NewWords { of: self.rewords()?, new: self.prose.get(Part::Narration)? })
    }

    /// Whether an undo of an earlier move takes this back too.
    pub fn changes_play(&self) -> bool {
        let narrates_play = |item: &StoryItem<G>| matches!(item.what, StoryEvent::Play(_)) && !item.words.is_empty();
        self.body.is_move || !self.body.steps.is_empty() || self.body.story.iter().any(narrates_play)
    }

    pub fn rolled(&self) -> bool {
        self.body.steps.iter().any(|step| step.roll.is_some())
    }

    /// Whether it brought something hidden to light.
    pub fn revealed(&self) -> bool {
        self.body.steps.iter().any(|step| !step.revealed.is_empty())
    }
}

/// A narration that was reworded.
pub struct NewWords<'a> {
    /// The entry in which it was first written.
    pub of: u64,
    pub new: &'a str,
}

/// The story as it now stands: corrected, without what was undone, and with the whispers that were disclosed.
pub fn in_force<G: Game>(mut entries: Vec<Entry<G>>) -> Vec<Entry<G>> {
    apply_rewordings(&mut entries);
    entries.retain(|entry| !entry.undone);
    let disclosed: HashSet<u64> = entries.iter().filter_map(Entry::discloses).collect();
    entries
        .iter_mut()
        .filter(|entry| disclosed.contains(&entry.seq) && entry.whisper().is_some())
        .for_each(|entry| entry.prose.unveil());
    entries
}

/// Puts each corrected narration in the place of the first one, and notes each that was withdrawn or cheered.
pub fn apply_rewordings<G: Game>(entries: &mut [Entry<G>]) {
    let corrections = entries.iter().filter_map(Entry::new_words);
    let corrections: HashMap<u64, String> = corrections.map(|each| (each.of, each.new.to_owned())).collect();
    let withdrawn: HashSet<u64> = entries.iter().filter_map(Entry::withdraws).collect();
    let cheers: BTreeSet<(u64, UserId)> = entries.iter().filter_map(|entry| entry.cheers().zip(entry.author)).collect();
    for entry in entries {
        if let count @ 1.. = cheers.range((entry.seq, UserId(0))..(entry.seq + 1, UserId(0))).count() {
            entry.body.story.push(StoryItem {
                what: StoryEvent::Table(Note::Cheers(count)),
                words: Vec::new(),
                strand: None,
            });
        }
        if withdrawn.contains(&entry.seq) && !entry.body.is_typed_in_thread {
            let note = StoryItem { what: StoryEvent::Table(Note::Withdrawn), words: Vec::new(), strand: None };
            entry.body.story.insert(0, note);
        } else if let Some(text) = corrections.get(&entry.seq).filter(|_| !entry.prose.is_empty()) {
            entry.prose.set(Part::Narration, text.clone());
        }
    }
}
