//! `pagoda play --web`, over plain HTTP. `tests/browser/` plays it in a real browser.

mod site;

use serde_json::json;

use self::site::Page;
pub use self::site::Site;
use crate::command_line::fails;
use crate::stage::Stage;

const HOSTILE: &str = r#"</textarea><script>alert(1)</script>"><img src=x>"#;

const CORRECT: &[&str] = &["More", "The story", "Correct or withdraw", "Correct these"];

fn climb(site: &Site) -> Page {
    let offer = site.press(&site.get("/"), "Solo climb");
    site.press(&offer, "Take a ready-made")
}

/// Ana and Bao in a battle's lobby, as Ana sees it.
fn lobby(site: &Site) -> Page {
    let home = site.post("/as/1/home/rename", &[("name", "Ana")]);
    let lobby = site.press(&home, "Battle");
    site.send(&site.follow(&lobby, &["Join", "Make my own"]), "Aisa");
    let as_bao = site.post(&format!("{}/add-player", lobby.path), &[("name", "Bao")]);
    site.send(&site.follow(&as_bao, &["Join", "Make my own"]), "Hirai");
    site.get(&lobby.path)
}

#[test]
fn only_its_own_pages_are_answered() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let home = site.get("/");
    let press = [("control", home.control("Battle"))];
    let own = format!("localhost:{}", site.port);
    let foreign = [
        ("host", "pagoda.example"),
        ("host", &format!("pagoda.example:{}", site.port)),
        ("host", "127.0.0.1:1"),
        ("origin", "http://pagoda.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ];
    for header in foreign {
        assert_eq!(site.request("/as/1/home", None, &[header]).status, 403, "{header:?}");
        assert_eq!(site.request("/as/1/home/press", Some(&press), &[header]).status, 403, "{header:?}");
    }
    assert_eq!(stage.commits(), 0);

    let same_origin = [("host", &*own), ("origin", &format!("http://{own}")), ("sec-fetch-site", "same-origin")];
    site.request("/as/1/home/press", Some(&press), &same_origin);
    assert_eq!(stage.commits(), 1);
    for page in [home, site.get("/script.js"), site.get("/nothing/here")] {
        assert!(page.header("content-security-policy").starts_with("default-src 'none'; script-src 'self'; "));
    }
}

#[test]
fn only_whoever_has_the_printed_key_is_let_in_and_the_key_outlasts_a_restart() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let press = [("control", site.get("/").control("Battle").to_owned())];
    let press = [(press[0].0, &*press[0].1)];
    for cookie in [String::new(), format!("pagoda-{}=guess", site.port), format!("pagoda-1={}", site.key)] {
        for (path, form) in
            [("/", None), ("/?key=guess", None), ("/commits", None), ("/as/1/home/press", Some(&press[..]))]
        {
            let page = site.request(path, form, &[("cookie", &cookie)]);
            assert!(page.status == 403 && !page.html.contains(&site.key), "{path}");
        }
    }
    assert_eq!(stage.commits(), 0);

    let key = site.key.clone();
    drop(site);
    assert_eq!(Site::start(&stage).key, key);
    assert_ne!(Site::start(&Stage::unlit(1)).key, key);
}

