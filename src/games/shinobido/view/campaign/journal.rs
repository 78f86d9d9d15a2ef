//! A campaign's journal, as one reader may see it: its missions, and its people, places and loose ends.

use strum::VariantArray;

use crate::core::choice::mix;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::plain;
use crate::core::text;
use crate::engine::journal::notes::Note;
use crate::engine::journal::prose::Part;
use crate::engine::play::opening::Instalment;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::play::campaign::journal::{Jot, Jotting, Topic, jottings};
use crate::games::shinobido::play::mission::opening::TITLE;
use crate::games::shinobido::play::mission::whispers::PRIVATE;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Mission, Role, Shinobido};
use crate::games::shinobido::view::mission::terms::{outcome, title};
use crate::games::shinobido::view::panel::{JournalPage, Panel};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::document::{Block, Document, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::common::people;

const ON_A_PAGE: usize = 12;
/// A list holds two options for each of a subject's latest jottings.
const JOTTINGS_TO_CHANGE: usize = 10;

/// All that is known under one name.
struct Subject<'a> {
    name: &'a str,
    portrait: Option<SheetId>,
    /// The missions in which they were met, each with whether they changed sides there.
    met_in: Vec<(&'a Table<Shinobido>, bool)>,
    jottings: Vec<Jotting<'a>>,
}

struct Reading<'a> {
    series: &'a [Instalment<Shinobido>],
    latest: &'a Table<Shinobido>,
    reader: UserId,
}

fn key(name: &str) -> u64 {
    mix(0, &text::fold(name))
}

fn topic_name(topic: Topic) -> Line {
    t!(journal_topic, topic = <&str>::from(topic))
}

/// The GM's characters who have a name of their own, and anyone as whom the GM has spoken.
fn met(Instalment { table, entries }: &Instalment<Shinobido>) -> Vec<(&str, Option<SheetId>, bool)> {
    let is_somebody = |place: &CharacterId| {
        let sheet = &table.cast[*place].sheet;
        let is_masked =
            table.table_state.battle.veils.iter().any(|veil| veil.place == *place && veil.true_name.is_some());
        let is_of_a_kind = sheet.role.is_none()
            && table.content.foe_called(crate::core::namesakes::without_number(&sheet.name)).is_some();
        let has_turned = table.table_state.mission.turncoats.contains(place);
        sheet.gm && sheet.role != Some(Role::Minion) && !is_masked && (has_turned || !is_of_a_kind)
    };
    let fought = table.entered().filter(is_somebody).map(|place| {
        let seat = Seat::Character(place);
        (table.name(seat), people::speaker(table, seat).sheet, table.table_state.mission.turncoats.contains(&place))
    });
    let spoke = entries.iter().filter_map(|entry| {
        let sheet = entry.notes().find_map(|note| if let Note::SaidAs(sheet) = note { Some(*sheet) } else { None })?;
        Some((entry.prose.get(Part::Name).filter(|name| *name != plain!(narrator))?, sheet, false))
    });
    fought.chain(spoke).collect()
}

/// Whoever is named last comes last.
fn latest<'s, 'a>(subjects: &'s mut Vec<Subject<'a>>, name: &'a str) -> &'s mut Subject<'a> {
    let known =
        subjects.iter().rposition(|known| text::same_name(known.name, name)).map(|place| subjects.remove(place));
    subjects.push(known.unwrap_or(Subject { name, portrait: None, met_in: Vec::new(), jottings: Vec::new() }));
    subjects.last_mut().expect("one has just been added")
}

