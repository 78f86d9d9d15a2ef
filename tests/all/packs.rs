//! Packs: checking one, a server's library, and games that are played with them.

use std::process::Output;

use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::missions::GM;
use crate::portraits::upload;
use crate::stage::{Stage, stderr, stdout};
use crate::standin::{CHANNEL, Message, Player, Response};

pub const EXAMPLE: &str = include_str!("../../assets/example-pack.toml");
pub const EVERY_KEY: &str = include_str!("../fixtures/packs/every-key.toml");
const MANAGER: u64 = 7;

impl Stage {
    pub fn import_pack(&self, text: &str) -> Response {
        upload(&self.manager(MANAGER), "pack import", text.as_bytes())
    }

    fn check_pack(&self, bytes: &[u8]) -> Output {
        std::fs::write(self.bot.path("pack.toml"), bytes).unwrap();
        self.bot.command(&["pack", "check", "pack.toml"]).output().unwrap()
    }

    fn remove_pack(&self, title: &str) -> Response {
        let manager = self.manager(MANAGER);
        manager.press_on(manager.command_with(CHANNEL, "pack remove", json!({"title": title})).message(), "Remove")
    }

    pub fn short_saga(&self, player: &Player) -> u64 {
        player.command_with(CHANNEL, "tower enter", json!({"style": "Short Saga"}));
        self.discord.newest_thread()
    }

    /// Takes the first stair, and plays until the fight has begun.
    fn meet_the_first_guard(&self, player: &Player) -> u64 {
        let thread = self.short_saga(player);
        player.press(thread, "Left");
        thread
    }
}

fn write_a_guard(member: &Player) -> Response {
    let form = member.press_on(member.command(CHANNEL, "pack list").message(), "Write a guard");
    member.submit(form.form(), &["Quagga Herder", "Stripes\n\n\nfill the  room.", "Mind the zorilla."])
}

#[test]
fn a_check_reports_every_fault_at_once_with_its_line() {
    let output = Stage::unlit(1).check_pack(include_bytes!("../fixtures/packs/faults.toml"));
    assert_eq!(output.status.code(), Some(2));
    insta::assert_snapshot!(stderr(&output));
}

#[test]
fn the_example_and_the_schema_are_those_that_are_shipped_and_our_own_packs_fit_the_schema() {
    let stage = Stage::unlit(1);
    let printed = |what| stdout(&stage.bot.command(&["pack", what]).output().unwrap());
    assert_eq!(printed("example"), EXAMPLE);
    assert!(
        printed("schema") == include_str!("../../docs/pack.schema.json"),
        "run `pagoda pack schema > docs/pack.schema.json`"
    );

    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:pack", serde_json::from_str(&printed("schema")).unwrap()).unwrap();
    let schema = compiler.compile("urn:pack", &mut schemas).unwrap();
    let fits = |text: &str| schemas.validate(&toml::from_str(text).unwrap(), schema).is_ok();
    assert!(
        [EXAMPLE, include_str!("../../assets/tower/guards.toml"), include_str!("../../assets/shinobido/campaign.toml")]
            .map(fits)
            == [true; 3]
    );
    assert!(!fits(&EXAMPLE.replace("quirk =", "quirks =")));
}

#[test]
fn a_file_as_people_save_it_checks_as_a_clean_one_does() {
    let stage = Stage::unlit(1);
    let clean = "title = \"Mei’s\"\n# It's mine.\n[[guards]]\nname = \"Cook\"  # the cook's\nroom = \"“Go”, she says.\"\nhits = [\"One.\", \"Two.\"]\nquirk = \"wary\"\n";
    let report = stdout(&stage.check_pack(clean.as_bytes()));
    assert_eq!(report, "Mei’s has no faults.\n  Guards: Cook\n");
    let in_utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let typeset = clean.replace("= \"", "=\u{a0}“").replace("[\"", "[“").replace(", \"", ", “").replace('"', "”");
    let on_a_phone = clean.replace("title", "Title").replace("wary", "Wary ");
    let texts =
        [format!("\u{feff}{}", clean.replace('\n', "\r\n")), format!("```toml\n{clean}```"), typeset, on_a_phone];
    for bytes in texts.map(String::into_bytes).into_iter().chain([in_utf16]) {
        let output = stage.check_pack(&bytes);
        assert_eq!(stdout(&output), report, "{}", stderr(&output));
    }
}

