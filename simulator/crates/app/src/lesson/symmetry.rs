//! Tells a new solution from an earlier one turned or mirrored.

use backtrail_machine::timeline::Solution;
use backtrail_solvers::count::family;

/// A board that is both is called the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Rotation,
    Reflection,
}

/// The index of the first solution that the one at `index` is an image of, if that is earlier.
pub fn original(solutions: &[Solution], index: usize) -> Option<(usize, Likeness)> {
    let likenesses = [Likeness::Reflection, Likeness::Rotation]
        .into_iter()
        .cycle();
    family::images(solutions[index].queens.columns())
        .zip(likenesses)
        .filter_map(|(image, likeness)| {
            // Backtracking finds the solutions in dictionary order.
            let found =
                solutions[..index].binary_search_by(|other| other.queens.columns().cmp(&image));
            Some((found.ok()?, likeness))
        })
        .min()
}

#[cfg(test)]
mod tests {
    use backtrail_core::Search;
    use backtrail_core::queens::Queens;

    use super::*;
    use backtrail_machine::timeline::Timeline;

    fn originals(size: u8) -> Vec<Option<(usize, Likeness)>> {
        let mut kept = None;
        let timeline = Timeline::of(&Search::of_queens(Queens::new(size).unwrap(), 0), &mut kept);
        timeline.extend_to(u64::MAX);
        let solutions = timeline.solutions();
        (0..solutions.len())
            .map(|index| original(solutions, index))
            .collect()
    }

    #[test]
    fn the_new_solutions_number_the_known_distinct_ones() {
        let new = |size| originals(size).iter().filter(|like| like.is_none()).count();
        assert_eq!([4, 5, 6, 7, 8, 9].map(new), [1, 2, 1, 6, 12, 46]);
    }

    #[test]
    fn a_turn_is_told_from_a_mirror_image() {
        let (turned, mirrored) = (
            Some((0, Likeness::Rotation)),
            Some((0, Likeness::Reflection)),
        );
        assert_eq!(originals(4), [None, mirrored]);
        assert_eq!(originals(6), [None, turned, mirrored, mirrored]);
    }
}
