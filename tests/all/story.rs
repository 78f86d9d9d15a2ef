//! The thread and the book as the players' story: beats, pings, claimed and withdrawn words, and chapters.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Stage, in_both_games};
use crate::standin::{CHANNEL, Fault, Message, Player};

impl Stage {
    /// This player makes the highlighted move from a card of their own, with these words in any form.
    pub fn visit_with(&self, player: u64, thread: u64, words: &str) {
        let player = self.player(player);
        let card = self.card(thread);
        let mut pressed = player.press_control(&card, &advised(&card));
        if card.control("My turn").is_some() {
            let own = pressed.message().clone();
            pressed = player.press_control(&own, &advised(&own));
        }
        if let Some(form) = &pressed.form {
            player.submit(form, &[words]);
        }
    }

    /// Up to and including the player's next move in a fight. Any gift on the way has no words.
    fn fight_with(&self, player: u64, thread: u64, words: &str) {
        while self.choices_of(thread, player).control("Keep my dice").is_some() {
            self.visit_with(player, thread, "");
        }
        self.visit_with(player, thread, words);
    }

    /// A Short Saga together that has begun.
    pub fn climb_together(&self, names: &[&str]) -> u64 {
        let thread = self.lobby(names, json!({}));
        self.player(1).press(thread, "Short Saga together");
        self.player(1).press(thread, "Start");
        thread
    }

    fn proxied(&self, thread: u64, words: &str) -> u64 {
        let mut state = self.discord.state();
        let id = state.chat(thread, 4242, words);
        state.find(thread, id).unwrap().is_a_webhooks = true;
        id
    }
}

/// The panel of this player's narrations, at the one that starts so.
fn words_of(player: &Player, thread: u64, start: &str) -> Message {
    let latest = player.press(thread, "Correct or withdraw").message().clone();
    if latest.content.contains(start) { latest } else { player.press_on(&latest, start).message().clone() }
}

fn withdraw(player: &Player, panel: &Message) {
    let asked = player.press_on(panel, "Withdraw");
    player.press_on(asked.says("for good").message(), "Yes, go ahead").says("withdrawn");
}

/// The chapter of a Markdown chronicle that holds these words.
fn chapter_with(chronicle: &str, words: &str) -> String {
    chronicle.split("\n## ").find(|chapter| chapter.contains(words)).unwrap().lines().next().unwrap().to_owned()
}

#[test]
fn an_exchange_is_the_players_words_its_dice_one_answer_and_what_changed() {
    let stage = Stage::new(1);
    let thread = stage.climb_together(&["Lin", "Bao"]);
    while !stage.discord.transcript(thread).contains(" against ")
        || stage.discord.transcript(thread).matches("▌Heel first.").count() < 1
    {
        stage.fight_with(1, thread, "Heel first.");
    }
    let post = stage.discord.messages(thread).into_iter().find(|it| it.text().contains("Heel first.")).unwrap();
    let text = post.text();
    let beat: Vec<&str> = text[text.find("▌Heel").unwrap()..].lines().filter(|row| !row.is_empty()).collect();
    assert!(beat[1].starts_with("Lin ") && beat[1].contains(" against "), "{text}");
    assert!(beat.iter().filter(|row| row.starts_with("> ")).count() <= 2 && !text.contains("puts forward"), "{text}");
}

#[test]
fn only_open_pings_stay_and_everyone_hears_of_the_ending() {
    let stage = Stage::new(2);
    let thread = stage.climb_together(&["Lin", "Bao", "Mei"]);
    let mut seen = 0;
    while let Some(&awaited) = stage.card(thread).all_awaited().last() {
        stage.visit_with(awaited, thread, "");
        let waiting = stage.card(thread).all_awaited();
        for ping in stage.discord.messages(thread).iter().filter(|it| it.is_a_bare_ping()) {
            assert!(ping.pinged.iter().any(|person| waiting.contains(person)), "{}", stage.discord.transcript(thread));
            seen += 1;
        }
    }
    assert!(seen > 0 && stage.card(thread).is_last_card());
    assert_eq!(stage.last_ping(thread).unwrap().1, [1, 2, 3]);
}

#[test]
fn an_upgrade_in_the_middle_of_a_delivery_doubles_and_drops_nothing() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        stage.fail_sends(usize::MAX, Fault::Refuse(500, 0));
        player.submit(&form, &["Caught between releases."]);
        stage.bot.kill();
        stage.discord.heal();
        // Release b776dd7 had sent the post, in its own words and with no watermark, and had saved nothing of that.
        stage.discord.change(|state| {
            let id = state.chat(thread, 1, "Lin puts forward a 2: Caught between releases.");
            state.find(thread, id).unwrap().author = None;
        });
        stage.bot.start();
        stage.settle();
        stage.shows_once(thread, "Caught between releases.");
        assert!(!stage.discord.transcript(thread).contains("puts forward"));
        stage.goes_on(thread);
    });
}

