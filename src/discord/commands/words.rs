//! `/move`, and the two commands on a message.

use serenity::all::{ApplicationId, Message};

use super::{Context, Outcome, serve};
use crate::core::ids::{MessageId, UserId};
use crate::service::{Author, TypedMessage};
use crate::ui::form::Answers;

/// Write your next move, and then choose it with one press
#[poise::command(slash_command, rename = "move")]
pub async fn narrated_move(context: Context<'_>, #[description = "Your narration"] text: String) -> Outcome {
    let typed = Answers::narration(text, None);
    serve!(context, Some(&typed), |service, caller| service.narration.narrate_here(caller, &typed))
}

fn typed(message: Message) -> TypedMessage {
    // An answer to an interaction is sent through a webhook too, which has its application's id.
    let is_a_proxys =
        message.webhook_id.is_some_and(|id| Some(id.get()) != message.application_id.map(ApplicationId::get));
    let author = if is_a_proxys { Author::Webhook } else { Author::Person(UserId(message.author.id.get())) };
    TypedMessage { id: MessageId(message.id.get()), author, text: message.content }
}

#[poise::command(context_menu_command = "Use as my move")]
pub async fn use_as_my_move(context: Context<'_>, message: Message) -> Outcome {
    let message = typed(message);
    serve!(context, |service, caller| service.narration.use_as_move(caller, &message))
}

#[poise::command(context_menu_command = "Add to the story")]
pub async fn add_to_the_story(context: Context<'_>, message: Message) -> Outcome {
    let message = typed(message);
    serve!(context, |service, caller| service.narration.add_to_story(caller, &message))
}
