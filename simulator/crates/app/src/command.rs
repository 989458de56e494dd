//! What any view can ask of the app, and the app of its front end.

/// One of the things that the app can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The device, with its LCD and buttons.
    Handheld,
    /// The search, drawn large and explained.
    Lesson,
}

/// What a control or a key asks of the app as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(View),
    ToggleFullScreen,
    Screenshot,
}

/// Something that only a front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Enter or leave full screen.
    FullScreen(bool),
    /// Keep what is shown as a PNG.
    Screenshot,
}
