//! The question and its buttons, made from the rules' own list of choices.

use std::collections::HashSet;

use super::terms::{fighter, glyph, name, track};
use super::{board, duels, gifts, labels, preparing, saga};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::lineups::{may_play_the_exchange, whose_lineup};
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::scenes;
use crate::games::tower::rules::{
    Action, Ask, Climb, Combatant, ExchangeStage, Fight, Role, Track, Turn, advice, advised_gift, saga_advice,
};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::dialogs::last_to_play;
use crate::view::game::parts::{Asking, Question, Section};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Insight,
    /// Asks before a move that leaves the game.
    Quit,
    /// Among friends: the gifts where the advice is to keep one's dice, and the usual choices where it is not.
    Gifts,
    Stairs,
}

/// The order in which choices are offered. The last are those that a full card folds into its list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Advised,
    Usual,
    Insight,
    Flashback,
    Gift,
    Seldom,
}

pub fn question(table: &Table<Climb>, turn: Turn, to: &Asking) -> Question {
    // The live card shows the duel for the throne already.
    let is_on_the_board = !turn.warlord_lives() && turn.allows(&Action::Ready) && !table.asks_several();
    let situation = (turn.is_together() && !is_on_the_board).then(|| board::of_turn(table, turn)).into();
    if let Some(foe) = table.scene_due(turn) {
        let clause = t!(tower_ask_scene, floor = turn.floor());
        return Question { situation, clause, choices: scene(table, foe, turn, to), invitation: None };
    }
    let menu = to.menu::<Menu>();
    let asks_for_a_gift = menu.map_or_else(|| advised_gift(turn).is_some(), |menu| menu == Menu::Gifts);
    if turn.may_give() && (asks_for_a_gift || turn.is_a_ghost(turn.fighter())) {
        return gifts::question(table, turn, to.make, situation);
    }
    let advice = match advice::advised(turn) {
        Some(Action::Give { .. }) => saga_advice::way_up(&turn, turn.fighter()),
        advice => advice,
    };
    let buttons = Buttons { table, turn, make: to.make, seat: to.seat, advice };
    let lining_up = whose_lineup(table, turn).zip(turn.fight());
    let clause = if lining_up.is_some() { t!(tower_ask_plan) } else { clause(table, turn).into() };
    let choices = match (menu, lining_up) {
        (Some(Menu::Insight), _) => buttons.insight_menu(),
        (Some(Menu::Quit), _) => buttons.quit_menu(),
        (_, Some((role, fight))) => Section::of_buttons(Document::default(), buttons.whole_exchange(fight, role)),
        (_, None) => Section::of_buttons(what_lies_ahead(table, turn), buttons.all()),
    };
    Question { situation, clause, choices, invitation: invitation(turn, menu.as_ref(), buttons.advice) }
}

fn what_lies_ahead(table: &Table<Climb>, turn: Turn) -> Option<Document> {
    if let Some(duel) = turn.duel_of(turn.fighter()).filter(|_| turn.allows(&Action::Ready)) {
        return Some(duels::next_blow(table, &turn, duel, turn.fighter()).into());
    }
    let is_at_the_stairs = turn.choices().any(|action| matches!(action, Action::Climb | Action::ClimbBy(_)));
    is_at_the_stairs.then(|| saga::stairs(table, turn.climb(), turn.fighter()))
}

fn invitation(turn: Turn, menu: Option<&Menu>, advice: Option<Action>) -> Option<Line> {
    let (who, ask) = turn.prompt();
    let shows_insight = match menu {
        Some(menu) => *menu == Menu::Insight,
        None => matches!(advice, Some(Action::Insight(_) | Action::SeeThrough)),
    };
    match (who, ask) {
        _ if menu == Some(&Menu::Quit) => None,
        _ if shows_insight => Some(t!(tower_field_insight)),
        (Combatant::Guard { .. } | Combatant::Warlord, Ask::Declare) => Some(t!(tower_field_gu)),
        (_, Ask::Declare) => Some(t!(tower_field_declare)),
        _ => None,
    }
}

