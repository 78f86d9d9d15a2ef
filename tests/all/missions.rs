//! Missions that a person runs.

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Player, Response};
use crate::visiting::NAMES;

pub const GM: u64 = 9;
const BRIEFING: &str = "Bring the ledger out of the salt house before dawn.";

impl Stage {
    /// A mission of the GM's own, with a shinobi of each of players 1, 2, 3…, which has begun.
    pub fn mission_of(&self, gm: u64, squad: usize) -> (Player, u64) {
        let gm = self.player(gm);
        gm.command_with(CHANNEL, "mission start", json!({"title": "The Salt House", "briefing": BRIEFING}));
        let thread = self.discord.newest_thread();
        for (player, name) in (1..).zip(&NAMES[..squad]) {
            self.shinobi(player, name).press(thread, "Join");
        }
        gm.press(thread, "Start");
        (gm, thread)
    }

    pub fn mission(&self, squad: usize) -> (Player, u64) {
        self.mission_of(GM, squad)
    }

    pub fn check(&self, thread: u64, options: Value) -> Response {
        self.player(GM).command_with(thread, "mission check", options)
    }

    pub fn scene(&self, thread: u64, title: &str, text: &str) {
        self.player(GM).command_with(thread, "mission scene", json!({"title": title, "text": text}));
    }

    /// The GM begins a battle against these foes, each by their label in the list.
    pub fn engage(&self, thread: u64, foes: &[&str]) {
        let gm = self.player(GM);
        gm.command(thread, "battle start");
        for foe in foes {
            gm.press(thread, foe);
        }
        gm.press(thread, "Fight by sides");
    }

    pub fn fight_it_out(&self, thread: u64) {
        self.play_in_any_order(thread, 1, advised, |card| !card.text().contains("**Round"));
    }

    pub fn end_mission(&self, thread: u64, outcome: &str, words: &str) {
        let gm = self.player(GM);
        gm.submit(gm.press_on(gm.command(thread, "mission end").message(), outcome).form(), &[words]);
    }

    pub fn erase(&self, person: u64) {
        let person = self.player(person);
        let question = person.press_on(person.command(CHANNEL, "privacy").message(), "Erase");
        person.press_on(question.message(), "Erase");
        self.settle();
    }

    fn squad(&self, thread: u64, options: Value) -> Response {
        self.player(GM).command_with(thread, "mission squad", options)
    }

    fn health_line(&self, thread: u64, name: &str) -> String {
        let card = self.card(thread).text();
        card.lines()
            .find(|line| line.contains(&format!("**{name}** · ")))
            .unwrap_or_else(|| panic!("{card}"))
            .to_owned()
    }
}

#[test]
fn a_gm_runs_a_mission_of_two_battles_with_a_kill_between_them() {
    let mut stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    assert_eq!(stage.discord.state().channel(thread).name, "The Salt House");
    stage.scene(thread, "The wall", "Rain hides the moon. The wall is slick and twice a man's height.");
    gm.command_with(thread, "game say", json!({"as": "Old Porter", "text": "Who goes there?"}));
    stage.check(thread, json!({"attribute": "Agility", "difficulty": "tricky", "stakes": "A fall wakes the dogs."}));
    assert_eq!(stage.last_ping(thread).unwrap().1, [1, 2]);
    for (player, words) in [(2, "I run up the drain."), (1, "I follow, slowly.")] {
        let player = stage.player(player);
        player.submit(player.press(thread, "Roll").form(), &[words]);
    }
    assert_eq!(stage.card(thread).all_awaited(), [GM]);

    stage.engage(thread, &["3 × Footpad"]);
    stage.fight_it_out(thread);
    stage.squad(thread, json!({"what": "Lethal wound", "name": "lin"}));
    let wounded = stage.health_line(thread, "Lin");
    stage.bot.restart();
    assert_eq!(stage.health_line(thread, "Lin"), wounded);

    stage.scene(thread, "The counting room", "The chief looks up from the ledger.");
    stage.engage(thread, &["Bandit Chief"]);
    assert!(stage.health_line(thread, "Lin").contains("lethal"), "wounds are carried into the next battle");
    stage.fight_it_out(thread);
    stage.end_mission(thread, "Accomplished, at a price", "The ledger is wet, but it can be read.");

    stage.verifies(thread);
    assert!(!stage.card(thread).text().contains("correct"), "{}", stage.card(thread));
    insta::assert_snapshot!(stage.chronicle(thread, "Markdown"));
}

