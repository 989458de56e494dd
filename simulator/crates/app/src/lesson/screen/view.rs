//! The whole lesson on screen, and in words.

use backtrail_core::search::Event;
use embedded_graphics::prelude::*;

use super::layout::{Layout, board_and_stack, take_board};
use super::{checking, controls, more, set_up};
use crate::language::{Language, Phrase, phrases};
use crate::lesson::action::{Action, Sheet, Tab};
use crate::lesson::look::Look;
use crate::lesson::narration;
use crate::lesson::panels::{board, code, compare, counters, solutions, stack, status, tree};
use crate::lesson::search::Strategy;
use crate::lesson::state::{Lesson, Mode};
use crate::paint::{Fill, Shape, Text};
use crate::ui::theme::{GROUND, INK, WHITE};
use crate::ui::{Button, Ui, bar, row};

phrases! {
    BOARD: "Board", "Desen";
    TREE: "Tree", "Arbore";
    CODE: "Code", "Cod";
    SOLUTIONS: "Solutions", "Soluții";
    COMPARE: "Compare", "Compară";
    SET_UP: "Set up: {}", "Configurează: {}";
    SET_UP_KEY: "Set up (Esc)", "Configurează (Esc)";
    SEARCHING: "Searching…", "Se caută…";
}

const TABS: [(Tab, Phrase); 5] = [
    (Tab::Board, BOARD),
    (Tab::Tree, TREE),
    (Tab::Code, CODE),
    (Tab::Solutions, SOLUTIONS),
    (Tab::Compare, COMPARE),
];

impl Lesson {
    pub fn paint(&self, ui: &mut Ui<Action>) {
        let Ok(()) = ui.canvas.clear(GROUND);
        match self.sheet {
            Some(Sheet::SetUp) => return set_up::paint(ui, self.plan(), &self.earlier),
            Some(Sheet::Check) => return checking::paint(ui, self.plan(), &self.answer),
            Some(Sheet::More) | None => {}
        }
        let layout = Layout::new(ui, controls::rows(self));
        // First in the order of the Tab key, since they are what is used most.
        controls::paint(ui, layout.controls, self);
        let mut between = bar(ui, layout.bar);
        let place = between.take_left(between.width.min(370.0), ui.gap());
        let title = self.title(ui.context.language);
        let name = ui.context.language.fill(SET_UP, &[&title]);
        Button::new(format!("{title}\u{A0}▼"), Action::Open(Sheet::SetUp))
            .named(name)
            .key(ui.say(SET_UP_KEY))
            .paint(ui, place);
        self.paint_search(ui, &layout, between, true);
        if self.sheet == Some(Sheet::More) {
            more::paint(ui, &self.player);
        }
    }

    /// Without anything to press.
    pub(in crate::lesson) fn paint_slide(&self, ui: &mut Ui<Action>) {
        let Ok(()) = ui.canvas.clear(GROUND);
        let mut layout = Layout::new(ui, 1);
        let title = layout.bar.take_left(440.0, ui.gap());
        Text::new(48.0, INK).paint_within(ui.canvas, &self.title(ui.context.language), title);
        self.paint_search(ui, &layout, layout.bar, false);
    }

    /// What a screen reader should say. It keeps quiet while steps fly by.
    pub fn status(&self, language: Language) -> String {
        match self.sheet {
            Some(Sheet::Check) => checking::verdict(self.plan(), &self.answer, language).1,
            Some(Sheet::SetUp) => format!(
                "{}. {}",
                self.title(language),
                self.plan().subject.task(language)
            ),
            _ if !self.player.is_paused() && self.player.delay_ms() < 1000 => {
                language.say(SEARCHING).into()
            }
            Some(Sheet::More) | None => {
                let (look, sentence) = self.telling(language);
                format!("{}. {sentence}", language.say(look.name))
            }
        }
    }

    fn title(&self, language: Language) -> String {
        let title = self.plan().subject.title(language);
        match self.plan().strategy {
            Strategy::Backtracking => title,
            other => format!("{title}, {}", language.say(other.words().0).to_lowercase()),
        }
    }

    fn telling(&self, language: Language) -> (Look, String) {
        let (plan, run) = (self.plan(), self.player.run());
        let sentence = narration::sentence(plan, run, language);
        match &self.mode {
            Mode::Turn(turn) => {
                turn.status(&*plan.subject, controls::has_pad(plan, turn), language)
            }
            Mode::Predict(quiz) if run.event() != Event::Done => {
                (narration::look(run), quiz.around(&sentence, run, language))
            }
            Mode::Predict(_) | Mode::Watch => (narration::look(run), sentence),
        }
    }

    fn paint_search(&self, ui: &mut Ui<Action>, layout: &Layout, in_bar: Shape, has_tabs: bool) {
        let (look, sentence) = self.telling(ui.context.language);
        status::paint(ui, layout.status, look, &sentence);
        let mut stage = layout.stage;
        if matches!(self.mode, Mode::Turn(_)) {
            return self.paint_board(ui, stage);
        }
        counters::paint(ui, layout.counters.unwrap_or(in_bar), self.player.run());
        let board = take_board(ui, &mut stage);
        let shown = if board.is_some() && self.tab == Tab::Board {
            Tab::Tree
        } else {
            self.tab
        };
        if has_tabs {
            let tabs = TABS
                .iter()
                .filter(|(tab, _)| board.is_none() || *tab != Tab::Board);
            let tabs: Vec<_> = tabs
                .map(|&(tab, name)| {
                    Button::new(ui.say(name), Action::Show(tab)).toggle(tab == shown)
                })
                .collect();
            let place = stage.take_top(ui.button_height(), ui.gap());
            row(ui, place, tabs);
        }
        if let Some(board) = board {
            self.paint_board(ui, board);
        }
        self.paint_panel(ui, stage, shown);
    }

    fn paint_panel(&self, ui: &mut Ui<Action>, area: Shape, tab: Tab) {
        if tab != Tab::Board {
            area.rounded(10.0).paint(ui.canvas, Fill::solid(WHITE));
        }
        let (inside, player) = (area.grown(-ui.gap()), &self.player);
        match tab {
            Tab::Board => self.paint_board(ui, area),
            Tab::Tree => tree::paint(ui, inside, player),
            Tab::Code => code::paint(ui, inside, player.plan(), player.run(), self.is_recursive),
            Tab::Solutions => solutions::paint(ui, inside, player),
            Tab::Compare => self
                .comparison
                .iter()
                .for_each(|comparison| compare::paint(ui, inside, player.plan(), comparison)),
        }
    }

    fn paint_board(&self, ui: &mut Ui<Action>, area: Shape) {
        let (plan, language) = (self.plan(), ui.context.language);
        let position = match &self.mode {
            Mode::Turn(turn) => turn.position(plan, language),
            mode => narration::position(
                plan,
                self.player.run(),
                language,
                matches!(mode, Mode::Predict(_)),
            ),
        };
        // A finger needs the room more than the stack does.
        let is_for_fingers = matches!(self.mode, Mode::Turn(_)) && area.width < area.height * 1.3;
        let (mut picture, beside) = board_and_stack(area);
        if is_for_fingers {
            picture = area.square();
        } else {
            stack::paint(ui.canvas, beside, &position);
        }
        picture.rounded(10.0).paint(ui.canvas, Fill::solid(WHITE));
        board::paint(ui.canvas, picture, &*plan.subject, &position);
        if let Mode::Turn(turn) = &self.mode {
            board::offer_spots(ui, picture, &*plan.subject, &turn.x);
        }
    }
}
