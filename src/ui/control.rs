//! What a button means. All of it is in the button's id, so buttons outlive the process that made them.
//!
//! An id is `1:`, then a `Control` as hex, then for a form `.` and a number of its own. A tag that is missing from a
//! list here was retired, and is never used again: the service answers a control that it does not know with the game's
//! present card.

use super::codec::{self, Payload, fields, tags};
use crate::core::ids::{GameId, MessageId, PackId, SheetId, UserId};
use crate::core::language::Language;
use crate::core::refusal::{Refusal, refusal};

const PREFIX: &str = "1:";
const BEFORE_A_FORMS_NUMBER: char = '.';

/// Stands for one of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameTag {
    pub tag: u32,
}
fields!(GameTag { tag });

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A list's own id, by its row. The chosen option holds the real control.
    List(usize),
    Game(PromptRef, Press),
    Sheet(GameTag, SheetId, SheetPress),
    /// The form for a new sheet.
    Create(GameTag, Purpose),
    /// One of the player's sheets, or a ready-made one.
    Choose(GameTag, Option<SheetId>, Purpose),
    /// A page of help, by its tag.
    Help(u32),
    Dismiss,
    /// A page of the hall of fame.
    Hall(Payload),
    /// The import of this interaction, whose name is taken.
    Import(GameTag, u64, Namesake),
    Privacy(Privacy),
    /// A page of the caller's games, from 0.
    Games(u32),
    Home(Home),
    /// Goes on with the caller's only sheet, or asks which.
    Begin(GameTag, Purpose),
    /// The form for a sheet's file, or its text.
    Paste(GameTag),
    /// A press that carries the words which wait under this id.
    WithWords(u64, PromptRef, Press),
    /// Copies one of the player's sheets from a server, or asks which.
    Copy(GameTag, Option<SheetId>, Purpose),
    /// A press on the private card that **My turn** opens.
    InMyTurn(PromptRef, Press),
    /// Another control, whose warning has been read.
    Confirmed(Payload),
    /// The id of the role or channel that was chosen from a `Row::Picker`.
    Picked(Pickable, u64),
    Pack(PackPress),
}
tags!(Control {
    0 => List(row),
    1 => Game(prompt, press),
    2 => Sheet(game, sheet, press),
    3 => Create(game, purpose),
    4 => Choose(game, sheet, purpose),
    5 => Help(topic),
    6 => Dismiss,

    8 => Import(game, interaction, namesake),
    9 => Privacy(wish),
    10 => Games(page),
    11 => Home(press),
    12 => Begin(game, purpose),
    13 => Paste(game),
    14 => WithWords(words, prompt, press),
    15 => Copy(game, sheet, purpose),
    16 => InMyTurn(prompt, press),
    18 => Hall(page),
    19 => Confirmed(control),
    20 => Picked(what, id),
    21 => Pack(press),
});

/// A button of the cards of a server's packs.
#[derive(Clone, Debug, PartialEq)]
pub enum PackPress {
    /// A page of them, from 0.
    List(usize),
    Example,
    /// Only on this machine can a form take a file.
    Import,
    Show(PackId),
    Export(PackId),
    Remove(PackId),
    Approve(PackId),
    /// A change to a guard that a member has written, or else the form for a new one.
    Guard(Option<PackId>, Payload),
}

tags!(PackPress {
    0 => List(page),
    1 => Example,
    2 => Import,
    3 => Show(pack),
    4 => Export(pack),
    5 => Remove(pack),
    6 => Approve(pack),
    7 => Guard(pack, edit),
});

/// What a server's manager can choose from Discord's own lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickable {
    GmRole,
    ChannelForGames,
}

tags!(Pickable {
    0 => GmRole,
    1 => ChannelForGames,
});

