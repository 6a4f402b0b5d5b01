//! Where frames go and keys come from: a window, or a list of keys and a screenshot.

mod canvas;
mod keys;
mod window;

pub use canvas::Area;
pub use keys::{Key, UnknownKey};

use crate::error::Stop;
use crate::limits::SCREEN_SIDE;
use canvas::{Canvas, Picture};
use keys::Keyboard;
use window::Window;

/// What `Graphics` opens.
#[derive(Clone, Debug)]
pub enum Display {
    /// A window, with the real keyboard. Closing it ends the program.
    Window,
    /// No window. The program ends, without error, at the `Flip` of the frame after the last key's.
    Headless {
        /// One of these is pressed in each frame.
        keys: Vec<Key>,
    },
}

pub struct Screen {
    display: Display,
    canvas: Option<Canvas>,
    /// The canvas as it was at the last `Flip`.
    flipped: Option<Picture>,
    window: Option<Window>,
    keyboard: Keyboard,
    frame: usize,
}

impl Screen {
    pub fn new(display: Display) -> Self {
        let mut screen = Self {
            display,
            canvas: None,
            flipped: None,
            window: None,
            keyboard: Keyboard::default(),
            frame: 0,
        };
        screen.tap_scripted_key();
        screen
    }

    pub fn open(&mut self, width: i32, height: i32) -> Result<(), String> {
        if ![width, height]
            .iter()
            .all(|side| (1..=SCREEN_SIDE).contains(side))
        {
            return Err(format!(
                "{width} by {height} is outside the limit of 1 to {SCREEN_SIDE} pixels a side"
            ));
        }
        let (width, height) = (width as usize, height as usize);
        if matches!(self.display, Display::Window) {
            self.window = Some(Window::open(width, height)?);
            // The old window will never report the release of a key that it saw pressed.
            self.keyboard = Keyboard::default();
        }
        self.canvas = Some(Canvas::new(width, height));
        self.flipped = None;
        Ok(())
    }

    pub fn canvas(&mut self) -> Result<&mut Canvas, String> {
        self.canvas
            .as_mut()
            .ok_or_else(|| "call Graphics first".into())
    }

    pub fn flip(&mut self) -> Result<(), Stop> {
        let picture = self.canvas()?.picture.clone();
        let picture = self.flipped.insert(picture);
        if let Some(window) = &mut self.window {
            return window.show(picture, &mut self.keyboard);
        }
        if self.scripted_key().is_none() {
            self.keyboard.end_frame();
            return Err(Stop::End);
        }
        self.frame += 1;
        self.tap_scripted_key();
        Ok(())
    }

    pub fn keyboard(&mut self) -> Result<&mut Keyboard, Stop> {
        self.canvas()?;
        if let (Some(window), Some(canvas)) = (&mut self.window, &self.canvas)
            && window.is_neglected()
        {
            window.show(
                self.flipped.as_ref().unwrap_or(&canvas.picture),
                &mut self.keyboard,
            )?;
        }
        Ok(&mut self.keyboard)
    }

    /// The last frame flipped or, before any `Flip`, what has been drawn.
    pub fn screenshot(&self) -> Option<Vec<u8>> {
        let picture = self
            .flipped
            .as_ref()
            .unwrap_or(&self.canvas.as_ref()?.picture);
        Some(
            picture
                .to_png()
                .expect("a picture of a valid size encodes into memory"),
        )
    }

    fn scripted_key(&self) -> Option<Key> {
        match &self.display {
            Display::Headless { keys } => keys.get(self.frame).copied(),
            Display::Window => None,
        }
    }

    fn tap_scripted_key(&mut self) {
        self.keyboard.end_frame();
        if let Some(key) = self.scripted_key() {
            self.keyboard.set(key, true);
            self.keyboard.set(key, false);
        }
    }
}
