//! A running bot with its stand-in, and the things that most tests do with them.

use std::process::Output;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::choosing::advised;
use crate::standin::{CHANNEL, Control, Discord, Fault, Form, Message, Player, Process, Response, SERVER};

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

pub fn stdout(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    Tower,
    Shinobido,
}

/// Runs a test once for each game, with a started game of two players.
pub fn in_both_games(test: impl Fn(&mut Stage, u64)) {
    for game in [Game::Tower, Game::Shinobido] {
        println!("in {game:?}");
        let mut stage = Stage::new(1);
        let thread = stage.pair(game);
        test(&mut stage, thread);
    }
}

pub struct Stage {
    pub bot: Process,
    pub discord: Discord,
}

impl Stage {
    /// The bot is not yet started.
    pub fn unlit(seed: u64) -> Self {
        let discord = Discord::start();
        Self { bot: Process::new(&discord, seed), discord }
    }

    pub fn new(seed: u64) -> Self {
        let mut stage = Self::unlit(seed);
        stage.bot.start();
        stage
    }

    pub fn player(&self, id: u64) -> Player {
        self.discord.player(id)
    }

    pub fn manager(&self, id: u64) -> Player {
        let mut manager = self.player(id);
        manager.manager = true;
        manager
    }

    #[track_caller]
    pub fn card(&self, thread: u64) -> Message {
        self.discord.card(thread)
    }

    pub fn fighter(&self, player: u64, name: &str) -> Player {
        let player = self.player(player);
        player.command_with(CHANNEL, "fighter create", json!({"name": name}));
        player
    }

    /// A fighter with this Kung-Fu, Chi and Insight, whose every technique adds three dice.
    pub fn import_fighter(&self, player: u64, [kung_fu, chi, insight]: [u8; 3], technique: &str) -> Player {
        let techniques = vec![json!({"name": technique, "kung_fu": 3}); 3];
        let sheet = json!({"pagoda_sheet": 1, "game": "tower", "name": "Lin", "techniques": techniques,
     "kung_fu": kung_fu, "chi": chi, "insight": insight});
        let player = self.player(player);
        crate::keepsakes::import(&player, "fighter import", sheet.to_string());
        player
    }

    /// Player 1's solo climb with Lin, and its thread.
    pub fn solo(&self) -> (Player, u64) {
        let ana = self.fighter(1, "Lin");
        ana.command(CHANNEL, "tower enter");
        (ana, self.discord.newest_thread())
    }

    /// A lobby that player 1 hosts, with a fighter of each name from players 1, 2, 3…
    pub fn lobby(&self, names: &[&str], options: Value) -> u64 {
        self.fighter(1, names[0]).command_with(CHANNEL, "tower open", options);
        let thread = self.discord.newest_thread();
        for (player, name) in (2..).zip(&names[1..]) {
            self.fighter(player, name).press(thread, "Join");
        }
        thread
    }

    /// A person's direct messages with the bot.
    pub fn direct_messages(&self, person: u64) -> u64 {
        let mut state = self.discord.state();
        let channel = 7000 + person % 1000;
        state.add_channel(channel, 0, 1, None);
        // What Discord gives there: Embed Links, Attach Files and Mention Everyone.
        state.channel(channel).permissions = 1 << 14 | 1 << 15 | 1 << 17;
        channel
    }

    pub fn shinobi(&self, player: u64, name: &str) -> Player {
        let player = self.player(player);
        player.command_with(CHANNEL, "shinobi create", json!({"name": name}));
        player
    }

    /// As `lobby`, for a battle.
    pub fn battle(&self, names: &[&str]) -> u64 {
        self.shinobi(1, names[0]).command(CHANNEL, "battle start");
        let thread = self.discord.newest_thread();
        for (player, name) in (2..).zip(&names[1..]) {
            self.shinobi(player, name).press(thread, "Join");
        }
        thread
    }

    /// Player 1 starts a lobby's climb under the house rule `together`.
    pub fn start_together(&self, thread: u64) -> Response {
        self.start_with(thread, "Together: turn on")
    }

    /// Player 1 starts a lobby's battle under the house rule `sides`.
    pub fn start_by_sides(&self, thread: u64) -> Response {
        self.start_with(thread, "Fight by sides")
    }

    fn start_with(&self, thread: u64, switch: &str) -> Response {
        let host = self.player(1);
        let panel = host.press(thread, "Customise").message().clone();
        if let Some(switch) = panel.control(switch) {
            host.press_control(&panel, &switch);
        }
        host.press(thread, "Start")
    }

    pub fn awaited(&self, thread: u64) -> Player {
        let card = self.card(thread);
        self.player(card.awaited().unwrap_or_else(|| panic!("nobody is awaited by:\n{card}")))
    }