#[test]
fn it_listens_on_this_machine_alone_and_says_when_its_port_is_taken() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let listening = format!("0100007F:{:04X} 00000000:0000 0A", site.port);
    assert!(std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&listening));

    let port = site.port.to_string();
    fails(&mut stage.bot.command(&["play", "--web", "--port", &port]), &format!("port {port} is in use"));
    assert_eq!(stage.bot.command(&["play", "--port", &port]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_bots_games_and_people_are_out_of_reach() {
    let mut stage = Stage::new(1);
    // The stand-in's first person has the same id as the first player here.
    let (ana, thread) = stage.solo();
    ana.command_with(thread, "settings", json!({"solo_reminders": true}));
    stage.say(1, thread, "Only in the server.");
    let game = stage.query("SELECT id FROM games").remove(0);
    let say = stage.card(thread).control("Entrance").unwrap().id;
    stage.bot.kill();
    let stored = || {
        stage.query("SELECT version FROM games WHERE server != 0 UNION ALL SELECT body FROM sheets WHERE server != 0")
    };
    let before = stored();

    let site = Site::start(&stage);
    assert_eq!(site.get(&format!("/as/1/{game}")).status, 404);
    assert_eq!(site.get(&format!("/as/1/{game}/picture")).status, 404);
    assert_eq!(site.get("/as/17/home").status, 404);
    site.post("/as/1/home/press", &[("control", &say)]).says("no longer");
    for label in ["My games", "My characters", "My turns"] {
        let panel = site.press(&site.get("/"), label);
        assert!(!panel.html.contains("Lin"), "{}", panel.html);
        site.press(&panel, "Home");
    }

    let privacy = site.press(&site.press(&site.get("/"), "My settings"), "Privacy");
    let exported = site.press(&privacy, "Export my data");
    let data = site.get(exported.download()).html;
    assert!(data.contains("sheets") && !data.contains("Lin") && !data.contains("user1"), "{data}");
    site.press(&site.press(&exported, "Erase my data"), "Erase my data").says("erased");
    assert_eq!(stored(), before);
}

#[test]
fn the_scheduler_takes_local_games_only() {
    let mut stage = Stage::new(1);
    stage.battle(&["Kumo"]);
    stage.bot.kill();
    let site = Site::start(&stage);
    let lobby = site.follow(&lobby(&site), &["Customise", "Bot answers after 1 hour"]);
    let battle = site.press(&lobby, "Start");

    stage.bot.advance(25 * 3600);
    stage.wait_until_none(&format!("SELECT id FROM games WHERE server = 0 AND due_at <= {}", stage.bot.now));
    site.get(&battle.path).says("Time is up");
    let overdue = stage.query(&format!("SELECT version FROM games WHERE server != 0 AND due_at <= {}", stage.bot.now));
    assert_eq!(overdue, ["1"]);
}

#[test]
fn each_player_sees_their_own_replies_and_who_is_awaited() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let for_ana = lobby(&site);
    let for_bao = site.get(&for_ana.path.replace("/as/1/", "/as/2/"));
    for_bao.says("Waiting for Ana").says("Play as Ana");
    site.press(&for_bao, "Start").says("Only you see this");

    let for_ana = site.get(&for_ana.path);
    assert!(!for_ana.html.contains("Only you see this") && !for_ana.html.contains("Waiting for"));
    site.post("/as/1/home/add-player", &[("name", " bao ")]).says("called bao already");
    site.post("/as/1/home/add-player", &[("name", " ")]).says("Name");
}

#[test]
fn a_restart_loses_no_story_no_panel_and_no_half_written_words() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let said = site.say(&climb(&site), "She bows.");
    let form = site.follow(&said, &["More", "Write"]);
    site.post(&format!("{}/form/keep", form.path), &[("form", form.form_id()), ("field-narration", "And then she")]);
    let before = site.get(&form.path);
    before.says("She bows.").says("The table").says("And then she</textarea>");

    drop(site);
    let site = Site::start(&stage);
    assert_eq!(site.get(&form.path).html, before.html);
    let choices = site.send(&before, "And then she climbs.");
    site.press(&choices, "Add to the story");
    site.press(&choices, "Add to the story").says("have been used");
    assert_eq!(stage.query("SELECT seq FROM journal WHERE prose LIKE '%she climbs%'").len(), 1);
}

#[test]
fn words_that_were_refused_or_put_off_start_the_next_form() {
    let stage = Stage::unlit(1);
    stage.bot.configure("[limits]\nnarration_length = 10");
    let site = Site::start(&stage);
    let refused = site.say(&climb(&site), "Eleven or more letters");
    let again = site.press(&refused, "Write");
    again.says("Eleven or more letters</textarea>");

    let closed =
        site.post(&format!("{}/form/close", again.path), &[("form", again.form_id()), ("field-narration", "Short")]);
    assert!(!closed.html.contains("<dialog"));
    let sent = site.tell(site.press(&closed, "Write").says("Short</textarea>"), "A\r\nb");
    site.press(&sent, "Write").says(">\n</textarea>");
    assert_eq!(stage.query("SELECT prose FROM journal WHERE prose NOT NULL"), [r#"["A\nb"]"#]);
}

#[test]
fn the_narration_of_a_cancelled_form_is_among_the_unsent_words_until_it_is_told() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let mut page = climb(&site);
    for typed in ["She bows", "She bows low"] {
        let form = site.press(&page, "Write");
        page = site.post(&format!("{}/form/close", form.path), &[("form", form.form_id()), ("field-narration", typed)]);
        let unsent = site.press(&site.get("/as/1/home"), "Unsent words");
        site.press(unsent.says(typed).says("1 of 1"), "Home");
    }
    site.say(&page, "She bows low.");
    assert_eq!(stage.query("SELECT text FROM unsent_words"), [""; 0]);
}

#[test]
fn a_cancelled_correction_is_among_the_unsent_words_and_starts_no_other_form() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let said = site.say(&climb(&site), "She bows.");
    let form = site.follow(&said, CORRECT);
    site.post(&format!("{}/form/close", form.path), &[("form", form.form_id()), ("field-narration", "鞠躬。")]);
    assert_eq!(stage.query("SELECT text FROM unsent_words WHERE offered_at = 0"), ["鞠躬。"]);
}

