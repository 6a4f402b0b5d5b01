use alloc::{vec, vec::Vec};

use pulp::Arch;

use super::{NOISE, Seed, unit_of};
use crate::Error;
use crate::count::within_limit;

impl Seed {
    /// [`float_at`](Self::float_at) for each cell of a rectangle, row by row from (`x`, `y`).
    ///
    /// # Errors
    ///
    /// When there are more than [`MAX_COUNT`](crate::MAX_COUNT) cells, or one of them has a
    /// coordinate past `i64::MAX`.
    ///
    /// ```
    /// # use sameseed::Seed;
    /// let terrain = Seed::new(42);
    /// assert_eq!(terrain.grid_at(-8, -8, 16, 16)?[17], terrain.float_at(&[-7, -7])?);
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn grid_at(self, x: i64, y: i64, width: usize, height: usize) -> Result<Vec<f64>, Error> {
        let mut cells = vec![0.0; within_limit(width as u128 * height as u128)?];
        self.fill_grid_at(&mut cells, x, y, width, height)?;
        Ok(cells)
    }

    /// Like [`grid_at`](Self::grid_at), into a buffer of any size.
    ///
    /// # Errors
    ///
    /// When `out` does not have `width × height` items, or a coordinate is past `i64::MAX`.
    ///
    /// ```
    /// # use sameseed::Seed;
    /// let mut chunk = [0.0; 6];
    /// Seed::new(42).fill_grid_at(&mut chunk, 3, -5, 3, 2)?;
    /// assert_eq!(chunk[0], 0.15784856200529085);
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn fill_grid_at(
        self,
        out: &mut [f64],
        x: i64,
        y: i64,
        width: usize,
        height: usize,
    ) -> Result<(), Error> {
        if width.checked_mul(height) != Some(out.len()) {
            return Err(Error::GridBufferSize {
                len: out.len(),
                width,
                height,
            });
        }
        if out.is_empty() {
            return Ok(());
        }
        for (start, cells) in [(x, width), (y, height)] {
            start
                .checked_add_unsigned(cells as u64 - 1)
                .ok_or(Error::GridPastTheEnd { start, cells })?;
        }
        fill(Arch::new(), self, out, [x, y], width);
        Ok(())
    }
}

fn fill(level: Arch, seed: Seed, out: &mut [f64], [x, y]: [i64; 2], width: usize) {
    level.dispatch(
        #[inline(always)]
        || {
            for (down, row) in out.chunks_exact_mut(width).enumerate() {
                for (across, cell) in row.iter_mut().enumerate() {
                    *cell = unit_of(hash_pair(seed, [x + across as i64, y + down as i64]));
                }
            }
        },
    );
}

/// SipHash-1-3 of two coordinates. `siphasher` gives the same, but this form has no branches or
/// buffer, so the compiler hashes a vector of cells at once.
#[inline(always)]
fn hash_pair(seed: Seed, coordinates: [i64; 2]) -> u64 {
    const LENGTH_BLOCK: u64 = 16 << 56;
    let (k0, k1) = (seed.0.cast_unsigned(), u64::from_le_bytes(*NOISE));
    let text = |ascii: &[u8; 8]| u64::from_be_bytes(*ascii);
    let mut v = [
        k0 ^ text(b"somepseu"),
        k1 ^ text(b"dorandom"),
        k0 ^ text(b"lygenera"),
        k1 ^ text(b"tedbytes"),
    ];
    for block in [
        coordinates[0].cast_unsigned(),
        coordinates[1].cast_unsigned(),
        LENGTH_BLOCK,
    ] {
        v[3] ^= block;
        v = round(v);
        v[0] ^= block;
    }
    v[2] ^= 0xff;
    let [a, b, c, d] = round(round(round(v)));
    a ^ b ^ c ^ d
}

#[inline(always)]
fn round([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    #[inline(always)]
    fn mix(sum: u64, other: u64, bits: u32) -> (u64, u64) {
        let sum = sum.wrapping_add(other);
        (sum, other.rotate_left(bits) ^ sum)
    }
    let (a, b) = mix(a, b, 13);
    let (c, d) = mix(c, d, 16);
    let (a, d) = mix(a.rotate_left(32), d, 21);
    let (c, b) = mix(c, b, 17);
    [a, b, c.rotate_left(32), d]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vector::levels;

    #[test]
    fn every_level_gives_float_at_for_each_cell() {
        let corners = [
            [-20, -1],
            [i64::MIN, i64::MIN],
            [i64::MAX - 39, i64::MAX - 2],
        ];
        for level in levels() {
            for (width, [x, y]) in (1..=40).flat_map(|width| corners.map(|corner| (width, corner)))
            {
                let seed = Seed::new(x).child(width as i64);
                let mut cells = vec![0.0; width * 3];
                fill(level, seed, &mut cells, [x, y], width);
                for (index, cell) in cells.into_iter().enumerate() {
                    let place = [x + (index % width) as i64, y + (index / width) as i64];
                    assert_eq!(Ok(cell), seed.float_at(&place), "{place:?} with {level:?}");
                }
            }
        }
    }
}
