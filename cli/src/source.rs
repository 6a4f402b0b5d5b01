use std::fs;
use std::path::Path;

use crate::failure::Failure;

/// Reads a text file, with every line ending as LF and no byte-order mark.
pub fn read(path: &Path) -> Result<String, Failure> {
    let bytes = fs::read(path).map_err(|error| Failure::file(path, error))?;
    let text = String::from_utf8(bytes)
        .map_err(|_| Failure::file(path, "the file is not UTF-8 text; save it as UTF-8"))?;
    Ok(without_bom(&text).replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
