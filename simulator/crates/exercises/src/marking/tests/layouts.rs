//! Each problem's solutions in seeded layouts, with prompts and footers. This shares no code with
//! the reader.

use backtrail_problems::kinds::{CATALOG, Problem, knight, maze};
use backtrail_problems::{Plan, Preview, Vector, joined};
use backtrail_words::Language;
use fastrand::Rng;

use crate::program::Syntax;
use crate::tests::plan;
use crate::{Marker, MarkingOptions, Outcome};

const PROMPTS: [&str; 10] = [
    "",
    "",
    "n=",
    "请输入n：",
    "Enter n ",
    "Enter the size (4-12): ",
    "Enter n (1-9): ",
    "Backtracking, homework 3\n\n",
    "Introduceti datele:\nSolutiile sunt:\n",
    "C:\\Users\\ana\\python.exe C:\\work\\lab4.py\n",
];
const FOOTERS: [&str; 8] = [
    "",
    "",
    "Total: {}\n",
    "{}\n",
    "\nFound {} solutions.\n",
    "\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n",
    "{}\n\nProcess finished with exit code 0\n",
    "Time: 12 ms\nDone\n",
];
const LABELS: [&str; 8] = [
    "",
    "",
    "",
    "{}. ",
    "{}) ",
    "Solution {}: ",
    "x = ",
    "Solutia {}\n",
];
const BRACKETS: [(&str, &str, &str); 6] = [
    ("", " ", ""),
    ("", " ", " "),
    ("[", ", ", "]"),
    ("(", ",", ")"),
    ("{ ", " ", " }"),
    ("", "\t", ""),
];

/// How a program writes one solution.
type Printer<'a> = Box<dyn Fn(&Vector) -> String + 'a>;

fn outcome(plan: &Plan, output: &str) -> Outcome {
    let options = MarkingOptions {
        is_any_order: false,
        syntax: Syntax::Python,
    };
    let mut marker = Marker::new(plan, output.into(), options);
    while marker.outcome().is_none() {
        marker.advance();
    }
    marker.outcome().unwrap()
}

fn grid(side: usize, gap: &str, cell: impl Fn(usize, usize) -> String) -> String {
    let row = |row| joined((1..=side).map(|column| cell(row, column)), gap);
    format!("\n{}\n", joined((1..=side).map(row), "\n"))
}

fn printer<'a>(plan: &'a Plan, rng: &mut Rng) -> Printer<'a> {
    let rules = plan.rules();
    let has_brackets = rules.value(1, 1) == "(";
    let (open, between, close) = if has_brackets {
        ("", ["", " "][rng.usize(..2)], "")
    } else {
        BRACKETS[rng.usize(..BRACKETS.len())]
    };
    let list = move |values: Vec<String>| format!("{open}{}{close}", values.join(between));
    let first = rng.i16(0..2);
    let squares = move |squares: Vec<(i16, i16)>| {
        joined(
            squares
                .iter()
                .map(|it| format!("({}, {})", it.0 - 1 + first, it.1 - 1 + first)),
            " -> ",
        )
    };
    let numbered = move |side: u8, squares: Vec<(i16, i16)>| {
        let number = |row, column| {
            squares
                .iter()
                .position(|&it| it == (row as i16, column as i16))
        };
        grid(side.into(), " ", |row, column| {
            format!("{:2}", number(row, column).map_or(0, |it| it + 1))
        })
    };
    match (&*plan.problem, rng.u8(..4)) {
        (Problem::Queens(_), 0) => {
            let [empty, queen, gap] = [
                [".", "Q", " "],
                ["0", "1", " "],
                ["-", "*", ""],
                [" ", "D", "|"],
            ][rng.usize(..4)];
            let side = rules.levels().into();
            Box::new(move |x| {
                grid(side, gap, |row, it| {
                    if usize::from(x[row as u8]) == it {
                        queen
                    } else {
                        empty
                    }
                    .into()
                })
            })
        }
        (Problem::Queens(_), 1) => {
            Box::new(move |x| squares(x.filled().map(|it| (it.0.into(), it.1.into())).collect()))
        }
        (Problem::Queens(_) | Problem::Permutations(_), 2) => {
            Box::new(move |x| list(x.filled().map(|it| (it.1 - 1).to_string()).collect()))
        }
        (Problem::SubsetSum(problem), 0 | 1) => Box::new(move |x| {
            let taken = x.filled().filter(|it| it.1 == 1);
            list(taken.map(|it| problem.item(it.0).to_string()).collect())
        }),
        (Problem::Maze(_), 0) => Box::new(|x| {
            x.filled()
                .map(|it| ["U", "R", "D", "L"][usize::from(it.1 - 1)])
                .collect()
        }),
        (Problem::Maze(_), 1) => Box::new(move |x| squares(maze::trail(x.as_slice()).collect())),
        (Problem::Maze(it), 2) => {
            Box::new(move |x| numbered(it.side(), maze::trail(x.as_slice()).collect()))
        }
        (Problem::Knight(_), 0) => {
            Box::new(move |x| squares(knight::trail(x.as_slice()).collect()))
        }
        (Problem::Knight(it), 1 | 2) => {
            Box::new(move |x| numbered(it.0, knight::trail(x.as_slice()).collect()))
        }
        (Problem::Sudoku(sudoku), 0..=2) => Box::new(move |x| {
            let mut blanks = x.filled().map(|it| it.1);
            let cells = backtrail_core::sudoku::Cell::all();
            let digits =
                Vec::from_iter(cells.map(|it| {
                    sudoku.puzzle[it].map_or_else(|| blanks.next().unwrap(), |it| it.get())
                }));
            grid(9, between, |row, column| {
                digits[9 * row + column - 10].to_string()
            })
        }),
        (_, 3) => Box::new(move |x| {
            list(
                x.filled()
                    .map(|it| Language::ENGLISH.say(rules.label(it.0, it.1)))
                    .collect(),
            )
        }),
        _ => Box::new(move |x| list(x.filled().map(|it| rules.value(it.0, it.1)).collect())),
    }
}

