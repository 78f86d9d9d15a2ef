//! The snapshot: a game, who sits at it, and what it waits for.

pub mod absence;
pub mod clock;
pub mod fairness;
pub mod game;
pub mod gate;
pub mod moment;
pub mod outside;
pub mod plan;
pub mod prompts;
pub mod seating;
pub mod sheet;
pub mod undo_request;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::absence::{Away, Cover};
use self::clock::Timing;
use self::fairness::{Ending, Fairness};
use self::game::Game;
use self::moment::Offer;
use self::plan::Plan;
use self::prompts::{Asked, Prompt, Prompts};
use self::seating::Seating;
use self::undo_request::UndoState;
use super::flavour::lines::LineDealer;
use super::flavour::tone::Tone;
use super::rules::{ByCharacter, CharacterId, Seat, script};
use crate::core::content::Content;
use crate::core::dice::Seed;
use crate::core::durations::Time;
use crate::core::ids::{GameId, SheetId, UserId};
use crate::core::namesakes;
use crate::core::refusal::{Refusal, require};
use crate::ui::control::PromptRef;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Game> {
    pub(super) id: GameId,
    /// Raised by every commit.
    pub(super) version: u64,
    /// The version of the rules when the table was set. The game keeps to it for good.
    pub(super) rules_version: u32,
    pub cast: Vec<G::Character>,
    pub options: G::Options,
    #[serde(rename = "lore")]
    pub table_state: G::TableState,
    /// None in the lobby.
    pub play: Option<Play<G>>,
    pub seating: Seating<G::Order>,
    pub prompts: Prompts,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) plans: Vec<Plan<G>>,
    /// As they stood when the table was read. They are never stored with it.
    #[serde(skip)]
    pub(super) absences: Vec<(UserId, Away)>,
    #[serde(rename = "absences", default, skip_serializing_if = "Vec::is_empty")]
    pub(super) covers: Vec<Cover>,
    /// The packs that it began with. Its row names them, and they are stored apart.
    #[serde(skip)]
    pub content: Content,
    pub fairness: Fairness,
    #[serde(rename = "teller")]
    pub dealer: LineDealer,
    #[serde(default)]
    pub tone: Tone,
    /// The bot answers routine questions here, for any player who has not said otherwise and would keep another waiting.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub answers_routine: bool,
    /// The ids of the lessons that each person has had, in this game or an earlier one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) taught: BTreeMap<UserId, Vec<String>>,
    pub undo: UndoState,
    pub ending: Option<Ending>,
}

/// The game in play, which an undo restores whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Play<G: Game> {
    pub rules: G,
    #[serde(rename = "manners")]
    pub turn_state: G::TurnState,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) moments: Vec<Offer<G::PlayEvent>>,
}

