//! How the Tower's types are written in buttons. Posted buttons hold these tags: never change one, or use it again.

use super::content::draft::GuardEdit;
use super::play::guards::Guarding;
use super::play::hall::{HallList, HallPage};
use super::play::moves::Move;
use super::play::opening::Setup;
use super::play::orders::{AtFall, Delegation, Marking, Order};
use super::play::pace::Pace;
use super::play::preparing::Preparing;
use super::play::tools::{Bond, Tool};
use super::play::variety::Ascent;
use super::rules::{
    Action, Bonus, Flashback, Gambit, Gift, HouseRule, Levels, Quirk, Style, TechniqueId, Track, Tracks,
};
use super::sheet::{Edit, Page};
use super::view::choices::Menu;
use super::view::defaults::DefaultChange;
use super::view::panel::Panel;
use crate::ui::codec::{Code, fields, tags};

tags!(Move {
    0 => Act(action),
    1 => Scene { own_words },
    4 => Exchange, 5 => Gambit(gambit),
    never_on_buttons => WrittenScene,
});

tags!(Action {
    0 => Climb,
    1 => Duel,
    2 => Wait,
    3 => Concede,
    4 => Attack(technique),
    5 => Flee,
    6 => Breakthrough { floors },
    7 => Decline,
    8 => Put(die),
    9 => Mark(track),
    10 => Accept,
    11 => Insight(track),
    12 => Flashback(flashback),
    13 => Reign,
    14 => Abdicate,
    15 => ClimbBy(stair),
    16 => SeeThrough,
    17 => Give { to, gift }, 18 => Ready, 19 => Yield(to),
never_on_buttons => Correct | Post | Restyle | Clash,
});

tags!(Gift { 0 => Lend, 1 => Steal, });

tags!(Gambit { 0 => Strike, 1 => Feint, 2 => Guard, });

tags!(Ascent { 0 => OfTheWeek, 1 => Harder, });

fields!(TechniqueId { owner, slot });

tags!(Track {
    0 => KungFu,
    1 => Chi,
    2 => Insight,
});

tags!(Flashback {
    0 => Look,
    1 => Drive,
    2 => Ally,
    3 => Rival,
});

tags!(DefaultChange {
    0 => Style(style),
    1 => Pace(pace),
    2 => HouseRule(rule, on),
});

tags!(Menu {
    0 => Insight,
    1 => Quit, 2 => Gifts, 3 => Stairs,
});

tags!(Tool {

    1 => HouseRule(rule, on),
    3 => Point(bond, sheet),
    4 => Haunt,
    6 => Prepare(preparing),
    7 => Guard(guarding),
    9 => Way(way),
});

tags!(Preparing {
    0 => Write(floor),
    1 => LetTheRestStand(stands),
    2 => SetQuirk(floor, quirk),
});

tags!(Guarding {
    0 => Take(fighter),
    1 => GiveBack(fighter),
});

tags!(Panel {
    0 => Floors,
    1 => Quirks(floor),
    2 => Guards,
});

tags!(Bond {
    0 => Ally,
    1 => Rival,
});

fields!(Setup { house_rules, pace, style, ascent });

tags!(Style {
    0 => Book,
    1 => Saga,
    2 => ShortSaga,
});

tags!(Quirk {
    0 => Armoured,
    1 => Elusive,
    2 => Stifling,
    3 => Rooted,
    4 => Unsteady,
    5 => Wary,
    6 => Hungry,
    7 => Clumsy,
    8 => Mirroring,
    9 => Forgetful,
    10 => Clouding,
    11 => Draining,
    12 => Stilling,
    13 => Drilled,
    14 => Exacting,
});

tags!(HouseRule {
    0 => SecondBreath,
    1 => OldFriends,
    2 => OneFloor,
    3 => FadingInsight,
    4 => Together,
});

tags!(Pace {
    0 => DieByDie,
    1 => Quick,
});

tags!(Order {
    0 => Mark(marking),
    1 => Fall(at_fall),
    2 => Gu(delegation),
    3 => Throw(delegation),
});

tags!(Delegation {
    0 => Ask,
    1 => Advised,
    2 => Never,
});

tags!(Marking {
    0 => Ask,
    1 => Advised,
    2 => KungFu,
    3 => Chi,
    4 => Higher,
});

tags!(AtFall {
    0 => Ask,
    1 => Insight,
    2 => InsightThenDrive,
});

fields!(HallPage { list, number, style });

tags!(HallList {
    0 => Champions,
    1 => Highest,
    2 => Fallen, 3 => Week,
});

tags!(Page {
    0 => Main,
    1 => Technique(slot),
    2 => Archetypes(page),
});

tags!(Edit {
    0 => Story,
    1 => Levels(levels),
    2 => Bonus(slot, bonus),
    3 => Name(slot),
    4 => NewName(slot),
    5 => Describe(slot),
    7 => AllNames,
    8 => Archetype(id),
});

fields!(Tracks { kung_fu, chi, insight });

impl Code for Levels {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.get().write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Tracks::read(bytes)?.try_into().ok()
    }
}

impl Code for Bonus {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.get().write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Tracks::read(bytes)?.try_into().ok()
    }
}

tags!(GuardEdit {
    0 => Scene,
    1 => Blows,
    2 => Floor(floor),
    3 => Quirk(quirk),
});