#[test]
fn a_check_is_asked_by_buttons_of_some_of_the_squad_against_an_opponent() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(3);
    let mut panel = gm.press(thread, "Ask for a check").message().clone();
    for choice in ["Wits", "hard", "Only Bao", "Also Shen", "Against: Bandit"] {
        panel = gm.press_on(&panel, choice).message().clone();
    }
    gm.submit(gm.press_on(&panel, "Ask for it").form(), &["He sees through the disguise."]);
    assert_eq!(stage.card(thread).all_awaited(), [2, 3]);
    stage.shows_once(thread, "**A check** for Bao and Shen: Wits, hard (−3), against Wits");
    stage.player(1).press(thread, "Roll").says("someone else's move");
    assert_eq!(stage.card(thread).all_awaited(), [2, 3]);
    stage.visit(thread, 3);
    stage.visit(thread, 2);
    let transcript = stage.discord.transcript(thread);
    assert_eq!(transcript.matches("− difficulty 3 − their Wits").count(), 2, "{transcript}");
    stage.replays(thread);
}

#[test]
fn a_specialty_on_a_check_is_typed_or_picked_and_adds_1() {
    let stage = Stage::new(1);
    let lin = stage.player(1);
    lin.submit(lin.command(CHANNEL, "shinobi create").form(), &["Lin", "rooftops"]);
    let gm = stage.player(GM);
    gm.command_with(CHANNEL, "mission start", json!({"title": "The Salt House", "briefing": BRIEFING}));
    let thread = stage.discord.newest_thread();
    lin.press(thread, "Join");
    gm.press(thread, "Start");

    stage.check(thread, json!({"attribute": "Agility"}));
    let form = lin.press(thread, "Roll");
    lin.submit(form.form(), &["I take the gutter.", "poisons"]).says("no specialty called").says("I take the gutter.");
    lin.submit(lin.press(thread, "Roll").form(), &["I take the gutter.", "Rooftops"]);
    stage.shows_once(thread, "+ specialty 1");

    stage.check(thread, json!({"attribute": "Wits"}));
    lin.press(thread, "rooftops");
    lin.submit(lin.press(thread, "Roll").form(), &["I look down."]);
    assert_eq!(stage.discord.transcript(thread).matches("+ specialty 1").count(), 2);
    stage.replays(thread);
}

#[test]
fn a_secret_check_reaches_nobody_but_the_gm_until_the_mission_is_over() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.scene(thread, "Tea", "The host pours.");
    let record = stage.record(thread);
    let transcript = stage.discord.transcript(thread);
    let secret = json!({"attribute": "Wits", "stakes": "The tea is poisoned.", "secret": true});
    stage.player(1).command_with(thread, "mission check", secret.clone()).says("Only the GM");
    stage.check(thread, secret).says("A secret check").says("Wits").says("when the mission is over");
    assert_eq!(stage.discord.transcript(thread), transcript);
    assert_eq!(stage.record(thread), record);

    stage.scene(thread, "Later", "The lamps burn low.");
    assert!(!stage.record(thread).to_string().contains("secret"));
    let player = stage.player(1);
    let seen = [
        player.command(thread, "game recap").private(),
        player.command(thread, "mission squad").private(),
        player.command(thread, "game status").private(),
        stage.chronicle(thread, "Markdown"),
        stage.record(thread).to_string(),
        stage.discord.transcript(thread),
    ];
    for text in seen {
        assert!(
            !text.contains("poisoned") && !text.to_lowercase().contains("secret check") && !text.contains("green"),
            "{text}"
        );
    }
    gm.command(thread, "mission squad").says("A secret check");

    stage.end_mission(thread, "Mission failed", "");
    assert!(stage.chronicle(thread, "Markdown").contains("The tea is poisoned."));
    assert!(stage.record(thread).to_string().contains("secret"));
    stage.verifies(thread);
}

