//! Every change to a game: load, decide, then one transaction that is conditional on the version.

pub mod rows;
pub mod undo;

use std::sync::Arc;

use super::host::world::World;
use super::request::caller::Caller;
use super::request::error::{Error, Result, despite_conflicts};
use super::request::reply::Reply;
use super::saved::games::{Loaded, SavedGames, kind_of, load, read_table};
use super::saved::settings::SavedSettings;
use crate::core::dice::Seed;
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::refusal;
use crate::engine::commands::bot::BotAction;
use crate::engine::commands::{self, Change, Command};
use crate::engine::draft::Draft;
use crate::engine::table::Table;
use crate::engine::table::gate::{self, Person, Right};
use crate::games::by_kind;
use crate::store::{GameRow, Store};
use crate::ui::control::UndoWish;
use crate::view::game::Showable;

/// What needs a commit of its own, straight after another.
#[derive(Clone, Copy)]
enum Due {
    Undo,
    Plan,
    /// The table was read without their absence, and the bot may have to play for them.
    Newcomer(UserId),
}

impl Due {
    fn after<G: Showable>(draft: &Draft<G>, known_people: usize) -> Option<Self> {
        let table = &draft.table;
        let newcomer = table.seating.people().iter().skip(known_people).last().filter(|_| table.has_started());
        let undo = table.has_an_undo_due().then_some(Self::Undo);
        undo.or(draft.has_a_plan_due().then_some(Self::Plan)).or(newcomer.copied().map(Self::Newcomer))
    }
}

fn seed_of(row: &GameRow) -> Result<Seed> {
    Seed::from_hex(&row.seed).ok_or_else(|| Error::Fault("a game's seed is unreadable".into()))
}

/// The one way in which a stored game changes.
pub struct Commits {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) games: Arc<SavedGames>,
    pub(super) saved_settings: Arc<SavedSettings>,
}

impl Commits {
    /// The caller as the gate sees them.
    pub async fn person(&self, caller: &Caller, right: &Right) -> Result<Person> {
        let mut person = Person { id: caller.user, is_manager: caller.manager, has_gm_role: false };
        if right.heeds_gm_role() && !caller.roles.is_empty() {
            let gm_role = self.saved_settings.server_settings(caller.server).await?.gm_role;
            person.has_gm_role = gm_role.is_some_and(|role| caller.roles.contains(&role));
        }
        Ok(person)
    }

    /// Asks the gate ahead of time, before a form or a panel. It reserves nothing.
    pub async fn authorize<G: Showable>(&self, table: &Table<G>, caller: &Caller, right: &Right) -> Result<Person> {
        let person = self.person(caller, right).await?;
        gate::check(table, &person, right, self.world.now())?;
        Ok(person)
    }

    /// Commits a person's command, and has it shown.
    pub async fn submit<G: Showable>(
        &self,
        game: Loaded<'_, G>,
        caller: &Caller,
        command: Command<G>,
    ) -> Result<Reply> {
        let id = game.row.id;
        let person = self.person(caller, &command.right(&game.table, caller.user)?).await?;
        self.commit(
            game,
            &Change::By { person, interaction: caller.interaction, command, is_confirmed: caller.is_confirmed },
            Some(caller),
        )
        .await?;
        Ok(Reply::deliver(id).having_acted())
    }

    pub async fn act_as_the_bot(&self, row: &GameRow, action: BotAction) -> Result {
        by_kind!(kind_of(row)?, G => self.commit(load::<G>(row)?, &Change::BotAction(action), None).await)
    }

    /// The change, and then whatever it has made due.
    async fn commit<G: Showable>(&self, game: Loaded<'_, G>, change: &Change<G>, caller: Option<&Caller>) -> Result {
        let id = game.row.id;
        let present = caller.map(|caller| caller.user);
        // Every press may end here, and would otherwise carry all of this on its stack.
        if let Some(due) = Box::pin(self.commit_one(game, change, caller)).await? {
            // The change is saved whatever becomes of these, and the scheduler tries again.
            if let Err(error @ (Error::Fault(_) | Error::Refused(_))) =
                Box::pin(self.follow_up::<G>(id, due, present)).await
            {
                tracing::error!(game = id.0, %error, "what a commit made due could not be done");
            }
        }
        Ok(())
    }

    async fn follow_up<G: Showable>(&self, id: GameId, first: Due, present: Option<UserId>) -> Result {
        let mut next = Some(first);
        while let Some(due) = next
            && let Some(row) = self.store.game(id).await?
        {
            let game = load::<G>(&row)?;
            let change = match due {
                Due::Undo => {
                    let Ok(request) = game.table.undo_request() else { break };
                    match self.find_undo(&game, request.mover(), UndoWish::Agree).await {
                        Err(Error::Refused(_) | Error::Fault(_)) => Change::GrantUndo(None),
                        undo => Change::GrantUndo(Some(undo?)),
                    }
                }
                Due::Plan => Change::BotAction(BotAction::PlayAPlan { present }),
                Due::Newcomer(person)
                    if game.table.absent().any(|(absent, away)| absent == person && away.bot_plays) =>
                {
                    Change::BotAction(BotAction::PlayOn)
                }
                Due::Newcomer(_) => break,
            };
            next = match (self.commit_one(game, &change, None).await, due) {
                // The request would otherwise stay due for ever.
                (Err(Error::Refused(_)), Due::Undo) => {
                    self.commit_one(load::<G>(&row)?, &Change::GrantUndo(None), None).await?
                }
                (next, _) => next?,
            };
        }
        Ok(())
    }

    /// If someone else gets there first, the change is decided again on the fresh table.
    async fn commit_one<G: Showable>(
        &self,
        game: Loaded<'_, G>,
        change: &Change<G>,
        caller: Option<&Caller>,
    ) -> Result<Option<Due>> {
        let Loaded { row, table } = game;
        let mut as_loaded = Some(table);
        despite_conflicts(|| self.try_to_commit(row, as_loaded.take(), change, caller)).await
    }

    /// With no `table`, it reads the present one.
    async fn try_to_commit<G: Showable>(
        &self,
        row: &GameRow,
        table: Option<Table<G>>,
        change: &Change<G>,
        caller: Option<&Caller>,
    ) -> Result<Option<Due>> {
        let table = match table {
            Some(table) => table,
            None => read_table(&self.store.game(row.id).await?.ok_or_else(|| refusal!(no_such_game))?)?,
        };
        let known_people = table.seating.people().len();
        let draft = commands::decide(table, seed_of(row)?, self.world.now(), change)?;
        let due = Due::after(&draft, known_people);
        self.store.commit(self.rows(draft, known_people, caller).await?).await?;
        Ok(due)
    }

    /// Lets the bots go on, for a front end that runs no scheduler.
    pub async fn play_on(&self, id: GameId) -> Result {
        let row = self.store.game(id).await?.ok_or_else(|| refusal!(no_such_game))?;
        self.act_as_the_bot(&row, BotAction::PlayOn).await
    }
}
