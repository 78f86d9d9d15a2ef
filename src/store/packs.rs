//! Servers' packs, and those of them that are held in memory while games use them.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::transaction::Transaction;
use super::{Error, GameRow, Result, Store};
use crate::core::content::{Content, Pack};
use crate::core::durations::Time;
use crate::core::ids::{PackId, Realm, ServerId, UserId};
use crate::core::language::Language;

/// A pack that no game has used for this long is read again when one does.
const KEPT_IN_MEMORY: Duration = Duration::from_secs(60);
/// Of text. Past this, those that were used longest ago are let go.
const MOST_IN_MEMORY: usize = 24 << 20;

pub struct PackRow {
    pub id: PackId,
    pub key: String,
    pub title: String,
    pub author: Option<String>,
    pub writer: Option<UserId>,
    /// If not, it waits for approval.
    pub is_listed: bool,
}

pub struct NewPack<'a> {
    pub hash: String,
    pub key: String,
    pub pack: &'a Pack,
    /// A member's pack waits for approval.
    pub writer: Option<UserId>,
    pub kinds: Vec<&'static str>,
    pub text: &'a str,
}

/// What a server has room for.
#[derive(Clone, Copy)]
pub struct Room {
    pub imported: u32,
    pub written: u32,
    pub bytes: u32,
}

pub(super) struct OpenPacks {
    read: fn(&str) -> Pack,
    /// Each with the length of its text, and when it was last used.
    open: DashMap<PackId, (Arc<Pack>, usize, Instant)>,
    /// Their lengths together, as last counted and added to since.
    held: AtomicUsize,
}

impl OpenPacks {
    pub fn new(read: fn(&str) -> Pack) -> Self {
        Self { read, open: DashMap::new(), held: AtomicUsize::new(0) }
    }

    /// Of those that are idle, and of the oldest that there is no room for.
    fn let_go(&self) {
        let mut all: Vec<_> = self.open.iter().map(|each| (Reverse(each.2), each.1, *each.key())).collect();
        all.sort_unstable();
        let mut held = 0;
        for (Reverse(used), length, id) in all {
            if used.elapsed() < KEPT_IN_MEMORY && held + length <= MOST_IN_MEMORY {
                held += length;
            } else {
                self.open.remove(&id);
            }
        }
        self.held.store(held, Ordering::Relaxed);
    }
}

async fn retire_namesakes(db: &mut SqliteConnection, id: PackId, now: Time) -> Result {
    let retire = query!(
        "UPDATE packs SET state = 'retired', at = ? FROM packs AS new
         WHERE new.id = ? AND packs.id != new.id AND (packs.server, packs.state, packs.key) = (new.server, new.state, new.key)",
        now,
        id
    );
    retire.execute(db).await?;
    Ok(())
}

impl Store {
    /// None if it has been deleted.
    pub async fn pack(&self, id: PackId) -> Result<Option<Arc<Pack>>> {
        let OpenPacks { read, open, held } = &self.open_packs;
        if let Some((pack, _, used)) = open.get_mut(&id).as_deref_mut() {
            *used = Instant::now();
            return Ok(Some(Arc::clone(pack)));
        }
        let Some(text) = self.text_of_pack(id).await? else { return Ok(None) };
        let (read, length) = (*read, text.len());
        let pack = tokio::task::spawn_blocking(move || Arc::new(read(&text))).await;
        let pack = pack.map_err(|_| Error::Failed("a pack could not be read".into()))?;
        if held.fetch_add(length, Ordering::Relaxed) > MOST_IN_MEMORY {
            self.open_packs.let_go();
        }
        open.insert(id, (Arc::clone(&pack), length, Instant::now()));
        Ok(Some(pack))
    }

    pub async fn content(&self, language: Language, ids: &[PackId]) -> Result<Content> {
        let mut content = Content { language, packs: Vec::new() };
        for id in ids {
            content.packs.extend(self.pack(*id).await?);
        }
        Ok(content)
    }

    pub(super) async fn with_content(&self, mut row: GameRow) -> Result<GameRow> {
        if !row.packs.is_empty() {
            // Few games have any, and every move would otherwise carry this on its stack.
            row.content = Box::pin(self.content(row.content.language, &row.packs)).await?;
        }
        Ok(row)
    }

    pub async fn text_of_pack(&self, id: PackId) -> Result<Option<String>> {
        Ok(query_scalar!("SELECT text FROM packs WHERE id = ?", id).fetch_optional(&self.readers).await?)
    }

    /// Those with which a new game of this kind is played, the oldest first.
    pub async fn packs_for(&self, server: ServerId, kind: &str) -> Result<Vec<PackId>> {
        let ids = query_scalar!(
            r#"SELECT id AS "id!: PackId" FROM packs WHERE server = ? AND state = 'listed' AND instr(kinds, ?) ORDER BY id"#,
            server,
            kind
        );
        Ok(ids.fetch_all(&self.readers).await?)
    }

