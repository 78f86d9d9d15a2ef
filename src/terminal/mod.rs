//! `pagoda play`: the same service and the same cards, by numbered choices. Several players share the keyboard.

mod screen;

use std::pin::pin;

use self::screen::LeftForm;
use crate::core::ids::ServerId;
use crate::core::language::Language;
use crate::ui::card::Row;

pub use self::screen::Screen;
use crate::core::ids::{ChannelId, MessageId, Realm, UserId};
use crate::core::refusal::{plain, refusal};
use crate::core::text;
use crate::engine::play::Playable;
use crate::games::shinobido::rules::Shinobido;
use crate::games::tower::play::opening::Setup;
use crate::games::tower::rules::Climb;
use crate::service::{
    Caller, Delivery, FIRST_PLAYER, GameFile, HOME_CHANNEL, Reply, Response, Result, SentPage, Service, Transport,
    Undelivered, Update, explain, local_player, numbered_player,
};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Purpose};
use crate::ui::document::Document;
use crate::view::chronicle::Format;
use crate::view::home::sheet_cards;
use crate::view::thread::Next;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Mode {
    /// Climb the Tower alone
    #[default]
    Solo,
    /// Climb the Tower with others, passing the keyboard
    Group,
    /// A Shinobido battle, against the bot or passing the keyboard
    Battle,
    /// The home card: every game, your characters and your settings
    Home,
}

impl Mode {
    /// Each mode keeps its own game. These numbers are stored: do not change them.
    fn channel(self) -> ChannelId {
        match self {
            Self::Solo => ChannelId(1),
            Self::Group => ChannelId(2),
            Self::Battle => ChannelId(3),
            Self::Home => HOME_CHANNEL,
        }
    }
}

/// One run of `pagoda play`.
struct Console<'a> {
    service: &'a Service,
    screen: Screen,
    mode: Mode,
    /// That of the game on the screen, or home.
    channel: ChannelId,
    /// Who has the keyboard.
    user: UserId,
    /// That of the system's locale.
    device: Language,
    /// The card whose choices are on offer.
    card: Card,
    /// The game's own card, which a panel may be covering.
    live_card: Option<Card>,
    /// The last update stopped in the middle of the bots' play.
    bots_go_on: bool,
    /// What was typed to leave a form, which is yet to be acted on.
    typed_ahead: Option<String>,
}

pub async fn play(service: Service, mode: Mode) -> std::result::Result<(), String> {
    let device = Language::of_locales(sys_locale::get_locales());
    let mut console = Console {
        service: &service,
        screen: Screen::new(),
        mode,
        channel: mode.channel(),
        user: FIRST_PLAYER,
        device,
        card: Card::default(),
        live_card: None,
        bots_go_on: false,
        typed_ahead: None,
    };
    // The terminal has no scheduler to do it.
    let outcome = match service.personal_data.finish_erasures(Realm::Local).await {
        Ok(()) => console.run().await,
        failed => failed,
    };
    service.close().await;
    outcome.map_err(|error| explain(&error, rand::random()).to_string())
}

impl Transport for Console<'_> {
    /// What has been printed cannot be edited.
    fn fits_on_card(_: &Document) -> bool {
        false
    }

    async fn show(
        &mut self,
        update: &Update,
        _: &mut Vec<SentPage>,
    ) -> std::result::Result<Option<MessageId>, Undelivered> {
        self.channel = update.channel;
        let owed = &update.owed;
        for post in &owed.posts {
            self.screen.show(&post.card);
        }
        self.bots_go_on = owed.next == Next::Bots;
        if self.bots_go_on {
            return Ok(None);
        }
        self.screen.show(&owed.card);
        self.card = owed.card.clone();
        self.live_card = Some(owed.card.clone());
        match &owed.next {
            Next::Lobby => self.screen.say(&plain!(terminal_lobby)),
            Next::People(awaited) if awaited.contains(&self.user) => {}
            Next::People(awaited) => self.user = awaited.first().copied().unwrap_or(self.user),
            Next::Bots => {}
        }
        Ok(None)
    }
}

