//! A pack that is made of a mission which a GM has run.

use serde_json::{Value, json};

use crate::core::choice::best;
use crate::core::ids::UserId;
use crate::core::refusal::plain;
use crate::core::{namesakes, text};
use crate::engine::journal::{Entry, StoryEvent, Words};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::content::Difficulty;
use crate::games::shinobido::content::missions::{self, MOST_SCENES};
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::{Approach, MissionEvent, Outcome};
use crate::games::shinobido::rules::{Attribute, Event, Goal, Role, Sheet, Shinobido};
use crate::ui::line::Line;

const LONGEST_TITLE: usize = 38;
/// A longer text goes on in a scene of its own.
const LONGEST_TEXT: usize = 2000;

/// A mission's scenes in the order in which they were played. Each leads to the next, however it comes out.
struct SavedMission<'a> {
    table: &'a Table<Shinobido>,
    scenes: Vec<Value>,
    foes: Vec<Sheet>,
}

/// Braces would be read as names.
fn literal(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

impl SavedMission<'_> {
    fn next(&self) -> Value {
        json!({"next": [format!("scene_{:03}", self.scenes.len() + 1)]})
    }

    fn add_scene(&mut self, title: Option<String>, text: &str) {
        let title = text::abridge(
            &title.unwrap_or_else(|| plain!(mission_scene, number = self.scenes.len() + 1)),
            missions::LONGEST_SCENE_TITLE,
        );
        let pages = Line::from(text).wrapped(LONGEST_TEXT).into_iter().map(|page| page.plain(|_| String::new()));
        for text in pages {
            self.scenes.push(json!({"title": title, "text": text}));
            let onward = self.next();
            self.scenes.last_mut().into_iter().for_each(|scene| scene["onward"] = onward.clone());
        }
    }

    /// A scene has room for one beat, so a second gets a scene of its own. `beat` is given the way on.
    fn add_beat(&mut self, key: &str, beat: impl FnOnce(Value) -> Value) {
        if self.scenes.last().is_none_or(|scene| scene["onward"].is_null()) {
            self.add_scene(None, "");
        }
        let beat = beat(self.next());
        if let Some(Value::Object(scene)) = self.scenes.last_mut() {
            scene.shift_remove("onward");
            scene.insert(key.to_owned(), beat);
        }
    }

    /// A written check offers a choice, so it gets a second approach.
    fn add_check(&mut self, stakes: Option<String>, asked: Approach) {
        let nearest = |modifier: i8| best(Difficulty::all(), |each| -i16::from(each.modifier().abs_diff(modifier)));
        let modifier = asked.difficulty.saturating_sub_unsigned(asked.opposed.map_or(0, |(_, theirs)| theirs));
        let other = if asked.attribute == Attribute::Wits { Attribute::Intellect } else { Attribute::Wits };
        let approaches = json!([
            {"label": plain!(pack_saved_approach), "attribute": asked.attribute, "difficulty": nearest(modifier)},
            {"label": plain!(pack_saved_other_approach), "attribute": other, "difficulty": nearest(modifier.saturating_sub(2))},
        ]);
        let stakes = text::abridge(&stakes.unwrap_or_default(), text::DETAIL);
        self.add_beat(
            "check",
            |next| json!({"stakes": stakes, "passed": next, "failed": next, "approaches": approaches}),
        );
    }

    /// The name by which the pack knows this foe.
    fn add_foe(&mut self, sheet: &Sheet) -> String {
        let name = literal(namesakes::without_number(&sheet.name));
        let is_known = self
            .table
            .content
            .foe_called(&name)
            .is_some_and(|foe| foe.credit.author.is_none() && foe.sheet.attributes == sheet.attributes);
        if !is_known && self.foes.iter().all(|foe| !text::same_name(&foe.name, &name)) {
            self.foes.push(Sheet { name: name.clone(), gm: false, ..sheet.clone() });
        }
        name
    }

    fn add_battle(&mut self, foes: &[CharacterId], goal: Option<Goal>, gm: UserId) {
        let table = self.table;
        let is_the_gms = |place: &&CharacterId| {
            table.cast[**place].sheet.gm && table.seating.owner(**place).is_none_or(|owner| owner == gm)
        };
        let sheets: Vec<&Sheet> = foes.iter().filter(is_the_gms).map(|place| &table.cast[*place].sheet).collect();
        let Some(leader) = best(&sheets, |sheet| (sheet.role == Some(Role::Boss), sheet.attributes.total())) else {
            return;
        };
        let mut battle = json!({"leader": {"sheet": self.add_foe(leader)}});
        let mut minions: Vec<String> =
            sheets.iter().filter(|sheet| !std::ptr::eq(**sheet, *leader)).map(|sheet| self.add_foe(sheet)).collect();
        minions.dedup();
        battle["minions"] = minions.into();
        goal.into_iter().for_each(|goal| battle["goal"] = json!(goal));
        self.add_beat("battle", |next| {
            (battle["won"], battle["lost"]) = (next.clone(), next);
            battle
        });
    }
}

