//! Narration that makes no move. A move's own words are taken by `Story::take_words`.

use super::Story;
use super::voices::{holds_voice, usual_voice};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase, plain, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::notes::Note;
use crate::engine::journal::prose::Part;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::{Game, HoldsWords};
use crate::engine::table::gate::Right;
use crate::engine::table::moment::Moment;
use crate::engine::table::outside::Consequence;
use crate::engine::table::sheet::SavedSheet;
use crate::ui::form::{Answers, FieldId, NARRATION};

/// The field that says who speaks.
pub const SPEAKER: FieldId = FieldId("as");
/// The second field of an entrance's form.
pub const ANSWER: FieldId = FieldId("answer");

pub const TITLE: FieldId = FieldId("title");
pub const LONGEST_TITLE: usize = 80;

/// What a narration is for.
pub enum Occasion<G: Game> {
    /// It only adds to the story.
    Aside(Voice<G>),
    /// It tells a moment that is on offer, in the voice of that moment's seat.
    Moment(Moment),
    /// It takes the place of a narration of the author's.
    Correction(Narrated),
}

/// Who speaks an aside.
pub enum Voice<G: Game> {
    Own,
    /// Whoever the form's `SPEAKER` names. One of these sheets of the author's may give them a face.
    Named(Vec<SavedSheet<G>>),
}

/// A narration that is in the story, as it now reads.
pub struct Narrated {
    /// The entry in which it was first written.
    pub seq: u64,
    pub author: UserId,
    pub text: String,
    /// A second text of the same form, which is withdrawn with it.
    pub addition: Option<String>,
    /// It is a copy of a message, which is corrected by editing that.
    pub is_typed: bool,
}

/// The names under which this person could speak. A GM may also make one up.
pub fn voices<G: Game>(table: &Table<G>, person: UserId) -> Vec<String> {
    let is_gm = table.seating.gm() == Some(person);
    let seats = table.seats().filter(|seat| holds_voice(table, person, is_gm, *seat));
    let narrator = is_gm.then(|| table.content.language.speaks(|| plain!(narrator)));
    narrator.into_iter().chain(seats.map(|seat| table.name(seat).to_owned())).collect()
}

impl<G: Game> Occasion<G> {
    pub fn right(&self) -> Right {
        match self {
            Self::Aside(Voice::Own) => Right::InPlay,
            Self::Aside(Voice::Named(_)) => Right::InPlayOrGm,
            // A moment, or a narration to correct, is looked up among the person's own.
            Self::Moment(_) | Self::Correction(_) => Right::Anyone,
        }
    }
}

/// Refuses a form with nothing in it, and a speaker or a moment that is not the author's.
pub fn narrate<G: Game>(
    draft: &mut Draft<G>,
    author: UserId,
    occasion: &Occasion<G>,
    answers: &Answers,
) -> Result<(), Refusal> {
    draft.take_answers(answers);
    let words: Vec<Words> = [NARRATION, ANSWER].into_iter().filter_map(|field| draft.take_prose(field)).collect();
    require!(!words.is_empty(), nothing_said);
    match occasion {
        Occasion::Aside(Voice::Own) => say(draft, usual_voice(&draft.table, author), words),
        Occasion::Aside(Voice::Named(sheets)) => say_as(draft, author, sheets, words)?,
        Occasion::Moment(moment) => tell(draft, author, *moment, words)?,
        Occasion::Correction(narrated) => correct(draft, narrated)?,
    }
    Ok(())
}

fn say<G: Game>(draft: &mut Draft<G>, seat: Seat, words: Vec<Words>) {
    draft.turn_to(seat);
    draft.add_to_story(StoryEvent::Table(Note::Said(seat)), words);
}

/// Nobody speaks for another person's character, not even the GM.
fn say_as<G: Game>(
    draft: &mut Draft<G>,
    author: UserId,
    sheets: &[SavedSheet<G>],
    words: Vec<Words>,
) -> Result<(), Refusal> {
    let name = text::name(&draft.answers.given(SPEAKER).unwrap_or(plain!(narrator)), phrase!(field_name), text::NAME)?;
    let table = &draft.table;
    let is_named = |seat: &Seat| text::same_name(table.name(*seat), &name);
    let named = table.seats().chain(table.entered().map(Seat::Character)).find(is_named);
    if let Some(seat) = named {
        require!(holds_voice(table, author, draft.is_by_a_gm, seat), voice_of_another, name = table.name(seat));
        say(draft, seat, words);
        return Ok(());
    }
    require!(draft.is_by_a_gm, voice_unknown, name = name, own = voices(table, author).join(", "));
    let saved = sheets.iter().find(|saved| text::same_name(saved.name(), &name));
    let sheet = saved.map(|saved| saved.id);
    let voices = &mut draft.table.seating.voices;
    voices.extend(sheet.filter(|sheet| !voices.contains(sheet)));
    Story::of(draft).keep_name(saved.map_or(name, |saved| saved.name().to_owned()));
    draft.add_to_story(StoryEvent::Table(Note::SaidAs(sheet)), words);
    Ok(())
}

/// A moment stays in the story, unless the move that offered it is undone.
fn tell<G: Game>(draft: &mut Draft<G>, author: UserId, moment: Moment, words: Vec<Words>) -> Result<(), Refusal> {
    let offer = draft.table.offer_to(author, moment)?.clone();
    draft.play_mut()?.moments.retain(|other| *other != offer);
    let told = StoryEvent::Table(Note::Told { seat: offer.seat, moment });
    if let Some(event) = offer.event {
        draft.strand = offer.strand;
        draft.add_to_story(told, None);
        draft.add_to_story(StoryEvent::Play(event), words);
    } else {
        draft.turn_to(offer.seat);
        draft.add_to_story(told, words);
    }
    Ok(())
}

fn correct<G: Game>(draft: &mut Draft<G>, narrated: &Narrated) -> Result<(), Refusal> {
    let new = draft.entry.prose.get(Part::Narration).map(str::to_owned);
    change_copies(draft, narrated, new)?;
    draft.note(Note::Reworded { seq: narrated.seq });
    Ok(())
}

/// Any move that the words went with stands.
pub fn withdraw<G: Game>(draft: &mut Draft<G>, narrated: &Narrated) -> Result<(), Refusal> {
    change_copies(draft, narrated, None)?;
    if let Some(addition) = &narrated.addition {
        draft.table.table_state.reword(narrated.author, addition, None)?;
    }
    draft.consequences.push(Consequence::Withdrawn(narrated.seq));
    draft.note(Note::Withdrew { seq: narrated.seq });
    Ok(())
}

/// The table and the hall may each quote a narration.
fn change_copies<G: Game>(draft: &mut Draft<G>, narrated: &Narrated, new: Option<String>) -> Result<(), Refusal> {
    let Narrated { author: by, text: old, .. } = narrated;
    draft.table.table_state.reword(*by, old, new.as_deref())?;
    if draft.table.is_over() {
        draft.consequences.push(Consequence::Reworded { by: *by, old: old.clone(), new: new.unwrap_or_default() });
    }
    Ok(())
}

pub fn name_the_story<G: Game>(draft: &mut Draft<G>, answers: &Answers) -> Result<(), Refusal> {
    require!(draft.table.has_started(), not_started);
    let title = text::line(answers.get(TITLE), phrase!(field_story_title), LONGEST_TITLE)?;
    require!(!title.is_empty(), nothing_said);
    Story::of(draft).keep_name(title);
    draft.note(Note::Titled);
    Ok(())
}
