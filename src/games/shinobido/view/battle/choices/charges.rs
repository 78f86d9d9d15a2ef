//! The buttons of a charge: the most that can be had, a quick draw, and any other split.

use std::cmp::Reverse;

use super::{Buttons, Menu};
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::tactics::QUICK_DRAW;
use crate::games::shinobido::rules::{Action, policy};
use crate::ui::card::{Button, OPTIONS_IN_A_LIST, Row};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::parts::Section;

fn total(draw: &[u8]) -> u32 {
    draw.iter().copied().map(u32::from).sum()
}

fn with_piles(label: Line, draw: &[u8]) -> Line {
    if draw.len() == 1 {
        return label;
    }
    let drawn = draw.iter().enumerate().filter(|(_, amount)| **amount > 0);
    let parts = drawn.map(|(pile, amount)| t!(shinobi_from_pile, amount = *amount, pile = pile + 1));
    Line::labelled(label, Line::join(", ", parts))
}

pub(super) fn label(draw: &[u8]) -> Line {
    with_piles(t!(shinobi_do_charge, total = total(draw)), draw)
}

impl Buttons<'_> {
    fn is_quick(&self, draw: &[u8]) -> bool {
        self.turn.is_quick(&Action::Charge(draw.to_vec()))
    }

    fn offers(&self, draw: &[u8]) -> bool {
        // By the time that a plan is played, its shinobi has their quick action back.
        let would_be_quick = self.turn.has_tactics() && total(draw) <= QUICK_DRAW.into();
        self.turn.allows(&Action::Charge(draw.to_vec())) && !(self.is_a_plan && would_be_quick)
    }

    fn charge_label(&self, draw: &[u8]) -> Line {
        if self.is_quick(draw) { with_piles(t!(tactics_do_draw, total = total(draw)), draw) } else { label(draw) }
    }

    fn charge(&self, draw: Vec<u8>) -> Button {
        self.play(self.charge_label(&draw), Action::Charge(draw))
    }

    /// The advised draw if it is of this kind, or else `usual`.
    fn offered(&self, is_quick: bool, usual: Option<Vec<u8>>) -> Option<Button> {
        let advised = if let Some(Action::Charge(draw)) = &self.advice { Some(draw.clone()) } else { None };
        let is_fitting = |draw: &Vec<u8>| self.is_quick(draw) == is_quick && self.offers(draw);
        advised.into_iter().chain(usual).find(is_fitting).map(|draw| self.charge(draw))
    }

    pub(super) fn quick_draw(&self) -> Option<Button> {
        self.offered(true, policy::split_of(self.turn, QUICK_DRAW))
    }

    pub(super) fn whole_charge(&self) -> Option<Button> {
        self.offered(false, policy::best_split(self.turn))
    }

    pub(super) fn another_charge(&self) -> Option<Button> {
        let piles = self.turn.charges().filter(|draw| self.offers(draw)).nth(1)?.len();
        Some(self.make.menu(t!(shinobi_do_split), &Menu::Split(vec![0; piles])))
    }

    /// Every split in one list where they fit. Otherwise one is built a bead at a time, with a button to make it.
    pub(super) fn splits(&self, draw: &[u8]) -> Section {
        let text = t!(shinobi_split_menu, rating = self.turn.actor().sheet.attributes.focus_rating()).into();
        let mut all: Vec<_> =
            self.turn.charges().filter(|draw| self.offers(draw)).take(OPTIONS_IN_A_LIST + 1).collect();
        if all.len() <= OPTIONS_IN_A_LIST {
            all.sort_by_key(|draw| Reverse(total(draw)));
            let options =
                all.into_iter().map(|draw| self.make.play(self.charge_label(&draw), &Move::Act(Action::Charge(draw))));
            return Section { text, rows: vec![Row::list(t!(shinobi_split_list), options)] };
        }
        let one_more = |pile: usize| {
            let mut more = draw.to_vec();
            more[pile] = more[pile].saturating_add(1);
            let is_allowed = self.turn.allows(&Action::Charge(more.clone()));
            is_allowed.then(|| self.make.menu(t!(shinobi_one_more, pile = pile + 1), &Menu::Split(more)))
        };
        let done = self.offers(draw).then(|| self.charge(draw.to_vec()).highlighted());
        let list = Row::list(t!(shinobi_split_list), (0..draw.len()).filter_map(one_more));
        Section { text, rows: vec![list, Row::Buttons(Vec::from_iter(done))] }
    }
}
