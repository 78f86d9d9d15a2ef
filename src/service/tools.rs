//! A game's own tools and panels, whether a button or a slash command asks for them.

use super::loading::{Loaded, load, read_table};
use super::requests::Input;
use super::{Caller, Reply, Response, Result, Service};
use crate::core::ids::GameId;
use crate::engine::commands::Command;
use crate::engine::play::GameCommand;
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::form::Answers;
use crate::view::game::Showable;
use crate::view::game::capabilities::{PanelCard, offered};

impl Service {
    /// The live game here, if it is of this kind and can be read.
    pub async fn live_table_here<G: Showable>(&self, caller: &Caller) -> Result<Option<Table<G>>> {
        let row = self.latest_here(caller).await?.filter(|row| row.live && row.kind == G::GAME);
        Ok(row.and_then(|row| read_table(&row).ok()))
    }

    /// For a slash command that opens a panel.
    pub async fn panel_here<G: Showable>(&self, caller: &Caller, panel: impl PanelCard<G>) -> Result<Reply> {
        let table = read_table(&self.game_here_of::<G>(caller).await?)?;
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
        let row = self.game_here_of::<G>(caller).await?;
        let work = async {
            let game = load(&row)?;
            self.authorize(&game.table, caller, &command.right(&game.table)?).await?;
            let answers =
                typed.map(|typed| typed.cleaned(self.limits.narration_length)).transpose()?.unwrap_or_default();
            let player_data = self.player_data(caller).await?;
            let saved = self
                .submit(game, caller, Command::OfTheGame { command: Box::new(command), answers, player_data })
                .await?;
            Ok(Reply {
                response: self.panel_after(caller, row.id, then).await.map(Response::Panel).unwrap_or_default(),
                ..saved
            })
        };
        self.keeping_words(caller, row.id, typed, work.await).await
    }

    pub(super) async fn use_tool<G: Showable>(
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
        self.authorize(&game.table, caller, &tool.right(&game.table)?).await?;
        if let Some(form) = tool.form(&game.table, caller.user)?.filter(|_| input.answers.is_none()) {
            return self.ask_for_words(input, &game, form).await;
        }
        let player_data = self.player_data(caller).await?;
        if let Some(question) = input.warn(tool.warning(&game.table, &player_data)) {
            return Ok(question);
        }
        let id = game.row.id;
        let saved = self
            .submit(game, caller, Command::OfTheGame { command: tool, answers: self.cleaned(input)?, player_data })
            .await?;
        Ok(Reply {
            response: self.panel_after(caller, id, then.as_deref()).await.map(Response::Refresh).unwrap_or_default(),
            ..saved
        })
    }

    pub(super) async fn panel<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        panel: &dyn PanelCard<G>,
    ) -> Result<Card> {
        self.authorize(table, caller, &panel.right(table)?).await?;
        Ok(panel.card(table, caller.user, &self.player_data(caller).await?))
    }

    /// The panel that follows a change. The change is saved whatever becomes of that, and may have ended the game.
    async fn panel_after<G: Showable>(
        &self,
        caller: &Caller,
        game: GameId,
        panel: Option<&dyn PanelCard<G>>,
    ) -> Option<Card> {
        let panel = panel?;
        self.panel(caller, &self.table(caller, game).await.ok()?, panel).await.ok()
    }
}