#[test]
fn an_empty_flashback_is_what_the_sheet_says() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command_with(
        CHANNEL,
        "fighter create",
        json!({"name": "Lin", "look": "A hat of reeds.", "drive": "A debt of eels."}),
    );
    ana.command(CHANNEL, "tower enter");
    let thread = stage.discord.newest_thread();
    let card = loop {
        let card = stage.card(thread);
        if card.control("Look").is_some() {
            break card;
        }
        stage.make(thread, &advised(&card), "");
    };
    let before = stage.discord.transcript(thread).matches("A hat of reeds.").count();
    stage.make(thread, &card.control("Look").unwrap(), "");
    assert_eq!(stage.discord.transcript(thread).matches("A hat of reeds.").count(), before + 1);

    // Words that were written, and are withdrawn, leave nothing in their place.
    ana.press(thread, "Undo");
    stage.make(thread, &stage.card(thread).control("Look").unwrap(), "A new hat.");
    withdraw(&ana, &words_of(&ana, thread, "A new hat."));
    assert_eq!(stage.chronicle(thread, "Markdown").matches(" hat").count(), 1, "only the cast has the sheet's");
}

#[test]
fn a_proxys_message_is_claimed_once_and_the_host_can_withdraw_it() {
    in_both_games(|stage, thread| {
        let message = stage.proxied(thread, "Through a mask.");
        stage.player(9).command_on(thread, "Add to the story", message).says("no seat");
        let claimer = stage.player(2);
        claimer.command_on(thread, "Add to the story", message).says("part of the story");
        stage.player(1).command_on(thread, "Add to the story", message).says("claimed already");
        claimer.command_on(thread, "Add to the story", message).says("up to date");
        assert!(stage.chronicle(thread, "HTML").contains("Through a mask."));

        // The bot's own answers come through a webhook too.
        let answer = claimer.command(thread, "game record").message().id;
        claimer.command_on(thread, "Add to the story", answer).says("someone else's");

        let host = stage.player(1);
        let panel = words_of(&host, thread, "Through a mask.");
        assert!(panel.content.contains("has claimed") && panel.control("Correct").is_none());
        withdraw(&host, &panel);
        claimer.command_on(thread, "Use as my move", message).says("claimed already");
        assert!(!stage.stored_games().contains("mask."));
    });
}

#[test]
fn any_narration_of_ones_own_is_corrected_or_withdrawn_and_nobody_elses() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        player.submit(&form, &["A frist blow."]);
        for number in 0..30 {
            stage.say(player.id, thread, &format!("Aside {number}."));
        }
        let further = words_of(&player, thread, "Aside 4.");
        let first = player.press_on(&further, "A frist").message().clone();
        let other = stage.manager(3 - player.id);
        other.press_on(&first, "Correct").says("no longer in the story");
        other.press_on(&first, "Withdraw").says("no longer in the story");

        player.submit(player.press_on(&first, "Correct").form(), &["A first blow."]);
        stage.shows_once(thread, "A first blow.");
        let steps = stage.record(thread)["steps"].clone();
        withdraw(&player, &first);
        let everything =
            [stage.discord.transcript(thread), stage.chronicle(thread, "HTML"), stage.stored_games()].concat();
        assert!(!everything.contains("st blow."), "{everything}");
        stage.shows_once(thread, "Words were withdrawn here.");
        assert_eq!(stage.record(thread)["steps"], steps);
        stage.goes_on(thread);
    });
}

#[test]
fn the_book_has_the_players_title_contents_quotes_and_switches() {
    in_both_games(|stage, thread| {
        stage.say(1, thread, "> An old saying.\n-# Or so it goes.\nShe bows.");
        stage.shows_once(thread, "▌> An old saying.\n▌-# Or so it goes.");
        stage.play(thread, advised);
        let book = stage.player(2).press(thread, "Chronicle").message().clone();
        stage.player(9).press_on(&book, "Name the story").says("no seat");
        stage.player(2).submit(stage.player(2).press_on(&book, "Name the story").form(), &["Eels <&> Iron"]);

        let html = stage.chronicle(thread, "HTML");
        let parts = [
            "Eels &#60;&#38;&#62; Iron</h1>",
            r#"<span class="quote">An old saying.</span>"#,
            "<small>Or so it goes.</small>",
            r##"<a href="#chapter-2">"##,
            r#"id="dice""#,
            r#"id="road-2""#,
        ];
        assert_eq!(parts.iter().find(|part| !html.contains(*part)), None, "{html}");
        let markdown = stage.chronicle(thread, "Markdown");
        assert!(markdown.starts_with("# Eels \\<&> Iron") && markdown.contains("## Contents"), "{markdown}");
        assert!(!markdown.contains(" − red ") && !markdown.contains("puts forward"), "{markdown}");
    });
}

#[test]
fn talk_is_filed_under_its_speakers_fight_and_never_a_third_fighters() {
    let stage = Stage::new(1);
    let thread = stage.climb_together(&["Lin", "Bao", "Mei"]);
    // Lin clears her floor, and so is in no fight. Mei's is the last to have begun.
    while stage.card(thread).all_awaited().contains(&1) {
        stage.visit_with(1, thread, "");
    }
    stage.fight_with(2, thread, "");
    stage.say(2, thread, "Stand aside, cook.");
    stage.say(3, thread, "A fine gate.");
    stage.fight_with(3, thread, "");
    stage.say(1, thread, "Are you winning?");
    stage.visit_with(3, thread, "Mei's blow.");
    stage.say(2, thread, "Ask me later.");
    stage.say(1, thread, "It is later.");
    let chronicle = stage.chronicle(thread, "Markdown");
    let filed = ["Are you winning?", "Ask me later.", "It is later."].map(|words| chapter_with(&chronicle, words));
    assert!(filed[0].contains("Lin") && filed[1].contains("Bao") && filed[2].contains("Lin"), "{filed:?}");
    assert!(!chapter_with(&chronicle, "A fine gate.").contains("Floor"), "{chronicle}");
}
