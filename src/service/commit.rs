//! Every change to a game: load, decide, then one transaction that is conditional on the version.

use super::loading::{Loaded, kind_of, load, read_table};
use super::{Caller, Error, Reply, Result, Service};
use crate::core::dice::Seed;
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::refusal;
use crate::engine::command::{self, Change, Chore, Command};
use crate::engine::draft::Draft;
use crate::engine::finish::Decided;
use crate::engine::game::Game;
use crate::engine::gate::{self, Person, Right};
use crate::engine::journal::Entry;
use crate::engine::outside::{Consequence, HallEntry};
use crate::engine::snapshot;
use crate::engine::table::{Play, Table};
use crate::engine::undo::TakenBack;
use crate::games::by_kind;
use crate::store::{self, Checkpoint, Commit, GameRow, HallRow, JournalRow};

const TRIES: usize = 12;

impl Service {
    /// The caller as the gate sees them.
    pub(super) async fn person(&self, caller: &Caller, right: &Right) -> Result<Person> {
        let mut person = Person { id: caller.user, is_manager: caller.manager, has_gm_role: false };
        if right.heeds_gm_role() && !caller.roles.is_empty() {
            let gm_role = self.server_settings(caller.server).await?.gm_role;
            person.has_gm_role = gm_role.is_some_and(|role| caller.roles.contains(&role));
        }
        Ok(person)
    }

    /// Asks the gate ahead of time, before a form or a panel. It reserves nothing.
    pub(super) async fn authorize<G: Game>(&self, table: &Table<G>, caller: &Caller, right: &Right) -> Result<Person> {
        let person = self.person(caller, right).await?;
        gate::check(table, &person, right, self.world.now())?;
        Ok(person)
    }

    /// Commits a person's command, and has it shown.
    pub(super) async fn submit<G: Game>(
        &self,
        game: Loaded<'_, G>,
        caller: &Caller,
        command: Command<G>,
    ) -> Result<Reply> {
        let id = game.row.id;
        let person = self.person(caller, &command.right(&game.table)?).await?;
        self.commit(game, &Change::By { person, interaction: caller.interaction, command }, Some(caller)).await?;
        Ok(Reply::deliver(id))
    }

    pub(super) async fn do_chore(&self, row: &GameRow, chore: Chore) -> Result {
        by_kind!(kind_of(row)?, G => self.commit(load::<G>(row)?, &Change::Chore(chore), None).await)
    }

    /// The change, and then each plan whose turn it has brought.
    async fn commit<G: Game>(&self, game: Loaded<'_, G>, change: &Change<G>, caller: Option<&Caller>) -> Result {
        let id = game.row.id;
        let present = caller.map(|caller| caller.user);
        // Every press may end here, and would otherwise carry all of this on its stack.
        if Box::pin(self.commit_one(game, change, caller)).await? {
            // The change is saved whatever becomes of these, and the scheduler tries again.
            if let Err(error @ (Error::Fault(_) | Error::Refused(_))) =
                Box::pin(self.play_plans::<G>(id, present)).await
            {
                tracing::error!(game = id.0, %error, "a plan could not be played");
            }
        }
        Ok(())
    }

    async fn play_plans<G: Game>(&self, id: GameId, present: Option<UserId>) -> Result {
        let change = Change::Chore(Chore::PlayAPlan { present });
        while let Some(row) = self.store.game(id).await?
            && self.commit_one(load::<G>(&row)?, &change, None).await?
        {}
        Ok(())
    }

    /// If someone else gets there first, the change is decided again on the fresh table. True if a plan is now due.
    async fn commit_one<G: Game>(
        &self,
        game: Loaded<'_, G>,
        change: &Change<G>,
        caller: Option<&Caller>,
    ) -> Result<bool> {
        let Loaded { row, mut table } = game;
        let seed = Seed::from_hex(&row.seed).ok_or_else(|| Error::Fault("a game's seed is unreadable".into()))?;
        for _ in 0..TRIES {
            let known_people = table.seating.people().len();
            let draft = command::decide(table, seed.clone(), self.world.now(), change)?;
            let has_a_plan_due = draft.has_a_plan_due();
            match self.store.commit(self.rows(draft, known_people, caller).await?).await {
                Err(store::Error::Conflict) => {}
                outcome => return Ok(outcome.map(|()| has_a_plan_due)?),
            }
            let fresh = self.store.game(row.id).await?.ok_or_else(|| refusal!(no_such_game))?;
            table = read_table(&fresh)?;
        }
        Err(Error::Conflict)
    }

    /// What the store writes for a finished draft. The first `known_people` of the table's are stored already.
    pub(super) async fn rows<G: Game>(
        &self,
        draft: Draft<G>,
        known_people: usize,
        caller: Option<&Caller>,
    ) -> Result<Commit> {
        let decided = if draft.ends_the_game() {
            let earlier = self.whole_journal(draft.table.id(), draft.table.version() - 1).await?;
            draft.into_ending(earlier)
        } else {
            draft.into_decided()
        };
        let Decided { table, entry, message, before, taken_back, erased, consequences } = decided;
        let now = self.world.now();
        let mut commit = Commit {
            game: table.id(),
            format: snapshot::FORMAT,
            snapshot: serde_json::to_string(&table)?,
            host: table.seating.host(),
            live: !table.is_over(),
            asked_at: table.prompts.waiting_since().unwrap_or(now),
            due_at: table.due_at(now),
            interaction: caller.map(Caller::request),
            names: caller.map(|caller| caller.names.clone()).unwrap_or_default(),
            entry: journal_row(&entry)?,
            message,
            before: before.as_ref().map(checkpoint).transpose()?,
            newcomers: table.seating.people().get(known_people..).unwrap_or_default().to_vec(),
            undone: None,
            befores: Vec::new(),
            erased,
            hall: Vec::new(),
            wounds: Vec::new(),
            memories: Vec::new(),
        };
        if let Some(TakenBack { entries, befores }) = taken_back {
            commit.undone = Some(entries);
            for (seq, before) in befores {
                commit.befores.push((seq, checkpoint(&before)?));
            }
        }
        for consequence in consequences {
            match consequence {
                Consequence::Remembered(HallEntry { owner, division, fate, height, plaque }) => {
                    commit.hall.push(HallRow { owner, division, fate, height, plaque });
                }
                Consequence::Wounded { sheet, wounds } => commit.wounds.push((sheet, wounds)),
                Consequence::Learned { of, patch } => commit.memories.push((of, patch.to_string())),
            }
        }
        Ok(commit)
    }
}

fn checkpoint<G: Game>(before: &Play<G>) -> Result<Checkpoint> {
    Ok(Checkpoint::pack(serde_json::to_string(before)?)?)
}

fn journal_row<G: Game>(entry: &Entry<G>) -> Result<JournalRow> {
    let prose = if entry.prose.is_empty() { None } else { Some(serde_json::to_string(&entry.prose)?) };
    Ok(JournalRow {
        seq: entry.seq,
        author: entry.author,
        subject: entry.subject,
        prose,
        undone: false,
        body: serde_json::to_string(&entry.body)?,
    })
}
