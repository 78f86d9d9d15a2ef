//! What a game leaves: its chronicle, map and record, the hall, and sheets that travel.

use std::process::Command;

use serde_json::{Value, json};

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::{Stage, in_both_games, stderr, stdout};
use crate::standin::{CHANNEL, Fault, Player, Response, variable_for};

const HOSTILE: &str = "</p><script>document.title='ran'</script><img src=x> & *leans* [a](https://example.com)";

/// Writes a file to the folder that `PAGODA_SAMPLES` names, for a person to look at.
pub fn keep(name: &str, bytes: impl AsRef<[u8]>) {
    if let Some(folder) = std::env::var_os("PAGODA_SAMPLES") {
        std::fs::write(std::path::Path::new(&folder).join(name), bytes).unwrap();
    }
}

/// Loads a page at a width, and returns its title, its elements that load anything or are links not of our making, and its overflow.
/// None without `PAGODA_CHROMIUM`.
fn in_chromium(stage: &Stage, html: &str, width: u32) -> Option<String> {
    let probe = "const d = frames[0].document; document.body.textContent = 'seen:' + [d.title.includes('ran'), \
        d.querySelectorAll('script, a:not([rel=noreferrer], nav a), link, img:not([src^=data])').length, d.documentElement.scrollWidth - d.documentElement.clientWidth]";
    let page = html.replace('&', "&amp;").replace('"', "&quot;");
    std::fs::write(
        stage.bot.path("frame.html"),
        format!(r#"<iframe width={width} srcdoc="{page}" onload="{probe}"></iframe>"#),
    )
    .unwrap();
    let mut chromium = Command::new(variable_for("loading chronicles in a browser", "PAGODA_CHROMIUM")?);
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    chromium
        .args(["--disable-sync", "--disable-quic", "--dump-dom"])
        .arg(format!("--user-data-dir={}", stage.bot.path("profile").display()));
    // Chromium will not start as root with its sandbox on.
    chromium.args(
        (std::os::unix::fs::MetadataExt::uid(&stage.bot.path("frame.html").metadata().unwrap()) == 0)
            .then_some("--no-sandbox"),
    );
    let dom = stdout(&chromium.arg(stage.bot.path("frame.html")).output().unwrap());
    Some(dom.split_once("<body>seen:").unwrap_or_else(|| panic!("{dom}")).1.split('<').next().unwrap().to_owned())
}

#[test]
fn a_chronicle_is_a_story_in_which_players_text_stays_text() {
    in_both_games(|stage, thread| {
        let (player, form) = stage.open_form(thread);
        player.submit(&form, &[&format!("{HOSTILE} {}", "W".repeat(300))]);
        assert!(stage.chronicle(thread, "HTML").contains("The story so far"));
        stage.play(thread, advised);
        let html = stage.chronicle(thread, "HTML");
        let markdown = stage.chronicle(thread, "Markdown");
        assert!(
            html.contains("&lt;script&gt;")
                && html.contains("<em>leans</em>")
                && !html.contains("<script")
                && !html.contains(">a</a>")
        );
        assert!(markdown.contains("\\<script>") && markdown.contains("## The cast") && !markdown.contains("<@"));
        let narrations: Vec<_> = stage
            .discord
            .transcript(thread)
            .lines()
            .filter_map(|line| Some(line.strip_prefix("▌Words")?.to_owned()))
            .collect();
        assert!(
            narrations.len() > 1 && narrations.iter().all(|words| html.contains(words) && markdown.contains(words))
        );
        assert!(html.contains("<h2>Round 2</h2>") || html.contains("<h2>Floor 2: "));
        keep(&format!("{}.html", stage.record(thread)["game"].as_str().unwrap()), &html);
        for seen in [390, 1280].into_iter().filter_map(|width| in_chromium(stage, &html, width)) {
            assert_eq!(seen, "false,0,0");
        }
    });
}

#[test]
fn the_map_shows_everyone_and_closes_the_game() {
    let stage = Stage::new(3);
    let names = ["Тень", "影丸", "Zoé 🐉", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "<b>&", "Bao", "Mei", "Shen"];
    let thread = stage.lobby(&names, json!({"one_floor": true, "pace": "Quick"}));
    stage.player(1).command(thread, "tower map").says("not started");
    stage.player(1).press(thread, "Start");
    let map = |name: &str| {
        let message = stage.player(9).command(thread, "tower map").message().clone();
        let (alt, (_, png)) = (message.alt.unwrap(), message.file.unwrap());
        assert!(
            png.starts_with(b"\x89PNG")
                && names.iter().all(|name| alt.contains(name))
                && alt.contains("影丸 (Fighter 2, "),
            "{alt}"
        );
        keep(name, &png);
        png
    };
    let at_the_gate = map("gate.png");
    stage.play_until(
        thread,
        |card| card.control("Accept").filter(|_| card.awaited() > Some(5)).unwrap_or_else(|| advised(card)),
        |card| card.text().contains("Floor 9 · exchange 2"),
    );
    assert_ne!(map("top.png"), at_the_gate);
    stage.play(thread, advised);
    assert_eq!(stage.card(thread).file.unwrap().1, map("end.png"));
}

#[test]
fn emojis_are_uploaded_once_and_keycaps_stand_in_when_one_is_refused() {
    let mut stage = Stage::unlit(1);
    stage.bot.own_emojis = true;
    stage.bot.configure("");
    for starts in 1..=2 {
        stage.bot.restart();
        stage.discord.wait("the emojis", |state| {
            (state.log.iter().filter(|line| line.contains("emojis are ready")).count() == starts).then_some(())
        });
    }
    assert_eq!(stage.discord.state().emojis.len(), 31);
    let (_, thread) = stage.solo();
    let card = stage.reach(thread, "put a die forward");
    assert!(card.content.contains("<:hit_"));
    let gms_panel = stage.player(1).press(thread, "GM's desk");
    let redrawn = stage.player(1).press_on(gms_panel.message(), "Move for");
    assert!(redrawn.message().id == gms_panel.message().id && redrawn.private().contains("<:hit_"));
    stage.discord.inject(|request| request.body.to_string().contains("\"emoji\"").then_some(Fault::Refuse(400, 50035)));
    stage.play_until(thread, advised, |card| {
        card.content.contains("put a die forward") && card.content.contains('\u{20e3}')
    });
    assert!(!stage.card(thread).is_last_card());
}

#[test]
fn an_honest_record_verifies_and_an_altered_one_does_not() {
    in_both_games(|stage, thread| {
        stage.play_until(thread, advised, |card| card.content.contains("Floor 2") || card.content.contains("Round 2"));
        while stage.record(thread)["marks"] == json!([]) {
            stage.player(1).command_with(thread, "game gm", json!({"action": "Undo the last move"}));
            if stage.card(thread).control("Agree").is_some() {
                stage.player(2).press(thread, "Agree");
            }
        }
        let verdict = |record: &Value| {
            let output = stage.run_on("verify", record);
            (output.status.code().unwrap(), stdout(&output) + &stderr(&output))
        };
        let early = stage.record(thread);
        let seed = stage.query("SELECT seed FROM games").remove(0);
        assert!(
            verdict(&early).1.contains("before the game ended")
                && !(early.to_string() + &stage.discord.transcript(thread)).contains(&seed)
        );
        stage.play(thread, advised);
        let record = stage.record(thread);
        let posts = stage.discord.transcript(thread);
        assert_eq!(verdict(&record).0, 0, "{}", verdict(&record).1);
        assert!(
            ["commitment", "seed", "digest"]
                .iter()
                .all(|key| posts.contains(record["fairness"][key].as_str().unwrap()))
        );

        let rolled = record["steps"].as_array().unwrap().iter().rposition(|step| step["dice"].is_array()).unwrap();
        let other_face = json!(record["steps"][rolled]["dice"][0].as_u64().unwrap() % 6 + 1);
        let alterations = [
            (format!("/steps/{rolled}/dice/0"), other_face, format!("step {}:", rolled + 1)),
            ("/steps/1/do".into(), json!("accept"), "step 2:".into()),
            ("/fairness/seed".into(), json!("00".repeat(32)), "does not match the commitment".into()),
            ("/undone".into(), json!([]), "next die of the seed".into()),
            (
                "/cast/0/techniques/0".into(),
                json!({"name": record["cast"][0]["techniques"][0]["name"], "x": 1}),
                "cast[0]".into(),
            ),
            ("/fairness/digest".into(), json!("00"), "digest".into()),
        ];
        for (pointer, value, named) in alterations {
            let mut altered = record.clone();
            *altered.pointer_mut(&pointer).unwrap() = value;
            assert!(
                matches!(verdict(&altered), (1, message) if message.contains(&named)),
                "{pointer}: {:?}",
                verdict(&altered)
            );
        }
    });
}

#[test]
fn the_hall_remembers_and_marks() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    assert!(ana.command(CHANNEL, "tower hall").message().content.contains("Nobody yet"));
    for _ in 0..6 {
        ana.command_with(CHANNEL, "tower enter", json!({"fading_insight": true}));
        ana.autopilot(stage.discord.newest_thread());
    }
    stage.settle();
    ana.submit(ana.press(conquer(&stage, 1), "Reign").form(), &["The fares go up."]);
    let hall = ana.command(CHANNEL, "tower hall").message().clone();
    assert!(
        hall.content.contains("**Lin** (user1) reigns")
            && hall.content.contains("> The fares go up.")
            && hall.pinged.is_empty()
    );
    ana.press_on(&hall, "The fallen").says("on floor").says("This game had: the autopilot");
    let second = ana.press_on(ana.press_on(&hall, "Highest climbs").message(), "Next page");
    assert!(second.says("on floor").message().control("Previous page").is_some());
}

