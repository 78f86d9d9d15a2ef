//! A group in the Tower, and what is counted of its climb.

use super::figures::Figures;
use super::group::{Dissenter, Group, HOST};
use crate::core::durations::{DAY, Time};
use crate::engine::journal::{Entry, StoryEvent};
use crate::games::tower::content::our_archetypes;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::tools::Tool;
use crate::games::tower::rules::{Action, Climb, Event, Outcome, Sheet, Style};
use crate::games::tower::sheet;
use crate::games::tower::view::choices::Menu;
use crate::ui::codec::Payload;

#[derive(Clone, Copy, Default)]
pub struct Climbers {
    pub way: Style,
    pub has_a_human_tower: bool,
    /// Everyone's, by its place in the list. Without it each has the sheet that a lobby gives them.
    pub archetype: Option<usize>,
    /// Whether the first seat never gives a die.
    pub has_a_miser: bool,
}

fn watch(entry: &Entry<Climb>, now: Time, figures: &mut Figures) {
    let figures = &mut figures.climbs;
    for item in &entry.body.story {
        let StoryEvent::Rules(event) = &item.what else { continue };
        match event {
            Event::Round(_) => figures.rounds_changed.push(false),
            Event::GiftsUsed { .. } if let Some(last) = figures.rounds_changed.last_mut() => *last = true,
            Event::Gave { .. } => figures.gifts += 1,
            Event::Fell { dead, .. } => figures.deaths += u32::from(*dead),
            Event::WarlordFell(_) => figures.warlord_fell_at = Some(now),
            Event::Ended(outcome) => {
                let days = figures.warlord_fell_at.take().map(|at| (now - at) as f64 / DAY as f64);
                figures.days_after_the_warlord.extend(days);
                if let Outcome::Reign(champion) | Outcome::Abdicate(champion) = outcome {
                    figures.thrones[*champion] += 1;
                }
            }
            _ => {}
        }
    }
}

impl Climbers {
    pub fn archetypes() -> impl Iterator<Item = &'static str> {
        our_archetypes().map(|archetype| archetype.name.as_str())
    }

    pub fn play(self, players: usize, game: u64, figures: &mut Figures) {
        let make_sheet = |cast: &[Sheet], inspiration| {
            let mut made = sheet::ready_made(cast, inspiration);
            self.archetype
                .and_then(|place| our_archetypes().nth(place))
                .into_iter()
                .for_each(|it| sheet::adopt(&mut made, it));
            made
        };
        let mut group = Group::<Climb>::gather_with(game, Default::default(), players, figures, watch, make_sheet);
        group.dissenter = self.has_a_miser.then(|| Dissenter {
            person: HOST,
            refuses: |chosen| matches!(chosen, Move::Act(Action::Give { .. })),
            menu: Payload::of(&Menu::Stairs),
        });
        group.arrange(Tool::Way(self.way));
        if self.has_a_human_tower {
            group.seat_an_opponent();
        }
        group.play();
    }
}
