//! The buttons of a game, and the commands that stand for them.

pub mod ending;
pub mod gm;
pub mod moves;
pub mod my_turn;
pub mod pictures;
pub mod planning;
pub mod tools;
pub mod undo;
pub mod with_words;

use std::sync::Arc;

use super::GameFile;
use super::archive::Archive;
use super::characters::Characters;
use super::commits::Commits;
use super::host::limits::Limits;
use super::host::world::World;
use super::lobbies::Lobbies;
use super::pictures::Pictures;
use super::request::caller::Caller;
use super::request::error::{Error, Result, explain};
use super::request::input::Input;
use super::request::reply::{CardWish, Reply, Response};
use super::saved::games::{Loaded, SavedGames, check_may_read_table, kind_of, link_to, load, read_table};
use super::saved::sheets::SavedSheets;
use super::settings::Settings;
use super::story::Narration;
use crate::core::ids::{GameId, Realm};
use crate::core::refusal::{refusal, require};
use crate::engine::commands::Command;
use crate::engine::commands::gm::GmCommand;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::prompts::Prompt;
use crate::engine::table::seating::PlayedBy;
use crate::games::by_kind;
use crate::store::{GameRow, Store};
use crate::ui::card::Card;
use crate::ui::control::{Control, Press, PromptRef, UndoWish, Writing};
use crate::ui::document::document;
use crate::ui::form::Answers;
use crate::ui::line::join;
use crate::ui::wording::{blocks, t};
use crate::view::cards::{lobby, more};
use crate::view::chronicle::Format;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::game_list;

/// Follows the buttons of a game, and the commands that stand for them.
pub struct Presses {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) limits: Arc<Limits>,
    pub(super) games: Arc<SavedGames>,
    pub(super) sheets: Arc<SavedSheets>,
    pub(super) commits: Arc<Commits>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) narration: Arc<Narration>,
    pub(super) archive: Arc<Archive>,
    pub(super) lobbies: Arc<Lobbies>,
    pub(super) characters: Arc<Characters>,
    pub(super) settings: Arc<Settings>,
}

