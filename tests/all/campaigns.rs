//! Campaigns: one squad through several missions.

use serde_json::json;

use crate::choosing::advised;
use crate::missions::GM;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Fault, Message, Player};
use crate::visiting::NAMES;

impl Stage {
    /// The GM's own, with a shinobi of each of players 1, 2, 3…, in its first mission.
    pub fn campaign(&self, squad: usize) -> (Player, u64) {
        let gm = self.player(GM);
        gm.command_with(CHANNEL, "campaign start", json!({"title": "The Long Thaw", "squad": "Heron Squad"}));
        let thread = self.discord.newest_thread();
        for (player, name) in (1..).zip(&NAMES[..squad]) {
            self.shinobi(player, name).press(thread, "Join");
        }
        gm.press(thread, "Start");
        (gm, thread)
    }

    fn next_mission(&self, thread: u64) {
        self.end_mission(thread, "Mission accomplished", "");
        self.player(GM).press(thread, "Next mission");
    }

    fn choose(&self, thread: u64, player: u64, label: &str, words: &str) {
        self.move_as(
            thread,
            player,
            |card| card.control(label).unwrap_or_else(|| panic!("no {label} on {card}")),
            words,
        );
    }

    fn squads_sheets(&self, thread: u64) -> String {
        self.player(GM).command(thread, "mission squad").private()
    }

    fn wound(&self, thread: u64, name: &str, count: u8) {
        self.player(GM).command_with(
            thread,
            "mission squad",
            json!({"what": "Lethal wound", "name": name, "count": count}),
        );
    }

    fn journal(&self, person: u64, thread: u64, path: &[&str]) -> Message {
        let person = self.player(person);
        let front = person.command(thread, "campaign journal").message().clone();
        path.iter().fold(front, |page, label| person.press_on(&page, label).message().clone())
    }

    fn jot(&self, person: u64, thread: u64, [topic, button]: [&str; 2], typed: [&str; 2]) {
        let page = self.journal(person, thread, &[topic]);
        self.player(person).submit(self.player(person).press_on(&page, button).form(), &typed);
    }
}

#[test]
fn a_gm_runs_three_missions_with_kills_between_and_they_make_one_book() {
    let mut stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    for (number, title) in ["The Salt House", "The Ice Road", "The Last Ford"].into_iter().enumerate() {
        if number > 0 {
            stage.bot.kill();
            stage.bot.start();
            let typed = json!({"title": title, "briefing": format!("Briefing {number}.")});
            gm.command_with(thread, "mission start", typed);
            assert_eq!(stage.last_ping(thread).unwrap().1, [1, 2]);
            for player in [1, 2] {
                stage.choose(thread, player, "Might", &format!("Training {number} of {player}."));
            }
        } else {
            stage.scene(thread, title, "Snow on the roofs.");
        }
        stage.engage(thread, &["Bandit"]);
        stage.fight_it_out(thread);
        stage.end_mission(thread, "Mission accomplished", &format!("Ending {number}."));
        stage.verifies(thread);
        for player in [1, 2] {
            assert_eq!(stage.query(&format!("SELECT wounds FROM sheets WHERE owner = {player}")), ["0"]);
        }
    }
    assert_eq!(stage.discord.newest_thread(), thread);
    assert!(
        stage.discord.transcript(thread).contains("*The Ice Road*: Mission accomplished"),
        "{}",
        stage.discord.transcript(thread)
    );
    assert!(stage.squads_sheets(thread).contains("Might · Might"));
    assert_eq!(stage.record(thread)["cast"][0]["strength"], 4);
    let book = gm.command_with(thread, "campaign chronicle", json!({"format": "Markdown"})).message().file_text();
    let parts = [
        "# The Long Thaw",
        "## The Salt House",
        "Ending 0.",
        "## The Ice Road",
        "Training 1 of 2.",
        "Briefing 2.",
        "Ending 2.",
    ];
    assert_eq!(parts.iter().find(|part| !book.contains(**part)), None, "{book}");

    gm.press_on(gm.command(thread, "campaign end").message(), "End the campaign");
    assert!(stage.card(thread).control("Next mission").is_none());
}

#[test]
fn two_presses_begin_one_mission_and_an_advance_is_taken_once() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    stage.end_mission(thread, "Mission accomplished", "");
    let last = stage.card(thread);
    stage.player(7).press_on(&last, "Next mission").says("no seat");
    gm.press_on(&last, "Next mission");
    stage.player(1).press_on(&last, "Next mission").says("has begun already");
    assert_eq!(stage.query("SELECT count(*) FROM games"), ["2"]);

    let (ana, choices) = (stage.player(1), stage.choices_of(thread, 1));
    let forms = ["Might", "Resolve"].map(|label| ana.press_on(&choices, label).form().clone());
    ana.submit(&forms[0], &[""]);
    ana.submit(&forms[1], &["Twice."]).says("Twice.");
    assert!(!stage.squads_sheets(thread).contains("Resolve"));
    ana.press(thread, "Undo");
    assert!(!stage.squads_sheets(thread).contains("Might"));
    stage.choose(thread, 1, "Resolve", "");
    assert!(stage.squads_sheets(thread).contains("Resolve"));
}