    /// The awaited player presses a control, and fills in any form. With no `narration`, the words are left to the bot.
    #[track_caller]
    pub fn make(&self, thread: u64, control: &Control, narration: &str) -> Response {
        let player = self.awaited(thread);
        let pressed = player.press_control(&self.card(thread), control);
        pressed.form.as_ref().map(|form| player.submit(form, &[narration])).unwrap_or(pressed)
    }

    /// Plays until `stop` holds or the game is over, and checks after each press what must always hold.
    /// Returns who made each press.
    pub fn play_until(
        &self,
        thread: u64,
        mut choose: impl FnMut(&Message) -> Control,
        stop: impl Fn(&Message) -> bool,
    ) -> Vec<u64> {
        let mut pressers = Vec::new();
        loop {
            let card = self.card(thread);
            if stop(&card) || card.is_last_card() {
                return pressers;
            }
            assert!(pressers.len() < 5000, "the game does not end:\n{card}");
            let control = choose(&card);
            let mover = card.awaited();
            let narration = if pressers.len() % 3 == 0 {
                format!("Words {} of {}.", pressers.len(), card.id % 1000)
            } else {
                String::new()
            };
            let response = self.make(thread, &control, &narration);
            assert_eq!(response.private(), "", "{} was refused on:\n{card}", control.label);
            pressers.extend(mover);
            let state = self.discord.state();
            let recent: Vec<_> = state
                .public(thread)
                .rev()
                .take_while(|message| message.id >= card.id)
                .filter(|m| m.is_card() || m.file.is_none())
                .collect();
            assert!(
                recent[0].is_card() && recent[1..].iter().all(|message| !message.is_card()),
                "one card, at the bottom: {recent:#?}"
            );
            let pinged: Vec<u64> =
                recent.iter().filter(|message| message.id > card.id).flat_map(|m| m.pinged.clone()).collect();
            if !recent[0].is_last_card() {
                assert_eq!(
                    pinged,
                    Vec::from_iter(recent[0].awaited().filter(|next| Some(*next) != mover)),
                    "{}",
                    recent[0]
                );
            }
        }
    }

    pub fn play(&self, thread: u64, choose: impl FnMut(&Message) -> Control) -> Vec<u64> {
        self.play_until(thread, choose, |_| false)
    }

    /// Plays as advised until the card asks this.
    #[track_caller]
    pub fn reach(&self, thread: u64, question: &str) -> Message {
        self.play_until(thread, advised, |card| card.content.contains(question));
        let card = self.card(thread);
        assert!(!card.is_last_card(), "the game ended before {question:?}");
        card
    }

    pub fn say(&self, player: u64, thread: u64, text: &str) -> Response {
        self.player(player).command_with(thread, "game say", json!({"text": text}))
    }

    /// Rewords the player's last narration.
    pub fn correct(&self, player: u64, thread: u64, text: &str) {
        let player = self.player(player);
        let mut panel = player.command(thread, "game say");
        while panel.form.is_none() {
            panel = player.press_on(panel.message(), "Correct");
        }
        player.submit(panel.form(), &[text]);
    }

    /// The host ends the game early.
    pub fn end(&self, thread: u64) {
        let host = self.player(1);
        host.press_on(host.command(thread, "game end").message(), "End the game");
    }

    pub fn delete_channel(&self, channel: u64) {
        self.discord.change(|state| {
            let deleted = state.channel_json(channel);
            let is_thread = state.channels.remove(&channel).is_some_and(|it| it.parent.is_some());
            state.dispatch(SERVER, if is_thread { "THREAD_DELETE" } else { "CHANNEL_DELETE" }, deleted);
        });
        self.wait_until_none(&format!("SELECT id FROM games WHERE channel = {channel}"));
    }

    pub fn chronicle(&self, thread: u64, format: &str) -> String {
        self.player(1).command_with(thread, "game chronicle", json!({"format": format})).message().file_text()
    }

    pub fn record(&self, thread: u64) -> Value {
        serde_json::from_str(&self.player(1).command(thread, "game record").message().file_text()).unwrap()
    }

    pub fn run_on(&self, command: &str, script: &Value) -> Output {
        std::fs::write(self.bot.path("script.json"), script.to_string()).unwrap();
        self.bot.command(&[command, "script.json"]).output().unwrap()
    }

    /// Checks that the game's record plays, with nothing refused, to the position that is stored. Returns the record.
    #[track_caller]
    pub fn replays(&self, thread: u64) -> Value {
        self.check_replay(self.record(thread))
    }