pub fn as_a_pack(table: &Table<Shinobido>, journal: &[Entry<Shinobido>], gm: UserId) -> Option<String> {
    let mut saved = SavedMission { table, scenes: Vec::new(), foes: Vec::new() };
    let state = &table.table_state.mission;
    let [title, briefing] =
        [&state.title, &state.briefing].map(|part| Some(literal(&part.as_ref().filter(|part| part.by == gm)?.text)));
    let mut briefing = briefing.unwrap_or_default();
    if briefing.chars().count() > LONGEST_TEXT {
        saved.add_scene(None, &std::mem::take(&mut briefing));
    }
    let mut ending = (Outcome::Mixed, None);
    for entry in journal.iter().filter(|entry| !entry.undone && !entry.body.is_secret) {
        let own = |words: Option<&Words>| match words? {
            Words::Typed(part) if entry.author == Some(gm) => entry.prose.get(*part).map(literal),
            _ => None,
        };
        let mut label: &[Words] = &[];
        for item in &entry.body.story {
            match &item.what {
                _ if saved.scenes.len() + 8 > MOST_SCENES => {}
                StoryEvent::Play(PlayEvent::Label) => label = &item.words,
                StoryEvent::Rules(Event::Mission(event)) => match event {
                    MissionEvent::Scene(_) => {
                        saved.add_scene(own(label.first()), &own(label.get(1)).unwrap_or_default())
                    }
                    MissionEvent::Asked { check, .. } => {
                        saved.add_check(own(label.first()), *check.approaches.first()?)
                    }
                    MissionEvent::Engaged { foes, options, .. } => saved.add_battle(foes, options.goal, gm),
                    MissionEvent::Rested => saved.add_beat("rest", |next| next),
                    MissionEvent::Ended(outcome) => ending = (*outcome, own(item.words.first())),
                    _ => {}
                },
                _ => {}
            }
        }
    }
    saved.add_scene(Some(plain!(field_ending)), &ending.1.unwrap_or_default());
    saved.add_beat("ending", |_| json!(ending.0));

    let title = text::abridge(&title.unwrap_or_else(|| plain!(pack_saved_title)), LONGEST_TITLE);

    let scenes: Value = (1..).zip(saved.scenes).map(|(number, scene)| (format!("scene_{number:03}"), scene)).collect();
    let mut foes = json!(saved.foes);
    for technique in foes.as_array_mut()?.iter_mut().filter_map(|foe| foe["techniques"].as_array_mut()).flatten() {
        technique.as_object_mut()?.retain(|_, value| !value.is_null());
    }
    let pack = json!({"title": title, "language": table.content.language, "missions": [{"title": title, "briefing": briefing, "scenes": scenes}], "foes": foes});
    Some(format!("# {}\n\n{}", plain!(pack_saved_comment), toml::to_string(&pack).ok()?))
}
