//! Once `lobby::open` has set a table, every change to it is one of these values, made by `decide`.

pub mod bot;
pub mod erasure;
pub mod finish;
pub mod gm;
pub mod lobby;
pub mod own_seat;

use self::bot::BotAction;
use self::gm::GmCommand;
use super::draft::{Agent, Draft};
use super::flavour::tone::Tone;
use super::journal::notes::Note;
use super::play::context::Context;
use super::play::{GameCommand, Playable};
use super::rules::Seat;
use super::story::Story;
use super::story::narration::{self, Narrated, Occasion};
use super::story::voices::usual_voice;
use super::table::Table;
use super::table::gate::{self, Person, Rejection, Right};
use super::table::outside::PlayerData;
use super::table::sheet::SavedSheet;
use super::turns::{absence, pings, plans};
use super::undo::{self, Undo, request};
use crate::core::dice::Seed;
use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::ui::control::PromptRef;
use crate::ui::form::Answers;

/// A change, and whose it is.
pub enum Change<G: Playable> {
    By {
        person: Person,
        interaction: u64,
        command: Command<G>,
        /// The person has agreed that the bot may play the game out.
        is_confirmed: bool,
    },
    /// The bot's own, which needs nobody's right.
    BotAction(BotAction),
    /// Settles a request for an undo that has nobody left to agree to it. None if the move can no longer be undone.
    GrantUndo(Option<Undo<G>>),
}

/// What a person can ask of a table.
pub enum Command<G: Playable> {
    Join {
        sheet: SavedSheet<G>,
        setup: G::Setup,
        player_data: PlayerData<G>,
    },
    TakeFoesSeat(PlayerData<G>),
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
        player_data: PlayerData<G>,
    },
    Plan {
        seat: Seat,
        chosen: G::Move,
        answers: Answers,
    },
    DropPlan(Seat),
    Narrate {
        occasion: Occasion<G>,
        answers: Answers,
    },
    /// Deletes the words of a narration.
    Withdraw(Narrated),
    NameTheStory(Answers),
    /// For the post of this entry. It changes nothing else.
    Cheer(u64),
    GiveOrders(Vec<G::Order>),
    SetAutopilot(bool),
    SetPaused(bool),
    SetTone(Tone),
    Undo(Undo<G>),
    Gm(GmCommand),
    /// Takes the game up in a new thread.
    Resume,
    End,
}

impl<G: Playable> Command<G> {
    /// The right that this person needs to give this command at this table; a refusal if nobody may.
    pub fn right(&self, table: &Table<G>, person: UserId) -> Result<Right, Refusal> {
        Ok(match self {
            Self::Join { .. } | Self::Cheer(_) => Right::Anyone,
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
            Self::Narrate { occasion, .. } => occasion.right(),
            Self::Withdraw(narrated) if narrated.author == person => Right::Anyone,
            Self::Withdraw(_) => Right::InCharge,
            Self::SetPaused(_) | Self::Resume | Self::NameTheStory(_) => Right::AtTable,
            Self::GiveOrders(_) | Self::SetAutopilot(_) | Self::Plan { .. } | Self::DropPlan(_) => Right::Player,
            Self::Undo(undo) => request::right(table, undo.wish)?,
            Self::Gm(GmCommand::Appoint(_)) => Right::GmOrManager,
            Self::Gm(_) => Right::Gm,
            Self::End => Right::End,
        })
    }

