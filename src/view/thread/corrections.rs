//! Posts that must change after they were sent.

use super::cut::cut;
use super::{Post, PostKind, Seen};
use crate::engine::journal::{Entry, NewWords, Show, apply_rewordings};
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::document::{Block, Document, document};
use crate::ui::narration::narration;
use crate::ui::wording::{self, blocks, t};
use crate::view::game::Showable;

/// A post whose narration has been reworded, withdrawn or cheered, or whose moves have been undone.
pub struct Correction {
    /// The entry that did that.
    pub entry: u64,
    /// The post as it should now read.
    pub corrected: Post,
    /// For when it cannot be edited. With none, the post stays as it is, unless it `is_a_withdrawal`.
    pub notice: Option<Post>,
    /// Its old words must leave the thread, even if that takes the whole post with them.
    pub is_a_withdrawal: bool,
}

/// The corrections that are not yet delivered. `journal` starts where a post does, before any that they change.
pub fn corrections<G: Showable>(
    table: &Table<G>,
    mut journal: Vec<Entry<G>>,
    seen: Seen,
    fits_on_card: fn(&Document) -> bool,
) -> Vec<Correction> {
    apply_rewordings(&mut journal);
    // The post that tells this entry.
    let post_of = |seq: u64| {
        let ends_a_post = |entry: &Entry<G>| entry.body.show >= Show::Post;
        let place = journal.iter().position(|entry| entry.seq == seq)?;
        let first = journal[..place].iter().rposition(ends_a_post).map_or(0, |earlier| earlier + 1);
        let end = journal[place..].iter().position(ends_a_post).map_or(journal.len(), |later| place + later + 1);
        let posts = cut(table, &journal[first..end], fits_on_card).posts;
        posts.into_iter().find(|post| post.kind == PostKind::Story && post.entry >= seq)
    };
    let mut corrections = Vec::new();
    for entry in journal.iter().filter(|entry| entry.seq > seen.delivered) {
        let silently = |corrected| Correction {
            entry: entry.seq,
            corrected,
            notice: None,
            is_a_withdrawal: entry.withdraws().is_some(),
        };
        if let Some(NewWords { of, new }) = entry.new_words() {
            let notice = document![t!(reworded, by = wording::person(entry.author)), Block::Speech(narration(new))];
            let notice = Some(Post::of(entry, PostKind::Notice, Card::paged(notice)));
            corrections.extend(post_of(of).map(|corrected| Correction { notice, ..silently(corrected) }));
        } else if let Some(withdrawn) = entry.withdraws() {
            corrections.extend(post_of(withdrawn).map(silently));
            // A correction that could not be made in place has a post of its own.
            let notices = journal.iter().filter(|other| other.rewords() == Some(withdrawn));
            let emptied = |other| Post::of(other, PostKind::Notice, Card::paged(blocks!(note_withdrawn)));
            corrections.extend(notices.map(emptied).map(silently));
        } else if let Some(cheered) = entry.cheers() {
            corrections.extend(post_of(cheered).map(silently));
        } else if let Some(from) = entry.undoes_from() {
            let undone = journal.iter().filter(|other| other.undone && (from..entry.seq).contains(&other.seq));
            let mut posts: Vec<Post> =
                undone.filter_map(|other| post_of(other.seq)).filter(|post| post.entry < entry.seq).collect();
            posts.dedup_by_key(|post| post.entry);
            corrections.extend(posts.into_iter().map(silently));
        }
    }
    corrections
}
