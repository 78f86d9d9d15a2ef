//! A turn in few presses: what, then whom, then the form. Each choice shows its cost and its chance.

mod answers;
mod attacks;
mod charges;
mod stunts;
mod supports;

use super::{board, forms};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::planning::in_the_turn_to_come;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::tactics::{KI_BONUS, KI_WOUNDS};
use crate::games::shinobido::rules::{Action, Aim, Means, Pending, Shinobido, Turn, policy};
use crate::games::shinobido::view::terms::{means, name};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, ButtonStyle, Row};
use crate::ui::document::{Block, Document};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::PlanCards;
use crate::view::game::parts::{Asking, Question, Section};

/// `Option<usize>` is the specialty that the roll will name.
#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Turn(Option<usize>),
    Targets(Means, Option<usize>),
    /// Under `tactics`, what it is for. Otherwise as `PlainStunt`.
    Stunt(Option<usize>),
    /// A charge being put together.
    Split(Vec<u8>),
    Quit,
    /// For the guard or the mend in this slot.
    Allies(usize),
    /// The attribute for a stunt with this aim.
    Aim(Aim, Option<usize>),
    /// The attribute for a stunt with none.
    PlainStunt(Option<usize>),
}

pub fn question(table: &Table<Shinobido>, turn: Turn, to: &Asking) -> Question {
    let actor = name(table, turn.actor().place);
    let clause = match turn.pending() {
        Pending::Answer(attack) => t!(shinobi_ask_answer, name = name(table, attack.target), foe = actor),
        Pending::Fall { target, .. } => t!(shinobi_ask_fall, name = name(table, target)),
        _ if turn.actor().stance.has_been_quick => t!(tactics_ask_after_quick, name = actor),
        Pending::Nothing | Pending::Behind(_) => t!(shinobi_ask_turn, name = actor),
    };
    let buttons = Buttons { table, turn, make: to.make, advice: policy::sensible(turn), is_a_plan: false };
    let (asked, _) = turn.prompt();
    let situation = table.asks_several().then(|| board::of_one(table, &turn, asked)).into();
    Question { situation, clause, choices: buttons.choices(to.menu::<Menu>().as_ref()), invitation: None }
}

pub struct Plans;

impl PlanCards<Shinobido> for Plans {
    fn choices(&self, table: &Table<Shinobido>, to: &Asking) -> Option<Question> {
        in_the_turn_to_come(table, to.seat, |turn| to_plan(table, turn, to))
    }

    fn describe(&self, table: &Table<Shinobido>, seat: Seat, chosen: &Move) -> Line {
        describe_plan(table, seat, chosen).into()
    }
}

/// The choices of a turn that is yet to come.
fn to_plan(table: &Table<Shinobido>, turn: Turn, to: &Asking) -> Question {
    let buttons = Buttons { table, turn, make: to.make, advice: policy::planned(turn), is_a_plan: true };
    Question {
        situation: board::of_one(table, &turn, turn.actor().place),
        clause: t!(shinobi_ask_plan, name = name(table, turn.actor().place)),
        choices: buttons.choices(to.menu::<Menu>().as_ref()),
        invitation: None,
    }
}

fn describe_plan(table: &Table<Shinobido>, seat: Seat, chosen: &Move) -> Option<Line> {
    match chosen {
        Move::Act(Action::Charge(draw)) => Some(charges::label(draw)),
        Move::Act(Action::Pass) => Some(t!(shinobi_do_pass)),
        Move::Act(Action::Withdraw) => Some(t!(shinobi_do_withdraw)),
        Move::Act(action) => forms::title(table, seat.place()?, action),
        Move::Judge { .. } | Move::Onward | Move::OnwardEdited | Move::Change(_) => None,
    }
}

/// One for each specialty that the roll does not name already.
pub fn specialties(
    table: &Table<Shinobido>,
    place: CharacterId,
    chosen: Option<usize>,
    make: GameButtons,
) -> Vec<Button> {
    let others = table.cast[place].sheet.specialties.iter().enumerate().filter(|(slot, _)| chosen != Some(*slot));
    others.map(|(slot, name)| make.menu(t!(shinobi_specialty, name = name), &Menu::Turn(Some(slot)))).collect()
}

