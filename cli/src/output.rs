//! Where a script's printing goes.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Write};
use std::process;
use std::rc::Rc;

/// Standard output, except that a closed pipe ends the process quietly, as in `sameseed … | head`.
#[derive(Clone, Default)]
pub struct Stdout {
    used: Rc<Cell<bool>>,
}

impl Stdout {
    /// Whether this or a clone has been written to since the last call.
    pub fn take_used(&self) -> bool {
        self.used.take()
    }
}

fn quit_if_closed(error: &io::Error) {
    if error.kind() == ErrorKind::BrokenPipe {
        process::exit(0);
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.used.set(true);
        io::stdout().write(bytes).inspect_err(quit_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(quit_if_closed)
    }
}

/// A buffer that its clones share.
#[derive(Clone, Default)]
pub struct Captured(Rc<RefCell<Vec<u8>>>);

impl Captured {
    /// What has been written since the last call.
    pub fn take(&self) -> String {
        String::from_utf8_lossy(&self.0.take()).into_owned()
    }
}

impl Write for Captured {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
