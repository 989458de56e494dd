//! Real buttons and fields over the drawn ones, for keyboards and screen readers.

use anyhow::Result;
use backtrail_app::{Control, Role};
use web_sys::{EventTarget, HtmlElement};

use crate::dom::{self, Caught};
use crate::field;

/// An element serves whichever control has its index. The app says which has the focus.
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
        let pairs = self.shown.iter().zip(&controls);
        let kept = pairs.take_while(|((_, old), new)| tag(old) == tag(new));
        for (element, _) in self.shown.drain(kept.count()..) {
            element.remove();
        }
        for (index, control) in controls.into_iter().enumerate() {
            match self.shown.get_mut(index) {
                Some((_, shown)) if shown == control && density == self.density => {}
                Some((element, shown)) => {
                    describe(element, control, density)?;
                    shown.clone_from(control);
                }
                None => {
                    let element = dom::create(tag(control))?;
                    describe(&element, control, density)?;
                    self.parent.append_child(&element).caught()?;
                    self.shown.push((element, control.clone()));
                }
            }
            // Even with no change: the app may have refused what was typed.
            if let Role::Field(content) = &control.role {
                field::fill(&self.shown[index].0, content)?;
            }
        }
        self.density = density;
        Ok(())
    }

    pub fn index_of(&self, target: Option<EventTarget>) -> Option<usize> {
        let target = target?;
        let mut elements = self.shown.iter().map(|(element, _)| element.as_ref());
        elements.position(|element: &EventTarget| *element == target)
    }

    pub fn focused(&self) -> Option<usize> {
        self.index_of(dom::document().active_element().map(Into::into))
    }

    /// With none in focus, Enter is the console's SELECT again.
    pub fn focus(&self, index: Option<usize>) -> Result<()> {
        let element = |index: usize| self.shown.get(index).map(|(element, _)| element);
        match (index.and_then(element), self.focused().and_then(element)) {
            (wanted, focused) if wanted == focused => {}
            // A framed page must not take the focus from its host.
            (Some(wanted), _) if dom::document().has_focus().caught()? => {
                wanted.focus().caught()?;
                field::select_if_read_only(wanted);
            }
            (_, Some(focused)) => focused.blur().caught()?,
            (_, None) => {}
        }
        Ok(())
    }

    /// On a page that is zoomed far enough to scroll, brings the first control into sight.
    pub fn reveal(&self) {
        if let Some((first, _)) = self.shown.first().filter(|_| dom::is_scrollable()) {
            let height = dom::window().inner_height().ok().and_then(|it| it.as_f64());
            let top = f64::from(first.offset_top()) - height.unwrap_or_default() / 2.0;
            dom::window().scroll_to_with_x_and_y(0.0, top);
        }
    }
}

fn tag(control: &Control) -> &'static str {
    match &control.role {
        Role::Button | Role::Toggle(_) | Role::Slider(_) => "button",
        Role::Field(field) if field.is_multiline => "textarea",
        Role::Field(_) => "input",
        Role::Pane => "div",
    }
}

fn describe(element: &HtmlElement, control: &Control, density: f64) -> Result<()> {
    let (corner, size) = (control.area.top_left, control.area.size);
    let [left, top] = [corner.x, corner.y].map(|pixels| f64::from(pixels) / density);
    let [width, height] = [size.width, size.height].map(|pixels| f64::from(pixels) / density);
    let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
    let (pressed, percent) = match control.role {
        Role::Button | Role::Field(_) | Role::Pane => (None, None),
        Role::Toggle(is_on) => (Some(is_on.to_string()), None),
        Role::Slider(percent) => (None, Some(percent.to_string())),
    };
    let is_pane = control.role == Role::Pane;
    let role = percent.as_ref().map(|_| "slider");
    for (name, value) in [
        ("style", Some(style.as_str())),
        ("aria-label", Some(&control.name)),
        // Unlike `disabled`, it lets a button keep the focus as it turns grey.
        ("aria-disabled", (!control.is_enabled).then_some("true")),
        ("aria-pressed", pressed.as_deref()),
        ("role", role.or(is_pane.then_some("img"))),
        ("tabindex", is_pane.then_some("0")),
        ("aria-valuenow", percent.as_deref()),
    ] {
        match value {
            Some(value) => element.set_attribute(name, value).caught()?,
            None => element.remove_attribute(name).caught()?,
        }
    }
    Ok(())
}
