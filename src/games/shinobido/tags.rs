//! How Shinobido's types are written in buttons. Posted buttons hold these tags: never change one, or use it again.

use super::play::arranging::{Arranging, Source};
use super::play::mission::asking::{CheckPanel, Proposal};
use super::play::mission::chairs::Chair;
use super::play::mission::desk::Desk;
use super::play::ruling::Deciding;
use super::play::{FreeAction, Move, Order, Setup, Side, Surging, Warding};
use super::rules::mission::{Attempt, Outcome};
use super::rules::{
    Action, Aim, Art, Attack, Attribute, Conclusion, Edge, Goal, Means, MissionStep, Role, Ruling, Stunt,
    TechniqueKind, Wound,
};
use super::sheet::{Edit, Page};
use super::view::Menu;
use crate::ui::codec::{Code, fields, tags};

tags!(Action {
    0 => Attack(attack),
    1 => Charge(draw),
    2 => Stunt { attribute, specialty, modifier },
    3 => Pass,
    4 => Withdraw,
    5 => Ward(technique),
    6 => Accept,
    7 => Surge,
    8 => Support { technique, whom },
    9 => AimedStunt(stunt),
    10 => Mission(step),
    never_on_buttons => Join | Bravo | Correct | Rule,
});

/// An action is written as it was before there were other moves, whose tags start at 20.
impl Code for Move {
    fn write(&self, bytes: &mut Vec<u8>) {
        match *self {
            Self::Act(ref action) => action.write(bytes),
            Self::Judge { whom, modifier } => (JUDGE, (whom, modifier)).write(bytes),
            Self::Onward => ONWARD.write(bytes),
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let whole = *bytes;
        match u32::read(bytes)? {
            JUDGE => Code::read(bytes).map(|(whom, modifier)| Self::Judge { whom, modifier }),
            ONWARD => Some(Self::Onward),
            _ => {
                *bytes = whole;
                Action::read(bytes).map(Self::Act)
            }
        }
    }
}
const JUDGE: u32 = 20;
const ONWARD: u32 = 21;

fields!(Stunt { aim, attribute, specialty, modifier });

tags!(Aim {
    0 => Expose(whom),
    1 => Hinder(whom),
    2 => Aid(whom),
    3 => Rally(whom),
    4 => Advance,
});

tags!(MissionStep {
    0 => Roll(attempt),
    never_on_buttons => Scene | Ask | CallOff | Rest | Muster | Dismiss | Engage | Leave | End,
});

fields!(Attempt { check, approach, specialty, modifier });

fields!(Attack { target, means, specialty, modifier });

tags!(Means {
    0 => BareHands,
    1 => Weapon(slot),
    2 => Technique(slot),
});

tags!(Attribute {
    0 => Intellect,
    1 => Wits,
    2 => Strength,
    3 => Agility,
    4 => Tenacity,
    5 => Charisma,
});

tags!(Menu {
    0 => Turn(specialty),
    1 => Targets(means, specialty),
    2 => Stunt(specialty),
    3 => Split(draw),
    4 => Quit,
    5 => Allies(technique),
    6 => Aim(aim, specialty),
    7 => PlainStunt(specialty),
    8 => Others(specialty),
});

tags!(FreeAction {
    0 => Bravo(whom),
    1 => Side(side),
    2 => OneSquad,
    3 => AddFoe(foe),
    4 => DropFoes,
    5 => FightTheBot,
    6 => BringIn(foe),
    7 => Modifier(by),
    8 => FightBySides,
    9 => Brace(place, warding),
    10 => Arrange(arranging),
    11 => Decide(deciding),
    12 => Desk(tool),
    13 => Ask(asking),
    14 => Chair(change),
    15 => AddFoes { foe, copies },
    16 => Tactics(is_on),
});

tags!(Arranging {
    0 => Look { copies },
    1 => Add { foe, copies },
    2 => Tactics(is_on),
    3 => Goal(goal),
    4 => Keep,
    5 => Use(key),
    6 => Forget(key),
    7 => NameSides,
    8 => WaitForTheGm(waits),
});

tags!(Source {
    0 => Roster(foe),
    1 => Own(sheet),
});

tags!(Goal {
    0 => FellTheBoss,
    1 => HoldOut(rounds),
    2 => Objective(steps),
});

tags!(Deciding {
    0 => Look(whom),
    1 => Rule(ruling),
});

tags!(Ruling {
    0 => Wound { whom, wound, count },
    1 => Heal { whom, count },
    2 => Fell(whom),
    3 => Rout(whom),
    4 => Conclude { winner, how },
});

tags!(Conclusion {
    0 => Victory,
    1 => Surrender,
    2 => Escape,
});

tags!(Desk {
    0 => Look,
    1 => Squad,
    2 => Scene,
    3 => CallOff,
    4 => Rest,
    5 => Muster,
    6 => Dismiss,
    7 => Engage { by_sides },
    8 => AskToEnd,
    9 => End(outcome),
});

tags!(Outcome {
    0 => Success,
    1 => Mixed,
    2 => Failure,
});

tags!(CheckPanel {
    0 => Look(proposal),
    1 => Ask(proposal),
});

fields!(Proposal { attribute, difficulty, who, against, is_secret });

tags!(Chair {
    0 => Choose(mission),
    1 => WriteMyOwn,
    2 => TakeOver,
    3 => HandToTheBot,
    4 => AskToLeave,
    5 => Leave,
});

tags!(Side {
    0 => Own,
    1 => Cranes,
    2 => Foxes,
    3 => Moths,
    4 => Foes,
});

tags!(Order {
    0 => Ward(warding),
    1 => Surge(surging),
});

tags!(Warding {
    0 => Ask,
    1 => Never,
    2 => Advised,
    3 => With(technique),
});

tags!(Surging {
    0 => Ask,
    1 => Always,
    2 => Never,
});

tags!(Page {
    0 => Main,
    1 => Attribute(attribute),
    2 => Weapon(slot),
    3 => Technique(slot),
});

tags!(Edit {
    0 => Story,
    1 => MovePoint { from, to },
    2 => Set(attribute, value),
    3 => Gm(gm),
    4 => AddWeapon,
    5 => Weapon(slot, edge),
    6 => NameWeapon(slot),
    7 => DropWeapon(slot),
    8 => AddTechnique,
    9 => Technique(slot, art),
    10 => NameTechnique(slot),
    11 => DropTechnique(slot),
    12 => Describe(slot),
    13 => Archetype(place),
    14 => AllNames,
    15 => Role(role),
});

tags!(Role {
    0 => Minion,
    1 => Boss,
});

fields!(Edge { bonus, wound } if Edge::check);
fields!(Art { kind, cost, wound, attribute } if Art::check);

tags!(Wound {
    0 => Bruising,
    1 => Lethal,
});

tags!(TechniqueKind {
    0 => Strike,
    1 => Ambush,
    2 => Ward,
    3 => Guard,
    4 => Mend,
    5 => Bind,
    6 => Sweep,
    7 => Drain,
});

/// No side has this tag.
const MISSION: u8 = 10;

/// It is the last thing in its button, where a side alone has always stood.
impl Code for Setup {
    fn write(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::Battle(None) => {}
            Self::Battle(Some(side)) => side.write(bytes),
            Self::Mission => MISSION.write(bytes),
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        match bytes {
            [] => Some(Self::Battle(None)),
            [MISSION] => u8::read(bytes).map(|_| Self::Mission),
            _ => Side::read(bytes).map(Some).map(Self::Battle),
        }
    }
}
