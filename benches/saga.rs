//! The Saga's table in docs/figures.md: `cargo bench --bench saga`.
#![allow(clippy::unwrap_used)]

use pagoda::rules::dice::Simulated;
use pagoda::rules::tower::odds::{next_step, stairs_step};
use pagoda::rules::tower::{Action, Climb, Event, Levels, Options, Sheet, Style, TechniqueId, Turn, advice};
use pagoda::rules::{CharacterId, Rules, Seat};

/// What happened in a run of solo climbs.
#[derive(Default)]
struct Tally {
    climbs: u32,
    wins: u32,
    lost_below_the_top: u32,
    floors_cleared: u32,
    floors_without_a_die: u32,
    /// Of each technique, and then of the plain attack.
    declarations: [u32; 4],
    prompts: u32,
    prompts_at_the_top: u32,
    prompts_of_winners: u32,
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}

impl Tally {
    /// With a `favourite`, the fighter declares that technique whenever the rules allow, and otherwise none.
    fn of(style: Style, levels: Levels, favourite: Option<usize>, climbs: u32) -> Self {
        let cast = [Sheet::with_levels("Lin", levels)];
        let options = Options { style, ..Options::default() };
        let mut dice = Simulated::new(0);
        let mut tally = Self { climbs, ..Self::default() };
        for salt in 0..climbs {
            let (climb, _) = Climb::start(&cast, &options, &mut dice).unwrap();
            tally.play(climb, salt.into(), favourite, &mut dice);
        }
        tally
    }

    fn play(&mut self, mut climb: Climb, salt: u64, favourite: Option<usize>, dice: &mut Simulated) {
        let prompts_before = self.prompts;
        let mut has_put_a_die = false;
        while let Some((seat, mut action)) = stairs_step(&climb, salt).or_else(|| next_step(&climb, advice::advised)) {
            if seat == Seat::Character(CharacterId::FIRST) {
                let turn = climb.turns().next().unwrap();
                if let (Action::Attack(_), Some(slot)) = (action, favourite) {
                    action = insist_on(slot, turn);
                }
                self.count_prompt(action, climb.fighters()[0].floor == climb.top());
            }
            for event in climb.apply(seat, &action, dice).unwrap() {
                match event {
                    Event::Met { .. } => has_put_a_die = false,
                    Event::Put { .. } => has_put_a_die = true,
                    Event::Cleared { .. } => {
                        self.floors_cleared += 1;
                        self.floors_without_a_die += u32::from(!has_put_a_die);
                    }
                    _ => {}
                }
            }
        }
        let fighter = &climb.fighters()[0];
        if fighter.cleared == climb.top() {
            self.wins += 1;
            self.prompts_of_winners += self.prompts - prompts_before;
        } else {
            self.lost_below_the_top += u32::from(fighter.floor < climb.top());
        }
    }

    fn count_prompt(&mut self, action: Action, is_at_the_top: bool) {
        self.prompts += 1;
        self.prompts_at_the_top += u32::from(is_at_the_top);
        if let Action::Attack(technique) = action {
            self.declarations[technique.map_or(3, |id| id.slot)] += 1;
        }
    }

    fn win_rate(&self) -> f64 {
        percent(self.wins, self.climbs)
    }
}

fn insist_on(slot: usize, turn: Turn) -> Action {
    let favourite = Action::Attack(Some(TechniqueId { owner: CharacterId::FIRST, slot }));
    if turn.allows(&favourite) { favourite } else { Action::Attack(None) }
}

fn report(style: Style, climbs: u32) {
    let even = Tally::of(style, Levels::EVEN, None, climbs);
    let declared: u32 = even.declarations.iter().sum();
    let stubborn = [0, 1, 2].map(|slot| Tally::of(style, Levels::EVEN, Some(slot), climbs).win_rate());
    println!("\n{style:?}, over {climbs} climbs");
    println!("floors cleared with no die put forward: {:.1}%", percent(even.floors_without_a_die, even.floors_cleared));
    println!("shares of declarations: {:.1?}", even.declarations.map(|count| percent(count, declared)));
    println!("3/3/3 wins {:.1}%, and with one technique alone {stubborn:.1?}", even.win_rate());
    println!("losses below the top floor: {:.1}%", percent(even.lost_below_the_top, climbs - even.wins));
    println!(
        "prompts: {:.1} in a climb, {:.1} in a winning one, {:.1}% at the Warlord",
        f64::from(even.prompts) / f64::from(climbs),
        f64::from(even.prompts_of_winners) / f64::from(even.wins),
        percent(even.prompts_at_the_top, even.prompts),
    );
    for levels in Levels::all() {
        let tracks = levels.get();
        if tracks.kung_fu.min(tracks.chi).min(tracks.insight) >= 2 {
            let wins = Tally::of(style, levels, None, climbs).win_rate();
            println!("{}/{}/{} wins {wins:.1}%", tracks.kung_fu, tracks.chi, tracks.insight);
        }
    }
}

fn main() {
    let climbs = std::env::var("PAGODA_GAMES").map_or(10_000, |climbs| climbs.parse().unwrap());
    for style in [Style::Saga, Style::ShortSaga, Style::Book] {
        report(style, climbs);
    }
}
