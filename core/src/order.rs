//! Ties a table to the order of an enum.

/// Stops the build unless these are all of an enum's variants, numbered from 0 in this order.
macro_rules! assert_order {
    ($($variant:path),+ $(,)?) => {
        const _: () = {
            let variants = [$($variant),+];
            let mut place = 0;
            while place < variants.len() {
                match variants[place] {
                    $($variant)|+ => assert!(
                        variants[place] as usize == place,
                        "this table is not in the order of its enum"
                    ),
                }
                place += 1;
            }
        };
    };
}
pub(crate) use assert_order;
