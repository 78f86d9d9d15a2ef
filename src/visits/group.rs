//! The people at one table, and the buttons that they press.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::figures::Figures;
use crate::core::durations::{DAY, Time};
use crate::core::ids::{GameId, SheetId, UserId};
use crate::engine::commands::bot::BotAction;
use crate::engine::commands::{Change, Command, decide, finish, lobby};
use crate::engine::draft::Draft;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::journal::Entry;
use crate::engine::play::GameCommand;
use crate::engine::play::opening::{OpenRequest, StartMode};
use crate::engine::table::Table;
use crate::engine::table::clock::Timing;
use crate::engine::table::gate::Person;
use crate::engine::table::outside::PlayerData;
use crate::engine::table::prompts::Prompt;
use crate::engine::table::sheet::SavedSheet;
use crate::games::simulation::seed;
use crate::ui::card::{ButtonStyle, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press};
use crate::ui::document::Document;
use crate::ui::form::Answers;
use crate::view::cards::{live_card, my_turn};
use crate::view::game::Showable;

pub(super) const HOST: UserId = UserId(1);
/// Whoever plays the Tower, or is the GM.
const OPPONENT: UserId = UserId(100);

pub(super) struct Group<'a, G: Showable> {
    pub table: Table<G>,
    now: Time,
    figures: &'a mut Figures,
    /// Counts whatever is particular to the game, after each commit.
    watch: Watch<G>,
    /// Whoever does not always press what is highlighted.
    pub dissenter: Option<Dissenter<G>>,
}

pub(super) type Watch<G> = fn(&Entry<G>, Time, &mut Figures);

pub(super) struct Dissenter<G: Showable> {
    pub person: UserId,
    pub refuses: fn(&G::Move) -> bool,
    /// They open this menu instead, and leave if it too has only what they refuse.
    pub menu: Payload,
}

fn controls(card: &Card) -> usize {
    let count = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().filter(|button| button.glyph.is_none()).count(),
        Row::List { .. } | Row::Picker { .. } => 1,
    };
    card.rows.iter().map(count).sum()
}

impl<'a, G: Showable> Group<'a, G> {
    /// Opens a lobby, in which each of the players takes a ready-made character.
    pub fn gather(game: u64, setup: G::Setup, players: usize, figures: &'a mut Figures, watch: Watch<G>) -> Self {
        Self::gather_with(game, setup, players, figures, watch, G::ready_made)
    }

    pub fn gather_with(
        game: u64,
        setup: G::Setup,
        players: usize,
        figures: &'a mut Figures,
        watch: Watch<G>,
        make_sheet: impl Fn(&[G::Character], Inspiration) -> G::Sheet,
    ) -> Self {
        let request = OpenRequest::bare(setup, StartMode::Lobby);
        let mut draft = Draft::new(Table::new(GameId(game), HOST, &seed(game), Timing::default()), seed(game), 0);
        draft.sign(HOST, 0);
        let (draft, _) = lobby::open(draft, &request).expect("a lobby can be opened");
        let mut group = Self { table: draft.table, now: 0, figures, watch, dissenter: None };
        for number in 1..=players as u64 {
            let sheet = make_sheet(&group.table.cast, Inspiration { tone: request.tone, salt: game * 100 + number });
            let sheet = SavedSheet { id: SheetId(number), owner: UserId(number), sheet, wounds: 0 };
            group.give(
                UserId(number),
                Command::Join { sheet, setup: G::Setup::default(), player_data: PlayerData::default() },
            );
        }
        group
    }

    pub fn seat_an_opponent(&mut self) {
        self.give(OPPONENT, Command::TakeFoesSeat(PlayerData::default()));
    }

    /// For whoever holds the GM's seat, or else the host.
    pub fn arrange(&mut self, tool: impl GameCommand<G> + 'static) {
        self.use_tool(self.table.seating.gm().unwrap_or(HOST), tool);
    }

    pub fn use_tool(&mut self, person: UserId, tool: impl GameCommand<G> + 'static) {
        let command = Box::new(tool);
        self.give(
            person,
            Command::OfTheGame { command, answers: Answers::default(), player_data: PlayerData::default() },
        );
    }

