//! Once `lobby::open` has set a table, every change to it is one of these values, made by `decide`.

pub mod erasure;
pub mod finish;
pub mod gm;
pub mod lobby;
pub mod own_seat;

use std::convert::Infallible;

use self::gm::GmCommand;
use super::draft::Draft;
use super::flavour::tone::Tone;
use super::journal::{Agent, Note};
use super::rules::Seat;
use super::settings::PersonalSettings;
use super::story::moments::Moment;
use super::story::narration::Narration;
use super::story::voices::usual_voice;
use super::table::Table;
use super::table::game::Game;
use super::table::gate::{self, Person, Right};
use super::table::outside::Belongings;
use super::table::sheet::SavedSheet;
use super::turns::reminders::Deadline;
use super::undo::{Undo, request};
use crate::core::dice::Seed;
use crate::core::durations::Time;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::Refusal;
use crate::ui::card::Card;
use crate::ui::control::PromptRef;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;

/// A change, and whose it is.
pub enum Change<G: Game> {
    By {
        person: Person,
        interaction: u64,
        command: Command<G>,
    },
    /// The bot's own, which needs nobody's right.
    Chore(Chore),
    /// Settles a request for an undo that has nobody left to agree to it. None if the move can no longer be undone.
    GrantUndo(Option<Undo<G>>),
}

/// What a person can ask of a table.
pub enum Command<G: Game> {
    Join {
        sheet: SavedSheet<G>,
        setup: G::Setup,
        belongings: Belongings<G>,
    },
    TakeFoesSeat(Belongings<G>),
    Leave,
    SetTimeLimit {
        hours: Option<u16>,
    },
    Start,
    Move {
        prompt: PromptRef,
        chosen: G::Move,
        answers: Answers,
    },
    OfTheGame {
        command: Box<dyn GameCommand<G>>,
        answers: Answers,
        belongings: Belongings<G>,
    },
    Plan {
        seat: Seat,
        chosen: G::Move,
        answers: Answers,
    },
    DropPlan(Seat),
    Say(Answers),
    /// With the person's own sheets, one of which may give the speaker a face.
    SayAs(Answers, Vec<SavedSheet<G>>),
    Tell(Moment, Answers),
    Reword {
        last: Narration,
        answers: Answers,
    },
    GiveOrder(G::Order),
    SetAutopilot(bool),
    SetPaused(bool),
    SetTone(Tone),
    Undo(Undo<G>),
    Gm(GmCommand),
    /// Takes the game up in a new thread.
    Resume,
    End,
}

/// A command that only one game has.
pub trait GameCommand<G: Game>: Send + Sync {
    /// Who may give it at this table; a refusal if nobody may.
    fn right(&self, table: &Table<G>) -> Result<Right, Refusal>;

    /// What it asks first, if anything.
    fn form(&self, _table: &Table<G>, _person: UserId) -> Result<Option<Form>, Refusal> {
        Ok(None)
    }

    /// If it would destroy something that a person has made, the question that is put to them first.
    fn warning(&self, _table: &Table<G>, _belongings: &Belongings<G>) -> Option<Line> {
        None
    }

    /// Whether it leaves a seat to the bot, which might then play the game out.
    fn hands_to_the_bot(&self) -> bool {
        false
    }

    /// Whether it, or its panel, reads what the server keeps for the person who gives it.
    fn needs_belongings(&self) -> bool {
        false
    }

    /// The private card that it opens, or comes back to.
    fn panel(&self, _table: &Table<G>, _person: UserId, _belongings: &Belongings<G>) -> Option<Card> {
        None
    }

    /// It changes nothing, and only opens its panel.
    fn only_looks(&self) -> bool {
        false
    }

    fn apply(&self, draft: &mut Draft<G>, person: UserId) -> Result<(), Refusal>;
}

/// For a game that has no commands of its own.
impl<G: Game> GameCommand<G> for Infallible {
    fn right(&self, _: &Table<G>) -> Result<Right, Refusal> {
        match *self {}
    }

    fn apply(&self, _: &mut Draft<G>, _: UserId) -> Result<(), Refusal> {
        match *self {}
    }
}

pub enum Chore {
    MeetDeadline(Deadline),
    /// Gives everyone fresh time, after a while in which they could not move.
    RestartClocks,
    /// Lets the bots go on from where the last commit stopped them.
    PlayOn,
    /// `present` is the person whose request has brought its turn.
    PlayAPlan {
        present: Option<UserId>,
    },
    Erase(UserId),
    Rest(SheetId),
    /// This person has changed their absence. The thread is told only of a new day of return.
    HeedAbsence {
        person: UserId,
        has_a_new_day: bool,
    },
    HeedSettings(UserId, PersonalSettings),
}

