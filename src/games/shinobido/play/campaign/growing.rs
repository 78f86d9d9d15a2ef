//! What each player is asked as a mission begins: a dying shinobi's fate, a scar, and an advance.

use strum::VariantArray;

use super::state::{Hurt, Service, career_mut};
use crate::core::choice::best;
use crate::core::refusal::{Refusal, phrase, require};
use crate::core::text;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::battle::moves::step;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::play::moves::Change;
use crate::games::shinobido::rules::{Action, Advance, Attribute, Growth, MissionStep, Ruling, Scar, Sheet, Shinobido};
use crate::ui::form::FieldId;

pub const SCAR_NAME: FieldId = FieldId("scar");

impl Table<Shinobido> {
    /// What this shinobi's player may choose now. It is empty if they are owed nothing.
    pub fn changes_on_offer(&self, place: CharacterId) -> Vec<Change> {
        let member =
            self.mission().filter(|mission| mission.battle().is_none()).and_then(|mission| mission.member(place));
        let Some((career, member)) = self.career(place).zip(member.filter(|member| !member.has_left)) else {
            return Vec::new();
        };
        let is_open = |growth: &Growth| {
            let most = if let Growth::Advance(advance) = growth { advance.most() } else { 1 };
            career.growth.iter().filter(|had| *had == growth).count() < most
                && growth.fits(&member.sheet.attributes, !member.sheet.weapons.is_empty())
        };
        let scars: Vec<Change> =
            Scar::VARIANTS.iter().copied().map(Growth::Scar).filter(is_open).map(Change::Grow).collect();
        match career.hurt {
            Some(Hurt::Dying) => vec![Change::PullThrough, Change::Retire, Change::Die],
            Some(Hurt::PulledThrough) if !scars.is_empty() => scars,
            Some(Hurt::WentDown) if !scars.is_empty() => [vec![Change::NoScar], scars].concat(),
            _ if career.advances_owed == 0 => Vec::new(),
            _ => Advance::VARIANTS
                .iter()
                .copied()
                .map(Growth::Advance)
                .filter(is_open)
                .map(Change::Grow)
                .chain([Change::Recover])
                .collect(),
        }
    }

    /// It is never death or retirement.
    pub fn advised_change(&self, place: CharacterId) -> Option<Change> {
        let sheet = self.sheet_as_it_is(place);
        let lethal = self.mission()?.member(place)?.lethal;
        let had = |growth| self.career(place).is_some_and(|career| career.growth.contains(&growth));
        best(self.changes_on_offer(place), |change| match *change {
            Change::Recover if lethal * 2 > sheet.attributes.health() => 9,
            // A second of one kind does less for a story than something new.
            Change::Grow(growth @ Growth::Advance(_)) if had(growth) => 1,
            Change::Grow(Growth::Advance(advance)) => worth(advance, &sheet),
            Change::Grow(Growth::Scar(Scar::Limp)) | Change::Recover => 0,
            Change::Grow(Growth::Scar(_)) | Change::PullThrough => 2,
            Change::NoScar => 1,
            Change::Retire | Change::Die => -1,
        })
    }
}

/// The order was found by simulation (docs/figures.md).
pub fn worth(advance: Advance, sheet: &Sheet) -> i8 {
    let strikes_with_the_mind =
        sheet.techniques.iter().any(|each| each.art.kind.attacks() && each.art.attribute != Attribute::Agility);
    match advance {
        Advance::Resolve if strikes_with_the_mind => 8,
        Advance::Might => 7,
        Advance::Resolve => 6,
        Advance::Speed => 5,
        Advance::Mastery if strikes_with_the_mind => 4,
        Advance::Breadth => 3,
        Advance::Steel => 2,
        Advance::Mastery => 1,
    }
}

pub fn choose(context: &mut Context<Shinobido>, place: CharacterId, change: Change) -> Result<(), Refusal> {
    let seat = Seat::Character(place);
    require!(context.table().changes_on_offer(place).contains(&change), not_now);
    let is_their_own_wish =
        context.author().is_some() && context.author() == context.table().seating.played_by(seat).holder();
    require!(is_their_own_wish || !matches!(change, Change::Retire | Change::Die), campaign_fate_is_the_players);
    // A change to the table is taken back only with a change to the play.
    context.turn_state_mut()?;

    let words = context.story().take_words(seat).unwrap_or(Words::Unspoken);
    let name = context
        .take_field(SCAR_NAME)
        .map(|name| text::line(&name, phrase!(field_scar_name), text::NAME))
        .transpose()?;
    let label = name.clone().map(|name| context.story().keep_label(name));
    context.story().add(StoryEvent::Play(PlayEvent::Changed { by: place, change }), [words].into_iter().chain(label));
    context.story().post();

    let name = context.author().zip(name).map(|(by, text)| Authored { by, text });
    let career = career_mut(context, place)?;
    career.hurt = matches!(change, Change::PullThrough | Change::Retire).then_some(Hurt::PulledThrough);
    career.advances_owed -= u32::from(matches!(change, Change::Grow(Growth::Advance(_)) | Change::Recover));
    match change {
        Change::Grow(growth) => {
            career.growth.push(growth);
            if let Growth::Scar(scar) = growth {
                career.scar_names.extend(name.map(|name| (scar, name)));
            }
            step(context, seat, &Action::Mission(MissionStep::Grow(growth)))
        }
        Change::Recover => {
            match context.table().mission().and_then(|mission| mission.member(place)).map(|it| it.bruising + it.lethal)
            {
                Some(count @ 1..) => step(context, Seat::Gm, &Action::Rule(Ruling::Heal { whom: place, count })),
                _ => Ok(()),
            }
        }
        Change::Retire | Change::Die => {
            career.service = if change == Change::Die { Service::Dead } else { Service::Retired };
            step(context, seat, &Action::Mission(MissionStep::Leave))
        }
        Change::PullThrough | Change::NoScar => Ok(()),
    }
}
