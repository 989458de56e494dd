//! The canvas, which has one pixel for each of the device's.

use anyhow::{Context, Result};
use backtrail_app::{Canvas, Surface};
use embedded_graphics::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent};

use crate::dom::{self, Caught};

pub struct Screen {
    /// The room that there is, within the safe area.
    stage: HtmlElement,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    surface: Option<Surface>,
}

impl Screen {
    pub fn find() -> Result<Self> {
        let canvas: HtmlCanvasElement = dom::element("picture")?;
        let context = canvas.get_context("2d").caught()?;
        Ok(Self {
            stage: dom::element("stage")?,
            context: context.context("the canvas is denied")?.unchecked_into(),
            canvas,
            surface: None,
        })
    }

    /// The pixels to a CSS pixel.
    pub fn density(&self) -> f64 {
        self.surface.map_or(1.0, |surface| surface.density.into())
    }

    /// Fits the canvas to the stage. Returns the surface, if that is a change.
    pub fn fit(&mut self) -> Result<Option<Surface>> {
        let density = dom::window().device_pixel_ratio();
        let room = self.stage.get_bounding_client_rect();
        let [width, height] =
            [room.width(), room.height()].map(|side| ((side * density).round() as u32).max(1));
        let surface = Some(Surface {
            size: Size::new(width, height),
            density: density as f32,
        });
        if surface == self.surface {
            return Ok(None);
        }
        self.surface = surface;
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        // Stretched by even a fraction of a pixel, the picture would blur.
        let [width, height] = [width, height].map(|side| f64::from(side) / density);
        let style = format!("width:{width}px;height:{height}px");
        self.canvas.set_attribute("style", &style).caught()?;
        Ok(surface)
    }

    pub fn show(&self, picture: &Canvas) -> Result<()> {
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(picture.rgba()), picture.size().width);
        (self.context.put_image_data(&image.caught()?, 0.0, 0.0)).caught()
    }

    pub fn pixel_under(&self, event: &MouseEvent) -> Point {
        let corner = self.canvas.get_bounding_client_rect();
        // The browser gives whole CSS pixels, and the middle of one is the best guess.
        let pixel = |at: i32, edge: f64| ((f64::from(at) + 0.5 - edge) * self.density()) as i32;
        Point::new(
            pixel(event.client_x(), corner.left()),
            pixel(event.client_y(), corner.top()),
        )
    }
}
