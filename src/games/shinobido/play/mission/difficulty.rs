//! Reading how hard a check is, from a word or a number.

use crate::core::language::Language;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::{text, typed_words};
use crate::games::shinobido::content::Difficulty;
use crate::games::shinobido::play::check::read_modifier;

/// A word, or a modifier. A bare "3" could mean harder or easier, so it needs its sign.
pub(super) fn read_difficulty(typed: &str) -> Result<i8, Refusal> {
    let named = || Difficulty::all().find(|each| typed_words::plainly(&each.word()) == typed_words::plainly(typed));
    if let Some(named) = named().or_else(|| Language::ENGLISH.speaks(named)) {
        return Ok(named.modifier());
    }
    let number = read_modifier(typed).ok();
    let words = Difficulty::all().map(Difficulty::word).collect::<Vec<_>>().join(", ");
    let number = number.ok_or_else(|| refusal!(mission_bad_difficulty, typed = text::echo(typed), words = words))?;
    require!(number <= 0 || text::fold(typed).starts_with('+'), mission_unsigned_difficulty, number = number);
    Ok(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difficulty_is_a_word_or_a_signed_number_however_it_is_typed() {
        let read = ["Hard ", "DESPERATE", "−4", "- 1", "+2", "＋３", "0"].map(|typed| read_difficulty(typed).ok());
        assert_eq!(read, [-3, -5, -4, -1, 2, 3, 0].map(Some));
        assert_eq!(read_difficulty("3"), Err(refusal!(mission_unsigned_difficulty, number = 3)));
        assert!(["-11", "hardish", ""].iter().all(|typed| read_difficulty(typed).is_err()));
    }
}
