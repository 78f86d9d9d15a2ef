//! How Shinobido looks.

mod board;
mod choices;
mod lobby;
mod odds;
mod sheet;
mod story;

pub use choices::Menu;
pub use sheet::Page;
pub use story::check;

use super::play::{FreeAction, Order, Warding};
use super::rules::{Action, Attribute, Battle, Means, Pending};
use crate::core::refusal::{Refusal, refusal};
use crate::core::words::t;
use crate::engine::journal::{Entry, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::view::story::Passage;
use crate::engine::view::{GameView, Part, join, variant};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::control::Press;
use crate::ui::form::Form;
use crate::ui::markdown::escape;

fn name(table: &Table<Battle>, place: usize) -> String {
    escape(table.name(Seat::Character(place)))
}

fn attribute(attribute: Attribute) -> String {
    t!(format!("attribute-{}", variant(attribute)))
}

/// Not escaped: it goes on buttons too.
fn means(table: &Table<Battle>, place: usize, means: Means) -> String {
    let sheet = &table.cast[place].sheet;
    let named = match means {
        Means::BareHands => None,
        Means::Weapon(slot) => sheet.weapons.get(slot).map(|weapon| &weapon.name),
        Means::Technique(slot) => sheet.techniques.get(slot).map(|technique| &technique.name),
    };
    named.cloned().unwrap_or_else(|| t!("shinobi-bare-hands"))
}

/// With a true minus, and a plus.
fn signed(number: i8) -> String {
    format!("{number:+}").replace('-', "−")
}

impl GameView for Battle {
    type Menu = Menu;

    fn passage(
        table: &Table<Battle>,
        item: &StoryItem<Self>,
        _: Option<&StoryItem<Self>>,
        prose: &[String],
    ) -> Option<Passage> {
        story::passage(table, item, prose)
    }

    fn intro(table: &Table<Battle>) -> String {
        lobby::intro(table)
    }

    fn lobby(table: &Table<Battle>, make: GameButtons) -> Part {
        lobby::lobby(table, make)
    }

    fn board(table: &Table<Battle>) -> String {
        table.rules().map(|battle| board::board(table, battle)).unwrap_or_default()
    }

    fn question(table: &Table<Battle>) -> String {
        let Some(battle) = table.rules() else { return String::new() };
        let actor = name(table, battle.actor().place);
        match battle.pending() {
            Pending::Answer(attack) => t!("shinobi-ask-answer", name = name(table, attack.target), foe = actor),
            Pending::Fall { target, .. } => t!("shinobi-ask-fall", name = name(table, target)),
            _ => t!("shinobi-ask-turn", name = actor),
        }
    }

    fn controls(table: &Table<Battle>, make: GameButtons, menu: Option<&Menu>) -> Part {
        table.rules().map(|battle| choices::choices(table, battle, make, menu)).unwrap_or_default()
    }

    fn summary(table: &Table<Battle>) -> String {
        table.rules().map(|battle| board::summary(table, battle)).unwrap_or_default()
    }

    fn odds(table: &Table<Battle>) -> String {
        table.rules().map(|battle| odds::odds(table, battle)).unwrap_or_default()
    }

    fn title(table: &Table<Battle>) -> String {
        let mut names: Vec<String> = table.cast.iter().map(|each| each.sheet.name.clone()).collect();
        let last =
            if names.len() > 3 { Some(t!("shinobi-others", count = names.split_off(2).len())) } else { names.pop() };
        t!(
            "shinobi-chronicle-title",
            names = t!("shinobi-and", most = join(names, ", "), last = last.unwrap_or_default())
        )
    }

    fn cast(table: &Table<Battle>) -> Vec<(String, String)> {
        let about = |each: &crate::games::shinobido::rules::Entrant| {
            let gear = each
                .sheet
                .weapons
                .iter()
                .map(|weapon| &weapon.name)
                .chain(each.sheet.techniques.iter().map(|art| &art.name));
            let named = each.sheet.specialties.iter().chain(gear).map(|name| escape(name));
            (each.sheet.name.clone(), join([each.side.clone().unwrap_or_default(), join(named, " · ")], "\n"))
        };
        table.cast[..table.entered()].iter().map(about).collect()
    }

    /// The description comes before the dice.
    fn move_form(table: &Table<Battle>, _seat: Seat, chosen: &Action) -> Option<Form> {
        let (place, _) = table.rules().filter(|battle| battle.allows(chosen))?.prompt()?;
        let title = match *chosen {
            Action::Attack(attack) => {
                t!(
                    "shinobi-form-attack",
                    means = means(table, place, attack.means),
                    target = table.name(Seat::Character(attack.target))
                )
            }
            Action::Ward(slot) => means(table, place, Means::Technique(slot)),
            Action::Stunt { attribute: used, .. } => t!("shinobi-form-stunt", attribute = attribute(used)),
            Action::Surge => t!("shinobi-form-surge"),
            _ => return None,
        };
        Some(Form::narration(title, t!("shinobi-field-describe")))
    }

    fn not_here() -> Refusal {
        refusal!(shinobi_no_battle)
    }

    fn free_actions(table: &Table<Battle>, make: GameButtons) -> Vec<Button> {
        let has_room = !table.is_over() && table.rules().is_some_and(|battle| battle.check_room().is_ok());
        has_room.then(|| make.press(t!("button-join"), Press::Join)).into_iter().collect()
    }

    fn order_label(table: &Table<Battle>, seat: Seat, order: &Order) -> String {
        match (*order, seat) {
            (Order::Ward(Warding::With(slot)), Seat::Character(place)) => {
                t!("order-ward-with", name = means(table, place, Means::Technique(slot)))
            }
            (Order::Ward(warding), _) => t!(format!("order-ward-{}", variant(warding))),
            (Order::Surge(surging), _) => t!(format!("order-surge-{}", variant(surging))),
        }
    }

    /// A Bravo for whoever described this move, when there is anyone to give it.
    fn post_buttons(table: &Table<Battle>, entry: &Entry<Self>) -> Vec<Button> {
        let first = entry.body.steps.first().and_then(|step| step.action.as_ref());
        match first.filter(|_| {
            entry.body.is_move && table.seating.began_in_lobby() && table.seating.people().len() > 1 && !table.is_over()
        }) {
            Some((
                Seat::Character(place),
                Action::Attack(_) | Action::Ward(_) | Action::Stunt { .. } | Action::Surge,
            )) => {
                vec![GameButtons(table.prompt_ref()).free_action(t!("button-bravo"), &FreeAction::Bravo(*place))]
            }
            _ => Vec::new(),
        }
    }
}
