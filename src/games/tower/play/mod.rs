//! The Tower at a table: scenes, the two paces, fatalities and the throne, on top of its rules.

pub mod content;
mod free_action;
pub mod hall;
mod opening;
pub mod pace;
mod sheet;
mod story;

use serde::{Deserialize, Serialize};

use super::rules::{Action, Ask, Climb, Combatant, Event, Flashback, HouseRule, MOST_FIGHTERS, Sheet, Track, advice};
use crate::core::ids::{Caller, UserId};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::draft::Draft;
use crate::engine::game::{Game, Legacy};
use crate::engine::journal::{Agent, Entry};
use crate::engine::rules::Seat;
use crate::engine::table::{PlayedBy, Table};

pub use free_action::{Bond, FreeAction};
pub use opening::Setup;
pub use pace::{AtFall, DiceOrder, Marking, Order, Pace};
pub use sheet::Edit;
pub use story::{PlayEvent, stock_scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Act(Action),
    /// The Tower sets the scene: in its own words, or with the bot's.
    Scene {
        own_words: bool,
    },
    PlayItOut,
    /// The quick pace: a whole exchange at once.
    Plan(DiceOrder),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// A fight waits for its scene.
    pub scene_due: bool,
    /// The challenger's and the defender's, for this exchange.
    pub plans: [Option<pace::Plan>; 2],
    /// The last person's seat to move. Asking them first for a plan saves a hand-off.
    pub at_hand: Option<Seat>,
    /// A final blow that its winner may still narrate: by whom, and on whom.
    pub fatality: Option<(Combatant, Combatant)>,
    pub exchanges: u32,
    pub breakthroughs: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableState {
    pub pace: Pace,
    /// The names of the foes met, kept so that new content renames nobody in an old story.
    pub foes: Vec<Foe>,
    /// The champion who reigned here when this game began.
    pub warlord: Option<hall::Reigning>,
    /// Dead fighters whose players have taken the seat of their own undead.
    pub haunting: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub who: Combatant,
    pub name: String,
    /// Who named them, if not the bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_by: Option<UserId>,
}

impl Table<Climb> {
    pub fn turn_state(&self) -> Option<&TurnState> {
        self.play.as_ref().map(|play| &play.turn_state)
    }

    /// The seat that speaks for someone in a fight.
    pub fn voice(&self, who: Combatant) -> Seat {
        match who {
            Combatant::Undead(dead) if self.table_state.haunting.contains(&dead) => Seat::Character(dead),
            _ => who.seat(),
        }
    }

    pub fn name_of(&self, who: Combatant) -> String {
        let met = self.table_state.foes.iter().find(|foe| foe.who == who);
        match (who, met, &self.table_state.warlord) {
            (Combatant::Fighter(fighter), ..) => self.cast[fighter].name.clone(),
            (Combatant::Undead(dead), ..) => plain!(tower_undead_name, name = &self.cast[dead].name),
            (Combatant::Warlord, _, Some(reigning)) => plain!(tower_warlord_name, name = &reigning.name),
            (_, Some(foe), _) => foe.name.clone(),
            _ => content::guard(self.dealer.salt, who).map(|guard| guard.name.clone()).unwrap_or_default(),
        }
    }
}

impl Game for Climb {
    const MOST_CHARACTERS: usize = MOST_FIGHTERS;
    const FOES_SEAT: Seat = Seat::Opposition;
    type Move = Move;
    type FreeAction = FreeAction;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = TableState;
    type Order = Order;

    /// The rules match an Ally or a Rival by exact name; players do not type that exactly.
    fn prepare(table: &mut Table<Self>) {
        let names: Vec<String> = table.cast.iter().map(|sheet| sheet.name.clone()).collect();
        for named in table.cast.iter_mut().flat_map(|sheet| [&mut sheet.ally, &mut sheet.rival]).flatten() {
            if let Some(exact) = names.iter().find(|name| text::fold(name) == text::fold(named)) {
                named.clone_from(exact);
            }
        }
    }

    fn asked(table: &Table<Self>) -> Option<Seat> {
        let climb = table.rules()?;
        let who = match (climb.fight(), table.planner()) {
            (Some(fight), _) if table.turn_state()?.scene_due => fight.foe()?.who,
            (Some(fight), Some(role)) => fight[role].who,
            _ => climb.prompt()?.0,
        };
        Some(table.voice(who))
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        let scene_due = draft.play_mut()?.turn_state.scene_due;
        require!(scene_due == matches!(chosen, Move::Scene { .. }), not_now);
        story::close_fatality(draft, None);
        match *chosen {
            Move::Scene { .. } => story::set_scene(draft)?,
            Move::PlayItOut => pace::play_it_out(draft)?,
            Move::Plan(ordering) => pace::plan(draft, ordering)?,
            Move::Act(action) => {
                let (who, _) = draft.play_mut()?.rules.prompt().ok_or_else(|| refusal!(game_over))?;
                require!(draft.table.voice(who) == seat, not_now);
                draft.step(who.seat(), &action)?;
            }
        }
        if draft.agent == Agent::Person {
            draft.play_mut()?.turn_state.at_hand = Some(seat);
        }
        pace::drop_spent_plans(draft.play_mut()?);
        Ok(())
    }

    fn free_action(draft: &mut Draft<Self>, caller: &Caller, free_action: &FreeAction) -> Result<(), Refusal> {
        free_action::apply(draft, caller, *free_action)
    }

    fn tell(draft: &mut Draft<Self>, event: Event) {
        story::tell(draft, event);
    }

    fn bot_move(table: &Table<Self>, _seat: Seat) -> Option<Move> {
        if table.turn_state()?.scene_due {
            Some(Move::Scene { own_words: false })
        } else if table.planner().is_some() {
            Some(Move::Plan(DiceOrder::HitsFirst))
        } else {
            table.advice().map(Move::Act)
        }
    }

    fn quit_move(table: &Table<Self>) -> Option<Move> {
        table.rules()?.allows(&Action::Concede).then_some(Move::Act(Action::Concede))
    }

    fn standing_move(table: &Table<Self>, seat: Seat) -> Option<(Move, Agent)> {
        pace::standing(table, seat).map(|(action, agent)| (Move::Act(action), agent))
    }

    fn orders(_table: &Table<Self>, _seat: Seat) -> Vec<Vec<Order>> {
        vec![Marking::ALL.map(Order::Mark).to_vec(), AtFall::ALL.map(Order::Fall).to_vec()]
    }

    fn is_small_prompt(table: &Table<Self>) -> bool {
        matches!(table.rules().and_then(Climb::prompt), Some((_, Ask::Mark | Ask::Fall)))
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let track = match what {
            "kung_fu" => Track::KungFu,
            "chi" => Track::Chi,
            "insight" => Track::Insight,
            _ => return Err(refusal!(tower_correctable)),
        };
        Ok(Action::Correct { whose, track, value })
    }

    fn legacy(table: &Table<Self>, last: &Entry<Self>) -> Legacy {
        Legacy { hall: hall::entries(table, last), wounds: Vec::new() }
    }

    fn anonymise(table: &mut Table<Self>, place: usize, name: String) {
        let old = table.cast[place].clone();
        let in_cast = |named: Option<String>| named.filter(|named| table.cast.iter().any(|sheet| sheet.name == *named));
        let mut blank = Sheet::with_levels(&name, old.levels);
        (blank.ally, blank.rival) = (in_cast(old.ally), in_cast(old.rival));
        for (slot, (technique, old)) in blank.techniques.iter_mut().zip(old.techniques).enumerate() {
            (technique.name, technique.bonus) = (plain!(tower_technique_number, number = slot + 1), old.bonus);
        }
        table.cast[place] = blank;
        for named in table.cast.iter_mut().flat_map(|sheet| [&mut sheet.ally, &mut sheet.rival]).flatten() {
            if *named == old.name {
                named.clone_from(&name);
            }
        }
    }

    fn forget(table_state: &mut TableState, person: Option<UserId>) {
        let theirs = |author: Option<UserId>| author.is_some() && (person.is_none() || author == person);
        table_state.foes.retain(|foe| !theirs(foe.named_by));
        table_state.warlord.take_if(|reigning| theirs(Some(reigning.owner)));
    }

    /// Gu copies by name, so a script's technique names are unique.
    fn script_cast(table: &Table<Self>) -> Vec<Sheet> {
        let mut cast = table.cast.clone();
        text::make_distinct(
            cast.iter_mut().flat_map(|sheet| &mut sheet.techniques).map(|technique| &mut technique.name),
        );
        cast
    }
}

impl Table<Climb> {
    /// The choice that the bot would make, and that a card highlights.
    pub fn advice(&self) -> Option<Action> {
        advice::advised(self.rules()?)
    }

    /// The foe whose scene is yet to be set.
    pub fn scene_due(&self) -> Option<Combatant> {
        Some(self.rules()?.fight()?.foe()?.who)
            .filter(|_| self.turn_state().is_some_and(|turn_state| turn_state.scene_due))
    }

    /// The name for a scene's `{actor}`: who the foe was before the Tower had them.
    pub fn subject_of_scene(&self, foe: Combatant) -> String {
        match (foe, &self.table_state.warlord) {
            (Combatant::Undead(dead), _) => self.cast[dead].name.clone(),
            (Combatant::Warlord, Some(reigning)) => reigning.name.clone(),
            _ => self.name_of(foe),
        }
    }

    /// An Ally or a Rival who is not in the game gives no flashback, but for a house rule.
    pub fn may_ever_use(&self, fighter: usize, flashback: Flashback) -> bool {
        self.rules().is_some_and(|climb| match flashback {
            _ if climb.plays_with(HouseRule::OldFriends) => true,
            Flashback::Ally => climb.fighters()[fighter].ally.is_some(),
            Flashback::Rival => climb.fighters()[fighter].rival.is_some(),
            Flashback::Look | Flashback::Drive => true,
        })
    }

    fn is_person(&self, who: Combatant) -> bool {
        matches!(self.played_by(self.voice(who)), PlayedBy::Person(_))
    }
}
