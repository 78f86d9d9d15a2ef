//! Load, authorize, decide; then one transaction, conditional on the version.

use super::{Error, Result, Service};
use crate::core::dice::Seed;
use crate::core::ids::{Caller, GameId};
use crate::core::refusal::refusal;
use crate::engine::draft::Draft;
use crate::engine::game::{Game, Legacy};
use crate::engine::record;
use crate::engine::table::{Ending, Table};
use crate::store::{Commit, GameRow, JournalRow};

const TRIES: usize = 12;

impl Service {
    /// A game of the caller's server. Another server's game is as good as none.
    pub async fn game(&self, caller: &Caller, id: GameId) -> Result<GameRow> {
        let row = self.store.game(id).await?.filter(|row| row.server == caller.server);
        Ok(row.ok_or_else(|| refusal!(no_such_game))?)
    }

    /// The live game where the caller is, or else the last one played there.
    pub async fn game_here(&self, caller: &Caller) -> Result<GameRow> {
        Ok(self.store.game_in(caller.server, caller.channel).await?.ok_or_else(|| refusal!(no_game_here))?)
    }

    /// Makes one commit. `edit` runs again on the fresh game if someone else got there first.
    /// With no caller, it is the clock that acts.
    pub async fn change<G: Game>(
        &self,
        row: &GameRow,
        caller: Option<&Caller>,
        typed: &[String],
        edit: impl Fn(&mut Draft<G>) -> Result,
    ) -> Result {
        self.change_from(row, Table::read(row)?, caller, typed, edit).await
    }

    /// As `change`, for a caller who has read the table already.
    pub async fn change_from<G: Game>(
        &self,
        row: &GameRow,
        mut table: Table<G>,
        caller: Option<&Caller>,
        typed: &[String],
        edit: impl Fn(&mut Draft<G>) -> Result,
    ) -> Result {
        for _ in 0..TRIES {
            let seed = Seed::from_hex(&row.seed).ok_or_else(|| Error::Fault("a game's seed is unreadable".into()))?;
            let known = table.people.len();
            let by = caller.map(|caller| (caller.user, caller.interaction));
            let mut draft = Draft::new(table, seed, self.world.now(), by, typed);
            edit(&mut draft)?;
            match self.store.commit(self.seal(draft, known).await?).await {
                Err(Error::Conflict) => {
                    table = Table::read(&self.store.game(row.id).await?.ok_or_else(|| refusal!(no_such_game))?)?
                }
                outcome => return outcome,
            }
        }
        Err(Error::Conflict)
    }

    /// Turns a draft into rows. The first `known` of the table's people are stored already.
    pub async fn seal<G: Game>(&self, mut draft: Draft<G>, known: usize) -> Result<Commit> {
        draft.finish()?;
        let mut legacy = Legacy::default();
        if draft.ends_the_game() {
            let mut entries = self.entries::<G>(draft.table.id, 0, draft.table.version - 1).await?;
            entries.push(draft.entry.clone());
            let digest = record::digest(&record::moves(&draft.table, &entries));
            draft.table.ending = Some(Ending { seed: draft.seed.reveal(), digest, cut_short: draft.cut_short });
            draft.table.prompt = draft.table.version;
            legacy = G::legacy(&draft.table, &draft.entry);
        }
        let Draft { table, entry, before, undo_from, erased, now, .. } = draft;
        let live = !table.is_over();
        Ok(Commit {
            game: table.id,
            snapshot: serde_json::to_string(&table)?,
            host: table.host,
            live,
            asked_at: table.waiting.since,
            due_at: table.waiting.due_at(now).filter(|_| live),
            interaction: Some(entry.body.interaction).filter(|id| *id != 0),
            before: before.filter(|_| live).map(|play| serde_json::to_string(&play)).transpose()?,
            entry: JournalRow {
                seq: entry.seq,
                author: entry.author,
                subject: entry.subject,
                prose: (!entry.prose.is_empty()).then(|| serde_json::to_string(&entry.prose)).transpose()?,
                undone: false,
                body: serde_json::to_string(&entry.body)?,
            },
            newcomers: table.people.get(known..).unwrap_or_default().to_vec(),
            undo_from,
            erased,
            legacy,
        })
    }
}
