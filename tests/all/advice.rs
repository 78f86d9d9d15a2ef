//! The highlighted button is sound, and every button says what it is.

use std::io::{Read, Write};
use std::process::Stdio;

use pagoda::rules::Rules;
use pagoda::rules::dice::Dice;
use pagoda::rules::tower::odds::Estimate;
use pagoda::rules::tower::{
    Action, Climb, ExchangeStage as Step, HouseRule, Levels, Options, Sheet, TOP, Tracks, advice,
};

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Message};

fn wins([kung_fu, chi, insight]: [u8; 3], bonuses: [[u8; 3]; 3]) -> f64 {
    let mut sheet = Sheet::with_levels("Lin", Levels::try_from(Tracks::new(kung_fu, chi, insight)).unwrap());
    for (technique, [kung_fu, chi, insight]) in sheet.techniques.iter_mut().zip(bonuses) {
        technique.bonus = Tracks::new(kung_fu, chi, insight).try_into().unwrap();
    }
    Estimate::new(&sheet, &Options::default(), advice::advised, 1).run(1000).chance(TOP)
}

#[test]
fn another_technique_does_not_make_the_advice_worse() {
    let cases = [
        ([4, 2, 3], [[3, 0, 0], [0, 3, 0]], [0, 1, 2]),
        ([4, 2, 3], [[3, 0, 0], [0, 3, 0]], [0, 0, 3]),
        ([4, 2, 3], [[3, 0, 0], [0, 3, 0]], [1, 0, 2]),
        ([4, 3, 2], [[3, 0, 0], [2, 1, 0]], [0, 3, 0]),
    ];
    for (levels, [first, second], third) in cases {
        let with_two = wins(levels, [first, second, second]);
        assert!(wins(levels, [first, second, third]) > with_two - 0.03, "{levels:?} with {third:?}");
    }
}

/// Any six in a row are 1 to 6.
struct Counting(u8);

impl Dice for Counting {
    fn roll(&mut self) -> u8 {
        self.0 = self.0 % 6 + 1;
        self.0
    }
}

#[test]
fn a_throw_that_ends_at_the_gate_anyway_is_advised_for_its_hits() {
    let mut cast = ["Lin", "Bao"].map(|name| Sheet::with_levels(name, Levels::EVEN));
    cast[0].rival = Some("Bao".into());
    let dice = &mut Counting(0);
    let (mut climb, _) =
        Climb::start(&cast, &Options { house_rules: vec![HouseRule::OneFloor], ..Options::default() }, dice).unwrap();
    let mut is_a_duel = false;
    loop {
        let turn = climb.turns().next().unwrap();
        let action = advice::advised(turn).unwrap();
        if is_a_duel && turn.fight().is_some_and(|fight| matches!(fight.stage, Step::Breakthrough { .. })) {
            assert!(climb.fighters().iter().all(|fighter| fighter.floor == 1));
            assert!(turn.allows(&Action::Breakthrough { floors: 2 }));
            return assert_eq!(action, Action::Breakthrough { floors: 1 });
        }
        is_a_duel |= action == Action::Duel;
        climb.apply(turn.waiting(), &action, dice).unwrap();
    }
}

#[test]
fn no_two_buttons_break_through_one_guard() {
    let stage = Stage::new(1);
    stage.import_fighter(1, [7, 1, 1], "Ten Fists").command(CHANNEL, "tower enter");
    let thread = stage.discord.newest_thread();
    stage.play_until(thread, advised, |card| {
        assert!(card.labels().iter().filter(|label| label.starts_with("Breakthrough")).count() <= 1, "{card}");
        card.content.contains("Floor 7")
    });
}

#[test]
fn a_mark_and_a_last_blow_each_say_what_they_are() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let fight_it_out = |card: &Message| card.control("Decline").unwrap_or_else(|| advised(card));
    // The first guard has one box of each kind.
    stage.play_until(thread, fight_it_out, |card| card.labels()[0].ends_with(" Hit"));
    assert!(
        ana.press_control(&stage.card(thread), &advised(&stage.card(thread))).form().json["title"]
            .to_string()
            .contains("the last blow")
    );
    stage.play_until(thread, fight_it_out, |card| {
        card.content.contains("Floor 2") && card.labels()[0].ends_with(" Hit")
    });
    assert!(
        ana.press_control(&stage.card(thread), &advised(&stage.card(thread))).form().json["title"]
            .to_string()
            .contains("it hits")
    );

    stage.play_until(thread, fight_it_out, |card| card.control("Spend Insight").is_some());
    let card = stage.card(thread);
    assert!(card.control("Lose Insight").is_some() && card.control("Insight").is_none(), "{card}");
}

#[test]
fn a_champion_who_climbs_again_meets_what_they_left_on_the_throne() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    ana.submit(ana.press(conquer(&stage, 1), "Reign").form(), &[""]);
    let transcript = stage.discord.transcript(conquer(&stage, 1));
    assert!(transcript.contains("It wears the same face") && !transcript.contains("where you are standing"));
}

#[test]
fn the_starred_choices_alone_play_battle_after_battle() {
    let stage = Stage::unlit(1);
    let mut command = stage.bot.command(&["play", "battle"]);
    let mut terminal = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = terminal.stdin.take().unwrap();
    let mut screen = std::io::BufReader::new(terminal.stdout.take().unwrap()).bytes();
    let mut shown = String::new();
    for _ in 0..300 {
        let mut page = Vec::new();
        while !page.ends_with(b" > ") {
            page.push(screen.next().unwrap().unwrap());
        }
        let page = String::from_utf8(page).unwrap();
        let starred = page.lines().find(|line| line.ends_with(" *")).and_then(|line| line.split_once('.'));
        writeln!(keyboard, "{}", starred.map_or("", |(number, _)| number)).unwrap();
        shown += &page;
    }
    drop(keyboard);
    terminal.wait().unwrap();
    assert!(
        shown.matches("Victory for").count() > 3 && shown.contains("is healed"),
        "{}",
        &shown[shown.floor_char_boundary(shown.len() - 900)..]
    );
}