impl Presses {
    /// A command that does what one of the live card's buttons does.
    pub async fn as_button(&self, caller: &Caller, press: Press, answers: Option<&Answers>) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let game = load::<G>(&row)?;
            let prompt = game.table.prompt_ref();
            let input = Input { caller, control: &Control::Game(prompt, press.clone()), answers,  is_a_command: true };
            let outcome = input.asking_first(self.follow_press(&input, game, prompt, &press).await);
            self.narration.keeping_words(caller, row.id, answers, outcome).await
        })
    }

    pub async fn press_in_game<G: Showable>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        prompt: PromptRef,
        press: &Press,
    ) -> Result<Reply> {
        let caller = input.caller;
        // Before the table is read, because a game that cannot be read can still be ended.
        if *press == Press::End {
            return self.end::<G>(caller, row).await;
        }
        let game = load::<G>(row)?;
        // One button can serve all who are asked the same thing.
        let is_anyones = prompt.prompt == 0 && matches!(press, Press::Move(_));
        let prompt = if is_anyones { game.table.ref_to(own_prompt(&game.table, caller)?) } else { prompt };
        // A form that comes back is exempt, so that its words are not lost.
        let wants_their_seat = takes_the_seat_back(press) && !prompt.proxy && input.answers.is_none();
        if wants_their_seat && is_on_autopilot(&game.table, caller) {
            self.commits.submit(game, caller, Command::SetAutopilot(false)).await?;
            return Ok(Reply::private(Card::new(t!(seat_back))).and_deliver(row.id));
        }
        let seat = game.table.prompts.get(prompt.prompt).and_then(Prompt::seat);
        let goes_on = input.is_in_my_turn() || (leads_to_my_turn(&game.table, press) && !prompt.proxy);
        let customises = !game.table.has_started()
            && matches!(press, Press::Tool(_, None) | Press::TimeLimit(_) | Press::Tone(_) | Press::TakeFoesSeat);
        match self.follow_press(input, game, prompt, press).await {
            Ok(reply) if customises && reply.is_a_plain_commit() => {
                let panel = async { self.more(input, &self.games.table::<G>(caller, row.id).await?).await };
                Ok(Reply { response: panel.await.map(Response::Refresh).unwrap_or_default(), ..reply })
            }
            // The move is saved, whatever becomes of the card that follows it.
            Ok(reply) if goes_on && reply.is_a_plain_commit() => {
                Ok(Reply { response: self.go_on::<G>(input, row.id, seat).await.unwrap_or_default(), ..reply })
            }
            Err(stale @ Error::Stale { .. }) => self.too_late::<G>(input, row.id, &stale).await,
            outcome => input.asking_first(outcome),
        }
    }

    /// Points to the live card, and catches the thread up if it is behind.
    async fn too_late<G: Showable>(&self, input: &Input<'_>, game: GameId, stale: &Error) -> Result<Reply> {
        let row = self.games.game(input.caller, game).await?;
        let table = read_table::<G>(&row)?;
        // Its prompt was raised after the backup that the database has been restored from.
        let wish = if input.prompt_id() > table.prompts.latest_id { CardWish::Repost } else { CardWish::AsOwed };
        // A private card that is out of date becomes the present one.
        if input.is_in_my_turn() && input.answers.is_none() {
            let mut reply = self.my_turn(input, &table, None).await?;
            if let Some(card) = reply.response.card_mut() {
                card.body = document![blocks!(my_turn_was_stale), std::mem::take(&mut card.body)];
            }
            return Ok(reply.and_redraw(game, wish));
        }
        let stays_in_discord = row.server.realm() == Realm::Servers && wish == CardWish::AsOwed;
        let link = link_to(&row).filter(|_| stays_in_discord).map(|link| t!(live_card, link = link));
        let why = join!(" "; explain(stale, input.caller.interaction), link);
        Ok(Reply::with_text_back(why, input.answers).and_redraw(game, wish))
    }

    async fn follow_press<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        prompt: PromptRef,
        press: &Press,
    ) -> Result<Reply> {
        let caller = input.caller;
        let table = &game.table;
        let command = match press {
            Press::Leave => Command::Leave,
            Press::TakeFoesSeat => Command::TakeFoesSeat(self.sheets.player_data(caller).await?),
            Press::TimeLimit(hours) => Command::SetTimeLimit { hours: *hours },
            Press::Start => Command::Start,
            Press::ToggleAutopilot => Command::SetAutopilot(!is_on_autopilot(table, caller)),
            Press::Autopilot(on) => Command::SetAutopilot(*on),
            Press::Pause(paused) => Command::SetPaused(*paused),
            Press::Tone(tone) => Command::SetTone(tone.open()?),
            Press::Cheer(entry) => {
                check_may_read_table(caller, game.row, table)?;
                require!(!self.store.has_written_or_cheered(game.row.id, *entry, caller.user).await?, cheered_already);
                Command::Cheer(*entry)
            }
            Press::Nudge => Command::Gm(GmCommand::Nudge),

            Press::Move(chosen) => return self.play(input, game, prompt, chosen.open()?).await,
            Press::Tool(tool, then) => return self.use_tool(input, game, tool, then.as_ref()).await,
            Press::Panel(panel) => {
                return Ok(Reply::panel(self.panel(caller, table, &*offered(G::TOOLS)?.panel(panel)?).await?));
            }
            Press::Menu(menu) => return self.open_menu(input, table, prompt, Some(menu)).await,
            Press::Back => return self.open_menu(input, table, prompt, None).await,
            Press::MyTurn => return self.my_turn(input, table, None).await,
            Press::Plan(press) => return self.plan(input, game, press.open()?).await,
            Press::Join => return self.characters.join(caller, table, None, &G::Setup::default()).await,
            Press::Again => return self.characters.again(caller, table).await,
            Press::CarryOn => {
                return match offered(G::SERIES)?.form(table).filter(|_| input.answers.is_none()) {
                    Some(form) => Ok(input.form(form)),
                    None => self.lobbies.carry_on::<G>(caller, table.id(), input.answers).await,
                };
            }
            Press::Illustrate => return self.ask_for_a_picture(input, game).await,
            Press::Resume => return self.lobbies.resume(caller, game).await,
            Press::Orders => return Ok(Reply::panel(self.orders_panel(caller, table).await?)),
            Press::AskMe => {
                let saved = self
                    .commits
                    .submit(game, caller, Command::GiveOrders(offered(G::ORDERS)?.ask_me().to_vec()))
                    .await?;
                return Ok(Reply { response: Response::Private(Card::new(t!(asked_from_now_on))), ..saved });
            }
            Press::Order(order) => return self.give_order(caller, game, order.open()?).await,
            Press::Write(writing) => return self.narration.write(input, game, writing).await,
            Press::Recap(from) => return self.narration.recap(caller, game, *from).await,

            Press::Undo(wish) => return self.undo(caller, game, prompt, *wish).await,
            Press::MoveFor => return self.move_for_another(caller, table).await,
            Press::More => return Ok(Reply::panel(self.more(input, table).await?)),
            Press::MoreOfTheStory => {
                table.check_playing()?;
                return Ok(Reply::panel(more::of_the_story(table)));
            }
            Press::MoreOfTheTable => {
                table.check_playing()?;
                return Ok(Reply::panel(more::of_the_table(table, &self.commits.person(caller, &Right::Gm).await?)));
            }
            Press::Gm(press) => return self.press_as_gm(input, game, press.open()?).await,
            Press::End => return self.end::<G>(caller, game.row).await,
            Press::AskToEnd => return self.confirm_end::<G>(caller, game.row).await,
            Press::ShowCard => {
                table.check_not_over()?;
                check_may_read_table(caller, game.row, table)?;
                return Ok(Reply::default().and_redraw(table.id(), CardWish::Repost));
            }
            Press::Picture => {
                check_may_read_table(caller, game.row, table)?;
                return Ok(Reply::private(self.pictures.picture_card(caller.server, table).await?));
            }
            Press::ChronicleInMarkdown => {
                return self.archive.send_file(caller, game.row, GameFile::Chronicle(Format::Markdown)).await;
            }
            Press::Chronicle => {
                return self.archive.send_file(caller, game.row, GameFile::Chronicle(Format::Html)).await;
            }
            Press::Record => return self.archive.send_file(caller, game.row, GameFile::Record).await,
            Press::SaveAsAPack => return self.archive.save_as_a_pack(caller, table).await,
            Press::GameFiles => {
                check_may_read_table(caller, game.row, table)?;
                return Ok(Reply::panel(game_list::files(table, caller.server.realm())));
            }
            Press::Snooze => return self.settings.snooze(caller).await,
            Press::Odds => {
                table.check_playing()?;
                let prompt = table.prompt_meant(caller.user, prompt.prompt).or(table.prompts.iter().next());
                let odds = prompt.and_then(Prompt::seat).and_then(|seat| G::odds(table, seat));
                return Ok(Reply::private(Card::paged(odds.ok_or_else(|| refusal!(no_odds))?)));
            }
        };
        self.commits.submit(game, caller, command).await
    }

    /// **More**, or in a lobby **Customise**.
    async fn more<G: Showable>(&self, input: &Input<'_>, table: &Table<G>) -> Result<Card> {
        table.check_not_over()?;
        let reader = self.commits.person(input.caller, &Right::Gm).await?;
        Ok(if table.has_started() {
            more::card(table, &reader, input.prompt_id())
        } else {
            lobby::customise(table, &reader)
        })
    }
}

