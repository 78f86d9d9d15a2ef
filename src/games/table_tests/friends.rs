//! A Saga together: gifts, ghosts and secret gambits.

use super::played::Played;
use super::tables::climb;
use crate::core::durations::DAY;
use crate::core::ids::UserId;
use crate::engine::commands::bot::BotAction;
use crate::engine::commands::{Change, Command, decide};
use crate::engine::record::record;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::gate::Person;
use crate::engine::table::prompts::Prompt;
use crate::games::simulation::seed;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::{Action, Ask, Climb, Gambit, Gift, Status, Style};
use crate::ui::document::Document;
use crate::ui::form::Answers;
use crate::view::cards::{live_card, my_turn};

type Friends = Played<Climb>;

/// Of four. The first and third are Allies, and the first and second are Rivals.
fn saga(game: u64) -> Friends {
    let mut table = climb(game, 4, Pace::Quick, false);
    table.options.style = Style::Saga;
    Played::started(table)
}

fn gift(gift: Gift, to: usize) -> Move {
    Move::Act(Action::Give { to: CharacterId(to), gift })
}

impl Friends {
    fn climb(&self) -> &Climb {
        self.table.rules().unwrap()
    }

    fn lent_and_honour(&self) -> Vec<(i8, u8)> {
        self.climb().fighters().iter().map(|each| (each.lent, each.honour)).collect()
    }

    fn asked(&self, ask: Ask) -> Vec<UserId> {
        let is_asked = |place: &usize| {
            self.table.turn_of(Seat::Character(CharacterId(*place))).is_some_and(|turn| turn.prompt().1 == ask)
        };
        (0..4).filter(is_asked).map(|place| UserId(place as u64)).collect()
    }

    /// The first game in which this comes about while everyone but the ghosts plays as advised.
    fn reaching(is_there: impl Fn(&Self) -> bool) -> Self {
        let reach = |game| {
            let mut played = saga(game);
            while !is_there(&played) {
                let prompt = played.table.prompts.iter().find(|prompt| prompt.clock.is_awaited())?.clone();
                played.answer(&prompt, Answers::default());
            }
            Some(played)
        };
        (0..50).find_map(reach).unwrap()
    }

    fn refuses(&self, by: UserId, chosen: Move) -> bool {
        let command = Command::Move { prompt: self.table.prompt_ref_for(by), chosen, answers: Answers::default() };
        let person = Person { id: by, is_manager: false, has_gm_role: false };
        let change = Change::By { person, interaction: self.table.version(), command, is_confirmed: true };
        decide(self.table.clone(), seed(self.table.id().0), self.now, &change).is_err()
    }
}

#[test]
fn a_gift_costs_a_die_or_honour_and_counts_double_between_allies_and_rivals() {
    let mut played = saga(1);
    assert!(played.refuses(UserId(0), gift(Gift::Steal, 1)), "nobody starts with honour");
    played.play(UserId(0), gift(Gift::Lend, 2));
    played.play(UserId(1), gift(Gift::Lend, 2));
    assert_eq!(played.lent_and_honour(), [(-1, 1), (-1, 1), (3, 0), (0, 0)]);
    assert!(played.refuses(UserId(0), gift(Gift::Lend, 3)), "one gift a round");
    assert!(played.refuses(UserId(3), gift(Gift::Lend, 3)));

    let may_steal =
        |it: &Friends| it.asked(Ask::Move).contains(&UserId(0)) && !it.refuses(UserId(0), gift(Gift::Steal, 1));
    let mut played = Friends::reaching(may_steal);
    let before = played.lent_and_honour();
    played.play(UserId(0), gift(Gift::Steal, 1));
    assert_eq!(played.lent_and_honour()[..2], [(before[0].0 + 1, before[0].1 - 1), (before[1].0 - 2, before[1].1)]);
}

#[test]
fn a_gift_that_has_been_rolled_is_undone_only_with_its_roll() {
    let mut played = saga(1);
    played.play(UserId(0), gift(Gift::Lend, 3));
    let mut at_once = played.clone();
    at_once.take_back(0);
    assert_eq!(at_once.lent_and_honour(), [(0, 0); 4]);

    played.play(UserId(3), Move::Act(Action::ClimbBy(0)));
    let mut moves = 1;
    while played.lent_and_honour()[3].0 > 0 {
        let prompt: Prompt = played.table.prompt_for(UserId(3)).unwrap().clone();
        played.answer(&prompt, Answers::default());
        moves += 1;
    }
    played.take_back(moves);
    assert_eq!(played.lent_and_honour(), [(0, 0); 4]);
    assert!(played.climb().turns().filter_map(|turn| turn.fight()).all(|fight| fight.before_first_roll()));
}

