//! The buttons of a battle that need no turn.

use super::Side;
use super::content::even_match;
use super::entering::{add_foe, foes_played_by};
use super::gm::SetModifier;
use super::{Order, Warding};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::command::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::gate::Right;
use crate::engine::rules::Seat;
use crate::engine::seating::PlayedBy;
use crate::engine::table::Table;
use crate::games::shinobido::rules::HouseRule;
use crate::games::shinobido::rules::{Action, Battle, MODIFIERS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreeAction {
    Bravo(usize),
    Side(Side),
    /// Puts every player on one side.
    OneSquad,
    /// By its place in the roster.
    AddFoe(usize),
    DropFoes,
    /// Adds an even match, and starts.
    FightTheBot,
    /// As `AddFoe`, but the GM's, and at any time.
    BringIn(usize),
    Modifier(i8),
    /// Starts the battle under that house rule.
    FightBySides,
    /// Says ahead how the shinobi at this place meets an attack.
    Brace(usize, Warding),
}

fn bravo(draft: &mut Draft<Battle>, person: UserId, whom: usize) -> Result<(), Refusal> {
    let seating = &draft.table.seating;
    require!(seating.played_by(Seat::Character(whom)).holder() != Some(person), shinobi_bravo_self);
    let by = seating.seats_of(person).next().unwrap_or(Seat::Gm);
    draft.step(by, &Action::Bravo(whom))
}

impl GameCommand<Battle> for FreeAction {
    fn right(&self, table: &Table<Battle>) -> Result<Right, Refusal> {
        Ok(match self {
            Self::Bravo(_) => {
                table.check_playing()?;
                let mut people = table.seating.players();
                people.extend(table.seating.gm());
                Right::OneOf { people, otherwise: refusal!(shinobi_bravo_outsider) }
            }
            Self::Side(_) => Right::LobbyCharacter,
            Self::FightBySides => Right::StartGame,
            Self::Brace(place, _) => {
                table.check_playing()?;
                let holder = table.seating.played_by(Seat::Character(*place)).holder();
                let otherwise = refusal!(move_of_another, person = holder, name = table.name(Seat::Character(*place)));
                Right::OneOf { people: Vec::from_iter(holder), otherwise }
            }
            Self::DropFoes if table.seating.has_a_seated_gm() => {
                table.check_in_lobby()?;
                Right::Gm
            }
            Self::OneSquad | Self::AddFoe(_) | Self::DropFoes | Self::FightTheBot => Right::PrepareLobby,
            Self::BringIn(_) | Self::Modifier(_) => Right::Gm,
        })
    }

    fn apply(&self, draft: &mut Draft<Battle>, person: UserId) -> Result<(), Refusal> {
        let table = &mut draft.table;
        match *self {
            Self::Bravo(whom) => bravo(draft, person, whom)?,
            Self::Side(side) => {
                let own = table.played_as_a_player(person).ok_or_else(|| refusal!(join_first))?;
                table.cast[own].side = side.name();
            }
            Self::OneSquad => {
                for player in table.cast.iter_mut().filter(|each| !each.sheet.gm) {
                    player.side = Side::Cranes.name();
                }
            }
            Self::AddFoe(foe) | Self::BringIn(foe) => {
                let played_by = foes_played_by(table);
                add_foe(draft, foe, Side::Foes, played_by)?;
            }
            Self::DropFoes => {
                while let Some(foe) = table.cast.iter().position(|each| each.sheet.gm) {
                    table.remove_character(foe);
                }
            }
            Self::FightTheBot => {
                require!(table.cast.len() == 1, shinobi_not_alone);
                add_foe(draft, even_match(), Side::Foes, PlayedBy::Bot)?;
                draft.begin()?;
            }
            Self::FightBySides => {
                table.options.house_rules = vec![HouseRule::Sides];
                draft.begin()?;
            }
            Self::Brace(place, warding) => draft.give_order_to(Seat::Character(place), &Order::Ward(warding)),
            Self::Modifier(by) => {
                require!(MODIFIERS.contains(&by), shinobi_bad_modifier);
                SetModifier(by).apply(draft, person)?;
            }
        }
        Ok(())
    }
}
