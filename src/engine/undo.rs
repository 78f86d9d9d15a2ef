//! Taking a move back: freely while it has changed nothing for anyone, otherwise by consent.

use super::draft::Draft;
use super::game::Game;
use super::journal::{Entry, Note, Show};
use super::rules::Seat;
use super::table::{Caveat, Play, PlayedBy, Table, UndoRequest};
use crate::core::ids::{Caller, UserId};
use crate::core::refusal::{refusal, require};
use crate::service::{Result, Service};
use crate::store::GameRow;
use crate::ui::control::UndoWish;

/// A move to take back, and all that came after it.
struct Reach<G: Game> {
    before: Play<G>,
    entries: Vec<Entry<G>>,
}

impl<G: Game> Reach<G> {
    fn is_free_for(&self, person: UserId) -> bool {
        self.entries.iter().all(|entry| !entry.rolled() && entry.author == Some(person))
    }
}

impl Service {
    async fn reach<G: Game>(&self, row: &GameRow, mover: Option<UserId>) -> Result<Reach<G>> {
        let (seq, before) = self.store.last_move(row.id, mover).await?.ok_or_else(|| refusal!(nothing_to_undo))?;
        let mut entries = self.entries::<G>(row.id, seq - 1, row.version).await?;
        entries.retain(|entry| !entry.undone && (entry.body.is_move || !entry.body.steps.is_empty()));
        require!(!entries.is_empty(), undo_overtaken);
        Ok(Reach { before: serde_json::from_str(&before)?, entries })
    }

    pub async fn undo<G: Game>(&self, row: &GameRow, caller: &Caller, wish: UndoWish) -> Result {
        let (seen, user) = (Table::<G>::read(row)?, caller.user);
        seen.check_playing()?;
        let is_gm = self.authority(caller).await?.is_gm_of(&seen);
        require!(is_gm || seen.is_at_table(user), not_at_table);
        // Whoever asks before the last undo has even been shown means that same undo.
        require!(seen.undo.last.is_none_or(|(_, at)| at <= row.cursor.delivered), undo_overtaken);
        let mover = match wish {
            UndoWish::Mine if seen.playing_seats(user).is_ok() || !is_gm => Some(user),
            UndoWish::Mine | UndoWish::Last => None,
            UndoWish::Agree | UndoWish::Refuse => {
                Some(seen.undo.request.as_ref().ok_or_else(|| refusal!(no_undo_asked))?.by)
            }
        };
        require!(mover.is_some() || is_gm, gm_only);
        let reach = self.reach::<G>(row, mover).await?;
        self.change(row, Some(caller), &[], |draft: &mut Draft<G>| {
            // Votes may cross, but any other change leaves what was read above out of date.
            let only_votes = draft.table.prompt == seen.prompt && matches!(wish, UndoWish::Agree | UndoWish::Refuse);
            require!(draft.table.version == row.version + 1 || only_votes, undo_overtaken);
            let awaited = match wish {
                UndoWish::Refuse => return draft.refuse_undo(user, is_gm),
                _ if is_gm => Vec::new(),
                UndoWish::Agree => draft.voters_after(user)?,
                _ if reach.is_free_for(user) => Vec::new(),
                _ => draft.table.people_at_play().into_iter().filter(|other| *other != user).collect(),
            };
            match mover.filter(|_| !awaited.is_empty()) {
                Some(by) => draft.ask_to_undo(by, awaited, wish),
                None => draft.take_back(&reach),
            }
        })
        .await
    }
}

impl<G: Game> Table<G> {
    /// Those who are playing for themselves. Someone on autopilot is away, and cannot be asked.
    fn people_at_play(&self) -> Vec<UserId> {
        let present =
            |player: &UserId| self.seat_states.iter().any(|state| state.played_by == PlayedBy::Person(*player));
        self.players().into_iter().filter(present).collect()
    }
}

impl<G: Game> Draft<G> {
    fn voters_after(&self, voter: UserId) -> Result<Vec<UserId>> {
        let request = self.table.undo.request.as_ref().ok_or_else(|| refusal!(no_undo_asked))?;
        require!(request.awaited.contains(&voter), undo_not_yours);
        Ok(request.awaited.iter().copied().filter(|other| *other != voter).collect())
    }

    fn refuse_undo(&mut self, user: UserId, is_gm: bool) -> Result {
        let request = self.table.undo.request.take().ok_or_else(|| refusal!(no_undo_asked))?;
        require!(is_gm || request.by == user || request.awaited.contains(&user), undo_not_yours);
        self.note(Note::UndoRefused);
        Ok(())
    }

    fn ask_to_undo(&mut self, by: UserId, awaited: Vec<UserId>, wish: UndoWish) -> Result {
        if wish == UndoWish::Mine {
            require!(self.table.undo.request.is_none(), undo_asked_already);
            self.show(Show::Summons);
        }
        let at = self.table.undo.request.as_ref().map_or(self.entry.seq, |request| request.at);
        self.table.undo.request = Some(UndoRequest { by, at, awaited });
        Ok(())
    }

    fn take_back(&mut self, reach: &Reach<G>) -> Result {
        let (first, rolled) = (&reach.entries[0], reach.entries.iter().any(Entry::rolled));
        let step = first.body.steps.first().and_then(|step| step.action.as_ref());
        let verb = step.map(|(by, action)| G::write(&self.table.cast, *by, action)["do"].clone());
        self.table.play = Some(reach.before.clone());
        for place in G::entered(&self.table)..self.table.cast.len() {
            self.table.seat_mut(Seat::Character(place)).played_by = PlayedBy::Bot;
        }
        if rolled {
            self.table.mark(Caveat::UndoneRoll);
        }
        (self.undo_from, self.entry.subject) = (Some(first.seq), first.author);
        self.table.undo.last = Some((first.seq, self.entry.seq));
        let verb = verb.as_ref().and_then(|verb| verb.as_str()).unwrap_or_default().to_owned();
        self.note(Note::Undone { from: first.seq, verb, rolled });
        self.renew_prompt();
        self.show(Show::Post);
        Ok(())
    }
}