/// What the rules ask.
fn clause(table: &Table<Climb>, turn: Turn) -> Option<Line> {
    let (who, ask) = turn.prompt();
    Some(match ask {
        Ask::Move => match turn.rival_in_the_way() {
            Some(rival) => t!(tower_ask_duel, rival = fighter(table, rival)),
            None if turn.allows(&Action::ClimbBy(0)) => t!(saga_ask_stair, floor = turn.floor() + 1),
            None => t!(tower_ask_move),
        },
        Ask::Declare if who.uses_gu() => t!(tower_ask_gu),
        Ask::Declare => t!(tower_ask_declare, name = name(table, who)),
        Ask::Breakthrough => t!(tower_ask_breakthrough, foe = name(table, turn.fight()?.opponent().who)),
        Ask::Put => t!(tower_ask_put),
        Ask::Mark => match turn.fight()?.stage {
            ExchangeStage::Thrown { hits, .. } => t!(tower_ask_thrown, hits = hits),
            _ => t!(tower_ask_mark, name = name(table, who)),
        },
        Ask::Fall => t!(tower_ask_fall, name = name(table, who)),
        Ask::Challenge => t!(tower_ask_challenge, champion = fighter(table, turn.duellist()?)),
        Ask::Epilogue => t!(tower_ask_epilogue),
        Ask::Gift => t!(friends_ask_gift, ghost = true),
        Ask::Gambit => t!(friends_ask_gambit),
    })
}

fn scene(table: &Table<Climb>, foe: Combatant, turn: Turn, to: &Asking) -> Section {
    let make = to.make;
    let own = make.play(t!(tower_do_scene), &Move::Scene { own_words: true }).highlighted();
    if to.has_words {
        return Section::of_buttons(Document::default(), [own]);
    }
    let by_the_bot = |label: Line| make.play(label, &Move::Scene { own_words: false });
    let Some([room, warning]) = scenes::suggested(table, foe, turn.fighter()) else {
        return Section::of_buttons(
            Document::default(),
            [own, by_the_bot(t!(tower_do_no_scene)), preparing::button(make)],
        );
    };
    let suggestion = Block::Speech(t!(tower_suggested_scene, room = room, warning = warning));
    Section::of_buttons(
        document![t!(tower_suggestion), suggestion],
        [own, by_the_bot(t!(tower_do_suggestion)), preparing::button(make)],
    )
}

struct Buttons<'a> {
    table: &'a Table<Climb>,
    turn: Turn<'a>,
    make: GameButtons,
    seat: Seat,
    advice: Option<Action>,
}

