//! An item of the story, as a game is given it to put into words.

use super::Showable;
use super::passage::Speech;
use crate::engine::flavour::lines::filled;
use crate::engine::journal::{Entry, StoryItem, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;

/// An item of the story, with what is needed to put it into words.
pub struct Told<'a, G: Showable> {
    pub item: &'a StoryItem<G>,
    /// The item before it in the same entry, so that two can share a sentence.
    pub previous: Option<&'a StoryItem<G>>,
    pub entry: &'a Entry<G>,
    pub table: &'a Table<G>,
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

impl<G: Showable> Told<'_, G> {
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