    /// Those that wait come first.
    pub async fn packs_of(&self, server: ServerId) -> Result<Vec<PackRow>> {
        let all = query_as!(
            PackRow,
            r#"SELECT id AS "id!: PackId", key, title, author, writer AS "writer: UserId", state = 'listed' AS "is_listed!: bool"
               FROM packs WHERE server = ? AND state IN ('listed', 'waiting') ORDER BY state DESC, title COLLATE NOCASE"#,
            server
        );
        Ok(all.fetch_all(&self.readers).await?)
    }

    /// None, with nothing changed, if the server has no room for it.
    pub async fn add_pack(&self, server: ServerId, new: NewPack<'_>, room: Room, now: Time) -> Result<Option<PackId>> {
        let mut db = Transaction::begin(&self.writer).await?;
        let state = if new.writer.is_some() { "waiting" } else { "listed" };
        let add = query_scalar!(
            r#"INSERT INTO packs (server, hash, key, title, author, writer, state, at, kinds, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET state = iif(state = 'listed', state, excluded.state) RETURNING id AS "id!: PackId""#,
            server,
            new.hash,
            new.key,
            new.pack.title,
            new.pack.author,
            new.writer,
            state,
            now,
            new.kinds.join(" "),
            new.text
        );
        let id = add.fetch_one(&mut *db).await?;
        retire_namesakes(&mut db, id, now).await?;
        if new.writer.is_some() {
            // A change that is taken back, to the guard as it was approved, leaves nothing to approve.
            let drop_the_change = query!(
                "UPDATE packs SET state = 'retired', at = ? WHERE server = ? AND state = 'waiting' AND key = ? AND id != ?",
                now,
                server,
                new.key,
                id
            );
            drop_the_change.execute(&mut *db).await?;
        }
        let has_room = query_scalar!(
            r#"SELECT count(*) FILTER (WHERE writer IS NULL) <= ? AND count(DISTINCT key) FILTER (WHERE writer NOT NULL) <= ?
                   AND sum(octet_length(text)) <= ? AS "has_room!: bool"
               FROM packs WHERE server = ? AND state IN ('listed', 'waiting')"#,
            room.imported,
            room.written,
            room.bytes,
            server
        );
        if !has_room.fetch_one(&mut *db).await? {
            return Ok(None);
        }
        db.commit().await.map(|()| Some(id))
    }

    /// False if it no longer waits, as when its writer has changed it since.
    pub async fn approve_pack(&self, id: PackId, now: Time) -> Result<bool> {
        let mut db = Transaction::begin(&self.writer).await?;
        let approve = query!("UPDATE packs SET state = 'listed' WHERE id = ? AND state = 'waiting'", id);
        let was_waiting = approve.execute(&mut *db).await?.rows_affected() > 0;
        retire_namesakes(&mut db, id, now).await?;
        db.commit().await.map(|()| was_waiting)
    }

    pub async fn retire_pack(&self, id: PackId, now: Time) -> Result {
        query!("UPDATE packs SET state = 'retired', at = ? WHERE id = ?", now, id).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes those that were retired before this time and that no game has. The rest are looked at again as long after `now`.
    pub async fn expire_packs(&self, before: Time, now: Time) -> Result {
        self.open_packs.let_go();
        let oldest = query_scalar!("SELECT 1 FROM packs WHERE state = 'retired' AND at < ?", before);
        if oldest.fetch_optional(&self.readers).await?.is_some() {
            let expire = query!(
                "DELETE FROM packs WHERE state = 'retired' AND at < ? AND NOT EXISTS (
                     SELECT 1 FROM games, json_each(games.packs) WHERE games.server = packs.server AND games.packs NOT NULL AND value = packs.id
                 );
                 UPDATE packs SET at = ? WHERE state = 'retired' AND at < ?",
                before, now, before
            );
            expire.execute(&self.writer).await?;
            self.note_traces();
        }
        Ok(())
    }

    /// Each with its text, in any state.
    pub async fn packs_written_by(&self, writer: UserId, realm: Realm) -> Result<Vec<(PackId, String)>> {
        let all = query!(
            r#"SELECT id AS "id!: PackId", text FROM packs WHERE writer = ? AND (server = 0) = ?"#,
            writer,
            realm == Realm::Local
        );
        Ok(all.map(|row| (row.id, row.text)).fetch_all(&self.readers).await?)
    }

    /// Retires a member's pack, with `text` in the place of its own, and takes its `lines` out of every story that has told them.
    pub async fn erase_pack(&self, id: PackId, text: &str, lines: &[String]) -> Result {
        let mut db = Transaction::begin(&self.writer).await?;
        for line in lines {
            let take_out = query!(
                r#"UPDATE journal SET body = replace(body, ?1, '"unspoken"') WHERE instr(body, ?1) AND game IN (
                       SELECT games.id FROM packs JOIN games USING (server), json_each(games.packs)
                       WHERE packs.id = ?2 AND games.packs NOT NULL AND value = packs.id
                   )"#,
                line,
                id
            );
            take_out.execute(&mut *db).await?;
        }
        let erase = query!(
            "UPDATE packs SET text = ?, hash = id, key = '', title = '', author = NULL, writer = NULL, state = 'retired' WHERE id = ?",
            text,
            id
        );
        erase.execute(&mut *db).await?;
        db.commit().await?;
        self.open_packs.open.remove(&id);
        Ok(())
    }
}
