//! Files that are odd, huge or in the wrong place.

use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::fails;
use crate::keepsakes::import;
use crate::stage::{Stage, stderr, stdout};
use crate::standin::CHANNEL;

#[test]
fn a_sheet_is_read_or_refused_by_its_field() {
    let stage = Stage::new(1);
    let sheet = stage.fighter(1, "Lin").command(CHANNEL, "fighter export").message().file_text();
    let before_chi = |more: &str| sheet.replacen("\"chi\"", &format!("{more}\n  \"chi\""), 1);
    let readable = [
        (before_chi(r#""look": null,"#), "### Lin"),
        (before_chi("// Three is \"enough\"."), "### Lin"),
        (before_chi(r#"/* Not yet. */ "drive": "See https://a.org//c","#), "https://a.org//c"),
    ];
    for (player, (file, shown)) in (2..).zip(readable) {
        import(&stage.player(player), "fighter import", file).says(shown);
    }
    let ben = stage.player(9);
    let refused =
        import(&ben, "fighter import", sheet.replacen("\"chi\": 3", "\"chi\": 9", 1)).says("are 3, 9 and 3").private();
    assert!(!refused.contains("Line"), "{refused}");
    import(&ben, "fighter import", sheet.replace("\"Lin\"", "null")).says("name");
    import(&ben, "fighter import", "[".repeat(60_000)).says("200");
    import(&ben, "fighter import", format!("{{{}}}", "\"name\":1,".repeat(7000))).says("there twice");
}

#[test]
fn a_record_that_uses_an_unknown_technique_is_refused_by_its_name() {
    let stage = Stage::new(1);
    let written = std::fs::read("tests/fixtures/formats/6/shinobido-record.json").unwrap();
    let mut record: Value = serde_json::from_slice(&written).unwrap();
    let mut steps = record["steps"].as_array_mut().unwrap().iter_mut();
    *steps.find_map(|step| step.get_mut("technique")).unwrap() = json!("Paper Tiger");
    assert!(stderr(&stage.run_on("verify", &record)).contains("Nothing on the sheet is called \"Paper Tiger\""));
}

/// The caps are far above what a linear reader needs, and far below what any other does.
#[test]
fn a_huge_script_takes_linear_time_and_memory_and_gets_a_short_message() {
    let stage = Stage::unlit(1);
    let shinobi = |name: &str, late: bool| json!({"name": name, "late": late, "intellect": 2, "wits": 3, "strength": 3, "agility": 3, "tenacity": 3, "charisma": 2});
    let battle = |cast: Vec<Value>, step: Value, times: usize| {
        let cast = [shinobi("A", false), shinobi("B", false)].into_iter().chain(cast);
        let steps = [json!({"do": "start", "dice": [1, 1, 1, 1]})].into_iter().chain(vec![step; times]);
        json!({"game": "shinobido", "cast": cast.collect::<Value>(), "steps": steps.collect::<Value>()}).to_string()
    };
    let late_entrants = (0..15_000).map(|number| shinobi(&format!("L{number:05}"), true)).collect();
    let huge = "x".repeat(2 << 20);
    let lists = format!("[{}[0]]", "[0],".repeat(3 << 20));
    let scripts = [
        (battle(late_entrants, json!({"by": "L14999", "do": "join"}), 30_000), 0, "entered the battle already"),
        (battle(vec![shinobi(&huge, true)], json!({}), 0), 2, "can have 200 at most"),
        (battle(Vec::new(), json!({"by": huge, "do": "pass"}), 1), 0, "Nobody in the cast"),
        (battle(Vec::new(), json!({"by": "A", "do": "charge", "draw": huge}), 1), 0, "cannot be"),
        (battle(Vec::new(), json!({}), 0).replacen('{', &format!("{{\"unknown\":{lists},"), 1), 0, "waiting"),
        (format!(r#"{{"game": "tower", "cast": {lists}}}"#), 2, "cast[0]"),
        (json!({"game": "tower", "cast": [], "house_rules": [huge]}).to_string(), 2, "house_rules[0]"),
    ];
    for (script, status, words) in scripts {
        std::fs::write(stage.bot.path("script.json"), script).unwrap();
        let mut capped = Command::new("prlimit");
        capped.args(["--as=500000000", "--cpu=15"]).arg(&stage.bot.program).args(["referee", "script.json"]);
        let output = capped.current_dir(&stage.bot.folder).output().unwrap();
        let said = stdout(&output) + &stderr(&output);
        assert!(said.lines().all(|line| line.len() < 500), "a long line, for {words:?}");
        assert!(output.status.code() == Some(status) && said.contains(words), "{words:?}: {}", stderr(&output));
    }
}

#[test]
fn a_backup_that_cannot_be_made_names_the_cause() {
    let mut stage = Stage::unlit(1);
    fails(&mut stage.bot.command(&["backup", "copy.db"]), "does not exist");
    stage.bot.start();
    fails(&mut stage.bot.command(&["backup", "no/such/folder.db"]), "there is no folder no/such");
    fails(&mut stage.bot.command(&["backup", "/proc/copy.db"]), "os error");
}