#[test]
fn a_described_roll_waits_for_the_gms_bonus_at_a_table_that_chooses_it() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    gm.press_on(gm.command(thread, "battle encounter").message(), "Dice wait for the GM");
    stage.check(thread, json!({"attribute": "Charisma"}));
    stage.move_as(thread, 1, advised, "I bow lower than the steward does.");
    assert_eq!(stage.card(thread).all_awaited(), [2, GM]);
    assert!(!stage.discord.transcript(thread).contains("green"));
    stage.move_as(thread, GM, |card| card.control("+2").unwrap(), "");
    stage.shows_once(thread, "+ modifier 2");
    stage.shows_once(thread, "I bow lower");
    // With no description there is nothing to judge.
    stage.move_as(thread, 2, advised, "");
    stage.shows_once(thread, "**Bao** rolls Charisma");
    stage.replays(thread);
}

#[test]
fn a_modifier_outlasts_somebody_elses_check() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.check(thread, json!({"attribute": "Charisma", "who": "Lin"}));
    stage.check(thread, json!({"attribute": "Wits", "who": "Bao"}));
    assert_eq!(gm.command_with(thread, "battle modifier", json!({"value": "+2"})).private(), "");
    for player in [1, 2] {
        stage.move_as(thread, player, advised, "");
    }
    assert_eq!(stage.discord.transcript(thread).matches("+ modifier 2").count(), 2);
}

#[test]
fn a_check_that_cannot_be_made_says_why_and_gives_the_stakes_back() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(3);
    let leaver = stage.player(3);
    let question = leaver.press(thread, "Leave the mission");
    leaver.press_on(question.message(), "Leave the mission");
    stage.squad(thread, json!({"what": "Bruising wound", "name": "Bao", "count": 30}));
    let commits = stage.commits();
    let mistakes = [
        (json!({"who": "Shen"}), "Shen has left the mission"),
        (json!({"who": "Lin, Bao"}), "Bao has no health left"),
        (json!({"who": "Lynn"}), "Nobody in the squad is called"),
        (json!({"difficulty": "3"}), "Write -3 to make the check harder"),
        (json!({"difficulty": "nasty"}), "is not a difficulty"),
        (json!({"against": "Nobody"}), "No foe, and no sheet of yours"),
    ];
    for (mut options, cause) in mistakes {
        options["attribute"] = json!("Wits");
        options["stakes"] = json!("The bridge gives way.");
        stage.check(thread, options).says(cause).says("The bridge gives way.");
    }
    assert_eq!(stage.commits(), commits);
}

#[test]
fn a_squad_with_nobody_standing_goes_on_after_a_rest_that_only_the_gm_can_allow() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.squad(thread, json!({"what": "Lethal wound", "name": "Lin", "count": 30}));
    assert!(stage.card(thread).text().contains("Nobody in the squad is standing"));
    stage.check(thread, json!({"attribute": "Wits"})).says("Nobody in the squad is standing");
    gm.command(thread, "battle start").says("Nobody in the squad is standing");

    let rest = json!({"what": "Allow the squad a rest"});
    stage.player(1).command_with(thread, "mission squad", rest.clone()).says("GM");
    stage.player(1).command(thread, "shinobi rest");
    assert!(stage.health_line(thread, "Lin").contains("down"));
    stage.squad(thread, rest);
    stage.check(thread, json!({"attribute": "Wits"}));
    assert_eq!(stage.card(thread).all_awaited(), [1]);
}