    #[track_caller]
    pub fn check_replay(&self, record: Value) -> Value {
        let output = self.run_on("referee", &record);
        assert!(output.status.success() && !stdout(&output).contains(r#"{"refused""#), "{}", stderr(&output));
        assert_eq!(serde_json::from_str::<Value>(stdout(&output).lines().last().unwrap()).unwrap(), record["position"]);
        record
    }

    pub async fn database(&self) -> SqliteConnection {
        SqliteConnection::connect(self.bot.path("pagoda.db").to_str().unwrap()).await.unwrap()
    }

    /// The first column of each row, as text.
    pub fn query(&self, sql: &str) -> Vec<String> {
        block_on(async {
            let mut database = self.database().await;
            let rows = sqlx::raw_sql(sqlx::AssertSqlSafe(sql.to_owned())).fetch_all(&mut database).await.unwrap();
            database.close().await.unwrap();
            rows.iter()
                .map(|row| sqlx::Row::try_get_unchecked::<Option<String>, _>(row, 0).unwrap().unwrap_or_default())
                .collect()
        })
    }

    /// Every snapshot and journal entry, and every state that is kept for undo, as text.
    pub fn stored_games(&self) -> String {
        let mut stored =
            self.query("SELECT snapshot FROM games UNION ALL SELECT body || ifnull(prose, '') FROM journal");
        for before in self.query("SELECT hex(before) FROM journal WHERE before NOT NULL") {
            let bytes = hex::decode(before).unwrap();
            let inflated = std::io::read_to_string(flate2::bufread::ZlibDecoder::new(&bytes[..]));
            stored.push(inflated.unwrap_or_else(|_| String::from_utf8(bytes).unwrap()));
        }
        stored.concat()
    }

    /// Waits until this query finds nothing.
    #[track_caller]
    pub fn wait_until_none(&self, sql: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.query(sql).is_empty() {
            assert!(Instant::now() < deadline, "still some: {sql}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits until no deadline is due and no thread is behind its game.
    #[track_caller]
    pub fn settle(&self) {
        self.wait_until_none(&format!(
            "SELECT id FROM games WHERE due_at <= {} OR (delivered < version AND channel NOT NULL)",
            self.bot.now
        ));
    }

    pub fn pass_hours(&mut self, hours: i64) {
        self.bot.advance(hours * 3600);
        self.settle();
    }

    pub fn back_up(&self, file: &str) {
        let output = self.bot.command(&["backup", file]).output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
    }

    /// As docs/hosting.md says.
    pub fn restore(&mut self, file: &str) {
        self.bot.kill();
        for ending in ["-wal", "-shm"] {
            let _ = std::fs::remove_file(self.bot.path(&format!("pagoda.db{ending}")));
        }
        std::fs::rename(self.bot.path(file), self.bot.path("pagoda.db")).unwrap();
        self.bot.start();
    }

    /// A started game of two players, of either kind.
    pub fn pair(&self, game: Game) -> u64 {
        let thread = match game {
            Game::Tower => self.lobby(&["Lin", "Bao"], json!({"one_floor": true})),
            Game::Shinobido => self.battle(&["Aisa", "Hirai"]),
        };
        self.player(1).press(thread, "Start");
        thread
    }

    /// Plays until the awaited player has a move that needs a form, and opens it.
    pub fn open_form(&self, thread: u64) -> (Player, Form) {
        loop {
            let player = self.awaited(thread);
            let card = self.card(thread);
            if let Some(form) = player.press_control(&card, &advised(&card)).form {
                return (player, form);
            }
        }
    }

    /// The newest message that pinged anyone, and whom.
    pub fn last_ping(&self, thread: u64) -> Option<(u64, Vec<u64>)> {
        self.discord
            .messages(thread)
            .into_iter()
            .rfind(|message| !message.pinged.is_empty())
            .map(|message| (message.id, message.pinged))
    }

    /// Fails the next `times` public messages, whether sent or edited.
    pub fn fail_sends(&self, mut times: usize, fault: Fault) {
        self.discord.inject(move |request| {
            let fails = request.is_public_message() && times > 0;
            times -= usize::from(fails);
            fails.then_some(fault)
        });
    }

    #[track_caller]
    pub fn shows_once(&self, thread: u64, words: &str) {
        let transcript = self.discord.transcript(thread);
        assert_eq!(transcript.matches(words).count(), 1, "{words:?} in:\n{transcript}");
    }

    /// Checks that the thread has one card, and that its advised move can be made.
    #[track_caller]
    pub fn goes_on(&self, thread: u64) {
        assert_eq!(
            self.discord.messages(thread).iter().filter(|message| message.is_card()).count(),
            1,
            "{}",
            self.discord.transcript(thread)
        );
        let commits = self.commits();
        let response = self.make(thread, &advised(&self.card(thread)), "");
        assert_eq!((response.private(), self.commits()), (String::new(), commits + 1));
    }

    /// How many commits there have been, in all games.
    pub fn commits(&self) -> usize {
        self.query("SELECT count(*) FROM journal")[0].parse().unwrap()
    }
}