#[test]
fn a_file_past_a_limit_is_refused_for_that() {
    let stage = Stage::unlit(1);
    let scenes = |mission| {
        (0..300).fold(format!("[[missions]]\ntitle = \"{mission}\"\n"), |text, number| {
            format!("{text}scenes.s{number} = {{ title = \"S\", ending = \"mixed\" }}\n")
        })
    };
    for (text, cause) in [
        ("#".repeat((2 << 20) + 1), "2048 KiB"),
        (format!("a = [{}]", "1,".repeat(1_000_000)), "far more keys"),
        (format!("a = {}", "[".repeat(100_000)), "Line 1"),
        ("title = \"Nothing\"\n".to_owned(), "nothing in it"),
    ] {
        let output = stage.check_pack(text.as_bytes());
        assert!(output.status.code() == Some(2) && stderr(&output).contains(cause), "{cause}: {}", stderr(&output));
    }
    let faults = stderr(&stage.check_pack(format!("title = \"T\"\n{}", scenes("One")).as_bytes()));
    assert!(faults.contains("200 faults or more") && faults.lines().count() == 201);
    let linked = |mission| {
        let scene = |number| format!("scenes.s{number} = {{ title = \"S\", onward.next = \"s{}\" }}\n", number + 1);
        format!(
            "[[missions]]\ntitle = \"{mission}\"\n{}scenes.s299 = {{ title = \"S\", ending = \"mixed\" }}\n",
            String::from_iter((0..299).map(scene))
        )
    };
    let too_long = format!("title = \"T\"\n{}{}", linked("One"), linked("Two"));
    assert!(stderr(&stage.check_pack(too_long.as_bytes())).contains("Line 304: A pack can have 500 scenes"));
}

#[test]
fn a_plot_that_would_never_end_is_refused_or_is_routed() {
    let stage = Stage::unlit(1);
    let check = |scenes: &str| {
        let output = stage.check_pack(format!("title = \"T\"\n[[missions]]\ntitle = \"M\"\n[missions.scenes]\n{scenes}\nend = {{ title = \"End\", ending = \"mixed\" }}").as_bytes());
        stdout(&output) + &stderr(&output)
    };
    let way = |label| format!("{{ label = \"{label}\", attribute = \"wits\", leads_to = \"a\" }}");
    let shortcuts = format!(
        "a = {{ title = \"A\", check = {{ passed.next = \"end\", failed.next = \"a\", approaches = [{}, {}] }} }}",
        way("X"),
        way("Y")
    );
    assert!(check(&shortcuts).contains("Line 5: “a” is in a loop"));
    let arena = r#"a = { title = "A", battle = { threat = "easy", leader.sheet = "Bandit", minions = "Bandit", won.next = "b", lost.next = "end" } }
        b = { title = "B", rest.next = "a" }"#;
    assert!(check(arena).contains("No Way On"), "{}", check(arena));
}

#[test]
fn only_a_keeper_imports_and_a_refused_import_changes_nothing() {
    let stage = Stage::new(1);
    upload(&stage.player(1), "pack import", EXAMPLE.as_bytes()).says("Only a manager");
    stage.import_pack(EXAMPLE).says("Every new game here has this pack").says("Eight Jars and a Half");
    stage
        .import_pack(&EXAMPLE.replace("[\"hut\"]", "[\"hat\"]"))
        .says("Nothing was imported")
        .says("Did you mean “hut”");
    let exported = || stage.manager(MANAGER).command(CHANNEL, "pack export").message().file_text();
    assert_eq!(exported(), EXAMPLE);
    stage.player(1).command_with(CHANNEL, "pack export", json!({"title": "The Honey Road"})).says("Only a manager");

    let changed = EXAMPLE.replace("Your name", "Mei");
    stage.import_pack(&changed).says("is updated");
    assert_eq!(exported(), changed);
    stage.player(1).command(CHANNEL, "pack list").says("By Mei");

    for number in 1..50 {
        stage.import_pack(&format!("title = \"Pack {number}\"\nfoes = [{{ name = \"Foe {number}\" }}]"));
    }
    stage.import_pack(EVERY_KEY).says("no room");
    assert_eq!(stage.query("SELECT CAST(count(*) AS TEXT) FROM packs WHERE state = 'listed'"), ["50"]);
    stage.import_pack(EXAMPLE).says("is updated");

    let (gm, thread) = stage.mission(1);
    gm.command(thread, "battle start");
    let second_page = gm.press(thread, "Next page");
    gm.press_on(second_page.message(), "Foe 30");
    assert!(stage.card(thread).text().contains("Foe 30"), "{}", stage.card(thread));
}