/// Why a change was not made.
#[derive(Debug)]
pub enum Rejection {
    Refused(Refusal),
    /// It was meant for a prompt that has passed.
    Stale {
        undone: bool,
    },
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<G: Game> Command<G> {
    /// Who may give this command at this table; a refusal if nobody may.
    pub fn right(&self, table: &Table<G>) -> Result<Right, Refusal> {
        Ok(match self {
            // A narration to reword, or a moment to tell, is looked up among the person's own.
            Self::Join { .. } | Self::Reword { .. } | Self::Tell(..) => Right::Anyone,
            // Whoever has brought in foes is the GM in all but name.
            Self::TakeFoesSeat(_) if table.cast.iter().any(G::is_foe) => Right::PrepareLobby,
            Self::TakeFoesSeat(_) => Right::Anyone,
            Self::Leave => lobby::right_to_leave(table)?,
            Self::SetTimeLimit { .. } => Right::PrepareLobby,
            Self::SetTone(_) if table.has_started() => Right::InPlay,
            Self::SetTone(_) => Right::PrepareLobby,
            Self::Start => Right::StartGame,
            Self::Move { prompt, .. } => Right::Answer(*prompt),
            Self::OfTheGame { command, .. } => command.right(table)?,
            Self::Say(_) | Self::SayAs(..) => Right::InPlay,
            Self::SetPaused(_) | Self::Resume => Right::AtTable,
            Self::GiveOrder(_) | Self::SetAutopilot(_) | Self::Plan { .. } | Self::DropPlan(_) => Right::Player,
            Self::Undo(undo) => request::right(table, undo.wish)?,
            Self::Gm(GmCommand::Appoint(_)) => Right::GmOrManager,
            Self::Gm(_) => Right::Gm,
            Self::End => Right::End,
        })
    }

    fn apply(&self, draft: &mut Draft<G>, person: &Person) -> Result<(), Rejection> {
        match self {
            Self::Join { sheet, setup, belongings } => {
                draft.join(sheet, setup)?;
                G::recall(&mut draft.table, person.id, belongings);
            }
            Self::TakeFoesSeat(belongings) => {
                draft.take_foes_seat(person.id)?;
                G::recall(&mut draft.table, person.id, belongings);
            }
            Self::Leave => draft.leave(person.id),
            Self::SetTimeLimit { hours } => draft.set_time_limit(*hours),
            Self::Start => draft.begin()?,
            Self::Move { prompt, chosen, answers } => {
                let seat = gate::seat_asked_by(&draft.table, *prompt)?;
                if prompt.proxy {
                    draft.note(Note::MovedFor(seat));
                }
                draft.decline_cover(person.id);
                draft.hear(answers);
                draft.make_move(seat, chosen, Agent::Person)?;
            }
            Self::OfTheGame { command, answers, belongings } => {
                draft.hear(answers);
                draft.belongings = belongings.clone();
                let speaker = usual_voice(&draft.table, person.id);
                command.apply(draft, person.id)?;
                draft.say_words_left_over(speaker, 0, None);
            }
            Self::Plan { seat, chosen, answers } => draft.make_plan(person.id, *seat, chosen, answers)?,
            Self::DropPlan(seat) => draft.drop_plan(person.id, *seat),
            Self::Say(answers) => draft.say(person.id, answers)?,
            Self::SayAs(answers, sheets) => draft.say_as(person, answers, sheets)?,
            Self::Tell(moment, answers) => {
                draft.hear(answers);
                draft.tell_moment(person.id, *moment)?;
            }
            Self::Reword { last, answers } => draft.reword(person.id, last, answers)?,
            Self::GiveOrder(order) => draft.give_order(person.id, order),
            Self::SetAutopilot(on) => draft.set_autopilot(person.id, *on),
            Self::SetPaused(paused) => {
                draft.table.check_playing()?;
                draft.set_paused(*paused);
            }
            Self::SetTone(tone) => draft.set_tone(*tone),
            Self::Undo(undo) => {
                draft.undo(undo, person)?;
                G::settle(draft)?;
            }
            Self::Gm(command) => draft.as_gm(command)?,
            Self::Resume => {
                draft.note(Note::Resumed);
                draft.table.prompts.restart_clocks(draft.now);
                draft.call_everyone();
            }
            Self::End => {
                draft.note(Note::Ended);
                draft.cut_short = true;
            }
        }
        Ok(())
    }
}

impl Chore {
    fn apply<G: Game>(&self, draft: &mut Draft<G>) -> Result<(), Rejection> {
        match self {
            Self::MeetDeadline(deadline) => draft.meet_deadline(deadline)?,
            Self::RestartClocks => draft.table.prompts.restart_clocks(draft.now),
            Self::PlayOn => {}
            Self::PlayAPlan { present } => {
                draft.present = *present;
                if !draft.play_a_plan()? {
                    return Err(Rejection::Stale { undone: false });
                }
            }
            Self::HeedSettings(person, settings) => draft.heed_settings(*person, settings)?,
            Self::HeedAbsence { person, has_a_new_day } => draft.heed_absence(*person, *has_a_new_day)?,
            Self::Rest(sheet) => draft.rest(*sheet)?,
            Self::Erase(person) => draft.erase(*person),
        }
        Ok(())
    }
}

/// Passes a change through the gate, makes it, and lets the bots play on until a person is needed.
pub fn decide<G: Game>(table: Table<G>, seed: Seed, now: Time, change: &Change<G>) -> Result<Draft<G>, Rejection> {
    let mut draft = Draft::new(table.clone(), seed.clone(), now);
    change.apply(&mut draft)?;
    if draft.finish().is_ok() {
        return Ok(draft);
    }
    // A move of the bot's was refused, and may be half made. That is no reason to refuse the change that led to it.
    let mut again = Draft { stuck_after: draft.stuck_after, ..Draft::new(table, seed, now) };
    change.apply(&mut again)?;
    again.finish()?;
    Ok(again)
}

impl<G: Game> Change<G> {
    fn apply(&self, draft: &mut Draft<G>) -> Result<(), Rejection> {
        match self {
            Self::By { person, interaction, command } => {
                gate::check(&draft.table, person, &command.right(&draft.table)?, draft.now)?;
                draft.sign(person.id, *interaction);
                draft.is_by_a_gm = person.is_gm_of(&draft.table);
                command.apply(draft, person)
            }
            Self::Chore(chore) => chore.apply(draft),
            Self::GrantUndo(undo) => {
                draft.grant_undo(undo.as_ref())?;
                Ok(G::settle(draft)?)
            }
        }
    }
}
