//! Playing in each language, and with several at one table. `files` holds each language's files to the English ones.

mod files;
mod wandering;

use serde_json::json;

use crate::command_line::type_into;
use crate::packs::EXAMPLE;
use crate::stage::{Stage, stdout};
use crate::standin::{CHANNEL, Message, Player};

impl Stage {
    pub fn speaking(&self, person: u64, locale: &'static str) -> Player {
        self.discord.state().locales.insert(person, locale);
        self.player(person)
    }

    /// That of the thread's latest game, if it is still being played. `card` knows a card by its English labels.
    fn live_card(&self, thread: u64) -> Option<Message> {
        let id =
            self.query(&format!("SELECT card FROM games WHERE channel = {thread} AND live AND card NOT NULL")).pop()?;
        self.discord.state().find(thread, id.parse().unwrap()).cloned()
    }

    /// Presses what is highlighted, or else the first control, on through any panels and forms.
    fn follow_the_advice(&self, player: &Player, mut card: Message) {
        for _ in 0..3 {
            let controls = card.pressable();
            let Some(control) = controls.iter().find(|control| control.highlighted).or(controls.first()) else {
                return;
            };
            let pressed = player.press_control(&card, control);
            let response = pressed.form.as_ref().map(|form| player.submit(form, &[])).unwrap_or(pressed);
            let Some(panel) = response.panel() else { return };
            card = panel.clone();
        }
    }

    fn play_out(&self, thread: u64, players: &[&Player]) {
        for player in players.iter().cycle().take(2000) {
            let Some(card) = self.live_card(thread) else { return };
            self.follow_the_advice(player, card);
        }
        panic!("it does not end:\n{}", self.discord.transcript(thread));
    }
}

#[test]
fn two_people_with_different_locales_share_a_game_in_its_hosts_language() {
    let stage = Stage::new(1);
    let (ana, bo) = (stage.speaking(1, "pt-BR"), stage.speaking(2, "de"));
    ana.command(CHANNEL, "mission start");
    let thread = stage.discord.newest_thread();
    let on_the_card = |player: &Player, label| player.press_on(&stage.live_card(thread).unwrap(), label);
    on_the_card(&ana, "Entrar");
    let joined = on_the_card(&bo, "Entrar");
    assert!(joined.private().contains("Stärke") && !joined.private().contains("Força"), "{}", joined.private());
    on_the_card(&ana, "Começar");
    assert!(on_the_card(&bo, "Mais").message().control("Hilfe").is_some());
    assert!(on_the_card(&ana, "Mais").message().control("Ajuda").is_some());

    stage.manager(9).command_with(CHANNEL, "settings", json!({"language": "Français"}));
    stage.play_out(thread, &[&ana, &bo]);
    let chronicle = bo.command(thread, "game chronicle").message().file_text();
    assert!(chronicle.contains("<html lang=\"pt-BR\">"));
    wandering::assert_is_all_in("pt-BR", &stage.discord.transcript(thread));
    stage.verifies(thread);

    bo.command(CHANNEL, "mission start");
    assert!(stage.live_card(stage.discord.newest_thread()).unwrap().control("Rejoindre").is_some());
}

#[test]
fn a_persons_own_choice_outlasts_a_restart_and_reads_what_they_type() {
    let mut stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command_with(CHANNEL, "settings", json!({"away": "segunda"})).says("segunda");
    assert_eq!(stage.query("SELECT person FROM absences"), [""; 0]);
    let chosen = ana.press_on(ana.command(CHANNEL, "settings").message(), "My language: Portugu");
    wandering::assert_is_all_in("pt-BR", &chosen.private());
    stage.bot.restart();
    ana.command_with(CHANNEL, "settings", json!({"away": "segunda"}));
    assert_eq!(stage.query("SELECT strftime('%w', until, 'unixepoch') FROM absences"), ["1"]);
}

#[test]
fn content_in_another_language_is_marked_and_comes_into_no_game_unasked() {
    let stage = Stage::new(1);
    stage.import_pack(EXAMPLE);
    let (ana, ben) = (stage.speaking(1, "de"), stage.fighter(2, "Bo"));
    assert!(stage.card(stage.short_saga(&ben)).text().contains("banister"));
    ana.command_with(CHANNEL, "fighter create", json!({"name": "Lin"}));
    assert!(!stage.live_card(stage.short_saga(&ana)).unwrap().text().contains("banister"));

    ana.command(CHANNEL, "mission start");
    let lobby = stage.live_card(stage.discord.newest_thread()).unwrap();
    assert!(!lobby.text().contains("Honey") && lobby.control("The Abbot's Honey").is_some());
    assert_eq!(lobby.components.to_string().matches("Englisch").count(), 6);
}

#[test]
fn the_terminal_follows_its_locale_and_the_command_line_does_not() {
    let mut stage = Stage::unlit(1);
    stage.bot.environment.push(("LC_ALL", "fr_FR.UTF-8".into()));
    assert!(stdout(&type_into(&stage, &["play", "home"], "q\n")).contains("Campagne"));
    std::fs::write(stage.bot.path("pack.toml"), "title = \"A\"\nfoes = [{ name = \"B\" }]").unwrap();
    assert!(stdout(&type_into(&stage, &["pack", "check", "pack.toml"], "")).contains("has no faults"));
}

#[test]
fn what_everyone_sees_is_in_the_servers_language_whoever_asks() {
    let stage = Stage::new(1);
    let mut ana = stage.speaking(1, "de");
    ana.manager = true;
    ana.command_with(CHANNEL, "settings", json!({"language": "Français"}));
    ana.command_with(CHANNEL, "shinobi create", json!({"name": "Lin"}));
    for command in ["tower hall", "shinobi show"] {
        wandering::assert_is_all_in("fr", &ana.command(CHANNEL, command).message().text());
    }
    let offered = ana.autocomplete(CHANNEL, "mission start", json!({"title": "Kurogane"}));
    assert_eq!(offered, ["La Cloche de Kurogane"]);
}
