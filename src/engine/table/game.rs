//! The contract between a game and the table. docs/architecture.md says how to add a game.

use serde_json::Value;

use super::Table;
use super::outside::{Belongings, Consequence, GameDefaults, Memory, OpenRequest};
use super::seating::PlayedBy;
use super::sheet::{CharacterSheet, LoneRoll, SavedSheet};
use crate::core::ids::UserId;
use crate::core::refusal::{Phrase, Refusal};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Entry, Strand};
use crate::engine::rules::{Data, Rules, Seat};
use crate::engine::turns::plans::{Footing, Lapse};
use crate::ui::buttons::{GameButtons, SheetButtons};
use crate::ui::card::{Button, Row};
use crate::ui::codec::{ButtonData, Code};
use crate::ui::control::{GameTag, Purpose};
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::picture::Picture;
use crate::view::cards::gm_panel::Correctable;
use crate::view::game::parts::{Asking, Board, GmTools, Introduction, Orders, Question, Section, Term, WayIn};
use crate::view::game::passage::Passage;
use crate::view::home::help::Topic;
use crate::view::story::passages::Told;

/// A game at a table: what it is, how it is played, how it is shown, and then what it may leave out.
pub trait Game: Rules {
    /// Its buttons hold this.
    const TAG: GameTag;
    /// The seat of whoever plays the foes: `Opposition` or `Gm`.
    const FOES_SEAT: Seat;
    /// Its pages of `/help`, of which there is at least one.
    const HELP: &[Topic];
    /// Buttons hold a value's place here, so a new one goes at the end.
    const CORRECTABLE: &[Correctable] = &[];
    type Sheet: CharacterSheet;
    /// A roll that a sheet can make outside any game.
    type Check: ButtonData + LoneRoll<Self>;
    /// The options of a command that starts or joins a game.
    type Setup: ButtonData + Default;
    /// An answer to a prompt.
    type Move: ButtonData + Data;
    /// A step on the way to a move, which lives in the buttons only.
    type Menu: ButtonData;
    /// A button that needs no turn.
    type FreeAction: ButtonData + GameCommand<Self>;
    /// A standing order.
    type Order: Data + Code;
    /// Part of the story that the rules know nothing of.
    type PlayEvent: Data;
    /// Kept beside the rules during play, and restored by an undo.
    type TurnState: Data + Default;
    /// Kept beside the cast from the lobby on. An undo takes back only what its own moves did to it.
    type TableState: Data + Default;

    // Playing it.

