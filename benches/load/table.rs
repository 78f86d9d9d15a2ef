//! The people of one thread, who play game after game as they are advised.

use std::collections::VecDeque;

use serde_json::json;

use crate::standin::{Control, Discord, Message, Player, Response};

const NARRATION: &str = "She runs up the pillar, turns once in the smoke of the lanterns, and comes down heel first.";

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    SoloClimb,
    SoloClimbInPortuguese,
    ClimbTogether,
    /// The bot's.
    Campaign,
    /// A written one, which the bot runs.
    Mission,
    BattleOfTwelve,
    /// A duel in which both pass for ever.
    Standoff,
}

/// A step towards a game's start, and who takes it.
enum Step {
    Command(u64, &'static str),
    Press(u64, &'static str),
}

pub struct Table {
    pub thread: u64,
    pub game: Game,
    pub narration: &'static str,
    opening: VecDeque<Step>,
    /// Whoever sent the last interaction.
    player: Player,
    /// The last interaction was a step of a move, and not of an opening or a look at one's own card.
    is_moving: bool,
}

/// What a table does once the bot has finished with its interaction.
pub enum Next {
    Send(u64),
    Rest { has_moved: bool },
}

impl Game {
    pub fn seats(self) -> u64 {
        match self {
            Self::SoloClimb | Self::SoloClimbInPortuguese => 1,
            Self::Standoff => 2,
            Self::Mission | Self::Campaign => 3,
            Self::ClimbTogether => 4,
            Self::BattleOfTwelve => 12,
        }
    }

    /// The word that the commands for its sheets begin with.
    pub fn character(self) -> &'static str {
        if let Self::SoloClimb | Self::SoloClimbInPortuguese | Self::ClimbTogether = self {
            "fighter"
        } else {
            "shinobi"
        }
    }

    fn choice(self, card: &Message) -> Option<Control> {
        if self == Self::Standoff {
            return card.control("Pass");
        }
        card.controls().into_iter().find(|control| control.highlighted && control.list.is_none())
    }
}

impl Table {
    pub fn new(discord: &Discord, thread: u64, game: Game) -> Self {
        discord.state().locales.extend((game == Game::SoloClimbInPortuguese).then_some((thread * 100, "pt-BR")));
        Self {
            thread,
            game,
            narration: NARRATION,
            opening: VecDeque::new(),
            player: discord.player(thread),
            is_moving: false,
        }
    }

    pub fn host(&self) -> u64 {
        self.thread * 100
    }

    pub fn people(&self) -> std::ops::Range<u64> {
        self.host()..self.host() + self.game.seats()
    }

    fn plan_a_game(&mut self) {
        let (command, start): (_, &[_]) = match self.game {
            Game::SoloClimb | Game::SoloClimbInPortuguese => ("tower enter", &[]),
            Game::Campaign => ("campaign start", &["Start"]),
            Game::ClimbTogether => ("tower open", &["Saga together", "Start"]),
            Game::Mission => ("mission start", &["Start"]),
            Game::BattleOfTwelve | Game::Standoff => ("battle start", &["Start"]),
        };
        if self.game.character() == "shinobi" {
            self.opening.extend(self.people().map(|person| Step::Command(person, "shinobi rest")));
        }
        self.opening.push_back(Step::Command(self.host(), command));
        self.opening.extend(self.people().skip(1).map(|person| Step::Press(person, "Join")));
        let host = self.host();
        self.opening.extend(start.iter().map(|label| Step::Press(host, label)));
    }

    fn take_step(&mut self, discord: &Discord, step: Step) -> u64 {
        let (Step::Command(person, _) | Step::Press(person, _)) = step;
        self.player = discord.player(person);
        self.is_moving = false;
        match step {
            Step::Command(_, name) => self.player.start_command(self.thread, name, &json!({})),
            Step::Press(_, label) => {
                let lobby = discord.card(self.thread);
                self.player.start_press(1, &lobby, &lobby.control(label).unwrap_or_else(|| panic!("{lobby}")))
            }
        }
    }

    /// Begins the next move, or the next game. Returns the interaction that it has sent.
    pub fn act(&mut self, discord: &Discord) -> u64 {
        let card = discord.state().card(self.thread).cloned();
        if self.game == Game::Campaign && card.as_ref().is_some_and(|card| card.control("Next mission").is_some()) {
            return self.take_step(discord, Step::Press(self.host(), "Next mission"));
        }
        let card = card.filter(|card| !card.is_last_card());
        let Some(card) = card else {
            self.plan_a_game();
            let first = self.opening.pop_front().unwrap();
            return self.take_step(discord, first);
        };
        let control = self.game.choice(&card).unwrap_or_else(|| panic!("no advice on:\n{card}"));
        self.player = discord.player(card.awaited().unwrap_or(self.host()));
        self.is_moving = control.label != "My turn";
        self.player.start_press(1, &card, &control)
    }

    pub fn go_on(&mut self, discord: &Discord, response: &Response) -> Next {
        if let Some(step) = self.opening.pop_front() {
            return Next::Send(self.take_step(discord, step));
        }
        if let Some(form) = &response.form {
            return Next::Send(self.player.start_submit(1, form, &[self.narration]));
        }
        // Each move from a card of one's own starts from the live card, as if after a day away.
        match response.panel().and_then(|panel| Some((panel, self.game.choice(panel)?))) {
            Some((panel, control)) if !self.is_moving && control.label != "Plan" => {
                self.is_moving = true;
                Next::Send(self.player.start_press(1, panel, &control))
            }
            _ => Next::Rest { has_moved: self.is_moving },
        }
    }
}
