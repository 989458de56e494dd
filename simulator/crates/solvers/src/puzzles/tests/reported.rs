//! The files of `reported/`, in layouts that users of other Sudoku programs bring.

use super::*;

macro_rules! file {
    ($name:literal, $extension:literal) => {
        include_bytes!(concat!("reported/", $name, ".", $extension))
    };
}

/// `refusal` is the place of the one entry that is damaged, and a part of its message.
#[track_caller]
fn check(file: &[u8], expected: &[u8], refusal: Option<(usize, &str)>) {
    let mut expected = Vec::from_iter(str::from_utf8(expected).unwrap().lines());
    let mut entries = read_all(file);
    if let Some((at, cause)) = refusal {
        expected.remove(at);
        let message = entries.remove(at);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(
        Vec::from_iter(entries.iter().map(|cells| solution(cells))),
        expected
    );
}

macro_rules! cases {
    ($($test:ident: $name:literal, $extension:literal, $refusal:expr;)*) => {$(
        #[test]
        fn $test() {
            check(file!($name, $extension), file!($name, "expected"), $refusal);
        }
    )*};
}

cases! {
    app_export: "app-export", "opensudoku", None;
    array: "array", "json", None;
    blank: "blank", "txt", None;
    bold_line: "bold-line", "txt", None;
    bold_table: "bold-table", "txt", None;
    bullets: "bullets", "txt", None;
    date_title: "date-title", "txt", None;
    ellipsis: "ellipsis", "txt", None;
    empty_rows: "empty-rows", "csv", None;
    input_output: "input-output", "txt", None;
    labels: "labels", "txt", None;
    link: "link", "txt", None;
    link_among_others: "link-among-others", "txt", None;
    markup: "markup", "md", None;
    minus_one: "minus-one", "txt", None;
    other_digits: "other-digits", "txt", None;
    plus: "plus", "txt", None;
    plus_among_others: "plus-among-others", "txt", None;
    row_commas: "row-commas", "txt", None;
    solution_beside: "solution-beside", "json", None;
    solved_grid_after: "solved-grid-after", "txt", None;
    spaces: "spaces", "txt", None;
    lost_value: "lost-value", "csv", Some((1, "lost its puzzle"));
    candidate_slots: "candidate-slots", "txt", Some((0, "candidates"));
    candidates_729: "candidates-729", "txt", Some((0, "candidates"));
    latex: "latex", "txt", Some((0, "one line of 81 cells"));
    pencil_marks: "pencil-marks", "txt", Some((0, "pencil marks"));
    plus_bars: "plus-bars", "txt", Some((0, "nine rows of nine"));
    solo_id: "solo-id", "txt", Some((1, "Solo"));
}

#[test]
fn workbook() {
    assert!(failure(file!("workbook", "xlsx")).contains("save a workbook as CSV"));
}
