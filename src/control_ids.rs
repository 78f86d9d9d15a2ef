//! The bytes of every control's id. Posted buttons hold them, so a line of the snapshot may be added or retired,
//! and never changed.

use strum::VariantArray;

use crate::core::content::ContentId;
use crate::core::ids::{GameId, MessageId, PackId, SheetId, UserId};
use crate::core::language::Language;
use crate::engine::commands::gm::ShownSeat;
use crate::engine::flavour::tone::Tone;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::moment::Moment;
use crate::games::packs::GuardEdit;
use crate::games::shinobido::play::battle::arranging::Arranging;
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::battle::modifier::SetModifier;
use crate::games::shinobido::play::battle::orders::{Surging, Warding};
use crate::games::shinobido::play::battle::players::Bravo;
use crate::games::shinobido::play::battle::recruits::{AddFoes, Source};
use crate::games::shinobido::play::battle::ways::WayToFight;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::play::tools::Tool as ShinobidoTool;
use crate::games::shinobido::rules::{Art, Attack, Attribute, Edge, Means, Shinobido, Wound};
use crate::games::shinobido::sheet::{Edit as ShinobiEdit, Page as ShinobiPage};
use crate::games::shinobido::view::battle::choices::Menu as BattleMenu;
use crate::games::shinobido::view::panel::Panel as ShinobidoPanel;
use crate::games::shinobido::{play as ninja, rules as shinobido};
use crate::games::tower::play::guards::Guarding;
use crate::games::tower::play::hall::{HallList, HallPage};
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::opening::Setup;
use crate::games::tower::play::orders::{AtFall, Delegation, Marking};
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::preparing::Preparing;
use crate::games::tower::play::tools::Bond;
use crate::games::tower::rules::{Bonus, Climb, Flashback, HouseRule, Levels, Quirk, TechniqueId, Track};
use crate::games::tower::sheet::{Edit as FighterEdit, Page as FighterPage};
use crate::games::tower::view::choices::Menu as ClimbMenu;
use crate::games::tower::view::defaults::DefaultChange;
use crate::games::tower::view::panel::Panel as TowerPanel;
use crate::games::tower::{play as climb, rules as tower};
use crate::ui::codec::{Code, Payload};
use crate::ui::control::{
    Control, GameTag, Home, Namesake, Pickable, Press, Privacy, PromptRef, Purpose, SettingsPress, SheetPress,
    UndoWish, Writing,
};
use crate::view::cards::gm_desk::GmPress;
use crate::view::cards::planning::PlanPress;
use crate::view::game::Showable;
use crate::view::home::help;

const TOWER: GameTag = GameTag { tag: 0 };
const SHINOBIDO: GameTag = GameTag { tag: 1 };
const GAME: GameId = GameId(1_400_000_000_000_000_001);
const SHEET: SheetId = SheetId(1_400_000_000_000_000_002);

#[derive(Default)]
struct Listing(String);

impl Listing {
    fn add(&mut self, name: &str, controls: impl IntoIterator<Item = Control>) {
        self.0 += &format!("{name}\n");
        for control in controls {
            let id = control.encode();
            assert_eq!(Control::decode(&id), Ok(control));
            self.0 += &format!("  {id}\n");
        }
    }

    fn presses(&mut self, name: &str, presses: impl IntoIterator<Item = Press>) {
        let prompt = PromptRef { game: GAME, prompt: 300, proxy: false };
        self.add(name, presses.into_iter().map(|press| Control::Game(prompt, press)));
    }

    fn on_sheet(&mut self, name: &str, game: GameTag, presses: impl IntoIterator<Item = SheetPress>) {
        self.add(name, presses.into_iter().map(|press| Control::Sheet(game, SHEET, press)));
    }
}

fn payload<T: Code + PartialEq + std::fmt::Debug>(value: T) -> Payload {
    let payload = Payload::of(&value);
    assert_eq!(payload.open(), Ok(value));
    payload
}