impl Console<'_> {
    /// For a new request. Whoever has the keyboard may do all that a host may.
    async fn caller(&self) -> Result<Caller> {
        Ok(Caller { manager: true, ..self.service.local.local_caller(self.user, self.channel, self.device).await? })
    }

    /// That of whoever has the keyboard.
    fn language(&self) -> Language {
        self.service.language_of(ServerId::LOCAL, self.user, self.device)
    }

    fn go_home(&mut self) {
        self.channel = HOME_CHANNEL;
        self.live_card = None;
    }

    async fn run(&mut self) -> Result {
        self.screen.say(&self.language().speaks(|| plain!(terminal_welcome)));
        self.language().speaking(pin!(self.resume_or_start())).await?;
        while self.language().speaking(pin!(self.take_a_line())).await? {}
        self.screen.say(&self.language().speaks(|| plain!(terminal_saved)));
        Ok(())
    }

    /// False once there are no more.
    async fn take_a_line(&mut self) -> Result<bool> {
        let ids = if self.typed_ahead.is_some() { Vec::new() } else { self.screen.offer(&self.card) };
        let read = || self.screen.read(&format!("{} > ", numbered_player(self.user)));
        let Some(line) = self.typed_ahead.take().or_else(read) else { return Ok(false) };
        let place = text::number(&line).and_then(|number| usize::try_from(number).ok()?.checked_sub(1));
        match (place.and_then(|place| ids.get(place)), text::fold(&line).as_str()) {
            (Some(id), _) => self.press(id).await?,
            (None, "q" | "quit") => return Ok(false),
            (None, "" | "s") => self.resume_or_start().await?,
            (None, "home") => {
                self.go_home();
                self.resume_or_start().await?;
            }
            (None, other) => self.command(other).await?,
        }
        Ok(true)
    }

    /// What is typed in place of a slash command.
    async fn command(&mut self, typed: &str) -> Result {
        let number = typed.strip_prefix('p').and_then(text::number);
        if let Some(player) = number.and_then(|number| local_player(number.cast_unsigned())) {
            self.user = player;
            return Ok(());
        }
        let caller = &self.caller().await?;
        let service = self.service;
        // A finished game that is opened from home is shown there, and not in its own channel.
        let buttons = self.card.rows.iter().flat_map(Row::buttons).filter(|_| self.channel == HOME_CHANNEL);
        let on_screen = buttons.filter_map(|button| Control::decode(&button.id).ok()?.prompt()).next();
        let game = on_screen.map(|prompt| prompt.game.0.to_string());
        let work = async {
            match typed {
                "sheet" => match self.mode {
                    Mode::Solo | Mode::Group => {
                        service.characters.with_sheet::<Climb>(caller, None, &Purpose::Edit).await
                    }
                    Mode::Battle => service.characters.with_sheet::<Shinobido>(caller, None, &Purpose::Edit).await,
                    Mode::Home => service.characters.characters(caller, 0).await,
                },
                "rest" => service.characters.with_sheet::<Shinobido>(caller, None, &Purpose::Rest).await,
                "chronicle" => {
                    service.archive.game_file(caller, game.as_deref(), GameFile::Chronicle(Format::Html)).await
                }
                "record" => service.archive.game_file(caller, game.as_deref(), GameFile::Record).await,
                "end" => service.presses.ask_to_end(caller).await,
                _ => Err(refusal!(terminal_unknown, typed = text::echo(typed)).into()),
            }
        };
        let reply = service.serve(caller, None, work).await;
        self.show_reply(reply).await
    }

    async fn resume_or_start(&mut self) -> Result {
        let caller = &self.caller().await?;
        if let Some(game) = self.service.games.live_game_here(caller).await? {
            return self.deliver(&Delivery::of(game)).await;
        }
        let reply = self.service.serve(caller, None, self.start(caller)).await;
        self.show_reply(reply).await
    }

    async fn start(&self, caller: &Caller) -> Result<Reply> {
        let service = self.service;
        let as_usual = Payload::of(&Setup::default());
        let a_battle = Purpose::OpenLobby(Payload::of(&<Shinobido as Playable>::Setup::default()));
        let mode = if self.channel == self.mode.channel() { self.mode } else { Mode::Home };
        match mode {
            Mode::Home => service.home(caller).await,
            Mode::Solo => service.characters.start::<Climb>(caller, None, &Purpose::PlayAlone(as_usual)).await,
            Mode::Group => service.characters.start::<Climb>(caller, None, &Purpose::OpenLobby(as_usual)).await,
            Mode::Battle if service.sheets.sheets::<Shinobido>(caller).await?.is_empty() => {
                Ok(Reply::panel(sheet_cards::offer::<Shinobido>(&a_battle, None)))
            }
            Mode::Battle => service.characters.start::<Shinobido>(caller, None, &a_battle).await,
        }
    }

    async fn press(&mut self, id: &str) -> Result {
        if Control::starts_a_game(id) {
            self.go_home();
        }
        let caller = self.caller().await?;
        let reply = self.service.serve(&caller, None, self.service.press(&caller, id, None)).await;
        self.show_reply(reply).await
    }

    /// The move is left unmade, and what was written for it joins the game's unsent words.
    async fn leave_form(&mut self, id: &str, left: LeftForm) -> Result {
        self.typed_ahead = left.by;
        let Some(made_for) = Control::decode(id)?.prompt() else { return Ok(()) };
        let prose: Vec<&str> = left.prose.iter().map(String::as_str).collect();
        self.service.narration.keep_for_later(self.user, made_for.game, "", &prose).await
    }

    async fn show_reply(&mut self, mut reply: Reply) -> Result {
        while let Response::Form(id, form) = &reply.response {
            let typed = match self.screen.fill_in(form) {
                Ok(typed) => typed,
                Err(left) => return self.leave_form(id, left).await,
            };
            let caller = self.caller().await?;
            reply = self.service.serve(&caller, Some(&typed), self.service.press(&caller, id, Some(&typed))).await;
        }
        match reply.response {
            // It is the end of whatever a panel was for.
            Response::Public(card) if card.rows.is_empty() => {
                self.screen.show(&card);
                if let Some(live_card) = &self.live_card {
                    self.card = live_card.clone();
                }
            }
            Response::Private(card) | Response::Public(card) | Response::Panel(card) => {
                self.screen.show(&card);
                if !card.rows.is_empty() {
                    self.card = card;
                }
            }
            Response::Beneath(card) => {
                let mover = self.user;
                if let Some(delivery) = reply.delivery.take() {
                    self.deliver(&delivery).await?;
                }
                // Once they have nothing left to do, the keyboard has passed.
                if self.user == mover {
                    self.screen.show(&card);
                    self.card = card;
                }
            }
            Response::Open(game) => {
                let channel = if self.channel == HOME_CHANNEL { game.own_channel() } else { self.channel };
                let game = self.service.lobbies.place(*game, channel).await?;
                reply.delivery = Some(Delivery::of(game));
            }
            // One with no controls is a result, which nothing else would show.
            Response::Refresh(card) if card.rows.is_empty() => self.screen.show(&card),
            Response::Nothing | Response::AsItIs | Response::Refresh(_) | Response::Form(..) => {}
        }
        match reply.delivery {
            Some(delivery) => self.deliver(&delivery).await,
            None => Ok(()),
        }
    }

    /// No scheduler runs here, so the bots play to the end of their turn at once.
    async fn deliver(&mut self, delivery: &Delivery) -> Result {
        let service = self.service;
        loop {
            // Printing cannot fail, so the only fault can be the service's own.
            if let Err(Undelivered::Ours(error)) = service.outbox.deliver(delivery, self).await {
                return Err(error);
            }
            if !std::mem::take(&mut self.bots_go_on) {
                return Ok(());
            }
            service.commits.play_on(delivery.game).await?;
        }
    }
}
