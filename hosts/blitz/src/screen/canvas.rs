//! Pixels. Every shape is clipped before it is drawn, so its cost is bounded by the screen's size.

use std::convert::Infallible;
use std::ops::Range;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1::FONT_9X15};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

const FONT: &MonoFont = &FONT_9X15;
const WHITE: u32 = 0xff_ff_ff;

/// A rectangle. It is made of Ints, so no sum of its fields overflows.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Area {
    fn inset(self) -> Self {
        Self {
            x: self.x + 1,
            y: self.y + 1,
            width: self.width - 2,
            height: self.height - 2,
        }
    }

    fn rows(self) -> Range<i64> {
        self.y..self.y + self.height
    }

    fn rect_columns(self, _row: i64) -> Range<i64> {
        self.x..self.x + self.width
    }

    /// The pixels of a row whose centres are in the inscribed ellipse.
    fn oval_columns(self, row: i64) -> Range<i64> {
        let from_middle = (2 * (row - self.y) + 1 - self.height) as f64 / self.height as f64;
        let half_width = self.width as f64 / 2.0;
        let margin = (half_width * (1.0 - (1.0 - from_middle * from_middle).sqrt())).round() as i64;
        self.x + margin..self.x + self.width - margin
    }
}

/// Rows of `0xRRGGBB` pixels.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let rgb = |pixel: &u32| pixel.to_be_bytes().into_iter().skip(1);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels.iter().flat_map(rgb).collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(file)
    }
}

pub struct Canvas {
    pub picture: Picture,
    pub ink: u32,
    pub background: u32,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            picture: Picture {
                width,
                height,
                pixels: vec![0; width * height],
            },
            ink: WHITE,
            background: 0,
        }
    }

    pub fn clear(&mut self) {
        self.picture.pixels.fill(self.background);
    }

    pub fn rect(&mut self, area: Area, solid: bool) {
        self.shape(area, solid, Area::rect_columns);
    }

    pub fn oval(&mut self, area: Area, solid: bool) {
        self.shape(area, solid, Area::oval_columns);
    }

    /// An outline is the shape without the same shape one pixel further in.
    fn shape(&mut self, area: Area, solid: bool, columns: fn(Area, i64) -> Range<i64>) {
        if area.width <= 0 {
            return;
        }
        let inner = area.inset();
        for row in clip(area.rows(), self.picture.height) {
            let row = row as i64;
            let outer = columns(area, row);
            if solid || inner.width <= 0 || !inner.rows().contains(&row) {
                self.paint(row, outer);
            } else {
                let hole = columns(inner, row);
                self.paint(row, outer.start..hole.start);
                self.paint(row, hole.end..outer.end);
            }
        }
    }

    pub fn text(&mut self, mut x: i64, mut y: i64, text: &str, centered: (bool, bool)) {
        let (width, height) = (
            i64::from(FONT.character_size.width),
            i64::from(FONT.character_size.height),
        );
        if centered.0 {
            x -= text.chars().count() as i64 * width / 2;
        }
        if centered.1 {
            y -= height / 2;
        }
        if clip(y..y + height, self.picture.height).is_empty() {
            return;
        }
        let style = MonoTextStyle::new(FONT, BinaryColor::On);
        for (index, character) in (0..).zip(text.chars()) {
            let left = x + index * width;
            if !clip(left..left + width, self.picture.width).is_empty() {
                let corner = Point::new(left as i32, y as i32);
                let Ok(_) = Text::with_baseline(
                    character.encode_utf8(&mut [0; 4]),
                    corner,
                    style,
                    Baseline::Top,
                )
                .draw(self);
            }
        }
    }

    fn paint(&mut self, row: i64, columns: Range<i64>) {
        let Picture {
            width,
            height,
            pixels,
        } = &mut self.picture;
        for row in clip(row..row + 1, *height) {
            pixels[row * *width..][clip(columns.clone(), *width)].fill(self.ink);
        }
    }
}

/// The part of `range` within `0..size`.
fn clip(range: Range<i64>, size: usize) -> Range<usize> {
    let start = range.start.clamp(0, size as i64);
    start as usize..range.end.clamp(start, size as i64) as usize
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.picture.width as u32, self.picture.height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            let x = i64::from(point.x);
            self.paint(point.y.into(), x..x + 1);
        }
        Ok(())
    }
}