fn shared(listing: &mut Listing) {
    listing.add("a list, Dismiss", [Control::List(3), Control::Dismiss]);
    let topics = [Climb::HELP, Shinobido::HELP, help::SHARED].into_iter().flatten();
    listing.add("help", topics.map(|topic| Control::Help(topic.tag)));
    let privacy = [Privacy::Explain, Privacy::Export, Privacy::AskToErase, Privacy::Erase(UserId(u64::MAX))];
    listing.add("privacy", privacy.map(Control::Privacy));
    listing.add(
        "imports",
        [Control::Import(TOWER, 300, Namesake::Replace), Control::Import(SHINOBIDO, 300, Namesake::Keep)],
    );
    let uses = [
        Purpose::Show,
        Purpose::Edit,
        Purpose::Retire,
        Purpose::Join(GAME, Payload::of(&Setup::default())),
        Purpose::Rest,
        Purpose::Export,
    ];
    listing.add("choosing a sheet", uses.map(|purpose| Control::Choose(SHINOBIDO, Some(SHEET), purpose)));
    listing.add("a ready-made sheet", [Control::Choose(TOWER, None, Purpose::Edit)]);
    listing.add("a new sheet", [Control::Create(TOWER, Purpose::Join(GAME, Payload::of(&Setup::default())))]);
    listing.on_sheet("retiring a sheet", TOWER, [SheetPress::Retire]);
    listing.add("moving for another", [Control::Game(PromptRef { game: GAME, prompt: 1, proxy: true }, Press::Back)]);
    let limits = [Press::TimeLimit(None), Press::TimeLimit(Some(168))];
    listing
        .presses("a lobby", [Press::Join, Press::Leave, Press::TakeFoesSeat, Press::Start].into_iter().chain(limits));
    listing.presses("a game", [Press::Back, Press::End, Press::Again, Press::Resume, Press::Odds]);
    listing.presses("a seat", [Press::Orders, Press::Autopilot(true), Press::Autopilot(false), Press::ToggleAutopilot]);
    listing.presses(
        "speaking",
        [Writing::AsideOrCorrection, Writing::Aside, Writing::AsAnother, Writing::Correction(300)].map(Press::Write),
    );
    listing.presses("undo", [UndoWish::Mine, UndoWish::Last, UndoWish::Agree, UndoWish::Refuse].map(Press::Undo));
    listing.presses("clocks", [Press::Pause(true), Press::Pause(false), Press::Snooze]);
    listing.presses("the GM", [Press::Nudge, Press::MoveFor]);
    listing.presses("more tools", [Press::More]);
    listing.presses("keepsakes", [Press::Chronicle, Press::Record, Press::GameFiles]);
    listing.add("my games", [Control::Games(300)]);
}

fn home_card(listing: &mut Listing) {
    use SettingsPress::*;
    let settings = [Show, Reminders(true), SoloReminders(false), QuietTimes].map(Home::Settings);
    let panels = [Home::Card, Home::Characters(300), Home::Turns].into_iter().chain(settings);
    listing.add("home", panels.map(Control::Home));
    let purposes = [Purpose::BringIn(GAME)];
    listing.add("home: beginning", purposes.map(|purpose| Control::Begin(SHINOBIDO, purpose)));
    listing.add("home: importing", [Control::Paste(SHINOBIDO)]);
    listing.on_sheet("home: a character", SHINOBIDO, [SheetPress::Open, SheetPress::Check(payload(Attribute::Wits))]);
    listing.presses("home: a game", [Press::ChronicleInMarkdown, Press::ShowCard, Press::Picture, Press::AskToEnd]);
}

fn gm_desk(listing: &mut Listing) {
    let in_play = |seat| ShownSeat { seat, lobby_version: None };
    let presses = [
        GmPress::Desk,
        GmPress::Seat(ShownSeat { seat: Seat::Character(CharacterId(7)), lobby_version: Some(300) }),
        GmPress::HandOver(in_play(Seat::Opposition), Some(UserId(u64::MAX))),
        GmPress::Remove(in_play(Seat::Gm)),
        GmPress::Correct(in_play(Seat::Character(CharacterId(0))), 2),
        GmPress::Appoint(UserId(u64::MAX)),
    ];
    listing.presses("the GM's panel", presses.map(|press| Press::Gm(payload(press))));
    let tools = [ShinobidoTool::Modifier(SetModifier { modifier: -3 })];
    listing.presses("the GM's panel: shinobido", tools.map(|tool| Press::Tool(payload(tool), None)));
    for values in [Climb::GM_TOOLS.unwrap().correctable(), Shinobido::GM_TOOLS.unwrap().correctable()] {
        let names: Vec<&str> = values.iter().map(|value| value.name_in_scripts).collect();
        listing.add(&format!("values to correct, in order: {}", names.join(", ")), []);
    }
}

