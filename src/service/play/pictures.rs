//! A GM's picture, which is kept as a portrait is: with its limits, its privacy and its moderation.

use super::Presses;
use crate::core::ids::{Realm, SheetId};
use crate::core::refusal::{plain, require};
use crate::engine::commands::Command;
use crate::engine::play::GameCommand;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{Loaded, load};
use crate::ui::card::Card;
use crate::ui::form::{Answers, Form};
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;

/// In one game, with the sheets that its GM has spoken as.
const MOST_PICTURES: usize = 50;

impl Presses {
    /// For a slash command. Its `command` is given the id under which the picture is kept.
    pub async fn command_with_a_picture<G: Showable, C: GameCommand<G> + 'static>(
        &self,
        caller: &Caller,
        command: impl FnOnce(SheetId) -> C,
        typed: Option<&Answers>,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Reply> {
        let row = self.games.game_here_of::<G>(caller).await?;
        let work = async {
            let command = Box::new(command(SheetId(caller.interaction)));
            let answers = typed.map(|typed| typed.cleaned(self.limits.narration_length)).transpose()?;
            self.illustrate(caller, load(&row)?, command, answers.unwrap_or_default(), download).await
        };
        self.narration.keeping_words(caller, row.id, typed, work.await).await
    }

    /// Only a form on this machine can take a file.
    pub(super) async fn ask_for_a_picture<G: Showable>(&self, input: &Input<'_>, game: Loaded<'_, G>) -> Result<Reply> {
        let caller = input.caller;
        if caller.server.realm() == Realm::Servers {
            return Ok(Reply::private(Card::new(t!(picture_by_command))));
        }
        let Some(answers) = input.answers else {
            return Ok(input.form(Form::for_file(t!(button_picture), t!(field_portrait), self.limits.portrait_bytes)));
        };
        let command = offered(offered(G::GM_TOOLS)?.illustrate(SheetId(caller.interaction)))?;
        self.illustrate(caller, game, command, Answers::default(), async { Ok(answers.file()?.to_vec()) }).await
    }

    async fn illustrate<G: Showable>(
        &self,
        caller: &Caller,
        game: Loaded<'_, G>,
        command: Box<dyn GameCommand<G>>,
        answers: Answers,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Reply> {
        self.commits.authorize(&game.table, caller, &command.right(&game.table)?).await?;
        require!(game.table.seating.voices.len() < MOST_PICTURES, picture_too_many, most = MOST_PICTURES);
        let id = SheetId(caller.interaction);
        let made = self.pictures.download_portrait(caller, download).await?;
        self.pictures.keep(caller, id, caller.user, plain!(picture_of_the_scene), &made).await?;
        let command = Command::OfTheGame { command, answers, player_data: Default::default() };
        let saved = self.commits.submit(game, caller, command).await;
        if matches!(saved, Err(Error::Refused(_) | Error::Stale { .. } | Error::Conflict)) {
            self.store.remove_portrait(id).await?;
        }
        saved
    }
}
