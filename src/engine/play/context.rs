//! All that a game may do to its table. It can read the whole, and change only its own parts.

use serde_json::Value;

use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::rules::Seat;
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::{Consequence, PlayerData};
use crate::ui::form::FieldId;

/// A game's view of a change in the making. `steps.rs` and `seats.rs` have the rest of its methods.
pub struct Context<'a, G: Game> {
    pub(super) draft: &'a mut Draft<G>,
}

impl<'a, G: Game> Context<'a, G> {
    pub fn of(draft: &'a mut Draft<G>) -> Self {
        Self { draft }
    }

    pub fn table(&self) -> &Table<G> {
        &self.draft.table
    }

    pub fn story(&mut self) -> Story<'_, G> {
        Story::of(self.draft)
    }

    /// Whose change this is. None for the bot's own.
    pub fn author(&self) -> Option<UserId> {
        self.draft.entry.author
    }

    /// Whether a person is making the present move, and not a plan, an order or the bot.
    pub fn is_a_persons_move(&self) -> bool {
        self.draft.is_a_persons_move()
    }

    /// Those that this change takes back, if it is an undo.
    pub fn undone_actions(&self) -> &[G::Action] {
        self.draft.taken_back.as_ref().map_or(&[], |taken_back| &taken_back.actions)
    }

    /// What the server keeps for the person who gives a `GameCommand`. It is empty during a move.
    pub fn player_data(&self) -> &PlayerData<G> {
        &self.draft.player_data
    }

    /// A field of the form, unless it was left empty or is taken already.
    pub fn take_field(&mut self, id: FieldId) -> Option<String> {
        self.draft.answers.take(id)
    }

    pub fn cast_mut(&mut self) -> &mut [G::Character] {
        &mut self.draft.table.cast
    }

    pub fn options_mut(&mut self) -> &mut G::Options {
        &mut self.draft.table.options
    }

    pub fn table_state_mut(&mut self) -> &mut G::TableState {
        &mut self.draft.table.table_state
    }

    /// Refused in a lobby, which has none.
    pub fn turn_state_mut(&mut self) -> Result<&mut G::TurnState, Refusal> {
        Ok(&mut self.draft.play_mut()?.turn_state)
    }

    /// Ends the buttons and open forms of the prompts that a change has affected. Their seats are asked afresh.
    pub fn ask_again(&mut self, is_affected: impl Fn(&Table<G>, Seat) -> bool) {
        self.draft.close_prompts_of(is_affected);
    }

    /// Has the bot answer this game's routine questions from now on.
    pub fn answer_routine_questions(&mut self) {
        self.draft.table.answers_routine = true;
    }

    /// Lets an undo take back this change of the GM's, which answered no prompt, and gives the GM fresh time.
    pub fn count_as_the_gms_move(&mut self) {
        self.draft.entry.body.is_move = true;
        self.draft.table.prompts.moves_alone = 0;
        self.draft.close_prompt_of(Seat::Gm);
    }

    /// Changes this person's `Memory` by a JSON merge patch. An undo does not take it back.
    pub fn remember_of(&mut self, person: UserId, patch: Value) {
        self.draft.consequences.push(Consequence::Learned { of: person, patch });
    }

    pub fn end_the_game(&mut self) {
        self.draft.cut_short |= !self.draft.table.is_over();
    }

    /// Notes that the table holds words of this person's, so that erasing them finds it.
    pub fn hold_words_of(&mut self, person: UserId) {
        self.draft.table.seating.remember(person);
    }
}