pub fn import(player: &Player, command: &str, bytes: impl AsRef<[u8]>) -> Response {
    player.command_with(CHANNEL, command, json!({"file": {"bytes": bytes.as_ref()}}))
}

#[test]
fn a_sheet_imports_the_same_however_it_was_saved() {
    let stage = Stage::new(1);
    stage.player(1).command_with(
        CHANNEL,
        "fighter create",
        json!({"name": "Zoé", "look": "“Run”, says the hat.", "ally": "影丸: kin"}),
    );
    stage.shinobi(1, "Тень");
    for (family, first) in [("fighter", 10), ("shinobi", 30)] {
        let export = |player: &Player| player.command(CHANNEL, &format!("{family} export")).message().file_text();
        let file = export(&stage.player(1));
        let utf16 =
            |order: fn(u16) -> [u8; 2]| format!("\u{feff}{file}").encode_utf16().flat_map(order).collect::<Vec<_>>();
        let curly: String = file
            .split('"')
            .enumerate()
            .map(|(place, part)| if place % 2 == 1 { format!("“{part}”") } else { part.into() })
            .collect();
        let shouted =
            file.replace("\"name\"", "\"Name\"").replace("kung_fu", "Kung-Fu").replace("\"lethal\"", "\"LETHAL\"");
        let pasted = format!("```json\n{}```", file.replace("  ", "\u{a0} "));
        let tabbed = file.replace("pagoda_sheet", "pagoda\tsheet");
        let saved =
            [format!("\u{feff}{}", file.replace('\n', "\r\n")), curly, shouted, pasted, tabbed].map(String::into_bytes);
        for (player, bytes) in
            (first..).zip(saved.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]))
        {
            import(&stage.player(player), &format!("{family} import"), bytes).says("###");
            assert_eq!(export(&stage.player(player)), file);
        }
    }
}

