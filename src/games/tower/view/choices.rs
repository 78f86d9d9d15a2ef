//! The question and its buttons, made from the rules' own list of choices.

use std::collections::HashSet;

use strum::VariantArray;

use super::orders::order_label;
use super::terms::{fighter, glyph, name, track};
use super::{board, labels, preparing, saga};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::lineups::{DiceOrder, may_play_out, whose_lineup};
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::orders::{Marking, Order, marking};
use crate::games::tower::play::scenes;
use crate::games::tower::rules::{Action, Ask, Climb, Combatant, ExchangeStage, Fight, Role, Track, Turn, advice};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::common::dialogs::last_to_play;
use crate::view::common::numbers::faces;
use crate::view::game::parts::{Asking, Question, Section};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Insight,
    /// Asks before a move that leaves the game.
    Quit,
}

/// More techniques than this go into a list.
const MOST_TECHNIQUE_BUTTONS: usize = 7;

pub fn question(table: &Table<Climb>, turn: Turn, to: &Asking) -> Question {
    let situation = turn.is_together().then(|| board::of_turn(table, turn)).into();
    if let Some(foe) = table.scene_due(turn) {
        let clause = t!(tower_ask_scene, floor = turn.floor());
        return Question { situation, clause, choices: scene(table, foe, turn, to), invitation: None };
    }
    let buttons = Buttons { table, turn, make: to.make, has_words: to.has_words, advice: advice::advised(turn) };
    let lining_up = whose_lineup(table, turn).zip(turn.fight());
    let clause = if lining_up.is_some() { t!(tower_ask_plan) } else { clause(table, turn).into() };
    let choices = match (to.menu::<Menu>().as_ref(), lining_up) {
        (Some(Menu::Insight), _) => buttons.insight_menu(),
        (Some(Menu::Quit), _) => buttons.quit_menu(),
        (None, Some((role, fight))) => Section::of_rows(buttons.line_up(fight, role, to.seat)),
        (None, None) => Section { text: preamble(table, turn), rows: buttons.die_by_die() },
    };
    Question { situation, clause, choices, invitation: invitation(turn, to.menu::<Menu>().as_ref(), buttons.advice) }
}

/// What there is to know before choosing.
fn preamble(table: &Table<Climb>, turn: Turn) -> Document {
    let is_at_the_stairs = turn.choices().any(|action| matches!(action, Action::Climb | Action::ClimbBy(_)));
    let stairs = is_at_the_stairs.then(|| saga::stairs(table, turn.climb(), turn.fighter()));
    let offers_the_saga = turn.style().is_book() && table.may_restyle(turn);
    document![stairs, offers_the_saga.then(|| Block::SmallPrint(t!(saga_recommended)))]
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
    has_words: bool,
    advice: Option<Action>,
}

