//! Which full grids are solutions, and which are entries.

use super::*;

#[test]
fn a_full_grid_after_its_puzzle_is_its_solution_whatever_its_label() {
    let puzzles = puzzles(2);
    for layout in [ON_A_LINE[0], ON_A_LINE[1], IN_ROWS[0], IN_ROWS[3]] {
        for label in ["", "\n", "Rezolvare\n", "Puzzle 2\n"] {
            let pair = |cells: &String| layout(1, cells) + label + &layout(1, &solution(cells));
            let text = String::from_iter(puzzles.iter().map(pair));
            assert_eq!(read_all(&text), puzzles, "{text}");
        }
    }
    let (puzzle, solved) = (&puzzles[0], solution(&puzzles[0]));
    for json in [
        format!(r#"{{"in": "{puzzle}", "out": "{solved}"}}"#),
        format!(r#"[{{"grid": "{puzzle}"}}, {{"grid": "{solved}"}}]"#),
    ] {
        assert_eq!(read_all(&json), puzzles[..1], "{json}");
    }
}

#[test]
fn any_other_grid_without_a_label_is_an_entry() {
    let [first, second] = &puzzles(2)[..] else {
        unreachable!()
    };
    let solved = &solution(first);
    let begun = &(solved[..20].to_owned() + &first[20..]);
    for grids in [
        [first, second, solved],
        [solved, solved, first],
        [first, first, begun],
    ] {
        let grids = grids.map(String::as_str);
        assert_eq!(read_all(grids.join("\n")), grids);
    }
}

#[test]
fn a_header_that_begins_with_solution_is_no_label() {
    let puzzle = &puzzles(1)[0];
    let table = format!("solution,puzzle\n{},{puzzle}\n", solution(puzzle));
    assert_eq!(read_all(table.repeat(2)), [puzzle.as_str(); 2]);
}

#[test]
fn a_solution_of_another_puzzle_is_an_entry() {
    let puzzles = puzzles(2);
    let text = format!("{}\nSolution\n{}", puzzles[0], solution(&puzzles[1]));
    assert_eq!(read_all(text), [puzzles[0].clone(), solution(&puzzles[1])]);
}

#[test]
fn a_key_of_answers_is_no_more_puzzles_and_a_label_alone_hides_none() {
    let puzzles = puzzles(3);
    let keys: [Layout; 3] = [
        |_, cells| solution(cells) + "\n",
        |number, cells| format!("Answer {number}\n{}", ruled(&solution(cells))),
        |number, cells| format!("Puzzle {number}\n{}", ruled(&solution(cells))),
    ];
    for key in keys {
        let text = format!(
            "{}\nSolutions\n{}",
            puzzles.join("\n"),
            written(key, &puzzles)
        );
        assert_eq!(read_all(&text), puzzles, "{text}");
    }
    let [first, second, third] = &puzzles[..] else {
        unreachable!()
    };
    let json = format!(r#"{{"a": "{first}", "no_solution_yet": "{second}", "b": "{third}"}}"#);
    assert_eq!(read_all(json), puzzles);
}
