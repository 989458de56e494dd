//! A menu as one table.

/// Makes `ENTRIES`, `labels()` and `choose(model, entry)` from rows of `"LABEL" => next screen`.
/// Rows of `"LABEL", "REMARK" => next screen` also make `remarks()`. A row that is wanted from
/// outside has `as Item` before its arrow, which puts that `MenuItem` at its place in `ITEMS`.
macro_rules! menu {
    (|$model:ident| $($label:literal, $remark:literal $(as $item:ident)? => $action:expr,)+) => {
        menu!(|$model| $($label $(as $item)? => $action,)+);

        fn remarks() -> $crate::gfx::Text {
            $crate::gfx::text!($($remark),+)
        }
    };
    (|$model:ident| $($label:literal $(as $item:ident)? => $action:expr,)+) => {
        #[cfg(not(target_arch = "avr"))]
        pub(super) const ITEMS: &[&[$crate::MenuItem]] = &[$(&[$($crate::MenuItem::$item)?]),+];
        const ENTRIES: u8 = [$($label),+].len() as u8;

        fn labels() -> $crate::gfx::Text {
            $crate::gfx::text!($($label),+)
        }

        fn choose($model: &mut Model, entry: u8) -> Screen {
            let mut places = 0..ENTRIES;
            $(if places.next() == Some(entry) {
                return $action;
            })+
            $model.screen
        }
    };
}
pub(super) use menu;
