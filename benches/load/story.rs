//! How much of a thread is the bot's, whom it notifies, and what a very long chronicle costs.

use std::time::Instant;

use serde_json::json;

use crate::crowd::{Crowd, Pace, Path};
use crate::standin::Message;
use crate::table::Game;

const TWENTY_FIVE_WORDS: &str = "She runs up the pillar, turns once in the smoke of the lanterns, and comes down heel \
    first on the place where he stood.";

fn words_in(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

/// Whole Sagas for four. `PAGODA_SAMPLES` names a folder for their threads and chronicles.
pub fn thread() {
    let mut crowd = Crowd::of(10, &[Game::ClimbTogether], Path::PlainHttp);
    crowd.discord.state().forgetful = false;
    let [mut all_words, mut narrations, mut messages, mut loud, mut stale_pings, mut largest] = [0; 6];
    for mut table in std::mem::take(&mut crowd.tables) {
        let (thread, host) = (table.thread, table.host());
        table.narration = TWENTY_FIVE_WORDS;
        crowd.tables = vec![table];
        while !crowd.discord.state().card(thread).is_some_and(Message::is_last_card) {
            crowd.play(1, Pace::FlatOut);
            let awaited = crowd.discord.card(thread).all_awaited();
            let is_stale = |it: &&Message| it.is_a_bare_ping() && !it.pinged.iter().any(|who| awaited.contains(who));
            stale_pings = stale_pings.max(crowd.discord.state().public(thread).filter(is_stale).count());
        }
        let transcript = crowd.discord.transcript(thread);
        for message in crowd.discord.messages(thread) {
            all_words += words_in(&message.text());
            narrations += message.text().matches(TWENTY_FIVE_WORDS).count();
            messages += 1;
            loud += usize::from(!message.silent && message.pinged.is_empty());
        }
        let chronicle = crowd.ask(host, thread, "game chronicle", json!({})).message().file_text();
        largest = largest.max(chronicle.len());
        if let Some(folder) = std::env::var_os("PAGODA_SAMPLES").map(std::path::PathBuf::from) {
            std::fs::write(folder.join(format!("{thread}.txt")), transcript).unwrap();
            std::fs::write(folder.join(format!("{thread}.html")), chronicle).unwrap();
        }
    }
    let players_words = narrations * words_in(TWENTY_FIVE_WORDS);
    println!(
        "{narrations} narrations in {messages} messages; {}% of the words are theirs",
        100 * players_words / all_words
    );
    println!("the bot's words for each narration: {}", (all_words - players_words) / narrations);
    println!("messages that notify with no ping: {loud}; most answered pings in a thread at once: {stale_pings}");
    println!("the largest chronicle: {} KB", largest / 1000);
}

/// A GM's mission of 2,500 scenes of 4,000 characters.
pub fn chronicle() {
    let mut crowd = Crowd::of(1, &[Game::Mission], Path::PlainHttp);
    let (thread, player) = (crowd.tables[0].thread, crowd.tables[0].host());
    let gm = crowd.discord.player(1);
    gm.command_with(thread, "mission start", json!({"title": "The Long Road"}));
    crowd.discord.player(player).press(thread, "Join");
    gm.press(thread, "Start");
    for number in 0..2500 {
        let text: String =
            format!("*Scene {number}.* {}", format!("{TWENTY_FIVE_WORDS}\n").repeat(40)).chars().take(4000).collect();
        gm.command_with(thread, "mission scene", json!({"text": text}));
    }
    for format in ["HTML", "Markdown"] {
        crowd.bot.restart();
        let began = Instant::now();
        let answer = gm.command_with(thread, "game chronicle", json!({"format": format}));
        let (name, bytes) = answer.message().file.as_ref().unwrap();
        println!("{name}: {} KB in {:.2?}; {}", bytes.len() / 1000, began.elapsed(), crowd.memory());
    }
}
