//! Knowing our own messages again in a thread, by writing each as it would have been sent and comparing.

use super::failure::Failure;
use super::thread::{Found, GameThread};
use super::{emojis, markdown};
use crate::core::ids::GameId;
use crate::engine::view::thread::Rewording;
use crate::ui::card::Card;
use crate::ui::control::{Control, Press};
use crate::ui::document::Block;
use crate::ui::glyph::Glyph;
use crate::ui::wording::t;

/// A post that Discord refuses for good: without its narration, and then without anything.
pub fn withheld(post: &Card) -> [Card; 2] {
    let placeholder = Block::Speech(t!(narration_withheld));
    let withhold = |block: &Block| if let Block::Speech(_) = block { placeholder.clone() } else { block.clone() };
    let mut blocks: Vec<Block> = post.body.blocks().iter().map(withhold).collect();
    blocks.dedup_by(|one, next| *one == placeholder && *next == placeholder);
    [Card { body: blocks.into_iter().collect(), ..post.clone() }, Card::new(t!(post_withheld))]
}

/// After a restart our emojis' ids are not known yet, so a glyph is drawn as the message itself has it.
fn drawn_as_in(content: &str, glyph: Glyph) -> String {
    let start = format!("<:{}:", emojis::name(glyph));
    let id = content.split_once(&start).and_then(|(_, rest)| rest.split_once('>'));
    id.map_or_else(|| markdown::keycap(glyph), |(id, _)| format!("{start}{id}>"))
}

pub fn is_post(found: &Found, post: &Card) -> bool {
    // Discord may trim white space.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let content = squeezed(&found.content);
    let is_this =
        |form: &Card| squeezed(&markdown::write(&form.body, &|glyph| drawn_as_in(&content, glyph))) == content;
    is_this(post) || withheld(post).iter().any(is_this)
}

/// The newest prompt that a message names, if it is a card of this game. A lasting post has only free actions.
pub fn prompt_of_card(found: &Found, game: GameId) -> Option<u64> {
    let prompt = |id| match Control::decode(id) {
        Ok(Control::Game(_, Press::FreeAction(_))) => None,
        Ok(Control::Game(button, _)) if button.game == game => Some(button.prompt),
        _ => None,
    };
    found.custom_ids().filter_map(prompt).max()
}

/// Corrects a narration in its post. False if the post is too far up, too full or no longer editable.
pub async fn reword(thread: &GameThread<'_>, rewording: &Rewording) -> Result<bool, Failure> {
    // With a line break at each end, only whole rows match.
    let as_rows = |text: &str| format!("\n{text}\n");
    let old = as_rows(&markdown::write(&rewording.old, &markdown::keycap));
    let new = as_rows(&markdown::write(&rewording.new, &markdown::keycap));
    let ours = thread.ours_from(None).await?;
    let holding = |text: &str| ours.iter().filter(|found| as_rows(&found.content).contains(text)).collect::<Vec<_>>();
    let with_old = holding(&old);
    // A correction that only adds rows still holds the old text.
    let old_is_gone = with_old.is_empty() || (with_old.len() == 1 && new.contains(&old));
    let was_edited_before = old_is_gone && !holding(&new).is_empty();
    if was_edited_before {
        return Ok(true);
    }
    match with_old[..] {
        // With the same words in two places, there is no telling which are theirs.
        [post] if as_rows(&post.content).matches(&old).count() == 1 => {
            let edited = as_rows(&post.content).replace(&old, &new);
            let fits = markdown::length(&edited) <= markdown::TEXT_LIMIT;
            Ok(fits && thread.edit_text(post.id(), edited.trim()).await.is_ok())
        }
        _ => Ok(false),
    }
}