fn the_tower(listing: &mut Listing) {
    use tower::Action::*;
    let setup = Setup {
        house_rules: [HouseRule::OneFloor, HouseRule::SecondBreath, HouseRule::OldFriends, HouseRule::FadingInsight]
            .map(|rule| (rule, true))
            .into(),
        pace: Some(Pace::Quick),
        style: None,
        ascent: None,
    };
    let uses = [
        Purpose::PlayAlone(Payload::of(&Setup::default())),
        Purpose::OpenLobby(Payload::of(&setup)),
        Purpose::Estimate(Payload::of(&setup)),
    ];
    listing.add("tower: starting", uses.map(|purpose| Control::Choose(TOWER, Some(SHEET), purpose)));
    listing.add(
        "tower: the hall",
        HallList::VARIANTS
            .iter()
            .copied()
            .map(|list| Control::Hall(Payload::of(&HallPage { list, number: 300, style: None }))),
    );

    let technique = Some(TechniqueId { owner: CharacterId(7), slot: 2 });
    let between_fights = [Climb, Duel, Wait, Concede, Reign, Abdicate];
    let in_a_fight = [Attack(None), Attack(technique), Flee, Breakthrough { floors: 2 }, Decline, Put(11), Accept];
    let actions = (between_fights.into_iter().chain(in_a_fight))
        .chain(Track::all().map(Mark))
        .chain(Track::VITAL.map(Insight))
        .chain(self::Flashback::all().map(Flashback));
    listing.presses("tower: actions", actions.map(|action| Press::Move(payload(Move::Act(action)))));
    let scenes = [Move::Scene { own_words: true }, Move::Scene { own_words: false }];
    let moves = scenes.into_iter().chain([Move::Exchange]);
    listing.presses("tower: other moves", moves.map(|chosen| Press::Move(payload(chosen))));
    let tools = [
        climb::tools::Tool::HouseRule(HouseRule::OneFloor, true),
        climb::tools::Tool::Point(Bond::Ally, SHEET),
        climb::tools::Tool::Point(Bond::Rival, SHEET),
        climb::tools::Tool::Haunt,
    ];
    listing.presses("tower: tools", tools.map(|action| Press::Tool(payload(action), None)));
    listing.presses("tower: menus", [ClimbMenu::Insight, ClimbMenu::Quit].map(|menu| Press::Menu(payload(menu))));
    let orders = Marking::VARIANTS
        .iter()
        .copied()
        .map(climb::orders::Order::Mark)
        .chain(AtFall::VARIANTS.iter().copied().map(climb::orders::Order::Fall));
    listing.presses("tower: orders", orders.map(|order| Press::Order(payload(order))));

    let pages = [FighterPage::Main, FighterPage::Technique(2)];
    listing.on_sheet("tower: the editor's pages", TOWER, pages.map(|page| SheetPress::Page(payload(page))));
    let edits = [
        FighterEdit::Story,
        FighterEdit::Levels(Levels::try_from(tower::Tracks::new(4, 3, 2)).unwrap()),
        FighterEdit::Bonus(1, Bonus::DEFAULTS[2]),
        FighterEdit::Name(2),
        FighterEdit::NewName(2),
    ];
    listing.on_sheet("tower: edits", TOWER, edits.map(|edit| SheetPress::Edit(payload(edit))));
}

