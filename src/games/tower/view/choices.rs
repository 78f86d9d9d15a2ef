//! The question and its buttons, made from the rules' own list of choices. Each label says what it leads to.

use strum::VariantArray;

use super::{board, name, technique, track};
use crate::core::text;
use crate::core::words::t;
use crate::engine::lines::fill;
use crate::engine::table::Table;
use crate::engine::view::{GameView, Part, digits, variant};
use crate::games::tower::play::plans::{may_play_out, planner};
use crate::games::tower::play::story::stock_scene;
use crate::games::tower::play::{DiceOrder, Marking, Move, Order, moves, orders};
use crate::games::tower::rules::{Action, Ask, Climb, Combatant, Fight, Stage, TOP, Track, advice};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::markdown::{escape, quote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Insight,
    /// Asks before a move that leaves the game.
    Quit,
}

/// More techniques than this go into a list.
const MOST_TECHNIQUE_BUTTONS: usize = 7;

pub(super) fn question(table: &Table<Climb>) -> Option<String> {
    let climb = table.rules()?;
    let (who, ask) = climb.prompt()?;
    let foe = || climb.fight().map(|fight| name(table, fight.opponent().who)).unwrap_or_default();
    Some(match (ask, climb.fight()) {
        _ if table.turn_state()?.scene_due => t!("tower-ask-scene", floor = climb.fighters()[climb.turn()].floor),
        _ if planner(table).is_some() => t!("tower-ask-plan"),
        (Ask::Move, _) => match climb.rival_in_the_way() {
            Some(rival) => t!("tower-ask-duel", rival = name(table, Combatant::Fighter(rival))),
            None => t!("tower-ask-move"),
        },
        (Ask::Declare, _) if matches!(who, Combatant::Guard { .. } | Combatant::Warlord) => t!("tower-ask-gu"),
        (Ask::Mark, Some(Fight { stage: Stage::Thrown { hits, .. }, .. })) => t!("tower-ask-thrown", hits = *hits),
        (Ask::Challenge, _) => t!("tower-ask-challenge", champion = name(table, Combatant::Fighter(climb.champion()?))),
        _ => t!(format!("tower-ask-{}", variant(ask)), name = name(table, who), foe = foe()),
    })
}

fn quits(climb: &Climb, action: &Action) -> bool {
    *action == Action::Concede || (*action == Action::Flee && !climb.is_group())
}

fn label(table: &Table<Climb>, climb: &Climb, action: Action) -> String {
    let floor = climb.fighters()[climb.turn()].floor;
    match (action, climb.fight()) {
        (Action::Climb, _) => t!("tower-do-climb", floor = floor + 1, top = floor + 1 == TOP),
        (Action::Duel, _) => {
            let foe = climb.champion().or_else(|| climb.rival_in_the_way()).unwrap_or_default();
            t!("tower-do-duel", name = &table.cast[foe].name)
        }
        (Action::Attack(id), Some(fight)) => {
            let side = fight.asked();
            let bonus = climb.bonus(id.filter(|_| !side.cancelled));
            let title = id.map_or_else(|| t!("tower-do-attack"), |id| text::shorten(technique(table, id), 44));
            let (dice, chi) = (side.now.kung_fu + bonus.kung_fu, (side.now.chi + bonus.chi).min(6));
            t!("tower-do-technique", title = title, dice = dice, chi = chi, insight = bonus.insight)
        }
        (Action::Breakthrough { floors }, Some(fight)) => match fight.opponent().who {
            Combatant::Fighter(_) => {
                t!(
                    "tower-do-throw",
                    floors = floors,
                    hits = fight.asked().pool.breakthrough(floors).unwrap_or_default()
                )
            }
            _ => t!("tower-do-breakthrough", floors = floors),
        },
        (Action::Put(place), Some(fight)) => (fight.asked().pool.dice().nth(place))
            .map(|die| t!("tower-do-put", face = die.face, hit = die.hit))
            .unwrap_or_default(),
        (Action::Mark(marked), Some(fight)) => {
            let now = fight.asked().now;
            let outcome = match (marked, now[marked] - 1) {
                (Track::Insight, _) => "insight".to_owned(),
                (_, 0) if now.insight > 0 => "saved".to_owned(),
                (_, 0) => "fall".to_owned(),
                _ => variant(marked),
            };
            t!("tower-do-mark", track = track(marked), outcome = outcome, left = now[marked] - 1)
        }
        (Action::Insight(restored), Some(fight)) => {
            let (boxes, cancelled) = climb.insight_effects(fight, restored);
            t!("tower-do-insight", track = track(restored), boxes = boxes, cancels = cancelled.is_some())
        }
        (Action::Flashback(flashback), _) => {
            t!("tower-do-flashback", name = super::flashback(flashback))
        }
        (Action::Flee, _) => t!("tower-do-flee", group = climb.is_group()),
        _ => t!(format!("tower-do-{}", variant(action))),
    }
}

struct Buttons<'a> {
    table: &'a Table<Climb>,
    climb: &'a Climb,
    make: GameButtons,
    advice: Option<Action>,
}

