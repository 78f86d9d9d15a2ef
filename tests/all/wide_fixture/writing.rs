//! Has the bot play into every situation, and saves what it stored and posted.

use std::path::PathBuf;

use serde_json::json;

use super::{DATABASE, POSTED, Posted, SavedForm, SavedMessage};
use crate::choosing::{advised, at_random};
use crate::keepsakes::import;
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Control, Fault, Message, Player, Response, SERVER};

const TOWER_PLAYER: u64 = 20;
const CROWD: [&str; 4] = ["Lin", "Bao", "Shen", "Tan"];

struct Writer {
    stage: Stage,
    posted: Posted,
}

fn hurried(card: &Message) -> Control {
    card.control("Play the exchange").unwrap_or_else(|| advised(card))
}

fn declining(card: &Message) -> Control {
    card.control("Decline").unwrap_or_else(|| advised(card))
}

fn never_recovering(card: &Message) -> Control {
    card.control("Accept").or(card.control("Decline")).unwrap_or_else(|| advised(card))
}

impl Writer {
    fn keep(&mut self, about: &str, player: u64, message: &Message) {
        self.posted.messages.push(SavedMessage {
            about: about.to_owned(),
            player,
            id: message.id,
            channel: message.channel,
            private_to: message.private_to,
            content: message.content.clone(),
            components: (*message.components).clone(),
        });
    }

    fn keep_card(&mut self, about: &str, thread: u64) {
        let card = self.stage.card(thread);
        self.keep(about, card.awaited().unwrap_or(1), &card);
    }

    fn keep_reply(&mut self, about: &str, player: &Player, response: Response) -> Message {
        self.keep(about, player.id, response.message());
        response.message().clone()
    }

    fn keep_form(&mut self, about: &str, player: &Player, response: Response, typed: &[&str]) {
        self.posted.forms.push(SavedForm {
            about: about.to_owned(),
            player: player.id,
            channel: response.form().channel,
            json: response.form().json.clone(),
            typed: typed.iter().map(|text| (*text).to_owned()).collect(),
        });
    }

    /// Starts games until one comes to a card that has these words, in its text or on a control.
    fn find(&self, words: &str, start: impl Fn(&Stage) -> u64, mut choose: impl FnMut(&Message) -> Control) -> u64 {
        let is_wanted = |card: &Message| card.content.contains(words) || card.control(words).is_some();
        for _ in 0..60 {
            let thread = start(&self.stage);
            self.stage.play_until(thread, &mut choose, is_wanted);
            if !self.stage.card(thread).is_last_card() {
                return thread;
            }
            self.stage.query(&format!("DELETE FROM games WHERE channel = {thread}; UPDATE sheets SET wounds = 0"));
        }
        panic!("no game came to {words:?}");
    }

    /// Keeps the card with one of its menus open.
    fn keep_menu(&mut self, about: &str, thread: u64, label: &str) {
        self.stage.awaited(thread).press(thread, label);
        assert!(self.stage.card(thread).control("Back").is_some(), "{label} opens no menu");
        self.keep_card(about, thread);
    }

    /// These come early, because the clock runs for every game.
    fn reminded_games(&mut self) {
        let climb = self.stage.pair(Game::Tower);
        let battle = self.stage.pair(Game::Shinobido);
        self.stage.pass_hours(24);
        self.keep_card("tower: reminded", climb);
        self.keep_card("shinobido: reminded", battle);
    }

