use std::fs;
use std::path::PathBuf;

use clap::value_parser;
use sameseed::{Seed, whisky};

use crate::failure::Failure;

/// Draw a seed's grid as a picture: one grey pixel a cell, from 0 in black to 1 in white
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Grid {
    /// A number or a phrase
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,

    /// Where to save the picture
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,

    /// Draw whisky3(x, y, seed) in place of float_at(x, y)
    #[arg(long)]
    whisky: bool,

    /// Cells across
    #[arg(long, default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    width: u32,

    /// Cells down
    #[arg(long, default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    height: u32,

    /// The left column [default: so that the origin is in the middle]
    #[arg(short, long)]
    x: Option<i64>,

    /// The top row [default: so that the origin is in the middle]
    #[arg(short, long)]
    y: Option<i64>,
}

impl Grid {
    pub fn execute(self) -> Result<(), Failure> {
        let greys = self
            .greys()
            .map_err(|error| Failure::Usage(error.to_string()))?;
        let png = self
            .encode(&greys)
            .map_err(|error| Failure::file(&self.output, error))?;
        fs::write(&self.output, png).map_err(|error| Failure::file(&self.output, error))
    }

    fn greys(&self) -> Result<Vec<u8>, sameseed::Error> {
        let left = self.x.unwrap_or(-i64::from(self.width / 2));
        let top = self.y.unwrap_or(-i64::from(self.height / 2));
        let (width, height) = (self.width as usize, self.height as usize);
        if !self.whisky {
            let cells = self.seed.grid_at(left, top, width, height)?;
            return Ok(cells.into_iter().map(|cell| (cell * 256.0) as u8).collect());
        }
        let cells = sameseed::checked_count(u64::from(self.width) * u64::from(self.height))?;
        let grey = |cell: usize| {
            // whisky keeps only the low 32 bits, so wrapping loses nothing.
            let (x, y) = (
                left.wrapping_add((cell % width) as i64),
                top.wrapping_add((cell / width) as i64),
            );
            Ok((whisky(&[x, y, self.seed.value()])? >> 24) as u8)
        };
        (0..cells).map(grey).collect()
    }

    fn encode(&self, greys: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
        let mut png = Vec::new();
        let mut writer = png::Encoder::new(&mut png, self.width, self.height).write_header()?;
        writer.write_image_data(greys)?;
        writer.finish()?;
        Ok(png)
    }
}
