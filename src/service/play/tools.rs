//! A game's own tools and panels, whether a button or a slash command asks for them.

use super::Presses;
use crate::core::ids::GameId;
use crate::engine::commands::Command;
use crate::engine::play::GameCommand;
use crate::engine::table::Table;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::{Reply, Response};
use crate::service::saved::games::{Loaded, load, read_table};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::form::Answers;
use crate::view::game::Showable;
use crate::view::game::capabilities::{PanelCard, offered};

impl Presses {
    /// For a slash command that opens a panel.
    pub async fn panel_here<G: Showable>(&self, caller: &Caller, panel: impl PanelCard<G>) -> Result<Reply> {
        let table = read_table(&self.games.game_here_of::<G>(caller).await?)?;
        Ok(Reply::panel(self.panel(caller, &table, &panel).await?))
    }

    /// For a slash command that changes the game, with whatever was `typed` in its options.
    pub async fn command_here<G: Showable>(
        &self,
        caller: &Caller,
        command: impl GameCommand<G> + 'static,
        typed: Option<&Answers>,
        then: Option<&dyn PanelCard<G>>,
    ) -> Result<Reply> {
        let row = self.games.game_here_of::<G>(caller).await?;
        let work = async {
            let game = load(&row)?;
            self.commits.authorize(&game.table, caller, &command.right(&game.table)?).await?;
            let answers =
                typed.map(|typed| typed.cleaned(self.limits.narration_length)).transpose()?.unwrap_or_default();
            let player_data = self.sheets.player_data(caller).await?;
            let saved = self
                .commits
                .submit(game, caller, Command::OfTheGame { command: Box::new(command), answers, player_data })
                .await?;
            Ok(Reply {
                response: self.panel_after(caller, row.id, then).await.map(Response::Panel).unwrap_or_default(),
                ..saved
            })
        };
        self.narration.keeping_words(caller, row.id, typed, work.await).await
    }

    pub async fn use_tool<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        tool: &Payload,
        then: Option<&Payload>,
    ) -> Result<Reply> {
        let caller = input.caller;
        let tools = offered(G::TOOLS)?;
        let tool = tools.tool(tool)?;
        let then = then.map(|panel| tools.panel(panel)).transpose()?;
        self.commits.authorize(&game.table, caller, &tool.right(&game.table)?).await?;
        if tool.reads_the_series() {
            tool.check_in_the_series(&game.table, &self.games.series(game.row.id).await?, caller.user)?;
        }
        if let Some(form) = tool.form(&game.table, caller.user)?.filter(|_| input.answers.is_none()) {
            return self.narration.ask_for_words(input, &game, form).await;
        }
        let player_data = self.sheets.player_data(caller).await?;
        if let Some(question) = input.warn(tool.warning(&game.table, &player_data)) {
            return Ok(question);
        }
        let id = game.row.id;
        let saved = self
            .commits
            .submit(
                game,
                caller,
                Command::OfTheGame { command: tool, answers: self.narration.cleaned(input)?, player_data },
            )
            .await?;
        Ok(Reply {
            response: self.panel_after(caller, id, then.as_deref()).await.map(Response::Refresh).unwrap_or_default(),
            ..saved
        })
    }

    pub async fn panel<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        panel: &dyn PanelCard<G>,
    ) -> Result<Card> {
        self.commits.authorize(table, caller, &panel.right(table)?).await?;
        if let Some(card) = panel.of_the_series() {
            let series = if card.reads_other_games() {
                self.games.series(table.id()).await?
            } else {
                vec![self.games.instalment(table.clone()).await?]
            };
            return Ok(card.card(table, &series, caller.user));
        }
        Ok(panel.card(table, caller.user, &self.sheets.player_data(caller).await?))
    }

    /// The panel that follows a change. The change is saved whatever becomes of that, and may have ended the game.
    async fn panel_after<G: Showable>(
        &self,
        caller: &Caller,
        game: GameId,
        panel: Option<&dyn PanelCard<G>>,
    ) -> Option<Card> {
        let panel = panel?;
        self.panel(caller, &self.games.table(caller, game).await.ok()?, panel).await.ok()
    }
}
