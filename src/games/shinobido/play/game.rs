//! Shinobido, as a table plays it.

use super::battle::orders::{Order, Orders};
use super::battle::planning::Plans;
use super::battle::standalone::OneBattle;
use super::battle::ways::WayToFight;
use super::battle::{self, encounters, entering, judging};
use super::campaign::state::{Service, career_mut};
use super::campaign::{self, carrying_on, growing};
use super::events::PlayEvent;
use super::mission::mode::WholeMission;
use super::mission::{self, plot};
use super::mode::{Mode, Setup};
use super::moves::Move;
use super::state::{TableState, TurnState};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::engine::flavour::tone::Inspiration;
use crate::engine::journal::Entry;
use crate::engine::play::capabilities::{BetweenGames, Planning, StandingOrders};
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::play::{Lesson, Playable};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::{Consequence, PlayerData};
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::games::shinobido::rules::{
    Action, Battle, Entrant, Event, HouseRule, PlayKind, Sheet, Shinobido, Turn, policy,
};
use crate::games::shinobido::sheet;

impl Table<Shinobido> {
    pub fn mode(&self) -> &'static dyn Mode {
        if self.is_a_mission() { &WholeMission } else { &OneBattle }
    }
}

impl Game for Shinobido {
    const FOES_SEAT: Seat = Seat::Gm;

    type Sheet = Sheet;
    type Move = Move;
    type Order = Order;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        let mut seats: Vec<Seat> = table.battle().into_iter().flat_map(Battle::turns).map(Turn::waiting).collect();
        seats.extend(table.mode().asked(table));
        let waits = |seat: Seat| table.held().iter().any(|(place, _)| seat == Seat::Character(*place));
        seats.retain(|seat| !waits(*seat) || table.seating.played_by(*seat) == PlayedBy::Leaving);
        let needs_the_gm = !table.held().is_empty() || table.mode().has_a_latecomer_due(table);
        if needs_the_gm && !seats.contains(&Seat::Gm) {
            seats.insert(0, Seat::Gm);
        }
        seats
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.rules().is_some_and(|rules| !matches!(rules, Self::Battle(battle) if !battle.is_by_sides()))
    }

    fn is_in_play(table: &Table<Self>, seat: Seat) -> bool {
        let is_standing =
            |place| table.battle().is_some_and(|battle| battle.standing().any(|each| each.place == place));
        seat.place().is_some_and(|place| is_standing(place) || table.mode().plays_on(table, place))
    }

    fn has_left_the_story(table: &Table<Self>, seat: Seat) -> bool {
        seat.place().is_some_and(|place| table.mode().has_left_the_story(table, place))
    }

    fn is_veiled(table: &Table<Self>, place: CharacterId) -> bool {
        table
            .table_state
            .battle
            .veils
            .iter()
            .any(|veil| veil.place == place && (veil.true_name.is_some() || !table.is_over()))
    }

    fn is_retired(table: &Table<Self>, place: CharacterId) -> bool {
        table.career(place).is_some_and(|career| matches!(career.service, Service::Retired | Service::Dead))
            && table.mode().has_left_the_story(table, place)
    }

    fn is_foe(entrant: &Entrant) -> bool {
        entrant.sheet.gm
    }
}

impl Playable for Shinobido {
    type Setup = Setup;

    const PLANNING: Option<&dyn Planning<Self>> = Some(&Plans);
    const ORDERS: Option<&dyn StandingOrders<Self>> = Some(&Orders);
    const BETWEEN_GAMES: Option<&dyn BetweenGames<Self>> = Some(&Wounds);

    /// A host whose shinobi is dying still gets the lobby, and hears why on pressing Join.
    fn open(context: &mut Context<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        if matches!(request.setup, Setup::Mission | Setup::Campaign) || !request.series.is_empty() {
            context.options_mut().style = Some(PlayKind::Mission);
            context.options_mut().set(HouseRule::Tactics, true);
        }
        if let Some(last) = request.series.last() {
            return carrying_on::open(context, request, &last.table);
        }
        let title = match request.setup {
            Setup::Campaign => campaign::leading::open(context, request)?,
            Setup::Battle(_) | Setup::SquadBattle => plain!(shinobi_title, host = &request.host_name),
            Setup::Mission => mission::opening::open(context, request)?,
        };
        if request.setup == Setup::SquadBattle {
            WayToFight::SquadBattle.choose(context);
        }
        if let Some(host) = context.author() {
            encounters::list_own_foes(context, host, &request.player_data);
        }
        if let Some(saved) = &request.sheet
            && saved.sheet.check_fit(saved.wounds).is_ok()
        {
            context.join(saved, &request.setup)?;
        }
        Ok(title)
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        table.mode().check_room(table)
    }

