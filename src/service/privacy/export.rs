//! A copy of all that is stored of a person.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::PersonalData;
use crate::core::ids::{Realm, ServerId, UserId};
use crate::engine::commands::erasure;
use crate::engine::record;
use crate::games::by_kind;
use crate::service::request::error::Result;
use crate::service::saved::games::{kind_of, read_table};
use crate::store::{GameRow, HallRow, SheetRow};

fn parsed(body: &str) -> Value {
    serde_json::from_str(body).unwrap_or_default()
}

impl PersonalData {
    async fn part_in(&self, row: &GameRow, person: UserId) -> Result<Value> {
        let mut part = json!({"game": row.kind, "id": row.id.0.to_string(), "server": row.server.in_links()});
        by_kind!(kind_of(row)?, G => {
            let entries = self.games.whole_journal(row.id, row.version).await?;
            record::add_keys(&mut part, erasure::part_of::<G>(&read_table(row)?, &entries, person));
        });
        Ok(part)
    }

    pub async fn export(&self, person: UserId, realm: Realm) -> Result<Value> {
        let mut games = Vec::new();
        for id in self.store.games_holding(person, realm).await? {
            if let Some(row) = self.store.game(id).await? {
                let part = self.part_in(&row, person).await;
                games.push(part.unwrap_or_else(|_| json!({"id": id.0.to_string(), "unreadable": true})));
            }
        }
        let sheet =
            |row: &SheetRow| json!({"server": row.server.in_links(), "sheet": parsed(&row.body), "wounds": row.wounds});
        let setting =
            |(server, body): &(ServerId, String)| json!({"server": server.in_links(), "settings": parsed(body)});
        let name = |(server, name): &(ServerId, String)| json!({"server": server.in_links(), "name": name});
        let plaque = |row: &HallRow| json!({"style": row.division, "fate": row.fate, "floor": row.height, "plaque": row.plaque.as_deref().map(parsed)});
        let mut names = self.store.names_of(person).await?;
        names.retain(|(server, _)| server.realm() == realm);
        let mut sheets = self.store.sheets_of(person).await?;
        sheets.retain(|row| row.server.realm() == realm);
        let mut settings = self.store.settings_of(person).await?;
        settings.retain(|(server, _)| server.realm() == realm);

        let mut data = json!({
            "user": person.0.to_string(),
            "names": names.iter().map(name).collect::<Value>(),
            "sheets": sheets.iter().map(sheet).collect::<Value>(),
            "settings": settings.iter().map(setting).collect::<Value>(),
            "hall": self.store.hall_rows_of(person, realm).await?.iter().map(plaque).collect::<Value>(),
            "games": games,
            "uploads_that_wait": self.store.imports_of(person, realm).await?,
            "words_that_wait": self.store.unsent_of(person, realm).await?,
            "away": self.saved_settings.absence(person, realm).await?,
        });
        let retired = self.store.retired_sheets_of(person).await?;
        data["retired_sheets"] = retired.iter().filter(|row| row.server.realm() == realm).map(sheet).collect();
        let memories = self.store.memories_of(person, realm).await?.into_iter();
        data["kept_between_games"] = memories
            .map(|row| json!({"server": row.server.in_links(), "game": row.kind, "kept": parsed(&row.body)}))
            .collect();
        data["guards"] = self.store.packs_written_by(person, realm).await?.into_iter().map(|(_, text)| text).collect();
        data["portraits"] = self.export_portraits(person, realm).await?;
        if realm == Realm::Local {
            data["drafts"] = self.store.browser_drafts_of(person).await?.iter().map(|body| parsed(body)).collect();
        }
        Ok(data)
    }

    async fn export_portraits(&self, person: UserId, realm: Realm) -> Result<Value> {
        let mut portraits = Vec::new();
        for row in self.store.portraits_of(person).await?.iter().filter(|row| row.server.realm() == realm) {
            let jpeg =
                self.pictures.portrait_of(row.sheet).await?.map(|portrait| BASE64_STANDARD.encode(portrait.bytes));
            portraits
                .push(json!({"server": row.server.in_links(), "character": row.character, "jpeg_in_base64": jpeg}));
        }
        Ok(portraits.into())
    }
}