    fn lobbies(&mut self) {
        let host = self.stage.player(1);
        let climb = self.stage.lobby(&["Lin", "Bao"], json!({}));
        self.keep_card("tower: lobby", climb);
        self.keep_form("tower: naming a rival", &host, host.press(climb, "Rival: Bao"), &["He sold my boat."]);
        let stranger = self.stage.player(30);
        let joined = self.keep_reply("tower: a ready-made fighter", &stranger, stranger.press(climb, "Join"));
        self.keep_reply("tower: Customise", &host, host.press(climb, "Customise"));
        self.keep_form(
            "tower: a new fighter joins",
            &stranger,
            stranger.press_on(&joined, "Make my own"),
            &["Mei", "Tall"],
        );

        let battle = self.stage.battle(&["Aisa", "Hirai"]);
        host.press(battle, "Bandit");
        self.keep_card("shinobido: lobby", battle);
        self.keep_card("shinobido: lobby of one", self.stage.battle(&["Aisa"]));
    }

    fn solo_prompts(&mut self) {
        for question in ["the stairs are clear", "choose a technique", "Break through", "is hit: mark a box"] {
            self.keep_card(&format!("tower: {question}"), self.find(question, solo, advised));
        }
        let put = self.find("put a die forward", solo, declining);
        self.keep_card("tower: put a die forward", put);
        let player = self.stage.awaited(put);
        let card = self.stage.card(put);
        self.keep_form("tower: a die", &player, player.press_control(&card, &advised(&card)), &["Heel first."]);

        self.keep_card("tower: falling", self.find("is falling", solo, declining));
        self.keep_card("tower: a fatality", self.find("Fatality", solo, declining));
        self.keep_card("tower: a flashback", self.find("Look flashback", solo, declining));
        self.keep_card("tower: the epilogue", self.find("the throne is empty", easy_solo, hurried));
        self.keep_menu("tower: asked before fleeing", solo(&self.stage), "Flee");
        let hurt = self.find("Look flashback", solo, declining);
        self.keep_menu("tower: the Insight menu", hurt, "Insight");

        let finished = solo(&self.stage);
        self.stage.play(finished, never_recovering);
        self.keep_card("tower: finished", finished);
    }

    fn group_prompts(&mut self) {
        self.keep_card("tower: rivals", self.find("bars the stairs", rivals, advised));
        self.keep_card("tower: thrown", self.find("the breakthrough has", rivals, hurried));
        self.keep_card("tower: the challenge", self.find("for the throne, or concede", easy_pair, hurried));

        let undead = self.find("Play my undead", crowd, advised);
        let fighters = &self.stage.record(undead)["position"]["fighters"];
        let dead = (1..).zip(CROWD).find(|(_, name)| fighters[name]["status"] == "dead").unwrap().0;
        self.keep("tower: an undead", dead, &self.stage.card(undead));

        let quick = self.find("Play the exchange", quick_pair, declining);
        self.keep_card("tower: the quick pace", quick);
        let player = self.stage.awaited(quick);
        self.keep_form("tower: an exchange", &player, player.press(quick, "Play the exchange"), &["All at once."]);

        let scene = self.find("set the scene", against_a_person, advised);
        self.keep_card("tower: a human Tower's scene", scene);
        let tower = self.stage.player(TOWER_PLAYER);
        self.keep_form("tower: a scene", &tower, tower.press(scene, "Set the scene"), &["Geese.", "Honk.", "Gander"]);
        self.keep_card("tower: a human Tower's Gu", self.find("spend a box of Gu", against_a_person, hurried));
    }

