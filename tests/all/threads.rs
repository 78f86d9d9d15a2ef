//! What a group sees in its thread: plain posts in order, whatever the allowance.

use std::time::Duration;

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::{CHANNEL, Fault, Message};

fn is_plain(message: &Message) -> bool {
    message.answers.is_none() && (message.edits == 0 || message.is_card())
}

#[test]
fn a_story_with_table_talk_reads_in_order() {
    let stage = Stage::new(2);
    let thread = stage.pair(Game::Shinobido);
    let beats = ["Out of the rain.", "The umbrella turns it.", "Low, under the eaves.", "A tile comes loose."];
    for (number, words) in beats.into_iter().enumerate() {
        let (player, form) = stage.open_form(thread);
        stage.discord.chat(thread, 3 - player.id, &format!("Talk {number}."));
        player.submit(&form, &[words]);
    }
    stage.discord.chat(thread, 7, "Can I watch?");
    assert_eq!(stage.say(1, thread, "There is room on the roof.").messages.len(), 0);

    insta::assert_snapshot!(stage.discord.transcript(thread));
    let messages = stage.discord.messages(thread);
    assert!(messages.iter().all(is_plain) && messages.last().unwrap().is_card());
}

#[test]
fn no_post_of_a_whole_game_is_a_reply_or_an_edit_and_each_is_stored() {
    in_both_games(|stage, thread| {
        stage.play(thread, advised);
        let messages = stage.discord.messages(thread);
        assert!(messages.iter().all(|message| is_plain(message) && message.nonce.is_some()));
        let posts: Vec<String> = messages.iter().filter(|it| !it.is_card()).map(|it| it.id.to_string()).collect();
        assert_eq!(stage.query("SELECT message FROM posts ORDER BY entry, page"), posts);
        let counted = stage.discord.state().counted.clone();
        assert!(counted.iter().all(|(_, route)| !route.starts_with("DELETE")), "a card goes by its own press");
    });
}

#[test]
fn a_press_overflows_a_full_thread_and_any_other_move_queues() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        let pressed = stage.card(thread);
        stage.discord.state().thread_limit = Some((1, Duration::from_secs(4)));
        player.submit(&form, &["First in."]);
        let messages = stage.discord.messages(thread);
        let [stays, post, card] = &messages[messages.len() - 3..] else { unreachable!() };
        assert!(stays.id == pressed.id && stays.controls().is_empty());
        assert!(post.text().contains("First in.") && post.answers.is_none());
        assert!(card.is_card() && card.reply_to == Some(pressed.id));

        let queued = ["Second in.", "Third in."].map(|text| {
            let id = player.start_command(thread, "game say", &json!({"text": text}));
            stage.discord.wait("an acknowledgement", |state| state.interactions[&id].callback);
            assert!(!stage.discord.transcript(thread).contains(text), "the acknowledgement came first");
            id
        });
        assert_eq!(stage.discord.state().limited, 0);
        stage.discord.state().thread_limit = None;
        for id in queued {
            assert!(player.finish(id).messages.is_empty());
        }
        let later: Vec<Message> = stage.discord.messages(thread).into_iter().filter(|it| it.id > card.id).collect();
        assert!(later.iter().all(is_plain) && later[0].text().contains("Second in."), "{later:#?}");
        stage.goes_on(thread);
    });
}

#[test]
fn a_crowd_of_presses_overflows_and_never_passes_fifty_requests_a_second() {
    let mut stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let forms: Vec<_> = (0..40)
        .map(|_| {
            ana.command(CHANNEL, "tower enter");
            ana.press(stage.discord.newest_thread(), "Entrance").form().clone()
        })
        .collect();
    std::fs::write(stage.bot.path("config.toml"), "own_emojis = false").unwrap();
    stage.discord.state().counted.clear();
    stage.bot.restart();

    let presses = forms.iter().map(|form| ana.start_submit(1, form, &["All at once."]));
    let commands = forms[..15].iter().map(|form| ana.start_command(form.channel, "game status", &json!({})));
    for id in presses.chain(commands).collect::<Vec<_>>() {
        assert!(ana.finish(id).callback.is_some());
    }
    forms.iter().for_each(|form| stage.shows_once(form.channel, "All at once."));
    assert!(forms.iter().flat_map(|form| stage.discord.messages(form.channel)).any(|it| it.reply_to.is_some()));
    let counted = stage.discord.state().counted.clone();
    assert!(counted.len() > 50 && counted.windows(51).all(|run| run[50].0 - run[0].0 > Duration::from_secs(1)));
}

/// The stand-in fails any test in which a public message replies to a private or deleted one.
#[test]
fn what_is_chosen_in_private_is_shown_plainly_and_never_taken_for_a_post() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.fighter(1, "Bao");
    ana.press_on(ana.command(thread, "fighter show").message(), "Bao");
    assert!(stage.discord.messages(thread).last().is_some_and(|it| is_plain(it) && it.text().contains("### Bao")));
    ana.command(thread, "game record");

    stage.fail_sends(1, Fault::Refuse(500, 0));
    stage.say(1, thread, "Not to be counted off.");
    stage.shows_once(thread, "Not to be counted off.");
}

#[test]
fn someone_who_is_not_pinged_is_shown_by_a_name_that_privacy_covers() {
    for game in [Game::Tower, Game::Shinobido] {
        let stage = Stage::new(1);
        stage.discord.state().nicknames.insert(7, "*Marguerite*".into());
        let thread = stage.pair(game);
        let guest = stage.player(7);
        stage.player(1).command_with(thread, "game gm", json!({"action": "Appoint a GM", "person": 7}));
        guest.command_with(thread, "game gm", json!({"action": "Nudge whoever is awaited"}));
        stage.shows_once(thread, "user1 makes user7 the GM");
        stage.shows_once(thread, "\\*Marguerite\\*, as GM");
        stage.player(2).command(thread, "game gm").says("\\*Marguerite\\*");
        for message in stage.discord.messages(thread) {
            assert_eq!(message.text().matches("<@").count(), message.pinged.len(), "{message}");
        }

        let privacy = || guest.command(CHANNEL, "privacy").says("display name").message().clone();
        assert!(guest.press_on(&privacy(), "Export").message().file_text().contains("*Marguerite*"));
        guest.press_on(guest.press_on(&privacy(), "Erase").message(), "Erase");
        let file = std::fs::read(stage.bot.path("pagoda.db")).unwrap();
        assert!(!String::from_utf8_lossy(&file).contains("Marguerite"));
    }
}

#[test]
fn a_card_that_may_be_edited_no_more_is_posted_again() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Lin"]);
    let old = stage.card(thread);
    stage.discord.inject(|request| (request.method == "PATCH").then_some(Fault::Refuse(429, 30046)));
    stage.shinobi(2, "Bao").command(thread, "battle join");
    let card = stage.card(thread);
    assert!(card.id > old.id && card.text().contains("Bao"), "{card}");
}