/// The home card, and the panels that only it opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    Card,
    /// A page of them, from 0.
    Characters(u32),
    Turns,
    Settings(SettingsPress),
    /// A page of the words that no story holds, from 0.
    Unsent(u32),
    Server(ServerPress),
}
tags!(Home {
    0 => Card,
    1 => Characters(page),
    2 => Turns,
    3 => Settings(press),
    4 => Unsent(page),
    5 => Server(press),
});

/// A button of the cards on which a manager changes the server's settings.
#[derive(Clone, Debug, PartialEq)]
pub enum ServerPress {
    /// Opens the card of defaults for new games.
    NewGames,
    /// Opens the card of the GM role, the channels and the portraits.
    Moderation,
    /// One of a game's own defaults.
    GameDefault(GameTag, Payload),
    Tone(Payload),
    /// The form for the waits before each reminder.
    Reminders,
    Portraits(bool),
    RemovePortrait(SheetId),
    NoGmRole,
    AnyChannel,
    Notices(bool),
    Language(Option<Language>),
}

tags!(ServerPress {
    0 => NewGames,
    1 => Moderation,
    2 => GameDefault(game, change),
    3 => Tone(tone),
    4 => Reminders,
    5 => Portraits(on),
    6 => RemovePortrait(sheet),
    7 => NoGmRole,
    8 => AnyChannel, 9 => Notices(on),
    10 => Language(language),
});

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsPress {
    Show,
    Reminders(bool),
    SoloReminders(bool),
    /// The form for quiet hours and a snooze.
    QuietTimes,
    /// With none, the server's.
    Tone(Option<Payload>),
    /// The form for the day on which one is back.
    Away,
    BotPlaysWhileAway(bool),
    BackEarly,
    /// Whether one's dead may rise in other people's games.
    MayRise(bool),
    /// With none, their device's.
    Language(Option<Language>),
}

tags!(SettingsPress {
    0 => Show,
    1 => Reminders(on),
    2 => SoloReminders(on),
    3 => QuietTimes,
    4 => Tone(tone),
    5 => Away,
    6 => BotPlaysWhileAway(on),
    7 => BackEarly, 8 => MayRise(on),
    9 => Language(language),
});

/// Where a button was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PromptRef {
    pub game: GameId,
    pub prompt: u64,
    /// The button is for the GM to press in a player's place.
    pub proxy: bool,
}
fields!(PromptRef { game, prompt, proxy });

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Move(Payload),
    /// One of the game's tools, and the panel that follows it.
    Tool(Payload, Option<Payload>),
    /// One of the game's own panels.
    Panel(Payload),
    Write(Writing),
    Menu(Payload),
    Back,
    Join,
    Leave,
    TakeFoesSeat,
    Start,
    End,
    Again,
    /// Begins the next game of a series.
    CarryOn,
    /// Asks the GM for a picture.
    Illustrate,
    /// Gives a GM the game that they have run, as a pack.
    SaveAsAPack,
    Orders,
    Order(Payload),
    Autopilot(bool),
    ToggleAutopilot,

    Undo(UndoWish),
    Pause(bool),
    Snooze,
    /// In hours.
    TimeLimit(Option<u16>),
    Nudge,
    MoveFor,
    /// Takes the game up where the press was made.
    Resume,
    Odds,
    /// **More**, or in a lobby **Customise**.
    More,
    /// The two groups behind **More**.
    MoreOfTheStory,
    MoreOfTheTable,
    /// For the post of this entry.
    Cheer(u64),
    /// Stops the bot answering one's routine questions.
    AskMe,
    Chronicle,
    Record,
    /// Offers those two.
    GameFiles,
    ChronicleInMarkdown,
    /// Brings the live card down.
    ShowCard,
    Picture,
    AskToEnd,
    /// A button of the GM's panel.
    Gm(Payload),
    Tone(Payload),

    /// From this entry on, or else from the last move of whoever presses.
    Recap(Option<u64>),
    /// Opens the controls of this prompt if it is one's own, or else of one's oldest.
    MyTurn,
    /// A button of the card on which a move is planned.
    Plan(Payload),
}
tags!(Press {
    0 => Move(chosen),

    2 => Menu(menu),
    3 => Back,
    4 => Join,
    5 => Leave,
    6 => TakeFoesSeat,
    7 => Start,
    8 => End,
    9 => Again,
    10 => Orders,
    11 => Order(order),
    12 => Autopilot(on),
    13 => ToggleAutopilot,

    17 => Undo(wish),
    18 => Pause(paused),
    19 => Snooze,
    20 => TimeLimit(hours),
    21 => Nudge,
    22 => MoveFor,
    23 => Resume,
    24 => Odds,
    25 => More,
    26 => Chronicle,
    27 => Record,
    28 => GameFiles,
    29 => ChronicleInMarkdown,
    30 => ShowCard,
    31 => Picture,
    32 => AskToEnd,
    33 => Gm(press),
    35 => Tone(tone),

    38 => Recap(from),
    39 => MyTurn,
    40 => Plan(press),
    42 => Tool(tool, then),
    43 => Panel(panel),
    44 => Write(writing),
    45 => MoreOfTheStory,
    46 => MoreOfTheTable,
    47 => AskMe, 48 => Cheer(entry),
    49 => CarryOn,
    50 => Illustrate,
    51 => SaveAsAPack,
});