/// A vector that is no solution, and differs from `x` in one value. A walk stays on its board.
fn spoilt(plan: &Plan, solutions: &[Vector], x: &Vector, rng: &mut Rng) -> Option<Vector> {
    if matches!(*plan.problem, Problem::Maze(_) | Problem::Knight(_)) {
        return Some(x.with(x.length(), 0));
    }
    let mut changes = (0..50).map(|_| {
        let level = rng.u8(1..=x.length());
        x.with(level, rng.u8(1..=plan.rules().choices_at(level)))
    });
    changes.find(|it| !solutions.contains(it))
}

#[test]
fn a_right_output_is_right_in_any_layout_and_one_with_a_fault_never_is() {
    check_layouts(2, 2);
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_same_holds_in_many_more_layouts() {
    check_layouts(1, 12);
}

fn check_layouts(seed: u64, rounds: usize) {
    let others = [
        "queens?n=6",
        "knight?n=5&first=1",
        "subset-sum?items=2,3,3,5,7,8&target=10",
    ];
    let plans = CATALOG
        .iter()
        .map(|kind| kind.id)
        .filter(|id| *id != "knight")
        .chain(others);
    let words = Plan::of_text("values a, b, e\nlength 3\nrule x[k] != x[k-1]").unwrap();
    let mut rng = Rng::with_seed(seed);
    for plan in plans.map(plan).chain([words]) {
        let mut run = backtrail_problems::Run::new(&plan);
        let solutions = Vec::from_iter(std::iter::from_fn(|| {
            while run.forward_to_solution(1 << 20) {
                if run.event() == backtrail_core::search::Event::Solution {
                    return Some(*run.x());
                }
            }
            None
        }));
        let best = Preview::of(&plan, 0).best.map(|best| best.x);
        // Marking a knight's tour takes longest by far.
        let rounds = rounds.div_ceil(if plan.id() == "knight" { 4 } else { 1 });
        for _ in 0..rounds {
            let print = printer(&plan, &mut rng);
            let label = LABELS[rng.usize(..LABELS.len())];
            let prompt = PROMPTS[rng.usize(..PROMPTS.len())];
            let footer = FOOTERS[rng.usize(..FOOTERS.len())];
            let line_end = ["\n", "\r\n"][rng.usize(..2)];
            let output = |answers: &[Vector]| {
                let answer = |(number, x): (usize, _)| {
                    label.replace("{}", &number.to_string()) + &print(x) + "\n"
                };
                let footer = footer.replace("{}", &answers.len().to_string());
                format!(
                    "{prompt}{}{footer}",
                    String::from_iter((1..).zip(answers).map(answer))
                )
                .replace('\n', line_end)
            };
            let right = output(&solutions);
            assert_eq!(
                outcome(&plan, &right),
                Outcome::Right,
                "{}\n{right}",
                plan.id()
            );

            let at = rng.usize(..solutions.len());
            let wrong = spoilt(&plan, &solutions, &solutions[at], &mut rng);
            let with =
                |middle: &[Vector]| [&solutions[..at], middle, &solutions[at + 1..]].concat();
            let faulty = [
                wrong.map(|wrong| with(&[wrong])),
                // The best alone is a whole answer.
                Some(with(&[])).filter(|left| best.is_none_or(|best| left[..] != [best])),
                Some(with(&[solutions[at]; 2])),
                wrong.map(|wrong| with(&[solutions[at], wrong])),
            ];
            // A number alone at either end, which counts the other answers, is their total.
            let has_no_total = |answers: &&Vec<Vector>| {
                let is_total =
                    |x: &Vector| plan.rules().written(x) == (answers.len() - 1).to_string();
                !answers
                    .first()
                    .into_iter()
                    .chain(answers.last())
                    .any(is_total)
            };
            for text in faulty
                .iter()
                .flatten()
                .filter(has_no_total)
                .map(|answers| output(answers))
            {
                assert_ne!(
                    outcome(&plan, &text),
                    Outcome::Right,
                    "{}\n{text}",
                    plan.id()
                );
            }
        }
    }
}