#[test]
fn a_ghost_gives_for_nothing_to_the_standing_alone_and_nobody_waits_for_it() {
    let mut played = Friends::reaching(|it| it.asked(Ask::Gift).len() == 2 && !it.asked(Ask::Move).is_empty());
    let [ghost, other] = played.asked(Ask::Gift)[..] else { unreachable!() };
    assert!(!played.table.awaited().contains(&ghost));
    assert!(played.refuses(ghost, gift(Gift::Lend, other.0 as usize)));

    let standing = played.climb().fighters().iter().position(|each| each.status == Status::Standing).unwrap();
    let before = played.lent_and_honour();
    played.play(ghost, gift(Gift::Steal, standing));
    assert!(played.lent_and_honour()[standing].0 < before[standing].0);
    assert_eq!(played.lent_and_honour()[ghost.0 as usize], before[ghost.0 as usize]);
    assert_eq!(played.asked(Ask::Gift), [other]);
}

#[test]
fn nothing_that_anyone_can_read_depends_on_a_secret_gambit() {
    let played = Friends::reaching(|it| it.asked(Ask::Gambit).len() > 1);
    let first = played.asked(Ask::Gambit)[0];
    let all_that_shows = |chosen: Move| {
        let mut played = played.clone();
        played.play(first, chosen);
        let own_cards = (0..4).map(|person| my_turn::card(&played.table, UserId(person), 0, None));
        let cards: Vec<_> = own_cards.chain([live_card::card(&played.table, None, Document::default())]).collect();
        format!("{cards:?} {}", record(&played.table, played.entries.clone()))
    };
    let [strike, feint, instinct] =
        [Move::Gambit(Gambit::Strike), Move::Gambit(Gambit::Feint), Move::Act(Action::Ready)].map(all_that_shows);
    assert!(strike == feint && strike == instinct);
}

#[test]
fn an_undone_clash_leaves_no_shown_gambit_to_be_countered() {
    let mut played = Friends::reaching(|it| it.asked(Ask::Gambit).len() > 1 && !it.climb().warlord_lives());
    for duellist in played.asked(Ask::Gambit) {
        played.play(duellist, Move::Gambit(Gambit::Strike));
    }
    played.take_back(0);
    assert_eq!(played.asked(Ask::Gambit).len(), 1);
    assert_eq!(played.table.turn_state().unwrap().gambits, []);
}

#[test]
fn a_ghost_whose_player_has_gone_gives_nothing() {
    let mut played = Friends::reaching(|it| !it.asked(Ask::Gift).is_empty() && !it.asked(Ask::Move).is_empty());
    let before = played.lent_and_honour();
    played.commit(&Change::BotAction(BotAction::Erase(played.asked(Ask::Gift)[0])));
    assert_eq!(played.lent_and_honour(), before);
}

#[test]
fn a_duellist_who_never_answers_has_a_deadline() {
    let played = Friends::reaching(|it| !it.asked(Ask::Gambit).is_empty());
    let prompt = played.table.prompt_for(played.asked(Ask::Gambit)[0]).unwrap();
    assert_eq!(prompt.clock.time_limit_at, Some(4 * DAY));
}

#[test]
fn an_ally_who_yields_hands_over_their_honour_and_nobody_else_can_be_yielded_to() {
    let yielding = |to| Move::Act(Action::Yield(CharacterId(to)));
    let is_a_duel_of_three = |it: &Friends| {
        !it.climb().warlord_lives() && (0..3).all(|person| it.asked(Ask::Gambit).contains(&UserId(person)))
    };
    let mut played = Friends::reaching(is_a_duel_of_three);
    let before = played.lent_and_honour();
    assert!(played.refuses(UserId(0), yielding(1)));
    played.play(UserId(0), yielding(2));
    assert_eq!([0, 2].map(|place| played.lent_and_honour()[place].1), [0, before[0].1 + before[2].1]);
    assert!(!played.asked(Ask::Gambit).contains(&UserId(0)));
}

#[test]
fn nor_does_a_clash_that_is_undone_with_a_ghosts_gift() {
    let mut played = Friends::reaching(|it| {
        it.asked(Ask::Gambit).len() > 1 && !it.asked(Ask::Gift).is_empty() && !it.climb().warlord_lives()
    });
    let duellists = played.asked(Ask::Gambit);
    played.play(duellists[0], Move::Gambit(Gambit::Strike));
    played.play(played.asked(Ask::Gift)[0], gift(Gift::Lend, duellists[0].0 as usize));
    for duellist in &duellists[1..] {
        played.play(*duellist, Move::Gambit(Gambit::Strike));
    }
    played.take_back(duellists.len() - 1);
    assert!(!played.asked(Ask::Gambit).contains(&duellists[0]));
    assert_eq!(played.table.turn_state().unwrap().gambits, []);
}
