//! Every word of the lesson view, in English and Romanian. The Romanian is a model's translation.

use crate::language::phrases;

phrases! {
    QUEENS_TITLE: "{} queens", "{} regine";
    SUDOKU_TITLE: "Sudoku by backtracking", "Sudoku prin backtracking";
    TRIES: "Tries", "Încercări";
    BRUTE_FORCE: "Boards for brute force", "Table pentru forța brută";
    BACKTRACKS: "Backtracks", "Reveniri";
    SOLUTIONS: "Solutions", "Soluții";
    STACK: "Stack", "Stiva";
    PROCEDURE: "Procedure", "Procedura";
    TREE: "Search tree", "Arborele căutării";

    CODE_START: "k ← 1;  x[1] ← 0", "k ← 1;  x[1] ← 0";
    CODE_WHILE: "while k > 0", "cât timp k > 0";
    CODE_NEXT: "x[k] ← x[k] + 1", "x[k] ← x[k] + 1";
    CODE_IF_SPENT: "if x[k] > {}", "dacă x[k] > {}";
    CODE_BACKTRACK: "k ← k − 1", "k ← k − 1";
    CODE_IF_CONFLICT: "else if conflict(k)", "altfel dacă conflict(k)";
    CODE_CONTINUE: "continue", "continuă";
    CODE_IF_MORE: "else if k < {}", "altfel dacă k < {}";
    CODE_DESCEND: "k ← k + 1;  x[k] ← 0", "k ← k + 1;  x[k] ← 0";
    CODE_OUTPUT: "else output x", "altfel scrie x";
    YES: "yes", "da";
    NO: "no", "nu";

    PATH: "path", "drum";
    TRIED: "tried", "încercat";
    PRUNED: "pruned", "tăiat";
    WAITING: "waiting", "în așteptare";
    DEAD_END: "dead end", "fundătură";
    SOLVED: "solution", "soluție";
    NONE_YET: "None so far", "Niciuna până acum";
    NEW: "new", "nouă";
    ROTATION: "{} turned", "{} rotită";
    REFLECTION: "{} mirrored", "{} oglindită";

    READY: "Ready", "Start";
    PLACE: "Place", "Plasare";
    CONFLICT: "Conflict", "Conflict";
    BACKTRACK: "Backtrack", "Revenire";
    SOLUTION: "Solution", "Soluție";
    THE_END: "The end", "Sfârșit";

    QUEENS_START: "Put one queen in each row, so that no two share a column or a diagonal.",
        "Punem câte o regină pe fiecare linie, fără ca două să fie pe aceeași coloană sau diagonală.";
    QUEEN_PLACED: "No queen attacks row {}, column {}, so a queen is placed there.",
        "Nicio regină nu atacă linia {}, coloana {}, deci punem o regină acolo.";
    SAME_COLUMN: "Row {}, column {} is in the same column as the queen of row {}.",
        "Linia {}, coloana {} este pe aceeași coloană cu regina de pe linia {}.";
    SAME_DIAGONAL: "Row {}, column {} is on the same diagonal as the queen of row {}.",
        "Linia {}, coloana {} este pe aceeași diagonală cu regina de pe linia {}.";
    QUEEN_LIFTED: "Row {} has no column left, so the queen of row {} is lifted.",
        "Linia {} nu mai are coloane de încercat, deci ridicăm regina de pe linia {}.";
    QUEENS_SOLVED: "Every row has a safe queen. Solution {} is x = ({}).",
        "Fiecare linie are o regină neatacată. Soluția {} este x = ({}).";
    SUDOKU_START: "Fill the blanks in reading order, trying the digits 1 to 9 in each.",
        "Completăm căsuțele goale pe rând, cu cifre de la 1 la 9.";
    DIGIT_PLACED: "Nothing clashes with {} in row {}, column {}, so it is placed there.",
        "Cifra {} se potrivește pe linia {}, coloana {}, deci o scriem acolo.";
    DIGIT_TAKEN: "Row {}, column {} cannot take {}, because {} already has one.",
        "Pe linia {}, coloana {} nu putem pune {}, fiindcă apare deja în {}.";
    ITS_ROW: "its row", "aceeași linie";
    ITS_COLUMN: "its column", "aceeași coloană";
    ITS_BOX: "its box", "același careu";
    DIGIT_LIFTED: "The next blank has no digit left, so the {} in row {}, column {} is lifted.",
        "Următoarea căsuță nu mai are cifre de încercat, deci ștergem {} de pe linia {}, coloana {}.";
    SUDOKU_SOLVED: "No blank is left, so the Sudoku is solved.",
        "Nu mai este nicio căsuță goală, deci jocul este rezolvat.";
    EXHAUSTED: "Nothing is left to try. Solutions found: {}. Tries: {}.",
        "Nu mai este nimic de încercat. Soluții găsite: {}. Încercări: {}.";
    ENOUGH: "The search stops here. Solutions found: {}. Tries: {}.",
        "Căutarea se oprește aici. Soluții găsite: {}. Încercări: {}.";

    QUESTION: "What happens next: place, conflict or backtrack?",
        "Ce urmează: plasare, conflict sau revenire?";
    NO_QUESTION: "Nothing to guess here. Press → to go on.", "Nimic de ghicit aici. Continuăm cu →.";
    RIGHT: "✓ Right!", "✓ Corect!";
    WRONG: "✗ Not “{}”.", "✗ Nu „{}”.";
    SCORE: "Right: {} of {}", "Corecte: {} din {}";

    STEP_OF: "Step {} of {}", "Pasul {} din {}";
    PAUSED: "Paused", "Pauză";
    RUNNING: "Running", "Rulează";
    TURBO: "Turbo", "Turbo";
    STEP_BACK: "Back", "Înapoi";
    STEP: "Step", "Pas";
    RUN: "Run", "Pornește";
    PAUSE: "Pause", "Pauză";
    SLOWER: "Slower", "Mai lent";
    FASTER: "Faster", "Mai rapid";
    TO_BACKTRACK: "To backtrack", "La revenire";
    TO_SOLUTION: "To solution", "La soluție";
    PREDICT: "Predict", "Prezice";
    STOP_PREDICTING: "Stop predicting", "Fără preziceri";
    FULL_SCREEN: "Full screen", "Tot ecranul";
    LEAVE: "Leave", "Ieșire";
    LEFT_KEY: "Left", "Stânga";
    RIGHT_KEY: "Right", "Dreapta";
    UP_KEY: "Up", "Sus";
    DOWN_KEY: "Down", "Jos";
    SELECT: "Select", "Alege";
}