#[test]
fn a_mission_that_ends_in_mid_battle_sends_its_wounds_home() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.engage(thread, &["Bandit Chief"]);
    gm.command_with(thread, "battle rule", json!({"what": "Lethal wound", "name": "Bao", "count": 2}));
    gm.command(thread, "mission end").says("and the battle with it");
    stage.end_mission(thread, "Mission failed", "");
    assert!(stage.card(thread).is_last_card());
    assert!(stage.player(2).command(CHANNEL, "shinobi show").message().text().contains("2 lethal wounds"));
    stage.verifies(thread);
}

#[test]
fn a_player_takes_over_from_a_gm_who_has_vanished_but_not_before() {
    let mut stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    let player = stage.player(1);
    let take_over = |player: &Player| player.press(thread, "Take over as GM");
    take_over(&player).says("GM");
    assert_eq!(stage.card(thread).all_awaited(), [GM]);
    stage.pass_hours(24 * 8);
    take_over(&player);
    assert_eq!(stage.card(thread).all_awaited(), [1]);
    player.command_with(thread, "mission scene", json!({"text": "Dawn comes."}));
    stage.shows_once(thread, "Dawn comes.");
}

#[test]
fn the_gm_undoes_a_scene_and_a_player_their_roll() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.scene(thread, "Wrong", "This was for another night.");
    gm.command(thread, "game undo");
    stage.shows_once(thread, "'s scene");
    assert!(!stage.chronicle(thread, "Markdown").contains("another night"));

    stage.check(thread, json!({"attribute": "Wits"}));
    stage.visit(thread, 1);
    stage.player(1).command(thread, "game undo");
    gm.press(thread, "Agree");
    assert_eq!(stage.card(thread).all_awaited(), [1]);
    stage.replays(thread);
}

#[test]
fn erasing_the_gm_takes_their_words_out_of_the_mission() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    stage.scene(thread, "The wall", "Rain hides the moon.");
    stage.check(thread, json!({"attribute": "Wits", "stakes": "The dogs wake."}));
    stage.erase(GM);
    let stored = stage.stored_games();
    for words in ["salt house", "Salt House", "The wall", "Rain hides", "dogs wake"] {
        assert!(!stored.contains(words), "{words}");
    }
    stage.visit(thread, 1);
    stage.replays(thread);
}

#[test]
fn nobody_but_the_gm_changes_a_mission_from_the_gms_panels() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.engage(thread, &["Bandit"]);
    let desk = gm.press(thread, "GM's desk").message().clone();
    let mut panels = vec![desk.clone()];
    for label in ["Ask for a check", "Wound, heal, rule", "Foes and goals", "End the mission"] {
        panels.push(gm.press_on(&desk, label).message().clone());
    }
    let commits = stage.commits();
    for panel in &panels {
        // Of a long list, the first options stand for the rest.
        let mut controls = panel.pressable();
        controls.dedup_by(|next, first| next.list.is_some() && next.list == first.list);
        for (control, outsider) in controls.iter().flat_map(|control| [(control, 1), (control, 30)]) {
            let outsider = stage.player(outsider);
            if let Some(form) = outsider.press_control(panel, control).form {
                outsider.submit(&form, &["Words", "Words"]);
            }
            assert_eq!(stage.commits(), commits, "{} by {}", control.label, outsider.id);
        }
    }
}

#[test]
fn the_autopilot_plays_a_gms_foes_and_leaves_the_story_to_them() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.engage(thread, &["3 × Footpad"]);
    for person in [&gm, &stage.player(1), &stage.player(2)] {
        person.autopilot(thread);
    }
    stage.settle();
    stage.shows_once(thread, "The field belongs to");
    assert_eq!(stage.card(thread).all_awaited(), [GM]);
}