    fn battle_prompts(&mut self) {
        let duel = |stage: &Stage| stage.pair(Game::Shinobido);
        self.keep_card("shinobido: a turn", duel(&self.stage));
        self.keep_card("shinobido: falling", self.find("is going down", duel, at_random(1, 1.0)));
        self.keep_card("shinobido: a charge", self.find("Charge another way", duel, advised));
        self.keep_menu("shinobido: stunts", duel(&self.stage), "Stunt");
        self.keep_menu("shinobido: asked before withdrawing", duel(&self.stage), "Withdraw");
        self.keep_menu("shinobido: splits", self.find("Charge another way", duel, advised), "Charge another way");

        let attacked = self.find("ward, or accept", duel, advised);
        self.keep_card("shinobido: attacked", attacked);
        let post = self.stage.discord.messages(attacked).into_iter().rfind(|post| post.control("Bravo").is_some());
        self.keep("shinobido: a Bravo", self.stage.awaited(attacked).id, &post.unwrap());

        let melee = self.stage.battle(&["Aisa", "Hirai", "Kuro"]);
        self.stage.player(1).press(melee, "Start");
        self.keep_menu("shinobido: targets", melee, "Bare hands");

        let specialist = self.stage.player(40);
        let form = specialist.command(CHANNEL, "shinobi create").form().clone();
        specialist.submit(&form, &["Suzu", "rooftops"]);
        specialist.command(CHANNEL, "battle start");
        let against_the_bot = self.stage.discord.newest_thread();
        specialist.press(against_the_bot, "Start");
        self.stage.reach(against_the_bot, "Suzu's turn");
        self.keep_card("shinobido: a specialist against the bot", against_the_bot);

        let latecomer = duel(&self.stage);
        self.stage.shinobi(3, "Kuro").press(latecomer, "Join");
        self.keep_card("shinobido: after a latecomer", latecomer);

        let finished = duel(&self.stage);
        self.stage.play(finished, advised);
        self.keep_card("shinobido: finished", finished);
        self.stage.query("UPDATE sheets SET wounds = 1 WHERE kind = 'shinobido'");
    }

    /// Keeps the live card, the first own card, and a plan of whoever waits once that player has moved.
    fn keep_all_at_once(&mut self, name: &str, thread: u64) {
        let first = self.stage.player(self.stage.card(thread).all_awaited()[0]);
        let own_card = self.stage.choices_of(thread, first.id);
        self.keep(&format!("{name}: my turn"), first.id, &own_card);
        self.stage.visit(thread, first.id);
        let plans = self.keep_reply(&format!("{name}: plans"), &first, first.press(thread, "Plan"));
        let mut chosen = first.press_control(&plans, &advised(&plans));
        while chosen.form.is_none() {
            chosen = first.press_control(chosen.message(), &advised(chosen.message()));
        }
        self.keep_reply(&format!("{name}: planned"), &first, first.submit(chosen.form(), &["Said ahead."]));
        self.keep_card(&format!("{name}: several awaited"), thread);
    }

    fn playing_at_once(&mut self) {
        let climb = self.stage.together(5, json!({"pace": "Quick"}));
        self.stage.player(5).command_with(CHANNEL, "settings", json!({"away": "5 days"}));
        self.stage.settle();
        self.keep_all_at_once("together", climb);
        let battle = self.stage.battle(&["Aisa", "Hirai", "Kuro"]);
        self.stage.start_by_sides(battle);
        self.keep_all_at_once("sides", battle);
    }

    fn a_saga(&mut self) {
        let tower = self.stage.player(TOWER_PLAYER);
        let own_tower = self.stage.lobby_with_a_tower(1);
        self.stage.player(1).press(own_tower, "Saga together");
        let floors = self.keep_reply("saga: floors", &tower, tower.press(own_tower, "Prepare floors"));
        tower.submit(tower.press_on(&floors, "Floor 2").form(), &["A room full of geese.", "Honk.", "Goose Herd"]);
        self.stage.player(1).press(own_tower, "Start");
        self.keep_card("saga: stairs", own_tower);

        let short_saga = |stage: &Stage| {
            stage.player(1).command_with(CHANNEL, "tower enter", json!({"style": "Short Saga"}));
            stage.discord.newest_thread()
        };
        let uncanny = self.find("See through it", short_saga, advised);
        self.keep_card("saga: uncanny", uncanny);
    }

    fn tactics(&mut self) {
        let (gm, battle) = self.stage.warband(&["Bodyguard", "Doctor"]);
        gm.press(battle, "Bandit Chief");
        gm.press(battle, "3 × Footpad");
        self.keep_reply("tactics: the encounter", &gm, gm.press(battle, "Foes and goals"));
        self.stage.start_by_sides(battle);
        self.stage.play_in_any_order(battle, 1, advised, |card| card.text().contains("**Round 2**"));
        self.keep_card("tactics: a battle", battle);
        self.keep_reply("tactics: rulings", &gm, gm.command(battle, "battle rule"));
    }

