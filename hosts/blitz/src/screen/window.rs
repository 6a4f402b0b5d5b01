//! The real window.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use minifb::{InputCallback, WindowOptions};

use super::canvas::Picture;
use super::keys::{Key, Keyboard};
use crate::error::Stop;

const FRAMES_PER_SECOND: usize = 60;
/// A program that asks about keys for this long without a `Flip` has its events read anyway.
const PATIENCE: Duration = Duration::from_millis(100);

/// Hears every press, where polling would miss one that is over within a frame.
struct Listener(Sender<(Key, bool)>);

impl InputCallback for Listener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = Key::from_window(key) {
            // The receiver goes only with the window itself.
            let _ = self.0.send((key, down));
        }
    }
}

pub struct Window {
    window: minifb::Window,
    events: Receiver<(Key, bool)>,
    updated: Instant,
}

impl Window {
    pub fn open(width: usize, height: usize) -> Result<Self, String> {
        let mut window = minifb::Window::new("sameseed", width, height, WindowOptions::default()).map_err(|error| {
            format!("there is no display to open a window on ({error}); use --screenshot OUT.png to draw without one")
        })?;
        let (sender, events) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        window.set_target_fps(FRAMES_PER_SECOND);
        Ok(Self {
            window,
            events,
            updated: Instant::now(),
        })
    }

    /// Shows a frame and reads the keys for the next. Closing the window ends the program.
    pub fn show(&mut self, picture: &Picture, keyboard: &mut Keyboard) -> Result<(), Stop> {
        self.window
            .update_with_buffer(&picture.pixels, picture.width, picture.height)
            .map_err(|error| error.to_string())?;
        self.updated = Instant::now();
        keyboard.end_frame();
        for (key, down) in self.events.try_iter() {
            keyboard.set(key, down);
        }
        if self.window.is_open() {
            Ok(())
        } else {
            Err(Stop::End)
        }
    }

    pub fn is_neglected(&self) -> bool {
        self.updated.elapsed() > PATIENCE
    }
}