pub fn named_specialty(table: &Table<Shinobido>, place: CharacterId, chosen: Option<usize>) -> Option<Line> {
    Some(t!(shinobi_specialty_named, name = table.cast[place].sheet.specialties.get(chosen?)?))
}

struct Buttons<'a> {
    table: &'a Table<Shinobido>,
    turn: Turn<'a>,
    make: GameButtons,
    advice: Option<Action>,
    /// A plan is one action, so it offers none that leaves the turn open.
    is_a_plan: bool,
}

impl Buttons<'_> {
    fn play(&self, label: Line, action: Action) -> Button {
        let is_advised = self.advice.as_ref() == Some(&action);
        self.make.play(label, &Move::Act(action)).highlighted_if(is_advised)
    }

    fn modifier(&self) -> i8 {
        self.table.modifier(self.turn.actor().place)
    }

    fn choices(&self, menu: Option<&Menu>) -> Section {
        if self.turn.pending() != Pending::Nothing {
            return Section::of_rows(vec![Row::Buttons(self.answers())]);
        }
        if let Some(menu) = menu {
            return self.menu(menu);
        }
        Section::of_buttons(self.hints(), self.actions(None))
    }

    fn hints(&self) -> Document {
        let would_seize = !self.is_a_plan && self.turn.brimming_pile(self.turn.actor().place).is_some();
        let seizes = would_seize.then(|| t!(tactics_hint_seize, bonus = KI_BONUS.unsigned_abs(), wounds = KI_WOUNDS));
        let quick = self.advice.as_ref().filter(|advice| self.turn.is_quick(advice)).map(|_| t!(tactics_hint_quick));
        seizes.into_iter().chain(quick).map(Block::SmallPrint).collect()
    }

    fn quick_actions(&self) -> Vec<Button> {
        if self.is_a_plan {
            return Vec::new();
        }
        self.quick_draw().into_iter().chain(self.supports()).collect()
    }

    /// The advice, and then the likeliest choices. A full card folds the last of them into its list.
    fn actions(&self, specialty: Option<usize>) -> Vec<Button> {
        let mut buttons = Vec::from_iter(self.advised_stunt(specialty));
        buttons.extend(self.attack_buttons(specialty, |means| !self.is_seldom_wanted(means)));
        buttons.extend(self.quick_actions());
        buttons.extend(self.whole_charge());
        buttons.push(self.make.menu(t!(shinobi_do_stunt), &Menu::Stunt(specialty)));
        buttons.extend(specialties(self.table, self.turn.actor().place, specialty, self.make));
        buttons.extend(self.attack_buttons(specialty, |means| self.is_seldom_wanted(means)));
        buttons.extend(self.another_charge());
        buttons.push(self.play(t!(shinobi_do_pass), Action::Pass));
        buttons.push(self.make.menu(t!(shinobi_do_withdraw), &Menu::Quit));
        buttons.sort_by_key(|button| button.style != ButtonStyle::Highlighted);
        buttons
    }

    /// Its last row ends with **Back**.
    fn menu(&self, menu: &Menu) -> Section {
        let me = self.turn.actor();
        let mut section = match *menu {
            Menu::Turn(specialty) => {
                Section::of_buttons(named_specialty(self.table, me.place, specialty), self.actions(specialty))
            }
            Menu::Targets(chosen, specialty) => {
                let text = t!(shinobi_whom, means = means(self.table, me.place, chosen));
                Section::of_buttons(text, self.targets(chosen, specialty))
            }
            Menu::Allies(technique) => {
                let text = t!(tactics_for_whom, means = means(self.table, me.place, Means::Technique(technique)));
                Section::of_buttons(text, self.allies(technique))
            }
            Menu::Stunt(specialty) if self.turn.has_tactics() => self.aims(specialty),
            Menu::Stunt(specialty) | Menu::PlainStunt(specialty) => self.plain_stunts(specialty),
            Menu::Aim(aim, specialty) => self.stunts_for(aim, specialty),
            Menu::Split(ref draw) => self.splits(draw),
            Menu::Quit => {
                let question = self.table.cards().withdrawal(self.table, me.place);
                Section::of_buttons(
                    question,
                    [self.make.play(t!(shinobi_do_withdraw), &Move::Act(Action::Withdraw)).danger()],
                )
            }
        };
        section.add_button(self.make.back());
        section
    }
}
