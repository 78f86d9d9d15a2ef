//! What must hold when the monkey has finished.

use serde_json::{Value, json};

use super::MANAGER;
use crate::choosing::advised;
use crate::stage::{Stage, stderr};
use crate::standin::{Message, Player};

struct Stored<'a> {
    stage: &'a Stage,
    id: u64,
    thread: u64,
    manager: Player,
    losses: &'a Losses,
}

/// The threads whose games have lost something in a restore, or been deleted by an erasure. Neither takes anything back from
/// a thread.
#[derive(Default)]
pub struct Losses {
    /// A card of a lost move may be left above the live one.
    pub moves: Vec<u64>,
    /// A post still shows a lost undo or correction.
    pub edits: Vec<u64>,
}

pub fn everything(stage: &Stage, losses: &Losses) {
    let game = |row: &String| {
        let (id, thread) = row.split_once(' ').unwrap();
        Stored {
            stage,
            id: id.parse().unwrap(),
            thread: thread.parse().unwrap(),
            manager: stage.manager(MANAGER),
            losses,
        }
    };
    let games: Vec<Stored> = stage.query("SELECT id || ' ' || channel FROM games").iter().map(game).collect();
    let mut narrations = 0;
    for game in &games {
        game.finish();
        if !losses.moves.contains(&game.thread) {
            game.leaves_no_bare_ping(&games);
        }
        if game.has("snapshot ->> 'play' NOT NULL") {
            game.verifies();
            if !losses.edits.contains(&game.thread) {
                narrations += game.tells_one_story();
            }
        }
    }
    println!("{} games, {narrations} narrations", games.len());
    assert_eq!(stage.query("PRAGMA integrity_check"), ["ok"]);
    assert_eq!(stage.query("SELECT body FROM journal WHERE body LIKE '%{\"note\":\"stuck\"}%'"), [""; 0]);
    assert_eq!(stage.bot.log().lines().find(|line| line.contains("ERROR") || line.contains("panicked")), None);
}

/// The ways of playing under which some stored game has had a move.
pub fn rules_played(stage: &Stage) -> Vec<String> {
    stage.query(
        "SELECT value FROM json_each('[\"together\", \"sides\", \"saga\"]'), games WHERE instr(snapshot -> '$.options', value)
         AND games.id IN (SELECT game FROM journal WHERE body ->> 'is_move')",
    )
}

/// The monkey's words in a text.
pub fn words_in(text: &str) -> Vec<String> {
    let word = |rest: &str| {
        let digits = &rest[..rest.find(|c: char| !c.is_ascii_digit())?];
        (!digits.is_empty() && rest[digits.len()..].starts_with('x')).then(|| format!("monkey{digits}x"))
    };
    text.split("monkey").skip(1).filter_map(word).collect()
}

/// A scene's title, a check's stakes or opponent, or a name that a GM spoke under. Nobody says these.
fn is_a_label(chronicle: &str, words: &str) -> bool {
    ["## {}", "**At stake:** {}", "The opponent is {}", "> **{}**"]
        .iter()
        .any(|shape| chronicle.contains(&shape.replace("{}", words)))
}

/// For each time that these words are told, the name at their head; none in a correction's notice.
/// `mark` starts each line of a person's words.
fn speakers(text: &str, mark: &str, words: &str) -> Vec<Option<String>> {
    let mut speaker = None;
    let mut found = Vec::new();
    for line in text.lines() {
        match (line.strip_prefix(mark), &speaker) {
            (Some(name), None) => {
                speaker = Some(name.trim().replace("**", "").replace('\\', ""));
                continue;
            }
            (None, _) => speaker = None,
            (Some(_), Some(_)) => {}
        }
        if line.contains(words) && (speaker.is_some() || line.starts_with('>')) {
            found.push(speaker.clone());
        }
    }
    found
}

