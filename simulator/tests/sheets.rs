//! `backtrail sudoku generate --format svg` and `backtrail sudoku print`.

mod support;

use quick_xml::events::Event;

use support::{Outcome, backtrail};

fn generate(format: &str) -> String {
    let arguments = format!("sudoku generate --level medium --seed 5 --count 7 --format {format}");
    backtrail(&Vec::from_iter(arguments.split(' ')), "").success()
}

fn print(input: &str) -> Outcome {
    backtrail(&["sudoku", "print"], input)
}

#[test]
fn a_sheet_has_its_answers_on_pages_of_their_own() {
    let sheet = generate("svg");
    // The digits in each page's grids, which alone have a weight but no size.
    let (mut pages, mut is_digit) = (Vec::<String>::new(), false);
    let mut reader = quick_xml::Reader::from_str(&sheet);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => {
                let has = |name| tag.try_get_attribute(name).unwrap().is_some();
                pages.extend(has("class").then(String::new));
                is_digit = has("font-weight") && !has("font-size");
            }
            Event::Text(text) if is_digit => {
                *pages.last_mut().unwrap() += text.decode().unwrap().trim()
            }
            Event::Eof => break,
            _ => {}
        }
    }
    let puzzles = generate("line");
    let answers = backtrail(&["sudoku", "solve"], &puzzles).success();
    let expected = [&puzzles[..6 * 82], &puzzles[6 * 82..], &answers];
    assert_eq!(pages, expected.map(|text| text.replace(['.', '\n'], "")));
}

#[test]
fn own_puzzles_are_laid_out_as_generated_ones_are() {
    let expected = generate("svg").replace("medium, seed 5", "");
    assert_eq!(print(&generate("line")).success(), expected);
    assert_eq!(print(&generate("grid")).success(), expected);
}

#[test]
fn a_puzzle_that_is_not_proper_is_reported_and_left_out() {
    let (proper, blanks) = (generate("line"), ".".repeat(79));
    let outcome = print(&format!(
        "11{blanks}\n{proper}12{blanks}\n{}",
        &proper[1..82]
    ));
    assert_eq!(
        (outcome.status, outcome.stdout),
        (1, print(&proper).success())
    );
    assert_eq!(
        outcome.stderr,
        "backtrail: standard input: line 1: the puzzle has no solution\n\
         backtrail: standard input: line 9: the puzzle has more than one solution\n\
         backtrail: standard input: line 10: a Sudoku has 81 cells, not 80\n\
         backtrail: standard input: 3 of 10 left out of the sheet\n"
    );
}

#[test]
fn with_nothing_to_print_there_is_no_sheet() {
    print("Dear class").assert_error(1, "no puzzle found");
    let outcome = print(&format!("11{}", ".".repeat(79)));
    assert_eq!((outcome.status, &*outcome.stdout), (1, ""));
    assert!(outcome.stderr.ends_with("no puzzle is fit to print\n"));
}

#[test]
#[cfg(unix)]
fn the_name_of_the_file_heads_each_page_and_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    for (name, caption) in [
        ("5B <b> & \u{1}Țară", "5B &lt;b&gt; &amp; Țară".into()),
        (&"ă".repeat(37), "ă".repeat(36) + "…"),
    ] {
        let path = folder.path().join(format!("{name}.txt"));
        std::fs::write(&path, generate("line")).unwrap();
        assert_eq!(
            backtrail(&["sudoku", "print", path.to_str().unwrap()], "").success(),
            generate("svg").replace("medium, seed 5", &caption)
        );
    }
}