    fn apply(&self, draft: &mut Draft<G>, person: &Person) -> Result<(), Rejection> {
        match self {
            Self::Join { sheet, setup, player_data } => {
                Context::of(draft).join(sheet, setup)?;
                lobby::recall(draft, person.id, player_data);
            }
            Self::TakeFoesSeat(player_data) => {
                Context::of(draft).take_foes_seat(person.id)?;
                lobby::recall(draft, person.id, player_data);
            }
            Self::Leave => lobby::leave(draft, person.id),
            Self::SetTimeLimit { hours } => lobby::set_time_limit(draft, *hours),
            Self::Start => Context::of(draft).begin()?,
            Self::Move { prompt, chosen, answers } => {
                let seat = gate::seat_asked_by(&draft.table, *prompt)?;
                if prompt.proxy {
                    draft.note(Note::MovedFor(seat));
                }
                absence::decline_cover(draft, person.id);
                draft.take_answers(answers);
                plans::supersede_plan(draft, seat, chosen);
                Context::of(draft).make_move(seat, chosen, Agent::Person)?;
            }
            Self::OfTheGame { command, answers, player_data } => {
                draft.take_answers(answers);
                draft.player_data = player_data.clone();
                let speaker = usual_voice(&draft.table, person.id);
                command.apply(&mut Context::of(draft), person.id)?;
                Story::of(draft).say_words_left_over(speaker, 0, None);
            }
            Self::Plan { seat, chosen, answers } => plans::make_plan(draft, person.id, *seat, chosen, answers)?,
            Self::DropPlan(seat) => plans::drop_plan(draft, person.id, *seat),
            Self::Narrate { occasion, answers } => narration::narrate(draft, person.id, occasion, answers)?,
            Self::Withdraw(narrated) => narration::withdraw(draft, narrated)?,
            Self::Cheer(seq) => {
                draft.note(Note::Cheered { seq: *seq });
                draft.show_nothing();
            }
            Self::NameTheStory(answers) => narration::name_the_story(draft, answers)?,
            Self::GiveOrders(orders) => orders.iter().for_each(|order| own_seat::give_order(draft, person.id, order)),
            Self::SetAutopilot(on) => own_seat::set_autopilot(draft, person.id, *on),
            Self::SetPaused(paused) => {
                draft.table.check_playing()?;
                own_seat::set_paused(draft, *paused);
            }
            Self::SetTone(tone) => own_seat::set_tone(draft, *tone),
            Self::Undo(undo) => {
                undo::undo(draft, undo, person)?;
                G::settle(&mut Context::of(draft))?;
            }
            Self::Gm(command) => gm::as_gm(draft, command)?,
            Self::Resume => {
                draft.note(Note::Resumed);
                draft.table.prompts.restart_clocks(draft.now);
                pings::call_everyone(draft);
            }
            Self::End => {
                draft.note(Note::Ended);
                draft.cut_short = true;
            }
        }
        Ok(())
    }
}

/// Passes a change through the gate, makes it, and lets the bots play on until a person is needed. Any words that it stores
/// are in the game's language.
pub fn decide<G: Playable>(table: Table<G>, seed: Seed, now: Time, change: &Change<G>) -> Result<Draft<G>, Rejection> {
    table.content.language.speaks(|| make(table, seed, now, change))
}

fn make<G: Playable>(table: Table<G>, seed: Seed, now: Time, change: &Change<G>) -> Result<Draft<G>, Rejection> {
    let mut draft = Draft::new(table.clone(), seed.clone(), now);
    change.apply(&mut draft)?;
    if finish::finish(&mut draft).is_err() {
        // A move of the bot's was refused, and may be half made. That is no reason to refuse the change that led to it.
        draft = Draft { stuck_after: draft.stuck_after, ..Draft::new(table, seed, now) };
        change.apply(&mut draft)?;
        finish::finish(&mut draft)?;
    }
    let plays_out = draft.hands_to_the_bot && (draft.ends_the_game() || draft.table.prompts.bots_go_on);
    if plays_out && matches!(change, Change::By { is_confirmed: false, .. }) {
        return Err(Rejection::WouldPlayOut);
    }
    Ok(draft)
}

impl<G: Playable> Change<G> {
    fn apply(&self, draft: &mut Draft<G>) -> Result<(), Rejection> {
        match self {
            Self::By { person, interaction, command, .. } => {
                gate::check(&draft.table, person, &command.right(&draft.table, person.id)?, draft.now)?;
                draft.sign(person.id, *interaction);
                draft.is_by_a_gm = person.is_gm_of(&draft.table);
                command.apply(draft, person)
            }
            Self::BotAction(action) => action.apply(draft),
            Self::GrantUndo(undo) => {
                undo::grant_undo(draft, undo.as_ref())?;
                Ok(G::settle(&mut Context::of(draft))?)
            }
        }
    }
}
