//! Which messages a thread is owed: lasting posts for the story past its cursor, and one live card.
//!
//! The cut into posts depends only on the journal, so after a crash the same posts are made again, and those
//! that were sent can be counted off.

use super::cards::live_card::{self, OpenMenu};
use super::common::people;
use super::game::Showable;
use super::game::passage::Signposting;
use super::story::passages;
use crate::core::ids::UserId;
use crate::engine::journal::notes::Note;
use crate::engine::journal::{Call, Entry, NewWords, Show, apply_rewordings};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::picture::Picture;
use crate::ui::wording::{self, blocks, t};

/// Bookkeeping heads the card until it is this many characters long, where a card can be changed in place.
pub const STORY_ON_THE_CARD: usize = 700;

/// How much of a journal its thread shows.
#[derive(Clone, Copy)]
pub struct Seen {
    /// Entries up to this one are in lasting posts. Later ones head the card.
    pub shown: u64,
    /// The version that the card shows.
    pub delivered: u64,
}

/// A lasting message of the story.
pub struct Post {
    /// The last entry that it tells, by which it is known.
    pub entry: u64,
    /// The one for which that entry was made; 0 if it was the bot's own.
    pub interaction: u64,
    pub kind: PostKind,
    pub card: Card,
}

/// An entry may have one post of each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PostKind {
    Story,
    /// Of a correction that could not be made in place.
    Notice,
    Call,
}

/// A post whose narration has been reworded, or whose moves have been undone.
pub struct Correction {
    /// The entry that did that.
    pub entry: u64,
    /// The post as it should now read.
    pub corrected: Post,
    /// For when it cannot be edited.
    pub notice: Option<Post>,
}

/// Whom the game waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Lobby,
    /// They have more to do than one commit holds.
    Bots,
    People(Vec<UserId>),
}

pub struct Owed {
    pub posts: Vec<Post>,
    pub corrections: Vec<Correction>,
    pub card: Card,
    /// For the last card to carry.
    pub picture: Option<Picture>,
    /// The newest prompt that the card's buttons name.
    pub prompt: u64,
    pub next: Next,
    /// The cursor's `shown` once the posts are sent.
    pub shown: u64,
    /// The most that any undelivered entry asks for.
    pub show: Show,
}

impl Post {
    fn of<G: Showable>(entry: &Entry<G>, kind: PostKind, card: Card) -> Self {
        Self { entry: entry.seq, interaction: entry.body.interaction, kind, card }
    }
}

impl Owed {
    pub fn cards_mut(&mut self) -> Vec<&mut Card> {
        let corrections =
            self.corrections.iter_mut().flat_map(|each| [&mut each.corrected].into_iter().chain(&mut each.notice));
        self.posts.iter_mut().chain(corrections).map(|post| &mut post.card).chain([&mut self.card]).collect()
    }
}

/// Some entries as posts, and what is left over.
struct Cut {
    posts: Vec<Post>,
    bookkeeping: Document,
    /// The last entry that is not part of the bookkeeping.
    shown: Option<u64>,
}

fn call<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Option<Post> {
    let Call { seats, is_a_reminder } = entry.body.call.as_ref()?;
    let people: Vec<Option<UserId>> = seats.iter().map(|seat| table.seating.played_by(*seat).holder()).collect();
    // Whoever was called may have left since.
    let name = |(seat, person): (&Seat, &Option<UserId>)| {
        person.map_or_else(|| people::seat_name(table, *seat), |person| wording::person(Some(person)))
    };
    let names = Line::join(", ", seats.iter().zip(&people).map(name));
    let mut card = Card::new(t!(call, people = names, reminder = *is_a_reminder));
    card.ping = people.into_iter().flatten().collect();
    Some(Post::of(entry, PostKind::Call, card))
}

