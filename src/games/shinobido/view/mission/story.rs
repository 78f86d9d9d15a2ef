//! A mission's own events in words.

use super::terms::{outcome, test};
use crate::core::refusal::plain;
use crate::engine::flavour::lines::filled;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::{Check, Secret};
use crate::games::shinobido::rules::{MissionEvent, Options, Roll, Shinobido};
use crate::games::shinobido::view::battle::tactics;
use crate::games::shinobido::view::sums;
use crate::games::shinobido::view::terms::{attribute, name, names, short_name, wound};
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::common::people;
use crate::view::game::passage::{Passage, PassageKind, Speech};
use crate::view::game::told::{Cue, Told};

fn narrator() -> Speaker {
    Speaker::new(plain!(narrator), None)
}

/// The words of the label that stands before this item.
fn label<'a>(told: &Told<'a, Shinobido>, part: usize) -> Option<&'a Words> {
    let label = told.previous.filter(|item| matches!(item.what, StoryEvent::Play(PlayEvent::Label)))?;
    label.words.get(part)
}

fn label_text(told: &Told<Shinobido>, part: usize) -> Option<Line> {
    told.text(label(told, part)?).map(Line::from)
}

/// What comes of one shinobi's roll is a line of the bot's. All else is the narrator's.
pub fn narrated(table: &Table<Shinobido>, text: &str, actor: Option<CharacterId>) -> Passage {
    let (kind, line) = match actor {
        Some(place) => (PassageKind::Action, filled(text, &[("actor", short_name(table, place))])),
        None => (PassageKind::Scene, filled(text, &[])),
    };
    Passage {
        speeches: vec![Speech::Filler(line)],
        about: Vec::from_iter(actor),
        ..Passage::new(kind, Document::default())
    }
}

fn briefing(table: &Table<Shinobido>) -> Passage {
    let own =
        table.table_state.mission.briefing.iter().map(|briefing| Speech::Own(narrator(), narration(&briefing.text)));
    Passage { speeches: own.collect(), ..Passage::new(PassageKind::Chapter, Block::Heading(t!(mission_briefing))) }
}

fn scene(number: u32, told: &Told<Shinobido>) -> Passage {
    let title = label_text(told, 0).unwrap_or_else(|| t!(mission_scene, number = number));
    let text = label(told, 1).and_then(|words| told.speech(words, &Cue::of(narrator())));
    Passage { speeches: Vec::from_iter(text), ..Passage::new(PassageKind::Chapter, Block::Heading(title)) }
}

fn asked(table: &Table<Shinobido>, check: &Check, told: &Told<Shinobido>) -> Passage {
    let who = names(table, check.who.iter().copied());
    let call = match check.approaches[..] {
        [only] => Some(t!(mission_asked, names = who, test = test(only))),
        _ => None,
    };
    let against = label_text(told, 1).map(|opponent| t!(mission_opponent, name = opponent));
    let stakes = label_text(told, 0).map(|stakes| t!(mission_stakes, stakes = stakes));
    Passage::new(PassageKind::Milestone, document![join!(" "; call, against), stakes])
}

fn rolled_in_secret(table: &Table<Shinobido>, secret: &Secret, told: &Told<Shinobido>) -> Passage {
    let each = |(place, roll): &(CharacterId, Roll)| {
        Line::labelled(name(table, *place), sums::with_dice(roll, sums::verdict(roll)))
    };
    let stakes = label_text(told, 0).map(|stakes| t!(mission_stakes, stakes = stakes));
    let against = label_text(told, 1).map(|opponent| t!(mission_opponent, name = opponent));
    let caption = join!(" "; t!(mission_rolled_in_secret), against, stakes);
    Passage { changes: secret.rolls.iter().map(|roll| each(roll).into()).collect(), ..Passage::action(caption) }
}

fn engaged(table: &Table<Shinobido>, foes: &[CharacterId], options: &Options) -> Passage {
    let goal = options.goal.map(|goal| t!(encounter_goal, goal = tactics::goal(goal)));
    Passage::new(
        PassageKind::Milestone,
        document![t!(mission_engaged, foes = names(table, foes.iter().copied())), goal],
    )
}

pub fn passage(table: &Table<Shinobido>, event: &MissionEvent, told: &Told<Shinobido>) -> Option<Passage> {
    Some(match *event {
        MissionEvent::Briefed if table.table_state.mission.briefing.is_none() && table.written().is_none() => {
            return None;
        }
        MissionEvent::Briefed => briefing(table),
        MissionEvent::Scene(number) => scene(number, told),
        MissionEvent::Asked { ref check, .. } => asked(table, check, told),
        MissionEvent::Rolled { by, attempt, attribute: tested, ref roll, wound: cost, .. } => {
            let specialty = attempt.specialty.and_then(|slot| table.cast[by].sheet.specialties.get(slot));
            let caption = match label_text(told, 0) {
                Some(way) => t!(mission_tried, name = short_name(table, by), way = way),
                None => t!(
                    mission_rolled,
                    own = attempt.own.is_some(),
                    name = name(table, by),
                    attribute = attribute(tested)
                ),
            };
            let cost = cost.map(|cost| t!(ruled_wound, name = name(table, by), count = 1_u8, wound = wound(cost)));
            Passage {
                speeches: told.speeches(&Cue::of(people::speaker(table, Seat::Character(by)))),
                about: vec![by],
                ..sums::tried(join!(" "; caption, specialty.map(|name| t!(shinobi_using, name = name))), roll, cost)
            }
        }
        MissionEvent::Settled { rolls: 1, .. } | MissionEvent::BattleOver(_) => return None,
        MissionEvent::Settled { passed, successes, rolls } => {
            Passage::milestone(t!(mission_settled, passed = passed, successes = successes, rolls = rolls))
        }
        MissionEvent::RolledInSecret(ref secret) => rolled_in_secret(table, secret, told),
        MissionEvent::ChecksCalledOff => Passage::action(t!(mission_checks_called_off)),
        MissionEvent::Rested => Passage::milestone(t!(mission_rested)),
        MissionEvent::PreparationBegan => return None,
        MissionEvent::PreparationCalledOff => Passage::bookkeeping(t!(mission_muster_called_off)),
        MissionEvent::Engaged { ref foes, ref options, .. } => engaged(table, foes, options),

        MissionEvent::Joined(place) => Passage::milestone(t!(mission_joined, name = name(table, place))),
        MissionEvent::Left(_)
            if matches!(told.previous.map(|item| &item.what), Some(StoryEvent::Play(PlayEvent::Changed { .. }))) =>
        {
            return None;
        }
        MissionEvent::Left(place) => Passage::milestone(t!(mission_left, name = name(table, place))),
        MissionEvent::Ended(how) => Passage {
            speeches: told.speeches(&Cue::of(narrator())),
            ..Passage::new(PassageKind::Epilogue, t!(mission_ended, outcome = outcome(how)))
        },
    })
}
