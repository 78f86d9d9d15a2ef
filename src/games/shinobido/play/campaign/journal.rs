//! What people write in a campaign's journal. Each jotting is the private prose of an entry of some mission.

use crate::core::ids::{GameId, UserId};
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::text;
use crate::engine::journal::prose::Part;
use crate::engine::journal::{Entry, StoryEvent};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::play::opening::Instalment;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::events::PlayEvent;

pub use crate::games::shinobido::play::events::Topic;
use crate::games::shinobido::play::mission::opening::TITLE;
use crate::games::shinobido::play::mission::whispers::PRIVATE;
use crate::games::shinobido::rules::Shinobido;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jot {
    /// A private one is for its author and the campaign's GM, and a note for its author alone.
    Add {
        topic: Topic,
        is_private: bool,
    },
    /// These two are given at the table whose entry it is.
    Disclose(u64),
    StrikeOut(u64),
}

pub struct Jotting<'a> {
    pub game: GameId,
    pub seq: u64,
    pub by: UserId,
    pub topic: Topic,
    pub is_private: bool,
    pub title: &'a str,
    pub text: &'a str,
}

impl Jotting<'_> {
    /// Whether this person may read it even if it is private, and change it. `latest` is the campaign's latest table.
    pub fn is_in_the_hands_of(&self, person: UserId, latest: &Table<Shinobido>) -> bool {
        self.by == person || (self.topic != Topic::Notes && latest.seating.played_by(Seat::Gm).holder() == Some(person))
    }
}

impl Jot {
    /// What one table cannot tell: whose the jotting is, and who is the GM by now.
    pub fn check(self, game: GameId, series: &[Instalment<Shinobido>], person: UserId) -> Result<(), Refusal> {
        let (Self::Disclose(seq) | Self::StrikeOut(seq)) = self else { return Ok(()) };
        let jotting = jottings(series).into_iter().find(|each| (each.game, each.seq) == (game, seq));
        require!(
            jotting.zip(series.last()).is_some_and(|(it, latest)| it.is_in_the_hands_of(person, &latest.table)),
            journal_not_yours
        );
        Ok(())
    }
}

/// The earliest first, without any that was struck out or erased.
pub fn jottings(series: &[Instalment<Shinobido>]) -> Vec<Jotting<'_>> {
    let mut all = Vec::new();
    for Instalment { table, entries } in series {
        let disclosed: Vec<u64> = entries.iter().filter_map(Entry::discloses).collect();
        for entry in entries {
            if let Some(&StoryEvent::Play(PlayEvent::Jotted { topic, is_private })) =
                entry.body.story.first().map(|item| &item.what)
                && let (Some(by), Some(title), Some(text)) =
                    (entry.author, entry.prose.get(Part::PrivateTitle), entry.prose.get(Part::Private))
            {
                let is_private = is_private && (topic == Topic::Notes || !disclosed.contains(&entry.seq));
                all.push(Jotting { game: table.id(), seq: entry.seq, by, topic, is_private, title, text });
            }
        }
    }
    all
}

impl GameCommand<Shinobido> for Jot {
    /// The journal is open between missions too.
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        require!(table.campaign().is_some(), campaign_not_here);
        let gm = table.seating.gm();
        Ok(match *self {
            Self::Add { topic: Topic::Notes, is_private: true } => {
                Right::OneOf { people: table.seating.people().to_vec(), otherwise: refusal!(not_at_table) }
            }
            Self::Add { .. } => Right::OneOf { people: Vec::from_iter(gm), otherwise: refusal!(gm_only) },
            // `check` has been passed.
            Self::Disclose(_) | Self::StrikeOut(_) => Right::Anyone,
        })
    }

    fn apply(&self, context: &mut Context<Shinobido>, _: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Add { topic, is_private } => {
                let title =
                    text::name(&context.take_field(TITLE).unwrap_or_default(), phrase!(field_name), text::NAME)?;
                let text = context.take_field(PRIVATE).unwrap_or_default();
                context.story().jot(PlayEvent::Jotted { topic, is_private }, title, text);
            }
            Self::Disclose(seq) => context.story().disclose(seq),
            Self::StrikeOut(seq) => context.story().strike_out(seq),
        }
        Ok(())
    }
}
