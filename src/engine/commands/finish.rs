//! The end of every commit: the bots play on, the prompts are brought up to date, and the game may end.

use crate::core::ids::{MessageId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::draft::checkpoint::{Checkpoint, TakenBack};
use crate::engine::journal::{Entry, Show};
use crate::engine::play::Playable;
use crate::engine::record;
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::fairness::Ending;
use crate::engine::table::outside::Consequence;
use crate::engine::turns::{absence, answering, asking, pings, plans};
use crate::engine::undo::request;
use crate::ui::form::Answers;

/// Everything that a commit saves.
pub struct Decided<G: Playable> {
    pub table: Table<G>,
    pub entry: Entry<G>,
    /// The message that the entry's prose is a copy of.
    pub message: Option<MessageId>,
    /// What an undo of this entry restores.
    pub before: Option<Checkpoint<G>>,
    pub taken_back: Option<TakenBack<G>>,
    /// This person's id and prose leave the journal.
    pub erased: Option<UserId>,
    pub consequences: Vec<Consequence>,
}

pub fn finish<G: Playable>(draft: &mut Draft<G>) -> Result<(), Refusal> {
    draft.answers = Answers::default();
    // Whatever else happened in a secret's commit would be hidden with it.
    if !draft.entry.body.is_secret {
        absence::review_absences(draft);
        request::review_voters(draft);
        if !draft.cut_short {
            answering::play_on(draft)?;
        }
    }
    answering::fill_the_gms_seat(draft);
    draft.table.prompts.bots_go_on = !draft.cut_short && answering::automatic_move(draft).is_some();
    plans::review_plans(draft);
    let latest_prompt = draft.table.prompts.latest_id;
    asking::update_prompts(draft);
    if draft.table.prompts.latest_id != latest_prompt {
        request::review_undo_request(draft);
    }
    pings::write_call(draft);
    pings::close_calls(draft);
    let seating = &mut draft.table.seating;
    if draft.entry.author.is_some() && [seating.host, seating.gm()].contains(&draft.entry.author) {
        seating.host_seen_at = draft.now;
    }
    for person in [draft.entry.author, draft.entry.subject].into_iter().flatten() {
        seating.remember(person);
    }
    let has_new_prose = !draft.entry.prose.is_empty() && draft.entry.rewords().is_none();
    if (has_new_prose && !draft.entry.body.is_secret) || draft.ends_the_game() {
        draft.show(Show::Post);
    }
    Ok(())
}

/// For a commit that ends the game, whose digest covers every `earlier` entry.
pub fn into_ending<G: Playable>(mut draft: Draft<G>, mut earlier: Vec<Entry<G>>) -> Decided<G> {
    Story::of(&mut draft).offer_epilogues();
    draft.table.covers.clear();
    draft.entry.body.ends_the_game = draft.table.has_started();
    draft.table.undo.request = None;
    // The journal was read before this commit's own undo.
    if let Some(TakenBack { entries, .. }) = &draft.taken_back {
        earlier.iter_mut().filter(|entry| entries.contains(&entry.seq)).for_each(|entry| entry.undone = true);
    }
    earlier.push(draft.entry.clone());
    let digest = record::digest(&record::moves(&draft.table, &earlier));
    draft.table.ending = Some(Ending { seed: draft.seed.reveal(), digest, cut_short: draft.cut_short });
    if let Some(between_games) = G::BETWEEN_GAMES {
        draft.consequences.extend(between_games.consequences(&draft.table, &draft.entry));
    }
    into_decided(draft)
}

pub fn into_decided<G: Playable>(draft: Draft<G>) -> Decided<G> {
    let Draft { table, entry, message, before, taken_back, erased, consequences, .. } = draft;
    let before = before.filter(|_| !table.is_over()).map(|before| before.checkpoint(&table));
    let is_part_of_play = entry.changes_play() || entry.body.is_planned;
    let before = before.filter(|before| is_part_of_play || !before.restores_nothing_of(&table));
    Decided { table, entry, message, before, taken_back, erased, consequences }
}
