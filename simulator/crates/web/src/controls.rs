//! Real, transparent buttons over the drawn ones, for keyboards and screen readers.

use anyhow::Result;
use backtrail_app::{Control, Role};
use web_sys::{EventTarget, HtmlElement};

use crate::dom::{self, Caught};

/// A button serves whichever control has its index, so that the focus survives a new picture.
pub struct Controls {
    parent: HtmlElement,
    shown: Vec<(HtmlElement, Control)>,
    density: f64,
}

impl Controls {
    pub fn find() -> Result<Self> {
        Ok(Self {
            parent: dom::element("controls")?,
            shown: Vec::new(),
            density: 1.0,
        })
    }

    pub fn show(&mut self, controls: Vec<&Control>, density: f64) -> Result<()> {
        let kept = controls.len().min(self.shown.len());
        for (button, _) in self.shown.drain(kept..) {
            button.remove();
        }
        for (index, control) in controls.into_iter().enumerate() {
            match self.shown.get_mut(index) {
                Some((_, shown)) if shown == control && density == self.density => {}
                Some((button, shown)) => {
                    describe(button, control, density)?;
                    shown.clone_from(control);
                }
                None => {
                    let button = dom::create("button")?;
                    describe(&button, control, density)?;
                    self.parent.append_child(&button).caught()?;
                    self.shown.push((button, control.clone()));
                }
            }
        }
        self.density = density;
        Ok(())
    }

    pub fn index_of(&self, target: Option<EventTarget>) -> Option<usize> {
        let target = target?;
        let mut buttons = self.shown.iter().map(|(button, _)| button.as_ref());
        buttons.position(|button: &EventTarget| *button == target)
    }

    /// Takes the focus from all but `target`, so that Enter is the console's SELECT again.
    pub fn blur_all_but(&self, target: Option<EventTarget>) -> Result<()> {
        let focused = self.index_of(dom::document().active_element().map(Into::into));
        match focused.filter(|_| focused != self.index_of(target)) {
            Some(index) => self.shown[index].0.blur().caught(),
            None => Ok(()),
        }
    }
}

fn describe(button: &HtmlElement, control: &Control, density: f64) -> Result<()> {
    let (corner, size) = (control.area.top_left, control.area.size);
    let [left, top] = [corner.x, corner.y].map(|pixels| f64::from(pixels) / density);
    let [width, height] = [size.width, size.height].map(|pixels| f64::from(pixels) / density);
    let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
    let (pressed, percent) = match control.role {
        Role::Button => (None, None),
        Role::Toggle(is_on) => (Some(is_on.to_string()), None),
        Role::Slider(percent) => (None, Some(percent.to_string())),
    };
    for (name, value) in [
        ("style", Some(style.as_str())),
        ("aria-label", Some(&control.name)),
        ("aria-pressed", pressed.as_deref()),
        ("role", percent.as_ref().map(|_| "slider")),
        ("aria-valuenow", percent.as_deref()),
    ] {
        match value {
            Some(value) => button.set_attribute(name, value).caught()?,
            None => button.remove_attribute(name).caught()?,
        }
    }
    Ok(())
}
