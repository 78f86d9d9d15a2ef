//! What the channel above a game's thread is told.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::groups::conquer;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Fault, Message, SERVER};

impl Stage {
    /// Lets the hours pass, and the channel catch up.
    pub fn hear_after(&mut self, hours: i64) {
        for (hours, up_to) in [(hours, "seen"), (1, "version")] {
            self.pass_hours(hours);
            self.wait_until_none(&format!(
                "SELECT id FROM notices JOIN games ON id = game WHERE games.version > notices.{up_to}"
            ));
        }
    }

    fn notice_of(&self, thread: u64) -> Option<Message> {
        self.discord.messages(CHANNEL).into_iter().find(|it| it.text().contains(&format!("<#{thread}>")))
    }

    fn crown(&self, player: u64) {
        let thread = conquer(self, player);
        self.player(player).submit(self.player(player).press(thread, "Reign").form(), &[""]);
    }
}

#[test]
fn one_notice_follows_a_game_from_its_lobby_to_its_end() {
    let mut stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao"], json!({}));
    assert!(stage.player(3).command(CHANNEL, "play").says("Open to join").private().contains(&thread.to_string()));
    let says = |stage: &mut Stage, words: &str| {
        stage.hear_after(1);
        let notice = stage.notice_of(thread).unwrap();
        assert!(notice.text().contains(words) && notice.pinged.is_empty(), "{notice}");
    };
    says(&mut stage, "With Lin and Bao. **Anyone may still join.**");
    stage.player(1).press(thread, "Saga together");
    stage.player(1).press(thread, "Start");
    stage.visit(thread, 1);
    says(&mut stage, "Floor 1 of 9 · 2 of 2 standing");
    assert!(!stage.player(3).command(CHANNEL, "play").private().contains("Open to join"));
    stage.end(thread);
    says(&mut stage, "left unfinished");
    assert_eq!(stage.discord.messages(CHANNEL).iter().filter(|it| it.text().contains("<#")).count(), 1);
}

#[test]
fn a_deleted_notice_stays_deleted_and_the_game_goes_on() {
    let mut stage = Stage::new(1);
    let thread = stage.climb_together(&["Lin", "Bao"]);
    let notice = stage.notice_of(thread).unwrap();
    stage.discord.state().channel(CHANNEL).messages.retain(|it| it.id != notice.id);
    for player in [1, 2] {
        stage.visit(thread, player);
        stage.hear_after(1);
    }
    assert!(stage.notice_of(thread).is_none());
    assert_eq!(stage.query("SELECT count(*) FROM notices WHERE message IS NULL"), ["1"]);
}

#[test]
fn a_notice_outlasts_the_limit_on_editing_old_messages() {
    let mut stage = Stage::new(1);
    let thread = stage.climb_together(&["Lin", "Bao"]);
    let path = format!("/{}", stage.notice_of(thread).unwrap().id);
    let refusals = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&refusals);
    stage.discord.inject(move |request| {
        request
            .path
            .ends_with(&path)
            .then(|| counted.fetch_add(1, Ordering::Relaxed))
            .map(|_| Fault::Refuse(429, 30046))
    });
    for player in [1, 2] {
        stage.visit(thread, player);
    }
    stage.pass_hours(1);
    stage.discord.wait("an edit of the notice", |_| (refusals.load(Ordering::Relaxed) > 0).then_some(()));
    stage.settle();
    assert_eq!(stage.query("SELECT count(*) FROM notices WHERE message IS NULL"), ["0"]);
}

#[test]
fn a_game_that_moves_to_a_private_thread_tells_nothing_more() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.delete_channel(thread);
    stage.discord.state().add_channel(700, SERVER, 12, Some(CHANNEL));
    ana.press_on(ana.command(700, "turns").message(), "The Tower: Lin");
    stage.goes_on(700);
    stage.hear_after(1);
    assert!(stage.notice_of(700).is_none());
}

#[test]
fn a_private_thread_tells_nothing_and_a_manager_can_turn_notices_off() {
    let mut stage = Stage::new(1);
    stage.discord.state().add_channel(700, SERVER, 12, Some(CHANNEL));
    stage.fighter(1, "Lin").command(700, "tower open");
    assert!(!stage.player(3).command(CHANNEL, "play").private().contains("Open to join"));
    stage.player(1).press(700, "Start");
    stage.play(700, crate::choosing::advised);
    stage.hear_after(1);
    assert!(!stage.discord.transcript(CHANNEL).contains("Tower"));

    let manager = stage.manager(5);
    let mut panel = manager.command(CHANNEL, "settings");
    for label in ["Server settings", "Roles, channels", "Turn channel notices off"] {
        panel = manager.press_on(panel.message(), label);
    }
    stage.crown(1);
    stage.hear_after(1);
    assert!(!stage.discord.transcript(CHANNEL).contains("throne"));
}

#[test]
fn a_coronation_is_told_with_the_map_and_the_deposed_champion_hears() {
    let mut stage = Stage::new(1);
    let (ana, _) = (stage.fighter(1, "Lin"), stage.fighter(2, "Bao"));
    for (player, pinged) in [(1, vec![]), (2, vec![1])] {
        stage.crown(player);
        stage.hear_after(1);
        let news = stage.discord.messages(CHANNEL).into_iter().rfind(|it| it.text().contains("has taken the throne"));
        let news = news.unwrap();
        assert!(news.pinged == pinged && news.file.is_some(), "{news}");
    }
    ana.command(CHANNEL, "play").says("**Bao** reigns as Warlord. Your Lin has been deposed.");
}
