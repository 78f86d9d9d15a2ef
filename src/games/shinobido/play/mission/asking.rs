//! The GM asks for a check, from a panel or by a command's options.

use super::desk::right_to_run;
use super::difficulty::read_difficulty;
use super::moves::gms_step;
use crate::core::content::ContentId;
use crate::core::ids::UserId;
use crate::core::language::Language;
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::text;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::battle::recruits::{Recruit, recruit_called};
use crate::games::shinobido::play::battle::rulings::place_called;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::{Approach, Check, Member};
use crate::games::shinobido::rules::{Attribute, Mission, MissionStep, Sheet, Shinobido};
use crate::ui::form::FieldId;

pub const STAKES: FieldId = FieldId("stakes");
/// Those of every open check, and of some that an undo could open again.
const STAKES_KEPT: usize = 12;

/// A check as the GM's panel has it so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Proposal {
    pub attribute: Attribute,
    pub difficulty: i8,
    /// A bit for each of the squad, in its order. With none set, it is for all who are standing.
    pub who: u64,
    /// The ready-made foe who opposes it.
    pub against: Option<ContentId>,
    /// That of the list of opponents.
    pub page: usize,
    pub is_secret: bool,
}

/// The options of `/mission check`, as typed.
#[derive(Clone)]
pub struct AskByName {
    pub attribute: Attribute,
    pub difficulty: Option<String>,
    /// The one in which it was typed.
    pub language: Language,
    /// Names, with commas between them.
    pub who: Option<String>,
    pub against: Option<String>,
    /// The opponent's, if it is not the same.
    pub their_attribute: Option<Attribute>,
    pub is_secret: bool,
}

/// The bit of `Proposal::who` for the shinobi at this place. There is none for anyone outside the squad.
pub fn bit(table: &Table<Shinobido>, place: CharacterId) -> u64 {
    let rank = table.mission().and_then(|mission| mission.squad().position(|member| member.place == place));
    rank.and_then(|rank| 1_u64.checked_shl(rank.try_into().ok()?)).unwrap_or(0)
}

fn standing(table: &Table<Shinobido>) -> Vec<CharacterId> {
    table.mission().into_iter().flat_map(Mission::squad).filter(Member::is_fit).map(|member| member.place).collect()
}

/// Only the GM who holds the seat is shown a secret, so only they may ask for one.
pub fn right_to_ask(table: &Table<Shinobido>, is_secret: bool) -> Result<Right, Refusal> {
    let right = right_to_run(table)?;
    let people = Vec::from_iter(table.seating.played_by(Seat::Gm).holder());
    Ok(if is_secret { Right::OneOf { people, otherwise: refusal!(mission_secret_is_the_gms) } } else { right })
}

enum Opponent {
    InTheCast(CharacterId),
    Recruit(Box<Recruit>),
}

struct Request {
    who: Vec<CharacterId>,
    attribute: Attribute,
    difficulty: i8,
    against: Option<(Opponent, Attribute)>,
    is_secret: bool,
}

impl Request {
    fn make(self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        let Self { who, attribute, difficulty, against, is_secret } = self;
        for member in who.iter().filter_map(|place| context.table().mission()?.member(*place)) {
            let name = context.table().name(Seat::Character(member.place));
            require!(!member.has_left, mission_named_has_left, name = name);
            require!(member.is_fit(), mission_named_is_down, name = name);
        }
        let stakes = context.take_field(STAKES).map(|typed| text::line(&typed, phrase!(field_stakes), text::DETAIL));
        let stakes = stakes.transpose()?;
        let at_stake = stakes.clone().map_or(Words::Unspoken, |stakes| context.story().keep_label(stakes));
        let opposing = |sheet: &Sheet, theirs| Some((theirs, sheet.attributes[theirs]));
        let (opponent, opposed) = match against {
            None => (Words::Unspoken, None),
            Some((Opponent::InTheCast(place), theirs)) => {
                require!(!context.table().hides_numbers_of(place), veiled_opponent);
                (Words::NameOf(place), opposing(&context.table().cast[place].sheet, theirs))
            }
            Some((Opponent::Recruit(recruit), theirs)) => {
                let name = recruit.sheet.name.clone();
                let name = if recruit.copy_of.is_some() { context.story().keep_name(name) } else { Words::Stock(name) };
                (name, opposing(&recruit.sheet, theirs))
            }
        };
        context.story().add(StoryEvent::Play(PlayEvent::Label), [at_stake, opponent]);
        let approaches = vec![Approach { attribute, difficulty, risk: None, opposed }];
        gms_step(context, MissionStep::Ask(Check { who, approaches, is_secret }))?;
        if is_secret {
            context.story().keep_secret();
        } else {
            note_stakes(context, stakes.map(|text| Authored { by: gm, text }));
            context.count_as_the_gms_move();
        }
        Ok(())
    }
}