#[test]
fn advances_outlast_a_sheet_that_is_edited_or_retired() {
    let stage = Stage::new(1);
    let (_, thread) = stage.campaign(2);
    stage.next_mission(thread);
    [1, 2].into_iter().for_each(|player| stage.choose(thread, player, "Might", ""));
    let (ana, ben) = (stage.player(1), stage.player(2));
    ana.press_on(ana.command(CHANNEL, "shinobi edit").message(), "Boulder");
    ben.press_on(ben.command(CHANNEL, "shinobi retire").message(), "Retire");
    for _ in 0..2 {
        stage.next_mission(thread);
        let cast = &stage.record(thread)["cast"];
        assert_eq!([&cast[0]["strength"], &cast[1]["strength"]], [6, 4]);
    }
}

#[test]
fn wounds_heal_by_time_and_nobody_dies_but_by_their_own_players_word() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(3);
    for (name, count) in [("Lin", 5), ("Bao", 5), ("Shen", 3)] {
        stage.wound(thread, name, count);
    }
    stage.end_mission(thread, "Mission failed", "");
    stage.player(1).command(CHANNEL, "shinobi rest");
    gm.press(thread, "Next mission");
    let cast = stage.record(thread)["cast"].clone();
    assert_eq!([0, 1, 2].map(|place| cast[place]["lethal"].clone()), [3, 3, 1]);

    let for_lin = gm.command(thread, "game gm");
    let for_lin = gm.press_on(for_lin.message(), "Move for");
    gm.submit(gm.press_on(for_lin.message(), "Let them die").form(), &["Not mine to say."]).says("own player");
    stage.choose(thread, 1, "Let them die", "She does not wake.");
    stage.choose(thread, 2, "Pull through", "");
    let ben = stage.player(2);
    ben.submit(ben.press_on(&stage.choices_of(thread, 2), "A limp").form(), &["", "The ford"]);
    assert!(stage.squads_sheets(thread).contains("scar: The ford"));

    let ana = stage.shinobi(1, "Kiku");
    let picker = ana.press(thread, "Join");
    ana.press_on(picker.message(), "Lin").says("Lin");
    ana.press_on(ana.press(thread, "Join").message(), "Kiku");
    stage.next_mission(thread);
    let cast = stage.record(thread)["cast"].clone();
    assert_eq!([0, 1, 2].map(|place| cast[place]["name"].clone()), ["Bao", "Shen", "Kiku"]);
}

#[test]
fn a_bond_is_called_on_once_a_mission() {
    let stage = Stage::new(1);
    let (_, thread) = stage.campaign(2);
    stage.next_mission(thread);
    let ana = stage.player(1);
    let mates = ana.press_on(&stage.choices_of(thread, 1), "Also write a bond");
    ana.submit(ana.press_on(mates.message(), "Bao").form(), &["He owes me a boat."]);
    for _ in 0..2 {
        stage.visit(thread, 1);
        for is_on_offer in [true, false] {
            stage.check(thread, json!({"attribute": "Wits", "who": "Lin"}));
            let call = stage.choices_of(thread, 1).control("Call on my bond");
            assert_eq!(call.is_some(), is_on_offer);
            call.into_iter().for_each(|call| {
                drop(ana.submit(ana.press_control(&stage.choices_of(thread, 1), &call).form(), &[""]))
            });
            stage.visit(thread, 1);
            let modifier = stage.record(thread)["steps"].as_array().unwrap().last().unwrap()["modifier"].as_i64();
            assert_eq!(modifier.unwrap_or(0), if is_on_offer { 3 } else { 0 });
        }
        stage.next_mission(thread);
    }
}

#[test]
fn a_bond_that_is_withdrawn_goes_from_later_missions_too() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    stage.next_mission(thread);
    let ana = stage.player(1);
    let mates = ana.press_on(&stage.choices_of(thread, 1), "Also write a bond");
    ana.submit(ana.press_on(mates.message(), "Bao").form(), &["He owes me a boat."]);
    stage.end_mission(thread, "Mission accomplished", "");
    let last = stage.card(thread);
    gm.press(thread, "Next mission");
    assert!(stage.squads_sheets(thread).contains("a boat"));
    let asked = ana.press_on(ana.press_on(&last, "Correct or withdraw").message(), "Withdraw");
    ana.press_on(asked.message(), "Yes, go ahead").says("withdrawn");
    assert!(!stage.squads_sheets(thread).contains("a boat") && !stage.stored_games().contains("a boat"));
}

