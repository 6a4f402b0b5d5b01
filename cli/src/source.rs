use std::fs;
use std::path::Path;

use crate::failure::Failure;

/// Reads a text file, with every line ending as LF and no byte-order mark.
pub fn read(path: &Path) -> Result<String, Failure> {
    let text = fs::read_to_string(path).map_err(|error| Failure::file(path, error))?;
    Ok(without_bom(&text).replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
