//! Words that come before their move: `/move`, **Narrate**, and a message that is used as a move.

use super::loading::{Loaded, kind_of, read_table};
use super::requests::Input;
use super::{Caller, Reply, Response, Result, Service, explain};
use crate::core::refusal::{refusal, require};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::store::{GameRow, UnsentRow, WaitingWords};
use crate::ui::codec::Payload;
use crate::ui::control::{Press, PromptRef};
use crate::ui::form::{Answers, NARRATION};
use crate::view::cards::narrating;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;

impl Service {
    /// Keeps the words, and shows what they could go with in the game here.
    pub async fn narrate_here(&self, caller: &Caller, typed: &Answers) -> Result<Reply> {
        let row = self.game_here(caller).await?;
        let outcome =
            by_kind!(kind_of(&row)?, G => self.offer_choices::<G>(caller, &read_table(&row)?, 0, None, typed).await);
        self.keeping_words(caller, row.id, Some(typed), outcome).await
    }

    pub(super) async fn narrate<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        menu: Option<&Payload>,
    ) -> Result<Reply> {
        let Some(typed) = input.answers else {
            self.authorize(&game.table, input.caller, &Right::InPlay).await?;
            return self
                .ask_for_words(input, &game, narrating::form(&game.table, input.caller.user, input.prompt_id(), menu))
                .await;
        };
        self.offer_choices(input.caller, &game.table, input.prompt_id(), menu, typed).await
    }

    async fn offer_choices<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        prompt: u64,
        menu: Option<&Payload>,
        typed: &Answers,
    ) -> Result<Reply> {
        self.authorize(table, caller, &Right::AtTable).await?;
        let text =
            typed.cleaned(self.limits.narration_length)?.given(NARRATION).ok_or_else(|| refusal!(nothing_said))?;
        let card = narrating::choices(table, caller.user, prompt, menu, caller.interaction, &text)?;
        let words = UnsentRow {
            person: caller.user,
            text,
            message: typed.message(),
            request: Some(caller.interaction),
            is_on_offer: true,
            at: self.world.now(),
        };
        self.store.keep_unsent(table.id(), &words).await?;
        Ok(Reply::panel(card))
    }

    /// A press on the card of choices. It is as if the words had come back in that button's form.
    pub(super) async fn press_with_words<G: Showable>(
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
            let menu = match press {
                Press::Menu(menu) if table.prompts.get(prompt.prompt).is_some() => Some(menu),
                _ => None,
            };
            return Ok(Reply::panel(narrating::choices(&table, input.caller.user, prompt.prompt, menu, id, &text)?));
        }

        if input.answers.is_none() && let Some(reply) = self.before_a_tool::<G>(input, row, press, id, &text).await?
// An entry that is made of a typed message holds no other text, so that the message can be withdrawn.
&& (message.is_none() || !matches!(reply.response, Response::Form(..)))
        {
            return Ok(reply);
        }
        // The journal takes each request once, so the words go with one move at most.
        let caller = &Caller { form: Some(id), ..input.caller.clone() };
        let answers = Answers::narration(text, message).and(input.answers);
        let input = Input { caller, answers: Some(&answers), ..*input };
        match self.press_in_game::<G>(&input, row, prompt, press).await {
            Ok(reply) if !reply.has_acted => Ok(reply),
            Ok(reply) => {
                // The move is saved, and the words expire in any case.
                let _ = self.store.drop_waiting_words(id).await;
                Ok(reply)
            }
            Err(error) => Ok(Reply::with_text_back(explain(&error, caller.interaction), Some(&answers))),
        }
    }

    /// A panel, or the form that a tool needs before it acts. The words go on waiting meanwhile.
    async fn before_a_tool<G: Showable>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        press: &Press,
        words: u64,
        text: &str,
    ) -> Result<Option<Reply>> {
        let caller = input.caller;
        match press {
            Press::Panel(panel) => {
                let table = read_table::<G>(row)?;
                let panel = self.panel(caller, &table, &*offered(G::TOOLS)?.panel(panel)?).await?;
                Ok(Some(Reply::panel(narrating::over_a_panel(panel, table.prompt_ref_for(caller.user), words, text))))
            }
            Press::Tool(tool, _) => {
                let table = read_table::<G>(row)?;
                let tool = offered(G::TOOLS)?.tool(tool)?;
                self.authorize(&table, caller, &tool.right(&table)?).await?;
                let form = tool.form(&table, caller.user)?;
                Ok(form
                    .filter(|form| form.fields.iter().all(|field| field.id != NARRATION))
                    .map(|form| input.form(form)))
            }
            _ => Ok(None),
        }
    }
}
