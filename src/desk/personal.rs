//! What is a person's own across games: where they are awaited, and their data.

use super::{Answer, CardWish, Delivery, Desk, Reply};
use crate::core::ids::Caller;
use crate::core::refusal::require;
use crate::core::words::t;
use crate::engine::game::by_kind;
use crate::engine::table::Table;
use crate::engine::view::{GameView, panels, turns};
use crate::service::Result;
use crate::store::GameRow;
use crate::ui::card::{Button, Card};
use crate::ui::control::{Control, Privacy};

impl Desk {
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
                require!(person == caller.user, unknown_control);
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
        require!(row.live, game_over);
        if row.channel.is_some() {
            // It may have been deleted while the bot was down, which drawing the card again will show.
            let delivery = Delivery { game: row.id, card: CardWish::Menu(table.prompt, None) };
            return Ok(Reply { delivery: Some(delivery), ..Reply::private(t!("thread-still-there")) });
        }
        self.check_no_game_here(caller).await?;
        Ok(Answer::Open(Box::new(self.service.reopen(caller, row).await?)).into())
    }
}
