//! Turning a finished draft into the rows that the store writes.

use super::Commits;
use crate::core::durations::Time;
use crate::engine::commands::finish::{self, Decided};
use crate::engine::draft::Draft;
use crate::engine::draft::checkpoint::{Checkpoint, TakenBack};
use crate::engine::journal::Entry;
use crate::engine::table::outside::{Consequence, HallEntry, Unsent};
use crate::formats;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::store::{self, Commit, HallRow, JournalRow, UnsentRow};
use crate::view::game::Showable;

/// For words that wait for no move, and are no copy of a message.
pub fn unsent_row(Unsent { by, text, is_on_offer }: Unsent, at: Time) -> UnsentRow {
    UnsentRow { person: by, text, message: None, request: None, is_on_offer, at }
}

fn checkpoint<G: Showable>(before: &Checkpoint<G>) -> Result<store::Checkpoint> {
    Ok(store::Checkpoint::pack(formats::write_checkpoint(before)?)?)
}

fn journal_row<G: Showable>(entry: &Entry<G>) -> Result<JournalRow> {
    let has_none = entry.prose.is_empty() && entry.prose.private_texts().next().is_none();
    let prose = if has_none { None } else { Some(serde_json::to_string(&entry.prose)?) };
    Ok(JournalRow {
        seq: entry.seq,
        author: entry.author,
        subject: entry.subject,
        prose,
        undone: false,
        body: serde_json::to_string(&entry.body)?,
    })
}

impl Commits {
    /// What the store writes for a finished draft. The first `known_people` of the table's are stored already.
    pub async fn rows<G: Showable>(
        &self,
        draft: Draft<G>,
        known_people: usize,
        caller: Option<&Caller>,
    ) -> Result<Commit> {
        let decided = if draft.ends_the_game() {
            let earlier = self.games.whole_journal(draft.table.id(), draft.table.version() - 1).await?;
            draft.table.content.language.speaks(|| finish::into_ending(draft, earlier))
        } else {
            finish::into_decided(draft)
        };
        let Decided { table, entry, message, before, taken_back, erased, consequences } = decided;
        let now = self.world.now();
        let mut commit = Commit {
            game: table.id(),
            format: formats::FORMAT,
            snapshot: serde_json::to_string(&table)?,
            host: table.seating.host,
            live: !table.is_over(),
            asked_at: table.prompts.waiting_since().unwrap_or(now),
            due_at: table.due_at(now),
            interaction: caller.map(Caller::request),
            names: caller.map(|caller| caller.names.clone()).unwrap_or_default(),
            entry: journal_row(&entry)?,
            message,
            before: before.as_ref().map(checkpoint).transpose()?,
            newcomers: table.seating.people().get(known_people..).unwrap_or_default().to_vec(),
            undone: Vec::new(),
            unsent: Vec::new(),
            reworded: None,
            withdrawn: None,
            befores: Vec::new(),
            erased,
            hall: Vec::new(),
            wounds: Vec::new(),
            memories: Vec::new(),
        };
        if let Some(TakenBack { entries, befores, .. }) = taken_back {
            commit.undone = entries;
            for (seq, before) in befores {
                commit.befores.push((seq, checkpoint(&before)?));
            }
        }
        for consequence in consequences {
            match consequence {
                Consequence::Remembered(HallEntry { owner, division, fate, height, week, plaque }) => {
                    commit.hall.push(HallRow { game: Some(commit.game), owner, division, fate, height, week, plaque });
                }
                Consequence::Unsent(words) => commit.unsent.push(unsent_row(words, now)),
                Consequence::Reworded { by, old, new } => commit.reworded = Some((by, old, new)),
                Consequence::Withdrawn(entry) => commit.withdrawn = Some(entry),
                Consequence::Wounded { sheet, wounds } => commit.wounds.push((sheet, wounds)),
                Consequence::Learned { of, patch } => commit.memories.push((of, patch.to_string())),
            }
        }
        Ok(commit)
    }
}