fn shinobido(listing: &mut Listing) {
    use crate::games::shinobido::sheet::Edit;

    use shinobido::Action;
    let sides = Side::VARIANTS.iter().copied().map(Some).chain([None]);
    let uses = sides.map(|side| Purpose::Join(GAME, payload(ninja::mode::Setup::Battle(side))));
    listing.add("shinobido: entering", uses.map(|purpose| Control::Choose(SHINOBIDO, Some(SHEET), purpose)));

    let attack = |means| Action::Attack(Attack { target: CharacterId(11), means, specialty: Some(2), modifier: -3 });
    let stunt = |attribute| Action::Stunt { attribute, specialty: None, modifier: 0 };
    let others = [Action::Pass, Action::Withdraw, Action::Ward(3), Action::Accept, Action::Surge];
    let actions = ([Means::BareHands, Means::Weapon(1), Means::Technique(2)].map(attack).into_iter())
        .chain([Action::Charge(vec![0, 2, 200])])
        .chain(Attribute::all().map(stunt))
        .chain(others);
    listing.presses("shinobido: actions", actions.map(|action| Press::Move(payload(ninja::moves::Move::Act(action)))));
    let tools = [
        ShinobidoTool::Bravo(Bravo { whom: CharacterId(11) }),
        ShinobidoTool::Lobby(LobbyTool::Side(Side::Moths)),
        ShinobidoTool::Lobby(LobbyTool::OneSquad),
        ShinobidoTool::Lobby(LobbyTool::DropFoes),
    ];
    listing.presses("shinobido: tools", tools.map(|action| Press::Tool(payload(action), None)));
    let menus = [
        BattleMenu::Turn(Some(1)),
        BattleMenu::Targets(Means::Weapon(0), None),
        BattleMenu::Stunt(None),
        BattleMenu::Split(vec![1, 0]),
        BattleMenu::Quit,
    ];
    listing.presses("shinobido: menus", menus.map(|menu| Press::Menu(payload(menu))));
    let wards =
        [Warding::Ask, Warding::Never, Warding::Advised, Warding::With(1)].map(ninja::battle::orders::Order::Ward);
    let surges = [Surging::Ask, Surging::Always, Surging::Never].map(ninja::battle::orders::Order::Surge);
    listing.presses("shinobido: orders", wards.into_iter().chain(surges).map(|order| Press::Order(payload(order))));

    let pages =
        [ShinobiPage::Main, ShinobiPage::Attribute(Attribute::Wits), ShinobiPage::Weapon(1), ShinobiPage::Technique(3)];
    let pages = pages.map(|page| SheetPress::Page(payload(page)));
    listing.on_sheet("shinobido: the editor's pages", SHINOBIDO, pages);
    let edits = [
        Edit::Story,
        Edit::MovePoint { from: Attribute::Charisma, to: Attribute::Wits },
        Edit::Set(Attribute::Strength, 8),
        Edit::Gm(true),
        Edit::AddWeapon,
        Edit::Weapon(1, Edge { bonus: 3, wound: Wound::Bruising }),
        Edit::NameWeapon(2),
        Edit::DropWeapon(2),
        Edit::AddTechnique,
        Edit::Technique(0, Art::new(shinobido::TechniqueKind::Strike, 4)),
        Edit::Technique(1, Art::new(shinobido::TechniqueKind::Ambush, 3)),
        Edit::Technique(2, Art::new(shinobido::TechniqueKind::Ward, 1)),
        Edit::NameTechnique(3),
        Edit::DropTechnique(3),
    ];
    listing.on_sheet("shinobido: edits", SHINOBIDO, edits.map(|edit| SheetPress::Edit(payload(edit))));
}

fn words_and_faces(listing: &mut Listing) {
    let edits = [FighterEdit::Archetype(ContentId::of("Blade")), FighterEdit::AllNames];
    listing.on_sheet("tower: quick edits", TOWER, edits.map(|edit| SheetPress::Edit(payload(edit))));
    let edits = [ShinobiEdit::Archetype(ContentId::of("Blade")), ShinobiEdit::AllNames];
    listing.on_sheet("shinobido: quick edits", SHINOBIDO, edits.map(|edit| SheetPress::Edit(payload(edit))));
    listing.add("a copy", [None, Some(SHEET)].map(|sheet| Control::Copy(TOWER, sheet, Purpose::Edit)));
    let prompt = PromptRef { game: GAME, prompt: 300, proxy: false };
    listing.add("with words", [Control::WithWords(u64::MAX, prompt, Press::Move(payload(Move::Exchange)))]);
    listing.presses("narrating", [None, Some(payload(ClimbMenu::Insight))].map(Writing::BeforeAMove).map(Press::Write));
    let moments = [Moment::Entrance, Moment::Meeting, Moment::LastWords, Moment::Epilogue, Moment::Fatality];
    listing.presses("moments", moments.map(|moment| Press::Write(Writing::Moment(payload(moment)))));
    listing.presses("a recap", [None, Some(300)].map(Press::Recap));
    listing
        .add("typed messages", [Privacy::Messages(300), Privacy::Withdraw(MessageId(u64::MAX))].map(Control::Privacy));
    listing.on_sheet("tower: a technique's look", TOWER, [SheetPress::Edit(payload(FighterEdit::Describe(2)))]);
    listing.on_sheet("shinobido: a technique's look", SHINOBIDO, [SheetPress::Edit(payload(ShinobiEdit::Describe(3)))]);

    listing.on_sheet("portraits", TOWER, [SheetPress::Portrait, SheetPress::RemovePortrait]);
    listing.add("my portraits", [None, Some(SHEET)].map(|remove| Control::Privacy(Privacy::Portraits(remove))));
    listing.add("whose portrait", [Control::Choose(TOWER, Some(SHEET), Purpose::Portray(300))]);
    let tones = Tone::VARIANTS.iter().map(|tone| Press::Tone(payload(*tone)));
    listing.presses("a game's tone", tones);
    let defaults = [None, Some(payload(Tone::Grave))].map(SettingsPress::Tone);
    listing.add("my tone", defaults.map(|press| Control::Home(Home::Settings(press))));
}

