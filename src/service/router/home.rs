//! `/play`, and the panels that only its card opens.

use crate::core::ids::{ServerId, UserId};
use crate::engine::play::Playable;
use crate::games::{GameKind, by_kind, hall};
use crate::service::Service;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{ABANDONED_AFTER, kind_of, link_to, read_table};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Home};
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home::{self, HomeLinks};

impl Service {
    async fn links(&self, server: ServerId, person: UserId) -> Result<HomeLinks> {
        let mut ways_in = Vec::new();
        for kind in GameKind::all() {
            by_kind!(kind, G => if let Some(ways) = G::WAYS_IN { ways_in.extend(ways.on_the_home_card(&self.sheets.memory::<G>(server, person).await?)); });
        }
        ways_in.retain(|way| !(way.needs_company && server.is_direct()));
        let mut lobbies = Vec::new();
        for game in self.store.open_lobbies(server, self.world.now() - ABANDONED_AFTER).await? {
            let Some(row) = self.store.game(game).await? else { continue };
            let with_room = by_kind!(kind_of(&row)?, G => read_table::<G>(&row).is_ok_and(|table| G::check_room(&table).is_ok()).then(|| G::term(Term::Title)));
            // A link shows no name to someone who cannot see its channel.
            lobbies.extend(link_to(&row).zip(with_room));
        }
        Ok(HomeLinks {
            throne: hall::on_the_home_card(&self.games.champions(server, None).await?, person),
            lobbies,
            ways_in,
            unsent: self.store.count_unsent(server, person).await?,
            guards_waiting: 0,
            hall: Control::Hall(Payload::of(&hall::HallPage::default())),
            help: Control::Help(GameKind::default().help()[0].tag),
        })
    }

    /// As it is on this machine, outside any game's thread.
    pub async fn local_home_card(&self, person: UserId) -> Result<Card> {
        Ok(home::card(&self.links(ServerId::LOCAL, person).await?, None))
    }

    pub async fn home(&self, caller: &Caller) -> Result<Reply> {
        let guards_waiting = self.library.waiting_for(caller).await?;
        let links = HomeLinks { guards_waiting, ..self.links(caller.server, caller.user).await? };
        Ok(Reply::panel(home::card(&links, self.games.live_game_here(caller).await?)))
    }

    pub async fn press_at_home(&self, input: &Input<'_>, press: Home) -> Result<Reply> {
        match press {
            Home::Card => self.home(input.caller).await,
            Home::Characters(page) => self.characters.characters(input.caller, page).await,
            Home::Unsent(page) => self.narration.unsent_page(input.caller, page).await,
            Home::Server(press) => self.settings.press_as_manager(input, press).await,
            Home::Turns => self.archive.turns(input.caller).await,
            Home::Settings(press) => self.settings.press_in_settings(input, press).await,
        }
    }
}
