//! `/game gm`, and the buttons of the GM's desk.

use super::Presses;
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::engine::commands::Command;
use crate::engine::commands::gm::{GmCommand, ShownSeat, WhichSeat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{Loaded, kind_of, load, read_table};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, UndoWish};
use crate::ui::form::Answers;
use crate::ui::wording::t;
use crate::view::cards::gm_desk::{self, Candidate, GmPress};
use crate::view::cards::live_card;
use crate::view::common::people::seat_name;
use crate::view::game::Showable;

/// As many as one list holds.
const MOST_CANDIDATES: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GmAction {
    Nudge,
    MoveFor,
    HandToPerson,
    HandToBot,
    Remove,
    Correct,
    Undo,
    Appoint,
}

/// The options of `/game gm`.
pub struct GmOptions {
    /// None asks for the GM's desk.
    pub action: Option<GmAction>,
    pub seat: Option<String>,
    pub person: Option<UserId>,
    /// A value's name in scripts.
    pub what: Option<&'static str>,
    pub value: Option<i64>,
}

impl Presses {
    pub async fn seat_names(&self, caller: &Caller) -> Result<Vec<String>> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            Ok(table.seats().map(|seat| table.name(seat).to_owned()).collect())
        })
    }

    pub async fn gm(&self, caller: &Caller, options: &GmOptions) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => self.gm_in(caller, load::<G>(&row)?, options).await)
    }

    async fn gm_in<G: Showable>(&self, caller: &Caller, game: Loaded<'_, G>, options: &GmOptions) -> Result<Reply> {
        // Before the options are looked at, so that only the GM is told what they lack.
        let right = if options.action == Some(GmAction::Appoint) { Right::GmOrManager } else { Right::Gm };
        self.commits.authorize(&game.table, caller, &right).await?;
        let Some(action) = options.action else { return Ok(Reply::panel(gm_desk::card(&game.table))) };

        let seen = game.table.prompt_ref();
        let seat = options.seat.clone().map_or(WhichSeat::Asked(seen), WhichSeat::Named);
        require!(
            !caller.server.is_direct() || options.person.is_none_or(|person| person == caller.user),
            needs_a_server
        );
        let person = options.person.ok_or_else(|| refusal!(gm_needs_person));
        let command = match action {
            GmAction::MoveFor => return self.move_for_another(caller, &game.table).await,
            GmAction::Undo => return self.undo(caller, game, seen, UndoWish::Last).await,
            GmAction::Nudge => GmCommand::Nudge,
            GmAction::HandToPerson => GmCommand::HandOver { seat, to: Some(person?) },
            // These may ask first, and their yes is the panel's own button.
            GmAction::HandToBot | GmAction::Remove => {
                let seat = ShownSeat::of(&game.table, seat.find(&game.table)?);
                let press =
                    if action == GmAction::Remove { GmPress::Remove(seat) } else { GmPress::HandOver(seat, None) };
                let control = &Control::Game(seen, Press::Gm(Payload::of(&press)));
                let input = Input { caller, control, answers: None, is_a_command: true };
                return input.asking_first(self.press_as_gm(&input, game, press).await);
            }
            GmAction::Appoint => GmCommand::Appoint(person?),
            GmAction::Correct => GmCommand::Correct {
                seat,
                what: options.what.ok_or_else(|| refusal!(gm_needs, option = "what"))?,
                value: options.value.ok_or_else(|| refusal!(gm_needs, option = "value"))?,
            },
        };
        self.commits.submit(game, caller, Command::Gm(command)).await
    }

    pub async fn press_as_gm<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        press: GmPress,
    ) -> Result<Reply> {
        let caller = input.caller;
        let table = &game.table;
        self.commits.authorize(table, caller, &Right::Gm).await?;
        let command = match press {
            GmPress::Desk => return Ok(Reply::panel(gm_desk::card(table))),
            GmPress::Seats => {
                return Ok(Reply::panel(gm_desk::seats_card(table, &self.candidates(caller, table.id()).await?)));
            }
            GmPress::Seat(seat) => {
                seat.find(table, table.version())?;
                let candidates = self.candidates(caller, table.id()).await?;
                return Ok(Reply::panel(gm_desk::seat_card(table, seat, &candidates)));
            }

            GmPress::HandOver(seat, to) => GmCommand::HandOver { seat: WhichSeat::Shown(seat), to },
            GmPress::Remove(seat) => {
                let name = seat_name(table, seat.find(table, table.version())?);
                let is_for_good = table.has_started() && seat.seat.place().is_some();
                // The slash command names its player, and cannot be pressed by a slip.
                if let Some(question) =
                    input.warn((is_for_good && !input.is_a_command).then(|| t!(remove_ask, name = name)))
                {
                    return Ok(question);
                }
                GmCommand::Remove(WhichSeat::Shown(seat))
            }
            GmPress::Appoint(person) => GmCommand::Appoint(person),
            GmPress::Correct(seat, place) => {
                let what = gm_desk::correctable::<G>(place)?;
                let Some(answers) = input.answers else { return Ok(input.form(gm_desk::correction_form(what))) };
                GmCommand::Correct { seat: WhichSeat::Shown(seat), what: what.name_in_scripts, value: value(answers)? }
            }
        };
        self.commits.submit(game, caller, Command::Gm(command)).await
    }

    async fn candidates(&self, caller: &Caller, game: GameId) -> Result<Vec<Candidate>> {
        let people = self.store.named_players(caller.server, game, MOST_CANDIDATES).await?;
        Ok(people.into_iter().map(|(person, name)| Candidate { person, name }).collect())
    }

    pub async fn move_for_another<G: Showable>(&self, caller: &Caller, table: &Table<G>) -> Result<Reply> {
        self.commits.authorize(table, caller, &Right::Gm).await?;
        Ok(Reply::panel(live_card::for_the_gm(table, 0, None)?))
    }
}

fn value(answers: &Answers) -> Result<i64> {
    let typed = answers.get(gm_desk::VALUE);
    Ok(text::number(typed).ok_or_else(|| refusal!(gm_bad_value, typed = text::echo(typed)))?)
}
