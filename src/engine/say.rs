//! Narration that makes no move, and correcting one's last narration.

use super::draft::Draft;
use super::game::Game;
use super::gate::Person;
use super::journal::{Entry, Note, StoryEvent, Words};
use super::rules::Seat;
use super::sheet::SavedSheet;
use super::table::Table;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;
use crate::ui::form::{Answers, FieldId, NARRATION};

/// The field that says who speaks.
pub const SPEAKER: FieldId = FieldId("as");

/// A narration as it now reads.
pub struct Narration {
    /// The entry in which it was first written.
    pub seq: u64,
    pub text: String,
}

impl Narration {
    /// None for a secret, since a correction is posted.
    pub fn of<G: Game>(entry: Entry<G>) -> Option<Self> {
        if entry.body.is_secret {
            return None;
        }
        let seq = entry.rewords().unwrap_or(entry.seq);
        Some(Self { seq, text: entry.prose.into_iter().next()? })
    }
}

/// Whose voice this person has: a seat of theirs that is asked, else their first, else the GM's.
pub(super) fn speaker<G: Game>(table: &Table<G>, person: UserId) -> Seat {
    let own: Vec<Seat> = table.seating.seats_of(person).collect();
    let asked = table.asked_seats().into_iter().find(|seat| own.contains(&table.seating.standing_for(*seat)));
    asked.or(own.first().copied()).unwrap_or(Seat::Gm)
}

/// The names under which this person could speak. A GM may also make one up.
pub fn voices<G: Game>(table: &Table<G>, person: UserId) -> Vec<String> {
    let is_gm = table.seating.gm() == Some(person);
    let seats = table.seats().filter(|seat| may_speak_for(table, person, is_gm, *seat));
    let narrator = is_gm.then(|| plain!(narrator));
    narrator.into_iter().chain(seats.map(|seat| table.name(seat).to_owned())).collect()
}

fn may_speak_for<G: Game>(table: &Table<G>, person: UserId, is_gm: bool, seat: Seat) -> bool {
    let is_a_foe = seat.place().is_none_or(|place| G::is_foe(&table.cast[place]));
    let holder = table.seating.played_by(seat).holder();
    holder == Some(person) || (is_gm && is_a_foe && holder.is_none())
}

impl<G: Game> Draft<G> {
    fn take_narration(&mut self, answers: &Answers) -> Result<Words, Refusal> {
        self.hear(answers);
        self.take_prose(NARRATION).ok_or_else(|| refusal!(nothing_said))
    }

    pub(super) fn say(&mut self, person: UserId, answers: &Answers) -> Result<(), Refusal> {
        let words = self.take_narration(answers)?;
        self.say_in_seat(speaker(&self.table, person), words);
        Ok(())
    }

    fn say_in_seat(&mut self, seat: Seat, words: Words) {
        self.turn_to(seat);
        self.add_to_story(StoryEvent::Table(Note::Said(seat)), Some(words));
    }

    /// Nobody speaks for another person's character, not even the GM.
    pub(super) fn say_as(
        &mut self,
        person: &Person,
        answers: &Answers,
        sheets: &[SavedSheet<G>],
    ) -> Result<(), Refusal> {
        let words = self.take_narration(answers)?;
        let name = text::name(&answers.given(SPEAKER).unwrap_or(plain!(narrator)), &plain!(field_name), text::NAME)?;
        let table = &self.table;
        let is_gm = person.is_gm_of(table);
        let is_named = |seat: &Seat| text::same_name(table.name(*seat), &name);
        let named = table.seats().chain(table.entered().map(Seat::Character)).find(is_named);
        if let Some(seat) = named {
            require!(may_speak_for(table, person.id, is_gm, seat), voice_of_another, name = table.name(seat));
            self.say_in_seat(seat, words);
            return Ok(());
        }
        require!(is_gm, voice_unknown, name = name, own = voices(table, person.id).join(", "));
        let saved = sheets.iter().find(|saved| text::same_name(saved.name(), &name));
        let sheet = saved.map(|saved| saved.id);
        let voices = &mut self.table.seating.voices;
        voices.extend(sheet.filter(|sheet| !voices.contains(sheet)));
        self.keep_prose(saved.map_or(name, |saved| saved.name().to_owned()));
        self.add_to_story(StoryEvent::Table(Note::SaidAs(sheet)), Some(words));
        Ok(())
    }

    pub(super) fn reword(&mut self, last: &Narration, answers: &Answers) -> Result<(), Refusal> {
        self.table.check_playing()?;
        self.take_narration(answers)?;

        self.note(Note::Reworded { seq: last.seq });
        Ok(())
    }
}
