//! What a control or a key asks of the lesson.

use backtrail_core::search::Event;
use backtrail_problems::{JumpTarget, Plan};
use backtrail_words::Language;

/// What shows beside the board, or on a small screen in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Board,
    Tree,
    Code,
    Solutions,
    Compare,
}

impl Tab {
    pub fn next(self) -> Self {
        match self {
            Self::Board | Self::Tree => Self::Code,
            Self::Code => Self::Solutions,
            Self::Solutions => Self::Compare,
            Self::Compare => Self::Board,
        }
    }
}

/// What can be laid over the lesson.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    SetUp,
    Data,
    More,
    Check,
}

#[derive(Clone)]
pub enum Action {
    Forward,
    Back,
    RunOrPause,
    /// So many notches slower, or faster.
    Pace(isize),
    Jump(JumpTarget),
    /// A jump to this share of the bar, from 0 to 1.
    Seek(f64),
    /// Lifts the limit that stopped the search.
    GoOn,
    /// Goes to the start, without the pupil's choices.
    StartAgain,
    Search(Plan),
    /// The whole line of items or borders that is being typed.
    Data(String),
    Show(Tab),
    NextTab,
    ToggleRecursion,
    Open(Sheet),
    Close,
    TogglePredict,
    Guess(Event),
    ToggleTurn,
    Pick(u8),
    /// A level, and the choice for it.
    Choose(u8, u8),
    TakeBack,
    Finish,
    /// Adds to the answer that is being checked, or with `None` takes back what was added last.
    Type(Option<String>),
    PrintWorksheet(Language),
    DownloadWorksheet(Language),
    /// The whole answer that is being checked.
    Answer(String),
}
