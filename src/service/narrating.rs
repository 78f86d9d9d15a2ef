//! Words that come before their move: `/move`, **Narrate**, and a message that is used as a move.

use super::loading::{Loaded, kind_of, read_table};
use super::requests::Input;
use super::{Caller, Reply, Result, Service, explain};
use crate::core::durations::DAY;
use crate::core::refusal::{refusal, require};
use crate::engine::game::Game;
use crate::engine::gate::Right;
use crate::engine::table::Table;
use crate::engine::view::narrating;
use crate::games::by_kind;
use crate::store::{GameRow, WaitingWords};
use crate::ui::codec::Payload;
use crate::ui::control::{Press, PromptRef};
use crate::ui::form::{Answers, NARRATION};

/// Someone who looks in once a day may be called away between the words and the move.
const WHAT_WAITS_LASTS: i64 = 7 * DAY;

impl Service {
    /// Keeps the words, and shows what they could go with in the game here.
    pub async fn narrate_here(&self, caller: &Caller, typed: &Answers) -> Result<Reply> {
        let row = self.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => self.offer_choices::<G>(caller, &read_table(&row)?, 0, None, typed).await)
    }

    pub(super) async fn narrate<G: Game>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        menu: Option<&Payload>,
    ) -> Result<Reply> {
        let menu: Option<G::Menu> = menu.map(Payload::open).transpose()?;
        let Some(typed) = input.answers else {
            self.authorize(&game.table, input.caller, &Right::InPlay).await?;
            return self
                .ask_for_words(
                    input,
                    &game,
                    narrating::form(&game.table, input.caller.user, input.prompt_id(), menu.as_ref()),
                )
                .await;
        };
        self.offer_choices(input.caller, &game.table, input.prompt_id(), menu.as_ref(), typed).await
    }

    async fn offer_choices<G: Game>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        prompt: u64,
        menu: Option<&G::Menu>,
        typed: &Answers,
    ) -> Result<Reply> {
        self.authorize(table, caller, &Right::AtTable).await?;
        let text =
            typed.cleaned(self.limits.narration_length)?.given(NARRATION).ok_or_else(|| refusal!(nothing_said))?;
        let card = narrating::choices(table, caller.user, prompt, menu, caller.interaction, &text)?;
        let words = WaitingWords { text, message: typed.message() };
        self.store.hold_words(caller.interaction, caller.user, table.id(), &words, self.world.now()).await?;
        Ok(Reply::panel(card))
    }

    /// A press on the card of choices. It is as if the words had come back in that button's form.
    pub(super) async fn press_with_words<G: Game>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        id: u64,
        prompt: PromptRef,
        press: &Press,
    ) -> Result<Reply> {
        require!(press.can_carry_words(), unknown_control);
        let words = self.store.waiting_words(id, input.caller.user, row.id).await?;
        let WaitingWords { text, message } = words.ok_or_else(|| refusal!(words_gone))?;
        if let Press::Menu(_) | Press::Back = press {
            let table = read_table::<G>(row)?;
            // A menu of an earlier prompt may name what is no longer there.
            let menu: Option<G::Menu> = match press {
                Press::Menu(menu) if table.prompts.get(prompt.prompt).is_some() => Some(menu.open()?),
                _ => None,
            };
            return Ok(Reply::panel(narrating::choices(
                &table,
                input.caller.user,
                prompt.prompt,
                menu.as_ref(),
                id,
                &text,
            )?));
        }

        // The journal takes each request once, so the words go with one move at most.
        let caller = &Caller { form: Some(id), ..input.caller.clone() };
        let answers = Answers::narration(text, message);
        let input = Input { caller, control: input.control, answers: Some(&answers) };
        match self.press_in_game::<G>(&input, row, prompt, press).await {
            Ok(reply) if reply.hands_text_back() => Ok(reply),
            Ok(reply) => {
                // The move is saved, and the words expire in any case.
                let _ = self.store.drop_waiting_words(id).await;
                Ok(reply)
            }
            Err(error) => Ok(Reply::with_text_back(explain(&error, caller.interaction), Some(&answers))),
        }
    }

    pub(super) async fn expire_what_waits(&self) -> Result {
        Ok(self.store.expire_what_waits(self.world.now() - WHAT_WAITS_LASTS).await?)
    }
}