fn playing_at_once(listing: &mut Listing) {
    let prompt = PromptRef { game: GAME, prompt: 300, proxy: false };
    listing.add("my turn", [Control::Game(prompt, Press::MyTurn), Control::InMyTurn(prompt, Press::Back)]);
    let seat = Seat::FoesOf(CharacterId(7));
    let plans = [
        PlanPress::Open(None),
        PlanPress::Choose(seat, Some(payload(BattleMenu::Quit))),
        PlanPress::Set(seat, payload(Move::Exchange)),
        PlanPress::Drop(seat),
    ];
    listing.presses("plans", plans.map(|press| Press::Plan(payload(press))));
    let away = [SettingsPress::Away, SettingsPress::BotPlaysWhileAway(true), SettingsPress::BackEarly];
    listing.add("away", away.map(|press| Control::Home(Home::Settings(press))));
    let starting = [climb::tools::Tool::HouseRule(HouseRule::Together, true)];
    let preparing = [Preparing::Write(9), Preparing::LetTheRestStand(true)].map(climb::tools::Tool::Prepare);
    let guarding = [Guarding::Take(CharacterId(7)), Guarding::GiveBack(CharacterId(7))].map(climb::tools::Tool::Guard);
    let actions = starting.into_iter().chain(preparing).chain(guarding);
    listing.presses("tower: together", actions.map(|action| Press::Tool(payload(action), None)));
    let panels = [TowerPanel::Floors, TowerPanel::Quirks(9), TowerPanel::Guards];
    listing.presses("tower: panels", panels.map(|panel| Press::Panel(payload(panel))));
    let orders = Delegation::VARIANTS
        .iter()
        .copied()
        .map(climb::orders::Order::Gu)
        .chain([climb::orders::Order::Throw(Delegation::Never)]);
    listing.presses("tower: the Tower's orders", orders.map(|order| Press::Order(payload(order))));
    let actions = [
        ShinobidoTool::Lobby(LobbyTool::Way(WayToFight::SquadBattle)),
        ShinobidoTool::Lobby(LobbyTool::Way(WayToFight::ByTheBook)),
        ShinobidoTool::Lobby(LobbyTool::BySides(true)),
    ];
    listing.presses("shinobido: sides", actions.map(|action| Press::Tool(payload(action), None)));
}

fn panels_and_settings(listing: &mut Listing) {
    use crate::ui::control::ServerPress::*;
    let writing = [Writing::Anything(None), Writing::Narrations(Some(300)), Writing::Withdrawal(300), Writing::Title]
        .map(Press::Write);
    let seats = Press::Gm(payload(GmPress::Seats));
    listing.presses(
        "fewer buttons",
        [Press::MoreOfTheStory, Press::MoreOfTheTable, Press::AskMe, seats].into_iter().chain(writing),
    );
    listing.add(
        "a squad battle",
        [Control::Begin(SHINOBIDO, Purpose::OpenLobby(payload(ninja::mode::Setup::SquadBattle)))],
    );
    let changes = [
        DefaultChange::Style(tower::Style::Saga),
        DefaultChange::Pace(Pace::Quick),
        DefaultChange::HouseRule(HouseRule::Together, true),
    ];
    let tone = crate::ui::control::ServerPress::Tone(payload(self::Tone::Grave));
    let presses = [NewGames, Moderation, tone, Reminders, Portraits(true), RemovePortrait(SHEET), NoGmRole, AnyChannel];
    let presses = presses.into_iter().chain(changes.map(|change| GameDefault(TOWER, payload(change))));
    listing.add("a server's settings", presses.map(|press| Control::Home(Home::Server(press))));
    listing.add("picked", [Pickable::GmRole, Pickable::ChannelForGames].map(|what| Control::Picked(what, 300)));
}

