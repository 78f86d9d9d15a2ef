//! What the monkey does on purpose: the steps at which features meet, and that take several presses in a row.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::mischief::Monkey;
use crate::choosing::moves;
use crate::standin::{CHANNEL, Message, Player, Response};

impl Monkey<'_> {
    pub(super) fn run_an_errand(&mut self, card: &Message) {
        let player = self.someone_in(card.channel);
        let command = |name| player.start_command(card.channel, name, &json!({}));
        match self.rng.random_range(0..100) {
            0..40 => self.plan(&player, card),
            40..70 => {
                self.answer(&player, command("game undo"));
                self.vote(card.channel);
            }
            70..78 => {
                let more = self.go_through(&player, card, &["More"]);
                more.iter()
                    .for_each(|more| drop(self.go_through(&player, more, &["Leave the mission", "Leave the mission"])));
            }
            78..90 => {
                let away = ["2 days", "next week", "off"].choose(&mut self.rng);
                let options = json!({"away": away, "away_bot": self.rng.random_bool(0.5)});
                self.answer(&player, player.start_command(CHANNEL, "settings", &options));
            }
            90..92 => {
                let privacy = self.answer(&player, command("privacy"));
                privacy
                    .iter()
                    .flat_map(Response::panel)
                    .for_each(|it| drop(self.go_through(&player, it, &["Erase"; 2])));
            }
            92..95 => self.lose_some_moves(),
            _ => self.vote(card.channel),
        }
    }

    fn someone_in(&mut self, thread: u64) -> Player {
        let people =
            self.stage.query(&format!("SELECT person FROM people JOIN games ON id = game WHERE channel = {thread}"));
        people.choose(&mut self.rng).map(|id| self.person(id.parse().unwrap())).unwrap_or_else(|| self.anyone())
    }

    /// Presses each in turn, and returns the panel that comes of the last. None if one is not there.
    fn go_through(&mut self, player: &Player, from: &Message, labels: &[&str]) -> Option<Message> {
        labels.iter().try_fold(from.clone(), |card, label| {
            let control = card.control(label).filter(|control| !control.is_default())?;
            self.answer(player, player.start_press(1, &card, &control))?.panel().cloned()
        })
    }

    fn plan(&mut self, player: &Player, card: &Message) {
        let mut panel = self.go_through(player, card, &["Plan"]);
        for _menu in 0..4 {
            let Some(choices) = panel else { return };
            let Some(choice) = moves(&choices).choose(&mut self.rng).cloned() else { return };
            let Some(response) = self.answer(player, player.start_press(1, &choices, &choice)) else { return };
            if let Some(form) = &response.form {
                return self.submit(player, form, 1);
            }
            panel = response.panel().cloned();
        }
    }

    /// Most requests for an undo are granted.
    fn vote(&mut self, thread: u64) {
        for voter in 1..=super::MANAGER {
            let card = self.stage.discord.state().card(thread).cloned();
            if let Some(card) = card.filter(|_| self.rng.random_bool(0.9)) {
                self.go_through(&self.person(voter), &card, &["Agree"]);
            }
        }
    }

    /// A backup, some play, and a restore.
    fn lose_some_moves(&mut self) {
        if std::mem::replace(&mut self.is_past_a_backup, true) {
            return;
        }
        let versions = self.stage.query("SELECT json_group_object('' || id, version) FROM games").remove(0);
        self.stage.back_up("backup.db");
        for _ in 0..self.rng.random_range(0..8) {
            self.step();
        }
        self.stage.bot.kill();
        let lost = self.stage.query(&format!(
            "SELECT json_array(channel, instr(body, '{{\"undone\":') OR instr(body, '{{\"reworded\":'))
     FROM journal JOIN games ON id = game WHERE seq > '{versions}' ->> ('$.\"' || id || '\"') AND channel NOT NULL"
        ));
        for [thread, is_an_edit] in lost.iter().map(|row| serde_json::from_str::<[u64; 2]>(row).unwrap()) {
            self.losses.moves.push(thread);
            self.losses.edits.extend((is_an_edit == 1).then_some(thread));
        }
        self.stage.restore("backup.db");
        self.ledger.lose_track(true);
        // As the docs say to.
        for thread in self.stage.query("SELECT channel FROM games WHERE live AND channel NOT NULL") {
            self.person(super::MANAGER).command(thread.parse().unwrap(), "game status");
        }
        self.is_past_a_backup = false;
        *self.ledger.tally.entry("restores".into()).or_default() += 1;
    }
}
