//! A press on the card where words wait for their move.

use super::Presses;
use crate::core::refusal::{refusal, require};
use crate::service::request::caller::Caller;
use crate::service::request::error::{Result, explain};
use crate::service::request::input::Input;
use crate::service::request::reply::{Reply, Response};
use crate::service::saved::games::read_table;
use crate::store::{GameRow, WaitingWords};
use crate::ui::control::{Press, PromptRef};
use crate::ui::form::{Answers, NARRATION};
use crate::view::cards::narrating;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;

impl Presses {
    /// A press on the card of choices. It is as if the words had come back in that button's form.
    pub async fn press_with_words<G: Showable>(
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

        // An entry that is made of a typed message holds no other text, so that the message can be withdrawn.
        if input.answers.is_none()
            && let Some(reply) = self.before_a_tool::<G>(input, row, press, id, &text).await?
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
                self.commits.authorize(&table, caller, &tool.right(&table)?).await?;
                let form = tool.form(&table, caller.user)?;
                Ok(form
                    .filter(|form| form.fields.iter().all(|field| field.id != NARRATION))
                    .map(|form| input.form(form)))
            }
            _ => Ok(None),
        }
    }
}