fn confirming_and_restoring(listing: &mut Listing) {
    listing.add("confirmed", [Control::Confirmed(Payload::of(&Control::Privacy(Privacy::Portraits(Some(SHEET)))))]);
    listing.add("unsent words", [Control::Home(Home::Unsent(300))]);
    listing.on_sheet("restoring", TOWER, [SheetPress::Restore]);
}

fn the_saga(listing: &mut Listing) {
    use tower::{Action, Quirk, Style};
    let starting = |style: &Style| Purpose::PlayAlone(Payload::of(&Setup { style: Some(*style), ..Setup::default() }));
    listing.add("saga: starting", Style::VARIANTS.iter().map(|style| Control::Begin(TOWER, starting(style))));
    let page = HallPage { list: HallList::Fallen, number: 300, style: Some(Style::ShortSaga) };
    listing.add("saga: the hall", [Control::Hall(Payload::of(&page))]);
    let moves = [Action::ClimbBy(1), Action::SeeThrough].map(Move::Act).into_iter();
    listing.presses("saga: moves", moves.map(|chosen| Press::Move(payload(chosen))));
    let quirks = Quirk::VARIANTS.iter().map(|quirk| Preparing::SetQuirk(9, Some(*quirk)));
    let preparing = quirks.chain([Preparing::SetQuirk(1, None)]).map(climb::tools::Tool::Prepare);
    let actions = preparing.chain([climb::tools::Tool::Way(Style::Saga)]);
    listing.presses("saga: tools", actions.map(|action| Press::Tool(payload(action), None)));
}

fn a_saga_together(listing: &mut Listing) {
    use climb::variety::Ascent;
    use tower::{Action, Gambit, Gift};
    let gifts = [Gift::Lend, Gift::Steal].map(|gift| Action::Give { to: CharacterId(7), gift });
    let actions = gifts.into_iter().chain([Action::Ready, Action::Yield(CharacterId(7))]).map(Move::Act);
    let moves = actions.chain(Gambit::VARIANTS.iter().copied().map(Move::Gambit));
    listing.presses("friends: moves", moves.map(|chosen| Press::Move(payload(chosen))));
    listing.presses("friends: menus", [ClimbMenu::Gifts, ClimbMenu::Stairs].map(|menu| Press::Menu(payload(menu))));
    let starting = |ascent| Purpose::PlayAlone(payload(Setup { ascent: Some(ascent), ..Setup::default() }));
    listing.add("ascents", [Ascent::OfTheWeek, Ascent::Harder].map(|it| Control::Begin(TOWER, starting(it))));
    listing.presses("a cheer", [Press::Cheer(300)]);
    let settings =
        [Home::Settings(SettingsPress::MayRise(true)), Home::Server(crate::ui::control::ServerPress::Notices(true))];
    listing.add("the risen, and notices", settings.map(Control::Home));
}

fn packs_and_languages(listing: &mut Listing) {
    use crate::ui::control::PackPress::{Approve, Example, Export, Guard, Import, List, Remove, Show};
    let id = PackId(300);
    let edits = [GuardEdit::Scene, GuardEdit::Blows, GuardEdit::Floor(9), GuardEdit::Quirk(Some(Quirk::Wary))];
    let presses = [List(1), Example, Import, Show(id), Export(id), Remove(id), Approve(id)].into_iter();
    listing.add("packs", presses.chain(edits.map(|edit| Guard(Some(id), payload(edit)))).map(Control::Pack));
    let german = Language::of_locale("de");
    let settings = [
        Home::Settings(SettingsPress::Language(german)),
        Home::Server(crate::ui::control::ServerPress::Language(None)),
    ];
    listing.add("languages", settings.map(Control::Home));
    listing.presses("packs: in a game", [Press::SaveAsAPack, Press::Panel(payload(ShinobidoPanel::Stories(1)))]);
}

