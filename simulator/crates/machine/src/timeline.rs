//! Reaches any step of a search quickly, from copies of it kept along the way.

use backtrail_core::Search;

use backtrail_core::search::Event;

/// The steps between two copies, and so the most that a jump replays.
pub const STRIDE: u64 = 65_536;

/// How many steps a search has taken.
pub fn step_of(search: &Search) -> u64 {
    let counters = search.counters();
    let counted = [counters.tries, counters.backtracks, counters.solutions];
    counted.map(u64::from).iter().sum::<u64>() + u64::from(search.event() == Event::Done)
}

/// One search, run ahead as far as it has been asked to.
pub struct Timeline {
    /// At steps 0, [`STRIDE`], twice that, and so on.
    copies: Vec<Search>,
    furthest: Search,
    length: u64,
}

impl Timeline {
    /// The timeline of `search`: the one in `kept`, unless that is another search's.
    pub fn of<'a>(search: &Search, kept: &'a mut Option<Self>) -> &'a mut Self {
        let start = search.rewound();
        kept.take_if(|timeline| timeline.copies[0] != start);
        kept.get_or_insert_with(|| Self {
            copies: vec![start.clone()],
            furthest: start,
            length: 0,
        })
    }

    /// The furthest step that it has been run to.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Runs ahead to `step`, or to the end if that comes first.
    pub fn extend_to(&mut self, step: u64) {
        while self.length < step && self.furthest.forward() {
            self.length += 1;
            if self.length.is_multiple_of(STRIDE) {
                self.copies.push(self.furthest.clone());
            }
        }
    }

    /// The search at `step`, or at its end if that comes first.
    pub fn at(&mut self, step: u64) -> Search {
        self.extend_to(step);
        let step = step.min(self.length);
        let mut search = self.copies[(step / STRIDE) as usize].clone();
        for _ in 0..step % STRIDE {
            search.forward();
        }
        search
    }
}

#[cfg(test)]
mod tests {
    use backtrail_core::queens::Queens;

    use super::*;

    fn queens(size: u8, goal: u8) -> Search {
        Search::of_queens(Queens::new(size).unwrap(), goal)
    }

    #[test]
    fn a_jump_lands_where_stepping_does_on_both_sides_of_a_copy() {
        let (mut search, mut kept) = (queens(10, 0), None);
        Timeline::of(&search, &mut kept).extend_to(u64::MAX);
        for step in 0..=2 * STRIDE + 1 {
            if matches!((step + 1) % STRIDE, 0..=2) {
                assert!(
                    Timeline::of(&search, &mut kept).at(step) == search,
                    "{step}"
                );
            }
            assert_eq!(step_of(&search), step);
            search.forward();
        }
        assert_eq!(kept.unwrap().at(u64::MAX).counters().solutions, 724);
    }

    #[test]
    fn another_goal_is_another_timeline() {
        let mut kept = None;
        for (goal, last_step) in [(1, 32), (0, 77)] {
            let end = Timeline::of(&queens(4, goal), &mut kept).at(u64::MAX);
            assert_eq!((end.event(), step_of(&end)), (Event::Done, last_step));
        }
    }
}
