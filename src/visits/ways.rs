//! The ways to play that lobbies offer, and how a group sets each one up.

use std::ops::Range;

use strum::VariantArray;

use super::climbers::Climbers;
use super::figures::Figures;
use super::group::Group;
use crate::core::content::ContentId;
use crate::core::durations::Time;
use crate::engine::journal::{Entry, StoryEvent};
use crate::engine::rules::CharacterId;
use crate::games::shinobido::content::even_match;
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::battle::recruits::{AddFoes, Source};
use crate::games::shinobido::trials::written_missions;

pub use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::play::mission::leading::MissionChange;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::mission::{MOST_IN_A_SQUAD, MissionEvent};
use crate::games::shinobido::rules::{Event, MOST_SHINOBI, Shinobido};
pub use crate::games::shinobido::view::forecast::Against;
use crate::games::tower::rules::{MOST_FIGHTERS, Style};
use crate::games::{shinobido, tower};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Climb {
        way: Style,
        has_a_human_tower: bool,
    },
    Battle(WayToFight, Against),
    /// A written one, by its place in the list, which the bot runs.
    Mission(usize),
}

fn watch_shinobido(entry: &Entry<Shinobido>, _: Time, figures: &mut Figures) {
    for item in &entry.body.story {
        match &item.what {
            StoryEvent::Rules(Event::Round(1)) => figures.rounds.push(1.0),
            StoryEvent::Rules(Event::Round(round)) if let Some(last) = figures.rounds.last_mut() => {
                *last = f64::from(*round)
            }
            StoryEvent::Rules(Event::Won { side }) => figures.battles_won += u32::from(*side == CharacterId::FIRST),
            StoryEvent::Rules(Event::Mission(MissionEvent::Rolled { roll, .. })) => figures.rolls.push(roll.succeeds()),
            _ => {}
        }
    }
}

impl Way {
    pub fn climbs() -> Vec<Self> {
        let ways =
            |has_a_human_tower| Style::VARIANTS.iter().map(move |way| Self::Climb { way: *way, has_a_human_tower });
        ways(false).chain(ways(true)).collect()
    }

    pub fn battles() -> Vec<Self> {
        WayToFight::VARIANTS
            .iter()
            .flat_map(|way| Against::VARIANTS.iter().map(|against| Self::Battle(*way, *against)))
            .collect()
    }

    pub fn missions() -> Vec<Self> {
        (0..written_missions().len()).map(Self::Mission).collect()
    }

    /// In its game's table of days.
    pub fn key(self) -> String {
        match self {
            Self::Climb { way, has_a_human_tower } => tower::view::ways::key(way, has_a_human_tower),
            Self::Battle(way, against) => shinobido::view::forecast::key(way, against),
            Self::Mission(place) => written_missions()[place].to_owned(),
        }
    }

    /// What a lobby says.
    pub fn forecast(self, players: usize) -> Option<u32> {
        let days =
            if let Self::Climb { .. } = self { &tower::view::ways::DAYS } else { &shinobido::view::forecast::DAYS };
        days.days(&self.key(), players)
    }

    pub fn most_players(self) -> usize {
        match self {
            Self::Climb { .. } => MOST_FIGHTERS,
            Self::Battle(_, Against::EachOther) => MOST_SHINOBI,
            Self::Battle(..) => MOST_SHINOBI / 2,
            Self::Mission(_) => MOST_IN_A_SQUAD,
        }
    }

    /// Whether a lone player has someone to wait for.
    pub fn has_an_opponent(self) -> bool {
        matches!(self, Self::Climb { has_a_human_tower: true, .. } | Self::Battle(_, Against::AGm))
    }

    /// Plays the games with these numbers.
    pub fn play(self, players: usize, games: Range<u64>, figures: &mut Figures) {
        for game in games {
            match self {
                Self::Climb { way, has_a_human_tower } => {
                    Climbers { way, has_a_human_tower, ..Climbers::default() }.play(players, game, figures)
                }
                Self::Battle(way, against) => {
                    let mut group = Group::gather(game, Setup::default(), players, figures, watch_shinobido);
                    group.arrange(LobbyTool::Way(way));
                    oppose(&mut group, way, against);
                    group.play();
                }
                Self::Mission(place) => {
                    let mut group = Group::gather(game, Setup::Mission, players, figures, watch_shinobido);
                    group.arrange(MissionChange::Choose(ContentId::of(written_missions()[place])));
                    group.play();
                }
            }
        }
    }
}

/// Each player gets an even match as a foe, unless they fight each other: by the book all against all, or else in two squads.
fn oppose(group: &mut Group<Shinobido>, way: WayToFight, against: Against) {
    let players = group.table.seating.players();
    if against == Against::AGm {
        group.seat_an_opponent();
    }
    for (player, side) in players.into_iter().zip([Side::Cranes, Side::Foxes].into_iter().cycle()) {
        match (against, way) {
            (Against::TheBot | Against::AGm, _) => group.arrange(AddFoes::new(Source::Roster(even_match()), 1)),
            (Against::EachOther, WayToFight::SquadBattle) => group.use_tool(player, LobbyTool::Side(side)),
            (Against::EachOther, WayToFight::ByTheBook) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_our_own_ways_the_highlighted_buttons_finish_a_game_and_nobody_visits_for_a_routine_answer() {
        let short_saga = |has_a_human_tower| Way::Climb { way: Style::ShortSaga, has_a_human_tower };
        let squad_battles = Against::VARIANTS.iter().map(|against| Way::Battle(WayToFight::SquadBattle, *against));
        for way in [false, true].map(short_saga).into_iter().chain(squad_battles).chain(Way::missions()) {
            let mut figures = Figures::default();
            way.play(3, 0..3, &mut figures);
            assert_eq!((figures.days.len(), figures.routine_visits), (3, 0), "{way:?}");
            assert!(figures.most_controls <= 8 && figures.most_in_a_lobby <= 6, "{way:?}");
        }
    }

    #[test]
    fn every_way_has_a_forecast_for_every_size_of_group() {
        for way in [Way::climbs(), Way::battles(), Way::missions()].concat() {
            let fewest = if way.has_an_opponent() { 1 } else { 2 };
            assert!((fewest..=way.most_players()).all(|players| way.forecast(players).is_some()), "{way:?}");
        }
    }
}
