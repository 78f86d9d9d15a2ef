//! Plays the contest through the service, on a real database, as a front end would.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Contest;
use super::sheet::NAME;
use crate::core::durations::DAY;
use crate::core::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::engine::record::verify::verify;
use crate::engine::rules::script::{Script, ScriptStep};
use crate::service::{
    Caller, Crier, Delivery, Error, GameFile, Limits, Reply, Response, Result, SentPage, Service, Transport,
    Undelivered, Update, World,
};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::Document;
use crate::ui::form::{Answers, FieldId, NARRATION};
use crate::view::chronicle::Format;

const ANA: UserId = UserId(1);
const BO: UserId = UserId(2);
const THREAD: ChannelId = ChannelId(7);
const OPENED_AT: i64 = 1_800_000_000;

/// It passes on each live card, with the pings of the posts above it.
#[derive(Clone)]
struct Thread(UnboundedSender<Card>);

impl Transport for Thread {
    fn fits_on_card(_: &Document) -> bool {
        false
    }

    async fn show(
        &mut self,
        update: &Update,
        _: &mut Vec<SentPage>,
    ) -> std::result::Result<Option<MessageId>, Undelivered> {
        let ping = update.owed.posts.iter().flat_map(|post| post.card.ping.clone()).collect();
        self.0.send(Card { ping, ..update.owed.card.clone() }).unwrap();
        Ok(None)
    }
}

/// It has no channel above it.
impl Crier for Thread {
    async fn post(&self, _: ChannelId, _: &Card, _: &str) -> std::result::Result<MessageId, Undelivered> {
        Err(Undelivered::NoPermission)
    }

    async fn edit(&self, _: ChannelId, _: MessageId, _: &Card) -> std::result::Result<(), Undelivered> {
        Err(Undelivered::NoPermission)
    }
}

struct Lake {
    folder: TempDir,
    service: Arc<Service>,
    thread: Thread,
    shown: UnboundedReceiver<Card>,
    card: Card,
    interaction: u64,
}

fn clock(folder: &TempDir) -> PathBuf {
    folder.path().join("clock")
}

async fn start_service(folder: &TempDir) -> Arc<Service> {
    let world = World { clock: Some(clock(folder)), seed: Some(1) };
    Arc::new(Service::open_database(&folder.path().join("db"), world, Limits::default()).await.unwrap())
}

fn typed(field: FieldId, text: &str) -> Answers {
    Answers::from_options([(field, Some(text.to_owned()))]).unwrap()
}

fn button_on(card: &Card, label: &str) -> Option<String> {
    let mut buttons = card.rows.iter().flat_map(|row| row.buttons());
    buttons.find(|button| button.label == label).map(|button| button.id.clone())
}

fn attached(reply: Reply) -> String {
    let Response::Public(Card { file: Some(file), .. }) = reply.response else { panic!("no file is attached") };
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

fn last_position(record: &Value) -> Value {
    let mut last = Value::Null;
    let keep = |_, _: &ScriptStep, position: std::result::Result<Value, _>| {
        last = position.unwrap();
        Ok(())
    };
    script(record).play::<Contest>(keep).unwrap();
    last
}

fn script(record: &Value) -> Script {
    Script::parse(record.to_string().as_bytes()).unwrap()
}

impl Lake {
    /// Ana and Bo have each made a thrower and met in a lobby, and Ana has pressed Start.
    async fn with_a_contest() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(clock(&folder), OPENED_AT.to_string()).unwrap();
        let (sender, shown) = unbounded_channel();
        let service = start_service(&folder).await;
        let mut lake = Self { folder, service, thread: Thread(sender), shown, card: Card::default(), interaction: 0 };
        for (person, name) in [(ANA, "Ana"), (BO, "Bo")] {
            let caller = lake.caller(person);
            lake.service.characters.create::<Contest>(&caller, Some(&typed(NAME, name)), &Purpose::Edit).await.unwrap();
        }
        let ana = lake.caller(ANA);
        let opened =
            lake.service.characters.start::<Contest>(&ana, None, &Purpose::OpenLobby(Payload::of(&()))).await.unwrap();
        let Response::Open(game) = opened.response else { panic!("no game was opened") };
        let game = lake.service.lobbies.place(*game, THREAD).await.unwrap();
        lake.deliver(&Delivery::of(game)).await;
        lake.press(BO, &lake.button("Join"), None).await.unwrap();
        lake.press(ANA, &lake.button("Start"), None).await.unwrap();
        lake
    }

    fn caller(&mut self, user: UserId) -> Caller {
        self.interaction += 1;
        let interaction = self.interaction;
        Caller {
            server: ServerId(5),
            channel: THREAD,
            parent: None,
            user,
            interaction,
            manager: false,
            roles: vec![],
            form: None,
            is_confirmed: false,
            device: Default::default(),
            names: Default::default(),
        }
    }

    fn find_button(&self, label: &str) -> Option<String> {
        button_on(&self.card, label)
    }

    fn button(&self, label: &str) -> String {
        self.find_button(label).unwrap_or_else(|| panic!("no {label} on {:?}", self.card))
    }

    async fn deliver(&mut self, delivery: &Delivery) {
        self.service.outbox.deliver(delivery, &mut self.thread).await.unwrap();
        while let Ok(card) = self.shown.try_recv() {
            self.card = card;
        }
    }

    async fn press(&mut self, person: UserId, id: &str, answers: Option<&Answers>) -> Result<Response> {
        let caller = self.caller(person);
        let reply = Box::pin(self.service.press(&caller, id, answers)).await?;
        if let Some(delivery) = &reply.delivery {
            self.deliver(delivery).await;
        }
        Ok(reply.response)
    }

    async fn open_form(&mut self, person: UserId, label: &str) -> String {
        let mut own_card = self.card.clone();
        if let Some(my_turn) = self.find_button("My turn")
            && let Ok(Response::Panel(card)) = self.press(person, &my_turn, None).await
        {
            own_card = card;
        }
        let answer = self.press(person, &button_on(&own_card, label).unwrap(), None).await.unwrap();
        let Response::Form(id, _) = answer else { panic!("no form was shown") };
        id
    }

    async fn throw(&mut self, person: UserId, label: &str, words: &str) {
        let form = self.open_form(person, label).await;
        self.press(person, &form, Some(&typed(NARRATION, words))).await.unwrap();
    }

    async fn record(&mut self) -> Value {
        let caller = self.caller(ANA);
        serde_json::from_str(&attached(self.service.archive.game_file(&caller, None, GameFile::Record).await.unwrap()))
            .unwrap()
    }
}