impl Buttons<'_> {
    fn direct(&self, action: Action) -> Button {
        let mut button = self.make.play(label(self.table, self.climb, action), &Move::Act(action));
        if let (Action::Put(place), Some(fight)) = (action, self.climb.fight()) {
            button.glyph = fight.asked().pool.dice().nth(place).map(board::glyph);
        }
        button.highlighted(self.advice == Some(action))
    }

    fn button(&self, action: Action) -> Button {
        if quits(self.climb, &action) {
            self.make.menu(label(self.table, self.climb, action), &Menu::Quit)
        } else {
            self.direct(action)
        }
    }

    /// Insight and flashbacks. Insight's two uses share a button, unless one of them is the advice.
    fn recoveries(&self, actions: &[Action]) -> Vec<Button> {
        let insight = actions.iter().any(|action| matches!(action, Action::Insight(_)));
        let flashbacks = actions.iter().filter(|action| matches!(action, Action::Flashback(_)));
        let menu = insight.then(|| self.make.menu(track(Track::Insight), &Menu::Insight));
        menu.into_iter().chain(flashbacks.map(|action| self.direct(*action))).collect()
    }

    fn die_by_die(&self) -> Vec<Row> {
        let ask = self.climb.prompt().map(|(_, ask)| ask);
        let mut actions: Vec<Action> = self.climb.choices().collect();
        actions.sort_by_key(|action| Some(*action) != self.advice);
        let (side_moves, main): (Vec<Action>, Vec<Action>) = actions.into_iter().partition(|action| {
            let recovers = matches!(action, Action::Insight(_) | Action::Flashback(_));
            recovers && ask != Some(Ask::Fall) && Some(*action) != self.advice
        });
        let mut main: Vec<Button> = main.into_iter().map(|action| self.button(action)).collect();
        let mut rows = Vec::new();
        if ask == Some(Ask::Declare) && main.len() > MOST_TECHNIQUE_BUTTONS {
            let bare = main.pop();
            let others = Row::list(t!("tower-other-techniques"), main.split_off(1));
            main.extend(bare);
            rows.push(others);
        }
        let play_out = may_play_out(self.climb).then(|| self.make.play(t!("button-play-it-out"), &Move::PlayItOut));
        rows.insert(0, Row::Buttons(main));
        rows.push(Row::Buttons(play_out.into_iter().chain(self.recoveries(&side_moves)).collect()));
        rows
    }

    fn plan(&self) -> Option<Vec<Row>> {
        let (fight, role, seat) = (self.climb.fight()?, planner(self.table)?, moves::asked(self.table)?);
        let faces = |ordering: DiceOrder| digits(ordering.sort(&fight[role].pool).iter().map(|die| die.face));
        let preset = |key: &str, ordering| self.make.play(t!(key, faces = faces(ordering)), &Move::Plan(ordering));
        let mut orders = vec![preset("tower-do-hits-first", DiceOrder::HitsFirst).highlighted(true)];
        if faces(DiceOrder::HitsFirst) != faces(DiceOrder::MissesFirst) {
            orders.push(preset("tower-do-misses-first", DiceOrder::MissesFirst));
        }
        if fight[role].pool.unplayed().count() > 1 {
            orders.push(preset("tower-do-own-order", DiceOrder::Own));
        }
        let marking = |marking: Marking| {
            let order = Order::Mark(marking);
            let option =
                self.make.press(Climb::order_label(self.table, seat, &order), Press::Order(Payload::of(&order)));
            option.highlighted(orders::marking(self.table, seat) == marking)
        };
        let own_prompt: Vec<Action> = self.climb.choices().filter(|_| fight.role == role).collect();
        let rule = Row::list(t!("tower-marking-rule"), Marking::VARIANTS.iter().copied().map(marking));
        Some(vec![Row::Buttons(orders), rule, Row::Buttons(self.recoveries(&own_prompt))])
    }

    fn only(&self, text: String, wanted: impl Fn(&Action) -> bool, style: fn(Button) -> Button) -> Part {
        let buttons = self.climb.choices().filter(wanted).map(|action| style(self.direct(action)));
        Part { text, rows: vec![Row::Buttons(buttons.chain([self.make.back()]).collect())] }
    }
}

fn scene(table: &Table<Climb>, foe: Combatant, make: GameButtons) -> Part {
    let filled = |line: &String| escape(&fill(line, &[("actor", &table.subject_of_scene(foe))]));
    let [room, warning] = stock_scene(table, foe).each_ref().map(filled);
    let buttons = vec![
        make.play(t!("tower-do-scene"), &Move::Scene { own_words: true }).highlighted(true),
        make.play(t!("tower-do-suggestion"), &Move::Scene { own_words: false }),
    ];
    let text = format!("{}\n{}", t!("tower-suggestion"), quote(&format!("{room}\n“{warning}”")));
    Part { text, rows: vec![Row::Buttons(buttons)] }
}

pub(super) fn choices(table: &Table<Climb>, make: GameButtons, menu: Option<Menu>) -> Part {
    let Some(climb) = table.rules() else { return Part::default() };
    if let Some(foe) = table.scene_due() {
        return scene(table, foe, make);
    }
    let buttons = Buttons { table, climb, make, advice: advice::advised(climb) };
    match menu {
        Some(Menu::Insight) => {
            buttons.only(t!("tower-insight-menu"), |action| matches!(action, Action::Insight(_)), |b| b)
        }
        Some(Menu::Quit) => buttons.only(t!("quit-ask"), |action| quits(climb, action), Button::danger),
        None => Part { text: String::new(), rows: buttons.plan().unwrap_or_else(|| buttons.die_by_die()) },
    }
}
