//! Every text that the monkey's people send: whose it is, where it has got to, and who may see it.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;

use super::checks::words_in;
use crate::stage::Stage;
use crate::standin::{Message, Response};

/// How the id of the button that erases a person begins. Its answer may be lost, so that cannot tell.
pub const ERASE: &str = "1:0903";

/// Each row is a place, the person under whom it is stored, the game's thread, and a text.
const PLACES: &str = "
    SELECT json_array(
        CASE WHEN body ->> 'is_secret' AND live THEN 'secret'
             WHEN NOT undone THEN 'story'
             WHEN instr((SELECT group_concat(body) FROM journal AS later WHERE later.game = journal.game
                         AND later.author = journal.author), '{\"reworded\":{\"seq\":' || seq || '}') THEN 'corrected'
             ELSE 'undone' END,
        author, channel, prose)
    FROM journal JOIN games ON id = game WHERE prose LIKE '%monkey%'
    UNION ALL SELECT json_array('plan', value ->> 'by', 0, value ->> 'words') FROM games, json_each(snapshot, '$.plans')
    UNION ALL SELECT json_array('unsent', person, 0, text) FROM unsent_words
    UNION ALL SELECT json_array('kept', 0, 0, '' || json_remove(snapshot, '$.plans')) FROM games
    UNION ALL SELECT json_array('kept', 0, 0, body) FROM sheets
    UNION ALL SELECT json_array('kept', 0, 0, text) FROM packs
    UNION ALL SELECT json_array('kept', 0, 0, body) FROM memories";

#[derive(Debug)]
struct Place {
    kind: String,
    person: u64,
    thread: u64,
}

fn places(stage: &Stage) -> HashMap<String, Vec<Place>> {
    let mut places: HashMap<String, Vec<Place>> = HashMap::new();
    for row in stage.query(PLACES) {
        let (kind, person, thread, text): (String, Option<u64>, Option<u64>, Option<String>) =
            serde_json::from_str(&row).unwrap();
        for word in words_in(&text.unwrap_or_default()) {
            let place = Place { kind: kind.clone(), person: person.unwrap_or(0), thread: thread.unwrap_or(0) };
            places.entry(word).or_default().push(place);
        }
    }
    places
}

/// All that a response puts before its reader.
fn shown(response: &Response) -> String {
    let whole = |message: &Message| {
        let file = message.file.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect::<String>();
        format!("{message}{}{file}", message.components)
    };
    response.messages.iter().map(whole).chain(response.form.iter().map(|form| form.json.to_string())).collect()
}

#[derive(Default)]
pub struct Ledger {
    authors: HashMap<String, u64>,
    /// Another person has sent these too, as a suggestion or in a file, and so has a copy of their own.
    passed_on: HashSet<String>,
    /// Sent in the request that is being answered.
    in_hand: Vec<String>,
    /// In a story or a plan, which they may leave only for their author's unsent words.
    owed: BTreeSet<String>,
    /// They have been nowhere that others may read.
    private: BTreeSet<String>,
    /// Their speaker has been checked.
    heard: HashSet<String>,
    pub tally: HashMap<String, usize>,
}

impl Ledger {
    /// Notes a text that this person is about to send. `is_prose` means that it must not be dropped in silence.
    pub fn sends(&mut self, person: u64, text: &str, is_prose: bool) {
        for word in words_in(text) {
            match self.authors.get(&word) {
                Some(author) if *author != person => _ = self.passed_on.insert(word),
                Some(_) => {}
                None => {
                    self.in_hand.extend(is_prose.then(|| word.clone()));
                    self.authors.insert(word, person);
                }
            }
        }
    }

    /// After a kill nobody knows what became of the request, and after a restore of any since the backup.
    pub fn lose_track(&mut self, of_everything: bool) {
        self.in_hand.clear();
        if of_everything {
            self.owed.clear();
            self.private.clear();
        }
    }