/// Whether several people may be awaited after this press, so that its maker needs controls of their own.
fn leads_to_my_turn<G: Showable>(table: &Table<G>, press: &Press) -> bool {
    *press == Press::Start || (matches!(press, Press::Move(_)) && G::is_simultaneous(table))
}

/// Whether a press shows that someone on autopilot wants to play again.
fn takes_the_seat_back(press: &Press) -> bool {
    let chooses = matches!(
        press,
        Press::Move(_) | Press::Menu(_) | Press::Back | Press::MyTurn | Press::Write(Writing::BeforeAMove(_))
    );
    chooses || matches!(press, Press::Undo(UndoWish::Mine) | Press::Odds | Press::Pause(_))
}

fn own_prompt<'a, G: Showable>(table: &'a Table<G>, caller: &Caller) -> Result<&'a Prompt> {
    table.check_not_over()?;
    let is_held = |seat| table.seating.played_by(seat).holder() == Some(caller.user);
    Ok(table.prompts.iter().find(|prompt| prompt.seat().is_some_and(is_held)).ok_or_else(|| refusal!(not_your_turn))?)
}

fn is_on_autopilot<G: Showable>(table: &Table<G>, caller: &Caller) -> bool {
    !table.is_over() && table.seating.has_seat_played_by(PlayedBy::Autopilot(caller.user))
}