#[test]
fn a_scenes_title_is_withdrawn_with_its_words() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    stage.next_mission(thread);
    stage.scene(thread, "The boathouse", "It is damp.");
    stage.end_mission(thread, "Mission accomplished", "");
    let last = stage.card(thread);
    gm.press(thread, "Next mission");
    assert!(stage.stored_games().matches("boathouse").count() > 2);
    let asked = gm.press_on(gm.press_on(&last, "Correct or withdraw").message(), "Withdraw");
    gm.press_on(asked.message(), "Yes, go ahead").says("withdrawn");
    assert!(!stage.stored_games().contains("boathouse"), "{}", stage.stored_games());
}

#[test]
fn an_earlier_missions_last_card_keeps_its_buttons_when_its_epilogue_is_a_follow_up() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(1);
    stage.end_mission(thread, "Mission accomplished", "");
    let last = stage.card(thread);
    gm.press(thread, "Next mission");
    let ana = stage.player(1);
    let form = ana.press_on(&last, "Epilogue").form().clone();
    stage.discord.inject(|request| match request.method.as_str() {
        "POST" if request.path.contains("/channels/") => Some(Fault::Refuse(403, 50013)),
        "PATCH" => Some(Fault::Refuse(403, 50013)),
        _ => None,
    });
    ana.submit(&form, &["I went fishing."]);
    stage.shows_once(thread, "I went fishing.");
    assert!(stage.discord.messages(thread).iter().any(|message| message.id == last.id && message.is_last_card()));
}

#[test]
fn people_sit_out_retire_and_take_over_from_a_gm_who_has_vanished() {
    let mut stage = Stage::new(1);
    let (_, thread) = stage.campaign(3);
    let behind_more = |stage: &Stage, person: u64, path: &[&str]| {
        let player = stage.player(person);
        let table = player.press_on(player.press(thread, "More").message(), "The table");
        path.iter().fold(table, |panel, label| player.press_on(panel.message(), label))
    };
    stage.jot(GM, thread, ["Places", "Add a secret"], ["The ford", "It is mined."]);
    behind_more(&stage, 1, &["Leave the mission", "Sit this one out"]);
    behind_more(&stage, 2, &["Leave the mission", "Retire my shinobi"]);
    stage.end_mission(thread, "Mission accomplished", "");
    stage.player(1).press(thread, "Next mission");
    let cast = stage.record(thread)["cast"].clone();
    assert_eq!(cast.as_array().unwrap().iter().map(|each| each["name"].clone()).collect::<Vec<_>>(), ["Lin", "Shen"]);
    assert_eq!(stage.card(thread).all_awaited(), [3, GM], "nothing is learnt on a mission that is sat out");

    stage.pass_hours(4 * 24);
    behind_more(&stage, 3, &["Take over"]);
    let secret = stage.journal(3, thread, &["Places", "The ford"]);
    stage.player(3).press_on(&secret, "Let everyone read this");
    assert!(stage.journal(1, thread, &["Places"]).text().contains("It is mined."));
    let heir = stage.player(3);
    heir.submit(heir.press_on(heir.command(thread, "mission end").message(), "Mission accomplished").form(), &[""]);
    heir.command_with(thread, "mission start", json!({"title": "Under New Orders"}));
    assert!(stage.card(thread).text().contains("Under New Orders"));
}

#[test]
fn a_mission_that_is_ended_early_heals_and_teaches_nothing_and_an_undone_arrival_can_come_again() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(1);
    stage.wound(thread, "Lin", 3);
    gm.press_on(gm.command(thread, "game end").message(), "End the game");
    gm.press(thread, "Next mission");
    assert_eq!(stage.record(thread)["cast"][0]["lethal"], 3);
    assert_eq!(stage.card(thread).all_awaited(), [GM]);
    let ben = stage.shinobi(2, "Bao");
    for label in ["Join", "Undo", "Join"] {
        ben.draws_breath().press(thread, label);
    }
    assert!(stage.card(thread).text().contains("**Bao**"));
}

#[test]
fn a_finished_mission_becomes_a_campaigns_first() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.end_mission(thread, "Mission accomplished", "The ledger is out.");
    gm.submit(gm.press(thread, "Make it a campaign").form(), &["The Long Thaw", ""]);
    assert_eq!(stage.card(thread).all_awaited(), [1, 2, GM]);
    assert!(stage.chronicle(thread, "Markdown").contains("The ledger is out."));
}