    pub fn audit(&mut self, stage: &Stage, reader: u64, request: &str, response: &Response) {
        let shown = shown(response);
        if request.starts_with(&format!("{{\"component_type\":2,\"custom_id\":\"{ERASE}{reader:02x}\"")) {
            self.owed.retain(|word| self.authors[word] != reader);
            self.check_erasure(stage, reader);
        }
        let places = places(stage);
        let places_of = |word: &str| places.get(word).map_or(&[][..], Vec::as_slice);
        let is_in = |word: &str, kinds: &[&str]| places_of(word).iter().any(|place| kinds.contains(&&*place.kind));

        let latest: Vec<Message> = {
            let state = stage.discord.state();
            let all = state.channels.keys().flat_map(|channel| state.public(*channel).rev().take(6));
            all.filter(|message| message.author.is_none()).cloned().collect()
        };

        for word in std::mem::take(&mut self.in_hand) {
            let is_shown = shown.contains(&word) || latest.iter().any(|message| message.text().contains(&word));
            assert!(!places_of(&word).is_empty() || is_shown, "{word} of user{reader} is lost by {request}:\n{shown}");
            self.owed.extend(is_in(&word, &["story", "secret", "plan"]).then(|| word.clone()));
            self.private.extend(is_in(&word, &["secret", "plan", "unsent"]).then(|| word.clone()));
            *self
                .tally
                .entry(places_of(&word).first().map_or("given back", |place| &place.kind).to_owned())
                .or_default() += 1;
        }
        self.owed.retain(|word| {
            let author = self.authors[word];
            let is_theirs_in =
                |kinds: &[&str]| places_of(word).iter().any(|it| it.person == author && kinds.contains(&&*it.kind));
            let stands = is_theirs_in(&["story", "secret", "plan"]);
            assert!(
                stands || is_theirs_in(&["unsent", "corrected"]),
                "{word} of user{author} is lost by {request}: {:?}",
                places_of(word)
            );
            stands
        });

        self.private
            .retain(|word| !is_in(word, &["story", "undone", "corrected", "kept"]) && !places_of(word).is_empty());
        for word in words_in(&shown).iter().filter(|word| self.private.contains(*word) && self.authors[*word] != reader)
        {
            let is_their_secret_now = is_in(word, &["secret"]) && shown.contains("secret check");
            assert!(is_their_secret_now, "user{reader} is shown {word}, of {:?}:\n{shown}", places_of(word));
        }
        for message in latest.iter().filter(|message| !message.text().contains("was undone.")) {
            for word in words_in(&message.text()) {
                // The scheduler may have told it since the places were read.
                let is_told = || self::places(stage)[&word].iter().any(|place| place.kind == "story");
                assert!(!self.private.contains(&word) || is_told(), "all are shown {word}:\n{message}");
                let is_told_here = places_of(&word).iter().any(|it| it.kind == "story" && it.thread == message.channel);
                if is_told_here && self.owed.contains(&word) && self.heard.insert(word.clone()) {
                    self.check_voice(stage, &word, message);
                }
            }
        }
    }

    fn check_voice(&self, stage: &Stage, word: &str, post: &Message) {
        let Some(speaker) = post.embed_with(word).and_then(|embed| embed["author"]["name"].as_str()) else { return };
        let thread = post.channel;
        // A post that an outage has held up may come after its seat has changed hands.
        let has_changed_hands = format!(
            "SELECT 1 FROM journal JOIN games ON id = game WHERE channel = {thread} AND body LIKE '%\"handed\"%'
             AND seq > (SELECT min(seq) FROM journal WHERE prose LIKE '%{word}%')"
        );
        let stored = stage.query(&format!("SELECT snapshot FROM games WHERE channel = {thread} AND id IN (SELECT game FROM journal WHERE prose LIKE '%{word}%')"));
        let table: Value = serde_json::from_str(&stored[0]).unwrap();
        let is_the_speakers = |chair: &&Value| {
            chair["seat"]["character"].as_u64().is_some_and(|place| table["cast"][place as usize]["name"] == speaker)
        };
        let chairs = table["seating"]["chairs"].as_array().unwrap().iter().filter(is_the_speakers);
        let holders: Vec<u64> =
            chairs.filter_map(|it| it["hands"]["person"].as_u64().or(it["hands"]["autopilot"].as_u64())).collect();
        let author = self.authors[word];
        assert!(
            holders.is_empty() || holders.contains(&author) || !stage.query(&has_changed_hands).is_empty(),
            "user{author} speaks as {speaker}, who is played by {holders:?}:\n{post}"
        );
    }

    fn check_erasure(&mut self, stage: &Stage, person: u64) {
        *self.tally.entry("erasures".into()).or_default() += 1;
        let columns = "SELECT t.name || ' WHERE ' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
                       WHERE t.type = 'table' AND c.name IN ('person', 'owner', 'author', 'subject')";
        for rows in stage.query(columns) {
            assert_eq!(stage.query(&format!("SELECT count(*) FROM {rows} = {person}")), ["0"], "{rows} = {person}");
        }
        let files = ["pagoda.db", "pagoda.db-wal"].map(|file| std::fs::read(stage.bot.path(file)).unwrap_or_default());
        let stored = String::from_utf8_lossy(&files.concat()).into_owned() + &stage.stored_games();
        for word in words_in(&stored).iter().filter(|word| !self.passed_on.contains(*word)) {
            let around = |at: usize| &stored[stored.floor_char_boundary(at.saturating_sub(400))..at + word.len()];
            assert!(
                self.authors.get(word) != Some(&person),
                "{word} outlives user{person}: {:?}",
                stored.find(word).map(around)
            );
        }
    }
}
