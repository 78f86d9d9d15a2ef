//! `pagoda play --web`: the same service and the same cards, as a chat in a browser on this machine.
//!
//! Every page is whole, and every press is a form that posts and redirects. The script only makes that smooth.

mod actions;
mod assets;
mod draft;
mod failure;
mod guard;
mod message;
mod page;
mod replies;
mod responding;
mod visit;

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use dashmap::DashMap;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use self::failure::Failure;
use self::guard::Door;
use self::visit::Visit;
use crate::core::ids::{GameId, MessageId, ServerId};
use crate::core::refusal::plain;
use crate::service::{CardWish, Error, SentPage, Service, Transport, Undelivered, Update, asked_to_stop, explain};
use crate::ui::document::Document;
use crate::view::thread::STORY_ON_THE_CARD;

pub const DEFAULT_PORT: u16 = 7240;

struct Site {
    service: Arc<Service>,
    /// How each live card was last asked for, which may be with a menu open.
    wishes: DashMap<GameId, CardWish>,
    /// Replies and drafts are read, changed and saved whole.
    changing: Mutex<()>,
}

/// Pages are told from the journal when they are asked for, so a delivery has nothing to send.
#[derive(Clone)]
struct Browser;

impl Transport for Browser {
    fn fits_on_card(story: &Document) -> bool {
        story.characters() <= STORY_ON_THE_CARD
    }

    async fn show(&mut self, _: &Update, _: &mut Vec<SentPage>) -> Result<Option<MessageId>, Undelivered> {
        Ok(None)
    }
}

/// Port 0 takes any that is free.
pub async fn listen(port: u16) -> Result<TcpListener, String> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => plain!(web_port_taken, port = port.to_string()),
        _ => plain!(web_no_port, port = port.to_string(), cause = error.to_string()),
    })
}

pub async fn serve(service: Service, listener: TcpListener) -> Result<(), String> {
    let address = listener.local_addr().map_err(|error| error.to_string())?;
    let service = Arc::new(service);
    let site = Arc::new(Site { service: Arc::clone(&service), wishes: DashMap::new(), changing: Mutex::new(()) });
    let key = service.local.browser_key().await.map_err(|error| explain(&error, rand::random()).to_string())?;
    let door = Arc::new(Door { port: address.port(), key });
    let guarded = routes(site).layer(from_fn_with_state(Arc::clone(&door), guard::only_with_the_key));

    println!("{}", plain!(web_ready, address = door.address()));
    let outcome = tokio::select! {
        served = axum::serve(listener, guarded) => served.map_err(|error| error.to_string()),
        () = service.scheduler.run_locally(Browser) => Ok(()),
        () = asked_to_stop() => Ok(()),
    };
    service.close().await;
    outcome
}

fn routes(site: Arc<Site>) -> Router {
    let changes = Router::new()
        .route("/as/{player}/{room}/press", post(actions::press))
        .route("/as/{player}/{room}/dismiss", post(actions::dismiss))
        .route("/as/{player}/{room}/form/keep", post(actions::keep_form))
        .route("/as/{player}/{room}/form/send", post(actions::send_form))
        .route("/as/{player}/{room}/form/upload", post(actions::send_file).layer(DefaultBodyLimit::disable()))
        .route("/as/{player}/{room}/form/close", post(actions::close_form))
        .route("/as/{player}/{room}/add-player", post(actions::add_player))
        .route("/as/{player}/{room}/rename", post(actions::rename))
        .layer(from_fn_with_state(Arc::clone(&site), in_the_readers_language))
        .layer(from_fn_with_state(Arc::clone(&site), one_whole_change));
    Router::new()
        .route("/", get(async || Redirect::to(&Visit::FIRST.to_string())))
        .route(
            "/as/{player}/{room}",
            get(page::page).layer(from_fn_with_state(Arc::clone(&site), in_the_readers_language)),
        )
        .route("/as/{player}/{room}/picture", get(assets::picture))
        .route("/as/{player}/{room}/files/{reply}", get(assets::file))
        .route("/commits", get(page::commits))
        .route("/glyphs/{name}", get(assets::glyph))
        .route("/likenesses/{name}", get(assets::avatar))
        .route("/{asset}", get(assets::built_in))
        .merge(changes)
        .fallback(async || Failure::NotFound)
        .with_state(site)
}

async fn in_the_readers_language(
    State(site): State<Arc<Site>>,
    visit: Visit,
    request: Request,
    next: Next,
) -> Response {
    site.service
        .language_of(ServerId::LOCAL, visit.player, visit.device)
        .speaking(std::pin::pin!(next.run(request)))
        .await
}

/// Changes go one at a time, and each runs to its end even if the page is closed meanwhile.
async fn one_whole_change(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let change = tokio::spawn(async move {
        let _only_change = site.changing.lock().await;
        next.run(request).await
    });
    change.await.unwrap_or_else(|_| Failure::from(Error::Fault("panicked".into())).into_response())
}