    fn missions(&mut self) {
        let written = self.stage.written_mission(&self.stage.written_titles()[0], 1);
        self.stage.player(1).press(written, "Start");
        self.keep_card("mission: approaches", written);

        let (gm, own) = self.stage.mission(2);
        self.stage.check(own, json!({"attribute": "Wits", "secret": true}));
        self.keep_card("mission: the GM is asked", own);
        self.keep_reply("mission: the desk", &gm, gm.press(own, "GM's desk"));
        self.keep_form("mission: a scene", &gm, gm.press(own, "Set a scene"), &["The wall", "It is high."]);
        self.stage.check(own, json!({"attribute": "Agility", "stakes": "A fall wakes the dogs."}));
        self.keep_card("mission: a check", own);
    }

    /// These come late, so that no other game has the pack.
    fn packs_campaigns_and_languages(&mut self) {
        self.stage.import_pack(include_str!("../../../assets/example-pack.toml"));
        let ana = self.stage.fighter(70, "Yun");
        self.keep_card("packs: a guard", self.stage.short_saga(&ana));
        self.keep_reply("packs: the list", &ana, ana.command(CHANNEL, "pack list"));

        let host = self.stage.shinobi(71, "Ume");
        host.press_on(host.command(CHANNEL, "play").message(), "Campaign");
        let campaign = self.stage.discord.newest_thread();
        host.press(campaign, "Start");
        self.keep_card("campaign: its first mission", campaign);

        let bia = self.stage.speaking(72, "pt-BR");
        bia.command_with(CHANNEL, "fighter create", json!({"name": "Bia"}));
        self.keep_card("portuguese: a Saga", self.stage.short_saga(&bia));
    }

    fn table_business(&mut self, game: Game, name: &str) {
        let host = self.stage.player(1);
        let guest = self.stage.player(2);
        let thread = self.stage.pair(game);
        host.command_with(thread, "game say", json!({"text": "Well met."}));
        self.keep_card(&format!("{name}: after a Say"), thread);
        self.keep_reply(&format!("{name}: more"), &host, host.press(thread, "More"));
        self.keep_reply(&format!("{name}: orders"), &host, host.press(thread, "Orders"));
        self.keep_reply(&format!("{name}: the GM's panel"), &host, host.command(thread, "game gm"));
        let for_another = host.command_with(thread, "game gm", json!({"action": "Move for whoever is awaited"}));
        self.keep_reply(&format!("{name}: the GM moves"), &host, for_another);
        self.keep_reply(&format!("{name}: asked before ending"), &host, host.command(thread, "game end"));
        let say = self.keep_reply(&format!("{name}: Say"), &host, host.command(thread, "game say"));
        let words = self.keep_reply(&format!("{name}: my words"), &host, host.press_on(&say, "Correct"));
        self.keep_form(&format!("{name}: a correction"), &host, host.press_on(&words, "Correct these"), &["Ill met."]);
        self.keep_form(&format!("{name}: a Say"), &guest, guest.command(thread, "game say"), &["Likewise."]);

        let undoing = self.stage.pair(game);
        for awaited in [2, 1, 2] {
            self.stage.play_until(undoing, advised, |card| card.awaited() == Some(awaited));
        }
        guest.press(undoing, "Undo");
        assert!(self.stage.card(undoing).control("Agree").is_some());
        self.keep(&format!("{name}: a pending undo"), host.id, &self.stage.card(undoing));

        let paused = self.stage.pair(game);
        host.press(paused, "Pause");
        self.keep_card(&format!("{name}: paused"), paused);
    }