fn campaigns(listing: &mut Listing) {
    use crate::games::shinobido::view::panel::JournalPage;
    use ninja::battle::veils::{Hidden, Veiling};
    use ninja::campaign::bonds::Bonding;
    use ninja::campaign::journal::{Jot, Topic};
    use ninja::campaign::leading::CampaignChange::*;
    use ninja::mission::whispers::Whisper;
    use ninja::moves::{Change, Move};
    use shinobido::{Advance, Growth, Ruling, Scar};
    let one = CharacterId(7);
    let growth =
        Advance::VARIANTS.iter().copied().map(Growth::Advance).chain(Scar::VARIANTS.iter().copied().map(Growth::Scar));
    let changes = growth.map(Change::Grow).chain([
        Change::Recover,
        Change::NoScar,
        Change::PullThrough,
        Change::Retire,
        Change::Die,
    ]);
    listing.presses(
        "campaigns: moves",
        changes.map(Move::Change).chain([Move::OnwardEdited]).map(|it| Press::Move(payload(it))),
    );
    let jots = Topic::VARIANTS.iter().map(|topic| Jot::Add { topic: *topic, is_private: true });
    let tools = (jots.chain([Jot::Disclose(300), Jot::StrikeOut(300)]).map(ShinobidoTool::Jot))
        .chain([FollowTheStory(ContentId::of("Story")), RunMyOwn, SitOut, Retire, End].map(ShinobidoTool::Campaign))
        .chain([Bonding::Write(one), Bonding::CallOn].map(ShinobidoTool::Bond))
        .chain([Whisper::To(one), Whisper::ToTheGm, Whisper::PutInTheBook(300)].map(ShinobidoTool::Whisper))
        .chain([Veiling::Hide(Hidden { name: true, numbers: false }), Veiling::Reveal(one)].map(ShinobidoTool::Veil))
        .chain([ShinobidoTool::Rule(Ruling::ChangeSides { whom: one, side: CharacterId(1) })]);
    listing.presses("campaigns: tools", tools.map(|tool| Press::Tool(payload(tool), None)));
    let pages =
        [JournalPage::Front(1), JournalPage::Topic(Topic::People, 1), JournalPage::Subject(Topic::People, u64::MAX)];
    let panels =
        [ShinobidoPanel::Whispers, ShinobidoPanel::Outline, ShinobidoPanel::Bonds, ShinobidoPanel::CampaignEnding];
    let panels = panels.into_iter().chain(pages.map(ShinobidoPanel::Journal)).map(|panel| Press::Panel(payload(panel)));
    listing.presses("campaigns: panels", panels.chain([Press::CarryOn, Press::Illustrate]));
    listing.add("a campaign", [Control::Begin(SHINOBIDO, Purpose::OpenLobby(payload(ninja::mode::Setup::Campaign)))]);
}

fn tactics(listing: &mut Listing) {
    use shinobido::{Action, Aim, Conclusion, Goal, Role, Ruling, Stunt, TechniqueKind};
    let aims = [
        Aim::Expose(CharacterId(1)),
        Aim::Hinder(CharacterId(2)),
        Aim::Aid(CharacterId(3)),
        Aim::Rally(CharacterId(4)),
        Aim::Advance,
    ];
    let stunt = |aim| Action::AimedStunt(Stunt { aim, attribute: Attribute::Wits, specialty: Some(1), modifier: 0 });
    let actions = aims
        .map(stunt)
        .into_iter()
        .chain([Action::Support { technique: 3, whom: CharacterId(11) }])
        .map(ninja::moves::Move::Act);
    let moves = actions.chain([ninja::moves::Move::Judge { whom: CharacterId(11), modifier: -1 }]);
    listing.presses("tactics: moves", moves.map(|chosen| Press::Move(payload(chosen))));
    let menus =
        [BattleMenu::Allies(3), BattleMenu::Aim(Aim::Aid(CharacterId(1)), Some(2)), BattleMenu::PlainStunt(None)];
    listing.presses("tactics: menus", menus.map(|menu| Press::Menu(payload(menu))));
    let kinds = TechniqueKind::VARIANTS.iter().filter(|kind| kind.needs_tactics());
    let roles = [None, Some(Role::Minion), Some(Role::Boss)].map(ShinobiEdit::Role);
    let edits = kinds.map(|kind| ShinobiEdit::Technique(3, Art::new(*kind, 2))).chain(roles);
    listing.on_sheet("tactics: edits", SHINOBIDO, edits.map(|edit| SheetPress::Edit(payload(edit))));

    let goals = [None, Some(Goal::FellTheBoss), Some(Goal::HoldOut(3)), Some(Goal::Objective(7))].map(Arranging::Goal);
    let arranging = [
        Arranging::Tactics(true),
        Arranging::Keep,
        Arranging::Use(u64::MAX),
        Arranging::Forget(u64::MAX),
        Arranging::NameSides,
        Arranging::WaitForTheGm(true),
    ];
    let foes = [Source::Roster(ContentId::of("Bandit")), Source::Own(SHEET)]
        .map(|foe| ShinobidoTool::AddFoes(AddFoes::new(foe, 3)));
    let actions = arranging.into_iter().chain(goals).map(ShinobidoTool::Arrange).chain(foes);
    let back_to_the_panel = || Some(payload(ShinobidoPanel::Encounter { copies: 6, page: 0 }));
    listing.presses("encounters", actions.map(|action| Press::Tool(payload(action), back_to_the_panel())));
    let ends = Conclusion::VARIANTS.iter().map(|how| Ruling::Conclude { winner: CharacterId(3), how: *how });
    let wound = Ruling::Wound { whom: CharacterId(1), wound: Wound::Lethal, count: 2 };
    let rulings = [
        wound,
        Ruling::Heal { whom: CharacterId(1), count: 2 },
        Ruling::Fell(CharacterId(1)),
        Ruling::Rout(CharacterId(1)),
    ]
    .into_iter()
    .chain(ends);
    let actions = rulings.map(ShinobidoTool::Rule);
    listing.presses("rulings", actions.map(|action| Press::Tool(payload(action), None)));
}

