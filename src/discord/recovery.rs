//! Finding out how far an uncertain delivery got, by counting the game's own messages below its last card.
//!
//! A nonce lasts only minutes, and two posts may have the same text, so neither can be relied on.

use std::collections::VecDeque;

use serde::Deserialize;

use super::failure::Failure;
use super::thread::GameThread;
use super::wire::SILENT;
use crate::core::ids::MessageId;
use crate::service::Update;
use crate::ui::control::{Control, Press, PromptRef};

/// The type of an interaction that is a command.
const COMMAND: u8 = 2;
/// The types of message that the bot writes: plain ones, replies, and answers to the two kinds of command.
const WRITTEN: [u8; 4] = [0, 19, 20, 23];

/// A message that is in the thread.
#[derive(Deserialize)]
pub struct Found {
    id: serenity::all::MessageId,
    author: Author,
    r#type: u8,
    #[serde(default)]
    flags: u32,
    interaction_metadata: Option<Answering>,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Author {
    id: serenity::all::UserId,
}

#[derive(Deserialize)]
struct Answering {
    r#type: u8,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl Found {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub fn is_by(&self, user: serenity::all::UserId) -> bool {
        self.author.id == user
    }

    /// Whatever else the bot says in public either answers a command, or is sent silently.
    fn is_of_a_game(&self) -> bool {
        let answers_a_command = self.interaction_metadata.as_ref().is_some_and(|to| to.r#type == COMMAND);
        WRITTEN.contains(&self.r#type) && !answers_a_command && self.flags & SILENT == 0
    }

    /// The newest prompt that it names, if it is a card. A lasting post has only free actions.
    fn prompt_of_card(&self) -> Option<PromptRef> {
        let prompt = |control: &Component| match Control::decode(control.custom_id.as_ref()?) {
            Ok(Control::Game(_, Press::FreeAction(_))) => None,
            Ok(Control::Game(prompt, _)) => Some(prompt),
            _ => None,
        };
        let controls = self.components.iter().flat_map(|row| &row.components);
        controls.filter_map(prompt).max_by_key(|prompt| prompt.prompt)
    }
}

/// What a thread holds, from the game's last saved card down.
#[derive(Default)]
pub struct Bottom {
    /// Pages of posts that were sent and not stored, in order.
    pub pages: VecDeque<MessageId>,
    /// The game's cards that still have buttons, oldest first.
    pub cards: Vec<MessageId>,
    /// The last of those is the new card that this update asks for.
    pub has_new_card: bool,
    /// The thread could not be read, and may hold more than is saved.
    pub is_a_guess: bool,
}

pub async fn bottom_of(thread: &GameThread<'_>, update: &Update) -> Result<Bottom, Failure> {
    let last_card = update.last_card();
    let as_saved = Bottom { cards: Vec::from_iter(last_card), ..Bottom::default() };
    let Some(doubt) = &update.doubt else { return Ok(as_saved) };

    // A game's id is that of its first interaction, and ids grow with time.
    let after = last_card.map_or(update.game().0, |card| card.0 - 1);
    let ours = match thread.ours_after(after).await {
        // Going by what is stored may repeat a post. Waiting would stop the game.
        Err(Failure::NoPermission) => return Ok(Bottom { is_a_guess: true, ..as_saved }),
        // Without Read Message History, Discord answers that there is nothing, not even the card.
        Ok(ours) if ours.is_empty() && last_card.is_some() => return Ok(Bottom { is_a_guess: true, ..as_saved }),
        ours => ours?,
    };

    let mut bottom = Bottom::default();
    for found in ours.iter().filter(|found| found.is_of_a_game()) {
        let id = found.id();
        match found.prompt_of_card() {
            Some(card) if card.game == update.game() => {
                bottom.cards.push(id);
                bottom.has_new_card = Some(id) != last_card && card.prompt == update.owed.prompt;
                // This card is newer than the restored database, so the pages above it are not this update's.
                if card.prompt > update.owed.prompt {
                    bottom.pages.clear();
                }
            }
            // All above it is from before this game came here.
            Some(_) if last_card.is_none() => bottom.pages.clear(),
            None if Some(id) != last_card && !doubt.known_posts.contains(&id) => bottom.pages.push_back(id),
            Some(_) | None => {}
        }
    }
    Ok(bottom)
}
