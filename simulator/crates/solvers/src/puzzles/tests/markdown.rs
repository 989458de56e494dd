//! Markdown's marks, which are also blanks.

use super::*;

fn marked(cells: &str, mark: &str) -> Vec<String> {
    let cell = |c| match c {
        '.' => " ".into(),
        digit => format!("{mark}{digit}{mark}"),
    };
    Vec::from_iter(cells.chars().map(cell))
}

#[test]
fn emphasis_and_bullets_are_no_blanks() {
    let puzzles = puzzles(12);
    for mark in ["*", "**", "***", "_", "__"] {
        let line = |cells: &str| format!("1. {mark}{cells}{mark}\n");
        let row = |_, row: &str| format!("| {} |", marked(row, mark).join(" | "));
        let table = |cells: &str| rows(cells, row) + "\n";
        let grid = |cells: &str| rows(cells, |_, row| format!("{mark}{row}{mark}"));
        for layout in [&line as &dyn Fn(&str) -> String, &table, &grid] {
            let text = String::from_iter(puzzles.iter().map(|cells| layout(cells)));
            assert_eq!(read_all(&text), puzzles, "{text}");
        }
    }
    for bullet in ["-", "*", "+"] {
        let text = rows(&puzzles[0], |_, row| format!("{bullet} {row}"));
        assert_eq!(read_all(&text), puzzles[..1], "{text}");
    }
}

#[test]
fn blanks_are_no_marks_wherever_they_stand_in_a_row() {
    let solved = solution(&puzzles(1)[0]);
    for places in 0..512 {
        let kept = |(at, digit)| if places >> at & 1 == 1 { '.' } else { digit };
        let first = String::from_iter(solved[..9].char_indices().map(kept));
        let cells = format!("{first}.{}", &solved[10..]);
        for blank in ["*", "_", "-"] {
            let spelled = cells.replace('.', blank);
            for text in [
                format!("No. 10: {spelled}"),
                rows(&spelled, |_, row| row.into()),
                rows(&spelled, |at, row| format!("{at},{}", joined(row, ","))),
                rows(&spelled, |at, row| {
                    format!("{} {row}", &"ABCDEFGHI"[at..=at])
                }),
                rows(&spelled, |_, row| format!("|{}|", joined(row, "|"))),
                rows(&spelled, |_, row| joined(row, ",")),
                ruled(&spelled),
            ] {
                assert_eq!(read_all(&text), [cells.as_str()], "{text}");
            }
        }
    }
}

#[test]
fn the_label_of_row_0_is_no_other_blank() {
    let starred = format!("**46***7*{}", &puzzles(1)[0][9..]).replace('.', "*");
    let text = rows(&starred, |at, row| format!("Row {at}: {row}"));
    assert_eq!(read_all(text), [starred.replace('*', ".")]);
}

#[test]
fn marks_never_make_up_for_lost_cells() {
    let cells = &puzzles(1)[0];
    let line = format!("**{}**", &cells[4..]);
    assert_eq!(read_all(line), ["1: a Sudoku has 81 cells, not 77"]);
    let list = rows(cells, |at, row| {
        format!("- {}", &row[usize::from(at == 2)..])
    });
    assert_eq!(read_all(list), ["3: a row has 9 cells, not 8"]);
}
