//! What a card says of time: a pause, a reminder, a limit, who is away.

use crate::core::ids::UserId;
use crate::engine::table::Table;
use crate::engine::table::absence::Away;
use crate::engine::table::clock::Silence;
use crate::engine::table::prompts::Prompt;
use crate::ui::document::{Document, document};
use crate::ui::line::{Line, Token};
use crate::ui::wording::{blocks, t};
use crate::view::game::Showable;

/// Of several prompts, it gives only the longest wait and the nearest limit.
pub(super) fn of<G: Showable>(table: &Table<G>, prompts: &[&Prompt]) -> Document {
    let mut text = Document::default();
    if table.prompts.is_paused() {
        text.push(t!(clock_paused));
    } else {
        text.push(silence(prompts));
        // The bot never starts a game, so a lobby has no time limit to tell of.
        if let Some(at) = prompts.iter().filter_map(|prompt| prompt.clock.time_limit_at).min()
            && table.has_started()
        {
            text.push(blocks!(clock_limit, at = Token::TimeFromNow(at)));
        }
    }
    text
}

/// What the live card says of every prompt's clock, and of everyone who is away.
pub(super) fn of_the_table<G: Showable>(table: &Table<G>) -> Document {
    document![of(table, &table.prompts.iter().collect::<Vec<_>>()), absences(table)]
}

fn absences<G: Showable>(table: &Table<G>) -> Document {
    let line = |(person, away): (UserId, Away)| {
        let covered = table.cover_of(person).is_some_and(|cover| cover.is_covered);
        blocks!(clock_away, person = person, until = Token::Date(away.until), covered = covered)
    };
    table.absent().map(line).collect()
}

fn silence(prompts: &[&Prompt]) -> Option<Line> {
    if prompts.iter().any(|prompt| prompt.clock.is_awaited())
        && prompts.iter().all(|prompt| prompt.clock.silence == Silence::Dormant)
    {
        return Some(t!(clock_dormant));
    }
    let since = prompts.iter().filter(|prompt| prompt.clock.reminded).map(|prompt| prompt.clock.since).min()?;
    Some(t!(clock_waiting, since = Token::TimeFromNow(since)))
}