    fn sheets(&mut self, family: &str, pages: &[&str], uses: &[&str]) {
        let owner = self.stage.player(50);
        let offer = owner.command(CHANNEL, &format!("{family} list"));
        self.keep_reply(&format!("{family}: none yet"), &owner, offer);
        let create = owner.command(CHANNEL, &format!("{family} create"));
        self.keep_form(&format!("{family}: a new one"), &owner, create, &["Third", "Second field", "Third field"]);
        let editor = owner.command_with(CHANNEL, &format!("{family} create"), json!({"name": "First"}));
        let editor = self.keep_reply(&format!("{family}: the editor"), &owner, editor);
        self.keep_form(
            &format!("{family}: its story"),
            &owner,
            owner.press_on(&editor, "Name and"),
            &["Renamed", "Two"],
        );
        for page in pages {
            let editor = owner.command(CHANNEL, &format!("{family} edit")).message().clone();
            let gear: Vec<_> = editor.controls().into_iter().filter(|control| control.list.is_some()).collect();
            let control = match *page {
                "a weapon" => gear[gear.len() - 4].clone(),
                "a technique" => gear[gear.len() - 3].clone(),
                label => editor.control(label).unwrap(),
            };
            self.keep_reply(&format!("{family}: editing {page}"), &owner, owner.press_control(&editor, &control));
        }
        self.keep_reply(&format!("{family}: shown"), &owner, owner.command(CHANNEL, &format!("{family} show")));
        self.keep_reply(&format!("{family}: retiring"), &owner, owner.command(CHANNEL, &format!("{family} retire")));

        let file = owner.command(CHANNEL, &format!("{family} export")).message().file_text();
        let importer = self.stage.player(if family == "fighter" { 51 } else { 52 });
        import(&importer, &format!("{family} import"), &file);
        let namesake = import(&importer, &format!("{family} import"), file.replace("First", "FIRST"));
        self.keep_reply(&format!("{family}: a namesake"), &importer, namesake);

        owner.command_with(CHANNEL, &format!("{family} create"), json!({"name": "Second"}));
        let own_commands = ["show", "edit", "retire", "export"].map(|verb| format!("{family} {verb}"));
        for command in own_commands.iter().map(String::as_str).chain(uses.iter().copied()) {
            self.keep_reply(&format!("/{command}: which one"), &owner, owner.command(CHANNEL, command));
        }
    }

    fn general(&mut self) {
        let owner = self.stage.player(50);
        let with_options = owner.command_with(CHANNEL, "tower enter", json!({"old_friends": true, "pace": "Quick"}));
        self.keep_reply("/tower enter with options: which one", &owner, with_options);
        let battle = self.stage.battle(&["Aisa"]);
        self.keep_card("shinobido: a lobby to join", battle);
        self.keep_reply("Join: which one", &owner, owner.press(battle, "Join"));
        let on_a_side = owner.command_with(battle, "battle join", json!({"side": "Foxes"}));
        self.keep_reply("/battle join: which one", &owner, on_a_side);

        let host = self.stage.player(1);
        self.keep_reply("the list of games", &host, host.command(CHANNEL, "game list"));

        let help = self.keep_reply("help", &owner, owner.command(CHANNEL, "help"));
        self.keep_reply("help: another page", &owner, owner.press_on(&help, "Commands"));
        let hall = self.keep_reply("the hall", &owner, owner.command(CHANNEL, "tower hall"));
        self.keep_reply("the hall: another wing", &owner, owner.press_on(&hall, "Highest"));

        let homeless = self.stage.fighter(60, "Ren");
        homeless.command(CHANNEL, "tower enter");
        let thread = self.stage.discord.newest_thread();
        let deleted = json!({"id": thread.to_string(), "guild_id": SERVER.to_string(), "parent_id": "500", "type": 11});
        self.stage.discord.state().dispatch(SERVER, "THREAD_DELETE", deleted);
        self.stage.wait_until_none(&format!("SELECT 1 FROM games WHERE channel = {thread}"));
        self.keep_reply("a deleted thread", &homeless, homeless.command(CHANNEL, "turns"));
        let privacy = self.keep_reply("privacy", &homeless, homeless.command(CHANNEL, "privacy"));
        self.keep_reply("privacy: asked before erasing", &homeless, homeless.press_on(&privacy, "Erase"));
    }

