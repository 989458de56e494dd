//! The browser's events, as the app takes them.

use std::rc::Rc;

use anyhow::{Context, Result};
use backtrail_app::{HostEvent, Input};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, Element, Event, EventTarget, KeyboardEvent, PointerEvent};

use crate::dom::{self, Caught};
use crate::page::Page;
use crate::requests;
use crate::runner::Runner;

/// Something that sends events. Its listeners, and so the runner, live as long as the document.
struct Source<'a>(EventTarget, &'a Rc<Runner>);

impl Source<'_> {
    fn on<E: JsCast>(
        &self,
        name: &str,
        work: impl Fn(&mut Page, &E) -> Result<()> + 'static,
    ) -> Result<()> {
        let runner = self.1.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            runner.with(|page| work(page, event.unchecked_ref()));
        });
        let listener = listener.into_js_value();
        (self
            .0
            .add_event_listener_with_callback(name, listener.unchecked_ref()))
        .caught()
    }

    fn translate<E: JsCast>(
        &self,
        name: &str,
        input_of: impl Fn(&mut Page, &E) -> Option<Input> + 'static,
    ) -> Result<()> {
        self.on(name, move |page, event| {
            input_of(page, event).map_or(Ok(()), |input| page.handle(input))
        })
    }
}

pub fn listen(runner: &Rc<Runner>) -> Result<()> {
    let window = Source(dom::window().into(), runner);
    let document = Source(dom::document().into(), runner);
    pointers(&Source(dom::element("stage")?, runner))?;
    keys(&window)?;
    surroundings(&window, &document)?;
    coming_and_going(&window, &document)?;
    reduced_motion(runner)?;
    chosen_files(runner)
}

fn pointers(stage: &Source) -> Result<()> {
    let captor: Element = stage.0.clone().unchecked_into();
    stage.on("pointerdown", move |page, event: &PointerEvent| {
        let Some(input) = page.pointers.down(event, &page.screen) else {
            return Ok(());
        };
        // The pointer that a screen reader feigns cannot be captured, and need not be.
        _ = captor.set_pointer_capture(event.pointer_id());
        page.controls.blur_all_but(event.target())?;
        page.handle(input)
    })?;
    stage.translate("pointermove", |page, event| {
        page.pointers.moved(event, &page.screen)
    })?;
    stage.translate("pointerup", |page, event| page.pointers.up(event))?;
    stage.translate("pointercancel", |page, event| page.pointers.cancel(event))?;
    stage.translate("click", |page, event: &Event| {
        let index = page.controls.index_of(event.target())?;
        (!page.pointers.made(event)).then_some(Input::Activate(index))
    })?;
    stage.on("mousedown", |_, event: &Event| {
        // No button takes the focus, but the page must, where it is framed in another.
        event.prevent_default();
        dom::window().focus().caught()
    })?;
    // A held button must not open a menu.
    stage.translate("contextmenu", |_, event: &Event| {
        event.prevent_default();
        None
    })
}

fn keys(window: &Source) -> Result<()> {
    window.translate("keydown", |page, event: &KeyboardEvent| {
        page.pointers.expect_no_click();
        let is_on_a_control = page.controls.index_of(event.target()).is_some();
        page.keyboard.down(event, is_on_a_control)
    })?;
    window.translate("keyup", |page, event| page.keyboard.up(event))?;
    window.translate("blur", |_, _: &Event| Some(Input::FocusLost))?;
    window.translate("paste", |_, event: &ClipboardEvent| {
        let text = event.clipboard_data()?.get_data("text/plain").ok()?;
        Some(Input::Paste(text))
    })
}

fn surroundings(window: &Source, document: &Source) -> Result<()> {
    // Each advance looks at both. These only spare the wait for it.
    for name in ["resize", "hashchange"] {
        window.on(name, |page, _: &Event| page.advance())?;
    }
    document.translate("fullscreenchange", |_, _: &Event| {
        let is_on = dom::document().fullscreen_element().is_some();
        Some(Input::FullScreen(is_on))
    })?;
    document.on("fullscreenerror", |page, _: &Event| {
        page.tell(HostEvent::NoFullScreen);
        Ok(())
    })
}

fn coming_and_going(window: &Source, document: &Source) -> Result<()> {
    // A phone may end a hidden page with no further word.
    document.on("visibilitychange", |page, _: &Event| {
        page.skip_time();
        page.handle(Input::FocusLost)?;
        page.save()
    })?;
    window.on("pagehide", |page, _: &Event| page.save())?;
    window.on("storage", |page, event| {
        if page.store.hear(event) {
            page.save()?;
        }
        Ok(())
    })
}

fn reduced_motion(runner: &Rc<Runner>) -> Result<()> {
    let query = dom::window().match_media("(prefers-reduced-motion: reduce)");
    let query = query
        .caught()?
        .context("the browser has no media queries")?;
    runner.with(|page| page.handle(Input::ReducedMotion(query.matches())));
    Source(query.clone().into(), runner).translate("change", move |_, _: &Event| {
        Some(Input::ReducedMotion(query.matches()))
    })
}

fn chosen_files(runner: &Rc<Runner>) -> Result<()> {
    let chooser = Source(dom::element("chooser")?, runner);
    let runner = runner.clone();
    chooser.on("change", move |_, _: &Event| {
        if let Some(file) = requests::take_chosen_file()? {
            let runner = runner.clone();
            spawn_local(async move {
                // The app refuses a file that cannot be read as it does an empty one.
                let bytes = requests::read(file).await.unwrap_or_default();
                runner.with(|page| page.handle(Input::GameFile(bytes)));
            });
        }
        Ok(())
    })
}
