//! Shares a count out among threads, where the crate has them.

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::border;
use super::interior::Search;
use crate::instructions::Sweeper;

/// How many solutions a board has. It works on the threads of the present rayon pool, if any.
///
/// Each time that a part is done, `progress` is told how many parts there are.
pub fn total(size: u8, sweeper: Sweeper, progress: impl Fn(usize) + Sync) -> u64 {
    let classes = border::classes(size);
    let parts = classes.len();
    let count = |search: &mut Search, class: border::BorderClass| {
        let solutions = class.images * search.completions(class.board);
        progress(parts);
        solutions
    };
    sum(classes, || Search::new(size, sweeper), count)
}

#[cfg(feature = "threads")]
fn sum<Part: Send>(
    mut parts: Vec<Part>,
    start: impl Fn() -> Search + Send + Sync,
    count: impl Fn(&mut Search, Part) -> u64 + Send + Sync,
) -> u64 {
    // Neighbours take alike times. Mixed, those that are done predict those that are left.
    fastrand::Rng::with_seed(0).shuffle(&mut parts);
    // The bridge deals one part at a time, so the threads finish together.
    parts.into_iter().par_bridge().map_init(start, count).sum()
}

#[cfg(not(feature = "threads"))]
fn sum<Part>(
    parts: Vec<Part>,
    start: impl Fn() -> Search,
    count: impl Fn(&mut Search, Part) -> u64,
) -> u64 {
    let mut search = start();
    parts.into_iter().map(|part| count(&mut search, part)).sum()
}
