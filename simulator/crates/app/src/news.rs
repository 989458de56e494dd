//! What a front end may have to tell, in the app's languages.

use crate::language::{Phrase, phrases};

/// Something that happened outside the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The browser keeps nothing for this page.
    StorageDenied,
    /// The browser has no room.
    StorageFull,
    /// Another tab has saved a game, and this one has moves of its own.
    OtherTabSaved,
    /// The game was stored, so none of the three above holds any more.
    Saved,
    /// What was stored was no save, and is kept under another name.
    DamagedSaveSetAside,
    /// The page is open twice.
    OtherTabOpen,
    /// The game that another tab saved is now here.
    GameFromOtherTab,
    /// The clipboard has what was asked for.
    Copied,
    /// The clipboard was refused.
    CannotCopy,
    /// The clipboard could not be read.
    CannotPaste,
    /// Full screen was refused.
    NoFullScreen,
}

pub enum Telling {
    /// Why the game is not being kept, or that it is again.
    Warning(Option<Phrase>),
    Passing(Phrase),
}

phrases! {
    DENIED: "This browser does not let the page keep your game. To keep it, go Home and choose Download game.",
        "Acest browser nu lasă pagina să păstreze jocul. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.";
    FULL: "This browser has no room left for your game. To keep it, go Home and choose Download game.",
        "Acest browser nu mai are loc pentru joc. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.";
    OVERTAKEN: "Another tab has saved a different game, so this one is not being kept. To keep it, go Home and choose Download game.",
        "Altă filă a salvat alt joc, așa că acesta nu este păstrat. Ca să-l păstrezi, mergi Acasă și alege Descarcă jocul.";
    SET_ASIDE: "The saved game was damaged. It has been put aside, and you start afresh.",
        "Jocul salvat era deteriorat. A fost pus deoparte și începi de la zero.";
    TWO_TABS: "Backtrail is open in another tab too. They share one game.",
        "Backtrail este deschis și în altă filă. Au același joc.";
    BROUGHT: "Your game went on in another tab, and is now up to date here.",
        "Jocul a continuat în altă filă și acum este la zi și aici.";
    COPIED: "Copied.", "Copiat.";
    NO_CLIPBOARD: "This browser does not let the page copy. For a link, copy the address bar.",
        "Acest browser nu lasă pagina să copieze. Pentru un link, copiază bara de adrese.";
    NO_PASTE: "This browser does not let the page read what you copied. Press Ctrl+V, or type the puzzle in.",
        "Acest browser nu lasă pagina să citească ce ai copiat. Apasă Ctrl+V sau scrie tu jocul.";
    NO_FULL_SCREEN: "This browser has no full screen.", "Acest browser nu are ecran complet.";
}

impl News {
    pub(crate) fn telling(self) -> Telling {
        use Telling::{Passing, Warning};
        match self {
            Self::StorageDenied => Warning(Some(DENIED)),
            Self::StorageFull => Warning(Some(FULL)),
            Self::OtherTabSaved => Warning(Some(OVERTAKEN)),
            Self::Saved => Warning(None),
            Self::DamagedSaveSetAside => Passing(SET_ASIDE),
            Self::OtherTabOpen => Passing(TWO_TABS),
            Self::GameFromOtherTab => Passing(BROUGHT),
            Self::Copied => Passing(COPIED),
            Self::CannotCopy => Passing(NO_CLIPBOARD),
            Self::CannotPaste => Passing(NO_PASTE),
            Self::NoFullScreen => Passing(NO_FULL_SCREEN),
        }
    }
}
