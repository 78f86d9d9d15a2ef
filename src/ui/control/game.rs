//! The buttons of a game.

use crate::core::ids::GameId;
use crate::ui::codec::{Payload, fields, tags};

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
    47 => AskMe,
    48 => Cheer(entry),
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

impl Press {
    /// Whether it takes a narration, or leads to a press that does.
    pub fn can_carry_words(&self) -> bool {
        let leads_on = matches!(self, Self::Menu(_) | Self::Back | Self::Panel(_));
        leads_on || matches!(self, Self::Move(_) | Self::Tool(..) | Self::Write(Writing::Aside | Writing::Moment(_)))
    }
}
