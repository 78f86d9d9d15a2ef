//! The commands that only one game has, whether a button or a slash command gives them.

use super::loading::{Loaded, load, read_table};
use super::{Caller, Reply, Response, Result, Service};
use crate::engine::commands::{Command, GameCommand};
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::Belongings;
use crate::ui::card::Card;
use crate::ui::form::Answers;

impl Service {
    /// The live game here, if it is of this kind and can be read.
    pub async fn live_table_here<G: Game>(&self, caller: &Caller) -> Result<Option<Table<G>>> {
        let row = self.latest_here(caller).await?.filter(|row| row.live && row.kind == G::GAME);
        Ok(row.and_then(|row| read_table(&row).ok()))
    }

    /// For a slash command, with whatever was `typed` in its options.
    pub async fn command_here<G: Game>(
        &self,
        caller: &Caller,
        command: impl GameCommand<G> + Clone + 'static,
        typed: Option<&Answers>,
    ) -> Result<Reply> {
        let row = self.game_here_of::<G>(caller).await?;
        let work = async {
            let game = load(&row)?;
            self.authorize(&game.table, caller, &command.right(&game.table)?).await?;
            let answers = typed.map(|typed| typed.cleaned(self.limits.narration_length)).transpose()?;
            let belongings = self.belongings_for(&command, caller).await?;
            self.give(caller, game, command, answers.unwrap_or_default(), belongings, Response::Panel).await
        };
        self.keeping_words(caller, row.id, typed, work.await).await
    }

    /// Its right has been checked. `respond` is how its panel is shown once it has made its change.
    pub(super) async fn give<G: Game>(
        &self,
        caller: &Caller,
        game: Loaded<'_, G>,
        command: impl GameCommand<G> + Clone + 'static,
        answers: Answers,
        belongings: Belongings<G>,
        respond: fn(Card) -> Response,
    ) -> Result<Reply> {
        let id = game.row.id;
        let panel = command.panel(&game.table, caller.user, &belongings);
        let has_a_panel = panel.is_some();
        if command.only_looks()
            && let Some(panel) = panel
        {
            return Ok(Reply::panel(panel));
        }
        let given = Command::OfTheGame { command: Box::new(command.clone()), answers, belongings };
        let mut reply = self.submit(game, caller, given).await?;
        // The change is saved whatever becomes of its panel.
        if has_a_panel
            && let Ok(table) = self.table::<G>(caller, id).await
            && let Ok(belongings) = self.belongings_for(&command, caller).await
            && let Some(panel) = command.panel(&table, caller.user, &belongings)
        {
            reply.response = respond(panel);
        }
        Ok(reply)
    }

    pub(super) async fn belongings_for<G: Game>(
        &self,
        command: &impl GameCommand<G>,
        caller: &Caller,
    ) -> Result<Belongings<G>> {
        if command.needs_belongings() { self.belongings(caller).await } else { Ok(Belongings::default()) }
    }
}