#[test]
fn a_player_whose_dice_wait_for_the_gm_can_still_leave() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    gm.press_on(gm.command(thread, "battle encounter").message(), "Dice wait for the GM");
    stage.check(thread, json!({"attribute": "Charisma"}));
    stage.move_as(thread, 1, advised, "I bow.");
    let leaver = stage.player(1);
    let question = leaver.press(thread, "Leave the mission");
    leaver.press_on(question.message(), "Leave the mission");
    stage.shows_once(thread, "**Lin** leaves the mission");
    assert_eq!(stage.card(thread).all_awaited(), [2]);
}

#[test]
fn a_gm_whose_foes_are_on_autopilot_uses_the_desk_and_they_stay_so() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.engage(thread, &["Bandit Chief"]);
    gm.autopilot(thread);
    assert!(gm.press(thread, "GM's desk").message().control("Wound, heal, rule").is_some());
    gm.press_on(gm.press(thread, "GM's desk").message(), "Nudge");
    assert!(!stage.discord.transcript(thread).contains("back from the autopilot"));
}

#[test]
fn words_that_a_gm_writes_first_are_told_whichever_tool_they_go_with() {
    for (tool, then) in [("Start a battle", "Call it off"), ("Ask for a check", "Roll")] {
        let stage = Stage::new(1);
        let (gm, thread) = stage.mission(2);
        let choices = gm.command_with(thread, "move", json!({"text": "The salt shifts underfoot."}));
        let pressed = gm.press_on(choices.message(), tool);
        if tool == "Ask for a check" {
            gm.submit(gm.press_on(pressed.says("A check of").message(), "Ask for it").form(), &[]);
        }
        stage.settle();

        let transcript = stage.discord.transcript(thread);
        assert_eq!(transcript.matches("The salt shifts underfoot.").count(), 1, "{tool}:\n{transcript}");
        let chronicle = gm.command_with(thread, "game chronicle", json!({"format": "Markdown"})).message().file_text();
        assert!(chronicle.contains("> **the GM**  \n> The salt shifts underfoot."), "{tool}:\n{chronicle}");
        assert!(stage.card(thread).control(then).is_some(), "{tool}:\n{transcript}");
    }
}

#[test]
fn someone_who_leaves_during_the_foes_turn_is_answered() {
    let stage = Stage::new(1);
    let (_, thread) = stage.mission(2);
    stage.engage(thread, &["Bandit Chief"]);
    stage.play_in_any_order(thread, 1, advised, |card| card.all_awaited() == [GM]);
    crate::unsent_words::leave(&stage.player(2), thread);
    stage.shows_once(thread, "Bao will leave as soon as the rules allow");
}

#[test]
fn a_gms_character_on_the_squads_side_is_no_foe_and_a_villain_shares_no_success() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    stage.shinobi(GM, "Widow Ash");
    gm.command_with(thread, "battle add", json!({"name": "Widow Ash"}));
    gm.command_with(thread, "battle add", json!({"name": "Rival Shinobi", "side": "Cranes"}));
    let card = stage.card(thread).text();
    assert!(card.contains("**Foes:** Widow Ash. **On the players' side:** Rival Shinobi."), "{card}");

    gm.press(thread, "Fight by sides");
    stage.end_mission(thread, "Mission accomplished", "");
    let career = |person: u64| stage.player(person).command(CHANNEL, "shinobi show").message().text();
    assert!(
        career(1).contains("1 accomplished") && !career(GM).contains("1 accomplished"),
        "{}",
        career(1) + &career(GM)
    );
}

#[test]
fn a_boss_who_was_called_off_comes_back_under_his_own_name() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(1);
    gm.command_with(thread, "battle add", json!({"name": "Bandit Chief"}));
    gm.press(thread, "Call it off");
    stage.engage(thread, &["Bandit Chief"]);
    assert!(!stage.card(thread).text().contains("Bandit Chief (2)"), "{}", stage.card(thread));
    stage.replays(thread);
}