impl<'a> Reading<'a> {
    fn subjects(&self, topic: Topic) -> Vec<Subject<'a>> {
        let mut subjects = Vec::new();
        for instalment in self.series.iter().filter(|_| topic == Topic::People) {
            for (name, portrait, has_turned) in met(instalment) {
                let subject = latest(&mut subjects, name);
                subject.portrait = portrait.or(subject.portrait);
                let earlier = subject.met_in.pop_if(|(table, _)| table.id() == instalment.table.id());
                subject
                    .met_in
                    .push((&instalment.table, has_turned || earlier.is_some_and(|(_, had_turned)| had_turned)));
            }
        }
        for jotting in jottings(self.series) {
            if jotting.topic == topic && (!jotting.is_private || jotting.is_in_the_hands_of(self.reader, self.latest)) {
                latest(&mut subjects, jotting.title).jottings.push(jotting);
            }
        }
        subjects.reverse();
        subjects
    }

    fn open(&self, label: impl std::fmt::Display, page: JournalPage) -> Button {
        GameButtons::of_game(self.latest.id()).panel(label, &Panel::Journal(page))
    }

    fn turning(&self, page: usize, count: usize, at: impl Fn(usize) -> JournalPage) -> Vec<Button> {
        let later = page.checked_sub(1).map(|page| self.open(t!(journal_later), at(page)));
        let earlier = (count > page.saturating_add(1).saturating_mul(ON_A_PAGE))
            .then(|| self.open(t!(journal_earlier), at(page + 1)));
        later.into_iter().chain(earlier).collect()
    }

    fn front(&self, page: usize) -> Card {
        let mission = |table: &Table<Shinobido>| {
            let unfinished = || if table.is_over() { t!(mission_unfinished) } else { t!(notice_under_way) };
            Block::Item(Line::labelled(
                title(table),
                table.mission().and_then(Mission::outcome).map_or_else(unfinished, outcome),
            ))
        };
        let tables = self.series.iter().rev().map(|each| &each.table).filter(|table| table.has_started());
        let missions: Document =
            tables.clone().skip(page.saturating_mul(ON_A_PAGE)).take(ON_A_PAGE).map(mission).collect();
        let text = document![
            Block::Heading(self.latest.campaign_title().into()),
            self.latest.squad_name().map(Line::from),
            missions
        ];
        let topics = Topic::VARIANTS.iter().map(|topic| self.open(topic_name(*topic), JournalPage::Topic(*topic, 0)));
        let may_end =
            self.latest.seating.gm() == Some(self.reader) && self.latest.campaign().is_some_and(|it| !it.is_ended);
        let mut last = self.turning(page, tables.count(), JournalPage::Front);
        last.extend(
            may_end
                .then(|| GameButtons::of_game(self.latest.id()).panel(t!(button_end_campaign), &Panel::CampaignEnding)),
        );
        Card::new(text).with([Row::Buttons(topics.collect()), Row::Buttons(last)])
    }

    fn topic(&self, topic: Topic, page: usize) -> Card {
        let all = self.subjects(topic);
        let shown = || all.iter().skip(page.saturating_mul(ON_A_PAGE)).take(ON_A_PAGE);
        let line = |subject: &Subject| {
            let start =
                subject.jottings.first().map(|first| text::shorten(first.text.lines().next().unwrap_or_default(), 60));
            let is_private = subject.jottings.iter().any(|each| each.is_private);
            Block::Item(
                join!(" · "; Line::from(subject.name).bold(), (is_private && topic != Topic::Notes).then(|| t!(journal_has_a_secret)), start),
            )
        };
        let lines: Document = shown().map(line).collect();
        let then = Panel::Journal(JournalPage::Topic(topic, 0));
        let add = |label: Line, is_private| {
            GameButtons::of_game(self.latest.id()).tool_then(label, &Tool::Jot(Jot::Add { topic, is_private }), &then)
        };
        let mut buttons = match topic {
            Topic::Notes => vec![add(t!(button_add_a_note), true)],
            _ if self.latest.seating.gm() == Some(self.reader) => {
                vec![add(t!(button_add_an_entry), false), add(t!(button_add_a_secret), true)]
            }
            _ => Vec::new(),
        };
        buttons.extend(self.turning(page, all.len(), |page| JournalPage::Topic(topic, page)));
        buttons.push(self.open(t!(button_back), JournalPage::Front(0)));
        let about = if all.is_empty() { Some(t!(journal_empty, topic = <&str>::from(topic))) } else { None };
        Card::new(document![Block::Heading(topic_name(topic)), lines, about]).with([
            Row::list(
                t!(journal_read_list),
                shown().map(|subject| self.open(subject.name, JournalPage::Subject(topic, key(subject.name)))),
            ),
            Row::Buttons(buttons),
        ])
    }

    fn changes_to(&self, jotting: &Jotting, then: &Panel) -> Vec<Button> {
        let Jotting { game, seq, .. } = *jotting;
        let option = |label: Line, jot| {
            GameButtons::of_game(game)
                .tool_then(label, &Tool::Jot(jot), then)
                .described(text::shorten(jotting.text, 90))
        };
        let disclose = (jotting.is_private && jotting.topic != Topic::Notes)
            .then(|| option(t!(journal_disclose), Jot::Disclose(seq)));
        let may_strike_out = jotting.is_in_the_hands_of(self.reader, self.latest);
        disclose
            .into_iter()
            .chain(may_strike_out.then(|| option(t!(journal_strike_out), Jot::StrikeOut(seq))))
            .collect()
    }

    fn subject(&self, topic: Topic, wanted: u64) -> Option<Card> {
        let subject = self.subjects(topic).into_iter().find(|subject| key(subject.name) == wanted)?;
        let name = Block::Heading(subject.name.into());
        let heading = if topic == Topic::People {
            Block::Profile(Speaker::new(subject.name, subject.portrait), name.into())
        } else {
            name
        };
        let written = |jotting: &Jotting| {
            document![
                (jotting.is_private && topic != Topic::Notes).then(|| Block::SmallPrint(t!(journal_yours_alone))),
                Block::Speech(narration(jotting.text)),
            ]
        };
        let history = subject
            .met_in
            .iter()
            .map(|(table, has_turned)| Block::Item(t!(journal_met, mission = title(table), turned = *has_turned)));
        let text = document![
            heading,
            Document::paragraphs(subject.jottings.iter().map(written)),
            history.collect::<Document>()
        ];
        let then = Panel::Journal(JournalPage::Subject(topic, wanted));
        let changes =
            subject.jottings.iter().rev().take(JOTTINGS_TO_CHANGE).flat_map(|jotting| self.changes_to(jotting, &then));
        Some(Card::paged(text).with([
            Row::list(t!(journal_change_list), changes),
            Row::Buttons(vec![self.open(t!(button_back), JournalPage::Topic(topic, 0))]),
        ]))
    }
}

pub fn card(table: &Table<Shinobido>, series: &[Instalment<Shinobido>], reader: UserId, page: JournalPage) -> Card {
    let reading = Reading { series, latest: series.last().map_or(table, |last| &last.table), reader };
    match page {
        JournalPage::Front(page) => reading.front(page),
        JournalPage::Topic(topic, page) => reading.topic(topic, page),
        JournalPage::Subject(topic, key) => reading.subject(topic, key).unwrap_or_else(|| reading.topic(topic, 0)),
    }
}

pub fn form(topic: Topic) -> Form {
    let name = Field::line(TITLE, t!(field_name), text::NAME).hint(t!(hint_journal_name)).required();
    Form::new(topic_name(topic), [name, Field::prose(PRIVATE, t!(field_journal_text)).hint("")])
}
