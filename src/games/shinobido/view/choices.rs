//! A turn in few presses: what, then whom, then the form. Each choice shows its cost and its chance.

use super::{attribute, means};
use crate::core::choice::best;
use crate::core::words::t;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::{Part, join, percent};
use crate::games::shinobido::play::moves::modifier;
use crate::games::shinobido::rules::{Action, Attack, Attribute, Battle, Means, Pending, TechniqueKind, policy};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};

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

struct Buttons<'a> {
    table: &'a Table<Battle>,
    battle: &'a Battle,
    make: GameButtons,
    advice: Option<Action>,
}

fn charge_label(draw: &[u8]) -> String {
    let parts = draw.iter().enumerate().filter(|(_, amount)| **amount > 0 && draw.len() > 1);
    let parts = join(parts.map(|(pile, amount)| t!("shinobi-from-pile", amount = *amount, pile = pile + 1)), ", ");
    join([t!("shinobi-do-charge", total = draw.iter().map(|amount| u32::from(*amount)).sum::<u32>()), parts], ": ")
}

impl Buttons<'_> {
    fn play(&self, label: String, action: Action) -> Button {
        self.make.play(label, &action).highlighted(self.advice == Some(action))
    }

    fn chance(&self, attack: &Attack) -> f64 {
        self.battle.odds(&Attack { modifier: modifier(self.table), ..*attack }, 0).hit
    }

    fn advised(&self) -> Option<Attack> {
        if let Some(Action::Attack(attack)) = self.advice { Some(attack) } else { None }
    }

    fn attacks(&self, specialty: Option<usize>) -> Vec<Attack> {
        let mut attacks: Vec<Attack> = self.battle.attacks().map(|attack| Attack { specialty, ..attack }).collect();
        attacks.sort_by_key(|attack| self.advised().is_none_or(|advised| advised.means != attack.means));
        attacks
    }

    /// With one possible target, nobody is asked whom.
    fn means(&self, attacks: &[Attack]) -> Option<Button> {
        let (me, likeliest) = (self.battle.actor(), best(attacks, |attack| self.chance(attack))?);
        let cost = me.art(likeliest.means).map_or(0, |art| art.cost);
        let ambush = me.art(likeliest.means).is_some_and(|art| art.kind == TechniqueKind::Ambush);
        let (name, chance) = (means(self.table, me.place, likeliest.means), percent(self.chance(likeliest)));
        let varies = attacks.iter().any(|attack| self.chance(attack) < self.chance(likeliest));
        let label =
            t!("shinobi-do-attack", name = name, cost = cost, ambush = ambush, chance = chance, varies = varies);
        let button = match attacks {
            [only] => self.make.play(label, &Action::Attack(*only)),
            _ => self.make.menu(label, &Menu::Targets(likeliest.means, likeliest.specialty)),
        };
        Some(button.highlighted(self.advised().is_some_and(|advised| advised.means == likeliest.means)))
    }

    fn turn(&self, specialty: Option<usize>) -> Vec<Row> {
        let attacks = self.attacks(specialty);
        let attacks = attacks.chunk_by(|a, b| a.means == b.means).filter_map(|attacks| self.means(attacks));
        let charge = policy::best_split(self.battle).map(|draw| self.play(charge_label(&draw), Action::Charge(draw)));
        let split = self
            .battle
            .charges()
            .nth(1)
            .map(|draw| self.make.menu(t!("shinobi-do-split"), &Menu::Split(vec![0; draw.len()])));
        let rest = [
            self.make.menu(t!("shinobi-do-stunt"), &Menu::Stunt(specialty)),
            self.play(t!("shinobi-do-pass"), Action::Pass),
            self.make.menu(t!("shinobi-do-withdraw"), &Menu::Quit),
        ];
        let mut rows =
            vec![Row::Buttons(attacks.collect()), Row::Buttons(charge.into_iter().chain(split).chain(rest).collect())];
        let specialties = &self.table.cast[self.battle.actor().place].sheet.specialties;
        if !specialties.is_empty() {
            let named =
                specialties.iter().enumerate().map(|(slot, name)| (Some(slot), t!("shinobi-specialty", name = name)));
            let option = |(slot, label)| {
                self.make.menu(label, &Menu::Turn(slot)).highlighted(slot == specialty && slot.is_some())
            };
            rows.push(Row::list(
                t!("shinobi-specialty-list"),
                named.chain([(None, t!("shinobi-no-specialty"))]).map(option),
            ));
        }
        rows
    }

    fn targets(&self, chosen: Means, specialty: Option<usize>) -> Vec<Button> {
        let mut attacks: Vec<_> = self.attacks(specialty).into_iter().filter(|attack| attack.means == chosen).collect();
        let is_advised = |attack: &Attack| self.advised().is_some_and(|advised| advised.target == attack.target);
        attacks.sort_by_key(|attack| !is_advised(attack));
        let button = |attack: &Attack| {
            let (name, boxes) =
                (self.table.name(Seat::Character(attack.target)), self.battle[attack.target].free_boxes());
            let label = t!("shinobi-do-target", name = name, chance = percent(self.chance(attack)), boxes = boxes);
            self.make.play(label, &Action::Attack(*attack)).highlighted(is_advised(attack))
        };
        attacks.iter().map(button).collect()
    }

    /// Every split in one list where they fit; otherwise one is built a bead at a time.
    fn split(&self, draw: &[u8]) -> (Row, Vec<Button>) {
        let mut all: Vec<_> = self.battle.charges().take(MOST_SPLITS_LISTED + 1).collect();
        if all.len() <= MOST_SPLITS_LISTED {
            all.sort_by_key(|draw| std::cmp::Reverse(draw.iter().sum::<u8>()));
            let options = all.into_iter().map(|draw| self.make.play(charge_label(&draw), &Action::Charge(draw)));
            return (Row::list(t!("shinobi-split-list"), options), Vec::new());
        }
        let one_more = |pile: usize| {
            let mut more = draw.to_vec();
            more[pile] = more[pile].saturating_add(1);
            let label = t!("shinobi-one-more", pile = pile + 1);
            self.battle.allows(&Action::Charge(more.clone())).then(|| self.make.menu(label, &Menu::Split(more)))
        };
        let done = Some(Action::Charge(draw.to_vec())).filter(|charge| self.battle.allows(charge));
        let done = done.map(|charge| self.make.play(charge_label(draw), &charge).highlighted(true));
        (Row::list(t!("shinobi-split-list"), (0..draw.len()).filter_map(one_more)), done.into_iter().collect())
    }

    fn answers(&self) -> Vec<Button> {
        let label = |action: &Action| match (self.battle.pending(), action) {
            (Pending::Answer(attack), Action::Ward(slot)) => {
                let cost = self.battle[attack.target].sheet.techniques[*slot].cost;
                let name = means(self.table, attack.target, Means::Technique(*slot));
                t!("shinobi-do-ward", name = name, cost = cost, chance = percent(self.battle.odds(&attack, cost).hit))
            }
            (Pending::Answer(attack), _) => t!("shinobi-do-accept", chance = percent(self.battle.odds(&attack, 0).hit)),
            (Pending::Fall { target, .. }, Action::Surge) => {
                t!("shinobi-do-surge", chance = percent(self.battle.surge_chance(target)))
            }
            _ => t!("shinobi-do-go-down"),
        };
        let mut actions: Vec<Action> = self.battle.choices().collect();
        actions.sort_by_key(|action| self.advice.as_ref() != Some(action));
        actions.into_iter().map(|action| self.play(label(&action), action)).collect()
    }
}

