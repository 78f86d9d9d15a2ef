//! Showing people by name. A mention that pings nobody may show as an unknown user.

use super::Pictures;
use crate::core::ids::ServerId;
use crate::service::request::error::Result;
use crate::ui::card::Card;
use crate::ui::line::{Line, Token};

impl Pictures {
    /// Gives cards the names and faces of whomever they show.
    pub async fn fill_in(&self, server: ServerId, mut cards: Vec<&mut Card>) -> Result {
        self.name_people(server, &mut cards).await?;
        self.give_avatars(server, cards).await
    }

    /// Puts a stored name in the place of each mention of someone whom the card does not ping.
    async fn name_people(&self, server: ServerId, cards: &mut [&mut Card]) -> Result {
        let mut people = Vec::new();
        for Card { body, ping, .. } in cards.iter() {
            people.extend(body.people().into_iter().filter(|person| !ping.contains(person)).map(|person| person.0));
        }
        let names = self.store.names(server, &people).await?;

        for Card { body, ping, .. } in cards {
            let by_name = |token: &Token| {
                let person = token.person().filter(|person| !ping.contains(person))?;
                names.get(person.0).map(str::to_owned)
            };
            body.change_lines(&|line: &mut Line| line.spell_out(by_name));
        }
        Ok(())
    }
}
