//! `/play`, and the panels that only its card opens.

use super::requests::Input;
use super::{Caller, Reply, Result, Service};
use crate::core::ids::{ServerId, UserId};
use crate::games::{GameKind, by_kind, hall};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Home, Purpose};
use crate::view::game::Showable;
use crate::view::home::characters::Characters;
use crate::view::home::{self, Doors};

impl Service {
    async fn doors(&self, server: ServerId, person: UserId) -> Result<Doors> {
        let mut ways_in = Vec::new();
        for kind in GameKind::all() {
            by_kind!(kind, G => if let Some(ways) = G::WAYS_IN { ways_in.extend(ways.on_the_home_card(&self.memory::<G>(server, person).await?)); });
        }
        ways_in.retain(|way| !(way.needs_company && server.is_direct()));
        Ok(Doors {
            ways_in,
            unsent: self.store.count_unsent(server, person).await?,
            hall: Control::Hall(Payload::of(&hall::HallPage::default())),
            help: Control::Help(GameKind::default().help()[0].tag),
        })
    }

    /// As it is on this machine, outside any game's thread.
    pub async fn local_home_card(&self, person: UserId) -> Result<Card> {
        Ok(home::card(&self.doors(ServerId::LOCAL, person).await?, None))
    }

    pub async fn home(&self, caller: &Caller) -> Result<Reply> {
        let doors = self.doors(caller.server, caller.user).await?;
        Ok(Reply::panel(home::card(&doors, self.live_game_here(caller).await?)))
    }

    pub(super) async fn press_at_home(&self, input: &Input<'_>, press: Home) -> Result<Reply> {
        match press {
            Home::Card => self.home(input.caller).await,
            Home::Characters(page) => self.characters(input.caller, page).await,
            Home::Unsent(page) => self.unsent_page(input.caller, page).await,
            Home::Turns => self.turns(input.caller).await,
            Home::Settings(press) => self.press_in_settings(input, press).await,
        }
    }

    pub async fn characters(&self, caller: &Caller, page: u32) -> Result<Reply> {
        let mut characters = Characters::default();
        for kind in GameKind::all() {
            by_kind!(kind, G => {
                let copy = self.copy_button::<G>(caller, &Purpose::Edit).await?;
                characters.add(&self.sheets::<G>(caller).await?, &self.retired::<G>(caller).await?, copy);
            });
        }
        Ok(Reply::panel(characters.page(page)))
    }
}
