//! The one page: the list of threads, the switch of players, and a room with its story, its card and its replies.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::Uri;
use axum::response::Html;

use super::draft::{Draft, OpenForm};
use super::failure::Result;
use super::message::Writer;
use super::replies::{Replies, Shown};
use super::visit::Visit;
use super::{Browser, Site};
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::plain;
use crate::core::text;
use crate::service::{CardWish, Extent, LocalPlayer, LocalThread, Redrawn};
use crate::ui::card::Card;
use crate::ui::control::Control;
use crate::view::common::lists::some_names;
use crate::view::home::game_list::ListedGame;
use crate::view::thread::PostKind;

#[derive(Template)]
#[template(path = "web/page.html")]
struct Page {
    visit: Visit,
    commits: u64,
    players: Vec<LocalPlayer>,
    writer: Writer,
    games: Vec<ListedGame>,
    room: Room,
    /// Those that are below the card.
    replies: Vec<Shown>,
    form: Option<OpenForm>,
}

/// A game's thread, or home.
#[derive(Default)]
struct Room {
    title: String,
    story: Vec<Told>,
    /// The story leaves out the entries up to this one.
    skipped: u64,
    card: Option<String>,
    /// The words for the picture on its last card.
    picture: Option<String>,
    awaited: Vec<UserId>,
}

enum Told {
    Post { entry: u64, kind: PostKind, html: String },
    Reply(Shown),
}

impl Told {
    /// A reply comes after the post of the version that it follows.
    fn place(&self) -> u64 {
        match self {
            Self::Post { entry, .. } => *entry,
            Self::Reply(shown) => shown.follows.unwrap_or_default(),
        }
    }
}

impl Room {
    /// As in Discord, a panel takes the home card's place.
    fn home(card: &Card, replies: &[Shown], writer: &Writer) -> Result<Self> {
        let is_covered = replies.iter().any(|shown| shown.reader.is_some() && shown.has_controls);
        let card = if is_covered { None } else { Some(writer.card(card)?) };
        Ok(Self { title: plain!(button_home), card, ..Self::default() })
    }

    fn of_game(thread: LocalThread, writer: &Writer) -> Result<Self> {
        let LocalThread { game, messages, skipped, .. } = thread;
        let mut story = Vec::new();
        for post in &messages.posts {
            story.push(Told::Post { entry: post.entry, kind: post.kind, html: writer.card(&post.card)? });
        }
        Ok(Self {
            title: game.title.to_string(),
            story,
            skipped,
            card: Some(writer.card(&messages.card)?),
            picture: messages.picture.map(|picture| picture.alt),
            awaited: game.awaited,
        })
    }
}

impl Page {
    fn me(&self) -> String {
        self.writer.name(self.visit.player)
    }

    fn waiting_for(&self, people: &[UserId]) -> String {
        let names: Vec<String> = people.iter().map(|person| text::isolated(self.writer.name(*person))).collect();
        plain!(web_waiting_for, names = some_names(names.iter().map(String::as_str)).plain(|_| String::new()))
    }

    fn play_as(&self, person: &UserId) -> String {
        plain!(web_play_as, name = self.writer.name(*person))
    }

    /// Who is awaited in a game, or how it ended.
    fn state_of(&self, game: &ListedGame) -> String {
        match &game.awaited[..] {
            [] => game.state.to_string(),
            awaited if awaited.contains(&self.visit.player) => plain!(web_your_move),
            awaited => self.waiting_for(awaited),
        }
    }
}

/// The first letter of a name, for its badge.
fn initial(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).collect()
}

impl Site {
    /// The card that **My turn** opened follows its game, as the live card does.
    async fn up_to_date(&self, mut shown: Shown, reader: UserId, writer: &Writer) -> Result<Option<Shown>> {
        let Some((version, button)) = &shown.turn else { return Ok(Some(shown)) };
        let Ok(Control::InMyTurn(drawn_for, _)) = Control::decode(button) else { return Ok(Some(shown)) };
        match self.service.local.local_turn_card(reader, drawn_for, *version).await? {
            Redrawn::AsItWas => {}
            Redrawn::Card(card) => shown.html = writer.card(&card)?,
            Redrawn::Gone => return Ok(None),
        }
        Ok(Some(shown))
    }

    async fn thread(&self, game: GameId, extent: Extent) -> Result<LocalThread> {
        let wish = self.wishes.get(&game).map_or(CardWish::AsOwed, |wish| wish.clone());
        Ok(self.service.local.thread::<Browser>(game, &wish, extent).await?)
    }
}

pub async fn page(State(site): State<Arc<Site>>, visit: Visit, uri: Uri) -> Result<Html<String>> {
    let extent = if uri.query() == Some("whole") { Extent::Whole } else { Extent::Latest };
    let service = &site.service;
    // First, so that a commit in the middle of this makes the page ask again.
    let commits = service.local.local_commits().await?;
    let players = service.local.local_players(visit.player).await?;
    let writer = Writer::new(&players, visit.player);
    let mut replies = Vec::new();
    for shown in service.local.browser_replies::<Replies>(visit.room).await?.for_reader(visit.player) {
        replies.extend(site.up_to_date(shown, visit.player, &writer).await?);
    }
    let (earlier, replies): (Vec<_>, Vec<_>) = replies.into_iter().partition(|shown| shown.follows.is_some());

    let mut room = match visit.room {
        Some(game) => {
            let thread = site.thread(game, extent).await?;
            thread.language.speaks(|| Room::of_game(thread, &writer))?
        }
        None => Room::home(&service.local_home_card(visit.player).await?, &replies, &writer)?,
    };
    room.story.extend(earlier.into_iter().map(Told::Reply));
    room.story.retain(|told| told.place() >= room.skipped);
    room.story.sort_by_key(Told::place);

    let games = service.local.local_games().await?;
    let form = service.local.browser_draft::<Draft>(visit.player, visit.room).await?.filled_in();
    Ok(Html(Page { visit, commits, players, writer, games, room, replies, form }.render()?))
}

/// The script asks for this, to learn whether its page is behind.
pub async fn commits(State(site): State<Arc<Site>>) -> Result<String> {
    Ok(site.service.local.local_commits().await?.to_string())
}