impl Buttons<'_> {
    fn label(&self, action: Action) -> Line {
        labels::label(self.table, self.turn, action).into()
    }

    fn quits(&self, action: Action) -> bool {
        matches!(action, Action::Concede | Action::Yield(_)) || (action == Action::Flee && !self.turn.is_group())
    }

    /// It plays the action at once.
    fn direct(&self, action: Action) -> Button {
        let mut button = self.make.play(self.label(action), &Move::Act(action));
        if let (Action::Put(place), Some(fight)) = (action, self.turn.fight()) {
            button.glyph = fight.asked().pool.dice().nth(place).map(glyph);
        }
        let yields = matches!(action, Action::Put(_) | Action::Mark(_)) && self.advises_the_exchange();
        button.highlighted_if(self.advice == Some(action) && !yields)
    }

    /// Any advice to recover comes before it.
    fn advises_the_exchange(&self) -> bool {
        let is_wanted = self.table.pace_of(self.seat) == Pace::Quick || is_the_exchange_settled(self.turn);
        let is_next = matches!(self.advice, Some(Action::Put(_) | Action::Mark(_)));
        is_wanted && is_next && may_play_the_exchange(self.table, self.turn).is_some()
    }

    fn exchange(&self) -> Button {
        self.make.play(t!(button_play_the_exchange), &Move::Exchange).pinned()
    }

    fn button(&self, action: Action) -> Button {
        match action {
            Action::Give { .. } => self.make.menu(t!(friends_do_gifts), &Menu::Gifts),
            // Every way out shares one button, and one menu.
            Action::Yield(_) | Action::Concede
                if self.turn.choices().any(|other| matches!(other, Action::Yield(_))) =>
            {
                self.make.menu(t!(friends_do_give_up), &Menu::Quit)
            }
            _ if self.quits(action) => self.make.menu(self.label(action), &Menu::Quit),
            _ => self.direct(action),
        }
    }

    fn rank(&self, action: Action) -> Rank {
        match action {
            // The left stair stays on the left.
            Action::ClimbBy(_) => Rank::Advised,
            _ if self.advice == Some(action) => Rank::Advised,
            Action::Insight(_) | Action::SeeThrough => Rank::Insight,
            Action::Flashback(_) => Rank::Flashback,
            Action::Give { .. } => Rank::Gift,
            Action::Yield(_) => Rank::Seldom,
            Action::Attack(None) | Action::Flee | Action::Wait | Action::Concede | Action::Mark(Track::Insight) => {
                Rank::Seldom
            }
            _ => Rank::Usual,
        }
    }

    /// A breakthrough's or Insight's label says all that it does, so two with one label are one choice.
    fn choices(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.turn.choices().collect();
        actions.sort_by_key(|action| self.rank(*action));
        let mut labels = HashSet::new();
        actions.retain(|action| {
            !matches!(action, Action::Breakthrough { .. } | Action::Insight(_))
                || labels.insert(self.label(*action).to_string())
        });
        actions
    }

    /// Insight's two uses share a button, unless one is the advice or the fighter is falling.
    fn for_actions(&self, actions: Vec<Action>) -> Vec<Button> {
        let (_, ask) = self.turn.prompt();
        let button = |action| match action {
            Action::Insight(_) if ask != Ask::Fall && self.advice != Some(action) => {
                // Beside a button that marks a box of Insight, the word alone would not do.
                let label = if ask == Ask::Mark { t!(tower_do_spend_insight) } else { track(Track::Insight) };
                self.make.menu(label, &Menu::Insight)
            }
            _ => self.button(action),
        };
        let mut buttons: Vec<Button> = actions.into_iter().map(button).collect();
        buttons.dedup();
        buttons
    }

    fn all(&self) -> Vec<Button> {
        let (usual, others) = self.choices().into_iter().partition(|action| self.rank(*action) <= Rank::Usual);
        let exchange = may_play_the_exchange(self.table, self.turn)
            .map(|_| self.exchange().highlighted_if(self.advises_the_exchange()));
        let gambits = duels::gambit_buttons(self.make).filter(|_| self.turn.allows(&Action::Ready));
        [self.for_actions(usual), exchange.into_iter().chain(gambits).collect(), self.for_actions(others)].concat()
    }

    /// The rules take a recovery only from the side whose die is next.
    fn whole_exchange(&self, fight: &Fight, role: Role) -> Vec<Button> {
        let mut recoveries = self.choices();
        recoveries.retain(|action| fight.role == role && !matches!(action, Action::Put(_)));
        let is_advised = recoveries.iter().all(|action| self.advice != Some(*action));
        [vec![self.exchange().highlighted_if(is_advised)], self.for_actions(recoveries)].concat()
    }

    fn insight_menu(&self) -> Section {
        let uses = self.choices().into_iter().filter(|action| matches!(action, Action::Insight(_)));
        Section::of_buttons(t!(tower_insight_menu), uses.map(|action| self.direct(action)).chain([self.make.back()]))
    }

    fn quit_menu(&self) -> Section {
        let ways_out = self.turn.choices().filter(|action| self.quits(*action));
        let question = join!(" "; t!(quit_ask), last_to_play(self.table, self.table.asked_in(self.turn)));
        Section::of_buttons(question, ways_out.map(|action| self.direct(action).danger()).chain([self.make.back()]))
    }
}

/// Only misses are left on both sides, and putting each forward by hand would be dull.
fn is_the_exchange_settled(turn: Turn) -> bool {
    let has_no_hits = |fight: &Fight| Role::BOTH.iter().all(|role| fight[*role].pool.hits_left() == 0);
    turn.fight().is_some_and(|fight| fight.stage == ExchangeStage::Put && has_no_hits(fight))
}