#[test]
fn a_bad_import_is_refused_with_its_line_and_a_namesake_is_asked_about() {
    let mut stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let file = ana.command(CHANNEL, "fighter export").message().file_text();
    let with = |old: &str, new: &str| import(&ana, "fighter import", file.replacen(old, new, 1));
    with("\"chi\": 3", "\"chi\": \"three\"").says("Line 6: \"chi\" must be a small whole number");
    with("\"chi\"", "\"qi\"").says("Line 6: a sheet has no key called \"qi\"");
    with("\"chi\": 3", "\"chi\": 4").says("must add up to 9");
    with("\"Lin\",", "\"Lin\"").says("Line 5: a comma, a colon");
    with("\"chi\": 3", "\"chi\": 03").says("Line 6: A number cannot begin with 0");
    with("Lin", "C:\\users").says("Line 4: A backslash");
    with("\"Lin\"", "7").says("name: It must be text");
    import(&ana, "fighter import", " ").says("empty, or its end is missing");
    with("\"Lin\",", "\"Lin,").says("Line 4: a quotation mark is opened and never closed");
    with("\"chi\": 3", "\"chi\": 3, \"Chi\": 3").says("Line 6: \"chi\" is there twice");
    with("\"pagoda_sheet\": 1", "\"pagoda_sheet\": 2").says("newer release");
    with("{", &format!("{{{}", " ".repeat(65536))).says("limit of 64 KiB");
    import(&ana, "shinobi import", &file).says("is for \"tower\"");
    ana.command_with(CHANNEL, "fighter import", json!({"file": {"bytes": vec![32; 70_000], "size": 10}}))
        .says("limit of 64 KiB");
    let elsewhere = stage.discord.url.replace("127.0.0.1", "localhost");
    ana.command_with(CHANNEL, "fighter import", json!({"file": {"bytes": [], "url": elsewhere}}))
        .says("only from Discord");

    let asked = with("\"Lin\",", "\"LIN\", \"look\": \"Changed\",");
    assert_eq!(ana.command(CHANNEL, "fighter export").message().file_text(), file);
    stage.bot.restart();
    stage.player(2).press_on(asked.message(), "Replace").says("no longer waiting");
    ana.press_on(asked.message(), "Replace").says("Changed");
    ana.press_on(import(&ana, "fighter import", &file).message(), "Keep both").says("### Lin (2)");
}

/// The README's samples, when `PAGODA_SAMPLES` asks for them: a climb that the bot narrates.
#[test]
fn the_autopilot_tells_a_whole_climb() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    ana.press_on(ana.command(CHANNEL, "tower enter").message(), "Take a ready-made");
    let won = (0..20).map(|_| stage.discord.newest_thread()).find(|thread| {
        ana.autopilot(*thread);
        stage.settle();
        ana.command(CHANNEL, "tower enter");
        stage.card(*thread).content.contains("new Warlord")
    });
    let html = stage.chronicle(won.unwrap(), "HTML");
    assert!(
        ["<h2>Floor 9<small>", "class=\"die hit\"", "class=\"flashback\"", "<h2>Epilogue</h2>"]
            .iter()
            .all(|part| html.contains(part))
    );
    keep("chronicle.html", html);
    keep("tower.png", stage.card(won.unwrap()).file.unwrap().1);
}