#[test]
fn games_that_began_on_a_pack_finish_and_verify_after_it_is_removed() {
    let mut stage = Stage::new(1);
    stage.import_pack(EXAMPLE);
    let ana = stage.fighter(1, "Lin");
    let climb = stage.meet_the_first_guard(&ana);
    let mission = stage.written_mission("The Abbot's Honey", 2);
    assert!(stage.card(mission).text().contains("By Your name"));
    assert_eq!(stage.remove_pack("the honey road").message().file_text(), EXAMPLE);
    stage.pass_hours(2);
    stage.bot.restart();

    ana.press(mission, "Start");
    stage.play_in_any_order(mission, 1, at_random(1, 0.8), |_| false);
    stage.play(climb, advised);
    for (thread, words) in [(climb, "Forty hives"), (climb, "A guard by Your name"), (mission, "Honey Thief")] {
        stage.verifies(thread);
        assert!(stage.chronicle(thread, "Markdown").contains(words), "{words}");
    }
    ana.press_on(ana.command(CHANNEL, "tower hall").message(), "Highest").says("this server's own guards");
    assert!(!stage.written_titles().contains(&"The Abbot's Honey".to_owned()));
    assert!(!stage.card(stage.short_saga(&ana)).text().contains("banister"));
}

#[test]
fn a_packs_text_stays_text_and_its_campaign_keeps_the_version_that_it_began_with() {
    let stage = Stage::new(1);
    stage.import_pack(EVERY_KEY);
    let ana = stage.shinobi(1, "Aisa");
    let climb = stage.meet_the_first_guard(&stage.fighter(1, "Lin"));
    stage.play(climb, advised);
    assert!(stage.discord.messages(climb).iter().all(|message| !message.text().contains("<@1> **Bold**")));

    ana.press_on(ana.command(CHANNEL, "play").message(), "Campaign");
    let thread = stage.discord.newest_thread();
    ana.press(thread, "Start");
    stage.import_pack(&EVERY_KEY.replace("The village has heard", "Nobody has heard"));
    stage.play_in_any_order(thread, 1, advised, Message::is_last_card);
    ana.press(thread, "Next mission");
    assert!(stage.discord.transcript(thread).contains("The village has heard"), "{}", stage.discord.transcript(thread));

    let editor = ana.command(CHANNEL, "shinobi edit");
    ana.press_on(editor.message(), "Smoker").says("Smoke");
}

#[test]
fn a_members_guard_waits_for_approval_of_the_words_that_were_read() {
    let stage = Stage::new(1);
    let (member, manager, ana) = (stage.player(2), stage.manager(MANAGER), stage.fighter(1, "Lin"));
    let draft = write_a_guard(&member);
    assert!(draft.says("when a manager approves").message().control("Approve").is_none());
    assert!(!stage.card(stage.short_saga(&ana)).text().contains("Quagga"));
    assert!(!ana.command(CHANNEL, "pack list").private().contains("Quagga"));

    let open = || {
        let library = manager.press_on(manager.command(CHANNEL, "play").message(), "Packs: 1 to approve");
        manager.press_on(library.message(), "Quagga Herder")
    };
    let as_it_was_read = open();
    let blows = member.press_on(draft.message(), "Write its blows");
    member.submit(blows.form(), &["It kicks {fighter}."]).says("{fighter} is not defined").says("It kicks");
    member.submit(blows.form(), &["It kicks {target}."]);
    manager.press_on(as_it_was_read.message(), "Approve").says("has been changed");
    manager.press_on(open().says("It kicks").message(), "Approve").says("every new climb");
    assert!(stage.discord.transcript(stage.meet_the_first_guard(&ana)).contains("zorilla"));
}