fn missions(listing: &mut Listing) {
    use ninja::mission::asking::Proposal;
    use ninja::mission::desk::Desk;
    use ninja::mission::leading::MissionChange;
    use shinobido::mission::{Attempt, MissionStep, Outcome};
    listing.add(
        "missions: starting",
        [Control::Begin(SHINOBIDO, Purpose::OpenLobby(Payload::of(&ninja::mode::Setup::Mission)))],
    );
    let roll = MissionStep::Roll(Attempt {
        check: 300,
        approach: 2,
        specialty: Some(1),
        modifier: 0,
        own: Some(Attribute::Wits),
    });
    let moves = [ninja::moves::Move::Act(shinobido::Action::Mission(roll)), ninja::moves::Move::Onward];
    listing.presses("missions: moves", moves.map(|chosen| Press::Move(payload(chosen))));
    let tools = [Desk::Scene, Desk::CallOff, Desk::Rest, Desk::PrepareBattle, Desk::Dismiss];
    let ends = Outcome::VARIANTS.iter().copied().map(Desk::End);
    let tools = tools.into_iter().chain([Desk::Engage { by_sides: true }]).chain(ends).map(ShinobidoTool::Desk);
    let proposal = Proposal {
        attribute: Attribute::Charisma,
        difficulty: -5,
        who: 1 << 59,
        against: Some(ContentId(u32::MAX)),
        page: 100,
        is_secret: true,
    };
    let asking = [ShinobidoTool::Ask(proposal)];
    let chairs = [
        MissionChange::Choose(ContentId::of("bell")),
        MissionChange::WriteMyOwn,
        MissionChange::TakeOver,
        MissionChange::HandToTheBot,
        MissionChange::Leave,
    ];
    let actions = tools.chain(asking).chain(chairs.map(ShinobidoTool::MissionChange));
    let presses = actions.map(|action| Press::Tool(payload(action), None));
    listing.presses("missions: tools", presses);
    let of_a_mission = [ShinobidoPanel::Squad, ShinobidoPanel::Ending, ShinobidoPanel::Leaving];
    let others =
        [ShinobidoPanel::Rulings(Some(CharacterId(1))), ShinobidoPanel::Check(proposal), ShinobidoPanel::Secret];
    listing
        .presses("shinobido: panels", of_a_mission.into_iter().chain(others).map(|panel| Press::Panel(payload(panel))));
}

#[test]
fn every_control_keeps_its_bytes() {
    let mut listing = Listing::default();
    shared(&mut listing);
    the_tower(&mut listing);
    shinobido(&mut listing);
    home_card(&mut listing);
    gm_desk(&mut listing);
    words_and_faces(&mut listing);
    playing_at_once(&mut listing);
    the_saga(&mut listing);
    confirming_and_restoring(&mut listing);
    tactics(&mut listing);
    missions(&mut listing);
    panels_and_settings(&mut listing);
    a_saga_together(&mut listing);
    campaigns(&mut listing);
    packs_and_languages(&mut listing);
    insta::with_settings!({ snapshot_path => "../tests/fixtures", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("control_ids", listing.0);
    });
}