    /// Sets a new table, and returns its thread's name.
    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal>;
    /// Refuses one more character, if the table has all that it takes.
    fn check_room(table: &Table<Self>) -> Result<(), Refusal>;
    /// The copy of a player's sheet that is about to join the cast, under a name that is free there.
    fn character(
        table: &mut Table<Self>,
        saved: &SavedSheet<Self>,
        setup: &Self::Setup,
    ) -> Result<Self::Character, Refusal>;
    /// The seats that must answer next; none once the game is over.
    fn asked(table: &Table<Self>) -> Vec<Seat>;
    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Self::Move) -> Result<(), Refusal>;
    /// The move that is made without asking: a person's standing order, the bot's choice, or a way to quit.
    fn automatic(table: &Table<Self>, seat: Seat, played_by: PlayedBy) -> Option<(Self::Move, Agent)>;
    /// Adds an event of the rules to the story, with its words.
    fn tell(draft: &mut Draft<Self>, event: Self::Event);
    /// Replaces a character's name and prose with something neutral.
    fn anonymise(table: &mut Table<Self>, place: usize, name: String);

    // Showing it.

    fn term(term: Term) -> Phrase;
    fn introduction(table: &Table<Self>) -> Introduction;
    fn lobby(table: &Table<Self>, make: GameButtons) -> Section;
    /// How things stand; or, once the game is over, how it ended.
    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board;
    /// None for a seat that is not asked.
    fn question(table: &Table<Self>, to: &Asking<Self>) -> Option<Question>;
    /// The form that a move needs, if any.
    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Self::Move) -> Option<Form>;
    /// An item of the story, in words.
    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage>;

    // The rest is for games that want it.

    /// Whether this game is played so that several seats may be asked at once.
    fn is_simultaneous(_table: &Table<Self>) -> bool {
        false
    }

    /// The strand of the story that a seat is in, and the event whose passage heads it.
    fn signpost(_table: &Table<Self>, _seat: Seat) -> Option<(Strand, Self::PlayEvent)> {
        None
    }

    /// Takes out of the present state what one move changed, from `before` to `after`. Only a simultaneous game is asked.
    fn revert(_state: &mut Self::TurnState, _before: &Self::TurnState, _after: &Self::TurnState) {}

    /// Whether a later move has used that change up, in a way that the rules know nothing of.
    fn is_used_up(_state: &Self::TurnState, _before: &Self::TurnState, _after: &Self::TurnState) -> bool {
        false
    }

    /// What a plan of this seat's would be made on. None if it has no turn to plan for.
    fn footing(_table: &Table<Self>, _seat: Seat) -> Option<Footing> {
        None
    }

    /// Whether this move could be made, if the seat's turn came now.
    fn check_plan(_table: &Table<Self>, _seat: Seat, _chosen: &Self::Move) -> Result<(), Lapse> {
        Err(Lapse::NotAllowed)
    }

    /// False for a move after which its seat is asked the same again.
    fn uses_the_turn(_chosen: &Self::Move) -> bool {
        true
    }

    /// The moves that a seat could plan, and any menus on the way to them.
    fn plan_choices(_table: &Table<Self>, _to: &Asking<Self>) -> Option<Question> {
        None
    }

    /// A move that `check_plan` has allowed, in a few words.
    fn describe_plan(_table: &Table<Self>, _seat: Seat, _chosen: &Self::Move) -> Line {
        Line::default()
    }

    /// An answer to this seat's prompt that someone has written ahead, and who that was.
    fn prepared(_table: &Table<Self>, _seat: Seat) -> Option<(Self::Move, UserId)> {
        None
    }

    /// Whether a seat will be asked again, as far as can be seen.
    fn is_in_play(_table: &Table<Self>, _seat: Seat) -> bool {
        true
    }

    /// Whether a character belongs to a part of the story that is over.
    fn has_left_the_story(_table: &Table<Self>, _seat: Seat) -> bool {
        false
    }

    /// Whether the GM brought this character in, to oppose the players.
    fn is_foe(_character: &Self::Character) -> bool {
        false
    }
    /// Heals the lasting wounds of a character who is still in the lobby.
    fn rest(_character: &mut Self::Character) {}
    /// Takes in what the server keeps for someone who sits down.
    fn recall(_table: &mut Table<Self>, _person: UserId, _belongings: &Belongings<Self>) {}

    /// Last touches to the cast before the first roll.
    fn prepare(_table: &mut Table<Self>) {}
    /// Catches the table up with the rules, after the start, a correction or an undo.
    fn settle(_draft: &mut Draft<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Brings a latecomer, who is in the cast by now, into play.
    fn arrive(_draft: &mut Draft<Self>, _place: usize) -> Result<(), Refusal> {
        Ok(())
    }
    /// What a finished game leaves outside itself.
    fn consequences(_table: &Table<Self>, _last: &Entry<Self>) -> Vec<Consequence> {
        Vec::new()
    }
    /// How to start another game like this one.
    fn again(_table: &Table<Self>) -> Purpose {
        Purpose::OpenPlainLobby
    }
    /// The label of the button that does that.
    fn again_label(_table: &Table<Self>) -> Phrase {
        Self::term(Term::Again)
    }
    /// Drops from the table's state whatever the people who pass this test wrote.
    fn forget(_state: &mut Self::TableState, _is_erased: impl Fn(UserId) -> bool) {}
    /// Corrects any copy that the table's state has of a person's narration.
    fn reword(_state: &mut Self::TableState, _by: UserId, _old: &str, _new: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// What this person has written ahead, for a copy of their data.
    fn written_by(_state: &Self::TableState, _person: UserId) -> Value {
        Value::Null
    }

    fn orders(_table: &Table<Self>, _seat: Seat) -> Orders<Self> {
        Orders { topics: Vec::new(), table_settings: Vec::new() }
    }
    /// Whether a standing order could answer this seat's prompt.
    fn is_routine(_table: &Table<Self>, _seat: Seat) -> bool {
        false
    }
    /// Exact chances for the choices of a seat that is asked.
    fn odds(_table: &Table<Self>, _seat: Seat) -> Option<Document> {
        None
    }
    /// A sheet's chances before any game. It may be slow.
    fn estimate(_sheet: &Self::Sheet, _setup: &Self::Setup, _defaults: &GameDefaults) -> Option<Document> {
        None
    }
    fn picture(_table: &Table<Self>, _rules: &Self) -> Option<Picture> {
        None
    }
    /// Buttons that stay on the lasting post of this entry.
    fn post_buttons(_table: &Table<Self>, _entry: &Entry<Self>) -> Vec<Button> {
        Vec::new()
    }

    /// Its buttons behind **More**, for this person.
    fn more_tools(_table: &Table<Self>, _person: UserId, _make: GameButtons) -> Vec<Button> {
        Vec::new()
    }

    /// Its buttons on the home card of the person whose memory this is.
    fn ways_in(_memory: &Memory) -> Vec<WayIn> {
        Vec::new()
    }
    /// What a character has done, from each game that they have begun and their place in its cast.
    fn career(_played: &[(&Self, usize)]) -> Line {
        Line::default()
    }

    /// What else can be done with a sheet between games.
    fn sheet_tools(_saved: &SavedSheet<Self>, _make: SheetButtons) -> Vec<Row> {
        Vec::new()
    }
    fn gm_tools(_table: &Table<Self>, _make: GameButtons) -> GmTools {
        GmTools::default()
    }
    /// The command by which a GM brings in a sheet of their own.
    fn bring_in(_saved: SavedSheet<Self>) -> Option<Box<dyn GameCommand<Self>>> {
        None
    }
    /// Its lines of `/settings`.
    fn describe_defaults(_defaults: &GameDefaults) -> Line {
        Line::default()
    }
}