pub(super) fn choices(table: &Table<Battle>, battle: &Battle, make: GameButtons, menu: Option<&Menu>) -> Part {
    let buttons = Buttons { table, battle, make, advice: policy::sensible(battle) };
    let submenu = |text: String, list: Option<Row>, mut row: Vec<Button>| {
        row.push(make.back());
        Part { text, rows: list.into_iter().chain([Row::Buttons(row)]).collect() }
    };
    match menu {
        _ if battle.pending() != Pending::Nothing => {
            Part { text: String::new(), rows: vec![Row::Buttons(buttons.answers())] }
        }
        None => Part { text: String::new(), rows: buttons.turn(None) },
        Some(Menu::Turn(specialty)) => {
            let mut rows = buttons.turn(*specialty);
            rows.push(Row::Buttons(vec![make.back()]));
            Part { text: String::new(), rows }
        }
        Some(Menu::Targets(chosen, specialty)) => {
            let name = crate::ui::markdown::escape(&means(table, battle.actor().place, *chosen));
            submenu(t!("shinobi-whom", means = name), None, buttons.targets(*chosen, *specialty))
        }
        Some(&Menu::Stunt(specialty)) => {
            let stunt = |each: Attribute| {
                let label = format!("{} {}", attribute(each), battle.actor().sheet.attributes[each]);
                make.play(label, &Action::Stunt { attribute: each, specialty, modifier: 0 })
            };
            submenu(t!("shinobi-stunt-menu"), None, Attribute::ALL.map(stunt).to_vec())
        }
        Some(Menu::Split(draw)) => {
            let (list, done) = buttons.split(draw);
            submenu(t!("shinobi-split-menu", rating = battle.actor().sheet.attributes.focus_rating()), Some(list), done)
        }
        Some(Menu::Quit) => {
            submenu(t!("quit-ask"), None, vec![make.play(t!("shinobi-do-withdraw"), &Action::Withdraw).danger()])
        }
    }
}