#[test]
fn the_journal_remembers_and_shows_each_reader_only_their_own_secrets() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    gm.command_with(thread, "game say", json!({"text": "Again.", "as": "Master Kuroda"}));
    stage.jot(GM, thread, ["People", "Add"], ["master kuroda", "Never raises his voice."]);
    stage.jot(GM, thread, ["People", "Add a secret"], ["Master Kuroda", "SECRET: he is the spy."]);
    stage.end_mission(thread, "Mission accomplished", "");
    stage.jot(GM, thread, ["Loose ends", "Add"], ["The missing ledger", ""]);
    stage.jot(GM, thread, ["Loose ends", "Add a secret"], ["SECRET plan", ""]);
    stage.jot(1, thread, ["My notes", "Add a note"], ["Doubts", "PRIVATE: I trust nobody."]);
    gm.press(thread, "Next mission");
    assert!(stage.discord.transcript(thread).contains("Still open: The missing ledger"));

    let page = |person| stage.journal(person, thread, &["People", "Master Kuroda"]);
    assert!(["Never raises", "Met in *Mission 1*"].iter().all(|words| page(1).text().contains(words)), "{}", page(1));
    assert!(
        page(GM).text().contains("SECRET")
            && stage.journal(1, thread, &["My notes", "Doubts"]).text().contains("PRIVATE")
    );
    let export = |person| {
        let player = stage.player(person);
        player.press_on(player.command(CHANNEL, "privacy").message(), "Export").message().file_text()
    };
    let seen_by_bao = [
        page(2).json(),
        stage.journal(2, thread, &["Loose ends"]).json(),
        stage.journal(2, thread, &["My notes"]).json(),
        export(2),
        stage.discord.transcript(thread),
        stage.chronicle(thread, "HTML"),
        stage.record(thread).to_string(),
    ];
    assert_eq!(seen_by_bao.iter().find(|seen| seen.contains("SECRET") || seen.contains("PRIVATE")), None);
    assert!(export(1).contains("PRIVATE") && !export(GM).contains("PRIVATE"));

    gm.press_on(&page(GM), "Let everyone read this");
    assert!(page(2).text().contains("he is the spy"));
    gm.press_on(gm.press_on(&page(GM), "Strike this out").message(), "Yes, go ahead");
    assert!(!stage.stored_games().contains("he is the spy"));
}

#[test]
fn an_erasure_between_missions_leaves_the_rest_their_campaign() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.campaign(2);
    stage.scene(thread, "Thin Ice", "It creaks.");
    stage.jot(GM, thread, ["Loose ends", "Add"], ["The missing ledger", ""]);
    stage.next_mission(thread);
    stage.choose(thread, 2, "Might", "");
    stage.end_mission(thread, "Mission accomplished", "");
    stage.erase(1);
    gm.press(thread, "Next mission");
    assert_eq!(stage.record(thread)["cast"].as_array().unwrap().len(), 1);
    stage.end_mission(thread, "Mission accomplished", "");
    stage.erase(GM);
    stage.player(2).press(thread, "Next mission");
    let stored = stage.stored_games();
    assert_eq!(
        ["\"Lin\"", "Long Thaw", "Heron", "Thin Ice", "missing ledger"].iter().find(|words| stored.contains(**words)),
        None
    );
    assert_eq!(stage.record(thread)["cast"][0]["strength"], 4);
    stage.visit(thread, 2);
}

#[test]
fn a_long_campaigns_table_is_no_larger_than_a_short_ones() {
    let stage = Stage::new(1);
    let (_, thread) = stage.campaign(1);
    let size_after = |missions: usize| -> usize {
        for _ in 0..missions {
            stage.jot(GM, thread, ["Places", "Add"], ["The ford", &"Cold. ".repeat(100)]);
            stage.next_mission(thread);
            stage.choose(thread, 1, "A long rest", "");
        }
        stage.query("SELECT length(snapshot) FROM games WHERE live")[0].parse().unwrap()
    };
    let (short, long) = (size_after(2), size_after(13));
    assert!(long < short + 20, "{short} and {long}");
    assert!(stage.journal(1, thread, &["Earlier"]).text().contains("Mission 1"));
}

#[test]
fn friends_with_no_gm_play_the_bots_campaign_to_its_end() {
    let stage = Stage::new(1);
    let ana = stage.shinobi(1, "Lin");
    ana.press_on(ana.command(CHANNEL, "play").message(), "Campaign");
    let thread = stage.discord.newest_thread();
    ana.press(thread, "Start");
    loop {
        stage.play(thread, advised);
        stage.verifies(thread);
        if stage.card(thread).control("Next mission").is_none() {
            break;
        }
        ana.press(thread, "Next mission");
    }
    let book = stage.chronicle(thread, "Markdown");
    assert_eq!(book.matches("Previously").count(), 6);
    assert!(!book.contains(['{', '}']) && stage.card(thread).text().contains("The campaign is over"));
}