impl<G: Game> Table<G> {
    pub fn new(id: GameId, host: UserId, seed: &Seed, timing: Timing) -> Self {
        let commitment = seed.commitment();
        Self {
            id,
            version: 0,
            rules_version: G::VERSION,
            cast: Vec::new(),
            options: G::Options::default(),
            table_state: G::TableState::default(),
            play: None,
            seating: Seating::hosted_by(host),
            prompts: Prompts::new(timing),
            plans: Vec::new(),
            absences: Vec::new(),
            covers: Vec::new(),
            content: Content::default(),
            dealer: LineDealer::new(&commitment),
            tone: Tone::default(),
            fairness: Fairness::new(commitment),
            answers_routine: false,
            taught: BTreeMap::new(),
            undo: UndoState::default(),
            ending: None,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn rules(&self) -> Option<&G> {
        self.play.as_ref().map(|play| &play.rules)
    }

    pub fn has_started(&self) -> bool {
        self.play.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn check_not_over(&self) -> Result<(), Refusal> {
        require!(!self.is_over(), game_over);
        Ok(())
    }

    pub fn check_in_lobby(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        require!(!self.has_started(), already_started);
        Ok(())
    }

    pub fn check_playing(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        require!(self.has_started(), not_started);
        Ok(())
    }

    /// The seats that the game waits for at this moment, which in the middle of a commit may have no prompt yet.
    pub fn asked_seats(&self) -> Vec<Seat> {
        if self.is_over() || !self.has_started() { Vec::new() } else { G::asked(self) }
    }

    /// The person who must answer a prompt; nobody if it is the bot's.
    pub fn person_for(&self, prompt: &Prompt) -> Option<UserId> {
        match prompt.asked {
            Asked::Host => self.seating.host,
            Asked::Seat(seat) => self.seating.played_by(seat).person(),
        }
    }

    /// The people who have a prompt to answer, once each.
    pub fn asked_people(&self) -> Vec<UserId> {
        let mut people: Vec<_> = self.prompts.iter().filter_map(|prompt| self.person_for(prompt)).collect();
        people.sort();
        people.dedup();
        people
    }

    /// Everyone whom the game waits for: first any who have yet to vote on an undo, and then those with a prompt.
    pub fn awaited(&self) -> Vec<UserId> {
        let holds_it_up = |person: &UserId| self.prompts_for(*person).any(|prompt| prompt.clock.is_awaited());
        let others =
            self.asked_people().into_iter().filter(|person| holds_it_up(person) && !self.voters().contains(person));
        self.voters().iter().copied().chain(others).collect()
    }

    /// For the buttons that belong to the card as a whole, and to no one prompt.
    pub fn prompt_ref(&self) -> PromptRef {
        PromptRef { game: self.id, prompt: self.prompts.latest_id, proxy: false }
    }

    /// The prompts that people are to answer, the oldest first.
    pub fn prompts_for_people(&self) -> impl Iterator<Item = &Prompt> {
        self.prompts.iter().filter(|prompt| self.person_for(prompt).is_some())
    }

    /// Whether more than one person has a seat, so that one can keep another waiting.
    pub fn is_shared(&self) -> bool {
        self.seating.players().len() > 1
    }

    /// One card cannot hold the choices of more than one prompt.
    pub fn asks_several(&self) -> bool {
        self.prompts_for_people().count() > 1
    }

    pub fn prompts_for(&self, person: UserId) -> impl Iterator<Item = &Prompt> {
        self.prompts.iter().filter(move |prompt| self.person_for(prompt) == Some(person))
    }

    /// The oldest prompt that this person is to answer.
    pub fn prompt_for(&self, person: UserId) -> Option<&Prompt> {
        self.prompts_for(person).next()
    }

    /// The prompt with this id if it is this person's, or else their oldest.
    pub fn prompt_meant(&self, person: UserId, id: u64) -> Option<&Prompt> {
        self.prompts_for(person).find(|prompt| prompt.id == id).or_else(|| self.prompt_for(person))
    }

    /// For the buttons of one prompt.
    pub fn ref_to(&self, prompt: &Prompt) -> PromptRef {
        PromptRef { prompt: prompt.id, ..self.prompt_ref() }
    }

    /// For this person's own prompt; with none, as `prompt_ref`.
    pub fn prompt_ref_for(&self, person: UserId) -> PromptRef {
        self.prompt_for(person).map_or(self.prompt_ref(), |own| self.ref_to(own))
    }

    /// The seats in which moves are made.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let opposition = (G::FOES_SEAT == Seat::Opposition).then_some(Seat::Opposition);
        self.entered().map(Seat::Character).chain(opposition).filter(|seat| !G::has_left_the_story(self, *seat))
    }

    /// The seats in which this person makes moves, and which the story has not left behind.
    pub fn present_seats_of(&self, person: UserId) -> Vec<Seat> {
        let mut seats = self.seating.playing_seats(person);
        seats.retain(|seat| !G::has_left_the_story(self, *seat));
        seats
    }

    /// The seats that a GM may hand over or correct: those that make moves, and each character's own foes, if any.
    pub fn seats_for_the_gm(&self) -> impl Iterator<Item = Seat> {
        let have_own_foes = G::FOES_SEAT == Seat::Opposition && G::is_simultaneous(self);
        self.seats().chain(self.entered().filter(move |_| have_own_foes).map(Seat::FoesOf))
    }

    /// The places of those who are in the game. A latecomer whose arrival was undone keeps theirs, because the journal
    /// still speaks of it.
    pub fn entered(&self) -> impl Iterator<Item = CharacterId> {
        self.cast.ids().filter(|place| self.has_entered(*place))
    }

    pub fn has_entered(&self, place: CharacterId) -> bool {
        self.rules().is_none_or(|rules| rules.has_entered(place))
    }

    /// The game and the place in it of a sheet's copy, once that has come into play.
    pub fn part_of_sheet(&self, sheet: SheetId) -> Option<(&G, CharacterId)> {
        Some((self.rules()?, self.entered().find(|place| self.seating.sheet(*place) == Some(sheet))?))
    }

    /// The character that this person brought as a player, whoever plays it now.
    pub fn brought_by(&self, person: UserId) -> Option<CharacterId> {
        self.entered().find(|place| self.seating.owner(*place) == Some(person) && !G::is_foe(&self.cast[*place]))
    }

    /// The character that this person plays, leaving out any foes that they play as GM.
    pub fn played_as_a_player(&self, person: UserId) -> Option<CharacterId> {
        let own = self.seating.seats_of(person).filter_map(Seat::place).filter(|place| !G::is_foe(&self.cast[*place]));
        own.min_by_key(|place| G::is_retired(self, *place))
    }

    /// Whether this person plays to win: with a character of their own, or as the opposition.
    pub fn has_a_stake(&self, person: UserId) -> bool {
        let opposes = self.seating.played_by(Seat::Opposition).holder() == Some(person);
        opposes || self.played_as_a_player(person).or(self.brought_by(person)).is_some()
    }

    pub fn name(&self, seat: Seat) -> &str {
        script::seat_name::<G>(&self.cast, seat)
    }

    /// A name that nobody in the game has. A foe whose part is over may come back under theirs.
    pub fn free_name(&self, wanted: &str) -> String {
        let is_past =
            |place: CharacterId| G::is_foe(&self.cast[place]) && G::has_left_the_story(self, Seat::Character(place));
        namesakes::distinct(
            wanted,
            self.entered()
                .filter(|place| !is_past(*place))
                .map(|place| G::name(&self.cast[place]))
                .chain(script::reserved_names::<G>()),
        )
    }

    /// Takes a character out of the lobby, and closes the gap. Once play has begun, every place is for good.
    pub fn remove_character(&mut self, place: CharacterId) {
        self.cast.remove(place.0);
        self.seating.remove_character(place);
    }

    /// Gives up every seat in the lobby in which this person would make moves. A GM stays the GM, and keeps their foes.
    pub(super) fn stand_up(&mut self, person: UserId) {
        while let Some(place) = self.played_as_a_player(person) {
            self.remove_character(place);
        }
        self.seating.vacate(Seat::Opposition, person);
    }

    /// When something must next happen with nobody's move.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        let returns = self.covers.iter().map(|cover| self.away_until(cover.person).unwrap_or(now));
        returns.chain(self.prompts.due_at(now)).chain(self.undo_due_at(now)).min()
    }
}
