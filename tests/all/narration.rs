//! What players type, as the thread and the chronicle show it.

use serde_json::json;

use crate::stage::{Game, Stage, in_both_games};
use crate::standin::CHANNEL;

#[test]
fn discords_own_codes_show_as_in_chat_and_by_name_in_the_chronicle() {
    in_both_games(|stage, thread| {
        let typed = format!("<a:spin:812345678901234567> <#{CHANNEL}> <#400> <t:1800000000:R> <@2> <@9> <@&5>");
        stage.say(1, thread, &typed);
        let post = stage.discord.messages(thread).into_iter().find(|it| it.embed_with(&typed).is_some());
        assert!(post.expect("the codes were changed").pinged.is_empty());
        let in_words = ":spin: #channel-500 #a-channel 2027-01-15 08:00 UTC @user2 @someone @a-role";
        assert!(stage.chronicle(thread, "HTML").contains(in_words));
        assert!(stage.chronicle(thread, "Markdown").replace('\\', "").contains(in_words));
    });
}

#[test]
fn every_inline_style_works_nests_and_is_closed() {
    in_both_games(|stage, thread| {
        stage.say(1, thread, "**a *b* c** ~~d~~ __e__ `f`\n彼は**「待て」**と言った\n*over a\nline* and ||a secret");
        let shown = "▌**a *b* c** ~~d~~ __e__ `f`\n▌彼は**「待て」**と言った\n▌*over a*\n▌*line* and ||a secret||";
        stage.shows_once(thread, shown);
        let page = stage.chronicle(thread, "HTML");
        let styled = [
            "<strong>a <em>b</em> c</strong> <s>d</s> <u>e</u> <code>f</code>",
            "彼は<strong>「待て」</strong>と言った",
            r#"<em>line</em> and <span class="spoiler" tabindex="0">a secret</span>"#,
        ];
        assert!(styled.iter().all(|html| page.contains(html)), "{page}");

        stage.say(1, thread, &format!("||*{}end*||", "wo_d ".repeat(798)));
        let transcript = stage.discord.transcript(thread);
        let rows: Vec<&str> = transcript.lines().filter(|row| row.contains("d wo")).collect();
        assert!(rows.len() > 1 && rows.iter().all(|row| row.starts_with("▌||*w") && row.ends_with("d*||")), "{rows:?}");
    });
}

#[test]
fn a_link_works_and_shows_its_true_address_with_no_preview() {
    in_both_games(|stage, thread| {
        stage.say(1, thread, "See https://example.org/a_b, or discord.gg/abc.");
        let wrapped = "See <https://example.org/a_b>, or <https://discord.gg/abc>.";
        stage.shows_once(thread, wrapped);
        assert!(stage.chronicle(thread, "Markdown").contains(wrapped));
        let anchor = r#"<a href="https://example.org/a_b" rel="noreferrer">https://example.org/a_b</a>"#;
        assert!(stage.chronicle(thread, "HTML").contains(anchor));
    });
}

#[test]
fn each_piece_of_text_has_its_own_direction() {
    for game in [Game::Tower, Game::Shinobido] {
        let stage = Stage::new(1);
        let names = ["رستم", "سهراب"];
        let thread = if game == Game::Tower { stage.lobby(&names, json!({})) } else { stage.battle(&names) };
        stage.player(1).press(thread, "Start");
        stage.say(1, thread, "لن *تمر* من هنا!");
        let page = stage.chronicle(thread, "HTML");
        crate::keepsakes::keep(&format!("directions-{game:?}.html"), &page);
        assert!(page.contains(r#"<p dir="auto">لن <em>تمر</em> من هنا!</p>"#), "{page}");
        assert!(names.iter().all(|name| page.contains(&format!("<bdi>{name}</bdi> ("))), "{page}");
        assert!(stage.discord.transcript(thread).contains("\u{2068}رستم\u{2069} ("));
        for text in [stage.chronicle(thread, "Markdown"), stage.discord.transcript(thread)] {
            assert!(text.contains("\u{2068}رستم\u{2069}") && text.contains("\u{2068}لن *تمر* من هنا!\u{2069}"));
        }
    }
}

#[test]
fn invisible_characters_count_for_nothing_and_stored_twins_stay_in_reach() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    for family in ["fighter", "shinobi"] {
        let with =
            |verb: &str, name: &str| ana.command_with(CHANNEL, &format!("{family} {verb}"), json!({"name": name}));
        for name in ["Ken", "Twin", "Blank"] {
            with("create", name);
        }
        with("create", "\u{115f}").says("cannot be empty");
        with("create", "\u{2063}").says("cannot be empty");
        with("create", "Ken\u{200b}").says("already have");
        with("create", "K\u{ad}en").says("already have");

        stage.query(
            "UPDATE sheets SET folded = 'ken\u{200b}', body = json_set(body, '$.name', 'Ken\u{200b}') WHERE folded = 'twin';
             UPDATE sheets SET folded = '\u{115f}', body = json_set(body, '$.name', '\u{115f}') WHERE folded = 'blank'",
        );
        for name in ["Ken", "Ken (2)", "A nameless one"] {
            assert!(with("export", name).message().file.is_some(), "{name}");
        }
    }
}

#[test]
fn a_rival_who_is_nearly_named_is_offered_and_one_who_is_absent_is_warned_of() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command_with(CHANNEL, "fighter create", json!({"name": "Lin", "rival": "Ash: she survived", "ally": "Bao"}));
    ana.command(CHANNEL, "tower open");
    let thread = stage.discord.newest_thread();
    stage.fighter(2, "Widow Ash").press(thread, "Join");
    stage.shows_once(
        thread,
        "Ally “Bao” is not here. Rival “Ash” is not here. If that is Widow Ash, choose them below.",
    );
    ana.submit(ana.press(thread, "Rival: Widow Ash").form(), &[]);
    ana.press(thread, "Start");
    stage.shows_once(thread, "Rival: Widow Ash (she survived)");
}