impl Stored<'_> {
    fn has(&self, condition: &str) -> bool {
        !self.stage.query(&format!("SELECT 1 FROM games WHERE id = {} AND {condition}", self.id)).is_empty()
    }

    #[track_caller]
    fn only_card(&self) -> Message {
        let id = hex::encode(postcard::to_extend(&self.id, Vec::new()).unwrap());
        let mut cards = self.stage.discord.messages(self.thread);
        cards.retain(|it| it.is_card() && it.answers != Some(2));
        cards.retain(|card| card.controls().iter().any(|control| control.id.contains(&id)));
        if self.losses.moves.contains(&self.thread) {
            cards.drain(..cards.len().saturating_sub(1));
        }
        assert_eq!(cards.len(), 1, "game {}:\n{}", self.id, self.stage.discord.transcript(self.thread));
        cards.remove(0)
    }

    fn start(&self, lobby: &Message) {
        for newcomer in [20, 21] {
            let newcomer = self.stage.player(self.id % 100_000 * 100 + newcomer);
            if let Some(form) = newcomer.press_on(lobby, "Join").form {
                newcomer.submit(&form, &["Newcomer"]);
            }
        }
        // Whoever starts a game in which they play may be given their own card.
        let is_in_the_lobby = || self.has("snapshot ->> 'play' IS NULL");
        self.manager.press_on(lobby, "Start");
        if is_in_the_lobby() {
            // Everyone is on one side, which may be the foes' own.
            let lobby = &self.only_card();
            if let Some(regroup) = lobby.control("Put all players on one side") {
                self.manager.press_control(lobby, &regroup);
            }
            self.manager.press_on(lobby, "Bandit");
            let answer = self.manager.press_on(lobby, "Start").private();
            assert!(!is_in_the_lobby(), "{answer}\n{}", self.only_card());
        }
    }

    /// Each person makes a move on the card, and then leaves the rest to the autopilot.
    fn finish(&self) {
        for _ in 0..60 {
            self.stage.settle();
            let card = self.only_card();
            if card.is_last_card() {
                return assert!(self.has("NOT live"));
            }
            // A technique's name may begin so too.
            if card.labels().iter().any(|label| label == "Start") {
                self.start(&card);
            } else if card.content.contains("what happens next?") || card.content.contains("set the first scene") {
                // No autopilot can finish a GM's own story.
                let gm = self.stage.awaited(self.thread);
                let pressed = gm.press_on(gm.command(self.thread, "mission end").message(), "Mission failed");
                // The first press of someone on autopilot only takes their seats back.
                if let Some(form) = pressed.form {
                    gm.submit(&form, &[]);
                }
            } else if card.control("Call it off").is_some() {
                self.stage.awaited(self.thread).press_on(&card, "Call it off");
            } else if let Some(awaited) = card.awaited() {
                let player = self.stage.player(awaited);
                let pressed = player.press_control(&card, &card.control("Back").unwrap_or_else(|| advised(&card)));
                let made = pressed.form.as_ref().map(|form| player.submit(form, &[])).unwrap_or(pressed);
                assert!(
                    made.private().is_empty() || made.panel().is_some() || made.private().contains("seat back"),
                    "{}\n{card}",
                    made.private()
                );
                player.autopilot(self.thread);
            } else {
                self.manager.command_with(self.thread, "game gm", json!({"action": "Appoint a GM", "person": MANAGER}));
                // A mission that everyone has left waits only for that.
                if self.only_card().control("Resume").is_some() {
                    self.manager.press(self.thread, "Resume");
                }
            }
        }
        panic!("this game cannot be finished:\n{}", self.only_card());
    }

    /// Once the last game of its thread is over.
    fn leaves_no_bare_ping(&self, games: &[Self]) {
        if games.iter().all(|other| other.thread != self.thread || other.has("NOT live")) {
            let left = self.stage.discord.messages(self.thread).into_iter().find(Message::is_a_bare_ping);
            assert!(left.is_none(), "{left:?} in:\n{}", self.stage.discord.transcript(self.thread));
        }
    }

    fn game_file(&self, command: &str, mut options: Value) -> String {
        options["game"] = json!(self.id.to_string());
        self.manager.command_with(self.thread, command, options).message().file_text()
    }

    fn verifies(&self) {
        let record = serde_json::from_str(&self.game_file("game record", json!({}))).unwrap();
        let verified = self.stage.run_on("verify", &record);
        assert!(verified.status.success(), "{}", stderr(&verified));
    }

    /// No two runs are alike, so a failure must show all that is needed to find its cause.
    fn entries_with(&self, words: &str) -> Vec<String> {
        self.stage.query(&format!("SELECT seq || prose || body FROM journal WHERE prose LIKE '%{words}%'"))
    }

    /// Returns how many narrations it has compared.
    fn tells_one_story(&self) -> usize {
        let record: Value = serde_json::from_str(&self.game_file("game record", json!({}))).unwrap();
        let chronicle = self.game_file("game chronicle", json!({"format": "Markdown"}));
        let posts = self.stage.discord.messages(self.thread).into_iter().filter(|it| it.answers != Some(2));
        let (typed, posts): (Vec<_>, Vec<_>) = posts.partition(|post| post.author.is_some());
        let standing = |post: &Message| post.text().split("What follows was undone.").next().unwrap().to_owned();
        let thread = posts.iter().map(standing).collect::<Vec<_>>().join("\n\n");
        // Erasing a person renames their character, and a champion's epilogue is quoted in later games.
        let is_renamed = self.has("EXISTS (SELECT 1 FROM journal WHERE game = id AND interaction AND author IS NULL)");
        let epilogues = self.stage.query("SELECT body FROM hall").concat();

        let mut narrations = words_in(&record["narration"].to_string());
        narrations.retain(|words| !is_a_label(&chronicle, words));
        for words in &narrations {
            // A floor that was written ahead is told to each who climbs to it.
            let times = narrations.iter().filter(|other| *other == words).count();
            if times > 1 {
                assert_eq!(speakers(&chronicle, ">", words).len(), times, "{words} in:\n{chronicle}");
                assert_eq!(speakers(&thread, "▌", words).len(), times, "{words} in:\n{thread}");
                continue;
            }
            let [in_the_chronicle] = &speakers(&chronicle, ">", words)[..] else {
                panic!("{words}, of {:#?}, in:\n{chronicle}", self.entries_with(words))
            };
            let mut in_the_thread = speakers(&thread, "▌", words);
            // Words that were given back may be told again, and be in a post that is only partly undone as well.
            if posts
                .iter()
                .any(|post| post.text().contains("Part of what follows was undone") && post.text().contains(words))
            {
                in_the_thread.drain(..in_the_thread.len().saturating_sub(1));
            }
            if typed.iter().any(|message| message.content == *words) {
                assert_eq!(in_the_thread, [], "{words} is posted again in:\n{thread}");
                continue;
            }
            assert!(in_the_thread.len() == 1 || epilogues.contains(words), "{words} in:\n{thread}");
            assert!(
                is_renamed || in_the_thread[0].is_none() || in_the_thread[0] == *in_the_chronicle,
                "{words}: {in_the_thread:?} and {in_the_chronicle:?}"
            );
        }
        narrations.len()
    }
}
