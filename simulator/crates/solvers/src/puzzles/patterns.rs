//! What stands around puzzles, and is told by its spelling. The engine is small and slow, so a
//! caller that sees every line first looks for a character that the pattern needs.

use std::sync::LazyLock;

use regex_lite::Regex;

macro_rules! patterns {
    ($($(#[$doc:meta])+ $name:ident = $pattern:literal;)*) => {$(
        $(#[$doc])+
        pub static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).unwrap());
    )*};
}

patterns! {
    /// `int grid[9][9] = {…};` or `[…],`. A name of over 60 characters could hold a puzzle.
    ARRAY = r"^(?:[^,]{0,60}[=(:])?\s*[\[{](.*?)([\]}][\]}),;\s]*)?$";
    /// `Row 1`, `r1:` or `A:`.
    ROW_LABEL = r"(?i)^\s*(?:(?:row|r)\s*(\d):?|(\w):\s)";
    /// The labels of all nine rows or columns. A Markdown table's header may be empty.
    NINE_LABELS = r"(?i)^\s*(012345678|123456789|987654321|ABCDEFGH[IJ]| {9})\s*$";
    /// `+---+---+`, `*****` or `--- 12 ---`.
    RULE = r"^([*_]+|--+\d\d?--+|[+*.:]?[-=~─-╿][-=~─-╿+*.:]*)$";
    /// `25.12.1999`, `1/12/26` or `2026-12-25`.
    DATE = r"^(([0-3]?\d[./-]){2}(\d\d){1,2}|[12]\d{3}([./-][0-3]?\d){2})$";
    /// HTML's `<td>` or LaTeX's `\hline`.
    TAG = r"<[^>]*>|\\\w+";
    /// No comment: `#12,` before most of a puzzle, a spreadsheet's `#REF!`, or `#` for each blank.
    VALUE_AFTER_HASH = r#"^#([^ -/:-~]{1,8}[\s",;:].{60}|[A-Z/0]+[!?]|N/A|[\d#]{80}$)"#;
    /// A formula that has failed, up to any `/`: `#REF!`, `#N/A`, `#DIV/0!`.
    FORMULA_ERROR = r"^#([A-Z]+[!?]|N|DIV)$";
    /// 81 digits are 3.02E+80 to a spreadsheet, and each blank at the start takes one off.
    ROUNDED = r"(?i)^[\d.]+e\+([5-7]\d|80)$";
    /// An MD5, a UUID, a SHA-1 or a SHA-256.
    HASH = r"(?i)^([\da-f]{32}|[-\da-f]{36}|[\da-f]{40}|[\da-f]{64})$";
    /// `3x3:2_8a4a3h…`. Its 17 clues and the letters between them take 30 characters or more.
    SOLO_ID = r"3x3:[1-9a-z_]{30}";
    /// Nine lists of candidates, as `245` or in slots as `.2.45....`.
    CANDIDATES = r"^(( 1?2?3?4?5?6?7?8?9?){9}|( [1.][2.][3.][4.][5.][6.][7.][8.][9.]){9})$";
    /// The heading of a table's puzzles.
    PUZZLE_COLUMN = r"(?i)^(puzzles?|quiz(zes)?|question)$";
    /// `Solutions`, `Here is the answer` or `[State]`, but not the header `solution,puzzle`.
    SOLUTION_LABEL = r"(?i)^\W*(([a-z]+[ _]){0,3}(solution|solved|answer)|state\b)[^=:,;\t]*($|[=:]|.$|.[^a-z])";
}
