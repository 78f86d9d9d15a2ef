//! What a game may show beyond its moves. It implements each of these whole, or leaves it out.

use super::parts::{Asking, Question, Section, WayIn};
use crate::core::content::Content;
use crate::core::dice::Dice;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::flavour::tone::Inspiration;
use crate::engine::journal::Entry;
use crate::engine::play::opening::Instalment;
use crate::engine::play::{GameCommand, Playable};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::{GameDefaults, Memory, PlayerData};
use crate::engine::table::sheet::SavedSheet;
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::Document;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;

/// A value that the GM may correct.
pub struct Correctable {
    pub name_in_scripts: &'static str,
    pub label: fn() -> Line,
}

/// Starting a game from the home card, and from the last card of another.
pub trait WaysIn<G: Game>: Sync {
    /// The game's buttons on the home card of the person whose memory this is.
    fn on_the_home_card(&self, memory: &Memory) -> Vec<WayIn>;

    /// The label of the button that starts another game like this one, and what it starts.
    fn again(&self, table: &Table<G>) -> (Line, Purpose);
}

/// Games that follow each other in one thread, each of which is set from those before it.
pub trait Series<G: Playable>: Sync {
    /// None for a game that stands alone.
    fn title(&self, table: &Table<G>) -> Option<Line>;

    /// The label of the button that begins the next game. A refusal if none can follow this one.
    fn next(&self, table: &Table<G>) -> Result<Line, Refusal>;

    /// Whether the next game is played with this one's packs, and not with those that its server has by then.
    fn keeps_its_packs(&self, table: &Table<G>) -> bool;

    /// What is asked before that.
    fn form(&self, table: &Table<G>) -> Option<Form>;
}

/// What a server's manager can set for new games.
pub trait ServerDefaults: Sync {
    fn describe(&self, defaults: &GameDefaults) -> Line;

    /// Each change that could be made to them, with its label.
    fn changes(&self, defaults: &GameDefaults) -> Vec<(Line, Payload)>;

    fn change(&self, defaults: &mut GameDefaults, change: &Payload) -> Result<(), Refusal>;
}

/// The card that **Plan** opens, for a game that has `Planning`.
pub trait PlanCards<G: Game>: Sync {
    /// The moves that a seat could plan, and any menus on the way to them.
    fn choices(&self, table: &Table<G>, to: &Asking) -> Option<Question>;

    /// A planned move, in a few words.
    fn describe(&self, table: &Table<G>, seat: Seat, chosen: &G::Move) -> Line;
}

/// The panel that **Orders** opens, for a game that has `StandingOrders`.
pub trait OrderCards<G: Game>: Sync {
    /// The name that an order shares with those that it replaces.
    fn topic(&self, order: &G::Order) -> Line;

    fn label(&self, table: &Table<G>, seat: Seat, order: &G::Order) -> Line;
}

/// The game's own buttons that need no turn, and the private panels that hold them.
pub trait Tools<G: Playable>: Sync {
    /// Reads what `GameButtons::tool` has written.
    fn tool(&self, pressed: &Payload) -> Result<Box<dyn ToolForm<G>>, Refusal>;

    /// Reads what `GameButtons::panel` has written.
    fn panel(&self, pressed: &Payload) -> Result<Box<dyn PanelCard<G>>, Refusal>;

    /// The game's part of a lobby's **Customise**, in two rows at most.
    fn to_customise(&self, table: &Table<G>, make: GameButtons) -> Section;

    /// The game's buttons under **The table**, behind **More**, for this person.
    fn behind_more(&self, table: &Table<G>, person: UserId, make: GameButtons) -> Vec<Button>;

    /// Buttons that stay on the lasting post of this entry.
    fn on_a_post(&self, _table: &Table<G>, _entry: &Entry<G>) -> Vec<Button> {
        Vec::new()
    }
}

/// What a tool asks before it acts.
pub trait ToolForm<G: Playable>: GameCommand<G> {
    fn form(&self, table: &Table<G>, person: UserId) -> Result<Option<Form>, Refusal>;

    /// Whether `check_in_the_series` must be passed, besides the gate.
    fn reads_the_series(&self) -> bool {
        false
    }

    fn check_in_the_series(
        &self,
        _table: &Table<G>,
        _series: &[Instalment<G>],
        _person: UserId,
    ) -> Result<(), Refusal> {
        Ok(())
    }

    /// The question to put first, if the tool would destroy something that a person has made.
    fn warning(&self, _table: &Table<G>, _player_data: &PlayerData<G>) -> Option<Line> {
        None
    }
}

