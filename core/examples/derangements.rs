//! A `Problem` of one's own: four people swap gifts, and nobody gets their own.
//!
//! `cargo run -p backtrail-core --example derangements`

use backtrail_core::search::{Event, Problem, Stepper};

/// A level is a person, and a choice is whose gift they get.
struct Swap {
    people: u8,
    gifts: Vec<u8>,
}

#[derive(Debug)]
enum Snag {
    OwnGift,
    Taken,
}

impl Problem for Swap {
    type Conflict = Snag;

    fn levels(&self) -> u8 {
        self.people
    }

    fn choices(&self) -> u8 {
        self.people
    }

    fn conflict(&self, person: u8, gift: u8) -> Option<Snag> {
        if gift == person {
            return Some(Snag::OwnGift);
        }
        self.gifts.contains(&gift).then_some(Snag::Taken)
    }

    fn place(&mut self, _person: u8, gift: u8) {
        self.gifts.push(gift);
    }

    fn lift(&mut self, _person: u8) -> u8 {
        self.gifts.pop().expect("only what was placed is lifted")
    }
}

fn search(people: u8) -> Stepper<Swap> {
    let gifts = Vec::new();
    Stepper::new(Swap { people, gifts })
}

fn main() {
    let mut search = search(4);
    while search.forward() {
        if search.event() == Event::Solution {
            println!("{:?}", search.problem().gifts);
        }
    }
    println!("{:?}", search.counters());

    // The stepper keeps no history, and runs backwards all the same.
    while search.conflict().is_none() && search.back() {}
    if let Some(snag) = search.conflict() {
        let (person, gift) = (search.level(), search.choice());
        println!("The last failed try was gift {gift} for person {person}: {snag:?}");
    }
}

#[test]
fn the_counts_are_the_subfactorials() {
    let counts = [1, 2, 3, 4, 5, 6].map(|people| {
        let mut search = search(people);
        while search.forward() {}
        search.counters().solutions
    });
    assert_eq!(counts, [0, 1, 2, 9, 44, 265]);
}
