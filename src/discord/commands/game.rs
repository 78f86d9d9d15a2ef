//! `/game`

use super::{Context, Outcome, serve};

/// The game in this thread
#[poise::command(slash_command, subcommands("status", "record", "end"))]
pub async fn game(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Post the live card again, at the bottom
#[poise::command(slash_command)]
async fn status(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.status(caller))
}

/// Attach the game so far as a script that can be replayed and checked
#[poise::command(slash_command)]
async fn record(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.record(caller))
}

/// End the game early (for its host or a server manager; asks first)
#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.ask_to_end(caller))
}