#[test]
fn erasing_a_member_takes_their_guards_words_out_of_other_peoples_games() {
    let stage = Stage::new(1);
    let (writer, ana) = (stage.manager(2), stage.fighter(1, "Lin"));
    writer.press_on(write_a_guard(&writer).message(), "Approve");
    let thread = stage.meet_the_first_guard(&ana);
    let privacy = || writer.command(CHANNEL, "privacy");
    assert!(writer.press_on(privacy().message(), "Export my data").message().file_text().contains("zorilla"));
    writer.press_on(writer.press_on(privacy().message(), "Erase my data").message(), "Erase my data");

    stage.play(thread, advised);
    stage.verifies(thread);
    let stored = [
        stage.stored_games(),
        stage.query("SELECT text || title FROM packs").concat(),
        stage.chronicle(thread, "Markdown"),
    ]
    .concat();
    assert!(
        stored.contains("Nameless Guard") && !["Quagga", "Stripes", "zorilla"].iter().any(|word| stored.contains(word))
    );
}

#[test]
fn a_gm_saves_a_mission_as_a_pack_that_imports_and_has_no_players_words() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.mission(2);
    stage.scene(thread, "The {Salt} Door", "It is locked.");
    stage.say(1, thread, "I hum a quagga's song.");
    stage.check(thread, json!({"attribute": "Agility", "difficulty": "Hard", "stakes": "Pick it in time"}));
    for player in [1, 2] {
        stage.move_as(thread, player, advised, "A quagga helps.");
    }
    stage.engage(thread, &["Bandit", "Toll Guard"]);
    gm.submit(
        gm.press_on(gm.command(thread, "mission end").message(), "Mission accomplished").form(),
        &["The ledger is out."],
    );

    stage.player(1).press(thread, "Save as a pack").says("Only the GM");
    let pack = stage.player(GM).press(thread, "Save as a pack").message().file_text();
    assert!(
        ["It is locked.", "Pick it in time", "Toll Guard", "before dawn", "ledger is out"]
            .iter()
            .all(|words| pack.contains(words)),
        "{pack}"
    );
    assert!(!pack.contains("quagga"));
    stage.import_pack(&pack).says("I played");
}

#[test]
fn a_routed_squad_can_stand_for_a_detour_before_its_ending() {
    let battle = |id: usize| {
        let next = if id < 20 { (id + 1).to_string() } else { "lost".to_owned() };
        let ways = format!("battle.won.next = [\"{next}\"]\nbattle.lost.next = [\"{next}\"]");
        format!(
            "[missions.scenes.{id}]\ntitle = \"Fight\"\nbattle.threat = \"hard\"\nbattle.leader.sheet = \"Killer\"\n{ways}\n"
        )
    };
    let battles = (1..=20).map(battle).collect::<String>();
    let pack = format!(
        r#"title = "Rout"
        foes = [{{ name = "Killer", agility = 8, strength = 8, weapons = [{{ name = "Axe", bonus = 3, wound = "lethal" }}] }}]
        [[missions]]
        title = "Fall"
        {battles}
        [missions.scenes.lost]
        title = "Lost"
        ending = "failure"
        [[campaigns]]
        title = "Downhill"
        [[campaigns.chapters]]
        mission = "Fall"
        detours = [{{ before = "lost", to = "last" }}]
        [campaigns.chapters.scenes.last]
        title = "Last chance"
        check.passed.next = ["resume"]
        check.failed.next = ["resume"]
        check.approaches = [{{ label = "Run", attribute = "wits" }}, {{ label = "Beg", attribute = "charisma" }}]"#
    );
    let stage = Stage::new(1);
    stage.import_pack(&pack).says("has this pack");
    let ana = stage.shinobi(1, "Aisa");
    ana.press_on(ana.command(CHANNEL, "play").message(), "Campaign");
    let thread = stage.discord.newest_thread();
    ana.press(thread, "Start");
    stage.play_in_any_order(thread, 1, advised, Message::is_last_card);
    let told = stage.discord.transcript(thread);
    assert!(told.matches("### Fight").count() < 20, "the squad was never routed");
    assert!(told.contains("Last chance") && !told.contains("refuse"), "{told}");
}
