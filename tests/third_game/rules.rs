//! Everyone throws two stones, in any order. A stone skips as often as its die shows.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::script::ScriptStep;
use crate::engine::rules::{ByCharacter, Rules, Seat};

const STONES: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// Version 2 added the bounce: one more skip for every stone.
    bounce: u8,
    /// Each thrower's stones so far.
    pub skips: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thrower {
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoOptions {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Throw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thrown {
    pub by: Seat,
    pub skips: u8,
}

impl Contest {
    pub fn waiting(&self) -> Vec<Seat> {
        self.skips.ids().filter(|&place| self.skips[place].len() < STONES).map(Seat::Character).collect()
    }
}

impl Rules for Contest {
    const GAME: &str = "stones";
    const VERSION: u32 = 2;
    const OPPOSITION: &str = "the lake";
    type Character = Thrower;
    type Options = NoOptions;
    type Action = Action;
    type Event = Thrown;

    fn name(thrower: &Thrower) -> &str {
        &thrower.name
    }

    fn start_under(
        version: u32,
        cast: &[Thrower],
        _: &NoOptions,
        _: &mut dyn Dice,
    ) -> Result<(Self, Vec<Thrown>), Refusal> {
        let contest = Self { bounce: u8::from(version >= 2), skips: vec![Vec::new(); cast.len()] };
        Ok((contest, Vec::new()))
    }

    fn apply(&mut self, by: Seat, _: &Action, dice: &mut dyn Dice) -> Result<Vec<Thrown>, Refusal> {
        require!(self.waiting().contains(&by), not_now);
        let place = by.place().ok_or_else(|| refusal!(not_now))?;
        let skips = dice.roll() + self.bounce;
        self.skips[place].push(skips);
        Ok(vec![Thrown { by, skips }])
    }

    fn read_step(&self, _: &[Thrower], _: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
        step.get("do")
    }

    fn write_step(_: &[Thrower], _: Seat, action: &Action) -> Value {
        json!({"do": action})
    }

    fn position(&self, _: &[Thrower]) -> Value {
        json!({"skips": self.skips})
    }
}
