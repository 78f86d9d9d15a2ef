//! The people at one table, and the buttons that they press.

use super::Habits;
use crate::core::ids::{ChannelId, GameId, ServerId, SheetId, UserId};
use crate::engine::table::Table;
use crate::service::{Caller, Response, Result, Service};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, ButtonStyle, Card, Row};
use crate::ui::codec::{Code, Payload};
use crate::ui::control::{Control, Press, Purpose, SheetPress};
use crate::ui::form::Answers;
use crate::view::game::Showable;

/// Each game is in a server of its own, and has this many ids for its requests.
const REQUESTS_IN_A_GAME: u64 = 1_000_000;

pub(super) struct Visitors<'a> {
    service: &'a Service,
    number: u64,
    pub habits: Habits,
    requests: u64,
    game: GameId,
}

/// What someone can do when they look in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    Nothing,
    ChangeAPlan,
    MakeAPlan,
    Move,
}

impl Chance {
    pub(super) fn of<G: Showable>(table: &Table<G>, person: UserId) -> Self {
        let seats = table.seats_to_plan_for(person);
        if table.prompt_for(person).is_some() {
            Self::Move
        } else if seats.iter().any(|seat| table.plan_of(*seat).is_none_or(|plan| plan.lapse.is_some())) {
            Self::MakeAPlan
        } else if seats.is_empty() {
            Self::Nothing
        } else {
            Self::ChangeAPlan
        }
    }
}

impl<'a> Visitors<'a> {
    pub fn new(service: &'a Service, number: u64, habits: Habits) -> Self {
        Self { service, number, habits, requests: 0, game: GameId(0) }
    }

    fn caller(&mut self, user: UserId) -> Caller {
        self.requests += 1;
        Caller {
            server: ServerId(self.number),
            channel: ChannelId(self.number),
            parent: None,
            user,
            interaction: self.number * REQUESTS_IN_A_GAME + self.requests,
            form: None,
            is_confirmed: false,
            manager: false,
            roles: Vec::new(),
            names: Default::default(),
        }
    }

    pub async fn table<G: Showable>(&mut self) -> Result<Table<G>> {
        let caller = self.caller(UserId(0));
        self.service.games.table(&caller, self.game).await
    }

    /// As if its form, where it has one, had come back empty.
    async fn send(&mut self, person: UserId, id: &str) -> Result<Response> {
        Ok(self.service.press(&self.caller(person), id, Some(&Answers::default())).await?.response)
    }

    pub async fn press(&mut self, person: UserId, press: Press) -> Result<Response> {
        let GameButtons(prompt) = GameButtons::of_game(self.game);
        self.send(person, &Control::Game(prompt, press).encode()).await
    }

    pub async fn act(&mut self, person: UserId, tool: &impl Code) -> Result {
        self.press(person, Press::Tool(Payload::of(tool), None)).await.map(drop)
    }

    /// If it is their habit.
    pub async fn give_orders(&mut self, person: UserId, orders: &[impl Code]) -> Result {
        if self.habits == Habits::AtBest {
            for order in orders {
                self.press(person, Press::Order(Payload::of(order))).await?;
            }
        }
        Ok(())
    }

    /// The first of them opens a lobby, and each brings a ready-made character.
    pub async fn meet<G: Showable>(&mut self, people: &[UserId]) -> Result {
        for &person in people {
            self.bring::<G>(person, None).await?;
        }
        Ok(())
    }

    /// The first to bring a character opens the lobby. With no sheet, they bring a ready-made one.
    pub async fn bring<G: Showable>(&mut self, person: UserId, sheet: Option<SheetId>) -> Result {
        let setup = Payload::of(&G::Setup::default());
        let purpose = if self.game == GameId(0) { Purpose::OpenLobby(setup) } else { Purpose::Join(self.game, setup) };
        if let Response::Open(game) = self.send(person, &Control::Choose(G::TAG, sheet, purpose).encode()).await? {
            self.game = self.service.lobbies.place(*game, ChannelId(self.number)).await?;
        }
        Ok(())
    }

    /// A ready-made sheet, changed by one press in its editor.
    pub async fn make_sheet<G: Showable>(&mut self, person: UserId, edit: &impl Code) -> Result<Option<SheetId>> {
        self.send(person, &Control::Choose(G::TAG, None, Purpose::Edit).encode()).await?;
        let made = self.service.sheets.sheets::<G>(&self.caller(person)).await?.first().map(|saved| saved.id);
        if let Some(sheet) = made {
            self.send(person, &Control::Sheet(G::TAG, sheet, SheetPress::Edit(Payload::of(edit))).encode()).await?;
        }
        Ok(made)
    }

    /// Games count from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn would_take(&self, chance: Chance) -> bool {
        chance == Chance::Move || (chance == Chance::MakeAPlan && self.habits == Habits::AtBest)
    }

    fn choose<'c>(&self, card: &'c Card) -> Option<&'c Button> {
        let mut buttons = card.rows.iter().filter(|row| matches!(row, Row::Buttons(_))).flat_map(Row::buttons);
        let highlighted = buttons.find(|button| button.style == ButtonStyle::Highlighted)?;
        let plans = matches!(Control::decode(&highlighted.id), Ok(Control::InMyTurn(_, Press::Plan(_))));
        (!plans || self.habits == Habits::AtBest).then_some(highlighted)
    }

    /// Returns the table as they leave it.
    pub async fn visit<G: Showable>(&mut self, person: UserId) -> Result<Table<G>> {
        let mut version = 0;
        loop {
            let mut response = self.press(person, Press::MyTurn).await?;
            while let Response::Panel(card) | Response::Beneath(card) = &response
                && let Some(button) = self.choose(card)
            {
                response = self.send(person, &button.id).await?;
            }
            let table = self.table::<G>().await?;
            assert!(table.version() > version, "the highlighted buttons lead to no move");
            version = table.version();
            if !self.would_take(Chance::of(&table, person)) {
                return Ok(table);
            }
        }
    }
}
