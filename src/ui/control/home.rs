//! The buttons of the home card, and of the settings, packs and personal data that it leads to.

use super::GameTag;
use crate::core::ids::{MessageId, PackId, SheetId, UserId};
use crate::core::language::Language;
use crate::ui::codec::{Payload, tags};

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
    8 => AnyChannel,
    9 => Notices(on),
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
    7 => BackEarly,
    8 => MayRise(on),
    9 => Language(language),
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