    fn character(
        context: &mut Context<Self>,
        saved: &SavedSheet<Self>,
        setup: &Setup,
        replaced: Option<Entrant>,
    ) -> Result<Entrant, Refusal> {
        if context.table().campaign().is_some() {
            require!(context.table().part_of_sheet(saved.id).is_none(), already_played, name = saved.name());
            return carrying_on::enlist(context, saved);
        }
        let asked_for = if let Setup::Battle(side) = *setup { side } else { None };
        let kept = replaced.and_then(|replaced| replaced.side).filter(|_| asked_for.is_none());
        let side = kept.or_else(|| context.table().mode().side_to_join(context, asked_for));
        entering::entrant(saved, context.table().free_name(saved.name()), side)
    }

    fn play(context: &mut Context<Self>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        match (chosen, seat) {
            (Move::Act(action), Seat::Character(place)) => battle::moves::act(context, place, action.clone()),
            (&Move::Judge { whom, modifier }, Seat::Gm) => judging::judge(context, whom, modifier),
            (Move::Onward | Move::OnwardEdited, Seat::Gm) => plot::go_on(context),
            (&Move::Change(change), Seat::Character(place)) => growing::choose(context, place, change),
            _ => Err(refusal!(not_your_turn)),
        }
    }

    fn bots_move(table: &Table<Self>, seat: Seat, is_leaving: bool) -> Option<Move> {
        match (seat, table.turn_of(seat)) {
            (_, Some(turn)) if is_leaving && turn.allows(&Action::Withdraw) => Some(Move::Act(Action::Withdraw)),
            (_, Some(turn)) => policy::sensible(turn).map(Move::Act),
            (Seat::Character(place), None) if !is_leaving && let Some(change) = table.advised_change(place) => {
                Some(Move::Change(change))
            }
            (Seat::Character(place), None) => mission::moves::bots_step(table, place, is_leaving).map(Move::Act),
            _ if table.mode().has_a_latecomer_due(table) => Some(Move::Onward),
            _ if let Some((whom, _)) = table.held().first() => Some(Move::Judge { whom: *whom, modifier: 0 }),
            _ => table.written().map(|_| Move::Onward),
        }
    }

    fn tell(story: &mut Story<Self>, event: &Event) {
        match event {
            Event::Mission(event) => mission::story::tell(story, event),
            _ => battle::story::tell(story, event),
        }
    }

    fn anonymise(cast: &mut [Entrant], place: CharacterId, name: String) {
        sheet::anonymise(&mut cast[place].sheet, name);
    }

    fn react(context: &mut Context<Self>, event: &Event) -> Result<(), Refusal> {
        if let Event::Down(place) = *event
            && let Ok(career) = career_mut(context, place)
        {
            career.went_down = true;
        }
        match event {
            Event::Mission(event) => mission::story::react(context, event),
            _ => battle::story::react(context, event),
        }
    }

    fn prepare(context: &mut Context<Self>) -> Result<(), Refusal> {
        context.table().mode().prepare(context)
    }

    fn ready_made(cast: &[Entrant], inspiration: Inspiration) -> Sheet {
        sheet::ready_made(cast, inspiration)
    }

    fn lessons(table: &Table<Self>, seat: Seat) -> Vec<Lesson> {
        super::lessons::at(table, seat)
    }

    fn settle(context: &mut Context<Self>) -> Result<(), Refusal> {
        judging::drop_what_has_lapsed(context)
    }

    fn arrive(context: &mut Context<Self>, place: CharacterId) -> Result<(), Refusal> {
        entering::arrive(context, place)
    }
}

struct Wounds;

impl BetweenGames<Shinobido> for Wounds {
    fn recall(&self, context: &mut Context<Shinobido>, person: UserId, player_data: &PlayerData<Shinobido>) {
        encounters::list_own_foes(context, person, player_data);
    }

    /// Only the change in wounds is added to a sheet, so two games at once both count. A GM's copies take none home, and
    /// a campaign keeps its own.
    fn consequences(&self, table: &Table<Shinobido>, _: &Entry<Shinobido>) -> Vec<Consequence> {
        let taken_home = |(place, lethal): (CharacterId, u8)| {
            let sheet =
                table.seating.sheet(place).filter(|_| !table.cast[place].sheet.gm && table.campaign().is_none())?;
            let wounds = i16::from(lethal) - i16::from(table.cast[place].lethal);
            (wounds != 0).then_some(Consequence::Wounded { sheet, wounds })
        };
        let wounds = table.mode().lethal_wounds(table).into_iter().filter_map(taken_home);
        wounds.chain(mission::opening::untold_briefing(table).map(Consequence::Unsent)).collect()
    }

    fn heeds_a_sheets_wounds(&self, table: &Table<Shinobido>) -> bool {
        table.campaign().is_none()
    }

    fn rest(&self, entrant: &mut Entrant) {
        entrant.lethal = 0;
    }
}