/// For the card, which shows them for as long as the newest check is open.
fn note_stakes(context: &mut Context<Shinobido>, stakes: Option<Authored>) {
    let Some(number) =
        context.table().mission().and_then(|mission| mission.open_checks().last()).map(|check| check.number)
    else {
        return;
    };
    let kept = &mut context.table_state_mut().mission.stakes;
    // An undone check's number is used again.
    kept.retain(|(earlier, _)| *earlier < number);
    kept.extend(stakes.map(|stakes| (number, stakes)));
    kept.drain(..kept.len().saturating_sub(STAKES_KEPT));
}

impl GameCommand<Shinobido> for Proposal {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        right_to_ask(table, self.is_secret)
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        let Self { attribute, difficulty, who, against, is_secret, page: _ } = *self;
        let chosen = |place: &CharacterId| who & bit(context.table(), *place) != 0;
        let who = if who == 0 { standing(context.table()) } else { context.table().entered().filter(chosen).collect() };
        let against = against
            .map(|foe| Recruit::of_the_roster(context.table(), foe))
            .transpose()?
            .map(|recruit| (Opponent::Recruit(recruit.into()), attribute));
        Request { who, attribute, difficulty, against, is_secret }.make(context, gm)
    }
}

impl AskByName {
    /// A name may have a comma in it, so the whole is tried first.
    fn who(&self, table: &Table<Shinobido>) -> Result<Vec<CharacterId>, Refusal> {
        let Some(typed) = self.who.as_deref().filter(|typed| !text::fold(typed).is_empty()) else {
            return Ok(standing(table));
        };
        let member = |name: &str| {
            let place = place_called(table, name).filter(|place| !table.cast[*place].sheet.gm);
            place.ok_or_else(|| refusal!(mission_nobody_called, name = text::echo(name.trim())))
        };
        if let Ok(only) = member(typed) {
            return Ok(vec![only]);
        }
        let names = typed.split([',', ';', '，', '、']).filter(|name| !name.trim().is_empty());
        let mut places: Vec<CharacterId> = names.map(member).collect::<Result<_, _>>()?;
        places.sort_unstable();
        places.dedup();
        Ok(places)
    }

    /// Anyone in the mission, one of the GM's own sheets, or a ready-made foe.
    fn opponent(&self, context: &Context<Shinobido>) -> Result<Option<Opponent>, Refusal> {
        let Some(name) = &self.against else { return Ok(None) };
        let table = context.table();
        Ok(Some(match table.entered().find(|place| text::same_name(&table.cast[*place].sheet.name, name)) {
            Some(place) => Opponent::InTheCast(place),
            None => Opponent::Recruit(recruit_called(table, name, &context.player_data().sheets)?.into()),
        }))
    }
}

impl GameCommand<Shinobido> for AskByName {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        right_to_ask(table, self.is_secret)
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        require!(self.against.is_some() || self.their_attribute.is_none(), gm_needs, option = "against");
        let request = Request {
            who: self.who(context.table())?,
            attribute: self.attribute,
            difficulty: self
                .difficulty
                .as_deref()
                .map(|typed| self.language.speaks(|| read_difficulty(typed)))
                .transpose()?
                .unwrap_or(0),
            against: self.opponent(context)?.map(|opponent| (opponent, self.their_attribute.unwrap_or(self.attribute))),
            is_secret: self.is_secret,
        };
        request.make(context, gm)
    }
}
