//! A turn in few presses: what, then whom, then the form. Each choice shows its cost and its chance.

use std::cmp::Reverse;

use super::terms::{attribute, means, name};
use super::{board, forms, orders};
use crate::core::choice::best;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::numbers::percent;
use crate::engine::view::parts::{Asking, Question, Section};
use crate::games::shinobido::play::moves::modifier;
use crate::games::shinobido::rules::{Action, Attack, Attribute, Battle, Means, Pending, TechniqueKind, Turn, policy};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

/// `Option<usize>` is the specialty that the roll will name.
#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Turn(Option<usize>),
    Targets(Means, Option<usize>),
    Stunt(Option<usize>),
    /// A charge being put together.
    Split(Vec<u8>),
    Quit,
}

const MOST_SPLITS_LISTED: usize = 25;

pub fn question(table: &Table<Battle>, turn: Turn, to: &Asking<Battle>) -> Question {
    let actor = name(table, turn.actor().place);
    let clause = match turn.pending() {
        Pending::Answer(attack) => t!(shinobi_ask_answer, name = name(table, attack.target), foe = actor),
        Pending::Fall { target, .. } => t!(shinobi_ask_fall, name = name(table, target)),
        Pending::Nothing | Pending::Behind(_) => t!(shinobi_ask_turn, name = actor),
    };
    let buttons = Buttons { table, turn, make: to.make, advice: policy::sensible(turn) };
    let choices = match to.menu {
        _ if turn.pending() != Pending::Nothing => Section::of_rows(vec![Row::Buttons(buttons.answers())]),
        None => Section::of_rows(
            buttons.actions(None).into_iter().chain(orders::brace_list(table, turn, to.make)).collect(),
        ),
        Some(menu) => buttons.menu(menu),
    };
    let (asked, _) = turn.prompt();
    let situation = table.asks_several().then(|| board::of_one(table, &turn, asked)).into();
    Question { situation, clause, choices, invitation: None }
}

/// The choices of a turn that is yet to come.
pub fn to_plan(table: &Table<Battle>, turn: Turn, to: &Asking<Battle>) -> Question {
    let clause = t!(shinobi_ask_plan, name = name(table, turn.actor().place));
    Question { situation: board::of_one(table, &turn, turn.actor().place), clause, ..question(table, turn, to) }
}

pub fn describe_plan(table: &Table<Battle>, seat: Seat, chosen: &Action) -> Option<Line> {
    match chosen {
        Action::Charge(draw) => Some(charge_label(draw)),
        Action::Pass => Some(t!(shinobi_do_pass)),
        Action::Withdraw => Some(t!(shinobi_do_withdraw)),
        _ => forms::title(table, seat.place()?, chosen),
    }
}

fn charge_label(draw: &[u8]) -> Line {
    let total: u32 = draw.iter().copied().map(u32::from).sum();
    let label = t!(shinobi_do_charge, total = total);
    if draw.len() == 1 {
        return label;
    }
    let drawn = draw.iter().enumerate().filter(|(_, amount)| **amount > 0);
    let parts = drawn.map(|(pile, amount)| t!(shinobi_from_pile, amount = *amount, pile = pile + 1));
    join!(": "; label, Line::join(", ", parts))
}

struct Buttons<'a> {
    table: &'a Table<Battle>,
    turn: Turn<'a>,
    make: GameButtons,
    advice: Option<Action>,
}