    fn give(&mut self, id: UserId, command: Command<G>) {
        let person = Person { id, is_manager: false, has_gm_role: false };
        let mut change = Change::By { person, interaction: self.table.version(), command, is_confirmed: true };
        loop {
            let draft = decide(self.table.clone(), seed(self.table.id().0), self.now, &change);
            let draft = draft.unwrap_or_else(|why| panic!("a highlighted button was refused: {why:?}"));
            let decided = finish::into_decided(draft);
            (self.watch)(&decided.entry, self.now, self.figures);
            self.table = decided.table;
            if !self.table.prompts.bots_go_on {
                return;
            }
            change = Change::BotAction(BotAction::PlayOn);
        }
    }

    /// Follows the highlighted buttons of **My turn**, as far as a move. False if they make none.
    fn press(&mut self, person: UserId) -> bool {
        let mut menu = None;
        loop {
            let card = my_turn::card(&self.table, person, 0, menu.as_ref());
            self.figures.most_controls = self.figures.most_controls.max(controls(&card));
            let highlighted =
                card.rows.iter().flat_map(Row::buttons).find(|button| button.style == ButtonStyle::Highlighted);
            match highlighted.map(|button| Control::decode(&button.id)) {
                Some(Ok(Control::InMyTurn(_, Press::Menu(opened)))) => menu = Some(opened),
                Some(Ok(Control::InMyTurn(prompt, Press::Move(chosen)))) => {
                    let chosen = chosen.open().expect("a button holds a move of its game");
                    match self.dissenter.as_ref().filter(|it| it.person == person && (it.refuses)(&chosen)) {
                        Some(dissenter) if menu.as_ref() == Some(&dissenter.menu) => return false,
                        Some(dissenter) => menu = Some(dissenter.menu.clone()),
                        None => {
                            self.give(person, Command::Move { prompt, chosen, answers: Answers::default() });
                            return true;
                        }
                    }
                }
                _ => panic!("no move is highlighted on {card:?}"),
            }
        }
    }

    /// Whether they made a move.
    fn visit(&mut self, person: UserId) -> bool {
        let mut were_routine = Vec::new();
        while let Some(seat) = self.table.prompt_for(person).and_then(Prompt::seat) {
            let is_routine = G::ORDERS.is_some_and(|orders| orders.is_routine(&self.table, seat));
            if !self.press(person) {
                break;
            }
            were_routine.push(is_routine);
        }
        if !were_routine.is_empty() {
            self.figures.visits += 1;
            self.figures.routine_visits += u32::from(!were_routine.contains(&false));
            self.figures.most_controls = self.figures.most_controls.max(self.controls_of_the_live_card());
        }
        !were_routine.is_empty()
    }

    fn controls_of_the_live_card(&self) -> usize {
        controls(&live_card::card(&self.table, None, Document::default()))
    }

    /// From **Start** to the last move.
    pub fn play(mut self) {
        self.figures.most_in_a_lobby = self.figures.most_in_a_lobby.max(self.controls_of_the_live_card());
        self.give(HOST, Command::Start);
        let mut hours = Xoshiro256PlusPlus::seed_from_u64(self.table.id().0);
        for day in 0.. {
            let at_some_hour = |person| (day * DAY + hours.random_range(0..DAY), person);
            let mut visits: Vec<(Time, UserId)> = self.table.seating.players().into_iter().map(at_some_hour).collect();
            visits.sort();
            let (mut asked, mut moved) = (BTreeSet::new(), 0);
            for (at, person) in &visits {
                if self.table.asked_people().is_empty() {
                    return self.figures.days.push(self.now as f64 / DAY as f64);
                }
                self.now = *at;
                asked.extend(self.table.asked_people());
                moved += u32::from(self.visit(*person));
            }
            asked.extend(self.table.asked_people());
            self.figures.days_of_people += visits.len() as u32;
            self.figures.days_asked += asked.len() as u32;
            self.figures.days_with_a_move += moved;
        }
    }
}
