//! `pagoda play`: the same service and the same cards, by numbered choices. Several players share the keyboard.

mod screen;

use std::time::{SystemTime, UNIX_EPOCH};

use crate::core::ids::{ChannelId, ServerId, UserId};
use crate::core::text;
use crate::core::words::t;
use crate::engine::snapshot;
use crate::engine::view::sheet_cards;
use crate::games::by_kind;
use crate::games::shinobido::rules::Battle;
use crate::games::tower::play::Setup;
use crate::games::tower::rules::Climb;
use crate::service::{Answer, Caller, Delivery, Reply, Result, Service, explain};
use crate::store::Cursor;
use crate::ui::card::{Card, Row};
use crate::ui::codec::Tail;
use crate::ui::control::Purpose;

pub use screen::Screen;

/// Each mode keeps its own game. The numbers are stored as channels: do not change them.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Mode {
    /// Climb the Tower alone
    #[default]
    Solo = 1,
    /// Climb the Tower with others, passing the keyboard
    Group = 2,
    /// A Shinobido battle, against the bot or passing the keyboard
    Battle = 3,
}

struct Session {
    service: Service,
    screen: Screen,
    mode: Mode,
    user: UserId,
    interaction: u64,
    /// The card whose choices are on offer.
    card: Card,
}

pub async fn play(service: Service, mode: Mode) -> std::result::Result<(), String> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let interaction = now.as_micros() as u64;
    let mut session =
        Session { service, screen: Screen::new(), mode, user: UserId(1), interaction, card: Card::default() };
    let outcome = session.run().await;
    session.service.store.close().await;
    outcome.map_err(|error| explain(&error, session.interaction))
}

impl Session {
    fn caller(&mut self) -> Caller {
        self.interaction += 1;
        let (channel, user, interaction) = (ChannelId(self.mode as u64), self.user, self.interaction);
        Caller {
            server: ServerId::TERMINAL,
            channel,
            parent: None,
            user,
            interaction,
            manager: true,
            roles: Vec::new(),
        }
    }

    async fn run(&mut self) -> Result {
        self.screen.say(&t!("terminal-welcome"));
        self.resume_or_start().await?;
        loop {
            let ids = self.screen.offer(&self.card);
            let Some(line) = self.screen.read(&format!("{} > ", screen::player(self.user.0))) else { break };
            let chosen = text::number(&line).and_then(|number| ids.get(usize::try_from(number).ok()?.checked_sub(1)?));
            match (chosen, text::fold(&line).as_str()) {
                (Some(id), _) => self.press(id).await?,
                (_, "q" | "quit") => break,
                (_, "" | "s") => self.resume_or_start().await?,
                (_, other) => self.command(other).await?,
            }
        }
        self.screen.say(&t!("terminal-saved"));
        Ok(())
    }

    /// What is typed in place of a slash command.
    async fn command(&mut self, typed: &str) -> Result {
        if let Some(player @ 1..=16) = typed.strip_prefix('p').and_then(text::number) {
            self.user = UserId(player.cast_unsigned());
            return Ok(());
        }
        let (caller, service) = (&self.caller(), &self.service);
        let reply = match typed {
            "sheet" if matches!(self.mode, Mode::Battle) => {
                service.serve(caller, None, service.with_sheet::<Battle>(caller, None, &Purpose::Edit)).await
            }
            "sheet" => service.serve(caller, None, service.with_sheet::<Climb>(caller, None, &Purpose::Edit)).await,
            "rest" => service.serve(caller, None, service.with_sheet::<Battle>(caller, None, &Purpose::Rest)).await,
            "chronicle" => {
                service
                    .serve(caller, None, service.chronicle(caller, crate::engine::view::chronicle::Format::Html))
                    .await
            }
            "record" => service.serve(caller, None, service.record(caller)).await,
            "end" => service.serve(caller, None, service.ask_to_end(caller)).await,
            _ => Reply::private(Card::new(t!("terminal-unknown", typed = text::shorten(typed, 40)))),
        };
        self.show(reply).await
    }

    async fn resume_or_start(&mut self) -> Result {
        let (caller, service) = (&self.caller(), &self.service);
        if let Some(game) = service.live_game_here(caller).await? {
            return self.deliver(&Delivery::of(game)).await;
        }
        let reply = service.serve(caller, None, self.start(caller)).await;
        self.show(reply).await
    }

    async fn start(&self, caller: &Caller) -> Result<Reply> {
        let service = &self.service;
        let as_usual = Tail::of(&Setup::default());
        match self.mode {
            Mode::Solo => service.start::<Climb>(caller, None, &Purpose::PlayAlone(as_usual)).await,
            Mode::Group => service.start::<Climb>(caller, None, &Purpose::OpenLobby(as_usual)).await,
            Mode::Battle if service.sheets::<Battle>(caller).await?.is_empty() => {
                Ok(Reply::panel(sheet_cards::offer::<Battle>(&Purpose::OpenPlainLobby)))
            }
            Mode::Battle => service.start::<Battle>(caller, None, &Purpose::OpenPlainLobby).await,
        }
    }

    async fn press(&mut self, id: &str) -> Result {
        let caller = self.caller();
        let reply = self.service.serve(&caller, None, self.service.press(&caller, id, None)).await;
        self.show(reply).await
    }

    async fn show(&mut self, mut reply: Reply) -> Result {
        while let Answer::Form(id, form) = &reply.answer {
            // The end of input in a form leaves the move unmade.
            let Some(typed) = self.screen.fill_in(form) else { return Ok(()) };
            let caller = self.caller();
            reply = self.service.serve(&caller, Some(&typed), self.service.press(&caller, id, Some(&typed))).await;
        }
        let cards = match reply.answer {
            Answer::Private(cards) | Answer::Public(cards) => cards,
            Answer::Panel(card) => vec![card],
            Answer::Open(opening) => {
                let game = self.service.place(*opening, ChannelId(self.mode as u64)).await?;
                return self.deliver(&Delivery::of(game)).await;
            }
            Answer::Nothing | Answer::Refresh(_) | Answer::Form(..) => Vec::new(),
        };
        for card in cards {
            self.screen.show(&card);
            if card.rows.iter().any(|row| !Row::buttons(row).is_empty()) {
                self.card = card;
            }
        }
        match reply.delivery {
            Some(delivery) => self.deliver(&delivery).await,
            None => Ok(()),
        }
    }

    async fn deliver(&mut self, delivery: &Delivery) -> Result {
        loop {
            let Some(pending) = self.service.pending(delivery, true).await? else { return Ok(()) };
            let row = &pending.row;
            pending.owed.posts.iter().for_each(|post| self.screen.show(post));
            let cursor = Cursor { shown: pending.owed.shown, delivered: row.version, card: None };
            self.service.store.save_cursor(row.id, cursor).await?;
            let (awaited, playing, bots_go_on) = by_kind!(row.kind, G => {
                let table = snapshot::read::<G>(row.format, &row.snapshot)?;
                (table.awaited().first().copied(), table.play.is_some(), table.prompts.bots_go_on())
            });
            if bots_go_on && row.live {
                self.service.play_on(row.id).await?;
                continue;
            }
            self.user = awaited.filter(|_| playing).unwrap_or(self.user);
            self.screen.show(&pending.owed.card);
            if row.live && !playing {
                self.screen.say(&t!("terminal-lobby"));
            }
            self.card = pending.owed.card;
            return Ok(());
        }
    }
}
