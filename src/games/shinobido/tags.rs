//! How Shinobido's types are written in buttons. Posted buttons hold these tags: never change one, or use it again.

use super::play::{FreeAction, Order, Setup, Side, Surging, Warding};
use super::rules::{Action, Art, Attack, Attribute, Edge, Means, TechniqueKind, Wound};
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
    never_on_buttons => Join | Bravo | Correct,
});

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
});

/// It is the last thing in its button, where a side alone has always stood.
impl Code for Setup {
    fn write(&self, bytes: &mut Vec<u8>) {
        if let Some(side) = self.0 {
            side.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if bytes.is_empty() { Some(Self(None)) } else { Side::read(bytes).map(Some).map(Self) }
    }
}