fn cut<G: Showable>(table: &Table<G>, entries: &[Entry<G>], fits_on_card: fn(&Document) -> bool) -> Cut {
    let mut cut = Cut { posts: Vec::new(), bookkeeping: Document::default(), shown: None };
    let mut signposting = Signposting::default();
    // The block at which the bookkeeping starts to tell what is undone, and whether all from there on is.
    let mut undone: Option<(usize, bool)> = None;
    // Whether the bookkeeping tells of a routine question that the bot has answered.
    let mut has_answered = false;
    for entry in entries {
        has_answered |= !entry.undone && entry.notes().any(|note| matches!(note, Note::Answered(_)));
        let told = passages::in_the_thread(table, entry, &mut signposting);
        let has_grown = !told.is_empty();
        if has_grown && entry.undone {
            undone.get_or_insert((cut.bookkeeping.blocks().len(), true));
        } else if has_grown && entry.undoes_from().is_none() {
            undone = undone.map(|(start, _)| (start, false));
        }
        cut.bookkeeping.push(told);
        let must_be_posted = entry.body.show >= Show::Post || (has_grown && !fits_on_card(&cut.bookkeeping));
        if must_be_posted && !cut.bookkeeping.is_empty() {
            let mut told = std::mem::take(&mut cut.bookkeeping);
            if let Some((start, all)) = undone.take() {
                let (standing, rest) = told.blocks().split_at(start);
                let [standing, rest] = [standing, rest].map(|blocks| blocks.iter().cloned().collect::<Document>());
                told = document![standing, blocks!(post_undone, all = all), rest];
            }
            let buttons =
                G::TOOLS.filter(|_| !entry.undone).into_iter().flat_map(|tools| tools.on_a_post(table, entry));
            let ask_me = std::mem::take(&mut has_answered)
                .then(|| GameButtons::of_game(table.id()).press(t!(button_ask_me), Press::AskMe));
            let card = Card::paged(told).with_buttons(buttons.chain(ask_me));
            cut.posts.push(Post::of(entry, PostKind::Story, card));
        }
        cut.posts.extend(call(table, entry));
        if cut.bookkeeping.is_empty() {
            cut.shown = Some(entry.seq);
            signposting = Signposting::default();
        }
    }
    cut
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
        cut(table, &journal[first..end], fits_on_card)
            .posts
            .into_iter()
            .find(|post| post.kind == PostKind::Story && post.entry >= seq)
    };
    let mut corrections = Vec::new();
    for entry in journal.iter().filter(|entry| entry.seq > seen.delivered) {
        if let Some(NewWords { of, new }) = entry.new_words() {
            let notice = document![t!(reworded, by = wording::person(entry.author)), Block::Speech(narration(new))];
            let notice = Some(Post::of(entry, PostKind::Notice, Card::paged(notice)));
            corrections.extend(post_of(of).map(|corrected| Correction { entry: entry.seq, corrected, notice }));
        } else if let Some(from) = entry.undoes_from() {
            let undone = journal.iter().filter(|other| other.undone && (from..entry.seq).contains(&other.seq));
            let mut posts: Vec<Post> =
                undone.filter_map(|other| post_of(other.seq)).filter(|post| post.entry < entry.seq).collect();
            posts.dedup_by_key(|post| post.entry);
            corrections.extend(posts.into_iter().map(|corrected| Correction {
                entry: entry.seq,
                corrected,
                notice: None,
            }));
        }
    }
    corrections
}

/// Those who must agree to an undo that is not yet shown, or else those who must move and have had no call.
fn summoned<G: Showable>(table: &Table<G>, undelivered: &[&Entry<G>], seen: Seen) -> Vec<UserId> {
    if let Some(request) = table.undo.request.as_ref().filter(|request| request.at > seen.delivered) {
        return request.called.clone();
    }
    let is_for_the_card = undelivered.iter().any(|entry| entry.body.show == Show::Summons && entry.body.call.is_none());
    let called = || undelivered.iter().flat_map(|entry| &entry.body.call).flat_map(|call| &call.seats);
    let mut people = table.asked_people();
    people.retain(|person| {
        is_for_the_card && called().all(|seat| table.seating.played_by(*seat).holder() != Some(*person))
    });
    people
}

fn next<G: Showable>(table: &Table<G>) -> Next {
    if table.check_in_lobby().is_ok() {
        Next::Lobby
    } else if table.prompts.bots_go_on && !table.is_over() {
        Next::Bots
    } else {
        Next::People(table.awaited())
    }
}

/// All but the corrections. `entries` are those after `seen.shown`.
pub fn owed<G: Showable>(
    table: &Table<G>,
    entries: &[Entry<G>],
    seen: Seen,
    menu: Option<&OpenMenu>,
    fits_on_card: fn(&Document) -> bool,
) -> Owed {
    let Cut { posts, bookkeeping, shown } = cut(table, entries, fits_on_card);
    let undelivered: Vec<&Entry<G>> = entries.iter().filter(|entry| entry.seq > seen.delivered).collect();
    let show = undelivered.iter().map(|entry| entry.body.show).max().unwrap_or(Show::Nothing);

    let mut card = live_card::card(table, menu, bookkeeping);
    if show == Show::Summons {
        card.ping = summoned(table, &undelivered, seen);
    }
    let picture = match table.rules() {
        Some(rules) if table.is_over() && show > Show::Nothing => G::picture(table, rules),
        _ => None,
    };
    Owed {
        posts,
        corrections: Vec::new(),
        card,
        picture,
        prompt: table.prompts.latest_id(),
        next: next(table),
        shown: shown.unwrap_or(seen.shown),
        show,
    }
}
