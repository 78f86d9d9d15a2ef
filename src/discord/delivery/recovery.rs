//! Finding out how far an uncertain delivery got, from the bot's own messages below the game's last card.
//!
//! A nonce lasts only minutes, and two posts may have the same text, so a post is known by its watermark.

use serde::Deserialize;

use super::thread::GameThread;
use crate::core::ids::MessageId;
use crate::discord::failure::Failure;
use crate::discord::render::watermark;
use crate::discord::render::wire::SILENT;
use crate::service::Update;
use crate::ui::control::{Control, Press, PromptRef, Writing};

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
    #[serde(default)]
    content: String,
    #[serde(default)]
    embeds: Vec<Embed>,
    interaction_metadata: Option<Answering>,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Author {
    id: serenity::all::UserId,
}

#[derive(Deserialize)]
struct Embed {
    #[serde(default)]
    description: String,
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

    /// An answer to a command may show a game's buttons without being its card.
    fn may_be_of_a_game(&self) -> bool {
        let answers_a_command = self.interaction_metadata.as_ref().is_some_and(|to| to.r#type == COMMAND);
        WRITTEN.contains(&self.r#type) && !answers_a_command
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        self.embeds.iter().map(|embed| &embed.description).chain([&self.content])
    }

    fn bears(&self, watermark: &str) -> bool {
        self.texts().any(|text| text.ends_with(watermark))
    }

    /// The newest prompt that it names, if it is a card. Posts and chronicles have buttons of their own.
    fn prompt_of_card(&self) -> Option<PromptRef> {
        let prompt = |control: &Component| match Control::decode(control.custom_id.as_ref()?) {
            Ok(Control::Game(
                _,
                Press::Tool(..)
                | Press::AskMe
                | Press::Cheer(_)
                | Press::Write(Writing::Title)
                | Press::ChronicleInMarkdown,
            )) => None,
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
    /// The messages that are not cards, some of which may be posts that were sent and not stored.
    others: Vec<Found>,
    /// So many of those are above a card that is newer than the database, which has been restored.
    before_a_restore: usize,
    /// The game's cards that still have buttons, oldest first.
    pub cards: Vec<MessageId>,
    /// The last of those is the new card that this update asks for.
    pub has_new_card: bool,
    /// The thread could not be read, and may hold more than is saved.
    pub is_a_guess: bool,
}

impl Bottom {
    /// Only an interaction makes a watermark differ from that of a post whose entry was lost in a restore.
    pub fn page_with(&self, watermark: u32, has_an_interaction: bool) -> Option<MessageId> {
        if self.others.is_empty() {
            return None;
        }
        let written = watermark::written(watermark);
        let skipped = if has_an_interaction { 0 } else { self.before_a_restore };
        self.others.iter().skip(skipped).find(|found| found.bears(&written)).map(Found::id)
    }

    /// Release b776dd7 gave its posts no watermark, and sent everything else silently.
    pub fn unmarked_posts(&self) -> impl Iterator<Item = MessageId> {
        let is_one = |found: &&Found| found.flags & SILENT == 0 && !found.texts().any(|text| watermark::ends(text));
        self.others.iter().skip(self.before_a_restore).filter(is_one).map(Found::id)
    }

    /// The lowest of the bot's messages that is not a card of this game.
    pub fn lowest_other(&self) -> Option<MessageId> {
        self.others.last().map(Found::id)
    }
}

pub async fn bottom_of(thread: &GameThread<'_>, update: &Update) -> Result<Bottom, Failure> {
    let last_card = update.last_card();
    let as_saved = Bottom { cards: Vec::from_iter(last_card), ..Bottom::default() };
    if !update.is_in_doubt {
        return Ok(as_saved);
    }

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
    for found in ours.into_iter().filter(Found::may_be_of_a_game) {
        let id = found.id();
        match found.prompt_of_card() {
            Some(card) if card.game == update.game() => {
                bottom.cards.push(id);
                bottom.has_new_card = Some(id) != last_card && card.prompt == update.owed.prompt;
                if card.prompt > update.owed.prompt {
                    bottom.before_a_restore = bottom.others.len();
                }
            }
            Some(_) => {}
            None => bottom.others.push(found),
        }
    }
    Ok(bottom)
}