/// What a person is writing for, other than in a move's own form.
#[derive(Clone, Debug, PartialEq)]
pub enum Writing {
    /// Asks which, if the person has a narration to correct.
    AsideOrCorrection,
    /// Words that only add to the story.
    Aside,
    /// An aside whose form also asks who speaks.
    AsAnother,
    /// For the narration of this entry.
    Correction(u64),
    Moment(Payload),
    /// Asks for words, and then for the move that they go with, from this menu.
    BeforeAMove(Option<Payload>),
    /// **Write**: words for a move from this menu, or else a moment that is on offer, or else an aside.
    Anything(Option<Payload>),
    /// The panel of one's narrations, at that of this entry or else at the latest.
    Narrations(Option<u64>),
    /// Deletes the words of this entry.
    Withdrawal(u64),
    /// The story's title.
    Title,
}

tags!(Writing {
    0 => AsideOrCorrection,
    1 => Aside,
    2 => AsAnother,
    3 => Correction(entry),
    4 => Moment(moment),
    5 => BeforeAMove(menu),
    6 => Anything(menu),
    7 => Narrations(entry),
8 => Withdrawal(entry),
9 => Title,
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UndoWish {
    /// One's own last move.
    Mine,
    /// The GM's: the last move, whoever made it.
    Last,
    Agree,
    Refuse,
}
tags!(UndoWish {
    0 => Mine,
    1 => Last,
    2 => Agree,
    3 => Refuse,
});

#[derive(Clone, Debug, PartialEq)]
pub enum SheetPress {
    Page(Payload),
    Edit(Payload),
    Retire,
    /// The sheet, with all that can be done with it.
    Open,
    /// A roll outside any game.
    Check(Payload),
    Portrait,
    RemovePortrait,
    /// Brings it back from retirement.
    Restore,
}
tags!(SheetPress {
    0 => Page(page),
    1 => Edit(edit),
    2 => Retire,
    3 => Open,
    4 => Check(check),
    5 => Portrait,
    6 => RemovePortrait,
    7 => Restore,
});

/// What to do with a sheet, once there is one. A `Payload` here is the game's `Setup`.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Show,
    Edit,
    Retire,
    Export,
    /// Heal its lasting wounds.
    Rest,
    /// Work out its chances.
    Estimate(Payload),
    PlayAlone(Payload),
    OpenLobby(Payload),
    Join(GameId, Payload),
    /// As a foe of the GM's.
    BringIn(GameId),
    /// Give it the picture that came with this interaction.
    Portray(u64),
}
tags!(Purpose {
    0 => Show,
    1 => Edit,
    2 => Retire,

    8 => Rest,
    9 => Export,

    11 => BringIn(game),
    12 => Portray(upload),
    13 => Join(game, setup),
    14 => PlayAlone(setup),
    15 => OpenLobby(setup),
    16 => Estimate(setup),
});

/// What becomes of the sheet that has an imported one's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Namesake {
    Keep,
    Replace,
}
tags!(Namesake {
    0 => Keep,
    1 => Replace,
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Privacy {
    Explain,
    Export,
    AskToErase,
    /// Holds its owner's id, so that nobody else's press of it erases anything.
    Erase(UserId),
    /// A page of the copies of their typed messages, from 0.
    Messages(u32),
    Withdraw(MessageId),
    /// Lists their portraits, once it has deleted this sheet's.
    Portraits(Option<SheetId>),
}
tags!(Privacy {
    0 => Explain,
    1 => Export,
    2 => AskToErase,
    3 => Erase(owner),
    4 => Messages(page),
    5 => Withdraw(message),
    6 => Portraits(remove),
});

impl Control {
    pub fn encode(&self) -> String {
        format!("{PREFIX}{}", hex::encode(codec::encode(self)))
    }

    pub fn decode(id: &str) -> Result<Self, Refusal> {
        let body = id.strip_prefix(PREFIX).and_then(|rest| rest.split(BEFORE_A_FORMS_NUMBER).next());
        let bytes = body.and_then(|body| hex::decode(body).ok()).ok_or_else(|| refusal!(unknown_control))?;
        codec::decode(&bytes)
    }

    /// Where it was made, if it is a game's.
    pub fn prompt(&self) -> Option<PromptRef> {
        match self {
            Self::Game(prompt, _) | Self::WithWords(_, prompt, _) | Self::InMyTurn(prompt, _) => Some(*prompt),
            _ => None,
        }
    }

    /// Whether this is the id of a button that starts a game from the home card.
    pub fn starts_a_game(id: &str) -> bool {
        matches!(Self::decode(id), Ok(Self::Begin(_, purpose)) if purpose.starts_a_game())
    }

    /// What a press of this button does, if a second press would do it again. A move is made for one prompt, and would
    /// not. **Undo** would, from the next card.
    pub fn repeatable_act(id: &str) -> Option<&str> {
        match Self::decode(id).ok()? {
            Self::Game(_, Press::Undo(UndoWish::Mine)) | Self::InMyTurn(_, Press::Undo(UndoWish::Mine)) => Some("undo"),
            Self::Game(_, press) | Self::InMyTurn(_, press) => {
                matches!(press, Press::Tool(..) | Press::Nudge | Press::Join).then_some(id)
            }
            Self::Sheet(..) | Self::Choose(..) | Self::Begin(..) | Self::Copy(..) | Self::Confirmed(_) => Some(id),
            _ => None,
        }
    }

    /// The interaction that opened the form with this id. None for a button's id.
    pub fn opener_of_form(id: &str) -> Option<u64> {
        u64::from_str_radix(id.split(BEFORE_A_FORMS_NUMBER).nth(1)?, 16).ok()
    }

    /// Phones keep what was typed by a form's id, so no two forms may share one.
    pub fn form_id(&self, interaction: u64) -> String {
        format!("{}{BEFORE_A_FORMS_NUMBER}{interaction:x}", self.encode())
    }
}

impl Press {
    /// Whether it takes a narration, or leads to a press that does.
    pub fn can_carry_words(&self) -> bool {
        let leads_on = matches!(self, Self::Menu(_) | Self::Back | Self::Panel(_));
        leads_on || matches!(self, Self::Move(_) | Self::Tool(..) | Self::Write(Writing::Aside | Writing::Moment(_)))
    }
}

impl Purpose {
    pub fn starts_a_game(&self) -> bool {
        matches!(self, Self::PlayAlone(_) | Self::OpenLobby(_))
    }

    /// Whether the sheet is to be a player's character in a game.
    pub fn is_for_play(&self) -> bool {
        self.starts_a_game() || matches!(self, Self::Join(..))
    }
}
