//! How Shinobido's types are written in buttons. Posted buttons hold these tags: never change one, or use it again.

use super::play::battle::arranging::Arranging;
use super::play::battle::lobby::LobbyTool;
use super::play::battle::modifier::SetModifier;
use super::play::battle::orders::{Order, Surging, Warding};
use super::play::battle::players::Bravo;
use super::play::battle::recruits::{AddFoes, Source};
use super::play::battle::veils::{Hidden, Veiling};
use super::play::battle::ways::WayToFight;
use super::play::campaign::bonds::Bonding;
use super::play::campaign::journal::{Jot, Topic};
use super::play::campaign::leading::CampaignChange;
use super::play::mission::asking::Proposal;
use super::play::mission::desk::Desk;
use super::play::mission::leading::MissionChange;
use super::play::mission::whispers::Whisper;
use super::play::mode::Setup;
use super::play::moves::{Change, Move};
use super::play::sides::Side;
use super::play::tools::Tool;
use super::rules::mission::{Attempt, Outcome};
use super::rules::{
    Action, Advance, Aim, Art, Attack, Attribute, Conclusion, Edge, Goal, Growth, Means, MissionStep, Role, Ruling,
    Scar, Stunt, TechniqueKind, Wound,
};
use super::sheet::{Edit, Page};
use super::view::battle::choices::Menu;
use super::view::panel::{JournalPage, Panel};
use crate::ui::codec::{fields, tags};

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

tags!(Move {
    20 => Judge { whom, modifier },
    21 => Onward,
    22 => Act(action),
    23 => OnwardEdited,
    24 => Change(change),
});

tags!(Change {
    0 => Grow(growth),
    1 => Recover,
    2 => NoScar,
    3 => PullThrough,
    4 => Retire,
    5 => Die,
});

tags!(Growth {
    0 => Advance(advance),
    1 => Scar(scar),
});

tags!(Advance {
    0 => Might,
    1 => Speed,
    2 => Resolve,
    3 => Mastery,
    4 => Breadth,
    5 => Steel,
});

tags!(Scar {
    0 => Limp,
    1 => Brand,
    2 => Dread,
});

tags!(Whisper {
    0 => To(place),
    1 => ToTheGm,
    2 => PutInTheBook(seq),
    never_on_buttons => ToOneCalled,
});

tags!(Veiling {
    0 => Hide(hidden),
    1 => Reveal(place),
});

fields!(Hidden { name, numbers });

tags!(CampaignChange {
    0 => FollowTheStory(story),
    1 => RunMyOwn,
    2 => SitOut,
    3 => Retire,
    4 => End,
});

tags!(Bonding {
    0 => Write(with),
    1 => CallOn,
});

tags!(Jot {
    0 => Add { topic, is_private },
    1 => Disclose(seq),
    2 => StrikeOut(seq),
});

tags!(Topic {
    0 => People,
    1 => Places,
    2 => LooseEnds,
    3 => Notes,
});

tags!(JournalPage {
    0 => Front(page),
    1 => Topic(topic, page),
    2 => Subject(topic, key),
});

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
    never_on_buttons => Scene | Ask | CallOff | Rest | PrepareBattle | Dismiss | Engage | Grow | Leave | End,
});

fields!(Attempt { check, approach, specialty, modifier, own });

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
});

tags!(Tool {
    0 => Bravo(bravo),
    2 => Lobby(tool),
    3 => AddFoes(foes),
    4 => Arrange(arranging),
    5 => Modifier(modifier),
    6 => Rule(ruling),
    7 => Desk(tool),
    8 => Ask(proposal),
    9 => MissionChange(change),
    10 => Whisper(whisper),
    11 => Veil(veiling),
    12 => Campaign(change),
    13 => Bond(bonding),
    14 => Jot(jot),
});

tags!(Panel {
    0 => Encounter { copies, page },
    1 => Rulings(whom),
    3 => Squad,
    4 => Check(proposal),
    5 => Secret,
    6 => Ending,
    7 => Leaving,
    8 => Whispers,
    9 => Outline,
    10 => Bonds,
    11 => Journal(page),
    12 => CampaignEnding,
    13 => Stories(page),
});

fields!(Bravo { whom });
fields!(SetModifier { modifier });
fields!(AddFoes { foe, copies, side, by_the_bot });

tags!(LobbyTool {
    0 => Side(side),
    1 => OneSquad,
    2 => DropFoes,
    5 => Way(way),
    6 => BySides(is_on),
});

tags!(WayToFight {
    0 => SquadBattle,
    1 => ByTheBook,
});

tags!(Arranging {
    0 => Tactics(is_on),
    1 => Goal(goal),
    2 => Keep,
    3 => Use(key),
    4 => Forget(key),
    5 => NameSides,
    6 => WaitForTheGm(waits),
});

tags!(Source {
    0 => Roster(foe),
    1 => Own(sheet),
    never_on_buttons => Named,
});

tags!(Goal {
    0 => FellTheBoss,
    1 => HoldOut(rounds),
    2 => Objective(steps),
});

tags!(Ruling {
    0 => Wound { whom, wound, count },
    1 => Heal { whom, count },
    2 => Fell(whom),
    3 => Rout(whom),
    4 => Conclude { winner, how },
    5 => ChangeSides { whom, side },
});

tags!(Conclusion {
    0 => Victory,
    1 => Surrender,
    2 => Escape,
});

tags!(Desk {
    0 => Scene,
    1 => CallOff,
    2 => Rest,
    3 => PrepareBattle,
    4 => Dismiss,
    5 => Engage { by_sides },
    6 => End(outcome),
    7 => Brief,
    never_on_buttons => Picture,
});

tags!(Outcome {
    0 => Success,
    1 => Mixed,
    2 => Failure,
});

fields!(Proposal { attribute, difficulty, who, against, page, is_secret });

tags!(MissionChange {
    0 => Choose(mission),
    1 => WriteMyOwn,
    2 => TakeOver,
    3 => HandToTheBot,
    4 => Leave,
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
    4 => Archetypes(page),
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
    14 => AllNames,
    15 => Role(role),
    16 => Archetype(id),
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

tags!(Setup {
    0 => Battle(side),
    1 => Mission,
    2 => SquadBattle,
    3 => Campaign,
});