impl Buttons<'_> {
    fn play(&self, label: Line, action: Action) -> Button {
        self.make.play(label, &action).highlighted_if(self.advice == Some(action))
    }

    fn chance(&self, attack: &Attack) -> f64 {
        self.turn.odds(&Attack { modifier: modifier(self.table, self.turn.actor().place), ..*attack }, 0).hit
    }

    fn advises(&self, holds: impl Fn(&Attack) -> bool) -> bool {
        matches!(&self.advice, Some(Action::Attack(advised)) if holds(advised))
    }

    /// Those with the advised means come first.
    fn attacks(&self, specialty: Option<usize>) -> Vec<Attack> {
        let mut attacks: Vec<Attack> = self.turn.attacks().map(|attack| Attack { specialty, ..attack }).collect();
        attacks.sort_by_key(|attack| !self.advises(|advised| advised.means == attack.means));
        attacks
    }

    /// For attacks that share their means. With one possible target, nobody is asked whom.
    fn attack_button(&self, attacks: &[Attack]) -> Option<Button> {
        let me = self.turn.actor();
        let likeliest = best(attacks, |attack| self.chance(attack))?;
        let art = me.art(likeliest.means);
        let label = t!(
            shinobi_do_attack,
            name = means(self.table, me.place, likeliest.means),
            cost = art.map_or(0, |art| art.cost),
            ambush = art.is_some_and(|art| art.kind == TechniqueKind::Ambush),
            chance = percent(self.chance(likeliest)),
            varies = attacks.iter().any(|attack| self.chance(attack) < self.chance(likeliest)),
        );
        let button = match attacks {
            [only] => self.make.play(label, &Action::Attack(*only)),
            _ => self.make.menu(label, &Menu::Targets(likeliest.means, likeliest.specialty)),
        };
        Some(button.highlighted_if(self.advises(|advised| advised.means == likeliest.means)))
    }

    fn actions(&self, specialty: Option<usize>) -> Vec<Row> {
        let attacks = self.attacks(specialty);
        let attacks =
            attacks.chunk_by(|one, next| one.means == next.means).filter_map(|alike| self.attack_button(alike));
        let mut others = Vec::new();
        if let Some(draw) = policy::best_split(self.turn) {
            others.push(self.play(charge_label(&draw), Action::Charge(draw)));
        }
        if let Some(another_way) = self.turn.charges().nth(1) {
            others.push(self.make.menu(t!(shinobi_do_split), &Menu::Split(vec![0; another_way.len()])));
        }
        others.push(self.make.menu(t!(shinobi_do_stunt), &Menu::Stunt(specialty)));
        others.push(self.play(t!(shinobi_do_pass), Action::Pass));
        others.push(self.make.menu(t!(shinobi_do_withdraw), &Menu::Quit));
        let mut rows = vec![Row::Buttons(attacks.collect()), Row::Buttons(others)];
        rows.extend(self.specialty_list(specialty));
        rows
    }

    fn specialty_list(&self, chosen: Option<usize>) -> Option<Row> {
        let specialties = &self.table.cast[self.turn.actor().place].sheet.specialties;
        if specialties.is_empty() {
            return None;
        }
        let option = |(slot, specialty): (usize, &String)| {
            self.make
                .menu(t!(shinobi_specialty, name = specialty), &Menu::Turn(Some(slot)))
                .highlighted_if(chosen == Some(slot))
        };
        let none = self.make.menu(t!(shinobi_no_specialty), &Menu::Turn(None));
        Some(Row::list(t!(shinobi_specialty_list), specialties.iter().enumerate().map(option).chain([none])))
    }

    /// Its last row ends with **Back**.
    fn menu(&self, menu: &Menu) -> Section {
        let me = self.turn.actor();
        let (text, mut rows, mut last_row) = match *menu {
            Menu::Turn(specialty) => (Line::default(), self.actions(specialty), Vec::new()),
            Menu::Targets(chosen, specialty) => {
                let text = t!(shinobi_whom, means = means(self.table, me.place, chosen));
                (text, Vec::new(), self.targets(chosen, specialty))
            }
            Menu::Stunt(specialty) => (t!(shinobi_stunt_menu), Vec::new(), self.stunts(specialty)),
            Menu::Split(ref draw) => {
                let (list, done) = self.splits(draw);
                (t!(shinobi_split_menu, rating = me.sheet.attributes.focus_rating()), vec![list], Vec::from_iter(done))
            }
            Menu::Quit => {
                (t!(quit_ask), Vec::new(), vec![self.make.play(t!(shinobi_do_withdraw), &Action::Withdraw).danger()])
            }
        };
        last_row.push(self.make.back());
        rows.push(Row::Buttons(last_row));
        Section { text: text.into(), rows }
    }

    fn targets(&self, chosen: Means, specialty: Option<usize>) -> Vec<Button> {
        let is_advised = |attack: &Attack| self.advises(|advised| advised.target == attack.target);
        let mut attacks = self.attacks(specialty);
        attacks.retain(|attack| attack.means == chosen);
        attacks.sort_by_key(|attack| !is_advised(attack));
        let button = |attack: &Attack| {
            let label = t!(
                shinobi_do_target,
                name = name(self.table, attack.target),
                chance = percent(self.chance(attack)),
                boxes = self.turn[attack.target].free_boxes(),
            );
            self.make.play(label, &Action::Attack(*attack)).highlighted_if(is_advised(attack))
        };
        attacks.iter().map(button).collect()
    }

    fn stunts(&self, specialty: Option<usize>) -> Vec<Button> {
        let stunt = |each: Attribute| {
            let label = join!(" "; attribute(each), self.turn.actor().sheet.attributes[each]);
            self.make.play(label, &Action::Stunt { attribute: each, specialty, modifier: 0 })
        };
        Attribute::all().map(stunt).collect()
    }

    /// Every split in one list where they fit. Otherwise one is built a bead at a time, with a button to make it.
    fn splits(&self, draw: &[u8]) -> (Row, Option<Button>) {
        let mut all: Vec<_> = self.turn.charges().take(MOST_SPLITS_LISTED + 1).collect();
        if all.len() <= MOST_SPLITS_LISTED {
            all.sort_by_key(|draw| Reverse(draw.iter().sum::<u8>()));
            let options = all.into_iter().map(|draw| self.make.play(charge_label(&draw), &Action::Charge(draw)));
            return (Row::list(t!(shinobi_split_list), options), None);
        }
        let one_more = |pile: usize| {
            let mut more = draw.to_vec();
            more[pile] = more[pile].saturating_add(1);
            let is_allowed = self.turn.allows(&Action::Charge(more.clone()));
            is_allowed.then(|| self.make.menu(t!(shinobi_one_more, pile = pile + 1), &Menu::Split(more)))
        };
        let so_far = Action::Charge(draw.to_vec());
        let done = self.turn.allows(&so_far).then(|| self.make.play(charge_label(draw), &so_far).highlighted());
        (Row::list(t!(shinobi_split_list), (0..draw.len()).filter_map(one_more)), done)
    }

    fn answer_label(&self, action: &Action) -> Line {
        match (self.turn.pending(), action) {
            (Pending::Answer(attack), Action::Ward(slot)) => {
                let cost = self.turn[attack.target].sheet.techniques[*slot].cost;
                let ward = means(self.table, attack.target, Means::Technique(*slot));
                t!(shinobi_do_ward, name = ward, cost = cost, chance = percent(self.turn.odds(&attack, cost).hit))
            }
            (Pending::Answer(attack), _) => t!(shinobi_do_accept, chance = percent(self.turn.odds(&attack, 0).hit)),
            (Pending::Fall { target, .. }, Action::Surge) => {
                t!(shinobi_do_surge, chance = percent(self.turn.surge_chance(target)))
            }
            _ => t!(shinobi_do_go_down),
        }
    }

    /// To an attack, or to a fall.
    fn answers(&self) -> Vec<Button> {
        let mut actions: Vec<Action> = self.turn.choices().collect();
        actions.sort_by_key(|action| self.advice.as_ref() != Some(action));
        actions.into_iter().map(|action| self.play(self.answer_label(&action), action)).collect()
    }
}