#[test]
fn players_text_stays_text_everywhere_on_a_page() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let name = "\"><img src=x><script>";
    let home = site.post("/as/1/home/rename", &[("name", name)]);
    let offer = site.press(&home, "Solo climb");
    let climb = site.send(&site.press(&offer, "Make my own"), name);
    let said = site.say(&climb, HOSTILE);
    let correcting = site.follow(&said, CORRECT);
    let handed_back = site.send(&correcting, &HOSTILE.repeat(100));
    let gm = site.follow(&handed_back, &["More", "GM&#39;s desk", "Seats"]);
    let characters = site.press(&site.get("/"), "My characters");
    let as_another = site.get(&said.path.replace("/as/1/", "/as/2/"));
    for page in [&home, &climb, &said, &correcting, &handed_back, &gm, &characters, &as_another] {
        assert!(page.html.contains("img src=x") && !page.html.contains("<img src=x"), "{}", page.html);
        assert_eq!(page.html.matches("<script").count(), 1, "{}", page.html);
    }

    let chronicle = site.get(site.follow(&gm, &["More", "The story", "Chronicle"]).download());
    assert!(chronicle.header("content-disposition").starts_with("attachment; filename*=UTF-8''chronicle"));
}

#[test]
fn a_correction_and_an_erasure_reach_the_thread() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let battle = site.press(&lobby(&site), "Start");
    let said = site.say(&battle, "A tpyo.");
    let corrected = site.send(&site.follow(&said, CORRECT), "Mended words.");
    assert!(corrected.html.contains("Mended words.") && !corrected.html.contains("tpyo"));

    let half_written = site.press(&corrected, "Write");
    site.post(
        &format!("{}/form/keep", battle.path),
        &[("form", half_written.form_id()), ("field-narration", "Mended too")],
    );
    let privacy = site.press(&site.press(&site.get("/"), "My settings"), "Privacy");
    let exported = site.press(&privacy, "Export my data");
    site.get(exported.download()).says("Mended too");
    site.press(&site.press(&exported, "Erase my data"), "Erase my data");
    let after = site.get(&battle.path).html;
    assert!(after.contains("Hirai") && !after.contains("Mended") && !after.contains("Aisa"), "{after}");
}

#[test]
fn a_game_from_the_terminal_goes_on_in_the_browser() {
    let stage = Stage::unlit(1);
    crate::command_line::type_into(&stage, &["play"], "1\n1\n");
    let game = stage.query("SELECT id FROM games").remove(0);
    let site = Site::start(&stage);
    site.get("/").says(&format!("/as/1/{game}"));
    let page = site.get(&format!("/as/1/{game}"));
    site.tell(&site.press(page.says("<h2>Floor 1</h2>"), "Write"), "From the browser.").says("From the browser.");
}

#[test]
fn a_page_shows_the_end_of_a_long_story_and_leads_to_the_rest() {
    let stage = Stage::unlit(1);
    let site = Site::start(&stage);
    let first = site.say(&climb(&site), "The first words.");
    assert!(!first.html.contains("?whole"));
    let last = (0..100).fold(first, |page, number| site.say(&page, &format!("Words {number}.")));
    assert!(!last.says("Words 99.").says("?whole").html.contains("The first words."));
    site.get(&format!("{}?whole", last.path)).says("The first words.").says("Words 99.");
}