    /// These come last, because the outage does not end.
    fn undelivered_posts(&mut self) {
        let climb = self.stage.pair(Game::Tower);
        let battle = self.stage.pair(Game::Shinobido);
        self.keep_card("tower: undelivered", climb);
        self.keep_card("shinobido: undelivered", battle);
        self.stage.fail_sends(usize::MAX, Fault::Refuse(403, 50013));
        for thread in [climb, battle] {
            self.stage.player(1).command_with(thread, "game say", json!({"text": "Said in an outage."}));
        }
    }
}

fn solo(stage: &Stage) -> u64 {
    stage.solo().1
}

fn easy_solo(stage: &Stage) -> u64 {
    stage.player(1).command_with(CHANNEL, "tower enter", json!({"second_breath": true, "old_friends": true}));
    stage.discord.newest_thread()
}

fn started(stage: &Stage, thread: u64) -> u64 {
    stage.player(1).press(thread, "Start");
    thread
}

fn easy_pair(stage: &Stage) -> u64 {
    let options = json!({"one_floor": true, "second_breath": true, "old_friends": true, "pace": "Quick"});
    started(stage, stage.lobby(&["Lin", "Bao"], options))
}

fn crowd(stage: &Stage) -> u64 {
    started(stage, stage.lobby(&CROWD, json!({"pace": "Quick", "fading_insight": true})))
}

fn quick_pair(stage: &Stage) -> u64 {
    started(stage, stage.lobby(&["Lin", "Bao"], json!({"pace": "Quick"})))
}

fn rivals(stage: &Stage) -> u64 {
    let thread = stage.lobby(&["Lin", "Bao"], json!({"one_floor": true}));
    let host = stage.player(1);
    host.submit(host.press(thread, "Rival: Bao").form(), &[""]);
    started(stage, thread)
}

fn against_a_person(stage: &Stage) -> u64 {
    let thread = stage.lobby(&["Lin"], json!({"second_breath": true}));
    stage.player(TOWER_PLAYER).press(thread, "Play the Tower");
    started(stage, thread)
}

#[test]
#[ignore = "writes fixtures"]
fn write_the_wide_fixture() {
    let folder = PathBuf::from(std::env::var_os("PAGODA_NEW_FIXTURES").unwrap());
    let mut writer = Writer { stage: Stage::new(1), posted: Posted::default() };
    writer.tactics();
    writer.missions();
    // From here on, each player has one shinobi and is not asked which.
    writer.stage.query("DELETE FROM sheets");
    writer.reminded_games();
    writer.lobbies();
    writer.solo_prompts();
    writer.group_prompts();
    writer.playing_at_once();
    writer.a_saga();
    writer.battle_prompts();
    writer.table_business(Game::Tower, "tower");
    writer.table_business(Game::Shinobido, "shinobido");
    writer.sheets("fighter", &["Technique 2"], &["tower enter", "tower open", "tower odds"]);
    writer.sheets("shinobi", &["Raise Wits", "a weapon", "a technique"], &["battle start", "shinobi rest"]);
    writer.general();
    writer.packs_campaigns_and_languages();
    writer.undelivered_posts();

    let Writer { stage, mut posted } = writer;
    posted.now = stage.bot.now;
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(POSTED), serde_json::to_string_pretty(&posted).unwrap() + "\n").unwrap();
    let copy = std::path::absolute(folder.join(DATABASE)).unwrap();
    assert!(stage.bot.command(&["backup", copy.to_str().unwrap()]).output().unwrap().status.success());
}
