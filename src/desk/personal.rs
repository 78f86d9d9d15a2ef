//! What is a person's own across games: where they are awaited, their settings and their data.

use super::{Answer, CardWish, Delivery, Desk, Reply};
use crate::rules::text::fold;
use crate::rules::tower::HouseRule;
use crate::service::durations::{duration, hours, time_zone};
use crate::service::game::by_kind;
use crate::service::settings::{PersonalSettings, ServerSettings};
use crate::service::table::Table;
use crate::service::tower::Pace;
use crate::service::{Caller, ChannelId, Result, Time};
use crate::store::GameRow;
use crate::view::card::{Button, Card};
use crate::view::control::{Control, Privacy};
use crate::view::{GameView, panels, settings, turns};
use crate::words::{require, t};

/// The options of `/settings` that anyone may use.
#[derive(Default, PartialEq)]
pub struct PersonalChanges {
    pub reminders: Option<bool>,
    pub solo_reminders: Option<bool>,
    pub snooze: Option<String>,
    pub quiet_hours: Option<String>,
    pub time_zone: Option<String>,
}

/// The options of `/settings` that are for those who may manage the server.
#[derive(Default, PartialEq)]
pub struct ServerChanges {
    pub pace: Option<Pace>,
    pub house_rules: Vec<(HouseRule, bool)>,
    pub first_reminder: Option<String>,
    pub second_reminder: Option<String>,
    pub gm_role: Option<Option<u64>>,
    /// Allows a channel, or takes it off the list if it is on it.
    pub channel: Option<ChannelId>,
    pub any_channel: bool,
}

/// None for "off".
fn unless_off(typed: &str) -> Option<&str> {
    Some(typed).filter(|typed| !["off", "none", "no"].contains(&fold(typed).as_str()))
}

impl PersonalChanges {
    fn apply(&self, settings: &mut PersonalSettings, now: Time) -> Result {
        settings.muted = self.reminders.map_or(settings.muted, |wanted| !wanted);
        settings.remind_solo = self.solo_reminders.unwrap_or(settings.remind_solo);
        if let Some(typed) = &self.snooze {
            settings.snoozed_until = unless_off(typed).map(duration).transpose()?.map_or(0, |seconds| now + seconds);
        }
        if let Some(typed) = &self.quiet_hours {
            settings.quiet_hours = unless_off(typed).map(hours).transpose()?;
        }
        if let Some(typed) = &self.time_zone {
            settings.time_zone = Some(time_zone(typed)?);
        }
        Ok(())
    }
}

impl ServerChanges {
    fn apply(&self, settings: &mut ServerSettings) -> Result {
        settings.pace = self.pace.unwrap_or(settings.pace);
        settings.house_rules = settings.house_rules_with(&self.house_rules);
        let timing = &mut settings.timing;
        for (typed, seconds) in
            [(&self.first_reminder, &mut timing.first_reminder), (&self.second_reminder, &mut timing.second_reminder)]
        {
            *seconds = typed.as_deref().map(duration).transpose()?.unwrap_or(*seconds);
        }
        require!(
            timing.first_reminder < timing.second_reminder,
            "reminders-out-of-order",
            second = settings::span(timing.second_reminder)
        );
        settings.gm_role = self.gm_role.unwrap_or(settings.gm_role);
        settings.channels.retain(|_| !self.any_channel);
        match self.channel {
            Some(listed) if settings.channels.contains(&listed) => {
                settings.channels.retain(|channel| *channel != listed)
            }
            unlisted => settings.channels.extend(unlisted),
        }
        require!(settings.channels.len() <= MOST_CHANNELS, "limit-channels", most = MOST_CHANNELS);
        Ok(())
    }
}

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

impl Desk {
    /// Shows the settings, after any changes. One bad option changes nothing.
    pub async fn settings(&self, caller: &Caller, own: &PersonalChanges, shared: &ServerChanges) -> Result<Reply> {
        let (service, now) = (&self.service, self.service.world.now());
        let (mut personal, mut server) = (
            service.personal_settings(caller.server, caller.user).await?,
            service.server_settings(caller.server).await?,
        );
        require!(caller.manager || *shared == ServerChanges::default(), "managers-only");
        own.apply(&mut personal, now)?;
        shared.apply(&mut server)?;
        if *own != PersonalChanges::default() {
            service.store.save_settings(caller.server, Some(caller.user), &personal).await?;
        }
        if *shared != ServerChanges::default() {
            service.store.save_settings(caller.server, None, &server).await?;
        }
        Ok(Reply::panel(settings::card(&personal, &server, now)))
    }

    pub async fn turns(&self, caller: &Caller) -> Result<Reply> {
        let rows = self.service.store.live_games_of(caller.server, caller.user).await?;
        let lines = rows.iter().filter_map(|row| by_kind!(row.kind, G => turns::line::<G>(row, caller.user)));
        Ok(Answer::Private(turns::cards(lines.collect())).into())
    }

    pub async fn privacy(&self, caller: &Caller, wish: Privacy) -> Result<Reply> {
        let button = |label: &str, wish| Button::new(t!(label), &Control::Privacy(wish));
        Ok(match wish {
            Privacy::Explain => {
                let buttons =
                    [button("button-export-mine", Privacy::Export), button("button-erase-mine", Privacy::AskToErase)];
                Reply::panel(Card::new(t!("privacy")).with_buttons(buttons))
            }
            Privacy::Export => {
                let data = format!("{:#}\n", self.service.export_person(caller.user).await?);
                Answer::Private(vec![Card::new(t!("privacy-exported")).with_file("my-data.json".into(), data)]).into()
            }
            Privacy::AskToErase => Reply::panel(panels::confirm(
                t!("privacy-erase-ask"),
                button("button-erase-mine", Privacy::Erase(caller.user)),
            )),
            Privacy::Erase(person) => {
                require!(person == caller.user, "unknown-control");
                Reply {
                    elsewhere: self.service.erase_person(person).await?,
                    ..Reply::panel(Card::new(t!("privacy-erased")))
                }
            }
        })
    }

    /// Takes up a game whose thread was deleted.
    pub(super) async fn resume<G: GameView>(&self, caller: &Caller, row: &GameRow, table: &Table<G>) -> Result<Reply> {
        table.check_seated(caller)?;
        require!(row.live, "game-over");
        if row.channel.is_some() {
            // It may have been deleted while the bot was down, which drawing the card again will show.
            let delivery = Delivery { game: row.id, card: CardWish::Menu(table.prompt, None) };
            return Ok(Reply { delivery: Some(delivery), ..Reply::private(t!("thread-still-there")) });
        }
        self.check_no_game_here(caller).await?;
        Ok(Answer::Open(Box::new(self.service.reopen(caller, row).await?)).into())
    }
}