/// A private card of the game's own. Opening one changes nothing.
pub trait PanelCard<G: Playable>: Send + Sync {
    /// Who may open it at this table. It is a refusal if nobody may.
    fn right(&self, table: &Table<G>) -> Result<Right, Refusal>;

    fn card(&self, table: &Table<G>, person: UserId, player_data: &PlayerData<G>) -> Card;

    /// For a panel that is drawn from the table's whole series, in the place of `card`.
    fn of_the_series(&self) -> Option<&dyn SeriesCard<G>> {
        None
    }
}

pub trait SeriesCard<G: Playable>: Send + Sync {
    /// If not, its `series` is its own game alone.
    fn reads_other_games(&self) -> bool;

    /// `table` is the one of the `series` whose button was pressed.
    fn card(&self, table: &Table<G>, series: &[Instalment<G>], person: UserId) -> Card;
}

/// The game's own part of the GM's desk.
pub trait GmTools<G: Game>: Sync {
    /// Buttons hold a value's place here, so a new one goes at the end.
    fn correctable(&self) -> &'static [Correctable];

    /// The game's controls on the desk, in four rows at most.
    fn rows(&self, _table: &Table<G>, _make: GameButtons) -> Vec<Row> {
        Vec::new()
    }

    /// Whether a person has run this game, which is over, as one that `as_a_pack` can write down.
    fn can_be_saved(&self, _table: &Table<G>) -> bool {
        false
    }

    /// The text of a pack that plays like this game. It has no words but ours and this GM's.
    fn as_a_pack(&self, _table: &Table<G>, _journal: &[Entry<G>], _gm: UserId) -> Option<String> {
        None
    }

    /// The command by which a GM shows a picture, which is kept under this id.
    fn illustrate(&self, _picture: SheetId) -> Option<Box<dyn GameCommand<G>>> {
        None
    }

    /// The command by which a GM brings in a sheet of their own, as a foe.
    fn bring_in(&self, _sheet: SheetId) -> Option<Box<dyn GameCommand<G>>> {
        None
    }
}

/// Changing a sheet. Each `Payload` is what `SheetButtons::page` or `SheetButtons::edit` has written.
pub trait Editor<G: Game>: Sync {
    /// With no page named, it is the first, which ends with `sheet_cards::done_editing`.
    fn page(
        &self,
        sheet: &G::Sheet,
        page: Option<&Payload>,
        make: SheetButtons,
        content: &Content,
    ) -> Result<Section, Refusal>;

    /// The form that an edit needs, if any.
    fn form(&self, sheet: &G::Sheet, edit: &Payload) -> Result<Option<Form>, Refusal>;

    /// Makes an edit, and returns the page to show next.
    fn apply(
        &self,
        sheet: &mut G::Sheet,
        edit: &Payload,
        answers: &Answers,
        inspiration: Inspiration,
        content: &Content,
    ) -> Result<Payload, Refusal>;

    /// The question to put first, if an edit would destroy something that the sheet's owner wrote.
    fn warning(&self, _sheet: &G::Sheet, _edit: &Payload) -> Option<Line> {
        None
    }
}

/// What else can be done with a sheet between games.
pub trait SheetTools<G: Playable>: Sync {
    /// What a character has done, from each game that they have begun and their place in its cast.
    fn career(&self, played: &[(&G, CharacterId)]) -> Line;

    /// The game's rows on a character's card.
    fn rows(&self, saved: &SavedSheet<G>, make: SheetButtons) -> Vec<Row>;

    /// A sheet's chances before any game. It may be slow.
    fn estimate(&self, _sheet: &G::Sheet, _setup: &G::Setup, _defaults: &GameDefaults) -> Option<Document> {
        None
    }

    /// Reads what `SheetButtons::check` has written.
    fn lone_roll(&self, _pressed: &Payload) -> Result<Box<dyn LoneRoll<G>>, Refusal> {
        Err(refusal!(unknown_control))
    }
}

/// A roll that belongs to no game.
pub trait LoneRoll<G: Game>: Send + Sync {
    fn form(&self, sheet: &G::Sheet) -> Form;

    /// Rolls, and tells what came of it.
    fn roll(&self, saved: &SavedSheet<G>, answers: &Answers, dice: &mut dyn Dice) -> Result<Document, Refusal>;
}

/// The capability that a button is for. If the game lacks it, no such button was made by this build.
pub fn offered<T>(capability: Option<T>) -> Result<T, Refusal> {
    capability.ok_or_else(|| refusal!(unknown_control))
}
