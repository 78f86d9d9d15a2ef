//! Narration that makes no move, and correcting one's last narration.

use super::voices::{holds_voice, usual_voice};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::Person;
use crate::engine::table::outside::Consequence;
use crate::engine::table::sheet::SavedSheet;
use crate::ui::form::{Answers, FieldId, NARRATION};

/// The field that says who speaks.
pub const SPEAKER: FieldId = FieldId("as");

/// A narration as it now reads.
pub struct Narration {
    /// The entry in which it was first written.
    pub seq: u64,
    pub text: String,
}

/// The names under which this person could speak. A GM may also make one up.
pub fn voices<G: Game>(table: &Table<G>, person: UserId) -> Vec<String> {
    let is_gm = table.seating.gm() == Some(person);
    let seats = table.seats().filter(|seat| holds_voice(table, person, is_gm, *seat));
    let narrator = is_gm.then(|| plain!(narrator));
    narrator.into_iter().chain(seats.map(|seat| table.name(seat).to_owned())).collect()
}

impl<G: Game> Draft<G> {
    fn take_narration(&mut self, answers: &Answers) -> Result<Words, Refusal> {
        self.hear(answers);
        self.take_prose(NARRATION).ok_or_else(|| refusal!(nothing_said))
    }

    pub fn say(&mut self, person: UserId, answers: &Answers) -> Result<(), Refusal> {
        let words = self.take_narration(answers)?;
        self.say_in_seat(usual_voice(&self.table, person), words);
        Ok(())
    }

    fn say_in_seat(&mut self, seat: Seat, words: Words) {
        self.turn_to(seat);
        self.add_to_story(StoryEvent::Table(Note::Said(seat)), Some(words));
    }

    /// Nobody speaks for another person's character, not even the GM.
    pub fn say_as(&mut self, person: &Person, answers: &Answers, sheets: &[SavedSheet<G>]) -> Result<(), Refusal> {
        let words = self.take_narration(answers)?;
        let name = text::name(&answers.given(SPEAKER).unwrap_or(plain!(narrator)), &plain!(field_name), text::NAME)?;
        let table = &self.table;
        let is_gm = person.is_gm_of(table);
        let is_named = |seat: &Seat| text::same_name(table.name(*seat), &name);
        let named = table.seats().chain(table.entered().map(Seat::Character)).find(is_named);
        if let Some(seat) = named {
            require!(holds_voice(table, person.id, is_gm, seat), voice_of_another, name = table.name(seat));
            self.say_in_seat(seat, words);
            return Ok(());
        }
        require!(is_gm, voice_unknown, name = name, own = voices(table, person.id).join(", "));
        let saved = sheets.iter().find(|saved| text::same_name(saved.name(), &name));
        let sheet = saved.map(|saved| saved.id);
        let voices = &mut self.table.seating.voices;
        voices.extend(sheet.filter(|sheet| !voices.contains(sheet)));
        self.keep_name(saved.map_or(name, |saved| saved.name().to_owned()));
        self.add_to_story(StoryEvent::Table(Note::SaidAs(sheet)), Some(words));
        Ok(())
    }

    pub fn reword(&mut self, person: UserId, last: &Narration, answers: &Answers) -> Result<(), Refusal> {
        self.take_narration(answers)?;
        let new = self.entry.prose.texts().collect::<String>();
        G::reword(&mut self.table.table_state, person, &last.text, &new)?;
        if self.table.is_over() {
            self.consequences.push(Consequence::Reworded { by: person, old: last.text.clone(), new });
        }

        self.note(Note::Reworded { seq: last.seq });
        Ok(())
    }
}