#[tokio::test]
async fn it_is_played_through_a_restart_and_an_undo_to_a_chronicle_and_a_record_that_verifies() {
    let mut lake = Lake::with_a_contest().await;
    lake.throw(BO, "Bo throws", "A slip of the wrist.").await;
    lake.press(BO, &lake.button("Undo"), None).await.unwrap();
    lake.press(ANA, &lake.button("Agree to the undo"), None).await.unwrap();
    lake.throw(BO, "Bo throws", "Low and <flat>.").await;
    lake.service.close().await;
    lake.service = start_service(&lake.folder).await;
    lake.throw(BO, "Bo throws", "Out to the reeds.").await;
    assert_eq!(lake.find_button("Bo throws"), None);
    lake.throw(ANA, "Ana throws", "Past the heron.").await;
    lake.throw(ANA, "Ana throws", "Into the mist.").await;

    let caller = lake.caller(BO);
    assert_eq!(lake.service.games.live_game_here(&caller).await.unwrap(), None);
    let chronicle =
        attached(lake.service.archive.game_file(&caller, None, GameFile::Chronicle(Format::Html)).await.unwrap());
    assert!(chronicle.contains("Low and &lt;flat&gt;.") && chronicle.contains("Into the mist."), "{chronicle}");
    assert!(!chronicle.contains("A slip of the wrist."), "{chronicle}");
    let verdict = verify::<Contest>(&script(&lake.record().await)).unwrap();
    assert!(verdict.contains("5 steps") && verdict.contains("5 dice"), "{verdict}");
}

#[tokio::test]
async fn an_answer_to_one_prompt_leaves_the_other_standing() {
    let mut lake = Lake::with_a_contest().await;
    let anas_form = lake.open_form(ANA, "Ana throws").await;
    let bos_form = lake.open_form(BO, "Bo throws").await;
    let words = typed(NARRATION, "There it goes.");
    assert!(matches!(lake.press(ANA, &bos_form, Some(&words)).await, Err(Error::Refused(_))));
    lake.press(ANA, &anas_form, Some(&words)).await.unwrap();
    lake.press(ANA, &anas_form, Some(&words)).await.unwrap();
    lake.press(BO, &bos_form, Some(&words)).await.unwrap();
    let skips = &last_position(&lake.record().await)["skips"];
    let throws = [0, 1].map(|place| skips[place].as_array().unwrap().len());
    assert_eq!(throws, [1, 1], "each form counts, and only once");
}

#[tokio::test]
async fn a_move_does_not_put_off_the_reminder_of_another_prompt() {
    let mut lake = Lake::with_a_contest().await;
    std::fs::write(clock(&lake.folder), (OPENED_AT + DAY - 60).to_string()).unwrap();
    lake.throw(ANA, "Ana throws", "Just before dusk.").await;
    std::fs::write(clock(&lake.folder), (OPENED_AT + DAY).to_string()).unwrap();
    let reminder = tokio::select! {
        () = lake.service.scheduler.run(lake.thread.clone(), || false) => unreachable!("it runs for ever"),
        card = tokio::time::timeout(Duration::from_secs(30), lake.shown.recv()) => card.expect("no reminder came"),
    };
    assert_eq!(reminder.unwrap().ping, [BO]);
}

#[tokio::test]
async fn a_game_is_judged_by_the_version_of_the_rules_that_it_began_under() {
    let mut lake = Lake::with_a_contest().await;
    lake.throw(ANA, "Ana throws", "Well thrown.").await;
    let mut record = lake.record().await;
    let die = record["steps"][1]["dice"][0].as_u64().unwrap();
    assert_eq!(record["rules_version"], 2);
    assert_eq!(last_position(&record)["skips"], json!([[die + 1], []]));
    record["rules_version"] = 1.into();
    assert_eq!(last_position(&record)["skips"], json!([[die], []]));
}