impl Buttons<'_> {
    fn label(&self, action: Action) -> Line {
        labels::label(self.table, self.turn, action).into()
    }

    fn quits(&self, action: Action) -> bool {
        action == Action::Concede || (action == Action::Flee && !self.turn.is_group())
    }

    /// It plays the action at once.
    fn direct(&self, action: Action) -> Button {
        let mut button = self.make.play(self.label(action), &Move::Act(action));
        if let (Action::Put(place), Some(fight)) = (action, self.turn.fight()) {
            button.glyph = fight.asked().pool.dice().nth(place).map(glyph);
        }
        let is_idle = matches!(action, Action::Put(_)) && saga::is_the_exchange_settled(self.turn);
        button.highlighted_if(self.advice == Some(action) && !is_idle)
    }

    fn button(&self, action: Action) -> Button {
        if self.quits(action) { self.make.menu(self.label(action), &Menu::Quit) } else { self.direct(action) }
    }

    /// Insight and flashbacks. Insight's two uses share a button.
    fn recoveries(&self, actions: &[Action]) -> Vec<Button> {
        let mut buttons = Vec::new();
        if actions.iter().any(|action| matches!(action, Action::Insight(_))) {
            // Beside a button that marks a box of Insight, the word alone would not do.
            let is_marking = matches!(self.turn.prompt(), (_, Ask::Mark));
            let label = if is_marking { t!(tower_do_spend_insight) } else { track(Track::Insight) };
            buttons.push(self.make.menu(label, &Menu::Insight));
        }
        let flashbacks = actions.iter().filter(|action| matches!(action, Action::Flashback(_)));
        buttons.extend(flashbacks.map(|action| self.direct(*action)));
        buttons
    }

    /// The advice first, though the left stair stays on the left. A breakthrough's or Insight's label says all that it
    /// does, so two with one label are one choice.
    fn choices(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.turn.choices().collect();
        actions.sort_by_key(|action| Some(*action) != self.advice && !matches!(action, Action::ClimbBy(_)));
        let mut labels = HashSet::new();
        actions.retain(|action| {
            !matches!(action, Action::Breakthrough { .. } | Action::Insight(_))
                || labels.insert(self.label(*action).to_string())
        });
        actions
    }

    fn die_by_die(&self) -> Vec<Row> {
        let (_, ask) = self.turn.prompt();
        let actions = self.choices();
        // A recovery is in the first row only at a fall, or when it is the advice.
        let (optional, main): (Vec<Action>, Vec<Action>) = actions.into_iter().partition(|action| {
            let recovers = matches!(action, Action::Insight(_) | Action::Flashback(_));
            recovers && ask != Ask::Fall && Some(*action) != self.advice
        });
        let mut main: Vec<Button> = main.into_iter().map(|action| self.button(action)).collect();
        let mut other_techniques = None;
        if ask == Ask::Declare && main.len() > MOST_TECHNIQUE_BUTTONS {
            // The advice and the plain attack keep their buttons.
            let between = 1..main.len() - 1;
            other_techniques = Some(Row::list(t!(tower_other_techniques), main.drain(between)));
        }
        let mut last_row = Vec::new();
        if may_play_out(self.turn) {
            let play_it_out = self.make.play(t!(button_play_it_out), &Move::PlayItOut);
            last_row.push(play_it_out.highlighted_if(saga::is_the_exchange_settled(self.turn)));
        }
        last_row.extend(self.recoveries(&optional));
        last_row.extend(saga::other_styles(self.table, self.turn, self.make));
        [Some(Row::Buttons(main)), other_techniques, Some(Row::Buttons(last_row))].into_iter().flatten().collect()
    }

    /// Each different order once, with the advised one highlighted.
    fn ready_lineups(&self, fight: &Fight, role: Role) -> Vec<Button> {
        let dice = |order: DiceOrder| order.sort(fight, role);
        let is_all_alike = dice(DiceOrder::HitsFirst) == dice(DiceOrder::MissesFirst);
        let label = |order| {
            let faces = faces(dice(order).iter().map(|die| die.face));
            match order {
                DiceOrder::HitsFirst if is_all_alike => {
                    t!(tower_do_as_rolled, hit = fight[role].pool.hits_left() > 0, faces = faces)
                }
                DiceOrder::HitsFirst => t!(tower_do_hits_first, faces = faces),
                DiceOrder::MissesFirst => t!(tower_do_misses_first, faces = faces),
                DiceOrder::Advised | DiceOrder::Own => t!(saga_do_advised_order, faces = faces),
            }
        };
        let mut offered = Vec::new();
        let mut buttons = Vec::new();
        for order in [DiceOrder::HitsFirst, DiceOrder::MissesFirst, DiceOrder::Advised] {
            if !offered.contains(&dice(order)) {
                offered.push(dice(order));
                buttons.push(
                    self.make
                        .play(label(order), &Move::LineUp(order))
                        .highlighted_if(dice(order) == dice(DiceOrder::Advised)),
                );
            }
        }
        buttons
    }

    fn line_up(&self, fight: &Fight, role: Role, seat: Seat) -> Vec<Row> {
        let pool = &fight[role].pool;
        let mut lineups = self.ready_lineups(fight, role);
        if pool.unplayed().count() > 1 && !self.has_words {
            lineups.push(self.make.play(t!(tower_do_own_order), &Move::LineUp(DiceOrder::Own)));
        }
        let present_marking = marking(self.table, seat);
        let marking_option = |each: &Marking| {
            let order = Order::Mark(*each);
            self.make.order(order_label(&order), &order).highlighted_if(*each == present_marking)
        };
        // The rules take a recovery only from the side whose die is next.
        let own_choices: Vec<Action> = if fight.role == role { self.turn.choices().collect() } else { Vec::new() };
        vec![
            Row::Buttons(lineups),
            Row::list(t!(tower_marking_rule), Marking::VARIANTS.iter().map(marking_option)),
            Row::Buttons(self.recoveries(&own_choices)),
        ]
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
