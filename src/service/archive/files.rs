//! What games leave: records, chronicles and pictures.

use std::pin::pin;

use super::Archive;
use crate::core::refusal::{plain, require};
use crate::engine::journal::apply_rewordings;
use crate::engine::record;
use crate::engine::rules::ByCharacter;
use crate::engine::table::Table;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{check_may_read, kind_of, read_entry, read_entry_or_placeholder, read_table};
use crate::store::{GameRow, JournalRow};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::Press;
use crate::ui::wording::t;
use crate::view::cards::speaking;
use crate::view::chronicle::{self, Format};
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::packs;

#[derive(Clone, Copy)]
pub enum GameFile {
    Chronicle(Format),
    Record,
}

impl Archive {
    /// For a command. Only a game that was played here is shown to the channel.
    pub async fn game_file(&self, caller: &Caller, game: Option<&str>, game_file: GameFile) -> Result<Reply> {
        let row = self.game_meant(caller, game).await?;
        if row.channel == Some(caller.channel) {
            return Ok(Reply::public(row.content.language.speaking(pin!(self.attach(&row, game_file))).await?));
        }
        Ok(Reply::private(self.attach(&row, game_file).await?))
    }

    /// For a button.
    pub async fn send_file(&self, caller: &Caller, row: &GameRow, game_file: GameFile) -> Result<Reply> {
        check_may_read(caller, row)?;
        Ok(Reply::private(self.attach(row, game_file).await?))
    }

    async fn attach(&self, row: &GameRow, game_file: GameFile) -> Result<Card> {
        by_kind!(kind_of(row)?, G => {
            let table = read_table::<G>(row)?;
            match game_file {
                GameFile::Chronicle(format) => self.chronicle::<G>(row, format).await,
                GameFile::Record => self.record(row, table).await,
            }
        })
    }

    async fn record<G: Showable>(&self, row: &GameRow, table: Table<G>) -> Result<Card> {
        require!(table.has_started(), not_started);
        require!(table.is_over() || table.cast.ids().all(|place| !G::is_veiled(&table, place)), record_is_veiled);
        let journal = self.store.journal(row.id, 0, row.version).await?;
        let write = move || {
            let entries: Result<Vec<_>> = journal.iter().map(read_entry).collect();
            Some(entries.map(|entries| record::to_text(&record::record(&table, entries))))
        };
        let text = self.slow_jobs.chronicles.run(write).await??;
        let name = format!("{}-{}.json", row.kind, row.id.0);
        Ok(Card::new(t!(record_attached, over = !row.live)).with_file(name, text))
    }

    async fn chronicle<G: Showable>(&self, row: &GameRow, format: Format) -> Result<Card> {
        let (mut games, mut journals) = (Vec::new(), Vec::new());
        for table in self.games.tables_of_the_series::<G>(row.id).await?.into_iter().filter(Table::has_started) {
            journals.push(self.store.journal(table.id(), 0, table.version()).await?);
            games.push(table);
        }
        require!(!games.is_empty(), not_started);
        let language = row.content.language;
        let sheets: Vec<_> = games.iter().flat_map(|table| table.seating.sheets()).collect();
        let names = self.store.names_in(row.server).await?;
        let portraits = self.pictures.portraits(row.server, &sheets).await?;
        let write = move || {
            let read =
                |journal: Vec<JournalRow>| journal.into_iter().map(|row| read_entry_or_placeholder(&row)).collect();
            language.speaks(|| chronicle::write(&games, journals.into_iter().map(read), format, &names, &portraits))
        };
        let text = self.slow_jobs.chronicles.run(write).await?;
        let name = format!("{}-{}.{}", plain!(file_chronicle), row.id.0, format.extension());
        let make = GameButtons::of_game(row.id);
        let in_markdown =
            (format == Format::Html).then(|| make.press(t!(button_chronicle_markdown), Press::ChronicleInMarkdown));
        let buttons = [speaking::title_button(make)].into_iter().chain(in_markdown);
        Ok(Card::new(t!(chronicle_attached, over = !row.live)).with_buttons(buttons).with_file(name, text))
    }

    pub async fn save_as_a_pack<G: Showable>(&self, caller: &Caller, table: &Table<G>) -> Result<Reply> {
        let tools = offered(G::GM_TOOLS.filter(|tools| tools.can_be_saved(table)))?;
        require!(table.seating.gm() == Some(caller.user), pack_saved_by_its_gm);
        let mut journal = self.games.whole_journal(table.id(), table.version()).await?;
        apply_rewordings(&mut journal);
        let text = offered(table.content.language.speaks(|| tools.as_a_pack(table, &journal, caller.user)))?;
        Ok(Reply::private(packs::with_pack(Card::new(t!(pack_saved)), &G::introduction(table).title.to_string(), text)))
    }

    /// A picture of the game here, as it stands.
    pub async fn picture<G: Showable>(&self, caller: &Caller) -> Result<Reply> {
        let row = self.games.game_here_of::<G>(caller).await?;
        Ok(Reply::public(self.pictures.picture_card(row.server, &read_table::<G>(&row)?).await?))
    }
}
