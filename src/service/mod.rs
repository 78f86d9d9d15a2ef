//! The use cases: a command or a press comes in, the table decides, the store saves, and a reply goes out.
//!
//! Every front end comes here, so none of them decides anything, and only this folder uses the store. Each feature is a
//! type that holds what it needs. `Service::open_database` lists them, from the lowest up, and `router` leads a press to
//! the right one.

mod archive;
mod background;
mod characters;
mod commits;
mod delivery;
pub mod host;
mod library;
mod lobbies;
mod local;
mod pictures;
mod play;
mod privacy;
mod request;
mod router;
mod saved;
mod settings;
mod story;

use std::path::Path;
use std::sync::Arc;

use self::archive::Archive;
use crate::core::ids::{ServerId, UserId};
use crate::core::language::Language;
use crate::service::delivery::notices::Notices;

pub use self::archive::files::GameFile;
use self::background::places::Places;
use self::background::scheduler::Scheduler;
use self::characters::Characters;
use self::commits::Commits;
use self::delivery::Outbox;
pub use self::delivery::notices::Crier;
pub use self::delivery::transport::{CardChange, SentPage, Transport, Undelivered, Update};
pub use self::host::limits::Limits;
pub use self::host::shutdown::asked_to_stop;
use self::host::slow_jobs::SlowJobs;
pub use self::host::world::World;
use self::library::Library;
use self::lobbies::Lobbies;
use self::local::LocalPlay;
pub use self::local::{
    Extent, FIRST_PLAYER, HOME_CHANNEL, LocalPlayer, LocalThread, Redrawn, local_player, numbered_player,
};
use self::pictures::Pictures;
pub use self::pictures::portraits::ListedPortrait;
use self::play::Presses;
pub use self::play::gm::{GmAction, GmOptions};
use self::privacy::PersonalData;
pub use self::request::caller::Caller;
pub use self::request::error::{Error, Result, explain, reference};
pub use self::request::new_game::NewGame;
use self::request::press_counts::PressCounts;
pub use self::request::reply::{CardWish, Delivery, Reply, Response};
use self::saved::games::SavedGames;
use self::saved::settings::SavedSettings;
use self::saved::sheets::SavedSheets;
use self::settings::Settings;
pub use self::settings::changes::{ChannelChange, DefaultsChange, PersonalChanges, ServerChanges};
use self::story::Narration;
pub use self::story::typed_messages::{Author, TypedMessage};
use crate::games::packs;
use crate::store::Store;

/// All that a front end can ask for.
pub struct Service {
    store: Arc<Store>,
    press_counts: Arc<PressCounts>,
    saved_settings: Arc<SavedSettings>,
    pub limits: Arc<Limits>,
    pub games: Arc<SavedGames>,
    pub sheets: Arc<SavedSheets>,
    pub commits: Arc<Commits>,
    pub pictures: Arc<Pictures>,
    pub outbox: Arc<Outbox>,
    pub notices: Arc<Notices>,
    world: Arc<World>,
    pub narration: Arc<Narration>,
    pub archive: Arc<Archive>,
    pub library: Arc<Library>,
    pub lobbies: Arc<Lobbies>,
    pub characters: Arc<Characters>,
    pub settings: Arc<Settings>,
    pub presses: Arc<Presses>,
    pub personal_data: Arc<PersonalData>,
    pub places: Arc<Places>,
    pub scheduler: Arc<Scheduler>,
    pub local: Arc<LocalPlay>,
}

/// Makes one part of the service. A field with no value shares the variable of its name.
macro_rules! part {
    ($type:ident { $($field:ident $(: $value:expr)?),+ }) => {
        Arc::new($type { $($field: part!(@ $field $(, $value)?)),+ })
    };
    (@ $field:ident) => { Arc::clone(&$field) };
    (@ $field:ident, $value:expr) => { $value };
}

impl Service {
    /// Makes or migrates the database as needed.
    pub async fn open_database(path: &Path, world: World, limits: Limits) -> Result<Self> {
        let store = Arc::new(Store::open(path, world.now(), packs::read_stored).await?);
        let world = Arc::new(world);
        let limits = Arc::new(limits);
        let slow_jobs = Arc::new(SlowJobs::new());
        let press_counts = Arc::new(PressCounts::default());

        let games = part!(SavedGames { store });
        let languages = store.chosen_languages().await?.into_iter();
        let languages = languages.map(|(server, person, code)| ((server, person), code.into())).collect();
        let saved_settings = part!(SavedSettings { store, world, languages: languages });
        let sheets = part!(SavedSheets { store, limits });
        let commits = part!(Commits { store, world, games, saved_settings });
        let pictures = part!(Pictures { store, limits, slow_jobs, saved_settings, seals: Default::default() });
        let outbox = part!(Outbox { store, games, saved_settings, pictures, backlog: Default::default() });
        let notices = part!(Notices { store, world, games, saved_settings, pictures });
        let narration = part!(Narration { store, world, limits, games, sheets, commits });
        let archive = part!(Archive { store, world, slow_jobs, games, pictures });
        let library = part!(Library { store, world, slow_jobs, commits });
        let lobbies = part!(Lobbies { store, world, limits, games, saved_settings, sheets, commits });
        let characters = part!(Characters {
            store,
            world,
            limits,
            slow_jobs,
            games,
            saved_settings,
            sheets,
            commits,
            pictures,
            outbox,
            narration,
            lobbies
        });
        let settings = part!(Settings { store, world, saved_settings, commits, pictures, outbox });
        let presses = part!(Presses {
            store,
            world,
            limits,
            games,
            sheets,
            commits,
            pictures,
            narration,
            archive,
            lobbies,
            characters,
            settings
        });
        let personal_data = part!(PersonalData {
            store,
            games,
            saved_settings,
            commits,
            pictures,
            outbox,
            narration,
            erasing: Default::default()
        });
        let places = part!(Places { store, world, saved_settings, commits, outbox });
        let scheduler = part!(Scheduler {
            store,
            world,
            press_counts,
            saved_settings,
            commits,
            outbox,
            notices,
            personal_data,
            places,
            started_at: world.now()
        });
        let local = part!(LocalPlay { store, world, games, pictures, archive });

        // The terminal runs no scheduler.
        scheduler.expire_what_waits().await?;
        Ok(Self {
            store,
            world,
            notices,
            press_counts,
            saved_settings,
            limits,
            games,
            sheets,
            commits,
            pictures,
            outbox,
            narration,
            archive,
            library,
            lobbies,
            characters,
            settings,
            presses,
            personal_data,
            places,
            scheduler,
            local,
        })
    }

    /// The one that this person has chosen here, or else their `device`'s. A front end speaks it for the whole of a request.
    pub fn language_of(&self, server: ServerId, person: UserId, device: Language) -> Language {
        self.saved_settings.languages.get(&(server, person)).map_or(device, |chosen| *chosen)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
