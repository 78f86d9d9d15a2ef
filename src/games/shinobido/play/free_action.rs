//! The buttons that need no turn.

use super::arranging::{Arranging, Source};
use super::content::even_match;
use super::gm::{SetModifier, the_gms_right};
use super::mission::asking::CheckPanel;
use super::mission::chairs::Chair;
use super::mission::desk::Desk;
use super::recruits::{Recruit, foes_played_by};
use super::ruling::Deciding;
use super::{Order, Side, Warding};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::engine::table::seating::PlayedBy;
use crate::games::shinobido::rules::{Action, HouseRule, MODIFIERS, Shinobido};
use crate::ui::card::Card;
use crate::ui::form::Form;
use crate::ui::line::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreeAction {
    Bravo(usize),
    Side(Side),
    /// Puts every player on one side.
    OneSquad,
    /// By its place in the roster. Only buttons that an earlier release posted have it.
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
    Arrange(Arranging),
    Decide(Deciding),
    Desk(Desk),
    Ask(CheckPanel),
    Chair(Chair),
    /// As `Arranging` has them, but for the shared card, so with no panel to follow.
    AddFoes {
        foe: Source,
        copies: u8,
    },
    Tactics(bool),
}

fn bravo(draft: &mut Draft<Shinobido>, person: UserId, whom: usize) -> Result<(), Refusal> {
    let table = &draft.table;
    require!(table.seating.played_by(Seat::Character(whom)).holder() != Some(person), shinobi_bravo_self);
    let by = table.seating.seats_of(person).find(|seat| !Shinobido::has_left_the_story(table, *seat));
    draft.step(by.unwrap_or(Seat::Gm), &Action::Bravo(whom))
}

impl FreeAction {
    fn short_cut_to(self) -> Option<Arranging> {
        match self {
            Self::AddFoes { foe, copies } => Some(Arranging::Add { foe, copies }),
            Self::Tactics(is_on) => Some(Arranging::Tactics(is_on)),
            _ => None,
        }
    }

    /// The command that it stands for, if it is one of a family with a file of its own.
    fn family(&self) -> Option<&dyn GameCommand<Shinobido>> {
        match self {
            Self::Arrange(command) => Some(command),
            Self::Decide(command) => Some(command),
            Self::Desk(command) => Some(command),
            Self::Ask(command) => Some(command),
            Self::Chair(command) => Some(command),
            _ => None,
        }
    }
}

impl GameCommand<Shinobido> for FreeAction {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        Ok(match self {
            Self::Bravo(_) => {
                table.check_playing()?;
                let mut people = table.seating.players();
                people.extend(table.seating.gm());
                Right::OneOf { people, otherwise: refusal!(shinobi_bravo_outsider) }
            }
            Self::Brace(place, _) => {
                table.check_playing()?;
                let holder = table.seating.played_by(Seat::Character(*place)).holder();
                let otherwise = refusal!(move_of_another, person = holder, name = table.name(Seat::Character(*place)));
                Right::OneOf { people: Vec::from_iter(holder), otherwise }
            }
            Self::BringIn(_) | Self::Modifier(_) => the_gms_right(table)?,
            _ if let Some(command) = self.family() => command.right(table)?,
            _ if let Some(command) = self.short_cut_to() => command.right(table)?,
            _ if table.is_a_mission() => return Err(refusal!(not_now)),
            Self::Side(_) => Right::LobbyCharacter,
            Self::FightBySides => Right::StartGame,
            Self::DropFoes if table.seating.has_a_seated_gm() => {
                table.check_in_lobby()?;
                Right::Gm
            }
            _ => Right::PrepareLobby,
        })
    }

    fn form(&self, table: &Table<Shinobido>, person: UserId) -> Result<Option<Form>, Refusal> {
        self.family().map_or(Ok(None), |command| command.form(table, person))
    }

    fn needs_belongings(&self) -> bool {
        self.short_cut_to().is_some() || self.family().is_some_and(GameCommand::needs_belongings)
    }

    fn panel(&self, table: &Table<Shinobido>, person: UserId, belongings: &Belongings<Shinobido>) -> Option<Card> {
        self.family()?.panel(table, person, belongings)
    }

    fn warning(&self, table: &Table<Shinobido>, belongings: &Belongings<Shinobido>) -> Option<Line> {
        self.family()?.warning(table, belongings)
    }

    fn hands_to_the_bot(&self) -> bool {
        self.family().is_some_and(GameCommand::hands_to_the_bot)
    }

    fn only_looks(&self) -> bool {
        self.family().is_some_and(GameCommand::only_looks)
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, person: UserId) -> Result<(), Refusal> {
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
                Recruit::of_the_roster(foe)?.add(draft, Side::Foes, played_by)?;
            }
            Self::DropFoes => {
                while let Some(foe) = table.cast.iter().position(|each| each.sheet.gm) {
                    table.remove_character(foe);
                }
            }
            Self::FightTheBot => {
                require!(table.cast.len() == 1, shinobi_not_alone);
                Recruit::of_the_roster(even_match())?.add(draft, Side::Foes, PlayedBy::Bot)?;
                draft.begin()?;
            }
            Self::FightBySides => {
                table.options.set(HouseRule::Sides, true);
                draft.begin()?;
            }
            Self::Brace(place, warding) => draft.give_order_to(Seat::Character(place), &Order::Ward(warding)),
            Self::Modifier(by) => {
                require!(MODIFIERS.contains(&by), shinobi_bad_modifier);
                SetModifier(by).apply(draft, person)?;
            }
            Self::Arrange(command) => command.apply(draft, person)?,
            Self::AddFoes { foe, copies } => Arranging::Add { foe, copies }.apply(draft, person)?,
            Self::Tactics(is_on) => Arranging::Tactics(is_on).apply(draft, person)?,
            Self::Decide(command) => command.apply(draft, person)?,
            Self::Desk(command) => command.apply(draft, person)?,
            Self::Ask(command) => command.apply(draft, person)?,
            Self::Chair(command) => command.apply(draft, person)?,
        }
        Ok(())
    }
}
